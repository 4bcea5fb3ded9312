"""A tournament's entries, each with the states on either side of it."""

from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from cachetools import LRUCache

from domain.tournament.state import Tournament
from service.store.aside import aside_if, let_go
from service.store.locks import KeyedLocks
from service.store.log import Head, Row, advanced, takes_long
from service.usecases.cairn import Cairn
from service.usecases.kinds.tournaments import TOURNAMENTS
from service.usecases.large_tournaments import LARGE_SIZE, SLOW_TO_FREE, size_of

T = TypeVar("T")

# In entrants and series, of under a kilobyte each, as if no two bookmarks shared any.
BOOKMARKED_SIZE = 100_000
_ROWS_ON_THE_LOOP = 4


def _weight(head: Head[Tournament]) -> int:
    # The largest tournament must still have room for its layout, its live feed and a reader.
    return min(size_of(head.state) + BOOKMARKED_SIZE // 200, BOOKMARKED_SIZE // 4)


class _Bookmarks(LRUCache[tuple[str, int], Head[Tournament]]):
    def popitem(self) -> tuple[tuple[str, int], Head[Tournament]]:
        key, head = super().popitem()
        # One that is near shares nearly all of it, as each live update does with the last.
        if size_of(head.state) > SLOW_TO_FREE and not any(
            stream == head.stream and abs(version - head.version) < SLOW_TO_FREE for stream, version in self
        ):
            let_go(head.state)
        return key, head


# Where recent walks ended. The next page or live update starts there instead of folding the whole stream.
_bookmarks = _Bookmarks(BOOKMARKED_SIZE, _weight)
# Each fold from the start holds a whole state of its own, so a stream has one at a time.
_folding = KeyedLocks()


def bookmark(head: Head[Tournament]) -> None:
    _bookmarks[head.stream, head.version] = head


async def as_of(cairn: Cairn, head: Head[Tournament], version: int | None) -> Head[Tournament]:
    """The same as `Log.at`, from the nearest bookmark."""
    if version is None or not 0 < version < head.version:
        return await cairn.log.at(TOURNAMENTS, head, version)
    return await _folded(cairn, head.stream, version) or head


async def walk(
    cairn: Cairn, stream: str, after: int, through: int
) -> AsyncIterator[tuple[Tournament | None, Head[Tournament]]]:
    """The state before each entry from `after` + 1 to `through`, and the head after it."""
    start = await _folded(cairn, stream, after)
    async for steps, _ in _pages(cairn, stream, start, through, lambda before, head: (before, head)):
        for step in steps:
            yield step


async def gather(
    cairn: Cairn,
    stream: str,
    after: int,
    through: int,
    make: Callable[[Tournament | None, Head[Tournament]], T | None],
) -> list[T]:
    """Whatever `make` makes of the steps of a walk. It may be called in a thread."""
    if after >= through:
        return []
    start = await _folded(cairn, stream, after)
    return [one async for made, _ in _pages(cairn, stream, start, through, make) for one in made]


async def _folded(cairn: Cairn, stream: str, version: int) -> Head[Tournament] | None:
    if version == 0:
        return None
    head = await _nearest(cairn, stream, version) if (stream, version) in _bookmarks else None
    if head is not None and head.version == version:
        return head
    await _folding.acquire(stream)
    try:
        start = head = await _nearest(cairn, stream, version)
        async for _, reached in _pages(cairn, stream, start, version, lambda before, head: None):
            head = reached
        return head
    finally:
        _folding.release(stream)


async def _nearest(cairn: Cairn, stream: str, version: int) -> Head[Tournament] | None:
    while earlier := [key for key in _bookmarks if key[0] == stream and key[1] <= version]:
        head = _bookmarks[max(earlier)]
        if await cairn.log.holds(stream, head.version, head.hash):
            return head
        _bookmarks.pop(max(earlier), None)
    return None


async def _pages(
    cairn: Cairn,
    stream: str,
    head: Head[Tournament] | None,
    through: int,
    make: Callable[[Tournament | None, Head[Tournament]], T | None],
) -> AsyncIterator[tuple[list[T], Head[Tournament]]]:
    start = head.version if head else 0
    async for rows in cairn.log.pages(stream, start, through):
        known = {each.hash: each for row in rows if (each := _bookmarks.get((stream, row.version)))}
        is_long = len(rows) > _ROWS_ON_THE_LOOP or takes_long(TOURNAMENTS, head, rows)
        made, reached, layouts = await aside_if(is_long, partial(_steps, stream, head, rows, make, known))
        if known and head is not None and head.version - start > SLOW_TO_FREE:
            # The walk goes on from a bookmark, and drops the state that it had made itself.
            let_go(head.state)
        head = reached
        for layout in layouts:
            bookmark(layout)
        yield made, head
    if head is not None:
        bookmark(head)


def _steps(
    stream: str,
    head: Head[Tournament] | None,
    rows: Sequence[Row],
    make: Callable[[Tournament | None, Head[Tournament]], T | None],
    known: Mapping[bytes, Head[Tournament]],
) -> tuple[list[T], Head[Tournament], list[Head[Tournament]]]:
    """What was made, the last head, and those that laid out many series: later walks share these."""
    made, layouts = [], []
    for row in rows:
        after = known.get(row.hash) or advanced(TOURNAMENTS, stream, head, [row])
        if (one := make(head.state if head else None, after)) is not None:
            made.append(one)
        if head and len(after.state.series) > len(head.state.series) + LARGE_SIZE:
            layouts.append(after)
        head = after
    return made, after, layouts
