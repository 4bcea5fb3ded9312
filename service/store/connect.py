"""One connection for a command, with failures that an operator can act on."""

import logging
import ssl
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache

import asyncpg

from service.config import StartupError
from service.store.database_url import URL_HINT as URL_HINT
from service.store.database_url import plan_connection
from service.store.hosts import Hosts
from service.store.postgres.programs import OLDEST_MAJOR

log = logging.getLogger(__name__)

CONNECT_SECONDS = 10


def describe(url: str) -> str:
    """Where a URL points, without its password. One that could be misread is refused, and never repeated."""
    return plan_connection(url).place


@cache
def _say_once(note: str) -> None:
    log.warning("%s", note)


async def connect(url: str) -> asyncpg.Connection:
    hosts = Hosts(url)
    plan, place = hosts.plan, hosts.plan.place
    try:
        # No named statements, which PgBouncer's transaction mode would mix up.
        connection = await hosts.connect(timeout=CONNECT_SECONDS, statement_cache_size=0)
    except TimeoutError:
        waited = plan.connect_timeout or CONNECT_SECONDS
        raise StartupError(f"the database at {place} did not answer in {waited} seconds") from None
    except ssl.SSLCertVerificationError as error:
        why = "; it is checked in place of channel_binding=require, which the driver lacks"
        raise StartupError(
            f"the certificate of the database at {place} is not trusted ({error.verify_message.rstrip('.')}): "
            f"use the host name that it was made for, and give its root in `sslrootcert`{why * plan.replaces_binding}"
        ) from None
    except ssl.SSLError as error:
        raise StartupError(
            f"TLS to the database at {place} failed, or a certificate's file is not in PEM form: {error}"
        ) from None
    except (ValueError, OverflowError) as error:
        # The driver's other messages may quote a piece of the URL.
        if isinstance(error, asyncpg.ClientConfigurationError) and "URI" not in str(error):
            raise StartupError(f"the database URL cannot be used: {str(error).splitlines()[0]}") from None
        raise StartupError(URL_HINT) from None
    except (OSError, asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError) as error:
        why = "; channel_binding=require needs TLS" * (plan.replaces_binding and "SSL" in str(error))
        raise StartupError(f"cannot reach the database at {place}: {error}{why}") from None
    for note in plan.notes:
        _say_once(note)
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
