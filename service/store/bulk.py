"""Many streams in one query. Whatever is long or looks wrong is left out, for the log to read with care."""

from collections import defaultdict
from collections.abc import Sequence

import asyncpg
from msgspec import Struct

from service.store.database import Database
from service.store.pages import REACHED, Row

STREAMS_AT_ONCE = 200
# Beyond this many entries, a query of its own is a small part of reading a stream.
SHORT_STREAM = 150

_KNOWN = (
    f"SELECT wanted, {REACHED.format(stream='wanted')} AS reached FROM unnest($1::text[]) wanted OFFSET 0"
)
_SHORT = f"""
    SELECT wanted, reached, version, hash, textsend(body::text) FROM ({_KNOWN}) known,
    LATERAL (SELECT * FROM entries WHERE stream = wanted ORDER BY version OFFSET 0) stored
    WHERE reached <= $2
"""
_FINGERPRINTS = f"""
    SELECT wanted, reached, newest, (
        SELECT sha256(textsend(json_agg(ARRAY[key, text, salt] ORDER BY key)::text)) FROM texts WHERE stream = wanted
    )
    FROM ({_KNOWN}) known, LATERAL (
        SELECT count(*), bool_and(follows) AS chained, string_agg(hash, '') FILTER (WHERE version = reached) AS newest
        FROM (
            SELECT version, hash, version = row_number() OVER earlier AND hash = sha256(
                lag(hash, 1, decode(repeat('00', 32), 'hex')) OVER earlier || textsend(body::text)
            ) AS follows
            FROM entries WHERE stream = wanted WINDOW earlier AS (ORDER BY version ROWS CURRENT ROW)
        ) links
    ) chain
    WHERE chained AND count = reached
"""


class Fingerprint(Struct, frozen=True, gc=False):
    """It stays the same only while every stored byte of a stream's entries and words does."""

    version: int
    hash: bytes
    words: bytes | None


async def short_streams(database: Database, streams: Sequence[str]) -> dict[str, list[Row]]:
    """All the entries of those that have few. The caller checks their hashes."""
    found: dict[str, list[Row]] = defaultdict(list)
    lengths = {}
    for stream, reached, version, hash, body in await _fetch(database, _SHORT, streams, SHORT_STREAM):
        found[stream].append(Row(version, hash, body))
        lengths[stream] = reached
    return {stream: rows for stream, rows in found.items() if len(rows) == lengths[stream]}


async def fingerprints(database: Database, streams: Sequence[str]) -> dict[str, Fingerprint]:
    """Of those whose chain is whole. PostgreSQL hashes the entries, so they neither travel nor hold up the loop."""
    return {row[0]: Fingerprint(*row[1:]) for row in await _fetch(database, _FINGERPRINTS, streams)}


async def _fetch(database: Database, query: str, *arguments: object) -> list[asyncpg.Record]:
    try:
        return await database.fetch(query, *arguments)
    except (asyncpg.DataCorruptedError, asyncpg.CharacterNotInRepertoireError):
        return []
