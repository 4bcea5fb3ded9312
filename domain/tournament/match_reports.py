"""What a tournament makes of a match's report. None is ever refused: the ruling behind it has been made."""

from collections.abc import Sequence

from msgspec.structs import replace

from domain.messages import Report, Slot
from domain.stream import Context
from domain.tournament import events as e
from domain.tournament.commands import TakeReport
from domain.tournament.contest import SeriesMatch
from domain.tournament.draft import Draft
from domain.tournament.finality import check_may_rule_under, check_undoes_nothing_final, undoes_what_is_final
from domain.tournament.heat import Heat, tally_heat
from domain.tournament.results import change_result
from domain.tournament.series import tally
from domain.tournament.state import Contest, Tournament


def take_report(draft: Draft, report: Report) -> None:
    state = draft.state
    if (voided := state.voided.get(report.slot)) is not None:
        _of_voided_match(draft, voided, report)
        return
    before = state.get_contest(report.slot.series)
    known = before.match_in(report.slot) if before else None
    if before is None or known is None or not is_news(report, known):
        return
    draft.emit(e.MatchReported(report))
    _hear_without_holding(draft, known, report)
    if report.verdict == known.verdict:
        return
    if state.status == "cancelled":
        draft.void(draft.state.contest(before.id).open_matches)
        return

    def is_barred(trial: Draft) -> bool:
        # The ruling was checked against the bracket before it was made, so it has raced with the organizer.
        may_be_barred = draft.checks >= 2 and before.result is not None and not report.by_organizer
        return may_be_barred and undoes_what_is_final(state, trial.state, TakeReport(report), trial.events)

    if not draft.unless(is_barred, lambda trial: follow(trial, trial.state.contest(before.id), report)):
        draft.emit(e.ResultKept(report.slot))


def check_referee_may_cause(
    state: Tournament, report: Report, context: Context, *, changes_play: bool
) -> None:
    """For a ruling in a match, before it is made. `report` is what the match would then say."""
    referee = context.actor
    if changes_play:
        check_may_rule_under(state, report.slot, referee)
    # As the organizer's it is followed all the way, which shows all that it would undo.
    draft, command = Draft(state, context), TakeReport(replace(report, by_organizer=True))
    take_report(draft, command.report)
    check_undoes_nothing_final(state, draft.state, command, draft.events, referee)


def is_news(report: Report, known: SeriesMatch) -> bool:
    """A report that was taken under the first checks is taken again, for what it left out."""
    adds_to_it = (report.final and not known.final) or bool(report.disputes and not known.disputes)
    return report.version > known.version or (report.version == known.version and adds_to_it)


def follow(draft: Draft, contest: Contest, report: Report) -> None:
    """Gives the contest whatever result its matches now give."""
    result, surplus = tally_heat(contest) if isinstance(contest, Heat) else tally(contest)
    was_overridden = contest.result is not None and contest.result.by != "matches"
    if was_overridden and result is None and report.verdict is not None:
        # This ruling neither puts a match back into play nor makes the matches decide the series.
        return
    if any(match.has_begun for match in surplus):
        draft.emit(e.SeriesVoided(contest.id))
    draft.void(surplus)
    if result != contest.result:
        change_result(draft, contest, result)


def set_aside_disputes(draft: Draft, slots: Sequence[Slot]) -> None:
    draft.void(tuple(match for match in disputed_overridden_matches(draft.state) if match.slot in slots))
    for match in disputed_voided_matches(draft.state):
        if match.slot in slots:
            draft.emit(e.VoidedMatchDisputed(match.slot, match.version, False, ()))


def disputed_overridden_matches(state: Tournament) -> list[SeriesMatch]:
    """A result by hand voids only the matches that are open. These had ended."""
    contests = map(state.contest, sorted(state.disputed))
    by_hand = (contest for contest in contests if contest.is_decided_by_hand)
    return [match for contest in by_hand for match in contest.matches if match.disputed]


def disputed_voided_matches(state: Tournament) -> list[SeriesMatch]:
    return [match for id in sorted(state.disputed) for match in state.contest(id).disputed_voided]


def _of_voided_match(draft: Draft, known: SeriesMatch, report: Report) -> None:
    slot, contest = report.slot, draft.state.get_contest(report.slot.series)
    if report.started and not known.started and slot not in draft.state.raced:
        draft.emit(e.VoidedMatchHadStarted(slot))
    if (
        draft.checks < 2
        or contest is None
        or contest.pairing != slot.pairing
        or report.version < known.version
    ):
        return
    marked = next((match for match in contest.disputed_voided if match.slot == slot), None)
    if report.disputes != (marked.disputes if marked else ()) or (marked and not report.disputed):
        draft.emit(e.VoidedMatchDisputed(slot, report.version, report.disputed, report.disputes))
        _hear_without_holding(draft, known, report)


def _hear_without_holding(draft: Draft, known: SeriesMatch, report: Report) -> None:
    """A dispute that was raised before its entrant's disqualification goes on holding."""
    if known.disputed and not known.disputes:
        return
    for dispute in report.disputes:
        entrant = draft.state.entrants[known.entrants[dispute.seat]]
        if dispute not in known.disputes and entrant.status == "disqualified" and not dispute.by_official:
            draft.emit(e.HoldChanged(dispute.id, entrant.id, holds=False))
