"""Who moves on from a series, and everything further down the bracket that follows from it."""

import heapq
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from domain.released import moved_from
from domain.tournament import events as e
from domain.tournament.draft import Draft
from domain.tournament.formats.registry import format_of
from domain.tournament.heat import Heat, HeatResult
from domain.tournament.series import Series, SeriesResult
from domain.tournament.stage import Place
from domain.tournament.state import Contest


def settle(draft: Draft, changed: Iterable[str] = (), seat: Mapping[Place, str | None] | None = None) -> None:
    """Seats entrants where `seat` says, and carries that and the `changed` contests through the bracket.

    Series are visited in playing order and each takes its seats from its sources, so one whose pairing comes
    out the same is left alone.
    """
    seat = seat or {}
    origins = {*changed, *(id for id, _ in seat)}
    seen = set(origins)
    due = sorted((draft.state.contest(id).number, id) for id in origins)
    while due:
        _, id = heapq.heappop(due)
        before = draft.state.contest(id)
        if isinstance(before, Heat):
            _settle_heat(draft, before, seat)
            continue
        first, second = format_of(draft.state.stage_of(before)).seats(draft.state, before)
        seats = (seat.get((id, 0), first), seat.get((id, 1), second))
        if seats != before.seats:
            draft.void_play(before)
            draft.emit(e.SeriesSeated(id, seats))
            if before.bye_kind == "half":
                # Whoever takes the place over would otherwise get a full bye.
                draft.emit(e.SeriesDecided(id, SeriesResult("bye", None, None, "rules")))
        _decide_if_unplayable(draft, draft.state.series[id])
        # A walkover can pass a different entrant to the losers bracket without changing itself.
        if id in origins or before.result or draft.state.series[id].result:
            for target in (before.winner_to, before.loser_to):
                if target is not None and target not in seen:
                    seen.add(target)
                    heapq.heappush(due, (draft.state.series[target].number, target))


def seats_taken_over(contests: Iterable[Contest], leaver: str, comer: str) -> dict[Place, str | None]:
    """For `settle`: `comer` sits wherever the draw put `leaver` in these contests."""
    return {
        (each.id, (each.entrants if isinstance(each, Heat) else each.seats).index(leaver)): comer
        for each in contests
        if isinstance(each, Heat) or each.sources == (None, None)
    }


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
            result = SeriesResult("bye", winner if series.booked in (None, "full") else None, None, "rules")
        case 2, 0:
            result = SeriesResult("double_forfeit", None, None, "rules")
        case _:
            result = SeriesResult("forfeit", winner, None, "rules")
    draft.void(series.open_matches)
    draft.emit(e.SeriesDecided(series.id, result))


def _settle_heat(draft: Draft, heat: Heat, seat: Mapping[Place, str | None]) -> None:
    """Whoever has left keeps their seat and forfeits it, so that the others at the table play on."""
    entrants = tuple(seat.get((heat.id, index)) or id for index, id in enumerate(heat.entrants))
    if entrants != heat.entrants:
        draft.void_play(heat)
        draft.emit(e.HeatSeated(heat.id, entrants))
        heat = draft.state.heats[heat.id]
    if heat.result is not None:
        return
    # A seat that was forfeited in a match stays so, even if its entrant has come back since.
    forfeited = heat.absent if heat.standing_matches else ()
    absent = tuple(id for id in entrants if id in forfeited or not draft.state.entrants[id].is_active)
    if absent != heat.absent:
        draft.emit(e.HeatAbsencesChanged(heat.id, absent))
    if len(entrants) - len(absent) < 2:
        draft.void(heat.open_matches)
        ranks = heat.with_absent_last([1] * len(entrants), absent)
        draft.emit(e.HeatDecided(heat.id, HeatResult(ranks, None, "rules", absent)))


if not TYPE_CHECKING:
    __getattr__ = moved_from(__name__)
