"""Signing up for a tournament, and what its organizer does with the sign-ups."""

from collections.abc import Iterable
from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import asdict

from domain.refusal import Code, Refusal, forbidden, invalid, wrong_state
from domain.stream import Actor, Record
from domain.tournament import commands as c
from domain.tournament import events as e
from domain.tournament.options import Moment
from domain.tournament.people import SignUpStatus
from domain.tournament.sign_ups import MOST_KEPT, check_open
from domain.tournament.state import Tournament
from domain.words import ERASED, name_key
from service.store.aside import aside_if
from service.store.commands import Order, Outcome, Terms
from service.store.texts import Text
from service.usecases.access import (
    Caller,
    as_official,
    as_organizer,
    check_may_watch,
    reads_for,
    unauthenticated,
)
from service.usecases.cairn import Cairn
from service.usecases.kinds.players import PLAYERS
from service.usecases.kinds.tournaments import NOUN, TOURNAMENTS
from service.usecases.players.linking import Linked, check_merges, link_to, new_player
from service.usecases.players.messages import hastened, tell_players
from service.usecases.players.names import is_name_taken, same_name
from service.usecases.players.roster import token_of
from service.usecases.signing import random_id
from service.usecases.tournaments.commanding import (
    Accepted,
    accepted,
    events_of,
    load_if_visible,
    send_command,
)
from service.usecases.tournaments.views import Words, name_of
from service.usecases.words import Name, clean_name

_Ids = Annotated[tuple[Annotated[str, Meta(max_length=100)], ...], Meta(max_length=MOST_KEPT)]
# More sign-ups than this are handled in a thread, and their players are discarded after the answer.
_MANY = 500


class NewSignUp(Record, frozen=True):
    name: Annotated[Name | None, Meta(description="A player may leave it out, to go by their own.")] = None


class Approval(Record, frozen=True):
    entrants: _Ids
    # Enter them though the tournament is full.
    over_capacity: bool = False


class Junk(Record, frozen=True):
    """These sign-ups, or else those of all unconfirmed newcomers that fit the other fields."""

    entrants: _Ids | None = None
    since: Moment | None = None
    status: SignUpStatus | None = None


class SignedUpPlayer(Accepted, kw_only=True):
    player: str
    token: str
    # The id that they have, or will have once they are entered.
    entrant: str
    status: SignUpStatus
    # On the waiting list, counting from 1.
    position: int | None


class SignUpView(Struct, kw_only=True):
    entrant: str
    player: str | None
    name: str
    status: SignUpStatus
    position: int | None
    at: datetime
    confirmed: bool
    # They came without a token.
    newcomer: bool


class SignUpList(Struct):
    sign_ups: list[SignUpView]


class ApprovedSignUps(Accepted, kw_only=True):
    sign_ups: list[SignUpView]


class ClearedSignUps(Accepted, kw_only=True):
    cleared: list[str]


def position_of(state: Tournament, id: str) -> int | None:
    return state.waiting.index(id) + 1 if id in state.waiting else None


async def sign_up(
    cairn: Cairn, caller: Caller, token: str | None, tournament_id: str, request: NewSignUp, terms: Terms
) -> SignedUpPlayer:
    state = (await load_if_visible(cairn, caller, tournament_id)).state
    name = request.name and clean_name(request.name)
    if name and same_name(name) == ERASED:
        raise invalid(f'"{ERASED}" stands for an erased name. Choose another.')
    if caller.player is not None:
        async with cairn.rosters.locked(state.owner):
            player = await _returning(cairn, caller.player, state)
            outcome = await _sign_up(cairn, caller, tournament_id, player, name or player.name or "", terms)
    elif caller.role != "spectator":
        raise forbidden("Sign up with no token, or with a player's own. An organizer adds entrants instead.")
    elif name is None:
        raise invalid("Without a player's token, a sign-up needs a `name`.")
    else:
        outcome = await _sign_up(cairn, caller, tournament_id, new_player(), name, terms)

    # A repeated request answers for the player and entrant that the first one made.
    state = outcome.head.state
    made = next(event for event in state.news if isinstance(event, e.SignedUp))
    if token is None:
        await tell_players(cairn, state, [made.entrant])
        first = await cairn.log.at(PLAYERS, await cairn.log.read(PLAYERS, made.player), 1)
        token = token_of(cairn, first.state)
    return SignedUpPlayer(
        **asdict(accepted(cairn, outcome, terms)),
        player=made.player,
        token=token,
        entrant=made.entrant,
        status=state.sign_ups[made.entrant].status,
        position=position_of(state, made.entrant),
    )


async def _returning(cairn: Cairn, id: str, state: Tournament) -> Linked:
    player = (await cairn.log.read(PLAYERS, id)).state
    if player.is_gone:
        raise unauthenticated("This token has been withdrawn. Ask the organizer for the new one.")
    if player.owner != state.owner:
        raise forbidden("This token is of another organizer's player. Sign up here without it, with a name.")
    if player.erased:
        raise wrong_state("Your player was erased. Sign up anew, with a name and without this token.")
    return await link_to(cairn, state.owner, id)


async def _sign_up(
    cairn: Cairn, caller: Caller, tournament_id: str, player: Linked, name: str, terms: Terms
) -> Outcome[Tournament]:
    id = random_id("e_")

    async def plan(state: Tournament) -> Order:
        check_may_watch(caller, state, NOUN)
        check_open(state)
        if player.heard:
            await check_merges(cairn, state, [player.player])
        if await is_name_taken(cairn, state, name, besides=state.by_player.get(player.player)):
            raise Refusal(
                Code.NAME_TAKEN,
                f'Someone called "{name}" is in this tournament already. If that is you, open your own link or '
                "ask the organizer for it. If not, add to your name.",
            )
        return Order(
            Actor("player", id), c.SignUp(id, player.player, player.heard), [Text(name_key(id), name)]
        )

    return await cairn.commands.execute(TOURNAMENTS, tournament_id, plan, terms)


async def as_leaver(cairn: Cairn, caller: Caller, tournament_id: str, id: str) -> Caller:
    """One who only waits is no entrant, and but for leaving has no more rights than a spectator."""
    if caller.player is not None:
        state = (await cairn.log.read(TOURNAMENTS, tournament_id)).state
        if state.player_of(id) == caller.player:
            return Caller("player", id, tournament_id, player=caller.player)
    return caller


async def end_sign_up(cairn: Cairn, caller: Caller, tournament_id: str, id: str, terms: Terms) -> Accepted:
    caller = await as_leaver(cairn, caller, tournament_id, id)
    return accepted(cairn, await send_command(cairn, caller, tournament_id, c.EndSignUp(id), terms), terms)


async def list_sign_ups(cairn: Cairn, caller: Caller, tournament_id: str) -> SignUpList:
    state = (await load_if_visible(cairn, caller, tournament_id)).state
    if not reads_for(caller, state.owner):
        as_official(caller, state, NOUN)
    present = (id for id in state.sign_ups if _status_of(state, id) != "left")
    return SignUpList(await _views(cairn, state, present))


def _status_of(state: Tournament, id: str) -> SignUpStatus:
    has_withdrawn = id in state.entrants and state.entrants[id].status == "withdrawn"
    return "left" if has_withdrawn else state.sign_ups[id].status


async def _views(cairn: Cairn, state: Tournament, ids: Iterable[str]) -> list[SignUpView]:
    words, confirmed = await cairn.texts.read(state.id), await _confirmed(cairn, state)
    return await aside_if(len(state.sign_ups) > _MANY, lambda: _shown(state, ids, words, confirmed))


def _shown(state: Tournament, ids: Iterable[str], words: Words, confirmed: set[str]) -> list[SignUpView]:
    sign_ups = sorted((state.sign_ups[id] for id in ids), key=lambda each: each.number)
    positions = {id: position for position, id in enumerate(state.waiting, start=1)}
    return [
        SignUpView(
            entrant=each.id,
            player=state.player_of(each.id),
            name=name_of(words, each.id),
            status=_status_of(state, each.id),
            position=positions.get(each.id),
            at=each.at,
            confirmed=state.player_of(each.id) in confirmed,
            newcomer=each.is_newcomer,
        )
        for each in sign_ups
    ]


async def _confirmed(cairn: Cairn, state: Tournament) -> set[str]:
    players = await cairn.rosters.entries(list(filter(None, map(state.player_of, state.sign_ups))))
    return {id for id, each in players.items() if each.confirmed}


async def approve(
    cairn: Cairn, caller: Caller, tournament_id: str, request: Approval, terms: Terms
) -> ApprovedSignUps:
    command = c.ApproveSignUps(request.entrants, request.over_capacity)
    outcome = await send_command(cairn, caller, tournament_id, command, terms)
    shown = await _views(cairn, outcome.head.state, set(request.entrants))
    return ApprovedSignUps(**asdict(accepted(cairn, outcome, terms)), sign_ups=shown)


async def clear(cairn: Cairn, caller: Caller, tournament_id: str, junk: Junk, terms: Terms) -> ClearedSignUps:
    if junk.entrants is not None and (junk.since or junk.status):
        raise invalid("Give `entrants`, or `since` and `status`, but not both.")

    async def plan(state: Tournament) -> Order:
        actor = as_organizer(caller, state, NOUN)
        ids = junk.entrants if junk.entrants is not None else await _junk_in(cairn, state, junk)
        texts = [Text(name_key(id), None) for id in ids]
        return Order(actor, c.ClearSignUps(ids), texts, lengthy=len(ids) > _MANY)

    outcome = await cairn.commands.execute(TOURNAMENTS, tournament_id, plan, terms)
    cleared = [
        id for each in events_of(outcome) if isinstance(each, e.SignUpsCleared) for id in each.entrants
    ]
    if outcome.logged and len(cleared) <= _MANY:
        await hastened(tell_players(cairn, outcome.head.state, cleared))
    return ClearedSignUps(**asdict(accepted(cairn, outcome, terms)), cleared=cleared)


async def _junk_in(cairn: Cairn, state: Tournament, junk: Junk) -> tuple[str, ...]:
    confirmed = await _confirmed(cairn, state)
    return tuple(
        each.id
        for each in sorted(state.sign_ups.values(), key=lambda each: each.number)
        if each.is_newcomer
        and state.player_of(each.id) not in confirmed
        and junk.status in (None, _status_of(state, each.id))
        and (junk.since is None or each.at >= junk.since)
        and (state.status == "registration" or each.status != "entered")
    )
