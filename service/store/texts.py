"""People's words, kept beside the log so that they can be corrected or erased."""

from collections.abc import Collection, Mapping, Sequence
from time import monotonic

from cachetools import LRUCache
from msgspec import Struct

from service.store.database import Database

CACHED_CHARACTERS = 4_000_000


class Text(Struct, frozen=True):
    """Written with an entry, over whatever had its key. No text erases."""

    key: str
    text: str | None
    salt: str | None = None


class _Recent(Struct):
    words: Mapping[str, str]
    read_at: float
    size: int


class Texts:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._recent: LRUCache[str, _Recent] = LRUCache(CACHED_CHARACTERS, lambda recent: recent.size)

    async def rows(self, stream: str, keys: Sequence[str] | None = None) -> list[Text]:
        """With their salts, the erased ones too."""
        query = "SELECT key, text, salt FROM texts WHERE stream = $1"
        if keys is None:
            rows = await self._database.fetch(f"{query} ORDER BY key", stream)
        else:
            rows = await self._database.fetch(f"{query} AND key = ANY($2)", stream, keys)
        return [Text(*row) for row in rows]

    async def read(self, stream: str, keys: Sequence[str] | None = None) -> dict[str, str]:
        """A stream's words by key, or only some. Erased ones are missing."""
        return {row.key: row.text for row in await self.rows(stream, keys) if row.text is not None}

    async def starting_with(self, stream: str, prefix: str) -> dict[str, str]:
        query = "SELECT key, text FROM texts WHERE stream = $1 AND key >= $2 AND key < $2 || chr(127)"
        return {key: text for key, text in await self._database.fetch(query, stream, prefix) if text}

    async def fingerprint(self, stream: str, prefix: str) -> str:
        """It differs whenever the texts with such keys do."""
        [(digest,)] = await self._database.fetch(
            "SELECT encode(sha256(convert_to(coalesce(json_object_agg(key, text ORDER BY key)::text, ''), 'UTF8')),"
            " 'hex') FROM texts WHERE stream = $1 AND starts_with(key, $2)",
            stream,
            prefix,
        )
        return str(digest)

    async def with_matches(self, streams: Collection[str]) -> dict[tuple[str, str], str]:
        """The words of these streams and of their matches, by stream and key."""
        rows = await self._database.fetch(
            "SELECT stream, key, text FROM texts WHERE text IS NOT NULL AND stream = ANY("
            " $1::text[] || ARRAY(SELECT stream FROM summaries WHERE tournament = ANY($1))) ORDER BY stream, key",
            list(streams),
        )
        return {(stream, key): text for stream, key, text in rows}

    async def add(self, stream: str, texts: Sequence[Text]) -> None:
        """For what is recorded without an entry. A key that is there already keeps its text."""
        await self._database.fetch(
            "INSERT INTO texts (stream, key, text) SELECT $1, * FROM unnest($2::text[], $3::text[])"
            " ON CONFLICT DO NOTHING",
            stream,
            [text.key for text in texts],
            [text.text for text in texts],
        )

    async def across(self, places: Sequence[tuple[str, str]]) -> dict[tuple[str, str], str]:
        """Words of many streams at once, by stream and key."""
        rows = await self._database.fetch(
            "SELECT stream, key, (SELECT text FROM texts WHERE stream = wanted.stream AND key = wanted.key)"
            " FROM unnest($1::text[], $2::text[]) wanted (stream, key)",
            [stream for stream, _ in places],
            [key for _, key in places],
        )
        return {(stream, key): text for stream, key, text in rows if text is not None}

    def recall(self, stream: str, max_age: float) -> Mapping[str, str] | None:
        recent = self._recent.get(stream)
        return recent.words if recent and monotonic() - recent.read_at < max_age else None

    def remember(self, stream: str, words: Mapping[str, str]) -> None:
        size = 200 + sum(len(key) + len(text) + 100 for key, text in words.items())
        self._recent[stream] = _Recent(words, monotonic(), min(size, CACHED_CHARACTERS))

    def forget(self, stream: str) -> None:
        self._recent.pop(stream, None)
