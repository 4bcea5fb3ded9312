"""What can happen to an entrant: leaving, coming back, and changing places."""

from functools import partial
from typing import Literal

from domain.refusal import invalid, wrong_state
from domain.tournament import events as e
from domain.tournament.advancement import follow_results, seat_qualifiers, settle
from domain.tournament.draft import Draft
from domain.tournament.formats import swiss
from domain.tournament.registration import join_late
from domain.tournament.series import Series, SeriesResult
from domain.tournament.state import Place, Tournament


def leave(draft: Draft, id: str, status: Literal["withdrawn", "disqualified"]) -> None:
    """Forfeits every series that the entrant has left to play, and those that they drop into."""
    state = draft.state
    entrant = state.entrant(id)
    if entrant.status in (status, "disqualified"):
        raise wrong_state(f"This entrant is {entrant.status} already.")
    draft.emit(e.EntrantLeft(id, status, entrant.barred or state.is_table_open))
    seated = state.series_of(id)
    # A Swiss bye is no reward for a round that its holder walks out of.
    if seated and _is_full_bye(bye := seated[-1]) and _is_round_in_play(state, bye):
        draft.emit(e.SeriesDecided(bye.id, SeriesResult("forfeit", None, None, "rules")))
    follow_results(draft, [series.id for series in seated if series.result is None])


def _is_full_bye(series: Series) -> bool:
    return series.result is not None and series.result.outcome == "bye" and series.result.winner is not None


def _is_round_in_play(state: Tournament, series: Series) -> bool:
    return series.bracket == "swiss" and series.round == len(state.rounds) and state.unfinished > 0


def reinstate(draft: Draft, id: str) -> None:
    """Takes back the forfeits that leaving caused, except those on which later play already rests."""
    state = draft.state
    entrant = state.entrant(id)
    if entrant.is_active:
        raise wrong_state("This entrant has not left.")
    if state.status != "registration" and not entrant.in_field:
        draft.emit(e.EntrantReinstated(id, barred=False))
        join_late(draft, id)
        return

    def readmit(trial: Draft) -> None:
        trial.emit(e.EntrantReinstated(id, barred=False))
        if entrant.group and entrant.barred:
            seat_qualifiers(trial, [entrant.group])

    if not draft.unless_play_is_lost(readmit):
        draft.emit(e.EntrantReinstated(id, barred=True))
    for series in state.series_of(id):
        is_past = series.bracket == "swiss" and not _can_still_be_played(state, series)
        if not is_past:
            draft.unless_play_is_lost(partial(_take_back_forfeit, series_id=series.id, entrant=id))


def _can_still_be_played(state: Tournament, series: Series) -> bool:
    """A Swiss round that has gone on without the entrant is a round that they missed."""
    if not _is_round_in_play(state, series) and series.round < state.planned_rounds:
        return False
    return not any(
        other.has_started and other.decided_in > series.decided_in for other in swiss.current_round(state)
    )


def _take_back_forfeit(draft: Draft, series_id: str, entrant: str) -> None:
    series = draft.state.series[series_id]
    result = series.result
    if result is None or result.by != "rules" or result.outcome == "bye":
        return
    if entrant in series.entrants and result.winner != entrant:
        draft.emit(e.SeriesReopened(series_id))
        follow_results(draft, [series_id])


def swap(draft: Draft, pair: tuple[str, str]) -> None:
    state = draft.state
    one, other = (state.entrant(id) for id in pair)
    if one.id == other.id:
        raise invalid("A swap needs two different entrants.")
    if state.status == "registration":
        draft.emit(e.PlacesSwapped(pair, "seeds"))
        return
    if state.status == "finished":
        raise wrong_state("This tournament is finished, so no places are left to swap.")
    if not (one.is_active and other.is_active):
        raise wrong_state("Only entrants who are still taking part can swap places.")

    current = {id: _current_series(state, id) for id in pair}
    if not all(current.values()):
        raise wrong_state("Both entrants need a place in the part of the tournament that is being played.")
    if started := [series.id for each in current.values() for series in each if series.has_started]:
        raise wrong_state("Only places that have not played can be swapped.", started=started)
    seat: dict[Place, str | None] = {
        (series.id, series.seats.index(leaver)): comer
        for leaver, comer in (pair, pair[::-1])
        for series in current[leaver]
        if series.sources == (None, None)
    }
    if state.rounds:
        _check_swiss_swap(state, pair, current)

    def exchange(trial: Draft) -> None:
        trial.emit(
            e.PlacesSwapped(pair, "round" if state.rounds else "berths" if state.groups_closed else "seeds")
        )
        settle(trial, seat=seat)
        seat_qualifiers(trial, [])

    if not draft.unless_play_is_lost(exchange):
        raise wrong_state("Later series that depend on these places have started.")


def _current_series(state: Tournament, id: str) -> list[Series]:
    seated = state.series_of(id)
    if state.rounds:
        return [series for series in seated if series.round == len(state.rounds)]
    return [series for series in seated if series.stage == (2 if state.groups_closed else 1)]


def _check_swiss_swap(state: Tournament, pair: tuple[str, str], current: dict[str, list[Series]]) -> None:
    field = {each.id: each for each in swiss.contenders(state)}
    for leaver, comer in (pair, pair[::-1]):
        (series,) = current[leaver]
        opponent = series.opponent_of(leaver)
        if opponent is None and not _is_full_bye(series):
            raise wrong_state("A half-point bye belongs to the entrant who asked for it.")
        if opponent is None and field[comer].had_bye:
            raise wrong_state("This swap would give an entrant a second bye.")
        if opponent in field[comer].met:
            raise wrong_state("This swap would make a rematch.")
