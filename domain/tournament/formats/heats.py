"""Heats: rounds at tables of three or more, where each place scores. heat_seating finds the best tables."""

from collections.abc import Collection, Sequence
from statistics import fmean

from msgspec.structs import replace

from domain.refusal import invalid, wrong_state
from domain.tournament import events as e
from domain.tournament.commands import Round
from domain.tournament.formats.heat_seating import seat_round, table_sizes
from domain.tournament.formats.interface import PairingProblem, RoundByRound
from domain.tournament.heat import Heat
from domain.tournament.options import Seating, Tiebreak, TournamentSetup
from domain.tournament.seating import game_name, table_range
from domain.tournament.stage import Field, Stage
from domain.tournament.state import Contest, Tournament
from domain.tournament.tables import Row, rows_by

_MAX_FIELD = 1_024
_USUAL_TABLE_SIZE = 4
_USUAL_ROUNDS = 3
# Of an entrant's rounds from the lowest value up, those that a tiebreak counts, if not all.
_COUNTED: dict[Tiebreak, slice] = {"buchholz_cut_1": slice(1, None), "median_buchholz": slice(1, -1)}


class HeatsProblem(PairingProblem, tag="heats", frozen=True):
    # The best first.
    field: tuple[str, ...]
    sizes: tuple[int, ...] | None
    earlier: tuple[tuple[str, ...], ...]
    seating: Seating

    def solve(self) -> Round | None:
        if self.sizes is None:
            return None
        return Round(
            (), tables=seat_round(self.field, self.sizes, earlier=self.earlier, seating=self.seating)
        )


class Heats(RoundByRound):
    options = frozenset(
        {"table_size", "rounds", "points_by_rank", "seating", "pairing", "tiebreaks", "schedule"}
    )
    default_tiebreaks = ("wins", "head_to_head")
    chooses_opening_round = True
    why_no_round = "cannot fill the game's tables"

    def name(self, stage: Stage, size: int) -> str:
        fits_one_table = size <= (stage.options.table_size or _USUAL_TABLE_SIZE)
        is_one_table = len(stage.rounds[0]) == 1 if stage.rounds else fits_one_table
        return "Final table" if stage.number > 1 and not stage.advance and is_one_table else "Heats"

    def capacity(self, stage: Stage) -> int:
        return _MAX_FIELD

    def check_setup(self, setup: TournamentSetup, stage: Stage) -> None:
        seats, size = table_range(setup), stage.options.table_size
        if seats[-1] < 3:
            raise invalid(f"Heats are for tables of three or more, and {game_name(setup)} is for two.")
        if size is not None and size not in seats:
            raise invalid(f"`table_size` is {size}, and {_seats_in_words(setup)}.")
        by_rank = stage.options.points_by_rank or ()
        if list(by_rank) != sorted(by_rank, reverse=True):
            raise invalid(
                "`points_by_rank` runs from first place down, so no place scores more than the one before."
            )

    def check_field(self, setup: TournamentSetup, stage: Stage, size: int) -> None:
        if _sizes(setup, stage, size) is None:
            raise wrong_state(f"{size} entrants cannot fill the tables: {_seats_in_words(setup)}.")

    def first_company(self, setup: TournamentSetup, stage: Stage, size: int) -> dict[int, int]:
        seeds = tuple(str(seed) for seed in range(1, size + 1))
        round = HeatsProblem(seeds, _sizes(setup, stage, size), (), stage.options.seating).solve()
        return {
            int(seed): number for number, table in enumerate(round.tables if round else ()) for seed in table
        }

    def lay_out(self, state: Tournament, stage: Stage, field: Field) -> tuple[Stage, list[Heat]]:
        tables = len(_sizes(state.setup, stage, len(stage.entrants)) or ())
        usual = 1 if tables == 1 else _USUAL_ROUNDS
        return replace(stage, planned_rounds=stage.options.rounds or usual), []

    def title(self, stage: Stage, contest: Contest) -> str:
        if len(stage.rounds[contest.round - 1]) > 1:
            return f"Round {contest.round}, heat {contest.position}"
        if stage.number == 1 or stage.advance:
            return f"Round {contest.round}"
        return "Final table" if stage.planned_rounds == 1 else f"Final table, round {contest.round}"

    def table(self, state: Tournament, stage: Stage, pool: Sequence[str]) -> list[Row]:
        played = {id: [heat for heat in state.heats_of(id, stage) if heat.result] for id in pool}
        points = {id: sum(heat_points(stage, heat)[id] for heat in played[id]) for id in pool}

        def value(tiebreak: Tiebreak, id: str, tied: set[str]) -> float:
            values = sorted(_tiebreak_in(heat, tiebreak, id, tied, points) for heat in played[id])
            return sum(values[_COUNTED.get(tiebreak, slice(None))])

        return rows_by(state, stage, points, value)

    def pairs_by_score(self, stage: Stage) -> bool:
        return stage.options.seating == "by_score"

    def opening_round(self, state: Tournament, stage: Stage) -> Round | None:
        return self.problem(state, stage).solve()

    def problem(self, state: Tournament, stage: Stage, away: Collection[str] = ()) -> HeatsProblem:
        away = {*away, *state.booked_out(stage)}
        field = tuple(id for id in state.playing_in(stage) if id not in away)
        if self.pairs_by_score(stage):
            playing = set(field)
            field = tuple(
                row.entrant for row in self.table(state, stage, stage.entrants) if row.entrant in playing
            )
        earlier = tuple(state.heats[id].entrants for round in stage.rounds for id in round)
        return HeatsProblem(field, _sizes(state.setup, stage, len(field)), earlier, stage.options.seating)

    def can_go_on(self, state: Tournament, stage: Stage) -> bool:
        return _sizes(state.setup, stage, len(state.playing_in(stage))) is not None

    def check_round(self, state: Tournament, stage: Stage, round: Round) -> None:
        if round.pairs or round.bye or round.half_point_byes:
            raise invalid(
                "A round of heats has `tables`, and no pairs or byes. Excuse entrants with `sitting_out`."
            )
        sizes = sorted({len(table) for table in round.tables})
        if not sizes:
            raise invalid("A round needs at least one table.")
        if unfit := set(sizes) - set(table_range(state.setup)):
            raise invalid(f"This round has a table of {min(unfit)}, and {_seats_in_words(state.setup)}.")
        if sizes[-1] - sizes[0] > 1:
            raise invalid(f"Tables differ by one seat at most, and these have {sizes[0]} and {sizes[-1]}.")

    def lay_out_round(self, stage: Stage, paired: e.RoundPaired, id_prefix: str) -> list[Heat]:
        largest = max(map(len, paired.tables))
        return [
            Heat(
                id=f"{id_prefix}-h{position}",
                stage=stage.number,
                round=paired.round,
                position=position,
                entrants=table,
                largest_table=largest,
            )
            for position, table in enumerate(paired.tables, start=1)
        ]


def heat_points(stage: Stage, heat: Heat) -> dict[str, float]:
    """What each entrant scored at a finished heat. Tied places share their mean."""
    result, size = heat.result, len(heat.entrants)
    if result is None:
        return {}
    by_place = stage.options.points_by_rank or [
        (size - place) * (heat.largest_table - 1) / (size - 1) for place in range(1, size + 1)
    ]
    shared = {
        rank: sum(by_place[rank - 1 : rank - 1 + result.ranks.count(rank)]) / result.ranks.count(rank)
        for rank in set(result.ranks)
    }
    return {
        id: 0 if id in result.absent else shared[rank]
        for id, rank in zip(heat.entrants, result.ranks, strict=True)
    }


def _tiebreak_in(heat: Heat, tiebreak: Tiebreak, id: str, tied: set[str], points: dict[str, float]) -> float:
    result = heat.result
    if result is None or id in result.absent:
        return 0
    ranks = dict(zip(heat.entrants, result.ranks, strict=True))
    scores = dict(zip(heat.entrants, result.scores or [0] * len(ranks), strict=True))
    own = ranks.pop(id)
    # As if the heat were a series against each of the others.
    shares = {other: 1 if own < rank else 0.5 if own == rank else 0 for other, rank in ranks.items()}
    match tiebreak:
        case "wins":
            return own < min(ranks.values())
        case "head_to_head":
            return sum(
                share for other, share in shares.items() if other in tied and other not in result.absent
            )
        case "buchholz" | "buchholz_cut_1" | "median_buchholz":
            return fmean(points[other] for other in shares)
        case "sonneborn_berger":
            return fmean(points[other] * share for other, share in shares.items())
        case "scores_for":
            return scores[id]
        case "score_difference":
            return scores[id] - fmean(scores[other] for other in shares)


def _sizes(setup: TournamentSetup, stage: Stage, entrants: int) -> tuple[int, ...] | None:
    seats = table_range(setup)
    size = stage.options.table_size or _USUAL_TABLE_SIZE
    return table_sizes(entrants, table_size=size, fewest=seats[0], most=seats[-1])


def _seats_in_words(setup: TournamentSetup) -> str:
    seats = table_range(setup)
    return f"{game_name(setup)} is for {seats[0]} to {seats[-1]} seats"
