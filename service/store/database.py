"""A process's pool of connections. Whatever says that the database is away becomes a 503."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any, Self

import asyncpg

from domain.refusal import Code, Refusal
from service.store.connect import connected

log = logging.getLogger(__name__)

POOL_SIZE = 8
PATIENCE_SECONDS = 10
CONNECT_SECONDS = 3

AWAY = (
    OSError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,
    asyncpg.InsufficientResourcesError,
    asyncpg.PostgresSystemError,
    asyncpg.ReadOnlySQLTransactionError,
    asyncpg.InvalidAuthorizationSpecificationError,
    asyncpg.InvalidCatalogNameError,
)


def unavailable(detail: str = "The database cannot be reached. Try again shortly.") -> Refusal:
    return Refusal(Code.UNAVAILABLE, detail)


class Database:
    def __init__(self, url: str, options: dict[str, Any]) -> None:
        self._url = url
        self._options = options
        self._pool = asyncpg.create_pool(url, min_size=1, max_size=POOL_SIZE, reset=_no_reset, **options)

    @classmethod
    async def open(cls, url: str) -> Self:
        options: dict[str, Any] = {"timeout": CONNECT_SECONDS}
        async with connected(url) as probe:
            server = await probe.fetchrow(
                "SELECT pg_backend_pid() AS pid, current_setting('fsync') AS fsync,"
                " current_setting('synchronous_commit') AS commit"
            )
            # A pooler makes up the process id that it announces.
            pooled = server is not None and server["pid"] != probe.get_server_pid()
        lazy_commit = server is not None and server["commit"] == "off"
        if pooled:
            options["statement_cache_size"] = 0
        elif lazy_commit:
            options["server_settings"] = {"synchronous_commit": "on"}
        if (pooled and lazy_commit) or (server is not None and server["fsync"] == "off"):
            log.warning("fsync or synchronous_commit is off, so a crash can lose acknowledged commands")
        database = cls(url, options)
        await database._pool
        return database

    async def close(self) -> None:
        try:
            await asyncio.wait_for(self._pool.close(), CONNECT_SECONDS)
        except AWAY:
            self._pool.terminate()

    async def connect(self) -> "asyncpg.Connection[asyncpg.Record]":
        """A connection outside the pool, which the caller closes."""
        connection: asyncpg.Connection[asyncpg.Record] = await asyncpg.connect(self._url, **self._options)
        return connection

    @asynccontextmanager
    async def connection(self) -> AsyncIterator["asyncpg.pool.PoolConnectionProxy[asyncpg.Record]"]:
        try:
            async with self._pool.acquire(timeout=PATIENCE_SECONDS) as connection:
                yield connection
        except AWAY as error:
            raise unavailable() from error

    async def fetch(self, query: str, *arguments: object) -> list[asyncpg.Record]:
        async with self.connection() as connection:
            return await connection.fetch(query, *arguments, timeout=PATIENCE_SECONDS)

    async def value(self, query: str, *arguments: object) -> Any:
        rows = await self.fetch(query, *arguments)
        return rows[0][0] if rows else None


async def _no_reset(connection: object) -> None:
    """Nothing here leaves state on a connection, and the usual reset costs a round trip."""
