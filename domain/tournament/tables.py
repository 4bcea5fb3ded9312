"""The table of a round robin, a group or a Swiss: points, then each tiebreak once."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any, Literal

from domain.stream import Record
from domain.tournament.options import Tiebreak
from domain.tournament.series import Series
from domain.tournament.state import Tournament

DRAW = 0.5


class Encounter(Record, frozen=True):
    """One round as one entrant had it."""

    kind: Literal["played", "forfeit", "bye", "skipped"]
    points: float
    opponent: str | None = None
    scored: float = 0
    conceded: float = 0

    @property
    def stayed_away(self) -> bool:
        return self.kind == "skipped" or (self.kind == "forfeit" and self.points == 0)


class Row(Record, frozen=True):
    entrant: str
    rank: int
    points: float
    tiebreaks: tuple[tuple[Tiebreak, float], ...]


def encounter_in(series: Series, entrant: str) -> Encounter | None:
    result = series.result
    if result is None:
        return None
    opponent = series.opponent_of(entrant)
    won = float(result.winner == entrant)
    if opponent is None:
        return Encounter("bye", 1) if won else Encounter("skipped", DRAW if result.outcome == "bye" else 0)
    if result.outcome in ("forfeit", "double_forfeit"):
        return Encounter("forfeit", won, opponent)
    side = series.seats.index(entrant)
    scores = result.scores or (0, 0)
    return Encounter(
        "played", DRAW if result.outcome == "draw" else won, opponent, scores[side], scores[1 - side]
    )


def history_of(state: Tournament, entrant: str) -> list[Encounter]:
    """An entrant's finished rounds in order. In a Swiss, a round without a seat was skipped."""
    seated = {series.round: series for series in state.series_of(entrant) if not series.is_elimination}
    history = []
    for round in range(1, len(state.rounds) + 1) if state.rounds else seated:
        encounter = encounter_in(seated[round], entrant) if round in seated else Encounter("skipped", 0)
        if encounter is not None:
            history.append(encounter)
    return history


class Crosstable:
    """Unplayed Swiss rounds count as in article 16 of FIDE's tie-break regulations of 2026."""

    def __init__(self, state: Tournament, entrants: Iterable[str]) -> None:
        self.swiss_rounds = len(state.rounds)
        self.histories = {id: history_of(state, id) for id in entrants}
        self.points = {id: sum(each.points for each in past) for id, past in self.histories.items()}
        self.strength = {id: self._strength(past) for id, past in self.histories.items()}

    @staticmethod
    def _strength(history: list[Encounter]) -> float:
        """The score as opponents count it: rounds skipped after the last appearance are taken as draws."""
        last = max((index for index, each in enumerate(history) if not each.stayed_away), default=-1)
        return sum(
            DRAW if each.kind == "skipped" and index > last else each.points
            for index, each in enumerate(history)
        )

    def _opposition(self, entrant: str, encounter: Encounter) -> float:
        if encounter.opponent is None:
            return min(self.points[entrant], DRAW * self.swiss_rounds)
        if encounter.kind == "forfeit" and self.swiss_rounds:
            return min(self.points[entrant], self.strength[encounter.opponent])
        return self.strength[encounter.opponent]

    def value(self, tiebreak: Tiebreak, entrant: str, tied: set[str]) -> float:
        history = self.histories[entrant]
        match tiebreak:
            case "head_to_head":
                return sum(each.points for each in history if each.opponent in tied)
            case "score_difference":
                return sum(each.scored - each.conceded for each in history)
            case "scores_for":
                return sum(each.scored for each in history)
            case "buchholz":
                return sum(self._opposition(entrant, each) for each in history)
            case "buchholz_cut_1":
                missed = [each for each in history if each.stayed_away and self.swiss_rounds]
                cut = min((self._opposition(entrant, each) for each in missed or history), default=0)
                return self.value("buchholz", entrant, tied) - cut
            case "sonneborn_berger":
                return sum(self._opposition(entrant, each) * each.points for each in history)


def table(state: Tournament, entrants: Iterable[str]) -> list[Row]:
    """Those whom no tiebreak parts share a rank, and are listed by seed."""
    crosstable = Crosstable(state, sorted(entrants, key=lambda id: state.entrants[id].seed or 0))
    marks: dict[str, tuple[float, ...]] = {
        id: (not state.entrants[id].ranks_last, points) for id, points in crosstable.points.items()
    }
    for tiebreak in state.setup.tiebreaks:
        level: dict[tuple[float, ...], set[str]] = defaultdict(set)
        for id, mark in marks.items():
            level[mark].add(id)
        # Rounded, so that scores with decimals tie whatever the order in which they were added.
        marks = {
            id: (*mark, round(crosstable.value(tiebreak, id, level[mark]), 6)) for id, mark in marks.items()
        }
    return [
        Row(id, rank, marks[id][1], tuple(zip(state.setup.tiebreaks, marks[id][2:], strict=True)))
        for id, rank in ranked(marks).items()
    ]


def group_table(state: Tournament, group: int) -> list[Row]:
    return table(state, state.groups[group - 1])


def ranked(marks: dict[str, Any]) -> dict[str, int]:
    """Ranks that run 1, 2, 3, 3, 5, from the highest mark down. Equal marks keep their order."""
    first_with: dict[Any, int] = {}
    order = sorted(marks, key=marks.__getitem__, reverse=True)
    return {id: first_with.setdefault(marks[id], place) for place, id in enumerate(order, start=1)}
