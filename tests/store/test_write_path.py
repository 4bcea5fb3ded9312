import asyncio
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import asyncpg
import pytest

from domain.stream import GENESIS
from service.store.database import Database
from service.store.jobs import Jobs
from service.store.kinds import Job
from service.store.texts import Text
from service.store.writer import Append, Writer
from tests.support.client import Client
from tests.support.postgres import run, sql


@pytest.fixture
def pair(api, server, start_server):
    return api, Client(start_server(database_url=server.database_url))


def race(clients, path, body, **options):
    with ThreadPoolExecutor(50) as pool:
        return list(
            pool.map(lambda n: clients[n % len(clients)].send("POST", path, body, **options), range(50))
        )


def test_fifty_racing_copies_of_a_move_append_one_entry(pair):
    for clients in (pair[:1], pair):
        path, tokens = pair[0].new_match()
        answers = race(clients, f"{path}/moves", {"type": "roll", "step": "agility"}, token=tokens[0])
        assert sorted(answer.status_code for answer in answers) == [200] + [409] * 49
        answers = race(
            clients, f"{path}/moves", {"type": "roll"}, token=tokens[1], headers={"Idempotency-Key": "k"}
        )
        assert len({(answer.status_code, answer.text) for answer in answers}) == 1
        assert [client.get(path)["version"] for client in pair] == [4, 4]


def test_moves_that_alternate_between_processes_never_meet_stale_state(pair):
    path, tokens = pair[0].new_match(settings={"points_to_win": 10})
    view = pair[0].get(path)
    while view["status"] == "playing":
        here, move = pair[view["version"] % 2], view["legal_moves"][0]
        version = view["version"]
        here.post(f"{path}/moves", move, token=tokens[move["seat"]])
        # Half of the reads go to the process that did not take the move.
        view = pair[version // 2 % 2].get(path)
        assert view["version"] == version + 1


@pytest.mark.parametrize(
    "change", ["UPDATE entries SET version = 9", "DELETE FROM entries", "TRUNCATE entries"]
)
def test_the_database_refuses_to_change_the_log(server, change):
    with pytest.raises(asyncpg.RaiseError, match="only grows"):
        sql(server.database_url, change)


def entry(stream, version=1, previous=GENESIS, body=b"{}", **beside):
    return Append(stream, "match", version, datetime.now(UTC), previous, b"h%d" % version, body, **beside)


def with_store(url, scenario):
    async def main():
        database = await Database.open(url)
        writer = Writer(database)
        try:
            return await scenario(database, writer)
        finally:
            await writer.close()
            await database.close()

    return run(main())


def test_a_batch_takes_only_entries_that_follow_and_only_their_side_rows(database_url):
    async def scenario(database, writer):
        await asyncio.gather(*(writer.append(entry(stream)) for stream in "abc"))
        batch = [
            entry(stream, version, previous, jobs=[Job("x")], texts=[Text("k", stream)])
            for stream, version, previous in [
                ("a", 2, b"h1"),
                ("b", 2, b"other"),
                ("c", 3, b"h1"),
                ("a", 2, b"h1"),
            ]
        ]
        return await asyncio.gather(*map(writer.append, batch))

    assert with_store(database_url, scenario) == [True, False, False, False]
    for table in ("jobs", "texts"):
        assert [row["stream"] for row in sql(database_url, f"SELECT stream FROM {table}")] == ["a"]


def test_a_batch_is_one_commit_and_a_bad_entry_fails_alone(database_url):
    async def scenario(database, writer):
        await asyncio.gather(*(writer.append(entry(stream)) for stream in "abc"))
        commits = await database.value("SELECT count(DISTINCT xmin::text) FROM entries")
        batch = [entry("d"), entry("e", body=b"{"), entry("f")]
        return commits, await asyncio.gather(*map(writer.append, batch), return_exceptions=True)

    commits, (first, bad, last) = with_store(database_url, scenario)
    assert (commits, first, type(bad), last) == (1, True, asyncpg.InvalidTextRepresentationError, True)


def test_a_failing_job_is_tried_again_and_holds_up_no_other(database_url):
    async def scenario(database, writer):
        jobs, runs, retried = Jobs(database), [], asyncio.Event()

        async def handle(job):
            runs.append(job.payload)
            if job.payload == "bad":
                if job.attempts == 3:
                    retried.set()
                raise ValueError("no")

        await writer.append(entry("a", jobs=[Job("x", "bad")]))
        await writer.append(entry("b", jobs=[Job("x", "good")]))
        worker = asyncio.create_task(jobs.work(handle))
        await asyncio.wait_for(retried.wait(), 30)
        worker.cancel()
        await asyncio.wait([worker])
        return runs, await jobs.backlog()

    runs, backlog = with_store(database_url, scenario)
    assert (runs.count("good"), backlog.due, backlog.failing) == (1, 1, 1)
