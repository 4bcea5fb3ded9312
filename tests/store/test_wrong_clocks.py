"""A process, or the database's own machine, whose clock is an hour ahead."""

import asyncio
import sys
from datetime import UTC, datetime, timedelta
from time import monotonic

from msgspec.structs import replace

from service.store.jobs import Jobs
from service.store.kinds import Job
from service.store.uptime import takes_writes, up_since
from tests.store.test_write_path import entry, with_store
from tests.support.client import Client, eventually
from tests.support.postgres import sql
from tests.support.tournaments import Cup

HOUR = timedelta(hours=1)

# Cairn, with every `datetime.now` of its own an hour ahead.
AHEAD = """
import datetime, sys
import service.app, service.cli.main

class Ahead(datetime.datetime):
    @classmethod
    def now(cls, tz=None):
        return datetime.datetime.now(tz) + datetime.timedelta(hours=1)

for name, module in list(sys.modules.items()):
    if name.startswith("service.") and "datetime.now(" in open(module.__file__).read():
        module.datetime = Ahead
service.cli.main.main()
"""


def test_a_process_an_hour_ahead_dates_nothing_ahead_and_forfeits_nobody(start_server):
    right = Client(start_server())
    cup = Cup(right, 2, game="pebble_poking")
    timed, _ = right.new_match(turn_seconds=600)
    ahead = Client(
        start_server(database_url=right.server.database_url, command=(sys.executable, "-c", AHEAD))
    )
    assert "+3600 seconds from the database's" in ahead.server.output

    ahead.post(f"{timed}/moves", {"type": "roll", "seat": 0})
    match = f"/v1/matches/{cup.live()[0]['matches'][0]}"
    ahead.post(f"{match}/ready")
    ahead.post(f"{match}/moves", {"type": "resign", "seat": 0})
    eventually(lambda: cup.get()["status"] == "finished")

    view = right.get(timed)
    assert view["status"] == "playing"
    assert datetime.fromisoformat(view["deadline"]) <= datetime.now(UTC) + timedelta(seconds=602)
    future = "SELECT FROM entries WHERE (body->>'at')::timestamptz > now() + interval '1 minute'"
    assert not sql(right.server.database_url, future)


async def first_jobs(jobs, number):
    done = asyncio.Queue()
    worker = asyncio.create_task(jobs.work(done.put))
    try:
        return sorted([(await asyncio.wait_for(done.get(), 30)).stream for _ in range(number)])
    finally:
        worker.cancel()
        await asyncio.wait([worker])


def test_the_job_of_an_entry_that_is_dated_ahead_is_due_and_counts_as_lag(database_url):
    async def scenario(database, writer):
        await writer.append(replace(entry("a", jobs=[Job("x")]), at=datetime.now(UTC) + HOUR))
        jobs = Jobs(database)
        return await jobs.backlog(), await first_jobs(jobs, 1)

    backlog, ran = with_store(database_url, scenario)
    assert (backlog.due, ran) == (1, ["a"]) and 0 < backlog.lag_seconds < 60


def test_jobs_and_leases_come_back_with_the_databases_clock_and_deadlines_stay(database_url):
    async def scenario(database, writer):
        now, jobs, ran = datetime.now(UTC), Jobs(database), asyncio.Queue()
        await writer.append(entry("warm-up", jobs=[Job("x")]))
        worker = asyncio.create_task(jobs.work(ran.put))
        await asyncio.wait_for(ran.get(), 30)

        await database.fetch(
            """
            INSERT INTO jobs (stream, version, kind, due_at, run_at, at_once) VALUES
                ('at once', 1, 'x', $2, $2, true), ('leased', 1, 'x', $1, $2, false),
                ('later', 1, 'x', $3, $3, false)
            """,
            now,
            now + HOUR,
            now + 2 * HOUR,
        )
        await database.fetch("INSERT INTO uptime VALUES (true, $1, $1)", now + HOUR)
        database.clock.set(now + HOUR, asked_at=monotonic())
        database.clock.set(datetime.now(UTC), asked_at=monotonic())

        assert now <= await up_since(database) <= datetime.now(UTC) + timedelta(seconds=1)
        assert await takes_writes(database)
        streams = {(await asyncio.wait_for(ran.get(), 30)).stream for _ in range(2)}
        worker.cancel()
        await asyncio.wait([worker])
        return streams, await database.value("SELECT run_at - $1 FROM jobs WHERE stream = 'later'", now)

    assert with_store(database_url, scenario) == ({"at once", "leased"}, 2 * HOUR)


def test_a_pending_job_is_found_by_its_key_through_an_index(database_url):
    async def scenario(database, writer):
        await writer.append(entry("a", jobs=[Job("x", {"m_1": {"series": "m_2"}})]))
        await database.fetch(
            "INSERT INTO jobs (stream, version, kind, payload, due_at, run_at)"
            " SELECT 'b', n, 'x', json_build_object('other' || n, n), now(), now() FROM generate_series(1, 5000) n"
        )
        await database.fetch("VACUUM ANALYZE jobs")
        jobs, asked, value = Jobs(database), [], database.value
        database.value = lambda *query: asked.append(query) or value(*query)
        found = [await jobs.pending(*sought) for sought in [("x", "m_1"), ("x", "m_2"), ("y", "m_1")]]
        query, *arguments = asked[0]
        return found, str(await database.fetch(f"EXPLAIN {query}", *arguments))

    found, plan = with_store(database_url, scenario)
    assert found == [True, False, False] and "jobs_by_payload" in plan
