"""The projection behind every list."""

from typing import Any

from msgspec import Struct

from domain.refusal import invalid
from service.store.database import Database
from service.store.kinds import Kind, StateT, Summary
from service.store.log import Head, is_id_of
from service.store.projections import Projections
from service.store.writer import as_json, summary_row


class Filter(Struct, frozen=True, kw_only=True):
    """One way of being in a list: every field that is set must hold."""

    stream: str | None = None
    owner: str | None = None
    listed: bool = False
    tournament: str | None = None
    entrant: str | None = None
    game: str | None = None
    status: str | None = None
    disputed: bool = False
    ever_disputed: bool = False


class Summaries:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def page(
        self, kind: Kind[Any], filters: list[Filter], after: str | None, limit: int
    ) -> tuple[list[Any], str | None]:
        """Rows that pass any of the filters, newest first, and the `after` of the next page."""
        arguments: list[object] = [kind.noun, limit + 1]
        shared = "kind = $1"
        if after is not None:
            query = "SELECT created_at FROM summaries WHERE stream = $1"
            created_at = await self._database.value(query, after) if is_id_of(kind, after) else None
            if created_at is None:
                raise invalid("`after` must be the `next` of an earlier page.")
            arguments += [created_at, after]
            shared += " AND (created_at, stream) < ($3, $4)"
        newest = "ORDER BY created_at DESC, stream DESC LIMIT $2"
        # One index scan for each filter, where an OR would have to sort every row.
        scans = [
            f"(SELECT stream, created_at FROM summaries WHERE {shared}{_conditions(one, arguments)} {newest})"
            for one in filters
        ]
        rows = await self._database.fetch(
            f"SELECT summaries.* FROM (SELECT * FROM ({' UNION '.join(scans)}) found {newest}) page"
            " JOIN summaries USING (stream) ORDER BY page.created_at DESC, stream DESC",
            *arguments,
        )
        return rows[:limit], rows[limit - 1]["stream"] if len(rows) > limit else None

    async def holds(self, stream: str, summary: Summary) -> bool:
        query = """
            SELECT to_jsonb(stored) - 'version' - 'kind' = to_jsonb(wanted) - 'version' - 'kind'
            FROM summaries stored, json_populate_record(NULL::summaries, $2) wanted WHERE stored.stream = $1
        """
        return bool(await self._database.value(query, stream, as_json(summary_row(stream, "", 0, summary))))

    async def without_entries(self) -> list[str]:
        """Streams whose log is shorter than their summary says. Only tampering or damage leaves any."""
        async with self._database.connection() as connection:
            rows = await connection.fetch(
                "SELECT stream FROM summaries WHERE NOT EXISTS"
                " (SELECT FROM entries WHERE stream = summaries.stream AND version = summaries.version) LIMIT 1000"
            )
        return [row[0] for row in rows]

    async def remake(self, kind: Kind[StateT], head: Head[StateT]) -> None:
        """A stream's rows and pending jobs. Whatever a newer entry wrote meanwhile stays."""
        await Projections(self._database).remake([(kind, head)])


def _conditions(wanted: Filter, arguments: list[object]) -> str:
    """SQL from fixed words alone. The values go to `arguments`."""
    sql = "".join(f" AND {flag}" for flag in ("listed", "disputed", "ever_disputed") if getattr(wanted, flag))
    for column in ("stream", "owner", "tournament", "game", "status", "entrant"):
        if (value := getattr(wanted, column)) is not None:
            arguments.append(value)
            place = f"${len(arguments)}"
            sql += f" AND {place} = ANY(entrants)" if column == "entrant" else f" AND {column} = {place}"
    return sql
