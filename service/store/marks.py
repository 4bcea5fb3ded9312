"""Marking how far each stream has come, since a chain of hashes cannot show that its own end is gone.

A write with every move would slow it. So a stream is marked once it falls quiet, by raising its summary's version.
"""

import asyncio
from contextlib import suppress

from domain.refusal import Refusal
from service.store.database import Database
from service.store.writer import Append

QUIET_SECONDS = 2.5

# A locked row is being written with a newer entry. After a failover, the entry itself may be gone.
_MARK = """
    WITH behind AS (
        SELECT stream, newest FROM summaries JOIN unnest($1::text[], $2::int[]) AS quiet (stream, newest) USING (stream)
        WHERE version < newest AND EXISTS (SELECT FROM entries WHERE stream = quiet.stream AND version = newest)
        FOR UPDATE OF summaries SKIP LOCKED
    )
    UPDATE summaries SET version = newest FROM behind WHERE summaries.stream = behind.stream
"""


class Marks:
    def __init__(self, database: Database) -> None:
        self._database = database
        # The newest version that this process has stored, of each stream that is not marked yet.
        self._unmarked: dict[str, int] = {}

    def note(self, append: Append) -> None:
        if append.summary is None:
            self._unmarked[append.stream] = append.version
        else:
            self._unmarked.pop(append.stream, None)

    async def keep_marking(self) -> None:
        """Until cancelled."""
        while True:
            earlier = dict(self._unmarked)
            await asyncio.sleep(QUIET_SECONDS)
            await self._mark(dict(earlier.items() & self._unmarked.items()))

    async def mark_all(self) -> None:
        await self._mark(dict(self._unmarked))

    async def _mark(self, versions: dict[str, int]) -> None:
        if versions:
            with suppress(Refusal):
                await self._database.fetch(_MARK, list(versions), list(versions.values()))
                for stream, _ in versions.items() & self._unmarked.items():
                    del self._unmarked[stream]
