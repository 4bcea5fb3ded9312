"""One connection for a command, with failures that an operator can act on."""

import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from urllib.parse import parse_qs, urlsplit

import asyncpg

from service.config import StartupError
from service.store.hosts import Hosts
from service.store.postgres.programs import OLDEST_MAJOR

CONNECT_SECONDS = 10
URL_HINT = (
    "the database URL must look like postgresql://USER:PASSWORD@HOST:PORT/DATABASE, "
    "with any of @ / ? # % in the password percent-encoded"
)


def describe(url: str) -> str:
    """Where a URL points, without its password. One that could be misread is refused, and never repeated."""
    try:
        parts = urlsplit(url)
    except ValueError:
        raise StartupError(URL_HINT) from None
    strays = parts.netloc.count("@") > 1 or "@" in parts.path or "#" in url
    hosts = parts.netloc.rpartition("@")[2]
    well_formed = all(re.fullmatch(r"(\[.*\]|[^:]*)(:\d*)?", host) for host in hosts.split(","))
    if parts.scheme not in ("postgres", "postgresql") or strays or not well_formed:
        raise StartupError(URL_HINT)
    return (hosts or parse_qs(parts.query).get("host", ["localhost"])[0]) + parts.path


async def connect(url: str) -> asyncpg.Connection:
    place = describe(url)
    try:
        # No named statements, which PgBouncer's transaction mode would mix up.
        connection = await Hosts(url).connect(timeout=CONNECT_SECONDS, statement_cache_size=0)
    except TimeoutError:
        raise StartupError(f"the database at {place} did not answer in {CONNECT_SECONDS} seconds") from None
    except (ValueError, OverflowError):
        # The driver's message may quote a piece of the URL.
        raise StartupError(URL_HINT) from None
    except (OSError, asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError) as error:
        raise StartupError(f"cannot reach the database at {place}: {error}") from None
    major, encoding = connection.get_server_version().major, connection.get_settings().server_encoding
    if major < OLDEST_MAJOR or encoding != "UTF8":
        await connection.close()
        raise StartupError(
            f"the database at {place} is PostgreSQL {major} in {encoding}; "
            f"Cairn needs {OLDEST_MAJOR} or later, in UTF8"
        )
    return connection


@asynccontextmanager
async def connected(url: str) -> AsyncIterator[asyncpg.Connection]:
    connection = await connect(url)
    try:
        yield connection
    finally:
        await connection.close()
