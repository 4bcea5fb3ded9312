"""Leagues over weeks: opening and closing the windows in which contests are played.

A forfeit at the close must be nobody's accident, so it needs a series that could really be played until then.
"""

from datetime import UTC, datetime, timedelta

from msgspec.structs import replace

from domain.refusal import invalid, wrong_state
from domain.tournament import events as e
from domain.tournament.commands import CheckCalendar, MoveWindow
from domain.tournament.contest import Window
from domain.tournament.directions import is_called
from domain.tournament.draft import Draft
from domain.tournament.options import check_time
from domain.tournament.results import award_forfeit
from domain.tournament.series import Series
from domain.tournament.state import Contest, Tournament

# The series must have been playable without a break for this last share of its window.
_LAST_STRETCH = 0.1
# An outage that ended earlier than this before the close left time enough to say ready.
_RECOVERY = timedelta(minutes=15)


def next_change(state: Tournament) -> datetime | None:
    """When the next window opens or closes, or the next report stands."""
    return None if state.status == "cancelled" else min(state.calendar.changes, default=None)


def open_windows(draft: Draft) -> None:
    if draft.state.calendar.changes and (due := _due(draft, "pending")):
        draft.emit(e.WindowsOpened(tuple(contest.id for contest in due)))


def close_windows(draft: Draft, command: CheckCalendar) -> None:
    open_windows(draft)
    for contest in _due(draft, "open"):
        # An earlier forfeit of this loop may have changed it.
        series = draft.state.series.get(contest.id)
        if series is None or series.id in command.damaged:
            continue
        if (winner := _alone_ready(draft.state, series)) and _was_fair(draft.state, series, command.up_since):
            award_forfeit(draft, series, winner)
    if due := _due(draft, "open"):
        draft.emit(e.WindowsClosed(tuple(contest.id for contest in due)))


def move_window(draft: Draft, command: MoveWindow) -> None:
    state, now = draft.state, draft.now
    contest = state.find_heat(command.contest) if command.is_heat else state.find_series(command.contest)
    noun, old = "heat" if command.is_heat else "series", contest.window
    if command.opens_at is None and command.closes_at is None:
        raise invalid("Give `opens_at`, `closes_at` or both.")
    check_time(command.opens_at, "opens_at")
    check_time(command.closes_at, "closes_at")
    opens_at = command.opens_at or (old.opens_at if old else now)
    closes_at = command.closes_at or (old.closes_at if old else None)
    if closes_at is None:
        raise invalid(f"This {noun} has no window yet, so it needs `closes_at` too.")
    opens_at, closes_at = opens_at.astimezone(UTC), closes_at.astimezone(UTC)
    if closes_at <= opens_at:
        raise invalid(
            f"A window must open before it closes. This one would open at {in_words(opens_at)} "
            f"and close at {in_words(closes_at)}."
        )
    if contest.result is not None:
        raise wrong_state(f"This {noun} has its result, so its window no longer matters.")
    window = Window(opens_at, closes_at, "pending" if opens_at > now else "open")
    if window.phase == "pending":
        if contest.has_started or contest.is_disputed:
            raise wrong_state(f"This {noun} has started, so it cannot open later. Move only `closes_at`.")
        draft.void(contest.open_matches)
    elif old and old.phase == "closed" and closes_at <= now:
        window = replace(window, phase="closed")
    if window != old:
        draft.emit(e.WindowMoved(contest.id, window))


def _due(draft: Draft, phase: str) -> list[Contest]:
    windows = ((each, each.window) for each in draft.state.due_by(draft.now) if each.window)
    return [
        each
        for each, window in windows
        if window.phase == phase and window.changes_at and window.changes_at <= draft.now
    ]


def _alone_ready(state: Tournament, series: Series) -> str | None:
    """The one entrant who has said ready, where nothing keeps the other from saying so."""
    if series.has_started or series.is_disputed or len(series.open_matches) != 1:
        return None
    (match,) = series.open_matches
    is_free = state.status == "running" and series.id not in state.held and not match.readiness.paused
    if is_free and is_called(state, series) and len(match.readiness.seats) == 1:
        return match.entrants[match.readiness.seats[0]]
    return None


def _was_fair(state: Tournament, series: Series, up_since: datetime) -> bool:
    window, calendar = series.window, state.calendar
    assert window is not None
    # From here on the entrants could know when it closes.
    known_since = max(filter(None, (window.opens_at, calendar.started_at, calendar.moved_at.get(series.id))))
    stretch = (window.closes_at - known_since) * _LAST_STRETCH
    playable_since = max(filter(None, (calendar.playable_since[series.id], calendar.resumed_at)))
    return (
        known_since < window.closes_at
        and playable_since <= window.closes_at - stretch
        and up_since <= window.closes_at - min(stretch, _RECOVERY)
    )


def note_time(state: Tournament, event: e.Event, at: datetime) -> Tournament:
    """Keeps the times that `_was_fair` goes by. `state` is that before the event."""
    calendar = state.calendar
    match event:
        case e.TournamentStarted():
            return replace(state, calendar=replace(calendar, started_at=at))
        case e.TournamentResumed():
            return replace(state, calendar=replace(calendar, resumed_at=at))
        case e.WindowMoved(id):
            calendar = replace(calendar, moved_at=calendar.moved_at.insert(id, at))
            if id in calendar.playable_since:
                return replace(state, calendar=calendar)
        case e.SeriesReleased(id) | e.SeriesCalled(id):
            pass
        case e.MatchOpened(slot):
            id = slot.series
        case e.MatchReported(report):
            id = report.slot.series
            was = state.contest(id).match_in(report.slot)
            if was is None or not (was.disputed or was.readiness.paused or was.verdict):
                return state
        case _:
            return state
    if calendar is state.calendar and state.contest(id).window is None:
        return state
    return replace(state, calendar=replace(calendar, playable_since=calendar.playable_since.insert(id, at)))


def in_words(at: datetime) -> str:
    return f"{at.astimezone(UTC):%Y-%m-%d %H:%M:%S} UTC".replace(":00 UTC", " UTC")
