"""`rebuild` and `check` work on many matches a query, and miss nothing by it."""

import re

import pytest

from service.config import Config
from service.store.database import Database
from service.usecases.cairn import open_cairn
from service.usecases.proof.check import check_streams
from service.usecases.rebuild import SomeDamaged, rebuild
from tests.support.damage import alter, delete
from tests.support.filling import short_matches, store_matches
from tests.support.long_matches import long_match
from tests.support.postgres import run, sql
from tests.support.server import SECRET_KEY

MATCHES = 450


@pytest.fixture(scope="module")
def benches():
    """More than two batches, with a match that is too long for one, and one with sealed words."""
    return [long_match("moves", 200), long_match("pauses", 6), *short_matches(8) * (MATCHES // 8)]


def outcomes(url, use_case):
    async def call():
        async with open_cairn(Config(url, bytes.fromhex(SECRET_KEY))) as cairn:
            return [outcome async for outcome in use_case(cairn)]

    return run(call())


def test_queries_are_far_fewer_than_matches(database_url, benches, monkeypatch):
    ids, queries, fetch = store_matches(database_url, benches), [], Database.fetch
    monkeypatch.setattr(Database, "fetch", lambda *arguments: queries.append(1) or fetch(*arguments))
    assert outcomes(database_url, rebuild) == sorted(ids)
    assert outcomes(database_url, check_streams) == [None] * MATCHES
    assert len(sql(database_url, "SELECT FROM summaries")) == MATCHES
    assert len(queries) < MATCHES / 6


def test_each_fault_in_a_batch_is_found(database_url, benches):
    long, worded, altered, cut_short, mislisted, *_ = store_matches(database_url, benches)
    outcomes(database_url, rebuild)
    alter(database_url, long, 170)
    alter(database_url, altered, 3)
    delete(database_url, cut_short, benches[3].version)
    sql(database_url, "UPDATE texts SET text = 'No.' WHERE stream = $1", worded)
    sql(database_url, "UPDATE summaries SET status = 'playing' WHERE stream = $1", mislisted)

    def faulty():
        return sorted(
            re.search(r"m_\w+", fault)[0] for fault in outcomes(database_url, check_streams) if fault
        )

    assert faulty() == sorted([long, worded, altered, cut_short, mislisted])
    sql(database_url, "DELETE FROM damage")
    with pytest.raises(SomeDamaged) as raised:
        outcomes(database_url, rebuild)
    assert {one.stream for one in raised.value.damaged} == {long, altered, cut_short}
    assert raised.value.rebuilt == MATCHES - 3
    assert faulty() == sorted([long, worded, altered, cut_short])
