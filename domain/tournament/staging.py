"""How the events of stages and rounds change a tournament."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from domain.freeing import free_in_pieces
from domain.tournament import events as e
from domain.tournament.formats.registry import format_of, plan, round_by_round
from domain.tournament.indexes import append, remove, with_stage
from domain.tournament.options import Pairing
from domain.tournament.qualifying import best_placement, is_drawn_ahead
from domain.tournament.stage import Field, Placement, Stage, Wishes
from domain.tournament.state import Tournament


def change_running(state: Tournament, **fields: Any) -> Tournament:
    return with_stage(state, replace(state.stage, **fields))


def start_first(state: Tournament, field: tuple[str, ...]) -> Tournament:
    state = replace(state, stages=plan(state.setup, len(field)), stage_number=1)
    state = _lay_out(state, replace(state.stage, field=field, id_prefix=state.series_prefix), field)
    if len(state.stages) > 1 and not state.logs_stages:
        return draw(state, 2, best_placement(state, state.stages[1]))
    return state


def draw(state: Tournament, number: int, placement: Placement) -> Tournament:
    stage = state.stages[number - 1]
    # A stage that can be taken back has the version in its ids, so that it never meets its old matches again.
    is_for_good = number == 2 and is_drawn_ahead(state, stage)
    prefix = state.series_prefix if is_for_good else f"{state.series_prefix}-{number}-{state.version + 1}"
    stage = replace(stage, placement=placement, id_prefix=prefix)
    if format_of(stage).waits_for_entrants:
        return _lay_out(state, stage, (None,) * sum(map(len, placement)))
    return with_stage(state, stage)


def start(state: Tournament, number: int, field: Field) -> Tournament:
    state, stage = replace(state, stage_number=number), replace(state.stages[number - 1], field=field)
    return with_stage(state, stage) if format_of(stage).waits_for_entrants else _lay_out(state, stage, field)


def reseed(state: Tournament, number: int, field: Field) -> Tournament:
    stage = state.stages[number - 1]
    successors = {old: new for old, new in zip(stage.field, field, strict=True) if old and new}
    return with_stage(state, replace(_with_successors(stage, successors), field=field, named_qualifiers=()))


def exchange(state: Tournament, one: str, other: str) -> Tournament:
    """Two entrants of the running stage take each other's seeds, and their qualifying places lead there."""
    stage, field = state.stage, format_of(state.stage).field(state, state.stage)
    here, there = field.index(one) + 1, field.index(other) + 1
    moved = {here: there, there: here}
    placement = tuple(tuple(moved.get(seed, seed) for seed in row) for row in stage.placement)
    if stage.number > 1 and (named := state.stages[stage.number - 2].named_qualifiers):
        state = name_qualifiers(
            state, stage.number - 1, tuple({one: other, other: one}.get(id or "", id) for id in named)
        )
    return with_stage(state, replace(_with_successors(stage, {one: other, other: one}), placement=placement))


def name_qualifiers(state: Tournament, number: int, field: Field) -> Tournament:
    return with_stage(state, replace(state.stages[number - 1], named_qualifiers=field))


def plan_rounds(state: Tournament, rounds: int) -> Tournament:
    """In the setup too, which a stage that is taken back starts from again."""
    setup, stage = state.setup, state.stage
    if setup.stages:
        stages = list(setup.stages)
        own = stages[stage.number - 1]
        stages[stage.number - 1] = replace(own, options=replace(own.options, rounds=rounds))
        setup = replace(setup, stages=tuple(stages))
    else:
        setup = replace(setup, options=replace(setup.options, rounds=rounds))
    return change_running(
        replace(state, setup=setup), planned_rounds=rounds, options=replace(stage.options, rounds=rounds)
    )


def note_wishes(state: Tournament, **fields: Any) -> Tournament:
    """About the newest round."""
    *earlier, newest = state.stage.wishes
    return change_running(state, wishes=(*earlier, replace(newest, **fields)))


def undo(state: Tournament, number: int) -> Tournament:
    for contest in state.contests_from(state.stages[number - 1]):
        state = remove(state, contest)
    stages = state.stages[: number - 1] + plan(state.setup)[number - 1 :]
    return replace(state, stages=stages, stage_number=number - 1)


def add_round(state: Tournament, event: e.RoundPaired) -> Tournament:
    stage, format = state.stage, round_by_round(state.stage)
    if format is None:
        raise ValueError("this stage is not paired round by round")
    # The version keeps a round that is paired anew from using the ids, and so the matches, of the old one.
    contests = format.lay_out_round(stage, event, f"{stage.id_prefix}-s{event.round}-{state.version + 1}")
    rounds = (*stage.rounds, tuple(each.id for each in contests))
    stage = replace(
        stage, rounds=rounds, wishes=(*stage.wishes, Wishes()), next_pairing=stage.options.pairing
    )
    return append(state, stage, contests)


def remove_round(state: Tournament, *, by_correction: bool) -> Tournament:
    stage = state.stage
    for id in stage.rounds[-1]:
        state = remove(state, state.contest(id))
    next_pairing: Pairing = stage.options.pairing if by_correction else "manual"
    return change_running(
        state,
        rounds=stage.rounds[:-1],
        wishes=stage.wishes[:-1],
        next_pairing=next_pairing,
        rounds_exhausted=False,
    )


def _lay_out(state: Tournament, stage: Stage, field: Field) -> Tournament:
    stage, unnumbered = format_of(stage).lay_out(state, stage, field)
    state, unnumbered = append(state, stage, unnumbered), list(unnumbered)
    free_in_pieces(unnumbered)
    return state


def _with_successors(stage: Stage, successors: Mapping[str, str]) -> Stage:
    return replace(
        stage,
        field=tuple(id and successors.get(id, id) for id in stage.field),
        groups=tuple(tuple(successors.get(id, id) for id in group) for group in stage.groups),
    )
