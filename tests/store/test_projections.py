"""Projections with many rows for a stream: written with entries, remade, checked and filled in after an upgrade."""

import asyncio
from dataclasses import replace
from datetime import UTC, datetime

import pytest
from msgspec import Struct, json

from domain.stream import SYSTEM, Aggregate, Entry
from service.config import Config
from service.store.commands import Order
from service.store.kinds import Job, Kind, Projection, Summary
from service.store.tables import Table
from service.usecases import projecting
from service.usecases.cairn import open_cairn
from tests.support.postgres import run, sql

BEGAN = datetime(2030, 1, 1, tzinfo=UTC)


class Mark(Struct, frozen=True):
    score: int


def marks(before, after):
    before = before or {}
    changed = (key for key in before | after if before.get(key) != after.get(key))
    return {key: Mark(after[key]) if key in after else None for key in changed}


# A stream whose state is whatever its newest command said.
SHEET = Aggregate(
    decode=lambda state, body: json.decode(body, type=Entry),
    decide=lambda state, command, context: [command],
    apply=lambda state, entry: entry.command,
)
BARE = Kind(
    "x_", "sheet", SHEET, lambda _: Summary("o", False, BEGAN, "g", "s"), lambda *_: [Job("announce")]
)
MARKS = Projection(Table("marks", Mark), 1, marks)
SHEETS = replace(BARE, projections=(MARKS,))


@pytest.fixture
def play(database_url):
    sql(
        database_url,
        "CREATE TABLE marks (stream text, key text, version int, kind text, score int, PRIMARY KEY (stream, key))",
    )

    async def main(scenario):
        async with open_cairn(Config(database_url=database_url, secret_key=bytes(32))) as cairn:
            await scenario(cairn)

    return lambda scenario: run(main(scenario))


async def write(cairn, stream, kind=SHEETS, **scores):
    return (await cairn.commands.create(kind, stream, Order(SYSTEM, scores))).head


async def stored(cairn, column="score"):
    rows = await cairn.database.fetch(f"SELECT stream, key, {column} FROM marks WHERE score IS NOT NULL")
    return {f"{stream}.{key}": value for stream, key, value in rows}


def test_an_entry_writes_only_the_rows_that_it_changes(play):
    async def scenario(cairn):
        await asyncio.gather(write(cairn, "x_1", a=1, b=2, c=3), write(cairn, "x_2", BARE, a=9))
        await write(cairn, "x_1", a=1, b=5)
        assert await stored(cairn) == {"x_1.a": 1, "x_1.b": 5}
        assert await stored(cairn, "version") == {"x_1.a": 1, "x_1.b": 2}

    play(scenario)


def test_a_rebuild_from_an_older_state_undoes_nothing(play):
    async def scenario(cairn):
        older = await write(cairn, "x_1", a=1, b=2, c=3)
        await write(cairn, "x_1", a=1, b=5, d=4)
        await cairn.projections.remake([(SHEETS, older)])
        assert await stored(cairn) == {"x_1.a": 1, "x_1.b": 5, "x_1.d": 4}

    play(scenario)


@pytest.mark.parametrize(
    "tampering",
    [
        "DELETE FROM marks WHERE stream = 'x_2'",
        "UPDATE marks SET score = 7 WHERE stream = 'x_2'",
        "UPDATE marks SET score = 7, version = 99 WHERE stream = 'x_2'",
        "INSERT INTO marks VALUES ('x_2', 'z', 1, 'sheet', 7), ('x_2', 'y', 99, 'sheet', 7)",
        "UPDATE summaries SET status = 'other' WHERE stream = 'x_2'",
    ],
)
def test_wrong_rows_are_found_and_remade(play, tampering):
    async def scenario(cairn):
        await projecting.fill_projections(cairn, [SHEETS])
        await write(cairn, "x_1", gone=1)
        streams = [(SHEETS, await write(cairn, f"x_{n}", a=n)) for n in (1, 2)]
        assert await cairn.projections.differing(streams) == []
        await cairn.database.fetch(tampering)
        assert await cairn.projections.differing(streams) == ["x_2"]
        await cairn.projections.remake(streams)
        assert await cairn.projections.differing(streams) == []
        assert await stored(cairn) == {"x_1.a": 1, "x_2.a": 2}

    play(scenario)


def test_stored_streams_get_the_rows_of_a_new_projection_and_of_a_newer_one(play, monkeypatch):
    monkeypatch.setattr(projecting, "_STREAMS_AT_ONCE", 2)
    doubled = replace(MARKS, version=2, rows=lambda _, after: {"twice": Mark(2 * after["a"])})

    async def scenario(cairn):
        heads = [await write(cairn, f"x_{n}", BARE, a=n) for n in range(1, 6)]
        await cairn.database.fetch("DELETE FROM jobs")
        assert await cairn.projections.differing([(SHEETS, head) for head in heads]) == []

        await projecting.fill_projections(cairn, [SHEETS])
        assert await stored(cairn) == {f"x_{n}.a": n for n in range(1, 6)}

        await projecting.fill_projections(cairn, [replace(BARE, projections=(doubled,))])
        # A process of the older version that is still running leaves them alone.
        await projecting.fill_projections(cairn, [SHEETS])
        assert await stored(cairn) == {f"x_{n}.twice": 2 * n for n in range(1, 6)}
        assert await cairn.database.value("SELECT count(*) FROM jobs") == 0

    play(scenario)


def test_one_process_fills_at_a_time_and_another_goes_on_where_it_died(play):
    async def scenario(cairn):
        heads = [await write(cairn, f"x_{n}", BARE, a=n) for n in (1, 2, 3)]
        projections = cairn.projections
        assert await projections.claim(SHEETS, MARKS, 1) == ["x_1"]
        await projections.fill(SHEETS, MARKS, heads[:1], through="x_1")
        assert await projections.claim(SHEETS, MARKS, 1) == ["x_2"]
        assert await projections.claim(SHEETS, MARKS, 1) is None
        await cairn.database.fetch("UPDATE projections SET claimed_until = now()")
        assert await projections.claim(SHEETS, MARKS, 5) == ["x_2", "x_3"]

    play(scenario)
