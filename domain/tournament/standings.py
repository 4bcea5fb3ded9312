"""Where every entrant stands, in any format."""

from math import inf

from domain.stream import Record
from domain.tournament.options import Tiebreak
from domain.tournament.series import Series
from domain.tournament.state import Entrant, Tournament
from domain.tournament.tables import Row, group_table, ranked, table

# How far into an elimination each bracket lies. Third place lies between the semifinals and the final.
DEPTH = {"winners": 0, "third_place": 0, "losers": 1, "final": 2}


class Standing(Record, frozen=True):
    entrant: str
    rank: int
    # The table's points. An elimination has no table, and counts the series won.
    points: float
    tiebreaks: tuple[tuple[Tiebreak, float], ...]
    wins: int
    draws: int
    losses: int
    group: int | None
    group_rank: int | None


def standings(state: Tournament) -> list[Standing]:
    """Everyone who entered. Those who never took part share the last rank."""
    entrants = state.in_order_of_seed()
    rows = {row.entrant: row for row in _table_rows(state, entrants)}
    seated = {entrant.id: state.series_of(entrant.id) for entrant in entrants}
    marks = {each.id: _mark(state, each, seated[each.id], rows.get(each.id)) for each in entrants}
    result = []
    for id, rank in ranked(marks).items():
        row, group = rows.get(id), state.entrants[id].group
        met = [series.result for series in seated[id] if series.result and len(series.entrants) == 2]
        wins = sum(each.winner == id for each in met)
        draws = sum(each.outcome == "draw" for each in met)
        points, tiebreaks = (row.points, row.tiebreaks) if row else (wins, ())
        group_rank = row.rank if row and group else None
        losses = len(met) - wins - draws
        result.append(Standing(id, rank, points, tiebreaks, wins, draws, losses, group, group_rank))
    return result


def champion(state: Tournament) -> str | None:
    """The sole holder of first place in a finished tournament."""
    if state.status != "finished":
        return None
    if state.first_round:
        last = state.series[state.numbered[len(state.numbered)]]
        if last.is_reset and not last.entrants:
            last = state.series[state.numbered[last.number - 1]]
        return last.result.winner if last.result else None
    first = [standing.entrant for standing in standings(state) if standing.rank == 1]
    return first[0] if len(first) == 1 else None


def _table_rows(state: Tournament, entrants: list[Entrant]) -> list[Row]:
    if state.setup.format in ("round_robin", "swiss"):
        return table(state, [entrant.id for entrant in entrants if entrant.in_field])
    return [row for group in range(1, len(state.groups) + 1) for row in group_table(state, group)]


def _mark(state: Tournament, entrant: Entrant, seated: list[Series], row: Row | None) -> tuple[float, ...]:
    """Higher is better: an elimination ranks above a table, and a table above not having played."""
    knockout = [series for series in seated if series.is_elimination]
    if knockout:
        return 2, *_run(state, entrant.id, knockout[-1])
    if row is not None:
        return 1, not entrant.ranks_last, -row.rank
    return 0, entrant.is_active


def _run(state: Tournament, entrant: str, last: Series) -> tuple[float, ...]:
    """How far an entrant got, from their last series. All who can still win are level."""
    won = last.result is not None and last.result.winner == entrant
    if last.bracket == "third_place":
        return DEPTH[last.bracket], last.round - 1, 2 if won else 1
    # After a double no-show, the losers seat may not be known yet.
    has_second_life = last.bracket == "winners" and state.setup.has_losers_bracket
    if won or (state.entrants[entrant].is_active and (has_second_life or last.result is None)):
        return (inf,)
    return DEPTH[last.bracket], last.round if last.bracket != "final" else 1, 0
