"""Results that entrants report themselves, for games that are played elsewhere."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, timedelta

from msgspec.structs import replace

from domain.refusal import Refusal, forbidden, invalid, wrong_state
from domain.tournament import events as e
from domain.tournament import results
from domain.tournament.acts import subject_for
from domain.tournament.commands import EnterResult, ReportResult
from domain.tournament.docket import TournamentDispute
from domain.tournament.draft import Draft, touched_series
from domain.tournament.series import OwnReport, Series
from domain.tournament.state import Tournament


def report(draft: Draft, command: ReportResult) -> None:
    state, series = draft.state, draft.state.find_series(command.series)
    if not state.takes_reports:
        why = "Cairn referees its game" if state.opens_matches else "`self_report` is off"
        raise wrong_state(f"In this tournament entrants do not report results: {why}.")
    if command.entrant not in series.entrants:
        raise forbidden("Only the two entrants of a series may report its result.")
    results.check_revision(series, command.revision)
    _check_open_to_reports(state, series)
    if command.winner is None and series.is_elimination:
        raise invalid("An elimination needs a winner.")
    own = OwnReport(command.entrant, command.winner, command.scores, draft.now)
    results.checked(series, _as_entered(series, own), draft.checks)
    earlier = next(iter(series.reports), None)
    if earlier is not None and replace(earlier, at=own.at) == own:
        return

    draft.emit(e.ResultReported(series.id, own))
    if earlier is None or earlier.entrant == own.entrant:
        return
    if earlier.agrees_with(own):
        _let_stand(draft, series, earlier if earlier.scores else own)
        return
    if command.dispute in state.disputes:
        raise invalid(f"There is a dispute {command.dispute} already.")
    dispute = TournamentDispute(
        id=command.dispute,
        subject=subject_for(series),
        raised_in=state.version + 1,
        at=draft.now,
        by=draft.actor,
        entrant=own.entrant,
        version=state.version + 1,
        reports=(earlier, own),
        seats=series.entrants,
    )
    draft.emit(e.TournamentDisputeRaised(dispute))


def confirm_unanswered(draft: Draft, up_since: datetime) -> None:
    """The time to answer counts afresh after an outage, as a match's clock does."""
    if (seconds := draft.state.options.confirm_seconds) is None:
        return
    earliest = up_since + timedelta(seconds=seconds)
    for id in [contest.id for contest in draft.state.due_by(draft.now)]:
        # An earlier result of this loop may have changed it.
        series = draft.state.series.get(id)
        if series is None or series.report_stands_at is None or series.report_stands_at > draft.now:
            continue
        if earliest > draft.now:
            draft.emit(e.ReportTimed(id, earliest))
        else:
            _let_stand(draft, series, series.reports[0])


def time_reports(draft: Draft) -> None:
    """A report's time runs only while the opponent could answer it, and starts again after a break."""
    state, seconds = draft.state, draft.state.options.confirm_seconds
    if seconds is None or not state.takes_reports:
        return
    is_sweeping = any(isinstance(event, e.TournamentPaused | e.TournamentResumed) for event in draft.events)
    touched = filter(None, map(state.series.get, touched_series(state, draft.events)))
    for series in state.all_series() if is_sweeping else touched:
        runs = len(series.reports) == 1 and state.status == "running" and series.id not in state.held
        if runs != (series.report_stands_at is not None):
            draft.emit(e.ReportTimed(series.id, draft.now + timedelta(seconds=seconds) if runs else None))


def open_to_reports(state: Tournament, entrant: str) -> Iterator[Series]:
    """The entrant's series whose result they could report now."""
    for contest in state.contests_of(entrant) if state.takes_reports and state.status == "running" else ():
        if isinstance(contest, Series) and contest.result is None:
            with suppress(Refusal):
                _check_open_to_reports(state, contest)
                yield contest


def _check_open_to_reports(state: Tournament, series: Series) -> None:
    if series.result is not None:
        raise wrong_state("This series has its result. If that is wrong, dispute it.")
    if len(series.entrants) < 2:
        raise wrong_state("This series is still waiting for its entrants.")
    if len(series.reports) > 1:
        raise wrong_state("The two reports of this series differ, so an official decides it.")
    if state.status == "paused":
        raise wrong_state("The tournament is paused. Report the result once it has resumed.")
    if series.id in state.held:
        raise wrong_state("An open dispute could still change who plays in this series, so it waits.")
    if not series.is_live:
        raise wrong_state("The window of this series has not opened yet.")


def _as_entered(series: Series, report: OwnReport) -> EnterResult:
    return EnterResult(series.id, report.winner, report.scores)


def _let_stand(draft: Draft, series: Series, report: OwnReport) -> None:
    result = results.checked(series, _as_entered(series, report), draft.checks)
    results.change_result(draft, series, replace(result, by="reports"))
