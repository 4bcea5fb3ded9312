"""From a bearer token to a caller."""

from service.usecases.access import SPECTATOR, Caller, unauthenticated
from service.usecases.cairn import Cairn
from service.usecases.keys import TRUST_SECONDS
from service.usecases.kinds.players import PLAYERS
from service.usecases.kinds.registry import kind_of
from service.usecases.players.directory import resolve


async def authenticate(cairn: Cairn, token: str | None) -> Caller:
    if token is None:
        return SPECTATOR
    held = cairn.tokens.read(token)
    if held is None:
        key = await cairn.keys.find(token)
        if key is None:
            raise unauthenticated("This key or token is not known, or has been revoked.")
        # Not cached with the key, so that a merge counts at once.
        player = key.player and (await resolve(cairn, [key.player]))[key.player]
        return Caller("organizer", key.organizer, key=key.id, scope=key.scope, plays_as=player)
    # A token that the cached state does not know may have been issued by another process just now.
    for max_age in (TRUST_SECONDS, 0.0):
        head = await cairn.log.find(kind_of(held.stream), held.stream, max_age)
        if head is not None and head.state.generation_of(held.role, held.id) == held.generation:
            if held.stream.startswith(PLAYERS.prefix):
                return Caller("player", held.stream, held.stream, player=held.stream)
            return Caller(held.role, held.id, held.stream)
    raise unauthenticated("This token has been replaced or withdrawn. Ask the organizer for the new one.")
