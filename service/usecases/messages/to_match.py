"""A tournament tells its matches what it wants of them, and opens those that do not exist yet."""

import asyncio
from collections.abc import Awaitable, Sequence
from contextlib import suppress
from typing import Any

import msgspec
from msgspec.structs import replace

from domain.match.commands import Berth, Create, Direct, Setup
from domain.messages import Directions, Slot
from domain.refusal import Code, Refusal
from domain.stream import SYSTEM, Record, Visibility
from domain.tournament.directions import directions_for, match_in
from domain.tournament.state import Tournament
from service.store.commands import Order
from service.store.damage import Damaged
from service.store.jobs import Claimed
from service.store.texts import Text
from service.usecases.cairn import Cairn
from service.usecases.kinds.matches import MATCHES
from service.usecases.kinds.tournaments import TOURNAMENTS

# Enough to share commits, and few enough to leave the database to other requests.
MATCHES_AT_ONCE = 32


class MatchToOpen(Record, frozen=True):
    """All that is needed to open a tournament's match. `entrants` is in seat order."""

    tournament: str
    slot: Slot
    owner: str
    visibility: Visibility
    game: str
    settings: dict[str, Any]
    entrants: tuple[str, ...]
    turn_seconds: int | None
    ready_seconds: int | None
    game_version: int = 1
    joint_dice: bool = False


async def send_directions(cairn: Cairn, job: Claimed) -> None:
    await sync_matches(cairn, job.stream, list(msgspec.convert(job.payload, dict[str, Slot]).values()))


async def sync_matches(cairn: Cairn, tournament_id: str, slots: Sequence[Slot]) -> None:
    """Opens these matches if need be, and tells them what the tournament wants now."""
    for start in range(0, len(slots), MATCHES_AT_ONCE):
        told: dict[Slot, Directions] = {}
        # Looks again after each telling, in case it overtook newer directions on their way to the match.
        while True:
            state = (await cairn.log.read(TOURNAMENTS, tournament_id)).state
            wanted = {slot: directions_for(state, slot) for slot in slots[start : start + MATCHES_AT_ONCE]}
            news = {slot: now for slot, now in wanted.items() if not _is_same(told.get(slot), now)}
            if not news:
                break
            keys = state.setup.word_keys
            words = await cairn.texts.rows(tournament_id, keys) if keys else ()
            await asyncio.gather(
                *(
                    _unless_damaged(
                        sync_match(
                            cairn, state.match_id(slot), _match_to_open(state, slot), news[slot], words
                        )
                    )
                    for slot in news
                )
            )
            told = wanted


async def sync_match(
    cairn: Cairn, match_id: str, placement: MatchToOpen, directions: Directions, words: Sequence[Text] = ()
) -> None:
    """Open the match unless it is open, and bring it in line with the directions. `words` are its settings'.

    Directions that change nothing are not logged, so older ones could still follow them in. Whoever calls this
    must look at the tournament again afterwards, and repeat if it has moved.
    """
    if await cairn.log.find(MATCHES, match_id) is None:
        setup = Setup(
            match=match_id,
            game=placement.game,
            rules_version=placement.game_version,
            settings=placement.settings,
            seats=len(placement.entrants),
            owner=placement.owner,
            visibility=placement.visibility,
            turn_seconds=placement.turn_seconds,
            ready_seconds=placement.ready_seconds,
            berth=Berth(placement.tournament, placement.slot, tuple(placement.entrants)),
            joint_dice=placement.joint_dice or msgspec.UNSET,
        )
        # A match that is void from the start is opened all the same, or a slower job would open it unvoided.
        opening = Directions(directions.version) if directions.void else replace(directions, left=())
        try:
            await cairn.commands.create(MATCHES, match_id, Order(SYSTEM, Create(setup, opening), words))
        except Refusal as refusal:
            if refusal.code is not Code.WRONG_STATE:
                raise
        else:
            if opening == directions:
                return
    await cairn.commands.execute(MATCHES, match_id, lambda _: Order(SYSTEM, Direct(directions)))


async def _unless_damaged(telling: Awaitable[None]) -> None:
    """The event goes on around a damaged match, which can be told nothing."""
    with suppress(Damaged):
        await telling


def _is_same(told: Directions | None, wanted: Directions) -> bool:
    return told is not None and replace(told, version=wanted.version) == wanted


def _match_to_open(state: Tournament, slot: Slot) -> MatchToOpen:
    match, setup = match_in(state, slot), state.setup
    if match is None:
        raise LookupError(f"tournament {state.id} has no match in {slot}")
    clocks = directions_for(state, slot).clocks or setup.options.clocks
    return MatchToOpen(
        tournament=state.id,
        slot=slot,
        owner=state.owner,
        visibility=state.visibility,
        game=setup.game,
        settings=setup.settings,
        entrants=match.entrants,
        turn_seconds=clocks.turn_seconds,
        ready_seconds=clocks.ready_seconds,
        game_version=setup.game_version,
        joint_dice=setup.options.joint_dice,
    )
