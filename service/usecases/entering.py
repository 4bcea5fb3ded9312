"""A player's token stands for their entrant in each of their tournaments."""

from service.store.damage import Damaged
from service.usecases.access import Caller
from service.usecases.cairn import Cairn
from service.usecases.damage import origin_of
from service.usecases.keys import TRUST_SECONDS
from service.usecases.kinds.matches import MATCHES
from service.usecases.kinds.tournaments import TOURNAMENTS
from service.usecases.matches.opening import opened
from service.usecases.matches.people import tournament_of
from service.usecases.players.directory import entrants_of


async def as_entrant(cairn: Cairn, caller: Caller, stream: str) -> Caller:
    """Who a player is in this tournament or match. Never a referee, though one may point at them."""
    if caller.player is None:
        return caller
    tournament = await _tournament_of(cairn, stream) if stream.startswith(MATCHES.prefix) else stream
    if tournament is None or not tournament.startswith(TOURNAMENTS.prefix):
        return caller
    try:
        entrant = await _entrant_in(cairn, tournament, caller.player)
    except Damaged:
        entrant = (await entrants_of(cairn, caller)).get(tournament)
    return caller if entrant is None else Caller("player", entrant, tournament, player=caller.player)


async def _tournament_of(cairn: Cairn, match_id: str) -> str | None:
    try:
        match = (cairn.log.cached(MATCHES, match_id) or await opened(cairn, match_id)).state
    except Damaged as damaged:
        origin = await origin_of(cairn, damaged.stream, damaged.version)
        return origin.tournament if origin else None
    return tournament_of(match)


async def _entrant_in(cairn: Cairn, tournament: str, player: str) -> str | None:
    # Another process may have entered them just now.
    for max_age in (TRUST_SECONDS, 0.0):
        head = await cairn.log.find(TOURNAMENTS, tournament, max_age)
        if head is not None and (entrant := head.state.entrant_of(player)):
            return entrant
    return None
