"""Remaking and checking the rows that streams project, for many streams in one statement."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import timedelta
from typing import Any, Protocol

from service.store.database import Database
from service.store.kinds import Kind, Projection
from service.store.tables import Table, stored_rows
from service.store.writer import as_json, job_row

# How long a process that dies while filling a projection keeps the others from going on.
_LEASE = timedelta(seconds=10)


class Folded(Protocol):
    """A stream's state as of one entry."""

    @property
    def stream(self) -> str: ...
    @property
    def version(self) -> int: ...
    @property
    def state(self) -> Any: ...


Streams = Sequence[tuple[Kind[Any], Folded]]
_Projected = tuple[Kind[Any], Projection[Any], Folded]


class Projections:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def remake(self, streams: Streams) -> None:
        """These streams' rows and pending jobs. Whatever a newer entry wrote meanwhile stays."""
        now = self._database.clock.now()
        jobs = [
            job_row(head.stream, head.version, now, job)
            for kind, head in streams
            for job in kind.jobs(None, head.state)
        ]
        await self._write(_projected(streams), jobs)

    async def differing(self, streams: Streams) -> list[str]:
        """Those whose rows are not what their state gives. A projection still being filled is passed over."""
        filled = await self._filled_versions()
        complete = (
            (kind, projection, head)
            for kind, projection, head in _projected(streams)
            if filled.get((kind.noun, projection.name)) == projection.version
        )
        found = set()
        for table, (heads, rows) in _by_table(complete).items():
            query = _differences(table)
            found |= {row[0] for row in await self._database.fetch(query, list(heads), as_json(rows))}
        return sorted(found)

    async def unfilled(self, kinds: Iterable[Kind[Any]]) -> list[tuple[Kind[Any], Projection[Any]]]:
        """The projections whose rows some stored streams may lack, or have from an older version."""
        filled = await self._filled_versions()
        return [
            (kind, projection)
            for kind in kinds
            for projection in kind.every_projection
            if filled.get((kind.noun, projection.name), 0) < projection.version
        ]

    async def claim(self, kind: Kind[Any], projection: Projection[Any], limit: int) -> list[str] | None:
        """The next streams to fill, for `fill` to follow. None while another process has the claim."""
        after = await self._database.value(
            """
            INSERT INTO projections AS known (kind, name, version, filled_through, claimed_until)
            VALUES ($1, $2, $3, '', now() + $4)
            ON CONFLICT (kind, name) DO UPDATE SET
                version = $3, claimed_until = excluded.claimed_until,
                filled_through = CASE WHEN known.version = $3 THEN known.filled_through ELSE '' END
            WHERE known.version < $3
                OR known.version = $3 AND known.filled_through IS NOT NULL AND known.claimed_until <= now()
            RETURNING filled_through
            """,
            kind.noun,
            projection.name,
            projection.version,
            _LEASE,
        )
        if after is None:
            return None
        query = """
            SELECT stream FROM entries WHERE stream > $1 AND stream < $2 AND version = 1 ORDER BY stream LIMIT $3
        """
        # No character of an id sorts after the tilde.
        rows = await self._database.fetch(query, after or kind.prefix, kind.prefix + "~", limit)
        return [row[0] for row in rows]

    async def fill(
        self, kind: Kind[Any], projection: Projection[Any], heads: Sequence[Folded], *, through: str | None
    ) -> None:
        """Writes the claimed streams' rows and no jobs. `through` is the last claimed, or None at the end."""
        await self._write(((kind, projection, head) for head in heads), jobs=[])
        await self._database.fetch(
            "UPDATE projections SET filled_through = $4, claimed_until = now()"
            " WHERE (kind, name, version) = ($1, $2, $3) AND filled_through IS NOT NULL",
            kind.noun,
            projection.name,
            projection.version,
            through,
        )

    async def note_filled(self, kinds: Iterable[Kind[Any]]) -> None:
        """Once every stream has been remade. A later release's projection stays as it is."""
        for kind, projection in await self.unfilled(kinds):
            await self._database.fetch(
                """
                INSERT INTO projections AS known (kind, name, version) VALUES ($1, $2, $3)
                ON CONFLICT (kind, name) DO UPDATE SET version = $3, filled_through = NULL
                WHERE known.version <= $3
                """,
                kind.noun,
                projection.name,
                projection.version,
            )

    async def _filled_versions(self) -> dict[tuple[str, str], int]:
        query = "SELECT kind, name, version FROM projections WHERE filled_through IS NULL"
        return {(kind, name): version for kind, name, version in await self._database.fetch(query)}

    async def _write(self, projected: Iterable[_Projected], jobs: list[dict[str, Any]]) -> None:
        steps: list[str] = []
        arguments: list[object] = [as_json(jobs)]
        for table, (heads, rows) in _by_table(projected).items():
            arguments.append(as_json(rows))
            given = table.given(len(arguments))
            steps.append(f"{table.name}_written AS ({_upsert(table, given)})")
            if table.keyed:
                arguments += [list(heads), list(heads.values())]
                steps.append(f"{table.name}_pruned AS ({_prune(table, given, len(arguments) - 1)})")
        if steps:
            await self._database.fetch(
                f"WITH {', '.join(steps)} INSERT INTO jobs"
                " SELECT * FROM json_populate_recordset(NULL::jobs, $1) ON CONFLICT DO NOTHING",
                *arguments,
            )


def _projected(streams: Streams) -> Iterable[_Projected]:
    return ((kind, projection, head) for kind, head in streams for projection in kind.every_projection)


def _by_table(projected: Iterable[_Projected]) -> dict[Table, tuple[dict[str, int], list[dict[str, Any]]]]:
    """For each table, the versions of the streams and all their rows."""
    tables: dict[Table, tuple[dict[str, int], list[dict[str, Any]]]] = defaultdict(lambda: ({}, []))
    for kind, projection, head in projected:
        versions, rows = tables[projection.table]
        versions[head.stream] = head.version
        wanted = projection.rows(None, head.state)
        rows += stored_rows(wanted, stream=head.stream, kind=kind.noun, version=head.version)
    return dict(sorted(tables.items(), key=lambda item: item[0].name))


def _has_no_entry(table: Table) -> str:
    """A row from an entry that the log has lost is replaced, though its version is the higher."""
    return f"NOT EXISTS (SELECT FROM entries WHERE stream = {table.name}.stream AND version = {table.name}.version)"


def _upsert(table: Table, given: str) -> str:
    same_row = "stream = excluded.stream" + (" AND key = excluded.key" if table.keyed else "")
    # The statement does not see an entry that commits while it runs, but it does meet that entry's row.
    is_as_seen = f"{table.name}.version = (SELECT version FROM {table.name} seen WHERE {same_row})"
    return f"""
        INSERT INTO {table.name} SELECT * FROM {given} ORDER BY {table.primary_key}
        {table.unless_newer} OR {_has_no_entry(table)} AND {is_as_seen}
    """


def _prune(table: Table, given: str, heads: int) -> str:
    """Deletes the rows that the state does not give. Each is named by version, so one rewritten meanwhile stays."""
    return f"""
        DELETE FROM {table.name} WHERE (stream, key, version) IN (
            SELECT stream, key, version FROM {table.name}
            JOIN unnest(${heads}::text[], ${heads + 1}::int[]) AS head (stream, head_version) USING (stream)
            WHERE (version <= head_version AND NOT {table.is_blank} OR {_has_no_entry(table)})
                AND NOT EXISTS (
                    SELECT FROM {given} wanted WHERE (stream, key) = ({table.name}.stream, {table.name}.key)
                )
        )
    """


def _differences(table: Table) -> str:
    content = "stream, to_jsonb(each) - 'version' - 'kind'"
    return f"""
        WITH stored AS (SELECT {content} FROM {table.name} each WHERE stream = ANY($1) AND NOT {table.is_blank}),
        wanted AS (SELECT {content} FROM {table.given(2)} each WHERE NOT {table.is_blank})
        (TABLE stored EXCEPT TABLE wanted) UNION (TABLE wanted EXCEPT TABLE stored)
    """
