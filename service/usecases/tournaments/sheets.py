"""Standings and results as rows for a spreadsheet."""

from collections.abc import Iterator

from domain.tournament.options import Tiebreak
from domain.tournament.state import Tournament
from service.usecases.spreadsheets import Cell
from service.usecases.tournaments.scores import shown_scores
from service.usecases.tournaments.stage_views import stages_of
from service.usecases.tournaments.views import Words, name_of, series_views, standing_views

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


def standings_rows(state: Tournament, words: Words) -> Iterator[list[Cell]]:
    stages = [stage for stage, _ in stages_of(state)]
    tiebreaks = list(dict.fromkeys(id for stage in stages for id in stage.tiebreaks))
    group_headings = ["Group", "Group rank"] if any(stage.options.groups for stage in stages) else []
    headings = [TIEBREAK_HEADINGS[id] for id in tiebreaks]
    yield ["Rank", "Name", "Points", *headings, "Wins", "Draws", "Losses", *group_headings, "Seed", "Status"]
    for row in standing_views(state, words):
        values = {each.id: each.value for each in row.tiebreaks}
        group = [row.group, row.group_rank] if group_headings else []
        record = [row.wins, row.draws, row.losses]
        yield [
            row.rank,
            row.name,
            row.points,
            *map(values.get, tiebreaks),
            *record,
            *group,
            row.seed,
            row.status,
        ]


def results_rows(state: Tournament, words: Words) -> Iterator[list[Cell]]:
    """Every series in playing order. Each score has its own cell, since `3-1` would become a date."""
    sides = ["Entrant 1", "Entrant 2", "Score 1", "Score 2"]
    yield ["Series", "Bracket", "Group", "Round", "Title", *sides, "Winner", "Outcome", "Status"]
    for each in series_views(state, words):
        first, second, winner = (name_of(words, id) if id else None for id in (*each.entrants, each.winner))
        place: list[Cell] = [each.number, each.bracket, each.group, each.round, each.title]
        scores = shown_scores(each) or (None, None)
        yield [*place, first, second, *scores, winner, each.outcome, each.status]
