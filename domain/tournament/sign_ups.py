"""Signing up: approval, the waiting list, leaving, and clearing junk."""

from domain.refusal import Code, Refusal, invalid, limit_reached, not_found, wrong_state
from domain.tournament import commands as c
from domain.tournament import events as e
from domain.tournament import registration
from domain.tournament.draft import Draft
from domain.tournament.formats.registry import capacity
from domain.tournament.people import SignUp
from domain.tournament.people_evolve import rush_at
from domain.tournament.state import Tournament

MOST_IN_A_MINUTE = 500
# Those that were cleared do not count, so clearing a flood makes room again.
MOST_KEPT = 20_000


def places_left(state: Tournament) -> int | None:
    """Within the organizer's `capacity`. One who has withdrawn holds no place."""
    if state.options.capacity is None:
        return None
    return max(0, state.options.capacity - sum(each.is_active for each in state.entrants.values()))


def _room(state: Tournament) -> int:
    in_format, left = capacity(state.setup) - len(state.entrants), places_left(state)
    return in_format if left is None else min(left, in_format)


def check_open(state: Tournament) -> None:
    if state.status != "registration":
        raise wrong_state(f"Sign-up is over: this tournament is {state.status}.")
    if state.options.sign_up == "closed":
        raise wrong_state("This tournament takes no sign-ups. Ask its organizer to enter you.")


def sign_up(draft: Draft, command: c.SignUp) -> None:
    state = draft.state
    check_open(state)
    if command.entrant in state.entrants or command.entrant in state.links:
        raise invalid("This entrant's id is in use.")
    if (earlier := state.by_player.get(command.player)) is not None:
        _make_way_for_return(draft, earlier)
    if rush_at(state, draft.now).count >= MOST_IN_A_MINUTE:
        detail = (
            f"This tournament has had {MOST_IN_A_MINUTE} sign-ups within a minute. Try again in a minute."
        )
        raise Refusal(Code.RATE_LIMITED, detail)
    if len(state.sign_ups) >= MOST_KEPT:
        detail = (
            f"The limit is reached: this tournament has {MOST_KEPT:,} sign-ups. Its organizer can clear some."
        )
        raise limit_reached(detail, MOST_KEPT)
    draft.emit(e.SignedUp(command.entrant, command.player, command.heard, draft.now))
    if state.options.sign_up == "open":
        _admit(draft, [command.entrant])


def _make_way_for_return(draft: Draft, earlier: str) -> None:
    """One who withdrew and comes back goes to the end of the line."""
    entrant = draft.state.entrants.get(earlier)
    if entrant is not None and entrant.status == "disqualified":
        raise wrong_state("You were disqualified from this tournament.", entrant=earlier)
    if entrant is None or entrant.is_active:
        raise wrong_state("You have signed up for this tournament already.", entrant=earlier)
    draft.emit(e.EntrantRemoved(earlier))
    move_up(draft)


def _admit(draft: Draft, ids: list[str]) -> None:
    """As many as there is room for. The rest wait."""
    room = max(0, _room(draft.state))
    _enter(draft, ids[:room])
    for id in ids[room:]:
        if draft.state.sign_ups[id].status != "waiting":
            draft.emit(e.SignUpQueued(id))


def _enter(draft: Draft, ids: list[str]) -> None:
    if ids:
        registration.add(draft, tuple(c.Newcomer(id) for id in ids))


def move_up(draft: Draft) -> None:
    """After any command, since many can free a place."""
    if draft.state.waiting and draft.state.status == "registration":
        _admit(draft, list(draft.state.waiting))


def _find(state: Tournament, id: str) -> SignUp:
    if id not in state.sign_ups:
        raise not_found("This tournament has no such sign-up.")
    return state.sign_ups[id]


def approve(draft: Draft, command: c.ApproveSignUps) -> None:
    found = sorted({_find(draft.state, id) for id in command.entrants}, key=lambda each: each.number)
    if gone := [each.id for each in found if each.status == "left"]:
        raise wrong_state("Some of these sign-ups were taken back or declined.", entrants=gone)
    outside = [each.id for each in found if each.is_outside]
    if command.over_capacity:
        _enter(draft, outside)
    else:
        _admit(draft, outside)


def end(draft: Draft, id: str) -> None:
    state = draft.state
    if (entrant := state.entrants.get(id)) is None:
        if _find(state, id).is_outside:
            draft.emit(e.SignUpEnded(id))
        return
    if id not in state.links:
        raise not_found("This tournament has no such sign-up.")
    registration.before_start(state, "Withdraw instead: a sign-up can be taken back")
    if entrant.status == "disqualified":
        raise wrong_state("This entrant is disqualified.")
    draft.emit(e.EntrantRemoved(id))


def clear(draft: Draft, ids: tuple[str, ...]) -> None:
    state = draft.state
    junk = tuple(dict.fromkeys(_find(state, id).id for id in ids))
    if any(id in state.entrants for id in junk):
        registration.before_start(state, "Disqualify them instead: entered sign-ups can be cleared")
    if junk:
        draft.emit(e.SignUpsCleared(junk))
