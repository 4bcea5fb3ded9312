"""Routes for signing up, and for linking entrants to players."""

from domain.tournament.commands import ApproveSignUps, ClearSignUps
from service.api.bodies import UPLOAD_BYTES
from service.api.operation import Call, operation
from service.usecases import identity
from service.usecases.officials import recusal
from service.usecases.paging import DryRunQuery
from service.usecases.tournaments import linking, sign_ups
from service.usecases.tournaments.commanding import Accepted, admit_for

SIGN_UPS = "/v1/tournaments/{id}/sign-ups"


@operation("POST", SIGN_UPS, status=201, needs_token=False)
async def sign_up(call: Call, id: str, body: sign_ups.NewSignUp) -> sign_ups.SignedUpPlayer:
    """Join a tournament: as a newcomer with a name and no token, or with a player's token.

    Without a token, an Idempotency-Key must be a secret of 32 characters or more: its repeat returns the token.
    """
    return await sign_ups.sign_up(call.cairn, call.caller, call.token, id, body, call.terms)


@operation("GET", SIGN_UPS, needs_token=True)
async def list_sign_ups(call: Call, id: str) -> sign_ups.SignUpList:
    """For officials: who has signed up, in order of arrival."""
    return await sign_ups.list_sign_ups(call.cairn, call.caller, id)


@operation("POST", f"{SIGN_UPS}/approve", body_limit=UPLOAD_BYTES, admit=admit_for(ApproveSignUps(())))
async def approve_sign_ups(call: Call, id: str, body: sign_ups.Approval) -> sign_ups.ApprovedSignUps:
    """Enter those for whom there is room, and put the rest on the waiting list."""
    return await sign_ups.approve(call.cairn, call.caller, id, body, call.terms)


@operation("POST", f"{SIGN_UPS}/clear", body_limit=UPLOAD_BYTES, admit=admit_for(ClearSignUps(())))
async def clear_sign_ups(
    call: Call, id: str, query: DryRunQuery, body: sign_ups.Junk
) -> sign_ups.ClearedSignUps:
    """Remove junk sign-ups in one step, with their names and the players that they made."""
    return await sign_ups.clear(call.cairn, call.caller, id, body, call.terms)


@operation("DELETE", f"{SIGN_UPS}/{{entrant}}")
async def end_sign_up(call: Call, id: str, entrant: str) -> Accepted:
    """Leave before the start, or as the organizer decline a sign-up. The waiting list moves up."""
    return await sign_ups.end_sign_up(call.cairn, call.caller, id, entrant, call.terms)


@operation("GET", "/v1/tournaments/{id}/me", needs_token=True)
async def get_own_entrant(call: Call, id: str) -> identity.Me:
    """For a player's or an entrant's token: their entrant here, with the next series, match and station."""
    return await identity.entrant_in(call.cairn, call.caller, id)


@operation("POST", "/v1/tournaments/{id}/entrants/{entrant}/player")
async def link_entrant(
    call: Call, id: str, entrant: str, body: linking.PlayerChoice
) -> linking.LinkedEntrant:
    """Say which player an entrant is, in a finished tournament too. Null unlinks."""
    return await linking.link_entrant(call.cairn, call.caller, id, entrant, body, call.terms)


@operation("POST", "/v1/tournaments/{id}/link")
async def link_entrants(call: Call, id: str, query: DryRunQuery) -> linking.LinkedEntrants:
    """Give every entrant who has none a player: by external id, then by confirmed name, or else a new one."""
    return await linking.link_all(call.cairn, call.caller, id, call.terms)


@operation("GET", "/v1/tournaments/{id}/recusals", needs_token=True)
async def list_recusals(call: Call, id: str, query: recusal.RecusalQuery) -> recusal.Recusals:
    """For an official who also plays: which of these series or heats they must leave to another."""
    return await recusal.recusals(call.cairn, call.caller, id, query)
