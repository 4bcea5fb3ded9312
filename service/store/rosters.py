"""Reading what is projected of players, and the lock on who is who."""

import asyncio
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager, suppress
from datetime import datetime
from typing import Any

from msgspec import Struct

from domain.tournament.state import Status
from service.store.database import AWAY, PATIENCE_SECONDS, Database
from service.store.locks import KeyedLocks

# Each holds a connection of the pool while its holder needs another.
_LOCKS_AT_ONCE = 2
# The database frees the lock of a process that it has lost touch with.
_LOCKING = "SET LOCAL idle_in_transaction_session_timeout = '60s'"

_PLAYERS = """
    SELECT stream, version, owner, created_at, confirmed, erased, discarded, merged_into, changed_in,
        (SELECT text FROM texts WHERE stream = players.stream AND key = 'name:' || players.stream) AS name,
        (SELECT text FROM texts WHERE stream = players.stream AND key = 'external:' || players.stream) AS external_id
    FROM players
"""


class RosterEntry(Struct, frozen=True):
    id: str
    version: int
    owner: str
    created_at: datetime
    confirmed: bool
    erased: bool
    discarded: bool
    merged_into: str | None
    changed_in: int
    name: str | None
    external_id: str | None

    @property
    def is_listed(self) -> bool:
        return not (self.erased or self.discarded or self.merged_into)


class Appearance(Struct, frozen=True):
    """A player's link in one tournament, with that tournament's summary."""

    tournament: str
    person: str
    player: str
    part: str
    rank: int | None
    listed: bool
    created_at: datetime
    game: str
    status: Status
    details: str

    @property
    def takes_part(self) -> bool:
        return self.part in ("entrant", "pending", "waiting")


class Rosters:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._here = KeyedLocks()
        self._room = asyncio.Semaphore(_LOCKS_AT_ONCE)

    @asynccontextmanager
    async def locked(self, owner: str) -> AsyncIterator[None]:
        """A merge looks at tournaments and writes to a player, and a link the other way round.

        Neither stream's version would stop the two from passing each other, so all processes take turns at them.
        """
        await self._here.acquire(owner)
        try:
            async with self._room, self._database.connection() as connection:
                try:
                    await connection.execute(f"BEGIN; {_LOCKING}", timeout=PATIENCE_SECONDS)
                    lock = "SELECT pg_advisory_xact_lock(hashtextextended('roster ' || $1, 0))"
                    await connection.execute(lock, owner, timeout=PATIENCE_SECONDS)
                    yield
                finally:
                    await _unlock(connection)
        finally:
            self._here.release(owner)

    async def of(self, owner: str) -> list[RosterEntry]:
        return [
            RosterEntry(*row) for row in await self._database.fetch(f"{_PLAYERS} WHERE owner = $1", owner)
        ]

    async def called(self, owner: str, name: str, external_id: str | None) -> list[RosterEntry]:
        """Those with exactly this name or this external id."""
        query = f"SELECT * FROM ({_PLAYERS} WHERE owner = $1) each WHERE name = $2 OR external_id = $3"
        return [RosterEntry(*row) for row in await self._database.fetch(query, owner, name, external_id)]

    async def entries(self, ids: Collection[str]) -> dict[str, RosterEntry]:
        rows = await self._database.fetch(f"{_PLAYERS} WHERE stream = ANY($1)", list(ids)) if ids else []
        return {row[0]: RosterEntry(*row) for row in rows}

    async def merged_into(self, ids: Collection[str]) -> list[RosterEntry]:
        """Directly, and not by way of another."""
        rows = await self._database.fetch(f"{_PLAYERS} WHERE merged_into = ANY($1)", list(ids)) if ids else []
        return [RosterEntry(*row) for row in rows]

    async def players_of(self, people: Collection[tuple[str, str]]) -> dict[tuple[str, str], str]:
        """By tournament and entrant. Those without a player are missing."""
        query = """
            SELECT stream, key, player FROM player_links
            JOIN unnest($1::text[], $2::text[]) AS wanted (stream, key) USING (stream, key) WHERE player IS NOT NULL
        """
        rows = await self._database.fetch(query, *zip(*people, strict=True)) if people else []
        return {(tournament, person): player for tournament, person, player in rows}

    async def appearances(self, players: Collection[str]) -> list[Appearance]:
        rows = await self._database.fetch(
            "SELECT stream, key, player, part, rank, listed, created_at, game, status, details"
            " FROM player_links JOIN summaries USING (stream) WHERE player = ANY($1) ORDER BY stream, key",
            list(players),
        )
        return [Appearance(*row) for row in rows]

    async def events_of(self, players: Collection[str]) -> dict[str, set[str]]:
        """For each, the tournaments in which they have a place or wait for one."""
        query = (
            "SELECT player, array_agg(stream) FROM player_links"
            " WHERE player = ANY($1) AND part IN ('entrant', 'pending', 'waiting') GROUP BY player"
        )
        found = {player: set(events) for player, events in await self._database.fetch(query, list(players))}
        return {player: found.get(player, set()) for player in players}

    async def players_behind(self, people: Collection[tuple[str, str]]) -> dict[tuple[str, str], str]:
        """By tournament and entrant."""
        rows = await self._database.fetch(
            "SELECT stream, key, player FROM player_links"
            " JOIN unnest($1::text[], $2::text[]) wanted (stream, key) USING (stream, key) WHERE player IS NOT NULL",
            [stream for stream, _ in people],
            [key for _, key in people],
        )
        return {(stream, key): player for stream, key, player in rows}

    async def results(self, entrants: Collection[tuple[str, str]]) -> list[tuple[str, int, str]]:
        """Of these tournaments' entrants: the tournament, the number in its playing order, and what was played."""
        rows = await self._database.fetch(
            "SELECT stream, number, played FROM unnest($1::text[], $2::text[]) wanted (stream, entrant)"
            " JOIN player_results USING (stream)"
            " WHERE key > entrant || '/' AND key < entrant || '0' AND number IS NOT NULL",
            [stream for stream, _ in entrants],
            [entrant for _, entrant in entrants],
        )
        return [(stream, number, played) for stream, number, played in rows]

    async def taking_sign_ups(self, owner: str, limit: int) -> list[str]:
        """The organizer's public tournaments that do, newest first."""
        rows = await self._database.fetch(
            "SELECT stream FROM summaries WHERE owner = $1 AND kind = 'tournament' AND status = 'registration'"
            " AND listed AND details->>'sign_up' IS NOT NULL ORDER BY created_at DESC LIMIT $2",
            owner,
            limit,
        )
        return [row[0] for row in rows]


async def _unlock(connection: Any) -> None:
    """What was done under the lock stands, so a failure here must not be taken for its failure."""
    try:
        await connection.execute("ROLLBACK", timeout=PATIENCE_SECONDS)
    except AWAY:
        # The driver has closed a connection that it lost, and then refuses every call.
        with suppress(*AWAY):
            connection.terminate()
