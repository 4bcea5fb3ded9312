"""Single elimination: a tree whose empty places are byes for the top seeds."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from domain.tournament.formats.elimination import EliminationFormat
from domain.tournament.formats.interface import SERIES_OPTIONS
from domain.tournament.formats.seeding import depth_for, seed_order
from domain.tournament.options import Options
from domain.tournament.series import NOBODY, Bracket, Series, Source
from domain.tournament.stage import Field, Stage


class SingleElimination(EliminationFormat):
    options = SERIES_OPTIONS | {"third_place"}
    own_name = "Single elimination"

    def names_a_round(self, stage: Stage, key: str) -> bool:
        is_own = key == "semifinal" or (key == "third_place" and stage.options.third_place)
        return is_own or super().names_a_round(stage, key)

    def tree(self, stage: Stage, field: Field) -> list[Series]:
        return lay_out(stage.id_prefix, stage.number, stage.options, field)


@dataclass
class Tree:
    """An elimination being laid out."""

    prefix: str
    stage: int
    options: Options
    series: dict[str, Series]

    def add(
        self, bracket: Bracket, round: int, position: int, best_of: int, sources: Sequence[Source] = ()
    ) -> str:
        id = f"{self.prefix}-{bracket[0]}{round}-{position}"
        fed_by = (sources[0], sources[1]) if sources else (None, None)
        self.series[id] = Series(
            id=id,
            stage=self.stage,
            bracket=bracket,
            round=round,
            position=position,
            best_of=best_of,
            sources=fed_by,
        )
        for source in sources:
            self.series[source.series] = replace(self.series[source.series], **{f"{source.takes}_to": id})
        return id

    def add_winners(self, field: Sequence[str | None], last_rounds: Sequence[str] = ()) -> list[list[str]]:
        """The ids of each round. `last_rounds` are further names for its rounds, from the last one back."""
        depth = depth_for(len(field))
        places = [field[seed - 1] if seed <= len(field) else NOBODY for seed in seed_order(depth)]
        rounds: list[list[str]] = []
        for round in range(1, depth + 1):
            keys = [str(round)] if self.stage == 1 else [f"playoff:{round}", str(round)]
            best_of = self.options.best_of(*last_rounds[depth - round : depth - round + 1], *keys)
            ids = []
            for index in range(2 ** (depth - round)):
                feeders = rounds[-1][2 * index : 2 * index + 2] if rounds else []
                id = self.add("winners", round, index + 1, best_of, [Source(f, "winner") for f in feeders])
                if not feeders:
                    self.series[id] = replace(
                        self.series[id], seats=(places[2 * index], places[2 * index + 1])
                    )
                ids.append(id)
            rounds.append(ids)
        return rounds


def lay_out(prefix: str, stage: int, options: Options, field: Sequence[str | None]) -> list[Series]:
    """Every series in playing order. A None in the field is a qualifier who is not known yet."""
    tree = Tree(prefix, stage, options, {})
    rounds = tree.add_winners(field, ("final", "semifinal"))
    if options.third_place and len(rounds) > 1:
        losers = [Source(semifinal, "loser") for semifinal in rounds[-2]]
        tree.add("third_place", len(rounds), 1, options.best_of("third_place"), losers)
    return sorted(tree.series.values(), key=lambda series: (series.round, series.bracket == "winners"))
