"""Running the floor after every command: opening matches, holding contests, and calling them to stations."""

from collections.abc import Iterator

from domain.messages import Slot
from domain.refusal import invalid, not_found
from domain.tournament import events as e
from domain.tournament.calendar import open_windows
from domain.tournament.draft import Draft, touched_series
from domain.tournament.holds import hold_for_disputes
from domain.tournament.options import MAX_STATIONS
from domain.tournament.self_reports import time_reports
from domain.tournament.state import Contest, Tournament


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
    for contest in draft.state.all_contests():
        draft.void(contest.open_matches)
    draft.emit(e.TournamentCancelled())


def carry_on(draft: Draft) -> None:
    if not draft.events or draft.state.status in ("registration", "cancelled"):
        return
    open_windows(draft)
    _open_matches(draft)
    hold_for_disputes(draft)
    is_over = not draft.state.unfinished and not draft.state.has_rounds_left
    if is_over != (draft.state.status == "finished"):
        draft.emit(e.TournamentFinished() if is_over else e.TournamentReopened())
    time_reports(draft)
    if draft.state.status == "running":
        _call_to_stations(draft)


def _open_matches(draft: Draft) -> None:
    if not draft.state.opens_matches:
        return
    for id in touched_series(draft.state, draft.events):
        contest = draft.state.contest(id)
        if contest.is_live and not contest.open_matches:
            draft.emit(
                e.MatchOpened(Slot(id, contest.pairing, contest.matches_opened + 1), contest.next_seating)
            )


def _call_to_stations(draft: Draft) -> None:
    state = draft.state
    if len(state.occupied) == len(state.stations):
        return
    free = (station for station in state.stations if station not in state.occupied)
    for contest in _waiting(state):
        if not any(_is_at_a_station(draft.state, id) for id in contest.entrants):
            draft.emit(e.SeriesCalled(contest.id, next(free)))
            if len(draft.state.occupied) == len(state.stations):
                return


def _waiting(state: Tournament) -> Iterator[Contest]:
    queue = state.queue
    while queue:
        lowest = queue & -queue
        queue ^= lowest
        yield state.contest(state.numbered[lowest.bit_length() - 1])


def _is_at_a_station(state: Tournament, entrant: str) -> bool:
    return any(state.contest(id).station for id in state.entrants[entrant].series)
