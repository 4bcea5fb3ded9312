"""One pairing of two entrants, and how its matches add up to a result."""

from datetime import datetime
from typing import Literal

from domain.messages import Verdict
from domain.stream import Record
from domain.tournament.contest import ByeKind, DecidedBy, Playable, Window
from domain.tournament.contest import SeriesMatch as SeriesMatch
from domain.tournament.contest import SeriesStatus as SeriesStatus

Bracket = Literal["winners", "losers", "final", "third_place", "group", "swiss"]
Outcome = Literal["played", "draw", "bye", "forfeit", "double_forfeit", "not_needed"]

# A seat holds an entrant's id, None while that is not known, or NOBODY when it will stay empty.
NOBODY = "nobody"
Seats = tuple[str | None, str | None]
Scores = tuple[int | float, int | float]


class SeriesResult(Record, frozen=True):
    outcome: Outcome
    # None in a draw, where nobody showed, and in a bye that is worth half a point or none.
    winner: str | None
    scores: Scores | None
    by: DecidedBy


class OwnReport(Record, frozen=True):
    """What one entrant says that the result of their series was."""

    entrant: str
    winner: str | None
    scores: Scores | None
    at: datetime

    def agrees_with(self, other: "OwnReport") -> bool:
        same_scores = self.scores == other.scores or None in (self.scores, other.scores)
        return self.winner == other.winner and same_scores


class Source(Record, frozen=True):
    """The earlier series that fills a seat."""

    series: str
    takes: Literal["winner", "loser"]


class Series(Record, Playable, frozen=True, gc=False):
    id: str
    stage: int
    bracket: Bracket
    round: int
    # From the top of its round, counting from 1.
    position: int
    best_of: int
    # Its place in the playing order of the whole tournament. A series comes after all that feed it.
    number: int = 0
    group: int | None = None
    seats: Seats = (None, None)
    sources: tuple[Source | None, Source | None] = (None, None)
    winner_to: str | None = None
    loser_to: str | None = None
    pairing: int = 1
    matches: tuple[SeriesMatch, ...] = ()
    matches_opened: int = 0
    result: SeriesResult | None = None
    # The tournament's version when the series got its latest result.
    decided_in: int = 0
    station: str | None = None
    # Grows when its entrants or its result change.
    revision: int = 1
    window: Window | None = None
    # Set where it stands for a bye that was booked, rather than given by the pairing.
    booked: ByeKind | None = None
    # The ids of the tournament's open disputes about it, and its voided matches that have one.
    own_disputes: tuple[str, ...] = ()
    disputed_voided: tuple[SeriesMatch, ...] = ()
    # Until it has a result: one that awaits an answer, or two that differ.
    reports: tuple[OwnReport, ...] = ()
    report_stands_at: datetime | None = None
    # Matches that the organizer ruled on, voided under its result by hand only to be rid of their disputes.
    set_aside: tuple[SeriesMatch, ...] = ()

    @property
    def has_started(self) -> bool:
        return bool(self.reports) or self.has_play

    @property
    def next_change(self) -> datetime | None:
        return min(filter(None, (super().next_change, self.report_stands_at)), default=None)

    @property
    def entrants(self) -> tuple[str, ...]:
        return tuple(seat for seat in self.seats if seat is not None and seat != NOBODY)

    @property
    def is_elimination(self) -> bool:
        return self.bracket in ("winners", "losers", "final", "third_place")

    @property
    def is_reset(self) -> bool:
        return self.bracket == "final" and self.round == 2

    @property
    def is_full_bye(self) -> bool:
        return self.result is not None and self.result.outcome == "bye" and self.result.winner is not None

    @property
    def bye_kind(self) -> ByeKind | None:
        if self.result is None or self.result.outcome != "bye":
            return None
        return "full" if self.result.winner else self.booked or "half"

    @property
    def next_seating(self) -> tuple[str, ...]:
        """The first seat alternates from match to match."""
        return self.entrants[:: -1 if len(self.standing_matches) % 2 else 1]

    def was_forfeited_by_leaving(self, entrant: str) -> bool:
        if self.result is None or self.result.by != "rules":
            return False
        return self.result.outcome != "bye" and self.result.winner != entrant

    def opponent_of(self, entrant: str) -> str | None:
        return next((other for other in self.entrants if other != entrant), None)

    def wins(self, matches: tuple[SeriesMatch, ...]) -> tuple[int, int]:
        winners = [match.winner for match in matches if match.winner is not None]
        return winners.count(self.seats[0] or NOBODY), winners.count(self.seats[1] or NOBODY)


def tally(series: Series) -> tuple[SeriesResult | None, tuple[SeriesMatch, ...]]:
    """The result that a series' matches give, if any yet, and the matches that it has no use for."""
    counted: tuple[SeriesMatch, ...] = ()
    surplus: list[SeriesMatch] = []
    result = None
    waiting = False
    for match in series.standing_matches:
        # A ruling reopened an earlier match. What was played since is kept while it could still count.
        needless = waiting and (not match.has_begun or len(counted) >= series.best_of)
        if result is not None or needless:
            surplus.append(match)
        elif match.verdict is None:
            waiting = True
            counted += (match,)
        elif match.verdict.outcome != "draw" or not series.is_elimination:
            counted += (match,)
            result = None if waiting else _result_after(series, counted, match.verdict)
    return result, tuple(surplus)


def _result_after(series: Series, counted: tuple[SeriesMatch, ...], last: Verdict) -> SeriesResult | None:
    if last.outcome == "double_forfeit":
        return SeriesResult("double_forfeit", None, None, "matches")
    scores = first, second = series.wins(counted)
    left = max(0, series.best_of - len(counted))
    if series.best_of == 1:
        scores = (last.scores[0], last.scores[1])
        scores = scores if counted[-1].entrants == series.seats else (scores[1], scores[0])
    if abs(first - second) > left:
        winner = series.seats[0 if first > second else 1]
        won = [match.verdict for match in counted if match.winner == winner and match.verdict]
        unplayed = all(verdict.outcome == "forfeit" for verdict in won)
        return SeriesResult("forfeit" if unplayed else "played", winner, scores, "matches")
    if left == 0 and not series.is_elimination:
        return SeriesResult("draw", None, scores, "matches")
    return None
