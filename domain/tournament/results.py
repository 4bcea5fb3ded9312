"""Results: by hand, first time or corrected."""

import operator
from typing import TYPE_CHECKING

from domain.appeals import barred
from domain.refusal import Code, Refusal, invalid, wrong_state
from domain.released import moved_from
from domain.tournament import events as e
from domain.tournament.commands import Cascade, EnterRanks, EnterResult, ReopenHeat, ReopenSeries
from domain.tournament.draft import Draft
from domain.tournament.finality import is_final
from domain.tournament.heat import Heat, HeatResult, is_ranking
from domain.tournament.progress import follow_results
from domain.tournament.rounds import take_back_round, unstarted_round_after
from domain.tournament.series import Series, SeriesResult, tally
from domain.tournament.state import Contest, Tournament

_Result = SeriesResult | HeatResult


def enter(draft: Draft, command: EnterResult) -> None:
    series = _open_to_officials(draft.state, command.series, command.revision)
    _enter(draft, series, checked(series, command, draft.checks), command.reason)


def enter_ranks(draft: Draft, command: EnterRanks) -> None:
    state, ranks = draft.state, command.ranks
    heat = state.find_heat(command.heat)
    check_revision(heat, command.revision)
    if len(ranks) != len(heat.entrants):
        raise invalid(
            f"This heat has {len(heat.entrants)} entrants, so it takes as many ranks, not {len(ranks)}."
        )
    if not is_ranking(ranks):
        raise invalid(
            "These ranks are not a ranking. Each is one more than the number of entrants who did better, "
            "so a tie for second reads 1, 2, 2, 4."
        )
    no_shows = heat.no_shows_still_last(ranks) if command.absent is None else command.absent
    if strangers := sorted(set(no_shows) - set(heat.entrants)):
        raise invalid("`absent` names entrants who have no seat in this heat.", entrants=strangers)
    left = [id for id in heat.absent if not state.entrants[id].is_active]
    absent = tuple(id for id in heat.entrants if id in left or id in no_shows)
    _enter(
        draft, heat, HeatResult(heat.with_absent_last(ranks, absent), None, "hand", absent), command.reason
    )


def _enter(draft: Draft, contest: Contest, result: _Result, reason: str | None) -> None:
    noun = "heat" if isinstance(contest, Heat) else "series"
    if contest.result is None:
        if draft.state.status == "paused":
            raise wrong_state("The tournament is paused. Resume it to enter new results.")
        if contest.id in draft.state.held:
            raise wrong_state(
                f"An open dispute could still change who plays in this {noun}. Decide it first."
            )
    elif reason is None:
        if draft.checks >= 2 and draft.actor.role == "referee" and is_final(draft.state, contest):
            raise barred(f"The result of this {noun} is final: only the organizer may change it.")
        raise invalid(f"This {noun} already has a result. A correction needs a reason.")
    draft.void(contest.open_matches)
    change_result(draft, contest, result)


def award_forfeit(draft: Draft, series: Series, winner: str) -> None:
    """As its window closes."""
    draft.void(series.open_matches)
    change_result(draft, series, SeriesResult("forfeit", winner, None, "calendar"))


def suppose(draft: Draft, contest: Contest, result: _Result) -> None:
    """For a draft that is never logged, so whatever holds the contest up does not count."""
    change_result(draft, contest, result)


def reopen(draft: Draft, command: ReopenSeries) -> None:
    """Takes a result back. Matches that would decide the series again at once are voided with it."""
    series = _open_to_officials(draft.state, command.series, command.revision)
    if series.result is None and not series.reports:
        raise wrong_state("This series has no result to take back.")
    if not all(draft.state.entrants[id].is_active for id in series.entrants):
        raise wrong_state("An entrant of this series has left, and would forfeit it. Reinstate them first.")
    if tally(series)[0] is not None:
        draft.void(series.matches)
    change_result(draft, series, None)


def reopen_heat(draft: Draft, command: ReopenHeat) -> None:
    heat = draft.state.find_heat(command.heat)
    check_revision(heat, command.revision)
    if heat.result is None:
        raise wrong_state("This heat has no result to take back.")
    if sum(draft.state.entrants[id].is_active for id in heat.entrants) < 2:
        raise wrong_state("Too few of this heat's entrants are left to play it. Reinstate them first.")
    draft.void(heat.matches)
    change_result(draft, heat, None)


def check_revision(series: Contest, seen: int | None) -> None:
    """Refuses an act that was meant for other entrants or another result than there are now."""
    if seen is not None and seen != series.revision:
        raise Refusal(
            Code.STALE_VIEW,
            f"Its entrants or its result changed since you looked: it is at revision {series.revision}, "
            f"not {seen}. Look again before you send this.",
            revision=series.revision,
        )


def check_cascade(voided: list[str], cascade: Cascade) -> None:
    if isinstance(cascade, tuple):
        if set(cascade) != set(voided):
            raise Refusal(
                Code.CASCADE_CHANGED,
                "The started series that depend on this are no longer those that `cascade` lists. "
                "Look at `affected` and send it again.",
                affected=voided,
            )
    elif voided and not cascade:
        raise Refusal(
            Code.CASCADE_REQUIRED,
            f"This would void {len(voided)} series that started: {', '.join(voided[:10])}. "
            "Send `cascade` to have them played again.",
            affected=voided,
        )


def doubts_about(series: Series) -> list[str]:
    """What is odd about a result that was accepted."""
    result = series.result
    if result is None or result.scores is None or series.best_of == 1:
        return []
    if sum(result.scores) <= series.best_of and all(score == int(score) for score in result.scores):
        return []
    scores = "{:.15g}–{:.15g}".format(*result.scores)
    return [
        f"The scores count matches won, and a best of {series.best_of} cannot end {scores}. They are kept as given."
    ]


def change_result(draft: Draft, contest: Contest, result: _Result | None) -> None:
    match result:
        case SeriesResult():
            draft.emit(e.SeriesDecided(contest.id, result))
        case HeatResult():
            draft.emit(e.HeatDecided(contest.id, result))
        case None:
            draft.emit(
                e.HeatReopened(contest.id) if isinstance(contest, Heat) else e.SeriesReopened(contest.id)
            )
    old = contest.result
    same_points = old and result and _points_by(old) == _points_by(result)
    if not same_points and unstarted_round_after(draft.state, contest):
        take_back_round(draft, by_correction=True)
    follow_results(draft, [contest.id])


def _points_by(result: _Result) -> object:
    if isinstance(result, HeatResult):
        return result.ranks, result.absent
    return result.winner, result.outcome == "draw"


def _open_to_officials(state: Tournament, id: str, revision: int | None) -> Series:
    series = state.find_series(id)
    check_revision(series, revision)
    if None in series.seats:
        raise wrong_state("This series is still waiting for its entrants.")
    if len(series.entrants) < 2:
        raise wrong_state("This series has no two entrants to play it, so it takes no result.")
    return series


def checked(series: Series, command: EnterResult, checks: int) -> SeriesResult:
    winner, scores = command.winner, command.scores
    if winner is not None and winner not in series.entrants:
        raise invalid("The winner is not one of this series' two entrants.")
    if scores is not None and series.best_of > 1 and max(scores) > series.best_of:
        raise invalid(f"The scores of this series count matches won, and it has only {series.best_of}.")
    if winner is None and command.forfeit:
        if scores is not None and any(scores):
            raise invalid("A series at which nobody showed has no scores.")
        return SeriesResult("double_forfeit", None, None, "hand")
    if winner is None:
        if series.is_elimination:
            raise wrong_state("An elimination needs a winner. If neither showed, send `forfeit`.")
        if scores is not None and scores[0] != scores[1]:
            raise invalid("The scores of a draw must be equal.")
        return SeriesResult("draw", None, scores, "hand")
    side = series.seats.index(winner)
    # Level scores with a winner mean penalties, or that no score was kept.
    contradicts = operator.lt if checks >= 2 else operator.le
    if scores is not None and not command.forfeit and contradicts(scores[side], scores[1 - side]):
        raise invalid(
            f"The scores contradict the winner, who has {scores[side]} against {scores[1 - side]}. "
            "They follow the order of the series' entrants."
        )
    return SeriesResult("forfeit" if command.forfeit else "played", winner, scores, "hand")


if not TYPE_CHECKING:
    __getattr__ = moved_from(__name__)
