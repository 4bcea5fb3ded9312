"""A tournament's side of what passes between it and its matches."""

import asyncio
from collections.abc import Awaitable, Iterable, Sequence
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from domain.link import Directions, Report, Slot
from domain.stream import SYSTEM
from domain.tournament.commands import TakeReport
from domain.tournament.directions import directions_for, match_in
from domain.tournament.state import Tournament
from service.store.commands import Order
from service.store.damage import Damaged
from service.store.jobs import Claimed
from service.usecases.cairn import Cairn
from service.usecases.matches.kind import MATCHES
from service.usecases.matches.link import Placement, conform, report_of
from service.usecases.tournaments.kind import TOURNAMENTS

# Enough to share commits, and few enough to leave the database to other requests.
MATCHES_AT_ONCE = 32


async def direct_matches(cairn: Cairn, job: Claimed) -> None:
    await direct(cairn, job.stream, list(msgspec.convert(job.payload, dict[str, Slot]).values()))


async def direct(cairn: Cairn, tournament_id: str, slots: Sequence[Slot]) -> None:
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
                        conform(cairn, state.match_id(slot), _placement(state, slot), news[slot], words)
                    )
                    for slot in news
                )
            )
            told = wanted


async def _unless_damaged(telling: Awaitable[None]) -> None:
    """The event goes on around a damaged match, which can be told nothing."""
    with suppress(Damaged):
        await telling


def _is_same(told: Directions | None, wanted: Directions) -> bool:
    return told is not None and replace(told, version=wanted.version) == wanted


def _placement(state: Tournament, slot: Slot) -> Placement:
    match, setup = match_in(state, slot), state.setup
    if match is None:
        raise LookupError(f"tournament {state.id} has no match in {slot}")
    clocks = directions_for(state, slot).clocks or setup.options.clocks
    return Placement(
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
    )


async def hear_from_match(cairn: Cairn, job: Claimed) -> None:
    berth = (await cairn.log.read(MATCHES, job.stream)).state.setup.berth
    if berth is not None:
        await _take(cairn, berth.tournament, await report_of(cairn, job.stream))


async def catch_up(cairn: Cairn, state: Tournament, slots: Iterable[Slot]) -> bool:
    """Takes now whatever these matches have yet to report. Says whether there was anything."""
    heard = False
    for slot in slots:
        known, match_id = match_in(state, slot), state.match_id(slot)
        try:
            if known is None or await cairn.log.find(MATCHES, match_id) is None:
                continue
            report = await report_of(cairn, match_id)
        except Damaged:
            continue
        if report.version > known.version and slot not in state.voided:
            await _take(cairn, state.id, report)
            heard = True
    return heard


async def _take(cairn: Cairn, tournament_id: str, report: Report) -> None:
    await cairn.commands.execute(TOURNAMENTS, tournament_id, lambda _: Order(SYSTEM, TakeReport(report)))
