"""Routes for a tournament as a whole, its referees and its stations."""

from domain.tournament.commands import Cancel, Pause, Resume
from service.api.operation import Call, operation
from service.usecases.paging import AtQuery, DryRunQuery
from service.usecases.tournaments import listing, organizing, reading, staff
from service.usecases.tournaments.commanding import Accepted
from service.usecases.tournaments.organizing import TournamentResult, WithReason
from service.usecases.tournaments.views import TournamentView


@operation("POST", "/v1/tournaments", status=201)
async def create_tournament(call: Call, body: organizing.NewTournament) -> TournamentResult:
    """Create a tournament. The game `reported` stands for any game that is played elsewhere."""
    return await organizing.create_tournament(call.cairn, call.caller, body, call.terms, call.body)


@operation("GET", "/v1/tournaments")
async def list_tournaments(call: Call, query: listing.TournamentQuery) -> listing.TournamentList:
    """List tournaments, newest first: an organizer's own and the public ones, or the one that a token is for."""
    return await listing.list_tournaments(call.cairn, call.caller, query)


@operation("GET", "/v1/tournaments/{id}")
async def get_tournament(call: Call, id: str, query: AtQuery) -> TournamentView:
    """The tournament with its entrants in order of seed, now or at an earlier version."""
    return await reading.view_tournament(call.cairn, call.caller, id, query.at)


@operation("PATCH", "/v1/tournaments/{id}")
async def configure_tournament(call: Call, id: str, body: organizing.SetupChange) -> TournamentResult:
    """Change the set-up until the start, and the name, description and date at any time.

    While it runs, `options` takes the running stage's `rounds`, and the clocks of matches that have not started.
    """
    return await organizing.configure(call.cairn, call.caller, id, body, call.terms, call.body)


@operation("POST", "/v1/tournaments/{id}/start")
async def start_tournament(call: Call, id: str, query: DryRunQuery) -> organizing.StartResult:
    """Drop the absent, seed the rest and draw up the bracket. A dry run shows all three."""
    return await organizing.start(call.cairn, call.caller, id, call.terms)


@operation("POST", "/v1/tournaments/{id}/pause", refuses=("dispute", "final"))
async def pause_tournament(call: Call, id: str, body: WithReason) -> TournamentResult:
    """Pause every match and clock."""
    return await organizing.change_status(call.cairn, call.caller, id, Pause, body.reason, call.terms)


@operation("POST", "/v1/tournaments/{id}/resume", refuses=("dispute", "final"))
async def resume_tournament(call: Call, id: str, body: WithReason) -> TournamentResult:
    """End a pause."""
    return await organizing.change_status(call.cairn, call.caller, id, Resume, body.reason, call.terms)


@operation("POST", "/v1/tournaments/{id}/cancel", refuses=("dispute", "final"))
async def cancel_tournament(call: Call, id: str, body: WithReason) -> TournamentResult:
    """End the tournament for good, and void its open matches."""
    return await organizing.change_status(call.cairn, call.caller, id, Cancel, body.reason, call.terms)


@operation("POST", "/v1/tournaments/{id}/referees", status=201)
async def add_referee(call: Call, id: str, body: staff.Named) -> staff.AddedReferee:
    """Appoint a referee, who may be one of the organizer's players, with a token for this tournament."""
    return await staff.add_referee(call.cairn, call.caller, id, body, call.terms)


@operation("DELETE", "/v1/tournaments/{id}/referees/{referee}")
async def remove_referee(call: Call, id: str, referee: str) -> Accepted:
    """Remove a referee. Their token stops working."""
    return await staff.remove_referee(call.cairn, call.caller, id, referee, call.terms)


@operation("POST", "/v1/tournaments/{id}/stations", status=201)
async def add_stations(call: Call, id: str, body: staff.NewStations) -> staff.StationsResult:
    """Name tables. Ready series are called to the free ones in playing order."""
    return await staff.add_stations(call.cairn, call.caller, id, body, call.terms)


@operation("DELETE", "/v1/tournaments/{id}/stations/{station}")
async def remove_station(call: Call, id: str, station: str) -> Accepted:
    """Close a station. Its series goes back into the queue."""
    return await staff.remove_station(call.cairn, call.caller, id, station, call.terms)
