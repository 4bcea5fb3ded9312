"""Since when some process has been there to take commands. A clock must not count an outage."""

import asyncio
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from domain.refusal import Refusal
from service.store.database import Database

BEAT_SECONDS = 0.4
OUTAGE = timedelta(seconds=1.5)

# By the database's clock alone, because the processes' clocks may differ by more than a beat.
_BEAT = """
    INSERT INTO uptime (up_since, beat_at) VALUES (now(), now())
    ON CONFLICT (only_row) DO UPDATE SET
        up_since = CASE WHEN now() - uptime.beat_at > $1 THEN now() ELSE uptime.up_since END,
        beat_at = greatest(now(), uptime.beat_at)
    RETURNING up_since, now()
"""
# Below this, a difference between the clocks is the query's own delay.
_SAME_TIME = timedelta(seconds=1)


async def up_since(database: Database) -> datetime:
    ((since, database_now),) = await database.fetch(_BEAT, OUTAGE)
    skew = datetime.now(UTC) - database_now
    local: datetime = since + skew if abs(skew) > _SAME_TIME else since
    return local


async def beat(database: Database) -> None:
    """Until cancelled."""
    while True:
        with suppress(Refusal):
            await up_since(database)
        await asyncio.sleep(BEAT_SECONDS)
