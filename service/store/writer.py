"""Group commit: whatever is queued goes to the database as one statement."""

import asyncio
import logging
import secrets
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from functools import cache, partial
from typing import Any

import asyncpg
import msgspec
from msgspec import Struct

from service.store.database import AWAY, DOUBT_SECONDS, PATIENCE_SECONDS, REFUSING, Database, unavailable
from service.store.kinds import SUMMARIES, Job, Summary
from service.store.tables import Rows, Table, stored_rows
from service.store.texts import Text

log = logging.getLogger(__name__)

MAX_QUEUED = 2_000
MAX_BATCH = 256
STALL_SECONDS = 10

UNKNOWN = "The command may or may not have been stored. Send it again with the same Idempotency-Key."
NOT_KEEPING_UP = "The database is not keeping up. Nothing was stored; try again shortly."
_NOT_WRITING = "The database is not taking writes. Nothing was stored; try again shortly."
_SLOW_COMMIT = "committing"

SUMMARY_UPSERT = SUMMARIES.unless_newer

# An entry must follow its stream's newest, or a process that is behind could fill the place of one that was lost.
# Sorted by stream, or two processes' batches would deadlock.
_ENTRIES = """
    INSERT INTO entries (stream, version, hash, body, idempotency_key, request_digest)
    SELECT stream, version, decode(hash, 'hex'), body::json, decode(key, 'hex'), decode(digest, 'hex')
    FROM unnest(
        string_to_array($1, ' '), string_to_array($2, ' ')::int[], string_to_array($3, ' '),
        string_to_array($4, ' '), string_to_array($5, chr(30)),
        string_to_array($6, ' ', '-'), string_to_array($7, ' ', '-')
    ) AS new (stream, version, previous, hash, body, key, digest)
    WHERE coalesce(
        (
            SELECT version = new.version - 1 AND hash = decode(new.previous, 'hex')
            FROM entries WHERE stream = new.stream ORDER BY version DESC LIMIT 1
        ),
        version = 1
    )
    ORDER BY stream COLLATE "C"
    ON CONFLICT DO NOTHING
    RETURNING stream
"""
_JOBS_AND_TEXTS = """
    queued AS (
        INSERT INTO jobs
        SELECT new.* FROM json_populate_recordset(NULL::jobs, $8) new JOIN appended USING (stream)
        ON CONFLICT DO NOTHING
    ),
    worded AS (
        INSERT INTO texts
        SELECT new.* FROM json_populate_recordset(NULL::texts, $9) new JOIN appended USING (stream)
        ON CONFLICT (stream, key) DO UPDATE SET text = excluded.text, salt = excluded.salt
    )
"""
_FIRST_TABLE_ARGUMENT = 10
# The database ends a rehearsal whose connection is lost, since its rows would hold up the real ones.
_REHEARSAL = """
    BEGIN; SET LOCAL idle_in_transaction_session_timeout = '2s';
    SET LOCAL lock_timeout = '500ms'; SET LOCAL statement_timeout = 0
"""
_AT_WORK = """
    SELECT EXISTS (
        SELECT FROM pg_stat_activity
        WHERE starts_with(query, $1) AND state = 'active' AND wait_event_type IS DISTINCT FROM 'Client'
    )
"""


class Append(Struct):
    """An entry, and all that is stored with it or not at all."""

    stream: str
    kind: str
    version: int
    at: datetime
    previous: bytes
    hash: bytes
    body: bytes
    idempotency_key: bytes | None = None
    request_digest: bytes | None = None
    summary: Summary | None = None
    jobs: Sequence[Job] = ()
    texts: Sequence[Text] = ()
    # What it changed in the projections besides the summary.
    rows: Sequence[tuple[Table, Rows]] = ()


Waiter = tuple[Append, "asyncio.Future[bool]"]


class Writer:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.clock = database.clock
        self._connection: asyncpg.Connection[asyncpg.Record] | None = None
        self._queue: list[Waiter] = []
        self._draining: asyncio.Task[None] | None = None
        self._watching: asyncio.Task[None] | None = None
        # By this the writer finds its statement in the database. Behind a pooler it has no process id there.
        self._mark = f"/* writer {secrets.token_hex(8)} */"
        self._entries = self._mark + _ENTRIES
        self.stalled = False
        self.commits = self.appended = 0

    @property
    def queued(self) -> int:
        return len(self._queue)

    def append(self, append: Append) -> "asyncio.Future[bool]":
        """Resolves after the commit: False if the predecessor is not the newest, or the version or key is taken."""
        if self.stalled or self._database.silent or len(self._queue) >= MAX_QUEUED:
            raise unavailable(NOT_KEEPING_UP)
        future: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._queue.append((append, future))
        if self._draining is None:
            self._draining = asyncio.create_task(self._drain())
        return future

    async def close(self) -> None:
        if self._draining is not None:
            await asyncio.wait([self._draining], timeout=DOUBT_SECONDS)
        self._refuse_queued()
        self._disconnect()

    def _disconnect(self) -> None:
        if self._connection is not None:
            self._connection.terminate()
            self._connection = None

    async def _drain(self) -> None:
        try:
            while self._queue:
                batch: dict[str, Waiter] = {}
                later = []
                for waiter in self._queue:
                    # The statement tells entries apart by stream.
                    if len(batch) >= MAX_BATCH or batch.setdefault(waiter[0].stream, waiter) is not waiter:
                        later.append(waiter)
                self._queue = later
                await self._commit(list(batch.values()))
        finally:
            self._draining = None

    async def _commit(self, batch: list[Waiter]) -> None:
        appends, watchdog = [append for append, _ in batch], None
        try:
            if self._connection is None or self._connection.is_closed():
                self._connection = await self._database.connect()
            # Only from here is there a statement for the watch to find.
            watchdog = asyncio.get_running_loop().call_later(DOUBT_SECONDS, self._doubt, batch)
            appended = await self._send(self._connection, appends)
        except AWAY as error:
            log.warning("the writer lost the database: %r", error)
            self._disconnect()
            self._database.outages.suspect("writing", partial(self._rehearse, appends))
            _fail(batch, unavailable(_NOT_WRITING if isinstance(error, REFUSING) else UNKNOWN))
            if watchdog is None:
                # Each further batch would wait as long for a connection.
                self._refuse_queued()
        except Exception as error:
            if len(batch) == 1 or not isinstance(error, asyncpg.PostgresError):
                _fail(batch, error)
                return
            # The database turned the statement down whole. One bad entry must not fail the rest.
            self._call_off(watchdog)
            for waiter in batch:
                await self._commit([waiter])
        else:
            self.commits += 1
            self.appended += len(appended)
            for append, future in batch:
                if not future.done():
                    future.set_result(append.stream in appended)
        finally:
            self._call_off(watchdog)

    async def _rehearse(self, batch: list[Append]) -> None:
        """The write that failed, rolled back. Any other might find room on a full disk where this one does not."""
        connection = await self._database.connect()
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                await connection.execute(_REHEARSAL)
                await self._send(connection, batch)
                await connection.execute("ROLLBACK")
        finally:
            connection.terminate()

    def _doubt(self, batch: list[Waiter]) -> None:
        self._database.outages.begin(_SLOW_COMMIT)
        self._watching = asyncio.create_task(self._watch(batch))

    def _call_off(self, watchdog: asyncio.TimerHandle | None) -> None:
        if watchdog is not None:
            watchdog.cancel()
        if self._watching is not None:
            self._database.outages.end(_SLOW_COMMIT)
            self._watching.cancel()
            self._watching, self.stalled = None, False

    async def _watch(self, batch: list[Waiter]) -> None:
        """Waits for a statement that the database is working on, and hangs up on one that it is not.

        Hanging up cancels nothing and reports no success. If the statement still arrives, it is one more writer
        in the race for those versions.
        """
        stall = asyncio.get_running_loop().call_later(STALL_SECONDS - DOUBT_SECONDS, self._stall, batch)
        try:
            while True:
                # Twice, because the answer may be on its way.
                if not await self._at_work() and not await self._at_work(after=DOUBT_SECONDS / 2):
                    log.error("the writer's connection is dead")
                    self._refuse_queued()
                    self._disconnect()
                await asyncio.sleep(DOUBT_SECONDS)
        finally:
            stall.cancel()

    async def _at_work(self, after: float = 0) -> bool:
        await asyncio.sleep(after)
        try:
            return not self._database.silent and bool(await self._database.ask_anew(_AT_WORK, self._mark))
        except asyncpg.TooManyConnectionsError:
            # It is there, and only cannot say.
            return True
        except (*AWAY, asyncpg.PostgresError):
            return False

    def _stall(self, batch: list[Waiter]) -> None:
        """Let the callers go. The statement stays: a cancelled wait for a standby would report success."""
        log.error("a commit has been waiting for %d seconds", STALL_SECONDS)
        self.stalled = True
        self._refuse_queued()
        _fail(batch, unavailable(UNKNOWN))

    def _refuse_queued(self) -> None:
        waiting, self._queue = self._queue, []
        _fail(waiting, unavailable(NOT_KEEPING_UP))

    async def _send(self, connection: "asyncpg.Connection[asyncpg.Record]", batch: list[Append]) -> set[str]:
        columns = _columns(batch)
        projected = _projected_rows(batch)
        jobs = [job_row(a.stream, a.version, self.clock.now(), job) for a in batch for job in a.jobs]
        texts = {
            (a.stream, text.key): {"stream": a.stream, **msgspec.structs.asdict(text)}
            for a in batch
            for text in a.texts
        }
        if projected or jobs or texts:
            beside = map(as_json, (jobs, list(texts.values()), *projected.values()))
            rows = await connection.fetch(self._mark + _everything(*projected), *columns, *beside)
        else:
            rows = await connection.fetch(self._entries, *columns)
        return {row[0] for row in rows}


def _columns(batch: list[Append]) -> tuple[object, ...]:
    """As text, since asyncpg checks an array's items slowly. No JSON holds the byte that parts the bodies."""
    return (
        " ".join([a.stream for a in batch]),
        " ".join([str(a.version) for a in batch]),
        " ".join([a.previous.hex() for a in batch]),
        " ".join([a.hash.hex() for a in batch]),
        b"\x1e".join([a.body for a in batch]).decode(),
        " ".join([a.idempotency_key.hex() if a.idempotency_key else "-" for a in batch]),
        " ".join([a.request_digest.hex() if a.request_digest else "-" for a in batch]),
    )


def _projected_rows(batch: list[Append]) -> dict[Table, list[dict[str, Any]]]:
    """By table, in the order of their names."""
    tables: dict[Table, list[dict[str, Any]]] = {}
    for a in batch:
        if a.summary:
            tables.setdefault(SUMMARIES, []).append(summary_row(a.stream, a.kind, a.version, a.summary))
        for table, rows in a.rows:
            tables.setdefault(table, []).extend(
                stored_rows(rows, stream=a.stream, kind=a.kind, version=a.version)
            )
    return tables and dict(sorted(tables.items(), key=lambda item: item[0].name))


@cache
def _everything(*tables: Table) -> str:
    """The statement that appends entries with their jobs, their texts and their rows in these tables."""
    projections = "".join(
        f"{table.name}_written AS ({table.insert_appended(argument)}),"
        for argument, table in enumerate(tables, start=_FIRST_TABLE_ARGUMENT)
    )
    return f"WITH appended AS ({_ENTRIES}), {projections} {_JOBS_AND_TEXTS} SELECT stream FROM appended"


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def summary_row(stream: str, kind: str, version: int, summary: Summary) -> dict[str, Any]:
    return {"stream": stream, "version": version, "kind": kind, **msgspec.structs.asdict(summary)}


def job_row(stream: str, version: int, at: datetime, job: Job) -> dict[str, Any]:
    """`at` is the present. An entry's own time will not do: one that was dated ahead holds its stream there."""
    due = job.due_at or at
    return {
        "stream": stream,
        "version": version,
        "kind": job.kind,
        "payload": job.payload,
        "due_at": due,
        "run_at": due,
        "attempts": 0,
        "at_once": job.due_at is None,
    }


def _fail(batch: list[Waiter], error: Exception) -> None:
    for _, future in batch:
        with suppress(asyncio.InvalidStateError):
            future.set_exception(error)
