"""A season with its events as they stand, and who may see it."""

import hashlib
from collections.abc import Collection, Sequence
from functools import partial

import msgspec
from cachetools import LRUCache
from msgspec import Struct

from domain.proof.export import Gap
from domain.refusal import Refusal, not_found
from domain.season.results import EventResults, results_of
from domain.season.stream import Season
from domain.stream import Visibility
from service.store.aside import aside_if
from service.store.damage import MISSING, Damaged
from service.store.log import Head
from service.store.newest import newest_entries
from service.usecases.access import Caller, reads_for
from service.usecases.cairn import Cairn
from service.usecases.damage import origin_of
from service.usecases.kinds.seasons import SEASONS
from service.usecases.kinds.tournaments import TOURNAMENTS
from service.usecases.large_tournaments import is_large
from service.usecases.players.directory import events_of

# In results and places, of about 200 bytes each.
KEPT_SIZE = 500_000

_RESULTS = msgspec.json.Decoder(EventResults)


class SeasonNow(Struct, frozen=True):
    head: Head[Season]
    events: list[EventResults]
    # Its damaged events. Nothing of them counts.
    gaps: list[Gap]
    # Of the newest entries of the season and of each event, which is all that its table depends on.
    digest: bytes


def size_of(results: EventResults) -> int:
    return len(results.played) + len(results.places) + 10


# By the hash of the entry that they are as of.
_kept: LRUCache[bytes, EventResults] = LRUCache(KEPT_SIZE, size_of)


def no_such_season() -> Refusal:
    return not_found("There is no such season.")


async def season_if_visible(cairn: Cairn, caller: Caller, season_id: str) -> Head[Season]:
    head = await cairn.log.read(SEASONS, season_id)
    await check_may_see(cairn, caller, head.state)
    return head


async def tournaments_of(cairn: Cairn, caller: Caller, season_id: str) -> tuple[str, ...]:
    """For whoever may see the season, and so all of these."""
    return (await season_if_visible(cairn, caller, season_id)).state.tournaments


async def check_may_see(cairn: Cairn, caller: Caller, season: Season) -> None:
    if not reads_for(caller, season.owner):
        private = await private_among(cairn, season.tournaments)
        await _check_outsider(cairn, caller, season, private)


async def _check_outsider(cairn: Cairn, caller: Caller, season: Season, private: set[str]) -> None:
    if caller.role == "organizer" and season.visibility != "public":
        raise no_such_season()
    if private or season.visibility == "private":
        inside = await events_of(cairn, caller)
        if not may_see(season.visibility, season.tournaments, private=private, inside=inside):
            raise no_such_season()


def may_see(
    visibility: Visibility, tournaments: Sequence[str], *, private: Collection[str], inside: Collection[str]
) -> bool:
    """For a caller who does not own the season, and who plays or officiates in the events that are `inside`."""
    if visibility == "private" and not any(id in inside for id in tournaments):
        return False
    return all(id in inside for id in tournaments if id in private)


async def private_among(cairn: Cairn, tournaments: Sequence[str]) -> set[str]:
    query = "SELECT stream, private FROM event_results WHERE stream = ANY($1)"
    known = {row[0]: row[1] for row in await cairn.database.fetch(query, list(tournaments))}
    return {id for id in tournaments if (known[id] if id in known else await _is_private(cairn, id))}


async def _is_private(cairn: Cairn, tournament_id: str) -> bool:
    """From its log. One whose visibility cannot be read is taken to be private."""
    try:
        head = await cairn.log.find(TOURNAMENTS, tournament_id)
    except Damaged as damaged:
        origin = await origin_of(cairn, tournament_id, damaged.version)
        return origin is None or origin.visibility == "private"
    return head is None or head.state.visibility == "private"


async def now_if_visible(cairn: Cairn, caller: Caller, season_id: str) -> SeasonNow:
    # First, so that a stranger cannot have the events folded.
    await season_if_visible(cairn, caller, season_id)
    now = await cairn.shared.afresh((_now, season_id), partial(_now, cairn, season_id))
    await check_may_see_events(cairn, caller, now.head.state, now.events)
    return now


async def check_may_see_events(
    cairn: Cairn, caller: Caller, season: Season, events: Sequence[EventResults]
) -> None:
    """Of what is about to be shown: an event may have been added, or made private, since the first look."""
    if not reads_for(caller, season.owner):
        private = {event.id for event in events if event.visibility == "private"}
        await _check_outsider(cairn, caller, season, private)


async def _now(cairn: Cairn, season_id: str) -> SeasonNow:
    head = await cairn.log.read(SEASONS, season_id)
    newest = await newest_entries(cairn.database, head.state.tournaments)
    events, gaps, digest = [], [], hashlib.sha256(head.hash)
    for id in head.state.tournaments:
        try:
            hash, results = await _current(cairn, id, newest.get(id))
        except Damaged as damaged:
            gaps.append(Gap(id, damaged.version))
        else:
            events.append(results)
            digest.update(hash)
    return SeasonNow(head, events, gaps, digest.digest())


async def _current(cairn: Cairn, id: str, newest: tuple[int, bytes] | None) -> tuple[bytes, EventResults]:
    if newest is not None and id not in cairn.log.damage.known:
        version, hash = newest
        if (results := _kept.get(hash) or await _projected(cairn, id, version)) is not None:
            _kept[hash] = results
            return hash, results
    head = await cairn.log.find(TOURNAMENTS, id)
    if head is None:
        raise Damaged(id, 1, MISSING)
    results = _kept[head.hash] = await aside_if(is_large(head.state), partial(results_of, head.state))
    return head.hash, results


async def _projected(cairn: Cairn, id: str, version: int) -> EventResults | None:
    query = "SELECT results::text FROM event_results WHERE stream = $1 AND version = $2"
    stored = await cairn.database.value(query, id, version)
    return None if stored is None else _RESULTS.decode(stored)
