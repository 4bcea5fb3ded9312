"""Reading the log: entries as stored, and states as folded and cached.

Whatever is read is checked against its versions and hashes, and raises Damaged if it fails.
"""

import asyncio
import re
from collections import OrderedDict
from collections.abc import AsyncIterator, Sequence
from datetime import datetime, timedelta
from time import monotonic
from typing import Any, Generic

import asyncpg
from msgspec import DecodeError, Struct

from domain.proof.stream_check import SENSELESS
from domain.refusal import Refusal, invalid, not_found
from domain.stream import GENESIS, AnyEntry, chain
from service.store.aside import let_go
from service.store.damage import ALTERED, MISSING, UNREADABLE, Damage, Damaged
from service.store.database import Database
from service.store.kinds import Kind, StateT, Summary
from service.store.locks import KeyedLocks
from service.store.newest import Newest
from service.store.pages import Row as Row
from service.store.pages import read_page
from service.store.uptime import OUTAGE

# A state grows with its stream, so the cache is bounded by the bytes that were folded into it.
CACHED_BYTES = 32 * 2**20
PAGE = 500
# An entry this long, such as the start of a large tournament, can take a second to apply.
LONG_ENTRY_BYTES = 16_000
LAST_VERSION = 2**31 - 1

_MOST_ROWS_ON_THE_LOOP = 200
_SLOW_TO_FREE_BYTES = 2 * 2**20
_STREAM_ID = re.compile(r"[a-z]_[0-9a-z_]{1,60}")
_NONSENSE = (DecodeError, RecursionError, Refusal, *SENSELESS)


class Head(Struct, Generic[StateT]):
    """A stream as of one entry."""

    stream: str
    state: StateT
    version: int
    hash: bytes
    entry: AnyEntry
    size: int
    # When this was last known to be the newest.
    checked_at: float = 0.0
    summary: Summary | None = None

    @property
    def at(self) -> datetime:
        return self.entry.at


class Log:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._cache: OrderedDict[str, Head[Any]] = OrderedDict()
        self._cached_bytes = 0
        self._folding: dict[str, asyncio.Future[Refusal | None]] = {}
        self._loading = KeyedLocks()
        self._newest = Newest(database)
        self.damage = Damage(database, self.forget)

    async def rows(self, stream: str, after: int = 0, through: int = LAST_VERSION) -> list[Row]:
        return [row async for rows in self.pages(stream, after, through) for row in rows]

    async def pages(
        self, stream: str, after: int = 0, through: int = LAST_VERSION
    ) -> AsyncIterator[list[Row]]:
        """The same in pieces, so that a long stream neither fills memory nor stalls other requests.

        The entries before a damaged one are given before it is raised.
        """
        through = min(through, LAST_VERSION)
        while after < through:
            end = min(after + PAGE, through)
            rows, reached, damaged = await read_page(self._database, stream, after, end)
            if rows:
                yield rows
            if damaged is not None:
                await self.damage.note(damaged)
                raise damaged
            after, through = end, min(through, reached)

    async def holds(self, stream: str, version: int, hash: bytes) -> bool:
        """Whether this entry is still stored. A failover can lose the history that something was made from."""
        query = "SELECT hash = $3 FROM entries WHERE stream = $1 AND version = $2"
        return bool(await self._database.value(query, stream, version, hash))

    async def stream_ids(self) -> AsyncIterator[str]:
        after = ""
        query = """
            WITH RECURSIVE walk AS (
                SELECT min(stream) AS stream FROM entries WHERE stream > $1
                UNION ALL
                SELECT (SELECT min(stream) FROM entries WHERE stream > walk.stream) FROM walk
                WHERE stream IS NOT NULL
            )
            SELECT stream FROM walk WHERE stream IS NOT NULL LIMIT $2
        """
        while records := await self._database.fetch(query, after, PAGE):
            for (after,) in records:
                yield after

    async def count_streams(self) -> int:
        async with self._database.connection() as connection:
            return int(await connection.fetchval("SELECT count(*) FROM entries WHERE version = 1"))

    async def entry_with_key(self, stream: str, idempotency_key: bytes) -> tuple[int, bytes] | None:
        """The version that a key was used for, and the digest of that request."""
        records = await self._database.fetch(
            "SELECT version, request_digest FROM entries WHERE stream = $1 AND idempotency_key = $2",
            stream,
            idempotency_key,
        )
        return (records[0][0], records[0][1]) if records else None

    async def read(self, kind: Kind[StateT], stream: str, max_age: float = 0.0) -> Head[StateT]:
        head = await self.find(kind, stream, max_age)
        if head is None:
            raise not_found(f"There is no such {kind.noun}.")
        return head

    async def find(self, kind: Kind[StateT], stream: str, max_age: float = 0.0) -> Head[StateT] | None:
        """The newest state. Another process may have written, so the cache is trusted for `max_age` at most."""
        head = self.cached(kind, stream)
        if head is not None:
            if max_age and monotonic() - head.checked_at < max_age:
                return head
            return await self._caught_up(kind, stream, head)
        if not is_id_of(kind, stream):
            return None
        # Many may ask for a long stream at once. One folds it, however long that takes, and the rest share its fate.
        if (folding := self._folding.get(stream)) is not None:
            if (refusal := await asyncio.shield(folding)) is not None:
                raise refusal
            return await self._caught_up(kind, stream, self.cached(kind, stream))
        folding = self._folding[stream] = asyncio.get_running_loop().create_future()
        try:
            return await self._caught_up(kind, stream, None)
        except Refusal as error:
            folding.set_result(error)
            raise
        finally:
            del self._folding[stream]
            if not folding.done():
                folding.set_result(None)

    async def at(self, kind: Kind[StateT], head: Head[StateT], version: int | None) -> Head[StateT]:
        """The stream as it stood at `version`. None is the head itself."""
        if version is None or version == head.version:
            return head
        then = await self.fold(kind, head.stream, through=version) if 0 < version < head.version else None
        if then is None:
            raise invalid(f"There is no version {version}: this {kind.noun} is at version {head.version}.")
        return then

    async def fold(self, kind: Kind[StateT], stream: str, through: int = LAST_VERSION) -> Head[StateT] | None:
        """From the stored entries alone, past the cache."""
        if (suspect := self.damage.known.get(stream)) is not None and suspect <= through:
            # So that each request for a long stream that is still damaged does not fold it.
            await self.rows(stream, suspect - 1, suspect)
        head: Head[StateT] | None = None
        async for rows in self.pages(stream, 0, through):
            head = await self._advance(kind, stream, head, rows)
        if through == LAST_VERSION:
            await self.damage.note_sound(stream)
        return head

    async def sound_part(
        self, kind: Kind[StateT], stream: str, through: int = LAST_VERSION
    ) -> Head[StateT] | None:
        """The stream as it stood before its first damaged entry. None if that is its very first."""
        while through:
            try:
                return await self.fold(kind, stream, through)
            except Damaged as damaged:
                through = damaged.version - 1
        return None

    def cached(self, kind: Kind[StateT], stream: str) -> Head[StateT] | None:
        head = self._cache.get(stream)
        if head is None or not stream.startswith(kind.prefix):
            return None
        self._cache.move_to_end(stream)
        return head

    def keep(self, head: Head[Any]) -> None:
        known = self._cache.get(head.stream)
        if known is not None and known.version > head.version:
            return
        self._cache[head.stream] = head
        self._cached_bytes += _weight(head) - (_weight(known) if known else 0)
        while self._cached_bytes > CACHED_BYTES:
            oldest = next(iter(self._cache.values()))
            if oldest.size > _SLOW_TO_FREE_BYTES:
                let_go(oldest.state)
            self.forget(oldest.stream)

    def forget(self, stream: str) -> None:
        if (head := self._cache.pop(stream, None)) is not None:
            self._cached_bytes -= _weight(head)

    async def _caught_up(
        self, kind: Kind[StateT], stream: str, known: Head[StateT] | None
    ) -> Head[StateT] | None:
        asked_at = monotonic()
        head = await self._extended(kind, known) if known else None
        if head is None:
            self.forget(stream)
            head = await self.fold(kind, stream)
            if known is not None:
                await self._check_nothing_lost(known, head.version if head else 0)
        if head is not None:
            head.checked_at = max(head.checked_at, asked_at)
            self.keep(head)
        return head

    async def _extended(self, kind: Kind[StateT], head: Head[StateT]) -> Head[StateT] | None:
        """None if the database no longer holds `head`, as after a failover to a standby that lagged."""
        try:
            newest = await self._newest.of(head.stream)
        except asyncpg.DataCorruptedError:
            # Many streams were asked for at once. Loading this one tells whether the bad page is its own.
            return None
        if newest == (head.version, head.hash):
            return head
        if newest is None or newest[0] <= head.version:
            return None
        # Of many who ask at once, the first has done the folding.
        await self._loading.acquire(head.stream)
        try:
            known = self._cache.get(head.stream)
            if known is not None and (known.version, known.hash) == newest:
                return known
            async for rows in self.pages(head.stream, head.version):
                if chain(head.hash, rows[0].body) != rows[0].hash:
                    return None
                head = await self._advance(kind, head.stream, head, rows)
            self.keep(head)
            return head
        finally:
            self._loading.release(head.stream)

    async def _advance(
        self, kind: Kind[StateT], stream: str, head: Head[StateT] | None, rows: Sequence[Row]
    ) -> Head[StateT]:
        try:
            return await advance(kind, stream, head, rows)
        except Damaged as damaged:
            await self.damage.note(damaged)
            raise

    async def _check_nothing_lost(self, known: Head[Any], stored: int) -> None:
        """A failover may lose a stream's last entries, and play goes on from the rest. Nothing else may."""
        if stored < known.version:
            unbroken = "SELECT up_since < now() - $1::interval AND beat_at > now() - $2::interval FROM uptime"
            if await self._database.value(
                unbroken, timedelta(seconds=monotonic() - known.checked_at), OUTAGE
            ):
                await self.damage.note(damaged := Damaged(known.stream, stored + 1, MISSING))
                raise damaged


def is_id_of(kind: Kind[Any], stream: str) -> bool:
    return stream.startswith(kind.prefix) and _STREAM_ID.fullmatch(stream) is not None


async def advance(
    kind: Kind[StateT], stream: str, head: Head[StateT] | None, rows: Sequence[Row]
) -> Head[StateT]:
    """The same as `advanced`, in a thread if it could stall other requests."""
    if takes_long(kind, head, rows):
        return await asyncio.to_thread(advanced, kind, stream, head, rows)
    return advanced(kind, stream, head, rows)


def takes_long(kind: Kind[StateT], head: Head[StateT] | None, rows: Sequence[Row]) -> bool:
    return (
        len(rows) > _MOST_ROWS_ON_THE_LOOP
        or kind.is_large(head.state if head else None)
        or any(len(row.body) > LONG_ENTRY_BYTES for row in rows)
    )


def advanced(kind: Kind[StateT], stream: str, head: Head[StateT] | None, rows: Sequence[Row]) -> Head[StateT]:
    """`head` after these rows, of which there is at least one."""
    decode, apply = kind.aggregate.decode, kind.aggregate.apply
    state: Any = head.state if head else None
    size = head.size if head else 0
    version, hash = (head.version, head.hash) if head else (0, GENESIS)
    for row in rows:
        version, hash = version + 1, chain(hash, row.body)
        if (row.version, row.hash) != (version, hash):
            raise Damaged(stream, version, ALTERED if row.version == version else MISSING)
        try:
            entry = decode(state, row.body)
            state = apply(state, entry)
        except _NONSENSE as error:
            raise Damaged(stream, version, UNREADABLE) from error
        size += len(row.body)
    return Head(stream, state, version, hash, entry, size)


def _weight(head: Head[Any]) -> int:
    # A huge stream must still fit, and must leave room for others.
    return min(head.size + 2_000, CACHED_BYTES // 4)
