"""Routes for a tournament's series, rounds and standings."""

from domain.proof.receipts import Receipt
from domain.refusal import not_found
from service.api.operation import Call, Feed, operation
from service.usecases.paging import AtQuery, DryRunQuery, LiveQuery, LogQuery
from service.usecases.tournaments import corrections, reading, rounds
from service.usecases.tournaments.commanding import Effects
from service.usecases.tournaments.series_views import SeriesView


@operation("GET", "/v1/tournaments/{id}/bracket")
async def get_bracket(call: Call, id: str, query: AtQuery) -> reading.BracketView:
    """Every series and heat in playing order, now or at an earlier version."""
    return await reading.view_bracket(call.cairn, call.caller, id, query.at)


@operation("GET", "/v1/tournaments/{id}/standings")
async def get_standings(call: Call, id: str, query: reading.StandingsQuery) -> reading.StandingsView:
    """Every entrant's rank, points and tiebreaks, in the whole event or in one stage, now or at an earlier version."""
    return await reading.view_standings(call.cairn, call.caller, id, query.at, query.stage)


@operation("GET", "/v1/tournaments/{id}/series/{series}")
async def get_series(call: Call, id: str, series: str) -> SeriesView:
    """One series."""
    return await reading.view_series(call.cairn, call.caller, id, series)


@operation("POST", "/v1/tournaments/{id}/series/{series}/result")
async def enter_result(
    call: Call, id: str, series: str, query: DryRunQuery, body: corrections.HandResult
) -> corrections.SeriesChange:
    """Enter a series' result by hand, or correct it with a reason.

    If series that depend on it have started, `cascade` must accept their loss. A dry run lists them.
    """
    return await corrections.enter_result(call.cairn, call.caller, id, series, body, call.terms)


@operation("POST", "/v1/tournaments/{id}/series/{series}/reopen")
async def reopen_series(
    call: Call, id: str, series: str, query: DryRunQuery, body: corrections.Reopening
) -> corrections.SeriesChange:
    """Take a series' result back, so that it is still to be played."""
    return await corrections.reopen_series(call.cairn, call.caller, id, series, body, call.terms)


@operation("POST", "/v1/tournaments/{id}/rounds")
async def pair_round(
    call: Call, id: str, query: DryRunQuery, body: rounds.RoundRequest
) -> rounds.RoundResult:
    """Pair the next round of a Swiss, or seat the next round of heats."""
    return await rounds.pair(call.cairn, call.caller, id, body, call.terms)


@operation("DELETE", "/v1/tournaments/{id}/rounds/{round}")
async def unpair_round(call: Call, id: str, round: str) -> Effects:
    """Unpair the newest round of a Swiss or of heats, if nobody has started it. It then waits to be paired again."""
    return await rounds.unpair(call.cairn, call.caller, id, round_number(round), call.terms)


def round_number(round: str) -> int:
    if not (round.isascii() and round.isdigit() and len(round) < 4):
        raise not_found("There is no such round: rounds are numbered from 1.")
    return int(round)


@operation("GET", "/v1/tournaments/{id}/receipt")
async def get_tournament_receipt(call: Call, id: str) -> Receipt:
    """A signed receipt for the newest entry."""
    return await reading.newest_receipt(call.cairn, call.caller, id)


@operation("GET", "/v1/tournaments/{id}/log")
async def get_tournament_log(call: Call, id: str, query: LogQuery) -> reading.TournamentLog:
    """The entries, each with its sentences."""
    return await reading.read_log(call.cairn, call.caller, id, query)


@operation("GET", "/v1/tournaments/{id}/live", shown_answer=reading.TournamentEntry)
async def follow_tournament(call: Call, id: str, query: LiveQuery) -> Feed:
    """Server-sent events: each entry of the log, from the first or after `Last-Event-ID`."""
    after = call.resume_after(query.after)
    return Feed(
        await reading.follow_tournament(call.cairn, call.caller, id, after, call.recheck, query.heartbeat)
    )
