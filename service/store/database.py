"""A process's pool of connections. Whatever says that the database is away becomes a 503."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from time import monotonic
from typing import Any, Self
from weakref import WeakSet

import asyncpg

from domain.refusal import Code, Refusal
from service.store.clock import Clock
from service.store.connect import connected
from service.store.database_url import plan_connection
from service.store.hosts import Hosts
from service.store.outages import Outages

log = logging.getLogger(__name__)

POOL_SIZE = 8
PATIENCE_SECONDS = 10
CONNECT_SECONDS = 3
# After waiting this long for an answer, ask whether the database is still there.
DOUBT_SECONDS = 2

# The database is there and says no, so nothing was stored. Some hosts enforce a quota by revoking privileges.
REFUSING = (
    asyncpg.DiskFullError,
    asyncpg.ReadOnlySQLTransactionError,
    asyncpg.LockNotAvailableError,
    asyncpg.InsufficientPrivilegeError,
    asyncpg.DeadlockDetectedError,
    asyncpg.SerializationError,
)
AWAY = (
    *REFUSING,
    OSError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,
    asyncpg.InsufficientResourcesError,
    asyncpg.PostgresSystemError,
    asyncpg.IdleInTransactionSessionTimeoutError,
    asyncpg.InvalidAuthorizationSpecificationError,
    asyncpg.InvalidCatalogNameError,
)

# The driver looks these types up at their first use, with a query that the JIT takes seconds to compile. It turns
# the JIT off first, but behind a pooler that reaches the same session only within a transaction.
_ARRAY_TYPES = """
    SELECT NULL::int2[], NULL::int4[], NULL::int8[], NULL::float8[], NULL::bool[], NULL::bytea[], NULL::name[],
        NULL::timestamptz[], NULL::json[], NULL::jsonb[]
"""


def unavailable(detail: str = "The database cannot be reached. Try again shortly.") -> Refusal:
    return Refusal(Code.UNAVAILABLE, detail)


class Database:
    def __init__(self, url: str, options: dict[str, Any]) -> None:
        self._hosts = Hosts(url)
        self._options = options
        self._pool = asyncpg.create_pool(
            min_size=0, max_size=POOL_SIZE, connect=self._join_pool, reset=_no_reset
        )
        self._pooled: WeakSet[asyncpg.Connection[asyncpg.Record]] = WeakSet()
        self._listening: asyncio.Task[None] | None = None
        # Not even a new connection gets an answer. Callers are refused at once, instead of piling up.
        self.silent = False
        self.outages = Outages(AWAY)
        self.clock = Clock()

    @classmethod
    async def open(cls, url: str) -> Self:
        options: dict[str, Any] = {"timeout": CONNECT_SECONDS}
        async with connected(url) as probe:
            asked_at = monotonic()
            (server,) = await probe.fetch(
                "SELECT pg_backend_pid() AS pid, current_setting('fsync') AS fsync,"
                " current_setting('synchronous_commit') AS commit, clock_timestamp() AS now"
            )
            # A pooler makes up the process id that it announces.
            pooled = server["pid"] != probe.get_server_pid() or plan_connection(url).pooled
        lazy_commit = server["commit"] == "off"
        if pooled:
            options["statement_cache_size"] = 0
        elif lazy_commit:
            options["server_settings"] = {"synchronous_commit": "on"}
        if (pooled and lazy_commit) or server["fsync"] == "off":
            log.warning("fsync or synchronous_commit is off, so a crash can lose acknowledged commands")
        database = cls(url, options)
        database.clock.set(server["now"], asked_at=asked_at)
        await database._pool
        return database

    async def close(self) -> None:
        self.outages.close()
        if self._listening is not None:
            self._listening.cancel()
        try:
            await asyncio.wait_for(self._pool.close(), CONNECT_SECONDS)
        except AWAY:
            self._pool.terminate()

    async def connect(self) -> "asyncpg.Connection[asyncpg.Record]":
        """A connection outside the pool, which the caller closes."""
        connection = await self._hosts.connect(**self._options)
        if self._options.get("statement_cache_size") == 0:
            try:
                await connection.execute("BEGIN; SET LOCAL jit = off", timeout=PATIENCE_SECONDS)
                await connection.fetch(_ARRAY_TYPES, timeout=PATIENCE_SECONDS)
                await connection.execute("ROLLBACK", timeout=PATIENCE_SECONDS)
            except BaseException:
                connection.terminate()
                raise
        return connection

    async def ask_anew(self, query: str, *arguments: object) -> Any:
        """One value, over a new connection: the old ones may be dead without having been closed."""
        connection = await self._hosts.connect(**self._options)
        try:
            return await connection.fetchval(query, *arguments, timeout=CONNECT_SECONDS)
        finally:
            connection.terminate()

    @asynccontextmanager
    async def connection(self) -> AsyncIterator["asyncpg.pool.PoolConnectionProxy[asyncpg.Record]"]:
        if self.silent:
            raise unavailable()
        doubt = asyncio.get_running_loop().call_later(DOUBT_SECONDS, self._doubt)
        try:
            async with self._pool.acquire(timeout=PATIENCE_SECONDS) as connection:
                yield connection
        except AWAY as error:
            if isinstance(error, asyncpg.ReadOnlySQLTransactionError):
                # A session that began read-only stays so after the database has changed its mind.
                await self._pool.expire_connections()
            raise unavailable() from error
        finally:
            doubt.cancel()

    async def fetch(self, query: str, *arguments: object) -> list[asyncpg.Record]:
        async with self.connection() as connection:
            try:
                return await connection.fetch(query, *arguments, timeout=PATIENCE_SECONDS)
            except TimeoutError:
                # A slow query has been cancelled by now. A dead connection stays mute, and so would its siblings.
                try:
                    await asyncio.wait_for(connection.execute("SELECT"), DOUBT_SECONDS)
                except AWAY:
                    self._drop_connections()
                raise

    async def value(self, query: str, *arguments: object) -> Any:
        rows = await self.fetch(query, *arguments)
        return rows[0][0] if rows else None

    async def _join_pool(self, *_: object, **__: object) -> "asyncpg.Connection[asyncpg.Record]":
        try:
            self._pooled.add(connection := await self.connect())
        except asyncpg.PostgresSystemError:
            # As when its shared memory has been removed: old sessions go on, and no new one can begin.
            self.outages.suspect("connecting", lambda: self.ask_anew("SELECT true"))
            raise
        return connection

    def _drop_connections(self) -> None:
        for connection in list(self._pooled):
            connection.terminate()

    def _doubt(self) -> None:
        if self._listening is None or self._listening.done():
            self._listening = asyncio.create_task(self._listen())

    async def _listen(self) -> None:
        """Until there is an answer. An error is one too, and needs no help to be quick."""
        with suppress(*AWAY, asyncpg.PostgresError):
            while True:
                try:
                    await self.ask_anew("SELECT true")
                    break
                except TimeoutError:
                    log.error("the database does not answer")
                    self.silent = True
                    self._drop_connections()
        self.silent = False


async def _no_reset(connection: object) -> None:
    """Nothing here leaves state on a connection, and the usual reset costs a round trip."""
