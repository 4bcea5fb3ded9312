"""Routes for changes on the day: windows, booked byes, qualifiers, and a copy for next time."""

from domain.tournament.commands import BookBye, CancelBye
from service.api.operation import Call, operation
from service.api.tournaments.bracket import round_number
from service.usecases.paging import DryRunQuery
from service.usecases.tournaments import byes, calendar, copying, qualifiers
from service.usecases.tournaments.commanding import Effects
from service.usecases.tournaments.organizing import TournamentResult


@operation("POST", "/v1/tournaments/{id}/series/{series}/schedule")
async def schedule_series(
    call: Call, id: str, series: str, body: calendar.NewWindow
) -> calendar.ScheduledSeries:
    """Move the window in which a series is to be played, or give it one."""
    return await calendar.move_series(call.cairn, call.caller, id, series, body, call.terms)


@operation("POST", "/v1/tournaments/{id}/heats/{heat}/schedule")
async def schedule_heat(call: Call, id: str, heat: str, body: calendar.NewWindow) -> calendar.ScheduledHeat:
    """Move the window in which a heat is to be played, or give it one."""
    return await calendar.move_heat(call.cairn, call.caller, id, heat, body, call.terms)


@operation("POST", "/v1/tournaments/{id}/entrants/{entrant}/byes")
async def book_bye(call: Call, id: str, entrant: str, body: byes.NewBye) -> byes.BookedByes:
    """Book a full, half or zero point bye for a round that is not paired yet."""
    return await byes.change_byes(
        call.cairn, call.caller, id, BookBye(entrant, body.round, body.kind), call.terms
    )


@operation("DELETE", "/v1/tournaments/{id}/entrants/{entrant}/byes/{round}")
async def cancel_bye(call: Call, id: str, entrant: str, round: str) -> byes.BookedByes:
    """Cancel a booked bye before its round is paired."""
    return await byes.change_byes(
        call.cairn, call.caller, id, CancelBye(entrant, round_number(round)), call.terms
    )


@operation("POST", "/v1/tournaments/{id}/qualifiers")
async def name_qualifiers(call: Call, id: str, query: DryRunQuery, body: qualifiers.Qualifiers) -> Effects:
    """Name who goes on from a finished stage, in place of its table's choice.

    If that undoes play that has started, `cascade` must accept its loss. A dry run lists it.
    """
    return await qualifiers.name_qualifiers(call.cairn, call.caller, id, body, call.terms)


@operation("POST", "/v1/tournaments/{id}/copy", status=201)
async def copy_tournament(call: Call, id: str, body: copying.NewCopy) -> TournamentResult:
    """Create a tournament with this one's set-up, its stations and, if asked, its entrants."""
    return await copying.copy_tournament(call.cairn, call.caller, id, body, call.terms)
