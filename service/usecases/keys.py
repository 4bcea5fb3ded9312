"""Organizers' keys. Only a keyed digest of each is stored."""

from collections.abc import Sequence
from datetime import datetime

from cachetools import TTLCache
from msgspec import Struct

from domain.refusal import Code, Refusal, invalid, limit_reached, not_found
from domain.words import ERASED, name_key, office_key
from service.store.commands import Idempotency
from service.store.database import Database
from service.usecases.access import Scope
from service.usecases.signing import Ids, random_id
from service.usecases.words import clean_name

# How long a revoked key or a replaced token may go on working in another process.
TRUST_SECONDS = 2.0
SHORTEST_KEY = 20
# Every log that shows an official's act reads them all.
MOST_KEYS = 1_000

_COLUMNS = "id, organizer, name, created_at, revoked_at, scope, player"


class KeyRow(Struct, frozen=True):
    id: str
    organizer: str
    name: str
    created_at: datetime
    revoked_at: datetime | None
    scope: Scope = "full"
    player: str | None = None


class Keys:
    def __init__(self, database: Database, ids: Ids) -> None:
        self._database = database
        self._ids = ids
        self._recent: TTLCache[str, KeyRow] = TTLCache(10_000, TRUST_SECONDS)

    async def make(
        self, name: str, organizer: str | None = None, token: str | None = None
    ) -> tuple[KeyRow, str]:
        """A key with full power for a new organizer, or one more for `organizer`, who keeps all that they own."""
        if organizer is not None and await self.name_of(organizer) is None:
            raise not_found(f"There is no organizer {organizer}.")
        token = token or random_id("ck_", 25)
        row = await self._insert(random_id("k_"), organizer or random_id("o_"), clean_name(name), token)
        if row is None:
            raise invalid("That key exists already.")
        return row, token

    async def make_scoped(
        self, organizer: str, *, name: str, scope: Scope, player: str | None, idempotency: Idempotency | None
    ) -> tuple[KeyRow, str]:
        """A repeat gives the same key. Its token comes from the Idempotency-Key and the key's id, which is random."""
        secret = idempotency.key if idempotency else random_id("", 25)
        # Not the secret itself, so that the database and the server key together give no token.
        request = self._ids.derive("", "key request", secret).encode()
        key_id, digest = random_id("k_"), idempotency.digest if idempotency else None
        # The update changes nothing. It makes a request that lost a race wait for the winner's row.
        rows = await self._database.fetch(
            "INSERT INTO keys (id, organizer, name, digest, scope, player, idempotency_key, request_digest)"
            " SELECT $1, $2, $3, $4, $5, $6, $7, $8 WHERE $9 >"
            " (SELECT count(*) FROM keys WHERE organizer = $2 AND idempotency_key IS DISTINCT FROM $7)"
            " ON CONFLICT (organizer, idempotency_key) DO UPDATE SET name = keys.name"
            f" RETURNING {_COLUMNS}, request_digest",
            *(key_id, organizer, clean_name(name), self._ids.key_digest(self._ids.api_key(secret, key_id))),
            *(scope, player, request, digest, MOST_KEYS),
        )
        if not rows:
            raise limit_reached(f"The limit is reached: there have been {MOST_KEYS:,} keys.", MOST_KEYS)
        *row, first_digest = rows[0]
        if first_digest != digest:
            raise Refusal(Code.IDEMPOTENCY_MISMATCH, "This Idempotency-Key was used for a different request.")
        key = KeyRow(*row)
        return key, self._ids.api_key(secret, key.id)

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

    async def of(self, organizer: str) -> list[KeyRow]:
        """Oldest first, the revoked ones too."""
        query = f"SELECT {_COLUMNS} FROM keys WHERE organizer = $1 ORDER BY created_at, id"
        return [KeyRow(*row) for row in await self._database.fetch(query, organizer)]

    async def revoke(self, key_id: str) -> bool:
        query = "UPDATE keys SET revoked_at = coalesce(revoked_at, now()) WHERE id = $1 RETURNING true"
        revoked = bool(await self._database.value(query, key_id))
        self._recent.clear()
        return revoked

    async def erase_names(self, organizer: str, players: Sequence[str]) -> None:
        """Of the keys that name these players."""
        query = "UPDATE keys SET name = $3 WHERE organizer = $1 AND player = ANY($2)"
        await self._database.fetch(query, organizer, players, ERASED)
        self._recent.clear()

    async def find(self, token: str) -> KeyRow | None:
        """None once it is revoked."""
        key = self._recent.get(token)
        if key is None:
            query = f"SELECT {_COLUMNS} FROM keys WHERE digest = $1 AND revoked_at IS NULL"
            if rows := await self._database.fetch(query, self._ids.key_digest(token)):
                key = self._recent[token] = KeyRow(*rows[0])
        return key

    async def organizer_of(self, token: str) -> str | None:
        key = await self.find(token)
        return key.organizer if key else None

    async def holder_of(self, id: str) -> str | None:
        """The organizer who has this id, or the key with it."""
        query = "SELECT organizer FROM keys WHERE id = $1 OR organizer = $1 LIMIT 1"
        organizer: str | None = await self._database.value(query, id)
        return organizer

    async def name_of(self, organizer: str) -> str | None:
        """That of their first key, so that no later key takes over what was done before it."""
        return (await self.names_of(organizer)).get(name_key(organizer))

    async def names_of(self, organizer: str) -> dict[str, str]:
        """As a stream's words are kept: the organizer's name, each key's, and its office. Erased ones are missing."""
        keys = await self.of(organizer)
        names = {name_key(key.id): key.name for key in keys if not (key.player and key.name == ERASED)}
        names |= {office_key(key.id): "co-host" if key.scope == "cohost" else "organizer" for key in keys}
        return names | {name_key(organizer): key.name for key in keys[:1]}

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
