"""From one stage to the next: starting it, and keeping its field right when an earlier result changes."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from domain.refusal import invalid, wrong_state
from domain.tournament import events as e
from domain.tournament.advancement import seats_taken_over, settle
from domain.tournament.draft import Draft
from domain.tournament.formats.registry import format_of
from domain.tournament.qualifying import best_placement, check_placement, is_drawn_ahead, qualifiers_by_seed
from domain.tournament.rounds import open_first_round
from domain.tournament.series import NOBODY
from domain.tournament.stage import Field, Place, Stage
from domain.tournament.state import Tournament

# Seeds of a stage, and who is to have them.
Seeds = Mapping[int, str | None]


def begin_stage(draft: Draft) -> None:
    """The first steps of the stage that has just started."""
    state = draft.state
    open_first_round(draft)
    byes = [id for id in state.stage.first_round if NOBODY in state.series[id].seats]
    gone = [id for id in state.stage.entrants if not state.entrants[id].is_active]
    settle(draft, [*byes, *(each.id for id in gone for each in state.contests_of(id, state.stage))])
    following = state.stages[state.stage_number :]
    if following and is_drawn_ahead(state, following[0]) and state.logs_stages:
        _draw(draft, following[0])


def move_on(draft: Draft) -> None:
    """Starts the next stage when the running one is complete."""
    while draft.state.stage.advance and draft.state.stage.is_complete:
        stage = draft.state.stage
        if stage.groups:
            draft.emit(e.GroupsClosed())
        if not (following := draft.state.stages[stage.number]).placement:
            _draw(draft, following)
        seeds = qualifiers_by_seed(draft.state, stage, range(1, len(stage.pools) + 1))
        if draft.state.logs_stages:
            draft.emit(e.StageStarted(following.number, _in_order(seeds)))
        if draft.state.stage.is_bracket:
            settle(draft, seat=_seats_for(draft.state.stage, seeds))
        begin_stage(draft)


def follow_results(draft: Draft, changed: list[str]) -> None:
    """All that follows from a change to these contests, in their own stage and in those after it."""
    pools: dict[int, set[int]] = defaultdict(set)
    for contest in map(draft.state.contest, changed):
        pools[contest.stage].add(contest.group or 1)
    settle(draft, changed)
    for number in sorted(pools):
        requalify(draft, number, sorted(pools[number]))


def requalify(draft: Draft, number: int, pools: Iterable[int]) -> None:
    """Once the stage after this one has started, keeps the places that these pools have in it right."""
    state = draft.state
    if number >= state.stage_number:
        return
    stage, following = state.stages[number - 1 : number + 1]
    # Only in an elimination is each qualifier's place independent of who else has qualified.
    everyone = range(1, len(stage.pools) + 1)
    reseed(draft, following, qualifiers_by_seed(state, stage, pools if following.is_bracket else everyone))


def name_qualifiers(draft: Draft, number: int, entrants: tuple[str, ...]) -> None:
    """The choice stands until another is made, whatever happens to the stage's table."""
    state = draft.state
    if not state.stages:
        raise wrong_state(
            "Qualifiers are named once their stage is finished, and this tournament has not started."
        )
    if not 1 <= number <= len(state.stages):
        raise invalid(f"There is no stage {number}: this tournament has {len(state.stages)}.")
    if number == len(state.stages):
        raise invalid(f"Stage {number} is the last, so nobody goes on from it.")
    stage, following = state.stages[number - 1 : number + 1]
    if number >= state.stage_number or not stage.is_complete:
        raise wrong_state(f"Stage {number} is not finished, so its qualifiers cannot be named yet.")
    if len(set(entrants)) < len(entrants):
        raise invalid("An entrant is listed twice.")
    if strangers := sorted(set(entrants) - set(stage.entrants)):
        raise invalid(f"The list names entrants who did not play in stage {number}.", entrants=strangers)
    through = set(format_of(following).field(state, following))
    if gone := [id for id in entrants if id not in through and not state.entrants[id].is_active]:
        raise wrong_state("The list names entrants who have left. Reinstate them first.", entrants=gone)
    places = sum(map(len, following.placement))
    if not min(places, len(state.playing_in(stage))) <= len(entrants) <= places:
        raise invalid(f"{places} go on from stage {number}, and the list has {len(entrants)}.")
    draft.emit(e.QualifiersNamed(number, (*entrants, *[NOBODY] * (places - len(entrants)))))
    requalify(draft, number, range(1, len(stage.pools) + 1))


def reseed(draft: Draft, stage: Stage, seeds: Seeds) -> None:
    """Gives a stage that has started other qualifiers, and loses as little of its play as can be.

    `seeds` names every seed, or in an elimination those that may have changed.
    """
    state = draft.state
    if None in seeds.values() and not is_drawn_ahead(state, stage):
        _undo(draft, stage)
    elif stage.is_bracket:
        _reseed_elimination(draft, stage, seeds)
    elif (field := _in_order(seeds)) != stage.field:
        if _can_substitute(state, stage, field) and any(
            each.has_started for each in state.contests_from(stage)
        ):
            _substitute(draft, stage, field)
        else:
            _undo(draft, stage)


def _draw(draft: Draft, stage: Stage) -> None:
    logged = draft.logged_choice(e.StageDrawn)
    placement = logged.placement if logged else best_placement(draft.state, stage)
    check_placement(draft.state, stage, placement)
    draft.emit(e.StageDrawn(stage.number, placement))


def _reseed_elimination(draft: Draft, stage: Stage, seeds: Seeds) -> None:
    state, seat = draft.state, _seats_for(stage, seeds)
    if state.logs_stages:
        field = tuple(seeds.get(seed, id) for seed, id in enumerate(stage.field, start=1))
        if field != stage.field:
            draft.emit(e.StageReseeded(stage.number, field))
        # Two who only change seeds with each other keep the series that they have begun.
        for series in [state.series[id] for id in {id for id, _ in seat}]:
            wanted = tuple(seat.get((series.id, side), series.seats[side]) for side in (0, 1))
            if series.has_started and wanted == series.seats[::-1]:
                seat |= {(series.id, side): series.seats[side] for side in (0, 1)}
    settle(draft, seat=seat)


def _can_substitute(state: Tournament, stage: Stage, field: Field) -> bool:
    """Substitutes leave the others their seeds, which will not do where an official has asked for other seeds."""
    if field.count(NOBODY) != stage.field.count(NOBODY):
        return False
    staying = set(field)
    keeps_seeds = all(old == new or old not in staying for old, new in zip(stage.field, field, strict=True))
    return keeps_seeds or not state.stages[stage.number - 2].named_qualifiers


def _substitute(draft: Draft, stage: Stage, field: Field) -> None:
    """Each newcomer takes over the contests of one who is out. The others keep their seeds and their results."""
    state, had, has = draft.state, set(stage.field), set(field)
    leavers = [id for id in stage.entrants if id not in has]
    comers = dict(zip(leavers, (id for id in field if id and id not in had), strict=True))
    if not comers:
        return
    draft.emit(e.StageReseeded(stage.number, tuple(comers.get(id or "", id) for id in stage.field)))
    seat: dict[Place, str | None] = {}
    for leaver, comer in comers.items():
        seat |= seats_taken_over(state.contests_of(leaver, stage), leaver, comer)
    settle(draft, seat=seat)
    requalify(draft, stage.number, range(1, len(stage.pools) + 1))


def _undo(draft: Draft, stage: Stage) -> None:
    for contest in draft.state.contests_from(stage):
        draft.void_play(contest)
    draft.emit(e.StageUndone(stage.number))


def _seats_for(stage: Stage, seeds: Seeds) -> dict[Place, str | None]:
    return {stage.places[seed - 1]: id for seed, id in seeds.items()}


def _in_order(seeds: Seeds) -> Field:
    return tuple(seeds[seed] for seed in sorted(seeds))
