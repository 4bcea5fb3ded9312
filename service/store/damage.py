"""Streams whose stored entries are not those that were written, and how every process learns of them."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from math import inf
from time import monotonic

import asyncpg

from domain.refusal import Code, Refusal
from service.store.database import Database

log = logging.getLogger(__name__)

POLL_SECONDS = 1.0

MISSING = "it is missing"
ALTERED = "its hash is not that of its body and the hash before it"
UNREADABLE = "it cannot be read"

# For whoever it kept from moving, damage was an outage, so running turns count afresh from a repair.
_REPAIRED = """
    WITH repaired AS (DELETE FROM damage WHERE stream = $1 RETURNING stream)
    UPDATE uptime SET up_since = greatest(up_since, clock_timestamp()) FROM repaired
"""


class Damaged(Refusal):
    """`version` is an entry that cannot be trusted. `why` never quotes it, since it may hold a secret."""

    def __init__(self, stream: str, version: int, why: str) -> None:
        self.finding = f"Entry {version} of {stream} is damaged: {why}."
        detail = f"{self.finding} Tell whoever runs this server, who can repair it from a backup."
        super().__init__(Code.DAMAGED, detail, stream=stream, version=version)
        self.stream = stream
        self.version = version
        self.why = why


class Damage:
    """What has been found so far. It is a lead and no verdict: each load checks the entries for itself."""

    def __init__(self, database: Database, forget: Callable[[str], None]) -> None:
        self._database = database
        self._forget = forget
        # The damaged entry's version, by stream.
        self.known: dict[str, int] = {}
        # When this process's latest findings reached the database.
        self._written_at: dict[str, float] = {}

    async def note(self, damaged: Damaged) -> None:
        stream, version = damaged.stream, damaged.version
        self._forget(stream)
        if self.known.get(stream) != version:
            self.known[stream] = version
            log.error("%s", damaged.finding, extra={"stream": stream, "version": version})
            await self._write(
                "INSERT INTO damage VALUES ($1, $2) ON CONFLICT (stream) DO UPDATE SET version = $2",
                stream,
                version,
            )

    async def note_sound(self, stream: str) -> None:
        if self.known.pop(stream, None) is not None:
            await self._write(_REPAIRED, stream)

    async def refresh(self) -> None:
        """A state cached before the damage is true, but one process must not play on where another refuses."""
        asked_at = monotonic()
        stored = {row[0]: row[1] for row in await self._database.fetch("SELECT * FROM damage")}
        # The answer may be older than what this process has found meanwhile.
        newer = self._written_at = {stream: at for stream, at in self._written_at.items() if at >= asked_at}
        own = {stream: version for stream, version in self.known.items() if stream in newer}
        self.known = {stream: version for stream, version in stored.items() if stream not in newer} | own
        for stream in self.known:
            self._forget(stream)

    async def poll(self) -> None:
        """Until cancelled."""
        while True:
            with suppress(Refusal):
                await self.refresh()
            await asyncio.sleep(POLL_SECONDS)

    async def _write(self, statement: str, stream: str, *arguments: object) -> None:
        self._written_at[stream] = inf
        try:
            # The reader gets its answer even from a database that takes no writes.
            with suppress(Refusal, asyncpg.PostgresError):
                await self._database.fetch(statement, stream, *arguments)
        finally:
            self._written_at[stream] = monotonic()
