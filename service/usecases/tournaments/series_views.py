"""Series as they are shown."""

from collections.abc import Mapping
from datetime import datetime
from itertools import pairwise
from typing import Literal

from msgspec import Struct

from domain.tournament.contest import ByeKind, DecidedBy
from domain.tournament.finality import is_final
from domain.tournament.series import NOBODY, Bracket, Outcome, OwnReport, Scores, Series, SeriesStatus
from domain.tournament.state import Place, Tournament
from domain.tournament.titles import round_title
from service.usecases.tournaments.views import Words, name_of


class SeriesView(Struct, gc=False):
    id: str
    # Its place in the playing order.
    number: int
    stage: int
    bracket: Bracket
    group: int | None
    round: int
    title: str
    # From the top of its round, counting from 1.
    position: int
    entrants: tuple[str | None, str | None]
    # What to show for a seat without an entrant, such as "Bye" or "Winner of 3".
    placeholders: tuple[str | None, str | None]
    status: SeriesStatus
    outcome: Outcome | None
    winner: str | None
    scores: Scores | None
    score_unit: Literal["points", "matches"]
    best_of: int
    decided_by: DecidedBy | None
    matches: list[str]
    # The station's name.
    station: str | None
    disputed: bool
    # It waits for a dispute in an earlier series.
    held: bool
    winner_to: str | None
    loser_to: str | None
    # Grows when its entrants or its result change.
    revision: int = 1
    bye_kind: ByeKind | None = None
    # Its window on the calendar. It is overdue once that has closed, until it has a result.
    opens_at: datetime | None = None
    closes_at: datetime | None = None
    overdue: bool = False
    # What its entrants have reported, until it has a result, and when a lone report stands unanswered.
    reports: tuple[OwnReport, ...] = ()
    report_stands_at: datetime | None = None
    # The ids of the open disputes about it, those in its matches included.
    disputes: tuple[str, ...] = ()
    # Only the organizer may enter, change or take back its result.
    final: bool = False


def series_views(state: Tournament, words: Words, series: list[Series] | None = None) -> list[SeriesView]:
    """Of these series, or of all in playing order."""
    openings = {
        stage.places[seed - 1]: f"Group {group}, place {rank}" if before.groups else f"Place {rank}"
        for before, stage in pairwise(state.stages)
        for group, seeds in enumerate(stage.placement if stage.places else (), start=1)
        for rank, seed in enumerate(seeds, start=1)
    }
    chosen = state.all_series() if series is None else series
    return [_series_view(state, each, words, openings) for each in chosen]


def _series_view(
    state: Tournament, series: Series, words: Words, openings: Mapping[Place, str]
) -> SeriesView:
    result = series.result
    first, second = (None if seat == NOBODY else seat for seat in series.seats)
    scores = result.scores if result else None
    if result is None and series.best_of > 1 and series.has_play:
        scores = series.wins(series.standing_matches)
    return SeriesView(
        id=series.id,
        number=series.number,
        stage=series.stage,
        bracket=series.bracket,
        group=series.group,
        round=series.round,
        title=round_title(state, series),
        position=series.position,
        entrants=(first, second),
        placeholders=(_placeholder(state, series, 0, openings), _placeholder(state, series, 1, openings)),
        status=series.status,
        outcome=result.outcome if result else None,
        winner=result.winner if result else None,
        scores=scores,
        score_unit="matches" if series.best_of > 1 else "points",
        best_of=series.best_of,
        decided_by=result.by if result else None,
        matches=[state.match_id(match.slot) for match in series.standing_matches],
        station=name_of(words, series.station) if series.station else None,
        disputed=series.is_disputed,
        held=series.id in state.held,
        winner_to=series.winner_to,
        loser_to=series.loser_to,
        revision=series.revision,
        bye_kind=series.bye_kind,
        opens_at=series.window.opens_at if series.window else None,
        closes_at=series.window.closes_at if series.window else None,
        overdue=series.is_overdue,
        reports=series.reports,
        report_stands_at=series.report_stands_at,
        disputes=series.open_disputes,
        final=is_final(state, series),
    )


def _placeholder(state: Tournament, series: Series, side: int, openings: Mapping[Place, str]) -> str | None:
    seat, source = series.seats[side], series.sources[side]
    if seat == NOBODY:
        return "Not needed" if series.seats == (NOBODY, NOBODY) else "Bye"
    if seat is not None:
        return None
    if series.is_reset:
        return "If needed"
    if source is None:
        return openings[series.id, side]
    return f"{source.takes.capitalize()} of {state.series[source.series].number}"
