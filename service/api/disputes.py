"""Routes for disputes, rulings, audits, exports, and correcting or erasing words."""

from functools import partial

from domain.match.commands import Ruling
from domain.proof.export import Export
from service.api.matches import seat_number
from service.api.operation import Call, operation
from service.usecases import alerts, dispute_queue
from service.usecases.erasure.erasing import renamed_with_texts
from service.usecases.erasure.mentions import person_in, seat_in
from service.usecases.matches import judging
from service.usecases.matches.play import MatchResult
from service.usecases.paging import DryRunQuery, ListQuery
from service.usecases.proof import audits, exports, own_cases
from service.usecases.tournaments import amending
from service.usecases.tournaments import judging as tournament_judging
from service.usecases.tournaments.commanding import Accepted, Effects
from service.usecases.words import Erasure, NewName


@operation("POST", "/v1/matches/{id}/disputes", status=201)
async def raise_dispute(call: Call, id: str, body: judging.NewDispute) -> judging.RaisedDispute:
    """Dispute an entry, or appeal against a ruling. This pauses the match."""
    return await judging.raise_dispute(call.cairn, call.caller, id, body, call.terms)


@operation("GET", "/v1/matches/{id}/disputes")
async def list_match_disputes(call: Call, id: str, query: audits.DisputeQuery) -> audits.DisputeList:
    """A match's disputes, oldest first."""
    return await audits.match_disputes(call.cairn, call.caller, id, query)


@operation("POST", "/v1/matches/{id}/rulings")
async def make_ruling(call: Call, id: str, query: DryRunQuery, body: Ruling) -> judging.MadeRuling:
    """Make a ruling, as an official.

    One that would void series that have started needs `cascade`: `true`, or the list that a dry run gave.
    """
    return await judging.make_ruling(call.cairn, call.caller, id, body, call.terms)


@operation("GET", "/v1/alerts", needs_token=True)
async def list_alerts(call: Call, query: alerts.AlertQuery) -> alerts.AlertList:
    """An official's matches whose secrets a restore may have exposed, or whose damage holds up a bracket."""
    return await alerts.list_alerts(call.cairn, call.caller, query)


@operation("GET", "/v1/matches/{id}/audit")
async def audit_match(call: Call, id: str, query: audits.AuditQuery) -> audits.MatchAudit:
    """Each dispute and ruling of a match, and whether its log verifies."""
    return await audits.audit_match(call.cairn, call.caller, id, hands=query.hands)


@operation("GET", "/v1/matches/{id}/export")
async def export_match(call: Call, id: str) -> Export:
    """A match that has ended, for `cairn verify`."""
    return await exports.export_match(call.cairn, call.caller, id)


@operation("POST", "/v1/matches/{id}/seats/{seat}/name")
async def rename_seat(call: Call, id: str, seat: str, body: NewName) -> MatchResult:
    """Correct a seat's name, or erase it."""
    find = partial(seat_in, call.cairn, call.caller, id, seat_number(seat))
    rename = partial(judging.rename_seat, call.cairn, call.caller, id, seat_number(seat))
    return await renamed_with_texts(call.cairn, call.caller, body, call.terms, find=find, rename=rename)


@operation("POST", "/v1/matches/{id}/erase")
async def erase_statement(call: Call, id: str, body: Erasure) -> MatchResult:
    """Erase the claim or reason of one of a match's entries."""
    return await judging.erase_statement(call.cairn, call.caller, id, body, call.terms)


@operation("GET", "/v1/tournaments/{id}/disputes")
async def list_tournament_disputes(call: Call, id: str, query: audits.DisputeQuery) -> audits.DisputeList:
    """The disputes in all of a tournament's matches, and those about its own acts, oldest first."""
    return await audits.tournament_disputes(call.cairn, call.caller, id, query)


@operation("GET", "/v1/tournaments/{id}/entrants/{entrant}/disputes")
async def list_entrant_disputes(call: Call, id: str, entrant: str) -> own_cases.EntrantCases:
    """The disputes about the tournament's own acts that concern an entrant, and the rulings on them."""
    return await own_cases.cases_of_entrant(call.cairn, call.caller, id, entrant)


@operation("GET", "/v1/tournaments/{id}/audit")
async def audit_tournament(call: Call, id: str, query: audits.AuditQuery) -> audits.TournamentAudit:
    """Each dispute, ruling and correction of a tournament, and whether it and its matches verify."""
    return await audits.audit_tournament(call.cairn, call.caller, id, hands=query.hands)


@operation("GET", "/v1/tournaments/{id}/export")
async def export_tournament(call: Call, id: str) -> Export:
    """A tournament with each of its matches that has ended, for `cairn verify`."""
    return await exports.export_tournament(call.cairn, call.caller, id)


@operation("POST", "/v1/tournaments/{id}/entrants/{entrant}/name", shown_answer=Accepted)
async def rename_entrant(call: Call, id: str, entrant: str, body: NewName) -> amending.RenamedEntrant:
    """Correct an entrant's name, or erase it with their external id."""
    find = partial(person_in, call.cairn, call.caller, id, entrant, "entrant")
    rename = partial(amending.rename_entrant, call.cairn, call.caller, id, entrant)
    return await renamed_with_texts(call.cairn, call.caller, body, call.terms, find=find, rename=rename)


@operation("POST", "/v1/tournaments/{id}/referees/{referee}/name")
async def rename_referee(call: Call, id: str, referee: str, body: NewName) -> Accepted:
    """Correct a referee's name, or erase it."""
    find = partial(person_in, call.cairn, call.caller, id, referee, "referee")
    rename = partial(amending.rename_referee, call.cairn, call.caller, id, referee)
    return await renamed_with_texts(call.cairn, call.caller, body, call.terms, find=find, rename=rename)


@operation("POST", "/v1/tournaments/{id}/erase")
async def erase_reason(call: Call, id: str, body: Erasure) -> Accepted:
    """Erase the reason of one of a tournament's entries."""
    return await amending.erase_reason(call.cairn, call.caller, id, body, call.terms)


@operation("POST", "/v1/tournaments/{id}/series/{series}/reports")
async def report_result(
    call: Call, id: str, series: str, body: tournament_judging.NewReport
) -> tournament_judging.ReportedSeries:
    """Report the result of one's own series, where the tournament has `self_report`.

    Two reports that agree are the result, and two that differ open a dispute.
    """
    return await tournament_judging.report_result(call.cairn, call.caller, id, series, body, call.terms)


@operation("POST", "/v1/tournaments/{id}/disputes", status=201)
async def raise_tournament_dispute(
    call: Call, id: str, body: tournament_judging.NewTournamentDispute
) -> tournament_judging.RaisedTournamentDispute:
    """Dispute a result by hand or by reports, a disqualification, qualifiers, a missed window or a ruling."""
    return await tournament_judging.raise_dispute(call.cairn, call.caller, id, body, call.terms)


@operation("POST", "/v1/tournaments/{id}/rulings")
async def make_tournament_ruling(
    call: Call, id: str, query: DryRunQuery, body: tournament_judging.TournamentRuling
) -> Effects:
    """Dismiss a dispute, or make a disqualified entrant's hold. To uphold one, name it in the act that mends it."""
    return await tournament_judging.make_ruling(call.cairn, call.caller, id, body, call.terms)


@operation("GET", "/v1/disputes", needs_token=True)
async def list_open_disputes(call: Call, query: ListQuery) -> dispute_queue.DisputeQueue:
    """Every open dispute of an official's matches and tournaments, oldest first."""
    return await dispute_queue.list_open_disputes(call.cairn, call.caller, query)
