"""Heats as they are shown."""

from collections.abc import Iterable
from datetime import datetime

from msgspec import Struct

from domain.tournament.contest import DecidedBy, SeriesStatus
from domain.tournament.finality import is_final
from domain.tournament.formats.heats import heat_points
from domain.tournament.heat import Heat
from domain.tournament.state import Tournament
from domain.tournament.titles import round_title
from service.usecases.tournaments.views import Words, name_of, plain_number


class HeatView(Struct, kw_only=True, gc=False):
    id: str
    # Its place in the playing order, which heats share with series.
    number: int
    stage: int
    round: int
    # Its table in the round, counting from 1.
    position: int
    title: str
    # In seat order. So are `ranks`, `points` and `scores`.
    entrants: tuple[str, ...]
    # Those of the entrants who did not come, or left before it was decided. They rank last and score nothing.
    absent: tuple[str, ...]
    status: SeriesStatus
    ranks: tuple[int, ...] | None
    points: list[float] | None
    # The refereed match's own.
    scores: tuple[int, ...] | None
    decided_by: DecidedBy | None
    matches: list[str]
    # The station's name.
    station: str | None
    disputed: bool
    # It waits for a dispute about an earlier result.
    held: bool
    # Grows when its entrants or its result change.
    revision: int
    # Its window on the calendar. It is overdue once that has closed, until it has a result.
    opens_at: datetime | None = None
    closes_at: datetime | None = None
    overdue: bool = False
    # The ids of the open disputes about it, those in its matches included.
    disputes: tuple[str, ...] = ()
    # Only the organizer may enter, change or take back its ranks.
    final: bool = False


def heat_views(state: Tournament, words: Words, heats: Iterable[Heat] | None = None) -> list[HeatView]:
    """Of these heats, or of all in playing order."""
    return [_heat_view(state, heat, words) for heat in (state.all_heats() if heats is None else heats)]


def _heat_view(state: Tournament, heat: Heat, words: Words) -> HeatView:
    result, points = heat.result, heat_points(state.stage_of(heat), heat)
    return HeatView(
        id=heat.id,
        number=heat.number,
        stage=heat.stage,
        round=heat.round,
        position=heat.position,
        title=round_title(state, heat),
        entrants=heat.entrants,
        absent=result.absent if result else heat.absent,
        status=heat.status,
        ranks=result.ranks if result else None,
        points=[plain_number(round(each, 6)) for each in points.values()] if result else None,
        scores=result.scores if result else None,
        decided_by=result.by if result else None,
        matches=[state.match_id(match.slot) for match in heat.standing_matches],
        station=name_of(words, heat.station) if heat.station else None,
        disputed=heat.is_disputed,
        held=heat.id in state.held,
        revision=heat.revision,
        opens_at=heat.window.opens_at if heat.window else None,
        closes_at=heat.window.closes_at if heat.window else None,
        overdue=heat.is_overdue,
        disputes=heat.open_disputes,
        final=is_final(state, heat),
    )
