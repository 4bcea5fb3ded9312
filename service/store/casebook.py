"""Reading the rulings that matches and tournaments project."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple

from msgspec import Struct

from service.store.database import Database

# What is public is read from the event's summary each time, since that can change after the ruling.
_RULINGS = "rulings JOIN (SELECT stream AS event, listed, game FROM summaries) events USING (event)"
# Who made it: a key or else an id, and the player whom they are known to be, at the time or since.
_MAKER = """
    event, role, coalesce(official_key, official) AS signatory, coalesce(
        official_player,
        (SELECT player FROM player_links WHERE stream = event AND key = official),
        (SELECT player FROM keys WHERE id = official_key)
    ) AS maker
"""


class Reach(Struct, frozen=True, kw_only=True):
    """The events that a caller may see: any of these makes one visible."""

    public: bool
    owner: str | None
    events: Sequence[str]


class Search(Struct, frozen=True, kw_only=True):
    """Every field that is set must hold."""

    reach: Reach
    events: Sequence[str] | None = None
    game: str | None = None
    rule: str | None = None
    type: str | None = None
    # Ids of organizers, keys, referees and players, any of which made it.
    officials: Sequence[str] | None = None
    # Entrants, any of whom it concerns.
    people: Sequence[str] | None = None
    clock: bool = True


class Place(NamedTuple):
    """A ruling's in the casebook's order."""

    at: datetime
    stream: str
    entry: int


class Casebook:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def page(self, search: Search, after: Place | None, limit: int) -> list[Any]:
        """Newest first."""
        arguments: list[object] = [limit, *(after or ())]
        older = "(at, stream, entry) < ($2, $3, $4) AND" if after else ""
        return await self._database.fetch(
            f"SELECT * FROM {_RULINGS} WHERE {older} {_conditions(search, arguments)}"
            " ORDER BY at DESC, stream DESC, entry DESC LIMIT $1",
            *arguments,
        )

    async def counts(self, search: Search) -> list[Any]:
        """By event and official: how many rulings, how many were appealed, and how many overturned."""
        arguments: list[object] = []
        return await self._database.fetch(
            "SELECT event, role, signatory, maker, owner, count(*) AS rulings,"
            " count(*) FILTER (WHERE appealed) AS appealed, count(overturned_in) AS overturned"
            f" FROM (SELECT {_MAKER}, owner, appealed, overturned_in FROM {_RULINGS}"
            f" WHERE {_conditions(search, arguments)}) made GROUP BY 1, 2, 3, 4, 5 ORDER BY 1, 3",
            *arguments,
        )

    async def calls(self, search: Search) -> list[Any]:
        """By event, official and entrant: how many calls were for them, and how many against."""
        arguments: list[object] = []
        return await self._database.fetch(
            "SELECT event, signatory, maker, person,"
            " (SELECT player FROM player_links WHERE stream = event AND key = person) AS player,"
            " count(*) FILTER (WHERE person = ANY(called_for)) AS called_for,"
            " count(*) FILTER (WHERE person = ANY(called_against)) AS called_against"
            f" FROM (SELECT {_MAKER}, called_for, called_against FROM {_RULINGS}"
            f" WHERE {_conditions(search, arguments)}) made, unnest(called_for || called_against) person"
            " GROUP BY 1, 2, 3, 4 ORDER BY 1, 4",
            *arguments,
        )

    async def event_of(self, name_key: str, reach: Reach) -> str | None:
        """The tournament within reach that keeps this name."""
        arguments: list[object] = [name_key]
        found: str | None = await self._database.value(
            "SELECT event FROM (SELECT stream AS event, listed, owner FROM summaries WHERE kind = 'tournament') events"
            f" JOIN texts ON stream = event AND key = $1 WHERE {_within(reach, arguments)} LIMIT 1",
            *arguments,
        )
        return found


def _given(value: object, arguments: list[object]) -> str:
    arguments.append(value)
    return f"${len(arguments)}"


def _within(reach: Reach, arguments: list[object]) -> str:
    ways = [f"event = ANY({_given(list(reach.events), arguments)})"]
    ways += [f"owner = {_given(reach.owner, arguments)}"] if reach.owner else []
    return f"({' OR '.join([*ways, 'listed'] if reach.public else ways)})"


def _conditions(search: Search, arguments: list[object]) -> str:
    """SQL from fixed words alone. The values go to `arguments`."""
    conditions = [_within(search.reach, arguments)]
    for column, value in (("game", search.game), ("rule", search.rule), ("type", search.type)):
        if value is not None:
            conditions.append(f"{column} = {_given(value, arguments)}")
    if search.events is not None:
        conditions.append(f"event = ANY({_given(list(search.events), arguments)})")
    if search.officials is not None:
        ids = _given(list(search.officials), arguments)
        conditions.append(
            f"(official = ANY({ids}) OR official_key = ANY({ids}) OR official_player = ANY({ids}))"
        )
    if search.people is not None:
        conditions.append(f"people && {_given(list(search.people), arguments)}::text[]")
    if not search.clock:
        conditions.append("role <> 'system'")
    return " AND ".join(conditions)
