"""More than a process can take: it says so, keeps its queues bounded, and recovers."""

import asyncio
from datetime import UTC, datetime

import pytest

from domain.refusal import Refusal
from domain.stream import GENESIS
from service.api.serving import MOST_IN_FLIGHT
from service.store import locks
from service.store.database import Database
from service.store.writer import MAX_QUEUED, Append, Writer
from tests.faults.pressure import Sockets, answer_on, is_turned_away, metric, writes_hang
from tests.faults.storm import MATCH
from tests.support.client import Client, eventually
from tests.support.postgres import run, sql
from tests.support.server import CAIRN

WAITING = (
    "SELECT count(*) FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND datname = current_database()"
)


def count(url, query="SELECT count(*) FROM entries"):
    return sql(url, query)[0][0]


def test_requests_beyond_the_limit_are_turned_away_and_the_rest_are_served(start_server):
    api = Client(server := start_server())
    api.get("/v1/me")
    with Sockets(server) as sockets:
        with writes_hang(server.database_url):
            pending = [sockets.send("POST", "/v1/matches", MATCH) for _ in range(MOST_IN_FLIGHT + 200)]
            eventually(lambda: api.send("GET", "/v1/games", token=None).status_code == 503)
            assert api.send("GET", "/healthz", token=None).is_success
            assert metric(api, "cairn_writer_queue") < MOST_IN_FLIGHT
            # The last ones may still be on their way in.
            assert is_turned_away(answer_on(sockets.send("POST", "/v1/matches", MATCH)))
        answers = list(map(answer_on, pending))
    served = [answer for answer in answers if not is_turned_away(answer)]
    assert {answer.status_code for answer in served} == {201}
    assert count(server.database_url) == len(served) >= MOST_IN_FLIGHT
    api.new_match()


def test_a_commit_that_hangs_lets_its_callers_go_and_is_waited_for(start_server):
    api = Client(server := start_server())
    path, tokens = api.new_match()
    move = {"token": tokens[0], "headers": {"Idempotency-Key": "k"}}
    with writes_hang(server.database_url):
        unknown = api.send("POST", f"{path}/moves", {"type": "roll"}, **move)
        assert is_turned_away(unknown) and "may or may not" in unknown.text
        refused = api.send("POST", "/v1/matches", MATCH)
        assert is_turned_away(refused) and "Nothing was stored" in refused.text
        assert is_turned_away(api.send("GET", "/readyz"))
        assert api.get(path)["version"] == 2
        # It has neither cancelled its statement nor left a second session behind it.
        assert count(server.database_url, WAITING) == 1
    eventually(lambda: api.send("GET", "/readyz").is_success)
    assert api.post(f"{path}/moves", {"type": "roll"}, **move)["match"]["version"] == 3
    assert count(server.database_url) == 3
    assert "connection is dead" not in server.output


def test_a_command_that_outlasts_a_shutdown_gets_503(start_server):
    server = start_server()
    with Sockets(server) as sockets, writes_hang(server.database_url):
        pending = sockets.send("POST", "/v1/matches", MATCH)
        eventually(lambda: count(server.database_url, WAITING))
        assert server.stop() == 0
        assert is_turned_away(answer_on(pending))


def test_too_many_feeds_turn_away_only_further_feeds(start_server):
    lowered = "from service.api import serving; serving.MOST_FEEDS = 2; import runpy;"
    command = (CAIRN[0], "-c", f"{lowered} runpy.run_module({CAIRN[-1]!r}, run_name='__main__')")
    api = Client(start_server(command=command))
    path, _ = api.new_match()
    with api.feed(f"{path}/live"), api.feed(f"{path}/live"):
        assert is_turned_away(api.send("GET", f"{path}/live"))
        api.play(path, 1)
    eventually(lambda: metric(api, "cairn_feed_followers") == 0)
    with api.feed(f"{path}/live") as feed:
        assert next(feed)[0] == 1


def test_the_writers_queue_is_bounded(database_url):
    async def scenario():
        writer = Writer(database := await Database.open(database_url))

        def append(number):
            return writer.append(Append(f"m_{number}", "match", 1, datetime.now(UTC), GENESIS, b"h", b"{}"))

        queued = [append(number) for number in range(MAX_QUEUED)]
        with pytest.raises(Refusal, match="not keeping up"):
            append("late")
        assert all(await asyncio.gather(*queued)) and await append("late")
        await writer.close()
        await database.close()

    run(scenario())


def test_the_line_for_one_stream_is_bounded_in_length_and_in_time(monkeypatch):
    monkeypatch.setattr(locks, "PATIENCE_SECONDS", 0.05)

    async def scenario():
        line = locks.KeyedLocks()
        await line.acquire("a")
        waiting = [asyncio.create_task(line.acquire("a")) for _ in range(locks.MAX_WAITING + 1)]
        await asyncio.sleep(0)
        assert [task.done() for task in waiting[-2:]] == [False, True]
        assert {type(error) for error in await asyncio.gather(*waiting, return_exceptions=True)} == {Refusal}
        next_one = asyncio.create_task(line.acquire("a"))
        await asyncio.sleep(0)
        line.release("a")
        await next_one

    run(scenario())
