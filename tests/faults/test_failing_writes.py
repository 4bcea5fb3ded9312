"""A database that answers, and takes no writes."""

import asyncio
import os
import re
import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime, timedelta
from threading import Event
from urllib.parse import urlsplit

import pytest

from domain.refusal import Refusal
from service.store.connect import connected
from service.store.migrate import migrate
from service.store.postgres.folder import DataFolder
from service.store.postgres.server import PrivatePostgres
from service.store.uptime import takes_writes, up_since
from tests.faults.pressure import is_turned_away
from tests.store.test_write_path import entry, with_store
from tests.support.client import Client, eventually
from tests.support.disk import fillable_disk, no_room_for_entries
from tests.support.postgres import run, sql
from tests.support.server import Server

MATCH = {"game": "pebble_poking", "players": [{"name": "Ada"}, {"name": "Bo"}]}
ROLL = {"type": "roll", "seat": 0}
TURN_SECONDS = 3


def is_ready(api):
    return api.send("GET", "/readyz", token=None).status_code == 200


def deadline(api, path):
    return datetime.fromisoformat(api.get(path)["deadline"])


def test_a_full_disk_is_an_outage_in_every_process_and_ends_by_itself():
    with fillable_disk() as disk:
        folder = DataFolder(disk.path / "data")
        with folder.claimed(), PrivatePostgres(folder, durable=False) as postgres:
            servers = [Server(postgres.url).launch() for _ in range(2)]
            try:
                writing, idle = (Client(server.start()) for server in servers)
                path, _ = writing.new_match(turn_seconds=TURN_SECONDS)
                with disk.full(postgres.url):
                    eventually(lambda: is_turned_away(writing.send("POST", "/v1/matches", MATCH)))
                    eventually(lambda: not is_ready(writing) and not is_ready(idle))
                    overdue = deadline(idle, path) + timedelta(seconds=1)
                    while datetime.now(UTC) < overdue:
                        assert not is_ready(idle) and idle.get(path)["status"] == "playing"
                        time.sleep(0.2)
                    freed = datetime.now(UTC)

                eventually(lambda: is_ready(writing) and is_ready(idle))
                eventually(lambda: deadline(idle, path) >= freed + timedelta(seconds=TURN_SECONDS))
                assert idle.post(f"{path}/moves", ROLL)["match"]["status"] == "playing"
                # The clock has only waited.
                assert eventually(lambda: idle.get(path)["result"])["reason"] == "timeout"
            finally:
                for server in servers:
                    server.stop()


@contextmanager
def setting(url, name, value):
    """For every session of the database: those that are open are ended, and those that begin meanwhile keep it."""
    database = urlsplit(url).path[1:]
    elsewhere = url.replace(f"/{database}", "/postgres")
    sql(elsewhere, f"ALTER DATABASE {database} SET {name} = '{value}'")
    sql(
        elsewhere, "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = $1", database
    )
    try:
        yield
    finally:
        sql(elsewhere, f"ALTER DATABASE {database} RESET {name}")


def read_only(url):
    return setting(url, "default_transaction_read_only", "on")


@contextmanager
def locked(url):
    taken, done = Event(), Event()

    async def hold():
        async with connected(url) as connection, connection.transaction():
            await connection.execute("LOCK TABLE entries IN EXCLUSIVE MODE")
            taken.set()
            await asyncio.to_thread(done.wait)

    with ThreadPoolExecutor(1) as thread:
        thread.submit(run, hold())
        assert taken.wait(30)
        try:
            yield
        finally:
            done.set()


@contextmanager
def lock_timeout(url):
    with setting(url, "lock_timeout", "100ms"), locked(url):
        yield


@pytest.mark.parametrize("trouble", [no_room_for_entries, read_only, lock_timeout])
def test_a_refused_write_is_a_503_and_an_outage_until_it_would_work(trouble, start_server):
    api = Client(start_server())
    path, _ = api.new_match(turn_seconds=60)
    with trouble(api.server.database_url):
        eventually(lambda: "not taking writes" in api.refused(503, "POST", f"{path}/moves", ROLL)["detail"])
        eventually(lambda: not is_ready(api))
        assert eventually(lambda: api.send("GET", path).json().get("version")) == 2
        ended = datetime.now(UTC)

    # Nobody writes, and it finds out all the same.
    eventually(lambda: is_ready(api))
    eventually(lambda: deadline(api, path) >= ended + timedelta(seconds=60))
    api.post(f"{path}/moves", ROLL)
    moves = "SELECT FROM entries WHERE body::text LIKE '%\"roll\"%'"
    assert len(sql(api.server.database_url, moves)) == 1


def test_a_commit_that_waits_is_an_outage_until_it_goes_through(start_server):
    api = Client(start_server())
    path, _ = api.new_match()
    timed, _ = api.new_match(turn_seconds=60)
    with ThreadPoolExecutor(1) as thread:
        with locked(api.server.database_url):
            move = thread.submit(api.send, "POST", f"{path}/moves", ROLL)
            eventually(lambda: not is_ready(api))
            assert not move.done()
            eventually(lambda: sql(api.server.database_url, "SELECT FROM uptime WHERE up_since > now()"))
            ended = datetime.now(UTC)
        assert move.result().status_code == 200
    eventually(lambda: is_ready(api) and deadline(api, timed) >= ended + timedelta(seconds=60))


async def until(check):
    async with asyncio.timeout(30):
        while not await check():  # noqa: ASYNC110
            await asyncio.sleep(0.02)


@pytest.mark.parametrize("trouble", [no_room_for_entries, read_only, lock_timeout])
def test_an_outage_that_falls_between_two_beats_is_allowed_for_once(trouble, database_url, monkeypatch):
    # So that the gap between the beats cannot count by itself, however slow this machine is.
    monkeypatch.setattr("service.store.uptime.OUTAGE", timedelta(hours=1))

    async def scenario(database, writer):
        await up_since(database)
        with ExitStack() as troubles:
            await asyncio.to_thread(troubles.enter_context, trouble(database_url))
            with pytest.raises(Refusal):
                await writer.append(entry("a"))
            await until(lambda: asyncio.sleep(0, database.outages.failing))
            ended = datetime.now(UTC)
            await asyncio.to_thread(troubles.close)
        await until(lambda: asyncio.sleep(0, not database.outages.failing))
        return ended, await up_since(database), await up_since(database)

    ended, first, second = with_store(database_url, scenario)
    assert ended <= first == second


def test_a_process_that_stores_no_command_allows_for_a_read_only_spell_too(database_url, monkeypatch):
    monkeypatch.setattr("service.store.uptime.OUTAGE", timedelta(hours=1))

    async def scenario(database, _):
        await up_since(database)
        with ExitStack() as troubles:
            await asyncio.to_thread(troubles.enter_context, read_only(database_url))
            # The first may only find that its session was ended.
            for _ in range(2):
                with pytest.raises(Refusal):
                    await up_since(database)
            ended = datetime.now(UTC)
            await asyncio.to_thread(troubles.close)
        return ended, await up_since(database), await up_since(database)

    ended, first, second = with_store(database_url, scenario)
    assert ended <= first == second


FAIL_ONCE = """
    CREATE SEQUENCE tries;
    CREATE FUNCTION fail_once() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
        IF nextval('tries') = 1 THEN PERFORM pg_terminate_backend(pg_backend_pid()), pg_sleep(5); END IF;
        RETURN NEW;
    END $$;
    CREATE TRIGGER fail_once BEFORE INSERT ON entries FOR EACH ROW EXECUTE FUNCTION fail_once()
"""


def test_one_lost_connection_is_no_outage_and_its_rehearsal_stores_nothing(database_url, caplog):
    async def scenario(database, writer):
        async with database.connection() as connection:
            await connection.execute(FAIL_ONCE)
        with pytest.raises(Refusal):
            await writer.append(entry("a"))
        await until(lambda: database.value("SELECT last_value = 2 FROM tries"))
        return await writer.append(entry("a")), await takes_writes(database)

    assert with_store(database_url, scenario) == (True, True)
    assert "an outage has begun" not in caplog.text


def remove_shared_memory(postgres):
    """What systemd's RemoveIPC does at logout, to this server's own segments."""
    mapped = sql(postgres.url, "SELECT pg_read_file('/proc/self/maps')")[0][0]
    segments = set(re.findall(r"/dev/shm/PostgreSQL\.\d+", mapped))
    for segment in segments:
        os.unlink(segment)
    return segments


@pytest.mark.skipif(sys.platform != "linux", reason="systemd is Linux's")
def test_lost_shared_memory_cannot_strike_the_private_postgres_and_is_an_outage_of_any_other(data_dir):
    async def scenario(database, writer):
        async def is_failing():
            return not await takes_writes(database)

        async with database.connection():
            assert remove_shared_memory(postgres)
            with pytest.raises(Refusal):
                await database.value("SELECT 1")
        await until(is_failing)
        # The operator starts it again.
        os.kill(postgres.pid, signal.SIGINT)
        await until(lambda: asyncio.sleep(0, not database.outages.failing))
        return await writer.append(entry("a")), await takes_writes(database)

    folder = DataFolder(data_dir)
    with folder.claimed():
        with PrivatePostgres(folder, durable=False) as postgres:
            assert not remove_shared_memory(postgres)
            assert run(migrate(postgres.url))
        usual = {"dynamic_shared_memory_type": "posix", "min_dynamic_shared_memory": "0"}
        with PrivatePostgres(folder, durable=False, settings=usual) as postgres:
            assert with_store(postgres.url, scenario) == (True, True)
