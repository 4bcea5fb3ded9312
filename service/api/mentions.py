"""Routes for finding the texts that hold a name, before it is erased."""

from service.api.matches import seat_number
from service.api.operation import Call, operation
from service.usecases.erasure.mentions import Mentions, mentions_of, person_in, player_called, seat_in

_SEAT = "/v1/matches/{id}/seats/{seat}"
_ENTRANT = "/v1/tournaments/{id}/entrants/{entrant}"
_REFEREE = "/v1/tournaments/{id}/referees/{referee}"
_PLAYER = "/v1/players/{id}"


@operation("GET", f"{_SEAT}/mentions", needs_token=True)
async def list_seat_mentions(call: Call, id: str, seat: str) -> Mentions:
    """The texts of a match that hold a seat's name."""
    return await mentions_of(call.cairn, await seat_in(call.cairn, call.caller, id, seat_number(seat)))


@operation("GET", f"{_ENTRANT}/mentions", needs_token=True)
async def list_entrant_mentions(call: Call, id: str, entrant: str) -> Mentions:
    """The texts of a tournament and its matches that hold an entrant's name."""
    return await mentions_of(call.cairn, await person_in(call.cairn, call.caller, id, entrant, "entrant"))


@operation("GET", f"{_REFEREE}/mentions", needs_token=True)
async def list_referee_mentions(call: Call, id: str, referee: str) -> Mentions:
    """The texts of a tournament and its matches that hold a referee's name."""
    return await mentions_of(call.cairn, await person_in(call.cairn, call.caller, id, referee, "referee"))


@operation("GET", f"{_PLAYER}/mentions", needs_token=True)
async def list_player_mentions(call: Call, id: str) -> Mentions:
    """The texts of a player's tournaments and their matches that hold any name that the player has had."""
    return await mentions_of(call.cairn, await player_called(call.cairn, call.caller, id))
