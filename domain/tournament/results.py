"""Results: from a match's report or by hand, first time or corrected."""

from domain.link import Report
from domain.refusal import Code, Refusal, invalid, wrong_state
from domain.tournament import events as e
from domain.tournament.advancement import follow_results
from domain.tournament.commands import Cascade, EnterResult, ReopenSeries
from domain.tournament.draft import Draft
from domain.tournament.formats import swiss
from domain.tournament.series import Series, SeriesResult, tally
from domain.tournament.state import Tournament


def enter(draft: Draft, command: EnterResult) -> None:
    state = draft.state
    series = _open_to_officials(state, command.series, command.revision)
    result = _checked(series, command)
    if series.result is None:
        if state.status == "paused":
            raise wrong_state("The tournament is paused. Resume it to enter new results.")
        if series.id in state.held:
            raise wrong_state("An open dispute could still change who plays in this series. Decide it first.")
    elif command.reason is None:
        raise invalid("This series already has a result. A correction needs a reason.")
    draft.void(series.open_matches)
    _change_result(draft, series, result)


def reopen(draft: Draft, command: ReopenSeries) -> None:
    """Takes a result back. Matches that would decide the series again at once are voided with it."""
    series = _open_to_officials(draft.state, command.series, command.revision)
    if series.result is None:
        raise wrong_state("This series has no result to take back.")
    if not all(draft.state.entrants[id].is_active for id in series.entrants):
        raise wrong_state("An entrant of this series has left, and would forfeit it. Reinstate them first.")
    if tally(series)[0] is not None:
        draft.void(series.matches)
    _change_result(draft, series, None)


def take_report(draft: Draft, report: Report) -> None:
    """A report is never refused: whatever a ruling undid, the bracket follows."""
    state = draft.state
    if (voided := state.voided.get(report.slot)) is not None:
        if report.started and not voided.started and report.slot not in state.raced:
            draft.emit(e.VoidedMatchHadStarted(report.slot))
        return
    before = state.series.get(report.slot.series)
    known = before.match_in(report.slot) if before else None
    if known is None or report.version <= known.version:
        return
    draft.emit(e.MatchReported(report))
    series = draft.state.series[report.slot.series]
    if report.verdict == known.verdict:
        return
    if state.status == "cancelled":
        draft.void(series.open_matches)
        return

    result, surplus = tally(series)
    was_overridden = series.result is not None and series.result.by != "matches"
    if was_overridden and result is None and report.verdict is not None:
        # This ruling neither puts a match back into play nor makes the matches decide the series.
        return
    if any(match.has_begun for match in surplus):
        draft.emit(e.SeriesVoided(series.id))
    draft.void(surplus)
    if result != series.result:
        _change_result(draft, series, result)


def check_revision(series: Series, seen: int | None) -> None:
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


def _change_result(draft: Draft, series: Series, result: SeriesResult | None) -> None:
    draft.emit(e.SeriesDecided(series.id, result) if result else e.SeriesReopened(series.id))
    old = series.result
    same_points = old and result and _points_by(old) == _points_by(result)
    if series.bracket == "swiss" and not same_points and swiss.unstarted_round_after(draft.state, series):
        swiss.take_back_round(draft, by_correction=True)
    follow_results(draft, [series.id])


def _points_by(result: SeriesResult) -> tuple[str | None, bool]:
    return result.winner, result.outcome == "draw"


def _open_to_officials(state: Tournament, id: str, revision: int | None) -> Series:
    series = state.find_series(id)
    check_revision(series, revision)
    if None in series.seats:
        raise wrong_state("This series is still waiting for its entrants.")
    if len(series.entrants) < 2:
        raise wrong_state("This series has no two entrants to play it, so it takes no result.")
    return series


def _checked(series: Series, command: EnterResult) -> SeriesResult:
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
    if scores is not None and not command.forfeit and scores[side] <= scores[1 - side]:
        raise invalid(
            f"The scores contradict the winner, who has {scores[side]} against {scores[1 - side]}. "
            "They follow the order of the series' entrants."
        )
    return SeriesResult("forfeit" if command.forfeit else "played", winner, scores, "hand")
