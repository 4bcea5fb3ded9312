"""Results by hand, their corrections, and the look that a ruling takes at the bracket."""

from typing import TYPE_CHECKING, Annotated

from msgspec import Meta, field
from msgspec.structs import asdict, replace

from domain.released import moved_from
from domain.stream import Record
from domain.tournament import commands as c
from domain.tournament.results import doubts_about
from domain.tournament.state import Tournament
from service.store.commands import Outcome, Terms
from service.usecases.access import Caller
from service.usecases.cairn import Cairn
from service.usecases.tournaments.commanding import Effects, effects, seal_reason, send_command
from service.usecases.tournaments.entrants import Final, Id, Upheld
from service.usecases.tournaments.organizing import Reason
from service.usecases.tournaments.reading import one_series
from service.usecases.tournaments.series_views import SeriesView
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
    dispute: Upheld = None
    final: Final = False


class Reopening(Record, frozen=True):
    reason: Reason
    cascade: Cascade = False
    revision: Revision | None = None
    dispute: Upheld = None
    final: Final = False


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
        dispute=request.dispute,
        final=request.final,
    )
    if terms.dry_run:
        command = replace(command, reason=NO_REASON_YET, cascade=True)
    return await series_change(
        cairn, await send_command(cairn, caller, tournament_id, command, terms, texts), series_id, terms
    )


async def reopen_series(
    cairn: Cairn, caller: Caller, tournament_id: str, series_id: str, request: Reopening, terms: Terms
) -> SeriesChange:
    seal, text = sealed(request.reason, "reason")
    command = c.ReopenSeries(
        series_id,
        seal,
        cascade=terms.dry_run or request.cascade,
        revision=request.revision,
        dispute=request.dispute,
        final=request.final,
    )
    return await series_change(
        cairn, await send_command(cairn, caller, tournament_id, command, terms, [text]), series_id, terms
    )


async def series_change(
    cairn: Cairn, outcome: Outcome[Tournament], series_id: str, terms: Terms
) -> SeriesChange:
    state = outcome.head.state
    series = await one_series(cairn, state, state.series[series_id])
    return SeriesChange(
        **asdict(effects(cairn, outcome, terms)),
        series=series,
        warnings=doubts_about(state.series[series_id]),
    )


if not TYPE_CHECKING:
    __getattr__ = moved_from(__name__)
