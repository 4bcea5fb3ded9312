"""The scores that a drawing or a spreadsheet shows for a series."""

from domain.tournament.series import Scores
from service.usecases.tournaments.series_views import SeriesView


def shown_scores(series: SeriesView) -> Scores | None:
    """A match that was resigned or forfeited stops at a score that need not say who won. That is left out."""
    if series.scores is None or series.winner is None or series.decided_by != "matches":
        return series.scores
    side = series.entrants.index(series.winner)
    return series.scores if series.scores[side] > series.scores[1 - side] else None
