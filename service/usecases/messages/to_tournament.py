"""A match tells its tournament where it stands."""

from collections.abc import Iterable
from contextlib import suppress

from domain.match.results import report
from domain.messages import Report, Slot
from domain.refusal import Refusal
from domain.stream import SYSTEM
from domain.tournament.commands import SetAsideDisputes, TakeReport
from domain.tournament.directions import match_in
from domain.tournament.match_reports import disputed_overridden_matches, disputed_voided_matches, is_news
from domain.tournament.state import Tournament
from service.store.commands import Order
from service.store.damage import Damaged
from service.store.jobs import Claimed
from service.usecases.cairn import Cairn
from service.usecases.kinds.matches import MATCHES
from service.usecases.kinds.tournaments import TOURNAMENTS


async def send_report(cairn: Cairn, job: Claimed) -> None:
    berth = (await cairn.log.read(MATCHES, job.stream)).state.setup.berth
    if berth is not None:
        await _take(cairn, berth.tournament, await report_of(cairn, job.stream))


async def collect_reports(cairn: Cairn, state: Tournament, slots: Iterable[Slot]) -> bool:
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
        if slot in state.voided:
            # All that still counts of it is its disputes, which void nothing more.
            if report.disputes != known.disputes:
                await _take(cairn, state.id, report)
        elif is_news(report, known):
            await _take(cairn, state.id, report)
            heard = True
    return heard


async def set_aside_damaged_disputes(cairn: Cairn, state: Tournament) -> None:
    """A result by hand is the way around a damaged match, so its disputes must not hold that result."""
    damaged = cairn.log.damage.known
    matches = disputed_voided_matches(state) + disputed_overridden_matches(state) if damaged else ()
    if slots := tuple(match.slot for match in matches if state.match_id(match.slot) in damaged):
        with suppress(Refusal):
            await cairn.commands.execute(
                TOURNAMENTS, state.id, lambda _: Order(SYSTEM, SetAsideDisputes(slots))
            )


async def _take(cairn: Cairn, tournament_id: str, report: Report) -> None:
    await cairn.commands.execute(TOURNAMENTS, tournament_id, lambda _: Order(SYSTEM, TakeReport(report)))


async def report_of(cairn: Cairn, match_id: str) -> Report:
    """Its version is that of the last entry that changed it, so an equal version is an equal report."""
    found = report((await cairn.log.read(MATCHES, match_id)).state)
    if found is None:
        raise LookupError(f"match {match_id} belongs to no tournament")
    return found
