"""Results by hand, their corrections, and the look that a ruling takes at the bracket."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Annotated

from msgspec import Meta, field
from msgspec.structs import asdict, replace

from domain.link import Report
from domain.stream import CHECKS, SYSTEM, Context, Record
from domain.tournament import commands as c
from domain.tournament.aggregate import decide
from domain.tournament.draft import voided_series
from domain.tournament.results import check_cascade, doubts_about
from domain.tournament.state import Tournament
from service.store.commands import Outcome, Terms
from service.usecases.access import Caller
from service.usecases.cairn import Cairn
from service.usecases.tournaments.commanding import Effects, effects, give, look_ahead, seal_reason
from service.usecases.tournaments.entrants import Id
from service.usecases.tournaments.kind import TOURNAMENTS
from service.usecases.tournaments.link import catch_up
from service.usecases.tournaments.organizing import Reason
from service.usecases.tournaments.reading import one_series
from service.usecases.tournaments.views import SeriesView
from service.usecases.words import sealed

Score = Annotated[int, Meta(ge=0, le=10**9)] | Annotated[float, Meta(ge=0, le=1e9)]
Cascade = bool | tuple[Id, ...]
Revision = Annotated[
    int,
    Meta(ge=0, le=10**9, description="The `revision` that you saw. If it has changed since: `stale_view`."),
]

# A dry run asks what would follow, which does not depend on the reason.
NO_REASON_YET = "0" * 64


class HandResult(Record, frozen=True):
    # None is a draw or, with `forfeit`, a double no-show.
    winner: Id | None
    scores: tuple[Score, Score] | None = None
    forfeit: bool = False
    reason: Reason | None = None
    cascade: Cascade = False
    revision: Revision | None = None


class Reopening(Record, frozen=True):
    reason: Reason
    cascade: Cascade = False
    revision: Revision | None = None


class SeriesChange(Effects, kw_only=True):
    series: SeriesView
    # What is odd about the result, which was recorded all the same.
    warnings: list[str] = field(default_factory=list)


async def enter_result(
    cairn: Cairn, caller: Caller, tournament_id: str, series_id: str, request: HandResult, terms: Terms
) -> SeriesChange:
    seal, texts = seal_reason(request.reason)
    command = c.EnterResult(
        series=series_id,
        winner=request.winner,
        scores=request.scores,
        forfeit=request.forfeit,
        reason=seal,
        cascade=request.cascade,
        revision=request.revision,
    )
    if terms.dry_run:
        command = replace(command, reason=NO_REASON_YET, cascade=True)
    return await _change(
        cairn, await give(cairn, caller, tournament_id, command, terms, texts), series_id, terms
    )


async def reopen_series(
    cairn: Cairn, caller: Caller, tournament_id: str, series_id: str, request: Reopening, terms: Terms
) -> SeriesChange:
    seal, text = sealed(request.reason, "reason")
    command = c.ReopenSeries(series_id, seal, terms.dry_run or request.cascade, request.revision)
    return await _change(
        cairn, await give(cairn, caller, tournament_id, command, terms, [text]), series_id, terms
    )


async def _change(cairn: Cairn, outcome: Outcome[Tournament], series_id: str, terms: Terms) -> SeriesChange:
    state = outcome.head.state
    series = await one_series(cairn, state, state.series[series_id])
    return SeriesChange(
        **asdict(effects(cairn, outcome, terms)),
        series=series,
        warnings=doubts_about(state.series[series_id]),
    )


async def look_before_ruling(
    cairn: Cairn, tournament_id: str, report: Report, cascade: bool | Sequence[str] | None, dry_run: bool
) -> list[str]:
    """The started series that would be voided if the match came to stand as `report` says.

    Refuses unless `cascade` accepts them. It is only a look: a series that starts before the ruling reaches the
    tournament is voided all the same.
    """
    state = (await cairn.log.read(TOURNAMENTS, tournament_id)).state
    if await catch_up(cairn, state, [report.slot]):
        state = (await cairn.log.read(TOURNAMENTS, tournament_id)).state
    await look_ahead(cairn, state, SYSTEM, c.TakeReport(report))
    state = (await cairn.log.read(TOURNAMENTS, tournament_id)).state
    affected = voided_series(
        decide(state, c.TakeReport(report), Context(SYSTEM, datetime.now(UTC), "", CHECKS))
    )
    if not dry_run:
        check_cascade(affected, bool(cascade) if isinstance(cascade, bool | None) else tuple(cascade))
    return affected
