"""Asking for streams' newest entries, many in one query: the reading side of group commit."""

import asyncio
from collections.abc import Iterable

from service.store.database import Database

Found = dict[str, tuple[int, bytes]]

_QUERY = """
    SELECT wanted, newest.version, newest.hash FROM unnest($1::text[]) wanted,
    LATERAL (SELECT version, hash FROM entries WHERE stream = wanted ORDER BY version DESC LIMIT 1) newest
"""


async def newest_entries(database: Database, streams: Iterable[str]) -> Found:
    """The version and hash of each that has an entry."""
    return {stream: (version, hash) for stream, version, hash in await database.fetch(_QUERY, list(streams))}


class Newest:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._wanted: set[str] = set()
        self._next: asyncio.Task[Found] | None = None
        self._sent: asyncio.Task[Found] | None = None

    async def of(self, stream: str) -> tuple[int, bytes] | None:
        """Its version and hash, by a query that is sent after this call, so no earlier commit is missed."""
        self._wanted.add(stream)
        if self._next is None:
            self._next = asyncio.create_task(self._ask())
        return (await asyncio.shield(self._next)).get(stream)

    async def _ask(self) -> Found:
        if self._sent is not None and not self._sent.done():
            await asyncio.wait([self._sent])
        streams, self._wanted = list(self._wanted), set()
        self._sent, self._next = self._next, None
        return await newest_entries(self._database, streams)
