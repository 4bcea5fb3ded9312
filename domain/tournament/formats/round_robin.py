"""Round robin: everyone meets everyone, or everyone in their group, in the order of the Berger tables."""

from collections.abc import Sequence

from msgspec.structs import replace

from domain.refusal import wrong_state
from domain.tournament.formats import groups
from domain.tournament.formats.interface import SERIES_OPTIONS, StageFormat
from domain.tournament.options import (
    MAX_ENTRANTS,
    MAX_GROUP_SIZE,
    ROUND_ROBIN_TIEBREAKS,
    Options,
    TournamentSetup,
)
from domain.tournament.series import Series
from domain.tournament.stage import Field, Stage
from domain.tournament.state import Contest, Tournament
from domain.tournament.tables import Crosstable, Row, rows_by


class RoundRobin(StageFormat):
    options = SERIES_OPTIONS | {"groups", "legs", "points", "ranked_by", "tiebreaks"}
    default_tiebreaks = ROUND_ROBIN_TIEBREAKS

    def name(self, stage: Stage, size: int) -> str:
        return "Groups" if stage.options.groups else "Round robin"

    def capacity(self, stage: Stage) -> int:
        return MAX_ENTRANTS if stage.options.groups else MAX_GROUP_SIZE

    def pool_count(self, stage: Stage) -> int:
        return len(stage.groups) or stage.options.groups or 1

    def check_field(self, setup: TournamentSetup, stage: Stage, size: int) -> None:
        if stage.options.groups:
            groups.check_field(replace(stage.options, advance=stage.advance), size)

    def first_company(self, setup: TournamentSetup, stage: Stage, size: int) -> dict[int, int]:
        pools = groups.snake(range(1, size + 1), self.pool_count(stage))
        return {seed: number for number, pool in enumerate(pools) for seed in pool}

    def lay_out(self, state: Tournament, stage: Stage, field: Field) -> tuple[Stage, list[Series]]:
        if stage.options.groups:
            # Withdrawals can leave a later stage too few for all its groups.
            count = max(1, min(stage.options.groups, len(stage.entrants) // 2))
            stage = replace(stage, groups=groups.snake(stage.entrants, count))
        series = [
            each
            for number, pool in enumerate(stage.pools, start=1)
            for each in lay_out(
                stage.id_prefix, stage.options, pool, number if stage.groups else None, stage.number
            )
        ]
        return stage, sorted(series, key=lambda each: each.round)

    def late_places(self, state: Tournament, stage: Stage) -> None:
        raise wrong_state("The schedule of a round robin is fixed at the start, so nobody can join late.")

    def table(self, state: Tournament, stage: Stage, pool: Sequence[str]) -> list[Row]:
        crosstable = Crosstable(state, pool, stage)
        return rows_by(state, stage, crosstable.points, crosstable.value, stage.options.ranked_by)

    def title(self, stage: Stage, contest: Contest) -> str:
        return f"Group {contest.group}, round {contest.round}" if contest.group else f"Round {contest.round}"


def berger_table(size: int) -> list[list[tuple[int, int]]]:
    """The pairs of each round, by seed. In an odd field, whoever would meet the missing last seed rests."""
    last = size + size % 2
    circle = last - 1
    table = []
    for round in range(circle):
        pivot = round * (last // 2) % circle
        pairs = [(last, pivot + 1) if round % 2 else (pivot + 1, last)]
        pairs += [((pivot + step) % circle + 1, (pivot - step) % circle + 1) for step in range(1, last // 2)]
        table.append([pair for pair in pairs if max(pair) <= size])
    return table


def lay_out(
    prefix: str, options: Options, field: Sequence[str], group: int | None = None, stage: int = 1
) -> list[Series]:
    table = berger_table(len(field))
    back = [[(second, first) for first, second in pairs] for pairs in table]
    table = [pairs for leg in range(options.legs) for pairs in (back if leg % 2 else table)]
    return [
        Series(
            id=f"{prefix}-g{group or 1}-{round}-{position}",
            stage=stage,
            bracket="group",
            round=round,
            position=position,
            best_of=options.best_of(str(round)),
            group=group,
            seats=(field[first - 1], field[second - 1]),
        )
        for round, pairs in enumerate(table, start=1)
        for position, (first, second) in enumerate(pairs, start=1)
    ]
