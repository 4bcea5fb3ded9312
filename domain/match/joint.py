"""Joint dice: a seat's anchor, a move that waits for its die, and the links that make the die."""

from collections.abc import Sequence

from msgspec.structs import replace

from domain.dice import Dice, previous_link
from domain.games.interface import Move, Table
from domain.match import commands, events
from domain.match.state import Match, PendingDraw
from domain.match.turn import Turn
from domain.refusal import Code, Refusal, forbidden, invalid, wrong_state
from domain.stream import GENESIS, AnyEntry

# How far a refused link is followed, to tell a seat that it has skipped some.
_LINKS_AHEAD = 8


def check_ready(turn: Turn, ready: commands.Ready) -> None:
    """What a ready must hold, and who may send it."""
    if not turn.match.setup.joint_dice:
        if ready.anchor:
            raise invalid("This match has server dice, so a ready takes a `nonce` and no `anchor`.")
        return
    if turn.context.actor.is_official:
        raise forbidden("This match has joint dice, so each player must get ready on their own device.")
    if not ready.anchor or ready.nonce is not None:
        raise invalid("This match has joint dice, so a ready takes an `anchor` and no `nonce`.")
    _check_lower_case(ready.anchor)


def check_is_new(match: Match, anchor: str) -> None:
    if anchor in match.hashes_seen:
        raise wrong_state("This match has seen that anchor before, as an anchor or a link. Make a new chain.")


def would_draw(match: Match, move: Move) -> bool:
    """Refuses what the rules refuse. The dice are stand-ins, and what they give is not used."""
    dice = Dice(GENESIS.hex())
    match.game.decide(match.play.state, move, Table(dice, 0))
    return dice.was_used


def waits_for_links(match: Match) -> Refusal:
    return wrong_state(f"A die is pending, and waits for the link of {_seats(match.links_owed)}.")


def _check_link(match: Match, seat: int, link: str) -> PendingDraw:
    _check_lower_case(link)
    seeding, pending = match.seeding, match.seeding.pending
    if seat not in match.remaining:
        raise wrong_state(f"Seat {seat} has left the match, and owes no link.")
    if pending is None or seat not in pending.lacking:
        if link == seeding.links[seat]:
            raise wrong_state(f"Seat {seat} has given that link already.")
        why = "the others' are awaited" if pending else "no die or deal is pending"
        raise wrong_state(f"Seat {seat} owes no link now: {why}. Keep it secret until it is owed.")
    newest = [given or anchor for given, anchor in zip(seeding.links, seeding.anchors, strict=True)]
    if previous_link(link) != newest[seat]:
        raise _wrong_link(match, seat, link, newest)
    return pending


def give_link(turn: Turn, seat: int, link: str) -> None:
    match = turn.match
    pending = _check_link(match, seat, link)
    turn.add(events.LinkGiven(seat, pending.number, link))
    if pending.move is None:
        turn.start_if_ready()
    elif not turn.match.links_owed:
        turn.play(match.game.decide(match.play.state, pending.move, turn.table))
        turn.end_if_over()
        turn.award_points(match.play.points_waiting)
        turn.end_at_move_limit()


def only_waits(entry: AnyEntry) -> bool:
    """Whether the entry is a pending move, or a link that is not the last."""
    return len(entry.events) == 1 and isinstance(entry.events[0], events.DrawPending | events.LinkGiven)


def as_replayed(before: Match | None, entry: AnyEntry) -> AnyEntry | None:
    """A roll is one step of a replay: its last link stands for the move, and its other entries for nothing."""
    if only_waits(entry):
        return None
    pending = before.seeding.pending if before else None
    if pending is None or not isinstance(entry.command, commands.GiveLink):
        return entry
    if pending.move is None:
        return replace(entry, events=entry.events[1:])
    return replace(entry, actor=pending.by, command=commands.MakeMove(pending.move), events=entry.events[1:])


def _check_lower_case(value: str) -> None:
    if value != value.lower():
        raise invalid("Anchors and links are logged in lower case.")


def _wrong_link(match: Match, seat: int, link: str, newest: Sequence[str | None]) -> Refusal:
    number, earlier = match.seeding.links_asked, previous_link(link)
    wanted = f"Seat {seat} owes its link {number}"
    if link in match.hashes_seen:
        return wrong_state(f"{wanted}, and that one has been given already.")
    if earlier in newest:
        return Refusal(Code.WRONG_LINK, f"{wanted}, and that one is seat {newest.index(earlier)}'s.")
    for ahead in range(1, _LINKS_AHEAD):
        if (earlier := previous_link(earlier)) == newest[seat]:
            return Refusal(Code.WRONG_LINK, f"{wanted}, and that is its link {number + ahead}, too early.")
    before = "its anchor" if number == 1 else f"its link {number - 1}"
    return Refusal(Code.WRONG_LINK, f"{wanted}, and the SHA-256 of that one's 32 bytes is not {before}.")


def _seats(seats: Sequence[int]) -> str:
    return " and ".join(f"seat {seat}" for seat in seats)
