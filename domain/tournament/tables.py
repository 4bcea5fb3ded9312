"""The table of a round robin, a group or a Swiss: points, then each tiebreak once."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Literal

from domain.stream import Record
from domain.tournament.options import Points, RankedBy, Tiebreak
from domain.tournament.series import Series
from domain.tournament.stage import Stage
from domain.tournament.state import Tournament

DRAW = 0.5
_USUAL_POINTS = Points()


class Encounter(Record, frozen=True):
    """One round as one entrant had it."""

    kind: Literal["played", "forfeit", "bye", "skipped"]
    points: float
    opponent: str | None = None
    scored: float = 0
    conceded: float = 0
    # 1 for a win, ½ for a draw and 0 for a loss, whatever they are worth in points.
    share: float = 0

    @property
    def stayed_away(self) -> bool:
        return self.kind == "skipped" or (self.kind == "forfeit" and self.share == 0)


class Row(Record, frozen=True):
    entrant: str
    rank: int
    points: float
    tiebreaks: tuple[tuple[Tiebreak, float], ...]


def encounter_in(series: Series, entrant: str, worth: Points = _USUAL_POINTS) -> Encounter | None:
    result = series.result
    if result is None:
        return None
    opponent, won = series.opponent_of(entrant), result.winner == entrant
    if opponent is None and won:
        return Encounter("bye", worth.win if worth.bye is None else worth.bye, share=1)
    if opponent is None:
        return Encounter("skipped", worth.draw, share=DRAW) if series.bye_kind == "half" else _missed(worth)
    if result.outcome in ("forfeit", "double_forfeit"):
        return Encounter("forfeit", worth.win if won else _missed(worth).points, opponent, share=won)
    side = series.seats.index(entrant)
    scores = result.scores or (0, 0)
    points, share = (
        (worth.draw, DRAW) if result.outcome == "draw" else (worth.win, 1) if won else (worth.loss, 0)
    )
    return Encounter("played", points, opponent, scored=scores[side], conceded=scores[1 - side], share=share)


def _missed(worth: Points) -> Encounter:
    """Points for a loss are for those who came to play."""
    return Encounter("skipped", min(0, worth.loss))


def history_of(state: Tournament, entrant: str, stage: Stage | None = None) -> list[Encounter]:
    """An entrant's finished rounds of a stage, by default the first. A paired round without a seat was skipped."""
    stage = stage or state.stages[0]
    seated, worth = {series.round: series for series in state.series_of(entrant, stage)}, stage.points
    history = []
    for round in range(1, len(stage.rounds) + 1) if stage.rounds else seated:
        encounter = encounter_in(seated[round], entrant, worth) if round in seated else _missed(worth)
        if encounter is not None:
            history.append(encounter)
    return history


class Crosstable:
    """Unplayed Swiss rounds count as in article 16 of FIDE's tie-break regulations of 2026."""

    def __init__(self, state: Tournament, entrants: Iterable[str], stage: Stage | None = None) -> None:
        stage = stage or state.stages[0]
        self._draw = stage.points.draw
        self._counts_forfeits = state.edition.forfeits_count_head_to_head or not stage.rounds
        self.swiss_rounds = len(stage.rounds)
        self.histories = {id: history_of(state, id, stage) for id in entrants}
        self.points = {id: sum(each.points for each in past) for id, past in self.histories.items()}
        self.strength = {id: self._strength(past) for id, past in self.histories.items()}

    def _strength(self, history: list[Encounter]) -> float:
        """The score as opponents count it: rounds skipped after the last appearance are taken as draws."""
        last = max((index for index, each in enumerate(history) if not each.stayed_away), default=-1)
        return sum(
            self._draw if each.kind == "skipped" and index > last else each.points
            for index, each in enumerate(history)
        )

    def _opposition(self, entrant: str, encounter: Encounter) -> float:
        if encounter.opponent is None:
            return min(self.points[entrant], self._draw * self.swiss_rounds)
        if encounter.kind == "forfeit" and self.swiss_rounds:
            return min(self.points[entrant], self.strength[encounter.opponent])
        return self.strength[encounter.opponent]

    def _without_the_least(self, entrant: str) -> list[float]:
        """Each round's opposition but the lowest, or the lowest of those that the entrant stayed away from."""
        history = self.histories[entrant]
        values = [self._opposition(entrant, each) for each in history]
        missed = [value for value, each in zip(values, history, strict=True) if each.stayed_away]
        if values:
            values.remove(min(missed if missed and self.swiss_rounds else values))
        return values

    def value(self, tiebreak: Tiebreak, entrant: str, tied: set[str]) -> float:
        history = self.histories[entrant]
        match tiebreak:
            case "head_to_head":
                counted = (each for each in history if each.kind == "played" or self._counts_forfeits)
                return sum(each.points for each in counted if each.opponent in tied)
            case "score_difference":
                return sum(each.scored - each.conceded for each in history)
            case "scores_for":
                return sum(each.scored for each in history)
            case "wins":
                return sum(each.share == 1 and each.opponent is not None for each in history)
            case "buchholz":
                return sum(self._opposition(entrant, each) for each in history)
            case "buchholz_cut_1":
                return sum(self._without_the_least(entrant))
            case "median_buchholz":
                return sum(sorted(self._without_the_least(entrant))[:-1])
            case "sonneborn_berger":
                return sum(self._opposition(entrant, each) * each.share for each in history)


def table(state: Tournament, entrants: Iterable[str], stage: Stage | None = None) -> list[Row]:
    """Those whom no tiebreak parts share a rank, and are listed by seed. With `stage`, they come in that order."""
    if stage is None:
        stage, entrants = state.stages[0], sorted(entrants, key=lambda id: state.entrants[id].seed or 0)
    crosstable = Crosstable(state, entrants, stage)
    return rows_by(state, stage, crosstable.points, crosstable.value)


def rows_by(
    state: Tournament,
    stage: Stage,
    points: Mapping[str, float],
    value: Callable[[Tiebreak, str, set[str]], float],
    first: RankedBy = "points",
) -> list[Row]:
    """Ranks by `first`, then by each tiebreak's `value` for an entrant among those who are level with them."""
    leading = points if first == "points" else {id: value(first, id, set()) for id in points}
    # Rounded, so that figures with decimals tie whatever the order in which they were added.
    marks: dict[str, tuple[float, ...]] = {
        id: (not state.entrants[id].is_last_in(stage), round(each, 6)) for id, each in leading.items()
    }
    for tiebreak in stage.tiebreaks:
        level: dict[tuple[float, ...], set[str]] = defaultdict(set)
        for id, mark in marks.items():
            level[mark].add(id)
        marks = {id: (*mark, round(value(tiebreak, id, level[mark]), 6)) for id, mark in marks.items()}
    return [
        Row(id, rank, round(points[id], 6), tuple(zip(stage.tiebreaks, marks[id][2:], strict=True)))
        for id, rank in ranked(marks).items()
    ]


def group_table(state: Tournament, group: int) -> list[Row]:
    """Of the first stage."""
    return table(state, state.stages[0].groups[group - 1])


def ranked(marks: dict[str, Any]) -> dict[str, int]:
    """Ranks that run 1, 2, 3, 3, 5, from the highest mark down. Equal marks keep their order."""
    first_with: dict[Any, int] = {}
    order = sorted(marks, key=marks.__getitem__, reverse=True)
    return {id: first_with.setdefault(marks[id], place) for place, id in enumerate(order, start=1)}
