"""Running the floor after every command: opening matches, holding series, and calling them to stations."""

from collections.abc import Iterator

from domain.link import Slot
from domain.refusal import invalid, not_found
from domain.tournament import events as e
from domain.tournament.draft import Draft, touched_series
from domain.tournament.formats import swiss
from domain.tournament.options import MAX_STATIONS
from domain.tournament.series import Series
from domain.tournament.state import Tournament


def add_stations(draft: Draft, stations: tuple[str, ...]) -> None:
    if not stations:
        raise invalid("The list has no stations.")
    if len(draft.state.stations) + len(stations) > MAX_STATIONS:
        raise invalid(f"A tournament has {MAX_STATIONS:,} stations at most.")
    draft.emit(e.StationsAdded(stations))


def remove_station(draft: Draft, station: str) -> None:
    if station not in draft.state.stations:
        raise not_found("This tournament has no such station.")
    draft.emit(e.StationRemoved(station))


def cancel(draft: Draft) -> None:
    for series in draft.state.all_series():
        draft.void(series.open_matches)
    draft.emit(e.TournamentCancelled())


def carry_on(draft: Draft) -> None:
    if not draft.events or draft.state.status in ("registration", "cancelled"):
        return
    _open_matches(draft)
    _hold_for_disputes(draft)
    is_over = not draft.state.unfinished and not draft.state.has_rounds_left
    if is_over != (draft.state.status == "finished"):
        draft.emit(e.TournamentFinished() if is_over else e.TournamentReopened())
    if draft.state.status == "running":
        _call_to_stations(draft)


def _open_matches(draft: Draft) -> None:
    if not draft.state.opens_matches:
        return
    for id in touched_series(draft.state, draft.events):
        series = draft.state.series[id]
        if series.is_live and not series.open_matches:
            first, second = series.entrants
            order = (second, first) if len(series.standing_matches) % 2 else (first, second)
            draft.emit(e.MatchOpened(Slot(id, series.pairing, series.matches_opened + 1), order))


def _hold_for_disputes(draft: Draft) -> None:
    state = draft.state
    dependent = {each.id: each for id in state.disputed for each in _dependents(state, state.series[id])}
    wanted = {id for id, series in dependent.items() if series.result is None and not series.has_started}
    for id in sorted(wanted.symmetric_difference(state.held)):
        draft.emit(e.SeriesHeld(id) if id in wanted else e.SeriesReleased(id))


def _dependents(state: Tournament, disputed: Series) -> list[Series]:
    """The series whose pairing could change with the result of this one."""
    if disputed.result is None:
        return []
    if disputed.bracket == "swiss":
        return swiss.unstarted_round_after(state, disputed)
    next_ids = [disputed.winner_to, disputed.loser_to]
    if disputed.group and state.groups_closed:
        next_ids = [id for id, _ in state.berths[disputed.group - 1]]
    found: dict[str, Series] = {}
    while next_ids:
        if (id := next_ids.pop()) is not None and id not in found:
            found[id] = series = state.series[id]
            next_ids += (series.winner_to, series.loser_to) if series.result else ()
    return list(found.values())


def _call_to_stations(draft: Draft) -> None:
    state = draft.state
    if len(state.occupied) == len(state.stations):
        return
    free = (station for station in state.stations if station not in state.occupied)
    for series in _waiting(state):
        if not any(_is_at_a_station(draft.state, id) for id in series.entrants):
            draft.emit(e.SeriesCalled(series.id, next(free)))
            if len(draft.state.occupied) == len(state.stations):
                return


def _waiting(state: Tournament) -> Iterator[Series]:
    queue = state.queue
    while queue:
        lowest = queue & -queue
        queue ^= lowest
        yield state.series[state.numbered[lowest.bit_length() - 1]]


def _is_at_a_station(state: Tournament, entrant: str) -> bool:
    return any(state.series[id].station for id in state.entrants[entrant].series)
