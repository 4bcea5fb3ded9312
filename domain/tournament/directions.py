"""What a tournament wants of its matches, and which of those wishes an entry changed."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from domain.messages import Clocks, Directions, Slot
from domain.tournament import events as e
from domain.tournament.draft import touched_series
from domain.tournament.heat import Heat
from domain.tournament.series import SeriesMatch
from domain.tournament.state import Contest, Tournament

CHANGES_EVERY_MATCH = (
    e.TournamentPaused,
    e.TournamentResumed,
    e.StationsAdded,
    e.StationRemoved,
    e.ClocksChanged,
)
_OPENS_OR_CLOSES = (
    e.SeriesSeated,
    e.SeriesDecided,
    e.SeriesReopened,
    e.HeatSeated,
    e.HeatDecided,
    e.HeatReopened,
)


def match_in(state: Tournament, slot: Slot) -> SeriesMatch | None:
    series = state.get_contest(slot.series)
    return state.voided.get(slot) or (series.match_in(slot) if series else None)


def directions_for(state: Tournament, slot: Slot) -> Directions:
    if slot in state.voided:
        return Directions(state.version, void=True)
    series = state.contest(slot.series)
    match = series.match_in(slot)
    # The next match of a series depends on the earlier ones as the next series does.
    in_doubt = any(other.disputed and other.slot < slot for other in series.matches)
    waits = series.id in state.held or (in_doubt and match is not None and not match.has_begun)
    left = tuple(map(series.entrants.index, series.absent)) if isinstance(series, Heat) else ()
    return Directions(
        state.version,
        held=waits or state.status == "paused",
        called=is_called(state, series),
        left=left,
        clocks=_clocks(state, series),
        has_window=series.window is not None,
    )


def _clocks(state: Tournament, contest: Contest) -> Clocks | None:
    """Entrants have their whole window to say ready, so no ready clock runs within one."""
    if contest.window is not None:
        return Clocks(state.options.turn_seconds, None)
    return state.options.clocks if state.clocks_changed else None


def is_called(state: Tournament, series: Contest) -> bool:
    """Without stations, a series is due when its window opens, or else once its entrants have no earlier one."""
    if state.stations:
        return series.station is not None
    if series.window is not None:
        return series.window.phase != "pending"
    if series.is_elimination:
        return True
    others = (state.contest(id) for entrant in series.entrants for id in state.entrants[entrant].series)
    return not any(other.result is None and other.number < series.number for other in others)


def redirected(before: Tournament | None, after: Tournament) -> list[Slot]:
    """The matches that must hear of the newest entry. With no `before`, all that could have missed one."""
    if not after.opens_matches:
        return []
    if before is None:
        return sorted(
            [*after.voided, *(m.slot for series in after.all_contests() for m in series.open_matches)]
        )
    new = {event.slot for event in after.news if isinstance(event, e.MatchOpened | e.MatchVoided)}
    still_open = {match.slot for series in contests_affected(after) for match in series.open_matches}
    return sorted(new | {slot for slot in still_open - new if _differs(before, after, slot)})


def contests_affected(state: Tournament) -> list[Contest]:
    """Those that the newest entry may have changed, held or made due. One may be listed twice."""
    events = state.news
    if any(isinstance(event, CHANGES_EVERY_MATCH) for event in events):
        return state.all_contests()
    touched = [state.contest(id) for id in touched_series(state, events)]
    return touched + _other_table_series(state, touched, events)


def _other_table_series(
    state: Tournament, touched: list[Contest], events: Sequence[e.Event]
) -> list[Contest]:
    """A table's result can make the next contest of any of its entrants due."""
    if state.stations or not any(isinstance(event, _OPENS_OR_CLOSES) for event in events):
        return []
    changed = Counter(id for series in touched if not series.is_elimination for id in series.entrants)
    # Whichever an entrant had first before has moved back by no more than those of theirs that changed.
    return [
        each
        for id, count in changed.items()
        for each in [other for other in state.contests_of(id) if other.result is None][: count + 1]
    ]


def _differs(before: Tournament, after: Tournament, slot: Slot) -> bool:
    was = match_in(before, slot)
    if was is None or was.verdict is not None:
        # A match that a ruling reopens has heard nothing since it ended.
        return True
    return replace(directions_for(before, slot), version=after.version) != directions_for(after, slot)
