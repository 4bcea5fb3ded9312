"""Each season's table and ratings, kept so that a new result costs only the events that it changes."""

from functools import partial

from cachetools import LRUCache
from msgspec import Struct

from domain.season.table import RatedEvent, TableLine, rate_events, table
from service.store.aside import aside
from service.store.locks import KeyedLocks
from service.usecases.seasons.events import KEPT_SIZE, SeasonNow, size_of


class Tally(Struct, frozen=True):
    digest: bytes
    events: list[RatedEvent]
    lines: list[TableLine]


def _size(tally: Tally) -> int:
    return min(sum(size_of(event.results) for event in tally.events) + 10, KEPT_SIZE // 2)


_kept: LRUCache[str, Tally] = LRUCache(KEPT_SIZE, _size)
_locks = KeyedLocks()


async def tally_of(now: SeasonNow) -> Tally:
    season_id = now.head.stream
    # One at a time, so that each starts from the work of the one before.
    await _locks.acquire(season_id)
    try:
        tally = _kept.get(season_id)
        if tally is None or tally.digest != now.digest:
            tally = _kept[season_id] = await aside(partial(_tally, now, tally))
        return tally
    finally:
        _locks.release(season_id)


def _tally(now: SeasonNow, earlier: Tally | None) -> Tally:
    events = rate_events(now.events, earlier.events if earlier else ())
    return Tally(now.digest, events, table(now.head.state.setup, events))
