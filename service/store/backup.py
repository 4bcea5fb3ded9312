"""Copying what cannot be rebuilt out of a database, and into an empty one."""

from collections.abc import AsyncIterator, Callable, Iterator
from io import BytesIO

import asyncpg
import msgspec

from domain.proof.restores import Restore
from domain.stream import GENESIS
from service.config import StartupError
from service.store.backup_file import END_OF_ROWS, Header, Reader, Table, Writer
from service.store.connect import connected, describe
from service.store.damage import ALTERED, MISSING, UNREADABLE, Damaged
from service.store.migrate import current_revision, migrate, revisions
from service.store.notices import ANNOUNCE

# A table stays on this list for as long as old backups may hold it.
KEPT_TABLES = ("installation", "keys", "texts", "entries", "damage", "notices", "webhooks")
# Of all jobs, only these cannot be made again from the log.
_UNPOSTED = f"FROM jobs WHERE kind = '{ANNOUNCE}'"

# Exists from the commit of a restore's rows until running matches have their new secrets.
UNFINISHED = "unfinished_restore"

# Whatever this server's defaults are, times are written one way and a long copy is not cut off.
_COPY_SETTINGS = """
    SET LOCAL DateStyle = 'ISO'; SET LOCAL TimeZone = 'UTC'; SET LOCAL bytea_output = 'hex';
    SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0
"""
_IGNORE_CHECKSUMS = """
    SELECT set_config('ignore_checksum_failure', $1, true) WHERE current_setting('is_superuser')::boolean
"""
_COLUMNS = """
    SELECT attname FROM pg_attribute WHERE attrelid = to_regclass($1) AND attnum > 0 AND NOT attisdropped
    ORDER BY attnum
"""
# Each stream's first entry that fails what a load checks, short of decoding it. {noted} is what loads have found.
_DAMAGED = """
    WITH linked AS (
        SELECT stream, version, lag(version, 1, 0) OVER chain + 1 AS wanted,
            hash = sha256(lag(hash, 1, $1) OVER chain || textsend(body::text)) AS fits
        FROM entries WINDOW chain AS (PARTITION BY stream ORDER BY version)
    ), beside AS (
        SELECT stream, version, false AS noted FROM summaries
        UNION ALL SELECT stream, version, false FROM jobs WHERE EXISTS (SELECT FROM entries WHERE stream = jobs.stream)
        {noted}
    ), found AS (
        SELECT stream, wanted AS version, CASE WHEN version = wanted THEN $2 ELSE $3 END AS why, 1 AS rank
        FROM linked WHERE version <> wanted OR NOT fits
        UNION ALL
        SELECT stream, least(version, stored + 1), CASE WHEN version > stored THEN $3 ELSE $4 END, 2
        FROM beside, LATERAL (SELECT coalesce(max(version), 0) AS stored FROM entries WHERE stream = beside.stream) log
        WHERE noted OR version > stored
    )
    SELECT DISTINCT ON (stream) stream, version, why FROM found ORDER BY stream, version, rank
"""
_RECORD_RESTORE = """
    INSERT INTO texts (stream, key, text)
    SELECT stream, $1, replace($2, '"version":0', '"version":' || max(version)) FROM entries GROUP BY stream
"""


async def _exists(connection: asyncpg.Connection, table: str) -> bool:
    return bool(await connection.fetchval("SELECT to_regclass($1) IS NOT NULL", table))


async def public_key_of(url: str) -> str | None:
    async with connected(url) as connection:
        key: str | None = await connection.fetchval("SELECT public_key FROM installation")
        return key


async def copy_out(
    url: str, header: Header, writer: Writer, report: Callable[[Damaged], None] | None = None
) -> int:
    """One snapshot, damaged entries and all. Gives the number of entries, and reports each damaged stream."""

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
        damaged = []
        for table in KEPT_TABLES:
            # The log's own hashes say what a bad page has cost, so it need not fail the whole backup.
            await connection.execute(_IGNORE_CHECKSUMS, "on" if table == "entries" else "off")
            if table == "entries":
                damaged = await _damaged_streams(connection)
            if columns := [row[0] for row in await connection.fetch(_COLUMNS, table)]:
                writer.record(Table(table, columns))
                if table == "damage":
                    # All that was just found: the summary that shows a lost last entry is not backed up.
                    writer.write("".join(f"{one.stream}\t{one.version}\n" for one in damaged).encode())
                else:
                    status = await connection.copy_from_table(table, columns=columns, output=write)
                    counts[table] = int(status.removeprefix("COPY "))
                writer.write(END_OF_ROWS)
        if await connection.fetchval(f"SELECT count(*) {_UNPOSTED}"):
            columns = [row[0] for row in await connection.fetch(_COLUMNS, "jobs")]
            writer.record(Table("jobs", columns))
            await connection.copy_from_query(f"SELECT {', '.join(columns)} {_UNPOSTED}", output=write)
            writer.write(END_OF_ROWS)
    if report is not None:
        for one in damaged:
            report(one)
    return counts["entries"]


async def _damaged_streams(connection: asyncpg.Connection) -> list[Damaged]:
    noted = (
        "UNION ALL SELECT stream, version, true FROM damage" if await _exists(connection, "damage") else ""
    )
    rows = await connection.fetch(_DAMAGED.format(noted=noted), GENESIS, ALTERED, MISSING, UNREADABLE)
    return [Damaged(*row) for row in rows]


async def _require_empty(connection: asyncpg.Connection) -> None:
    for table in KEPT_TABLES:
        if await _exists(connection, table) and await connection.fetchval(
            f"SELECT true FROM {table} LIMIT 1"
        ):
            raise StartupError("the database is not empty: restore into a new data folder or a new database")


async def _streamed(batches: Iterator[bytes]) -> AsyncIterator[bytes]:
    for batch in batches:
        yield batch


async def _copy_entries(connection: asyncpg.Connection, columns: list[str], batch: bytes) -> None:
    """A body that is not even JSON any more cannot go into its column, so its bytes are kept there in hex."""
    try:
        async with connection.transaction():
            await connection.copy_to_table("entries", columns=columns, source=BytesIO(batch))
    except asyncpg.DataError:
        rows = [row + b"\n" for row in batch.split(b"\n")[:-1]]
        if len(rows) > 1:
            for half in (rows[: len(rows) // 2], rows[len(rows) // 2 :]):
                await _copy_entries(connection, columns, b"".join(half))
            return
        fields, body = batch[:-1].split(b"\t"), columns.index("body")
        fields[body] = msgspec.json.encode({"damaged_copy_text": fields[body].hex()})
        await connection.copy_to_table("entries", columns=columns, source=BytesIO(b"\t".join(fields) + b"\n"))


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
                if table.table not in (*KEPT_TABLES, "jobs"):
                    raise StartupError(f"the backup holds a table that Cairn does not know: {table.table!r}")
                if table.table == "entries":
                    for batch in rows:
                        await _copy_entries(connection, table.columns, batch)
                else:
                    await connection.copy_to_table(table.table, columns=table.columns, source=_streamed(rows))
                await connection.execute(f"ANALYZE {table.table}")
            restore = Restore(await connection.fetchval("SELECT now()"), header.made_at, version=0)
            await connection.execute(_RECORD_RESTORE, restore.key, msgspec.json.encode(restore).decode())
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
