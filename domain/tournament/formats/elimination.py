"""What single and double elimination share: who moves on from a series, and how far each entrant got."""

from abc import abstractmethod
from collections.abc import Sequence
from math import inf
from typing import ClassVar

from msgspec.structs import replace

from domain.tournament.formats.groups import playoff_lines
from domain.tournament.formats.interface import Mark, StageFormat
from domain.tournament.formats.seeding import depth_for, seed_order
from domain.tournament.options import TournamentSetup
from domain.tournament.series import NOBODY, Seats, Series
from domain.tournament.stage import Field, Place, Placement, Stage
from domain.tournament.state import Contest, Tournament
from domain.tournament.tables import Row

# How far into an elimination each bracket lies. Third place lies between the semifinals and the final.
DEPTH = {"winners": 0, "third_place": 0, "losers": 1, "final": 2}
LAST_ROUNDS = ("Final", "Semifinal", "Quarterfinal")


class EliminationFormat(StageFormat):
    has_table = False
    waits_for_entrants = True
    own_name: ClassVar[str]

    @abstractmethod
    def tree(self, stage: Stage, field: Field) -> list[Series]:
        """Every series in playing order."""

    def name(self, stage: Stage, size: int) -> str:
        if stage.number == 1:
            return self.own_name
        return f"Top {size}" if size > 2 else "Final"

    def names_a_round(self, stage: Stage, key: str) -> bool:
        return key.isdigit() or key == "final" or (key.startswith("playoff:") and stage.number > 1)

    def check_field(self, setup: TournamentSetup, stage: Stage, size: int) -> None:
        """Byes make any field fit."""

    def place(self, setup: TournamentSetup, stage: Stage, pools: int, advance: int) -> Placement:
        seeds = seed_order(depth_for(pools * advance))
        return tuple(tuple(seeds[line] for line in lines) for lines in playoff_lines(pools, advance))

    def lay_out(self, state: Tournament, stage: Stage, field: Field) -> tuple[Stage, list[Series]]:
        series = self.tree(stage, field)
        first_round = tuple(each.id for each in series if each.bracket == "winners" and each.round == 1)
        lines = {seed: line for line, seed in enumerate(seed_order(depth_for(len(field))))}
        places = tuple((first_round[lines[seed] // 2], lines[seed] % 2) for seed in range(1, len(field) + 1))
        return replace(stage, first_round=first_round, places=places), series

    def field(self, state: Tournament, stage: Stage) -> Field:
        if stage.number == 1:
            return stage.field
        # From the seats, since not every edition logs the field.
        return tuple(state.series[id].seats[side] for id, side in stage.places)

    def seats(self, state: Tournament, series: Series) -> Seats:
        upper, lower = series.sources
        if upper is None or lower is None:
            return series.seats
        if series.is_reset:
            return _reset_seats(state, state.series[upper.series])
        first, second = (
            (_winner_of if source.takes == "winner" else _loser_of)(
                state, state.series[source.series], series
            )
            for source in (upper, lower)
        )
        return first, second

    def late_places(self, state: Tournament, stage: Stage) -> list[Place]:
        """The lowest seed's bye goes first, as it would have if the newcomer had come in time."""
        byes = [series for id in stage.first_round if NOBODY in (series := state.series[id]).seats]
        return [
            (bye.id, bye.seats.index(NOBODY))
            for bye in sorted(byes, key=lambda series: -(state.entrants[series.entrants[0]].seed or 0))
            if not any(series.has_started for series in state.series_of(bye.entrants[0]))
        ]

    def title(self, stage: Stage, contest: Contest) -> str:
        assert isinstance(contest, Series)
        depth = depth_for(2 * len(stage.first_round))
        to_go = depth - contest.round
        match contest.bracket:
            case "third_place":
                return "Third place"
            case "final":
                return "Grand final reset" if contest.is_reset else "Grand final"
            case "losers":
                return _side_title("Losers", contest.round, 2 * (depth - 1) - contest.round)
        if self.has_losers_bracket:
            return _side_title("Winners", contest.round, to_go)
        return LAST_ROUNDS[to_go] if to_go < len(LAST_ROUNDS) else f"Round of {2 ** (to_go + 1)}"

    def table(self, state: Tournament, stage: Stage, pool: Sequence[str]) -> list[Row]:
        return []

    def marks(self, state: Tournament, stage: Stage, rows: Sequence[Row]) -> dict[str, Mark]:
        seated = (id for id in self.field(state, stage) if id is not None and id != NOBODY)
        return {id: self._run(state, id, state.series_of(id, stage)[-1]) for id in seated}

    def decider(self, state: Tournament, stage: Stage) -> Series:
        last = state.series[state.numbered[len(state.numbered)]]
        return state.series[state.numbered[last.number - 1]] if last.is_reset and not last.entrants else last

    def _run(self, state: Tournament, entrant: str, last: Series) -> Mark:
        """How far an entrant got, from their last series. All who can still win are level."""
        won = last.result is not None and last.result.winner == entrant
        if last.bracket == "third_place":
            return DEPTH[last.bracket], last.round - 1, 2 if won else 1
        # After a double no-show, the losers seat may not be known yet.
        has_second_life = last.bracket == "winners" and self.has_losers_bracket
        if won or (state.entrants[entrant].is_active and (has_second_life or last.result is None)):
            return (inf,)
        return DEPTH[last.bracket], last.round if last.bracket != "final" else 1, 0


def _side_title(side: str, round: int, to_go: int) -> str:
    return f"{side} {LAST_ROUNDS[to_go].lower()}" if to_go < 2 else f"{side} round {round}"


def _winner_of(state: Tournament, source: Series, target: Series) -> str | None:
    if source.result is None:
        return None
    if source.result.winner is None and (source.bracket, target.bracket) == ("winners", "final"):
        # No later walkover can take the second no-show, who still has a life: they play the final on it.
        return next(iter(_dropping(state, source)[1:]), NOBODY)
    return source.result.winner or NOBODY


def _loser_of(state: Tournament, source: Series, target: Series) -> str | None:
    if source.result is None:
        return None
    if target.bracket == "third_place" and (source.result.winner is None or NOBODY in source.seats):
        return NOBODY
    return next(iter(_dropping(state, source)), NOBODY)


def _dropping(state: Tournament, series: Series) -> list[str]:
    """Who leaves the winners bracket at a finished series. The first of them takes its loser's seat.

    A double no-show has two losers for one seat. It also makes the next series a walkover, which has no
    loser of its own, so the better seed drops from there.
    """
    winner = series.result.winner if series.result else None
    dropping = [id for id in series.entrants if id != winner]
    for seat, source in zip(series.seats, series.sources, strict=True):
        if seat == NOBODY and source is not None:
            dropping += _dropping(state, state.series[source.series])[1:]
    return sorted(dropping, key=lambda id: -(state.entrants[id].seed or 0))


def _reset_seats(state: Tournament, final: Series) -> Seats:
    """The reset is played only when the first final was the first loss of the winners' champion."""
    if final.result is None:
        return None, None
    champion, challenger = final.seats
    source = final.sources[0]
    winners_final = state.series[source.series].result if source else None
    unbeaten = winners_final is not None and winners_final.winner is not None
    if not unbeaten or final.result.winner == champion:
        return NOBODY, NOBODY
    return champion, challenger if final.result.winner else NOBODY
