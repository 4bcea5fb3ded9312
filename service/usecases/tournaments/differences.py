"""What one entry changed: series and heats, each as it was and as it is, and who goes on from a stage."""

from msgspec import Struct

from domain.tournament import events as e
from domain.tournament.heat import Heat
from domain.tournament.series import NOBODY, SeriesResult
from domain.tournament.standings import entrants_of
from domain.tournament.state import Contest, Tournament


class SeriesState(Struct, gc=False):
    entrants: list[str | None]
    result: SeriesResult | None
    # A heat has these in place of a result.
    ranks: tuple[int, ...] | None = None


class ChangedSeries(Struct, gc=False):
    # A series' id or a heat's.
    series: str
    before: SeriesState | None
    # None if its round was unpaired, or its stage taken back.
    after: SeriesState | None


class ChangedQualifiers(Struct, gc=False):
    # The stage that they go on from.
    stage: int
    added: list[str]
    dropped: list[str]


def changed_qualifiers(before: Tournament, after: Tournament) -> list[ChangedQualifiers]:
    changes = []
    for number in range(1, max(before.stage_number, after.stage_number)):
        old, new = _qualifiers(before, number), _qualifiers(after, number)
        added, dropped = [id for id in new if id not in old], [id for id in old if id not in new]
        if added or dropped:
            changes.append(ChangedQualifiers(number, added, dropped))
    return changes


def _qualifiers(state: Tournament, stage: int) -> dict[str, None]:
    return dict.fromkeys(entrants_of(state, state.stages[stage]) if stage < state.stage_number else ())


def changed_series(before: Tournament, after: Tournament) -> list[ChangedSeries]:
    ids: list[str] = []
    for event in after.news:
        match event:
            case e.SeriesSeated() | e.SeriesDecided() | e.SeriesReopened():
                ids.append(event.series)
            case e.HeatSeated() | e.HeatDecided() | e.HeatReopened() | e.HeatAbsencesChanged():
                ids.append(event.heat)
            case e.RoundUnpaired():
                ids += before.stage.rounds[-1]
            case e.StageUndone(number):
                ids += (each.id for each in before.contests_from(before.stages[number - 1]))
    return [_changed(id, before, after) for id in dict.fromkeys(ids)]


def _changed(id: str, before: Tournament, after: Tournament) -> ChangedSeries:
    old, new = _state_of(before.get_contest(id)), _state_of(after.get_contest(id))
    if old and new and old.entrants == new.entrants:
        # One list fewer for the garbage collector to walk, in each entry that an audit keeps.
        new.entrants = old.entrants
    return ChangedSeries(id, old, new)


def _state_of(contest: Contest | None) -> SeriesState | None:
    if contest is None:
        return None
    if isinstance(contest, Heat):
        return SeriesState(list(contest.entrants), None, contest.result.ranks if contest.result else None)
    return SeriesState([None if seat == NOBODY else seat for seat in contest.seats], contest.result)
