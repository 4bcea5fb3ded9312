"""Standings and results as rows for a spreadsheet."""

from collections.abc import Iterator
from datetime import UTC, datetime

from domain.tournament.options import Tiebreak
from domain.tournament.state import Tournament
from service.usecases.spreadsheets import Cell
from service.usecases.tournaments.heat_views import HeatView, heat_views
from service.usecases.tournaments.scores import shown_scores
from service.usecases.tournaments.series_views import SeriesView, series_views
from service.usecases.tournaments.stage_views import stage_views
from service.usecases.tournaments.standing_views import standing_views
from service.usecases.tournaments.views import Words, name_of

_Cells = dict[str, Cell]

# New columns go at the end, since people's formulas refer to the others by position.
_RESULT_HEADINGS = (
    *("Series", "Bracket", "Group", "Round", "Title", "Entrant 1", "Entrant 2", "Score 1", "Score 2"),
    *("Winner", "Outcome", "Status", "Stage", "Stage title", "Seat", "Place", "Points"),
    *("Bye", "Opens", "Closes", "Overdue"),
)

TIEBREAK_HEADINGS: dict[Tiebreak, str] = {
    "head_to_head": "Head to head",
    "score_difference": "Score difference",
    "scores_for": "Scores for",
    "buchholz": "Buchholz",
    "buchholz_cut_1": "Buchholz Cut 1",
    "sonneborn_berger": "Sonneborn-Berger",
    "wins": "Wins (tiebreak)",
    "median_buchholz": "Median Buchholz",
}


def standings_rows(state: Tournament, words: Words, stage: int | None = None) -> Iterator[list[Cell]]:
    """Of the whole tournament, or of one stage."""
    rows, stages = standing_views(state, words, stage), stage_views(state)
    shown = [stages[stage - 1]] if stage else stages
    tiebreaks = list(dict.fromkeys(id for each in shown for id in each.tiebreaks))
    has_groups, has_stages = any(each.groups or each.options.groups for each in shown), len(stages) > 1
    yield [
        *("Rank", "Name", "Points"),
        *(TIEBREAK_HEADINGS[id] for id in tiebreaks),
        *("Wins", "Draws", "Losses"),
        *(("Group", "Group rank") if has_groups else ()),
        *("Seed", "Status"),
        *(("Stage", "Stage title", "Goes on") if has_stages else ()),
    ]
    for row in rows:
        values = {each.id: each.value for each in row.tiebreaks}
        reached = (row.stage, stages[row.stage - 1].name if row.stage else None, _yes(row.goes_on))
        yield [
            *(row.rank, row.name, row.points),
            *map(values.get, tiebreaks),
            *(row.wins, row.draws, row.losses),
            *((row.group, row.group_rank) if has_groups else ()),
            *(row.seed, row.status),
            *(reached if has_stages else ()),
        ]


def results_rows(state: Tournament, words: Words) -> Iterator[list[Cell]]:
    """In playing order, a row for each series and one for each seat of a heat."""
    stages = stage_views(state)
    contests: list[SeriesView | HeatView] = [*series_views(state, words), *heat_views(state, words)]
    yield list(_RESULT_HEADINGS)
    for each in sorted(contests, key=lambda each: (each.stage, each.number)):
        shared: _Cells = {
            "Series": each.number,
            "Round": each.round,
            "Title": each.title,
            "Status": each.status,
            "Stage": each.stage,
            "Stage title": stages[each.stage - 1].name,
            "Opens": _time(each.opens_at),
            "Closes": _time(each.closes_at),
            "Overdue": _yes(each.overdue),
        }
        for own in _seats(each, words) if isinstance(each, HeatView) else [_sides(each, words)]:
            yield list(map((shared | own).get, _RESULT_HEADINGS))


def _sides(series: SeriesView, words: Words) -> _Cells:
    first, second, winner = (name_of(words, id) if id else None for id in (*series.entrants, series.winner))
    # Each score has its own cell, since `3-1` would become a date.
    scores = shown_scores(series) or (None, None)
    return {
        "Bracket": series.bracket,
        "Group": series.group,
        "Entrant 1": first,
        "Entrant 2": second,
        "Score 1": scores[0],
        "Score 2": scores[1],
        "Winner": winner,
        "Outcome": series.outcome,
        "Bye": series.bye_kind,
    }


def _seats(heat: HeatView, words: Words) -> Iterator[_Cells]:
    firsts = [id for id, rank in zip(heat.entrants, heat.ranks or (), strict=False) if rank == 1]
    has_winner = len(firsts) == 1 and firsts[0] not in heat.absent
    for seat, entrant in enumerate(heat.entrants):
        yield {
            "Bracket": "heats",
            "Entrant 1": name_of(words, entrant),
            "Score 1": heat.scores[seat] if heat.scores else None,
            "Winner": name_of(words, firsts[0]) if has_winner else None,
            "Outcome": "forfeit" if entrant in heat.absent else "played" if heat.ranks else None,
            "Seat": seat + 1,
            "Place": heat.ranks[seat] if heat.ranks else None,
            "Points": heat.points[seat] if heat.points else None,
        }


def _time(at: datetime | None) -> Cell:
    return f"{at.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}" if at else None


def _yes(is_so: bool) -> Cell:
    return "yes" if is_so else None
