"""A tournament's stages as they are shown."""

from typing import Literal

from msgspec import Struct

from domain.tournament.formats.registry import format_of, plan, planned_sizes, round_by_round
from domain.tournament.options import Options, StageFormatName, Tiebreak
from domain.tournament.stage import Stage
from domain.tournament.standings import entrants_of
from domain.tournament.state import Tournament


class StageView(Struct, kw_only=True):
    number: int
    format: StageFormatName
    # Such as "Swiss", "Top 8" or "Final table".
    name: str
    status: Literal["pending", "running", "finished"]
    options: Options
    # How many go on from each group, or from the whole field.
    advance: int | None
    # How many entrants it has, or is planned for.
    size: int
    # In the order of this stage's seeds.
    entrants: list[str]
    groups: tuple[tuple[str, ...], ...]
    # How many rounds are paired and how many are planned, if it goes round by round and has started.
    round: int | None
    rounds: int | None
    round_by_round: bool
    # It ranks by points, unlike an elimination.
    has_table: bool
    tiebreaks: tuple[Tiebreak, ...]
    # Who has gone on, in the order of the next stage's seeds.
    qualifiers: list[str]


def stages_of(state: Tournament) -> list[tuple[Stage, int]]:
    """Each stage with its planned size. Before the start, as they would be for those who have entered."""
    size = state.field_size or sum(entrant.is_active for entrant in state.entrants.values())
    stages = state.stages or plan(state.setup, size)
    return list(zip(stages, planned_sizes(stages, size), strict=True))


def stage_views(state: Tournament) -> list[StageView]:
    stages = stages_of(state)
    fields = [entrants_of(state, stage) if stage.number <= state.stage_number else [] for stage, _ in stages]
    return [
        StageView(
            number=stage.number,
            format=stage.format,
            name=format_of(stage).name(stage, size),
            status=_status(state, stage),
            options=stage.options,
            advance=stage.advance or None,
            size=len(field) or size,
            entrants=field,
            groups=stage.groups,
            round=len(stage.rounds) if stage.planned_rounds else None,
            rounds=stage.planned_rounds or None,
            round_by_round=round_by_round(stage) is not None,
            has_table=format_of(stage).has_table,
            tiebreaks=stage.tiebreaks,
            qualifiers=following,
        )
        for (stage, size), field, following in zip(stages, fields, [*fields[1:], []], strict=True)
    ]


def _status(state: Tournament, stage: Stage) -> Literal["pending", "running", "finished"]:
    if stage.number > state.stage_number:
        return "pending"
    return "finished" if stage.is_complete else "running"
