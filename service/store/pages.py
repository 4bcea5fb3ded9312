"""One page of a stream's entries, checked against their versions and hashes."""

import asyncpg
from msgspec import Struct

from domain.stream import GENESIS, chain
from service.store.damage import ALTERED, MISSING, UNREADABLE, Damaged
from service.store.database import Database

# How far a stream is known to have come. A chain cannot show that its end is gone, but what was stored with it can.
# A stray job alone does not show that there ever was such a stream.
REACHED = """
    coalesce(greatest(
        (SELECT max(version) FROM entries WHERE stream = {stream}),
        (SELECT version FROM summaries WHERE stream = {stream}),
        (SELECT max(version) FROM jobs WHERE stream = {stream}
            AND EXISTS (SELECT FROM entries WHERE stream = {stream})),
        (SELECT version FROM damage WHERE stream = {stream})
    ), 0)
"""
# With the hash of the entry before the page, which the page is checked against.
_PAGE = f"""
    SELECT version, hash, CASE WHEN version > $2 THEN textsend(body::text) END, reached
    FROM (SELECT {REACHED.format(stream="$1")} AS reached OFFSET 0) known
    LEFT JOIN entries ON stream = $1 AND version BETWEEN $2 AND $3
    ORDER BY version
"""


class Row(Struct, frozen=True, gc=False):
    version: int
    hash: bytes
    body: bytes


async def read_page(
    database: Database, stream: str, after: int, end: int
) -> tuple[list[Row], int, Damaged | None]:
    """The sound entries, how far the whole stream has come, and the damage that ends them early."""
    try:
        records = await database.fetch(_PAGE, stream, after, end)
    except asyncpg.DataCorruptedError:
        # A page on disk has failed PostgreSQL's own checksum. That fails the whole query, so it is halved.
        if end == after + 1:
            return [], end, Damaged(stream, end, UNREADABLE)
        rows, reached, damaged = await read_page(database, stream, after, middle := (after + end) // 2)
        if damaged is not None:
            return rows, reached, damaged
        more, reached, damaged = await read_page(database, stream, middle, end)
        return rows + more, reached, damaged
    reached, rows = records[0][3], list[Row]()
    wanted, previous = (after, None) if after else (1, GENESIS)
    for version, hash, body, _ in records:
        if version != wanted:
            break
        if previous is not None:
            if chain(previous, body) != hash:
                return rows, reached, Damaged(stream, version, ALTERED)
            rows.append(Row(version, hash, body))
        wanted, previous = version + 1, hash
    return rows, reached, Damaged(stream, wanted, MISSING) if wanted <= min(end, reached) else None
