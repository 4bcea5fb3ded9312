"""The series and heats that one entry changed, each as it was and as it is."""

from msgspec import Struct

from domain.tournament import events as e
from domain.tournament.heat import Heat
from domain.tournament.series import NOBODY, SeriesResult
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
    return [
        ChangedSeries(id, _state_of(before.get_contest(id)), _state_of(after.get_contest(id)))
        for id in dict.fromkeys(ids)
    ]


def _state_of(contest: Contest | None) -> SeriesState | None:
    if contest is None:
        return None
    if isinstance(contest, Heat):
        return SeriesState(list(contest.entrants), None, contest.result.ranks if contest.result else None)
    return SeriesState([None if seat == NOBODY else seat for seat in contest.seats], contest.result)
