"""A player's home: what is next in all their events, and what is open to join."""

from collections.abc import Collection
from datetime import datetime
from typing import Literal

from msgspec import Struct
from msgspec.structs import asdict

from domain.tournament.options import SignUpMode
from domain.tournament.sign_ups import places_left
from domain.tournament.state import Status
from service.store.damage import Damaged
from service.store.rosters import Appearance
from service.usecases.cairn import Cairn
from service.usecases.kinds.tournaments import TOURNAMENTS
from service.usecases.players.directory import appearances_of
from service.usecases.players.history import newest_first, starts_at, tournament_names
from service.usecases.tournaments.sign_ups import position_of
from service.usecases.tournaments.whereabouts import Whereabouts, whereabouts

MOST_OPEN = 50

_OVER = ("finished", "cancelled")


class OwnEvent(Whereabouts, kw_only=True):
    """Of one that is over, only the rank is told."""

    tournament: str
    name: str
    game: str
    tournament_status: Status
    starts_at: datetime | None
    entrant: str
    sign_up: Literal["entered", "waiting", "pending"]
    # On the waiting list, counting from 1.
    position: int | None
    rank: int | None
    damaged: bool


class OpenEvent(Struct):
    tournament: str
    name: str
    game: str
    starts_at: datetime | None
    sign_up: SignUpMode
    places_left: int | None


async def own_events(cairn: Cairn, player: str) -> list[OwnEvent]:
    """Those that are not over come first. A sign-up that never got a place ends with its tournament."""
    found = [
        each
        for each in await appearances_of(cairn, player)
        if each.part == "entrant" or each.status not in _OVER
    ]
    events = sorted(newest_first(found), key=lambda each: each.status in _OVER)
    names = await tournament_names(cairn, [each.tournament for each in events])
    return [await _own_event(cairn, each, names[each.tournament]) for each in events]


async def _own_event(cairn: Cairn, event: Appearance, name: str) -> OwnEvent:
    where, position, damaged = Whereabouts(), None, event.tournament in cairn.log.damage.known
    if event.status not in _OVER:
        try:
            state = (await cairn.log.read(TOURNAMENTS, event.tournament)).state
        except Damaged:
            damaged = True
        else:
            position = position_of(state, event.person)
            where = await whereabouts(cairn, state, event.person) if event.person in state.entrants else where
    return OwnEvent(
        tournament=event.tournament,
        name=name,
        game=event.game,
        tournament_status=event.status,
        starts_at=starts_at(event),
        entrant=event.person,
        sign_up="waiting" if event.part == "waiting" else "pending" if event.part == "pending" else "entered",
        position=position,
        rank=event.rank,
        damaged=damaged,
        **asdict(where),
    )


async def open_events(cairn: Cairn, owner: str, *, joined: Collection[str]) -> list[OpenEvent]:
    """Only public ones, since the id of any other is a secret."""
    ids = [id for id in await cairn.rosters.taking_sign_ups(owner, MOST_OPEN) if id not in joined]
    names, events = await tournament_names(cairn, ids), []
    for id in ids:
        try:
            state = (await cairn.log.read(TOURNAMENTS, id)).state
        except Damaged:
            continue
        setup = state.setup
        events.append(
            OpenEvent(id, names[id], setup.game, setup.starts_at, setup.options.sign_up, places_left(state))
        )
    return events
