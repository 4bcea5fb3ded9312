"""Each organizer's notices, numbered without gaps in the order of their commits."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Any

from msgspec import Struct, json

from domain.notices.facts import Facts, Notice, NoticeType
from service.store.database import Database, unavailable
from service.store.kinds import Job
from service.store.locks import KeyedLocks

ANNOUNCE = "announce"

_ATTEMPTS = 10
_FACTS = json.Decoder(Facts)

# Takes the notices of all of a stream's waiting jobs, so that they follow its versions whichever job runs first.
# As in the log, a number is taken only where the one before it is seen. Of two who race for it, one inserts nothing.
_POST = f"""
    WITH newest AS (
        SELECT coalesce(max(number), 0) AS number FROM notices WHERE organizer = $1
    ), waiting AS (
        SELECT version, payload FROM jobs WHERE stream = $2 AND kind = '{ANNOUNCE}'
            AND version > (SELECT coalesce(max(version), 0) FROM notices WHERE stream = $2)
    ), numbered AS (
        SELECT $1::text AS organizer, newest.number + row_number() OVER (ORDER BY version, place) AS number,
            (SELECT feed_epoch FROM installation) AS epoch, $2::text AS stream, version, type, subject, at,
            tournament, private, facts
        FROM newest, waiting,
            json_to_record(payload) AS job (at timestamptz, tournament text, private boolean, notices text),
            ROWS FROM (json_to_recordset(job.notices::json) AS (type text, subject text, facts json))
                WITH ORDINALITY AS notice (type, subject, facts, place)
    ), first AS (
        INSERT INTO notices SELECT * FROM numbered WHERE number = (SELECT number + 1 FROM newest)
        ON CONFLICT DO NOTHING RETURNING number
    ), rest AS (
        INSERT INTO notices SELECT * FROM numbered WHERE number > (SELECT number FROM first)
    ), queued AS (
        INSERT INTO deliveries (organizer, webhook, notice)
        SELECT $1, webhooks.id, number FROM numbered, webhooks
        WHERE EXISTS (SELECT FROM first) AND webhooks.organizer = $1 AND address IS NOT NULL
            AND (types IS NULL OR type = ANY(types)) AND (private_events OR NOT private)
        RETURNING true
    )
    SELECT (SELECT max(number) FROM numbered), EXISTS (SELECT FROM first), EXISTS (SELECT FROM queued)
"""
NOTICE_COLUMNS = "number, epoch, stream, version, type, at, tournament, facts::text"


class StoredNotice(Struct, frozen=True):
    number: int
    epoch: int
    stream: str
    version: int
    type: NoticeType
    at: datetime
    tournament: str | None
    facts: Facts

    @property
    def id(self) -> str:
        return f"{self.epoch}-{self.number}"


class Posted(Struct, frozen=True):
    newest: int
    has_deliveries: bool


def stored_notice(row: Iterable[Any]) -> StoredNotice:
    """From the `NOTICE_COLUMNS` of a row."""
    fields = list(row)
    fields[-1] = _FACTS.decode(fields[-1])
    return StoredNotice(*fields)


def announcement(
    notices: Sequence[Notice], *, organizer: str, at: datetime, tournament: str | None, private: bool
) -> Job:
    # As one string, since the index of jobs would take in each value of thousands of calls.
    listed = json.encode(notices).decode()
    payload = {
        "organizer": organizer,
        "at": at,
        "tournament": tournament,
        "private": private,
        "notices": listed,
    }
    return Job(ANNOUNCE, payload)


class Notices:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._posting = KeyedLocks()

    async def post(self, organizer: str, stream: str) -> Posted | None:
        """Puts what the stream's jobs announce into the feed and the webhooks' queues. None if it is there already."""
        await self._posting.acquire(organizer)
        try:
            for _ in range(_ATTEMPTS):
                ((newest, inserted, has_deliveries),) = await self._database.fetch(_POST, organizer, stream)
                if newest is None:
                    return None
                if inserted:
                    return Posted(newest, has_deliveries)
        finally:
            self._posting.release(organizer)
        raise unavailable("Other processes kept adding to this feed first.")

    async def after(self, organizer: str, number: int, limit: int) -> list[StoredNotice]:
        query = f"SELECT {NOTICE_COLUMNS} FROM notices WHERE organizer = $1 AND number > $2 ORDER BY number LIMIT $3"
        return [stored_notice(row) for row in await self._database.fetch(query, organizer, number, limit)]

    async def end(self, organizer: str) -> tuple[int, int]:
        """The present epoch, and the number of the newest notice."""
        query = """
            SELECT feed_epoch, (SELECT coalesce(max(number), 0) FROM notices WHERE organizer = $1) FROM installation
        """
        ((epoch, number),) = await self._database.fetch(query, organizer)
        return epoch, number

    async def last_kept(self, organizer: str, *, epoch: int, number: int) -> int:
        """The number of the newest notice that someone has seen who was at this one before a restore."""
        query = "SELECT coalesce(max(number), 0) FROM notices WHERE organizer = $1 AND epoch <= $2 AND number <= $3"
        return int(await self._database.value(query, organizer, epoch, number))

    async def begin_epoch(self) -> None:
        """After a restore. What the backup caught on its way to the feed ends the old epoch, and no webhook gets it."""
        unposted = f"""
            SELECT payload->>'organizer', stream FROM jobs WHERE kind = '{ANNOUNCE}' GROUP BY 1, 2 ORDER BY min(due_at)
        """
        for organizer, stream in await self._database.fetch(unposted):
            await self.post(organizer, stream)
        await self._database.fetch("DELETE FROM deliveries")
        # The time, and not a count, since one backup can be restored twice.
        await self._database.fetch(
            "UPDATE installation SET feed_epoch = greatest(feed_epoch + 1, (extract(epoch FROM now()) * 1000)::bigint)"
        )
