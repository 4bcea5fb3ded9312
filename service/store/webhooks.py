"""Organizers' webhooks, and the log of their attempts."""

from collections.abc import Sequence
from datetime import datetime
from typing import Literal

from msgspec import Struct

from domain.notices.facts import NoticeType
from service.store.database import Database

WebhookFormat = Literal["standard", "discord"]


class Webhook(Struct, frozen=True):
    organizer: str
    id: str
    # Encrypted.
    address: bytes
    format: WebhookFormat
    # None is every type, later ones too.
    types: list[NoticeType] | None
    private_events: bool
    # The key that made it.
    made_by: str | None
    created_at: datetime
    disabled_at: datetime | None
    disabled_because: str | None
    # How often in a row it has been made to wait, and since when nothing has got through.
    failures: int
    failing_since: datetime | None
    # Nothing is sent before this.
    run_at: datetime | None


class Attempt(Struct, frozen=True, kw_only=True):
    number: int = 0
    # The event's id and type, and which attempt at it this was.
    event: str
    type: str
    attempt: int
    at: datetime
    status: int | None
    # None if it was delivered.
    error: str | None
    milliseconds: int


WEBHOOK_COLUMNS = ", ".join(Webhook.__struct_fields__)
_ATTEMPT_COLUMNS = ", ".join(Attempt.__struct_fields__)
_THIS = "organizer = $1 AND id = $2 AND address IS NOT NULL"
_ITS = "organizer = $1 AND webhook = $2"


class Webhooks:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(
        self,
        organizer: str,
        id: str,
        *,
        address: bytes,
        format: WebhookFormat,
        types: Sequence[NoticeType] | None,
        private_events: bool,
        made_by: str | None,
        request_digest: bytes,
        most: int,
    ) -> bytes | None:
        """The digest of the request that first made this id. None if the organizer has `most` already."""
        # The update changes nothing. It makes a request that lost a race wait for the winner's row.
        digest: bytes | None = await self._database.value(
            """
            INSERT INTO webhooks (organizer, id, address, format, types, private_events, made_by, request_digest)
            SELECT $1, $2, $3, $4, $5, $6, $7, $8
            WHERE $9 > (SELECT count(address) FROM webhooks WHERE organizer = $1 AND id <> $2)
            ON CONFLICT (organizer, id) DO UPDATE SET format = webhooks.format RETURNING request_digest
            """,
            *(organizer, id, address, format, types, private_events, made_by, request_digest, most),
        )
        return digest

    async def find(self, organizer: str, id: str) -> Webhook | None:
        rows = await self._database.fetch(
            f"SELECT {WEBHOOK_COLUMNS} FROM webhooks WHERE {_THIS}", organizer, id
        )
        return Webhook(*rows[0]) if rows else None

    async def of(self, organizer: str) -> list[Webhook]:
        """Oldest first."""
        query = f"""
            SELECT {WEBHOOK_COLUMNS} FROM webhooks WHERE organizer = $1 AND address IS NOT NULL
            ORDER BY created_at, id
        """
        return [Webhook(*row) for row in await self._database.fetch(query, organizer)]

    async def waiting(self, organizer: str) -> dict[str, int]:
        """How many events each has yet to receive."""
        query = "SELECT webhook, count(*) FROM deliveries WHERE organizer = $1 GROUP BY webhook"
        return {row[0]: row[1] for row in await self._database.fetch(query, organizer)}

    async def delete(self, organizer: str, id: str) -> bool:
        """Its row stays, without the address, so that a late repeat of its making cannot bring it back."""
        query = f"""
            WITH deleted AS (UPDATE webhooks SET address = NULL WHERE organizer = $1 AND id = $2 RETURNING true),
            unqueued AS (DELETE FROM deliveries WHERE {_ITS}),
            unlogged AS (DELETE FROM delivery_attempts WHERE {_ITS})
            TABLE deleted
        """
        return bool(await self._database.value(query, organizer, id))

    async def enable(self, organizer: str, id: str, *, catch_up: bool) -> None:
        """Only one that is turned off changes."""
        query = f"""
            WITH enabled AS (
                UPDATE webhooks
                SET disabled_at = NULL, disabled_because = NULL, failures = 0, failing_since = NULL, run_at = NULL
                WHERE {_THIS} AND disabled_at IS NOT NULL RETURNING true
            ), dropped AS (
                DELETE FROM deliveries WHERE {_ITS} AND EXISTS (TABLE enabled) AND NOT $3
            )
            UPDATE deliveries SET attempts = 0, set_aside_at = NULL, due_at = NULL
            WHERE {_ITS} AND EXISTS (TABLE enabled) AND $3 AND attempts > 0
        """
        await self._database.fetch(query, organizer, id, catch_up)

    async def attempts(
        self, organizer: str, id: str, *, limit: int, before: int | None = None, event: str | None = None
    ) -> list[Attempt]:
        """Newest first."""
        query = f"""
            SELECT {_ATTEMPT_COLUMNS} FROM delivery_attempts
            WHERE {_ITS} AND ($4::bigint IS NULL OR number < $4) AND ($5::text IS NULL OR event = $5)
            ORDER BY number DESC LIMIT $3
        """
        return [
            Attempt(**row) for row in await self._database.fetch(query, organizer, id, limit, before, event)
        ]
