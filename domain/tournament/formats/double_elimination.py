"""Double elimination: a first loss drops an entrant into the losers bracket, and a second ends their run."""

from collections.abc import Sequence

from domain.tournament.formats.elimination import DEPTH, EliminationFormat
from domain.tournament.formats.interface import SERIES_OPTIONS, Mark
from domain.tournament.formats.single_elimination import Tree
from domain.tournament.options import Options
from domain.tournament.series import Series, Source
from domain.tournament.stage import Field, Stage
from domain.tournament.state import Tournament


class DoubleElimination(EliminationFormat):
    options = SERIES_OPTIONS | {"grand_final", "reset"}
    own_name = "Double elimination"
    has_losers_bracket = True

    def names_a_round(self, stage: Stage, key: str) -> bool:
        return key.startswith("losers:") or super().names_a_round(stage, key)

    def decider(self, state: Tournament, stage: Stage) -> Series:
        if stage.options.grand_final:
            return super().decider(state, stage)
        series = state.series[stage.first_round[0]]
        while series.winner_to is not None:
            series = state.series[series.winner_to]
        return series

    def _run(self, state: Tournament, entrant: str, last: Series) -> Mark:
        """Without a grand final, each bracket ends in a series whose winner goes nowhere."""
        if last.winner_to is None and last.bracket != "final":
            won = last.result is not None and last.result.winner == entrant
            if last.bracket == "losers" and (
                won or (last.result is None and state.entrants[entrant].is_active)
            ):
                return DEPTH["final"], 0, 0
            if last.bracket == "winners" and last.result is not None and not won:
                return DEPTH["final"], 0, 0
        return super()._run(state, entrant, last)

    def tree(self, stage: Stage, field: Field) -> list[Series]:
        return lay_out(stage.id_prefix, stage.number, stage.options, field)


def lay_out(prefix: str, stage: int, options: Options, field: Sequence[str | None]) -> list[Series]:
    tree = Tree(prefix, stage, options, {})
    winners = tree.add_winners(field)

    def add_round(round: int, upper: list[Source], lower: list[Source]) -> list[Source]:
        best_of = options.best_of(f"losers:{round}")
        pairs = enumerate(zip(upper, lower, strict=True), start=1)
        return [Source(tree.add("losers", round, place, best_of, pair), "winner") for place, pair in pairs]

    # Odd rounds halve the survivors. In even rounds they meet those who have just dropped.
    survivors = [Source(id, "loser") for id in winners[0]]
    for drop, round_ids in enumerate(winners[1:], start=1):
        survivors = add_round(2 * drop - 1, survivors[::2], survivors[1::2])
        dropped = [Source(id, "loser") for id in _away_from_old_opponents(round_ids, drop)]
        survivors = add_round(2 * drop, dropped, survivors)

    if options.grand_final:
        best_of = options.best_of("final")
        final = tree.add("final", 1, 1, best_of, [Source(winners[-1][0], "winner"), survivors[0]])
        if options.reset:
            tree.add("final", 2, 1, best_of, [Source(final, "loser"), Source(final, "winner")])
    return sorted(tree.series.values(), key=_playing_order)


def _away_from_old_opponents(ids: list[str], drop: int) -> list[str]:
    """Rounds drop in turn reversed, reversed within each half, with the halves exchanged, and straight."""
    half = len(ids) // 2
    exchanged = ids[half:] + ids[:half]
    return (ids, ids[::-1], exchanged[::-1], exchanged)[drop % 4]


def _playing_order(series: Series) -> tuple[bool, int, bool]:
    """A winners round is played just before the losers round that it drops into."""
    step = 2 * series.round - 2 if series.bracket == "winners" else series.round
    return series.bracket == "final", step, series.bracket == "losers"
