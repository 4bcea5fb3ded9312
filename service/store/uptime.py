"""Since when commands could be given. A clock must not count an outage.

An outage is a time when no process reached the database, or when one that did could not write to it.
"""

import asyncio
from contextlib import suppress
from datetime import datetime, timedelta
from time import monotonic

import asyncpg

from domain.refusal import Refusal
from service.store.database import Database, unavailable

BEAT_SECONDS = 0.4
OUTAGE = timedelta(seconds=1.5)

# A process whose writes fail keeps `up_since` in the future, where all the others see it. This row changes in
# place and is not logged, so that works on a full disk. A beat from the future means that the clock was set back.
# An outage may fall between two beats, or refuse them too, so the first beat after it marks it as well.
_BEAT = """
    INSERT INTO uptime (up_since, beat_at) VALUES (now() + $2::interval, now())
    ON CONFLICT (only_row) DO UPDATE SET
        up_since = CASE
            WHEN $2 > interval '0' OR clock_timestamp() - uptime.beat_at NOT BETWEEN -$1::interval AND $1
            THEN clock_timestamp() + $2
            WHEN $3 THEN greatest(uptime.up_since, clock_timestamp())
            ELSE uptime.up_since
        END,
        beat_at = clock_timestamp()
    RETURNING up_since, clock_timestamp()
"""
_FAILING = """
    SELECT current_setting('transaction_read_only')::boolean
        OR EXISTS (SELECT FROM uptime WHERE up_since > clock_timestamp())
"""


async def takes_writes(database: Database) -> bool:
    """As far as any process has found."""
    return not database.outages.failing and not await database.value(_FAILING)


async def up_since(database: Database) -> datetime:
    """Refuses while any process finds that writes fail."""
    outages = database.outages
    asked_at, noted = monotonic(), outages.noted
    ahead = OUTAGE if outages.failing else timedelta()
    try:
        ((since, now),) = await database.fetch(_BEAT, OUTAGE, ahead, noted > outages.marked)
    except Refusal as refusal:
        # The process that met it with a command cannot tell this one meanwhile.
        if isinstance(refusal.__cause__, asyncpg.ReadOnlySQLTransactionError):
            outages.note_unmarked()
        raise
    outages.marked = max(outages.marked, noted)
    database.clock.set(now, asked_at=asked_at)
    if since > now:
        raise unavailable("The database is not taking writes.")
    began: datetime = since
    return began


async def beat(database: Database) -> None:
    """Until cancelled."""
    while True:
        with suppress(Refusal):
            await up_since(database)
        await asyncio.sleep(BEAT_SECONDS)
