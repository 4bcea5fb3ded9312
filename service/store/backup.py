"""Copying what cannot be rebuilt out of a database, and into an empty one."""

from collections.abc import AsyncIterator, Iterator

import asyncpg

from service.config import StartupError
from service.store.backup_file import END_OF_ROWS, Header, Reader, Table, Writer
from service.store.connect import connected, describe
from service.store.migrate import current_revision, migrate, revisions

# A table stays on this list for as long as old backups may hold it.
KEPT_TABLES = ("installation", "keys", "texts", "entries")

# Exists from the commit of a restore's rows until running matches have their new secrets.
UNFINISHED = "unfinished_restore"

# Whatever this server's defaults are, times are written one way and a long copy is not cut off.
_COPY_SETTINGS = """
    SET LOCAL DateStyle = 'ISO'; SET LOCAL TimeZone = 'UTC'; SET LOCAL bytea_output = 'hex';
    SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0
"""
_COLUMNS = """
    SELECT attname FROM pg_attribute WHERE attrelid = to_regclass($1) AND attnum > 0 AND NOT attisdropped
    ORDER BY attnum
"""


async def _exists(connection: asyncpg.Connection, table: str) -> bool:
    return bool(await connection.fetchval("SELECT to_regclass($1) IS NOT NULL", table))


async def public_key_of(url: str) -> str | None:
    async with connected(url) as connection:
        key: str | None = await connection.fetchval("SELECT public_key FROM installation")
        return key


async def copy_out(url: str, header: Header, writer: Writer) -> int:
    """One snapshot. Gives the number of entries."""

    async def write(data: bytes) -> None:
        writer.write(data)

    counts = {}
    async with (
        connected(url) as connection,
        connection.transaction(isolation="repeatable_read", readonly=True),
    ):
        await connection.execute(_COPY_SETTINGS)
        if await connection.fetchval("SELECT version_num FROM alembic_version") != header.schema:
            raise StartupError("the database was migrated just now: run the backup again")
        writer.record(header)
        for table in KEPT_TABLES:
            if columns := [row[0] for row in await connection.fetch(_COLUMNS, table)]:
                writer.record(Table(table, columns))
                status = await connection.copy_from_table(table, columns=columns, output=write)
                writer.write(END_OF_ROWS)
                counts[table] = int(status.removeprefix("COPY "))
    return counts["entries"]


async def _require_empty(connection: asyncpg.Connection) -> None:
    for table in KEPT_TABLES:
        if await _exists(connection, table) and await connection.fetchval(
            f"SELECT true FROM {table} LIMIT 1"
        ):
            raise StartupError("the database is not empty: restore into a new data folder or a new database")


async def _streamed(batches: Iterator[bytes]) -> AsyncIterator[bytes]:
    for batch in batches:
        yield batch


async def copy_in(url: str, reader: Reader) -> None:
    """All of the rows or none, and with them the mark that keeps servers away until `finish_restore`."""
    header = reader.header
    async with connected(url) as connection:
        if await _unfinished(connection) == header.id:
            return
        await _require_empty(connection)
        if (await current_revision(url) or revisions()[0]) > header.schema:
            raise StartupError("this backup has an older schema: restore it into a database with no tables")
        await migrate(url, header.schema)
        async with connection.transaction():
            await connection.execute(_COPY_SETTINGS)
            # Every process reads this table as it starts, so it waits here and then sees the mark.
            await connection.execute("LOCK TABLE installation")
            await _require_empty(connection)
            for table, rows in reader.tables():
                if table.table not in KEPT_TABLES:
                    raise StartupError(f"the backup holds a table that Cairn does not know: {table.table!r}")
                await connection.copy_to_table(table.table, columns=table.columns, source=_streamed(rows))
                await connection.execute(f"ANALYZE {table.table}")
            await connection.execute(f"CREATE TABLE {UNFINISHED} (backup text NOT NULL)")
            await connection.execute(f"INSERT INTO {UNFINISHED} VALUES ($1)", header.id)


async def _unfinished(connection: asyncpg.Connection) -> str | None:
    if not await _exists(connection, UNFINISHED):
        return None
    backup: str | None = await connection.fetchval(f"SELECT backup FROM {UNFINISHED}")
    return backup


async def require_no_unfinished_restore(url: str) -> None:
    async with connected(url) as connection:
        if await _exists(connection, UNFINISHED):
            raise StartupError(
                f"a restore into {describe(url)} has not finished: run `cairn restore` with the same file again"
            )


async def finish_restore(url: str) -> None:
    async with connected(url) as connection:
        await connection.execute(f"DROP TABLE IF EXISTS {UNFINISHED}")
