"""How entrants' reports, disputes and rulings change a tournament."""

from typing import assert_never

from msgspec.structs import replace
from rpds import HashTrieMap

from domain.tournament import events as e
from domain.tournament.acts import contest_of
from domain.tournament.docket import Docket, TournamentDispute
from domain.tournament.indexes import put
from domain.tournament.series import Series
from domain.tournament.state import Tournament


def evolve_disputes(state: Tournament, event: e.DisputeEvent) -> Tournament:
    match event:
        case e.ResultReported(id, report):
            series = state.series[id]
            others = (each for each in series.reports if each.entrant != report.entrant)
            return put(state, replace(series, reports=(*others, report), report_stands_at=None))
        case e.ReportTimed(id, stands_at):
            return put(state, replace(state.series[id], report_stands_at=stands_at))
        case e.TournamentDisputeRaised(dispute):
            return _raised(state, dispute)
        case e.TournamentDisputeClosed(id):
            return _closed(state, state.undecided[id])
        case e.HoldChanged(id, entrant, holds):
            not_holding = state.not_holding.discard(id) if holds else state.not_holding.insert(id, entrant)
            return replace(state, not_holding=not_holding)
        case e.VoidedMatchDisputed():
            return _voided_match_disputed(state, event)
        case e.ResultKept():
            return state
        case _:
            assert_never(event)


def holding_again(state: Tournament, entrant: str) -> Tournament:
    """For one who is reinstated."""
    others = {id: whose for id, whose in state.not_holding.items() if whose != entrant}
    return replace(state, not_holding=HashTrieMap(others))


def _raised(state: Tournament, dispute: TournamentDispute) -> Tournament:
    subject = dispute.subject
    docket = state.dockets.get(subject) or Docket(subject)
    if (contest := contest_of(state, subject)) is not None:
        state = put(state, replace(contest, own_disputes=(*contest.own_disputes, dispute.id)))
    return replace(
        state,
        dockets=state.dockets.insert(subject, replace(docket, disputes=(*docket.disputes, dispute))),
        disputes=state.disputes.insert(dispute.id, subject),
        ruled_on=state.ruled_on.insert(subject),
        undecided=state.undecided.insert(dispute.id, dispute),
    )


def _closed(state: Tournament, dispute: TournamentDispute) -> Tournament:
    docket, closed = state.dockets[dispute.subject], replace(dispute, closed_in=state.version + 1)
    docket = replace(docket, disputes=tuple(closed if each is dispute else each for each in docket.disputes))
    if (contest := contest_of(state, dispute.subject)) is not None:
        contest = replace(contest, own_disputes=tuple(id for id in contest.own_disputes if id != dispute.id))
        if isinstance(contest, Series) and contest.reports == dispute.reports:
            contest = replace(contest, reports=())
        state = put(state, contest)
    return replace(
        state,
        dockets=state.dockets.insert(dispute.subject, docket),
        undecided=state.undecided.remove(dispute.id),
        not_holding=state.not_holding.discard(dispute.id),
    )


def _voided_match_disputed(state: Tournament, event: e.VoidedMatchDisputed) -> Tournament:
    slot, contest = event.slot, state.contest(event.slot.series)
    match = replace(
        state.voided[slot], version=event.version, disputed=event.disputed, disputes=event.disputes
    )
    others = tuple(each for each in contest.disputed_voided if each.slot != slot)
    contest = replace(contest, disputed_voided=(*others, match) if match.disputed else others)
    return put(replace(state, voided=state.voided.insert(slot, match)), contest)
