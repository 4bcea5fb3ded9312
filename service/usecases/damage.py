"""What callers are told of a damaged stream, by what its entries before the damage say."""

from cachetools import LRUCache
from msgspec import Struct

from domain.match.state import Match
from domain.refusal import Refusal, not_found
from domain.stream import Visibility
from service.store.damage import Damaged
from service.usecases.access import SPECTATOR, Caller, Owned, may_watch
from service.usecases.cairn import Cairn
from service.usecases.kinds.matches import MATCHES
from service.usecases.kinds.registry import kind_of
from service.usecases.matches.people import tournament_of


class Origin(Struct, frozen=True):
    """Whose a damaged stream is."""

    id: str
    owner: str
    visibility: Visibility
    tournament: str | None


# By stream and damaged version. Otherwise each refused request would fold the stream.
_origins: LRUCache[tuple[str, int], Origin | None] = LRUCache(10_000)


async def origin_of(cairn: Cairn, stream: str, damaged_version: int) -> Origin | None:
    """None if its first entry is damaged, and for a kind of stream that anyone may see."""
    if (stream, damaged_version) in _origins:
        return _origins[stream, damaged_version]
    head, origin = await cairn.log.sound_part(kind_of(stream), stream, damaged_version - 1), None
    if head is not None and isinstance(state := head.state, Owned):
        tournament = tournament_of(state) if isinstance(state, Match) else None
        origin = Origin(stream, state.owner, state.visibility, tournament)
    _origins[stream, damaged_version] = origin
    return origin


async def damaged_match_origins(cairn: Cairn) -> list[Origin] | None:
    """Those of all damaged matches. None if one could be anybody's, since only its first entry says whose it is."""
    origins = []
    for stream, version in dict(cairn.log.damage.known).items():
        if stream.startswith(MATCHES.prefix):
            if (origin := await origin_of(cairn, stream, version)) is None:
                return None
            origins.append(origin)
    return origins


async def refusal_of(cairn: Cairn, caller: Caller, damaged: Damaged) -> Refusal:
    """To an outsider, something private does not exist, damaged or not."""
    origin = await origin_of(cairn, damaged.stream, damaged.version)
    if origin is None or may_watch(caller, origin, origin.tournament):
        return damaged
    return not_found(f"There is no such {kind_of(damaged.stream).noun}.")


async def auditor_despite(cairn: Cairn, token: str, damaged: Damaged) -> Caller:
    """Whose a token is whose own stream is damaged. It may have been revoked since, so it can only watch."""
    held = cairn.tokens.read(token)
    head = await cairn.log.sound_part(kind_of(damaged.stream), damaged.stream, damaged.version - 1)
    if held and head and head.state.generation_of(held.role, held.id) == held.generation:
        return Caller("spectator", stream=held.stream)
    return SPECTATOR
