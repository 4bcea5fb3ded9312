"""Who moves on from a series, and everything further down the bracket that follows from it."""

import heapq
from collections.abc import Iterable, Mapping

from domain.tournament import events as e
from domain.tournament.draft import Draft
from domain.tournament.series import NOBODY, Seats, Series, SeriesResult
from domain.tournament.state import Place, Tournament
from domain.tournament.tables import group_table


def settle(draft: Draft, changed: Iterable[str] = (), seat: Mapping[Place, str | None] | None = None) -> None:
    """Seats entrants where `seat` says, and carries that and the `changed` series through the bracket.

    Series are visited in playing order and each takes its seats from its sources, so one whose pairing comes
    out the same is left alone.
    """
    seat = seat or {}
    origins = {*changed, *(id for id, _ in seat)}
    seen = set(origins)
    due = sorted((draft.state.series[id].number, id) for id in origins)
    while due:
        _, id = heapq.heappop(due)
        before = draft.state.series[id]
        first, second = _seats_from_sources(draft.state, before)
        seats = (seat.get((id, 0), first), seat.get((id, 1), second))
        if seats != before.seats:
            if before.has_started:
                draft.emit(e.SeriesVoided(id))
            draft.void(before.matches)
            draft.emit(e.SeriesSeated(id, seats))
        _decide_if_unplayable(draft, draft.state.series[id])
        # A walkover can pass a different entrant to the losers bracket without changing itself.
        if id in origins or before.result or draft.state.series[id].result:
            for target in (before.winner_to, before.loser_to):
                if target is not None and target not in seen:
                    seen.add(target)
                    heapq.heappush(due, (draft.state.series[target].number, target))


def follow_results(draft: Draft, changed: list[str]) -> None:
    """All that follows from a change to these series, in an elimination or in a group."""
    settle(draft, changed)
    groups = {draft.state.series[id].group for id in changed}
    seat_qualifiers(draft, sorted(group for group in groups if group))


def seat_qualifiers(draft: Draft, groups: Iterable[int]) -> None:
    """Fills the playoff once every group is complete, and keeps these groups' berths right from then on."""
    if not draft.state.groups_closed:
        if not draft.state.groups or draft.state.unfinished_in_groups:
            return
        draft.emit(e.GroupsClosed())
        groups = range(1, len(draft.state.groups) + 1)
    state = draft.state
    seat: dict[Place, str | None] = {}
    for group in groups:
        seat.update(zip(state.berths[group - 1], _qualifiers(state, group), strict=False))
    settle(draft, seat=seat)


def _qualifiers(state: Tournament, group: int) -> list[str | None]:
    members = state.groups[group - 1]
    if any(series.group and not series.result for id in members for series in state.series_of(id)):
        return [None] * state.options.advance
    eligible = [row.entrant for row in group_table(state, group) if not state.entrants[row.entrant].barred]
    return [*eligible, *[NOBODY] * state.options.advance]


def _decide_if_unplayable(draft: Draft, series: Series) -> None:
    if series.result is not None or None in series.seats:
        return
    present = [id for id in series.entrants if draft.state.entrants[id].is_active]
    winner = present[0] if present else None
    match len(series.entrants), len(present):
        case 2, 2:
            return
        case 0, _:
            result = SeriesResult("not_needed", None, None, "rules")
        case 1, 1:
            result = SeriesResult("bye", winner, None, "rules")
        case 2, 0:
            result = SeriesResult("double_forfeit", None, None, "rules")
        case _:
            result = SeriesResult("forfeit", winner, None, "rules")
    draft.void(series.open_matches)
    draft.emit(e.SeriesDecided(series.id, result))


def _seats_from_sources(state: Tournament, series: Series) -> Seats:
    upper, lower = series.sources
    if upper is None or lower is None:
        return series.seats
    if series.is_reset:
        return _reset_seats(state, state.series[upper.series])
    first, second = (
        (_winner_of if source.takes == "winner" else _loser_of)(state, state.series[source.series], series)
        for source in (upper, lower)
    )
    return first, second


def _winner_of(state: Tournament, source: Series, target: Series) -> str | None:
    if source.result is None:
        return None
    if source.result.winner is None and (source.bracket, target.bracket) == ("winners", "final"):
        # No later walkover can take the second no-show, who still has a life: they play the final on it.
        return next(iter(_dropping(state, source)[1:]), NOBODY)
    return source.result.winner or NOBODY


def _loser_of(state: Tournament, source: Series, target: Series) -> str | None:
    if source.result is None:
        return None
    if target.bracket == "third_place" and (source.result.winner is None or NOBODY in source.seats):
        return NOBODY
    return next(iter(_dropping(state, source)), NOBODY)


def _dropping(state: Tournament, series: Series) -> list[str]:
    """Who leaves the winners bracket at a finished series. The first of them takes its loser's seat.

    A double no-show has two losers for one seat. It also makes the next series a walkover, which has no
    loser of its own, so the better seed drops from there.
    """
    winner = series.result.winner if series.result else None
    dropping = [id for id in series.entrants if id != winner]
    for seat, source in zip(series.seats, series.sources, strict=True):
        if seat == NOBODY and source is not None:
            dropping += _dropping(state, state.series[source.series])[1:]
    return sorted(dropping, key=lambda id: -(state.entrants[id].seed or 0))


def _reset_seats(state: Tournament, final: Series) -> Seats:
    """The reset is played only when the first final was the first loss of the winners' champion."""
    if final.result is None:
        return None, None
    champion, challenger = final.seats
    source = final.sources[0]
    winners_final = state.series[source.series].result if source else None
    unbeaten = winners_final is not None and winners_final.winner is not None
    if not unbeaten or final.result.winner == champion:
        return NOBODY, NOBODY
    return champion, challenger if final.result.winner else NOBODY
