"""Storing contests in a tournament, with every index of the state kept in step."""

from collections.abc import Sequence

from msgspec.structs import replace
from rpds import HashTrieSet

from domain.tournament.heat import Heat
from domain.tournament.stage import Stage
from domain.tournament.state import Calendar, Contest, Tournament
from domain.tournament.timetable import with_windows


def with_stage(state: Tournament, stage: Stage) -> Tournament:
    return replace(state, stages=(*state.stages[: stage.number - 1], stage, *state.stages[stage.number :]))


def append(state: Tournament, stage: Stage, contests: Sequence[Contest]) -> Tournament:
    """Stores the stage, and puts its new contests at the end of the playing order."""
    numbered = state.numbered
    stage = replace(stage, first_number=stage.first_number or len(numbered) + 1)
    state = with_stage(state, stage)
    for number, each in enumerate(with_windows(state, stage, contests), start=len(numbered) + 1):
        numbered = numbered.insert(number, each.id)
        state = put(state, replace(each, number=number))
    return replace(state, numbered=numbered)


def put(state: Tournament, new: Contest) -> Tournament:
    state = _reindex(state, new, state.get_contest(new.id), new)
    if isinstance(new, Heat):
        return replace(state, heats=state.heats.insert(new.id, new))
    return replace(state, series=state.series.insert(new.id, new))


def remove(state: Tournament, old: Contest) -> Tournament:
    """Only ever from the end of the playing order."""
    return replace(
        _reindex(state, old, old, None),
        series=state.series.discard(old.id),
        heats=state.heats.discard(old.id),
        numbered=state.numbered.remove(old.number),
        held=state.held.discard(old.id),
    )


def _reindex(state: Tournament, contest: Contest, old: Contest | None, new: Contest | None) -> Tournament:
    """`contest` is whichever of `old` and `new` there is."""
    id, was_seated = contest.id, old.entrants if old else ()
    entrants = state.entrants
    for entrant in set(was_seated).symmetric_difference(new.entrants if new else ()):
        seats = tuple(other for other in entrants[entrant].series if other != id)
        seats += () if entrant in was_seated else (id,)
        entrants = entrants.insert(entrant, replace(entrants[entrant], series=seats))

    occupied = state.occupied.remove(old.station) if old and old.station else state.occupied
    queue = state.queue
    waits = new is not None and new.is_live and new.station is None and id not in state.held
    if waits != bool(queue >> contest.number & 1):
        queue ^= 1 << contest.number
    if opened := (new is not None and new.result is None) - (old is not None and old.result is None):
        stage = state.stage_of(contest)
        state = with_stage(state, replace(stage, unfinished=stage.unfinished + opened))
    return replace(
        state,
        entrants=entrants,
        occupied=occupied.insert(new.station, id) if new and new.station else occupied,
        queue=queue,
        disputed=state.disputed.insert(id) if new and new.is_disputed else state.disputed.discard(id),
        unfinished=state.unfinished + opened,
        calendar=_redated(state.calendar, id, old, new),
    )


def _redated(calendar: Calendar, id: str, old: Contest | None, new: Contest | None) -> Calendar:
    changes = calendar.changes
    was, will = old.next_change if old else None, new.next_change if new else None
    if was == will:
        return calendar
    if was is not None:
        others = changes[was].remove(id)
        changes = changes.insert(was, others) if others else changes.remove(was)
    if will is not None:
        changes = changes.insert(will, changes.get(will, HashTrieSet()).insert(id))
    return replace(calendar, changes=changes)
