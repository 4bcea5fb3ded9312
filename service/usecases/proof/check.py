"""Checking a whole database, beside a running service."""

from collections.abc import AsyncIterator
from typing import Any

from domain.proof.stream_check import StreamCheck, Unsound
from domain.proof.tournament_check import TournamentCheck
from service.store.damage import Damaged
from service.store.kinds import Kind
from service.usecases.cairn import Cairn
from service.usecases.kinds.matches import MATCHES
from service.usecases.kinds.registry import kind_of
from service.usecases.proof.bracket import checked_matches, matches_of
from service.usecases.proof.stored import check_for, check_stored, sound_among
from service.usecases.rebuild import every_batch


async def check_streams(cairn: Cairn) -> AsyncIterator[str | None]:
    """For each stream, what is wrong with it, or None."""
    async for batch, short in every_batch(cairn):
        sound = await sound_among(cairn, short)
        for stream in await cairn.projections.differing([(MATCHES, check) for check in sound.values()]):
            del sound[stream]
        for stream in batch:
            # The others may only have moved on meanwhile, so each gets a closer look.
            yield None if stream in sound else await _fault_in(cairn, stream)


async def _fault_in(cairn: Cairn, stream: str) -> str | None:
    try:
        await _check(cairn, stream)
    except (Unsound, Damaged) as fault:
        finding = fault.finding if isinstance(fault, Damaged) else str(fault)
        return finding if fault.stream in (None, stream) else f"A match of {stream} is not sound. {finding}"
    except LookupError as fault:
        return str(fault)
    return None


async def _check(cairn: Cairn, stream: str) -> None:
    check = check_for(stream)
    await check_stored(cairn, check)
    await cairn.log.damage.note_sound(stream)
    await _check_summary(cairn, kind_of(stream), check)
    if isinstance(check, TournamentCheck):
        await _check_bracket(cairn, check)


async def _check_summary(cairn: Cairn, kind: Kind[Any], check: StreamCheck[Any]) -> None:
    while await cairn.projections.differing([(kind, check)]):
        checked = check.version
        await check_stored(cairn, check)
        if check.version == checked:
            raise Unsound(f"the summary of {check.stream} is not what its log gives: run `cairn rebuild`")


async def _check_bracket(cairn: Cairn, tournament: TournamentCheck) -> None:
    """A bracket may lag behind its matches only while a job is on its way."""
    unopened = {match_id for match_id, _, counts in matches_of(tournament.state) if counts}
    async for match in checked_matches(cairn, tournament):
        unopened.discard(match.stream)
        slot = tournament.check_match(match)
        if not tournament.has_heard_the_last_of(match, slot) and not await cairn.jobs.waiting_for(
            match.stream
        ):
            await check_stored(cairn, tournament)
            if not tournament.has_heard_the_last_of(match, slot):
                raise Unsound(
                    f"tournament {tournament.stream} has not heard from {match.stream}: run `cairn rebuild`"
                )
    if unopened and not await cairn.jobs.waiting_for(tournament.stream):
        for match_id in sorted(unopened):
            if not await cairn.log.rows(match_id, 0, 1):
                raise Unsound(
                    f"tournament {tournament.stream} has not opened {match_id}: run `cairn rebuild`"
                )
