"""What webhooks have yet to receive. One process at a time sends to a webhook, under a lease that it renews."""

import asyncio
import secrets
from collections.abc import Collection, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Literal

from msgspec import Struct

from service.store.database import Database
from service.store.notices import NOTICE_COLUMNS, StoredNotice, stored_notice
from service.store.webhooks import WEBHOOK_COLUMNS, Attempt, Webhook
from service.store.writer import as_json

KEPT_ATTEMPTS = 1_000

# An organizer, and the id of one of their webhooks.
Target = tuple[str, str]

_LEASE = timedelta(seconds=4)
_MAY_SEND = "address IS NOT NULL AND disabled_at IS NULL AND (run_at IS NULL OR run_at <= now())"
_DUE = """
    deliveries.organizer = webhooks.organizer AND webhook = webhooks.id AND (due_at IS NULL OR due_at <= now())
"""
# A lease that ends far ahead was dated by a clock that has since been set back.
_CLAIM = f"""
    WITH due AS MATERIALIZED (
        SELECT organizer, id FROM webhooks
        WHERE {_MAY_SEND} AND leased_until NOT BETWEEN now() AND now() + interval '1 minute'
            AND EXISTS (SELECT FROM deliveries WHERE {_DUE})
        ORDER BY leased_until LIMIT $2 FOR UPDATE SKIP LOCKED
    )
    UPDATE webhooks SET leased_by = $1, leased_until = now() + $3 FROM due
    WHERE (webhooks.organizer, webhooks.id) = (due.organizer, due.id) RETURNING webhooks.organizer, webhooks.id
"""
# Never waits for a row, so that it cannot hold the others while it does.
_EXTEND = """
    UPDATE webhooks SET leased_until = now() + $4 WHERE (organizer, id) IN (
        SELECT organizer, id FROM webhooks JOIN unnest($2::text[], $3::text[]) AS held (organizer, id)
        USING (organizer, id) WHERE leased_by = $1 FOR UPDATE OF webhooks SKIP LOCKED
    )
"""
_NEXT = f"""
    SELECT {WEBHOOK_COLUMNS}, queued.attempts, set_aside_at, told.* FROM webhooks, LATERAL (
        SELECT notice, attempts, set_aside_at FROM deliveries WHERE {_DUE}
        ORDER BY notice LIMIT CASE WHEN format = 'discord' THEN $4 ELSE 1 END
    ) queued, LATERAL (SELECT {NOTICE_COLUMNS} FROM notices WHERE organizer = $1 AND number = notice LIMIT 1) told
    WHERE webhooks.organizer = $1 AND id = $2 AND leased_by = $3 AND {_MAY_SEND} ORDER BY number
"""
_RECORD = f"""
    WITH counted AS (
        UPDATE webhooks SET attempts = attempts + json_array_length($3), failures = $5, failing_since = $6,
            run_at = $7, disabled_because = coalesce(disabled_because, $8),
            disabled_at = coalesce(disabled_at, CASE WHEN $8 IS NOT NULL THEN now() END)
        WHERE organizer = $1 AND id = $2 AND address IS NOT NULL RETURNING attempts AS newest
    ), logged AS (
        INSERT INTO delivery_attempts
        SELECT $1, $2, newest - json_array_length($3) + row_number() OVER (), event, type, attempt, at, status,
            error, milliseconds
        FROM counted, json_populate_recordset(NULL::delivery_attempts, $3)
    ), pruned AS (
        DELETE FROM delivery_attempts
        WHERE organizer = $1 AND webhook = $2 AND number <= (SELECT newest FROM counted) - {KEPT_ATTEMPTS}
    ), finished AS (
        DELETE FROM deliveries
        WHERE organizer = $1 AND webhook = $2 AND notice = ANY($4) AND $9 = 'done' AND EXISTS (TABLE counted)
    ), kept AS (
        UPDATE deliveries SET attempts = attempts + 1, due_at = $10,
            set_aside_at = coalesce(set_aside_at, CASE WHEN $9 = 'set_aside' THEN $12::timestamptz END)
        WHERE organizer = $1 AND webhook = $2 AND notice = ANY($4) AND $9 <> 'done' AND EXISTS (TABLE counted)
    )
    UPDATE deliveries SET due_at = NULL
    WHERE $11::timestamptz IS NOT NULL AND organizer = $1 AND webhook = $2 AND notice <> ALL($4)
        AND set_aside_at >= $11 AND EXISTS (TABLE counted)
"""


class Queued(Struct, frozen=True):
    attempts: int
    # Since when later events have gone ahead of it.
    set_aside_at: datetime | None
    notice: StoredNotice


class Sequel(Struct, frozen=True, kw_only=True):
    """What follows from an attempt, for the webhook and for the events that it carried."""

    failures: int
    failing_since: datetime | None
    run_at: datetime | None
    disabled_because: str | None = None
    fate: Literal["done", "kept", "set_aside"] = "kept"
    # When events that are set aside are tried again.
    due_at: datetime | None = None
    # Those that were set aside since then take their old places in the queue.
    recall_since: datetime | None = None


class Deliveries:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._holder = secrets.token_hex(8)
        self._wake = asyncio.Event()
        # However many receivers are answering, most of the pool stays free for requests and jobs.
        self.turn_at_database = asyncio.Semaphore(2)
        # Those to which this process is sending a test.
        self.under_test: set[Target] = set()

    def wake(self) -> None:
        self._wake.set()

    async def woken(self, seconds: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._wake.wait()
        self._wake.clear()

    async def claim(self, room: int) -> list[Target]:
        return [
            (organizer, id)
            for organizer, id in await self._database.fetch(_CLAIM, self._holder, room, _LEASE)
        ]

    async def renew(self, targets: Collection[Target]) -> None:
        await self._lease(targets, _LEASE)

    async def release(self, targets: Collection[Target]) -> None:
        await self._lease(targets, timedelta())

    async def _lease(self, targets: Collection[Target], length: timedelta) -> None:
        if targets:
            await self._database.fetch(_EXTEND, self._holder, *zip(*targets, strict=True), length)

    async def next(self, target: Target, *, most_for_discord: int) -> tuple[Webhook, list[Queued]] | None:
        """The oldest that are due. None if there is none, if the webhook must wait, or if the lease is lost."""
        rows = [
            tuple(row) for row in await self._database.fetch(_NEXT, *target, self._holder, most_for_discord)
        ]
        if not rows:
            return None
        own = len(Webhook.__struct_fields__)
        queued = [Queued(row[own], row[own + 1], stored_notice(row[own + 2 :])) for row in rows]
        return Webhook(*rows[0][:own]), queued

    async def record(
        self, target: Target, attempts: Sequence[Attempt], *, notices: Sequence[int], sequel: Sequel
    ) -> None:
        await self._database.fetch(
            _RECORD,
            *(*target, as_json(attempts), notices),
            *(sequel.failures, sequel.failing_since, sequel.run_at, sequel.disabled_because),
            *(sequel.fate, sequel.due_at, sequel.recall_since, self._database.clock.now()),
        )
