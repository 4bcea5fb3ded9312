"""A league's calendar: moving one window, and the job that opens and closes them and lets reports stand."""

from datetime import datetime

import msgspec
from msgspec.structs import asdict, replace

from domain.stream import SYSTEM, Record
from domain.tournament import commands as c
from domain.tournament.calendar import next_change
from domain.tournament.options import Moment
from domain.tournament.state import Tournament
from service.store.commands import Order, Terms
from service.store.database import unavailable
from service.store.jobs import Claimed
from service.store.texts import Text
from service.store.uptime import up_since
from service.usecases.access import Caller
from service.usecases.cairn import Cairn
from service.usecases.kinds.tournaments import TOURNAMENTS
from service.usecases.large_tournaments import is_large
from service.usecases.messages.to_tournament import collect_reports
from service.usecases.tournaments.commanding import Accepted, accepted, seal_reason, send_command
from service.usecases.tournaments.entrants import Upheld
from service.usecases.tournaments.heat_views import HeatView
from service.usecases.tournaments.heats import one_heat
from service.usecases.tournaments.organizing import Reason
from service.usecases.tournaments.reading import one_series
from service.usecases.tournaments.series_views import SeriesView


class NewWindow(Record, frozen=True):
    """What is left out stays as it is. A window that is new opens at once unless `opens_at` is given."""

    opens_at: Moment | None = None
    closes_at: Moment | None = None
    dispute: Upheld = None
    reason: Reason | None = None


class ScheduledSeries(Accepted, kw_only=True):
    series: SeriesView


class ScheduledHeat(Accepted, kw_only=True):
    heat: HeatView


async def move_series(
    cairn: Cairn, caller: Caller, tournament_id: str, series_id: str, request: NewWindow, terms: Terms
) -> ScheduledSeries:
    command, texts = _command(series_id, request, is_heat=False)
    outcome = await send_command(cairn, caller, tournament_id, command, terms, texts)
    series = await one_series(cairn, outcome.head.state, outcome.head.state.series[series_id])
    return ScheduledSeries(**asdict(accepted(cairn, outcome, terms)), series=series)


async def move_heat(
    cairn: Cairn, caller: Caller, tournament_id: str, heat_id: str, request: NewWindow, terms: Terms
) -> ScheduledHeat:
    command, texts = _command(heat_id, request, is_heat=True)
    outcome = await send_command(cairn, caller, tournament_id, command, terms, texts)
    heat = await one_heat(cairn, outcome.head.state, heat_id)
    return ScheduledHeat(**asdict(accepted(cairn, outcome, terms)), heat=heat)


def _command(contest: str, request: NewWindow, *, is_heat: bool) -> tuple[c.MoveWindow, list[Text]]:
    seal, texts = seal_reason(request.reason)
    return c.MoveWindow(contest, **asdict(replace(request, reason=seal)), is_heat=is_heat), texts


async def check_calendar(cairn: Cairn, job: Claimed) -> None:
    due_at = msgspec.convert(job.payload, datetime)
    state = (await cairn.log.read(TOURNAMENTS, job.stream)).state
    if not _has_change_by(state, due_at):
        return
    due = state.due_by(cairn.database.clock.now())
    slots = sorted(match.slot for contest in due for match in contest.open_matches)
    # A report that is still on its way may say that the other entrant is ready too.
    await collect_reports(cairn, state, slots)
    damaged = tuple(slot.series for slot in slots if state.match_id(slot) in cairn.log.damage.known)

    async def plan(state: Tournament) -> Order:
        command = c.CheckCalendar(up_since=await up_since(cairn.database), damaged=damaged)
        return Order(SYSTEM, command, lengthy=is_large(state))

    outcome = await cairn.commands.execute(TOURNAMENTS, job.stream, plan)
    if _has_change_by(outcome.head.state, due_at):
        # No entry makes a second job for the same time, so this one must run again.
        raise unavailable("A window is still to be opened or closed, or a report to stand.")


def _has_change_by(state: Tournament, time: datetime) -> bool:
    at = next_change(state)
    return at is not None and at <= time
