"""One table of a round of heats, and how its match ranks those who sit at it."""

from collections.abc import Sequence

from domain.stream import Record
from domain.tournament.contest import DecidedBy, Playable, SeriesMatch, Window


class HeatResult(Record, frozen=True):
    # In the order of the heat's entrants. Equals share a rank: 1, 2, 2, 4.
    ranks: tuple[int, ...]
    scores: tuple[int, ...] | None
    by: DecidedBy
    # They rank last and score nothing.
    absent: tuple[str, ...] = ()


class Heat(Record, Playable, frozen=True, kw_only=True, gc=False):
    id: str
    stage: int
    round: int
    # Its table in the round, counting from 1.
    position: int
    # In seat order.
    entrants: tuple[str, ...]
    # The size of its round's largest table, which a win at any table is worth as much as.
    largest_table: int
    # Those of its entrants who left the tournament before it was decided.
    absent: tuple[str, ...] = ()
    # The rest is as in a series.
    number: int = 0
    pairing: int = 1
    revision: int = 1
    matches: tuple[SeriesMatch, ...] = ()
    matches_opened: int = 0
    result: HeatResult | None = None
    decided_in: int = 0
    station: str | None = None
    window: Window | None = None
    own_disputes: tuple[str, ...] = ()
    disputed_voided: tuple[SeriesMatch, ...] = ()
    set_aside: tuple[SeriesMatch, ...] = ()

    @property
    def is_elimination(self) -> bool:
        return False

    @property
    def group(self) -> None:
        return None

    @property
    def next_seating(self) -> tuple[str, ...]:
        return self.entrants

    def was_forfeited_by_leaving(self, entrant: str) -> bool:
        return self.result is not None and entrant in self.absent

    def no_shows_still_last(self, ranks: Sequence[int]) -> tuple[str, ...]:
        """Those who did not come, and whom these new ranks leave behind all who did."""
        no_shows = tuple(id for id in self.result.absent if id not in self.absent) if self.result else ()
        by_entrant = dict(zip(self.entrants, ranks, strict=True))
        came = [rank for id, rank in by_entrant.items() if id not in (*no_shows, *self.absent)]
        return tuple(id for id in no_shows if came and by_entrant[id] > max(came))

    def with_absent_last(self, ranks: Sequence[int], absent: Sequence[str]) -> tuple[int, ...]:
        marks = [
            (id in absent, 0 if id in absent else rank) for id, rank in zip(self.entrants, ranks, strict=True)
        ]
        return tuple(1 + sum(other < mark for other in marks) for mark in marks)


def is_ranking(ranks: Sequence[int]) -> bool:
    return all(rank == 1 + sum(other < rank for other in ranks) for rank in ranks)


def tally_heat(heat: Heat) -> tuple[HeatResult | None, tuple[SeriesMatch, ...]]:
    """The result that a heat's match gives, if any yet, and the matches that it has no use for."""
    matches = heat.standing_matches
    verdict = matches[0].verdict if matches else None
    if verdict is None:
        return None, matches[1:]
    # The verdict of a table of two has only a winner.
    ranks = verdict.ranks or [1 if verdict.winner in (None, seat) else 2 for seat in range(2)]
    # A forfeit by one seat has the same outcome where the best of the others are tied.
    nobody_came = verdict.outcome == "double_forfeit" and len(set(ranks)) == 1
    no_shows = {heat.entrants[seat] for seat in verdict.no_shows}
    if len(ranks) == 2 and verdict.outcome == "forfeit" and not matches[0].started:
        no_shows = {heat.entrants[ranks.index(2)]}
    absent = tuple(id for id in heat.entrants if nobody_came or id in no_shows or id in heat.absent)
    return HeatResult(heat.with_absent_last(ranks, absent), verdict.scores, "matches", absent), matches[1:]
