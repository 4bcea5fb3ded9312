"""A tournament's entries, each with the states on either side of it."""

from collections.abc import AsyncIterator

from cachetools import LRUCache

from domain.stream import chain
from domain.tournament.state import Tournament
from service.store.log import Head, advance
from service.usecases.cairn import Cairn
from service.usecases.tournaments.kind import TOURNAMENTS

# Where recent walks ended. The next page or live update starts there instead of folding the whole stream.
_bookmarks: LRUCache[tuple[str, int], Head[Tournament]] = LRUCache(128)


def bookmark(head: Head[Tournament]) -> None:
    _bookmarks[head.stream, head.version] = head


async def walk(
    cairn: Cairn, stream: str, after: int, through: int
) -> AsyncIterator[tuple[Tournament | None, Head[Tournament]]]:
    """The state before each entry from `after` + 1 to `through`, and the head after it."""
    head = _bookmarks.get((stream, after))
    async for rows in cairn.log.pages(stream, after, through):
        # A bookmark can be of a history that a failover has lost.
        if after and (head is None or chain(head.hash, rows[0].body) != rows[0].hash):
            head = await cairn.log.fold(TOURNAMENTS, stream, rows[0].version - 1)
        for row in rows:
            before, head = head, await advance(TOURNAMENTS, stream, head, [row])
            yield before.state if before else None, head
    if head is not None:
        bookmark(head)
