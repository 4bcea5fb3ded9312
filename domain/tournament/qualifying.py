"""Who goes on from a stage, and with which seed in the next."""

from collections.abc import Iterable

from domain.refusal import invalid
from domain.tournament.formats.registry import format_of, round_by_round
from domain.tournament.series import NOBODY
from domain.tournament.stage import Placement, Stage
from domain.tournament.state import Tournament
from domain.tournament.tables import Row


def leaders(state: Tournament, stage: Stage, table: Iterable[Row]) -> list[str]:
    """Those in a pool's qualifying places as its table stands. Whoever left too early is passed over."""
    return [row.entrant for row in table if not state.entrants[row.entrant].is_barred_in(stage)][
        : stage.advance
    ]


def qualifiers_by_seed(state: Tournament, stage: Stage, pools: Iterable[int]) -> dict[int, str | None]:
    """The seeds of the next stage that these pools fill. A pool that is not complete fills them with None."""
    if stage.named_qualifiers:
        return dict(enumerate(stage.named_qualifiers, start=1))
    placement, members = state.stages[stage.number].placement, stage.pools
    seeds: dict[int, str | None] = {}
    for pool in pools:
        found: list[str | None] = [None] * stage.advance
        if _is_complete(state, stage, members[pool - 1]):
            table = format_of(stage).table(state, stage, members[pool - 1])
            found = [*leaders(state, stage, table), *[NOBODY] * stage.advance]
        seeds.update(zip(placement[pool - 1], found, strict=False))
    return seeds


def _is_complete(state: Tournament, stage: Stage, pool: tuple[str, ...]) -> bool:
    if not stage.groups:
        return stage.is_complete
    return all(each.result for id in pool for each in state.contests_of(id, stage))


def is_drawn_ahead(state: Tournament, stage: Stage) -> bool:
    """An elimination is shown from the start of the stage before, unless that one has rounds still to add."""
    if stage.number == 1 or not format_of(stage).waits_for_entrants:
        return False
    return round_by_round(state.stages[stage.number - 2]) is None


def best_placement(state: Tournament, stage: Stage) -> Placement:
    before = state.stages[stage.number - 2]
    return format_of(stage).place(state.setup, stage, len(before.pools), before.advance)


def check_placement(state: Tournament, stage: Stage, placement: Placement) -> None:
    """The winners of the pools take the top seeds, the runners-up the next, and so on. Within a tier, any order."""
    before = state.stages[stage.number - 2]
    pools = len(before.pools)
    tiers = [list(range(tier * pools + 1, (tier + 1) * pools + 1)) for tier in range(before.advance)]
    if {len(row) for row in placement} != {before.advance} or list(
        map(sorted, zip(*placement, strict=True))
    ) != tiers:
        raise invalid(
            f"The qualifiers for stage {stage.number} are not seeded by their places in stage {before.number}."
        )
