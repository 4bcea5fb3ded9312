"""Organizers' keys. Only a keyed digest of each is stored."""

from datetime import datetime

from cachetools import TTLCache
from msgspec import Struct

from domain.refusal import invalid, not_found
from service.store.database import Database
from service.usecases.signing import Ids, random_id
from service.usecases.words import clean_name

# How long a revoked key or a replaced token may go on working in another process.
TRUST_SECONDS = 2.0
SHORTEST_KEY = 20

_COLUMNS = "id, organizer, name, created_at, revoked_at"


class KeyRow(Struct, frozen=True):
    id: str
    organizer: str
    name: str
    created_at: datetime
    revoked_at: datetime | None


class Keys:
    def __init__(self, database: Database, ids: Ids) -> None:
        self._database = database
        self._ids = ids
        self._recent: TTLCache[str, str] = TTLCache(10_000, TRUST_SECONDS)

    async def make(
        self, name: str, organizer: str | None = None, token: str | None = None
    ) -> tuple[KeyRow, str]:
        """A key for a new organizer, or one more for `organizer`, who keeps all that they own."""
        if organizer is not None and await self.name_of(organizer) is None:
            raise not_found(f"There is no organizer {organizer}.")
        token = token or random_id("ck_", 25)
        row = await self._insert(random_id("k_"), organizer or random_id("o_"), clean_name(name), token)
        if row is None:
            raise invalid("That key exists already.")
        return row, token

    async def first(self, token: str | None) -> str | None:
        """See that the first organizer has a key, or this one. Gives the key if it was made just now."""
        # The ids are derived, so that processes that start together agree.
        rows = await self._database.fetch("SELECT organizer, name FROM keys ORDER BY created_at, id LIMIT 1")
        organizer, name = rows[0] if rows else (self._ids.derive("o_", "first organizer"), "Organizer")
        if token is not None:
            await self._insert(random_id("k_"), organizer, name, token)
        elif not rows:
            token = random_id("ck_", 25)
            if await self._insert(self._ids.derive("k_", "first key"), organizer, name, token):
                return token
        return None

    async def all(self) -> list[KeyRow]:
        rows = await self._database.fetch(f"SELECT {_COLUMNS} FROM keys ORDER BY created_at, id")
        return [KeyRow(*row) for row in rows]

    async def revoke(self, key_id: str) -> bool:
        self._recent.clear()
        query = "UPDATE keys SET revoked_at = coalesce(revoked_at, now()) WHERE id = $1 RETURNING true"
        return bool(await self._database.value(query, key_id))

    async def organizer_of(self, token: str) -> str | None:
        organizer = self._recent.get(token)
        if organizer is None:
            query = "SELECT organizer FROM keys WHERE digest = $1 AND revoked_at IS NULL"
            if (organizer := await self._database.value(query, self._ids.key_digest(token))) is not None:
                self._recent[token] = organizer
        return organizer

    async def name_of(self, organizer: str) -> str | None:
        query = "SELECT name FROM keys WHERE organizer = $1 ORDER BY created_at DESC LIMIT 1"
        name: str | None = await self._database.value(query, organizer)
        return name

    async def _insert(self, key_id: str, organizer: str, name: str, token: str) -> KeyRow | None:
        if len(token) < SHORTEST_KEY:
            raise invalid(f"A key has at least {SHORTEST_KEY} characters.")
        rows = await self._database.fetch(
            "INSERT INTO keys (id, organizer, name, digest) VALUES ($1, $2, $3, $4)"
            f" ON CONFLICT DO NOTHING RETURNING {_COLUMNS}",
            key_id,
            organizer,
            name,
            self._ids.key_digest(token),
        )
        return KeyRow(*rows[0]) if rows else None
