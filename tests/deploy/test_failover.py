"""The primary is lost in mid-play, and its synchronous standby takes over."""

import asyncio
import os
import signal
from contextlib import ExitStack
from types import SimpleNamespace

import httpx
import pytest

from service.cli.bot import call, play_match
from service.store.postgres.account import account_for
from service.store.postgres.cluster import programs_for
from service.store.postgres.folder import DataFolder
from service.store.postgres.server import PrivatePostgres
from tests.support.postgres import reachable_folder, run, sql

MATCH = {"game": "pebble_poking", "players": [{"name": "Ada"}, {"name": "Bo"}]}
MATCHES = 8


@pytest.fixture
def pair():
    with ExitStack() as stack:
        root = stack.enter_context(reachable_folder())
        first, second = DataFolder(root / "primary"), DataFolder(root / "standby")
        stack.enter_context(first.claimed())
        stack.enter_context(second.claimed())
        primary = stack.enter_context(PrivatePostgres(first, durable=False))

        account = account_for(first.cluster)
        second.admit(account)
        account.make_private_folder(second.cluster)
        copy = [programs_for(first, account) / "pg_basebackup", "-h", first.cluster, "-U", "cairn"]
        copy += ["-D", second.cluster, "--write-recovery-conf", "--checkpoint=fast", "--no-sync"]
        assert account.spawn(copy).wait() == 0
        standby = stack.enter_context(PrivatePostgres(second, durable=False))
        sql(primary.url, "ALTER SYSTEM SET synchronous_standby_names = '*'")
        sql(primary.url, "SELECT pg_reload_conf()")

        def lose_primary():
            (first.cluster / "PG_VERSION").unlink()  # so that it cannot come back
            os.kill(primary.pid, signal.SIGKILL)

        hosts = f"{first.cluster},{second.cluster}"
        url = f"postgresql://cairn@/postgres?host={hosts}&port=5432,5432&target_session_attrs=read-write"
        yield SimpleNamespace(url=url, primary=primary, standby=standby, lose_primary=lose_primary)


def test_nothing_acknowledged_is_lost_and_play_goes_on(pair, start_server):
    server = start_server(database_url=pair.url)
    assert sql(pair.primary.url, "SELECT sync_state FROM pg_stat_replication")[0][0] == "sync"
    receipts, statuses = [], set()

    async def play():
        under_way = asyncio.Event()

        async def note(response):
            statuses.add(response.status_code)
            if response.request.method == "POST" and response.is_success:
                await response.aread()
                receipts.append(response.json()["receipt"])
                if len(receipts) == 6 * MATCHES:
                    under_way.set()

        async def one_match(http):
            made = await call(http, server.organizer_key, "/v1/matches", MATCH)
            return await play_match(http, made["match"]["id"], dict(enumerate(made["tokens"])))

        async def fail_over():
            await under_way.wait()
            pair.lose_primary()
            before = len(receipts)
            await asyncio.to_thread(sql, pair.standby.url, "SELECT pg_promote()")
            return before

        hooks = {"response": [note]}
        async with (
            asyncio.timeout(90),
            httpx.AsyncClient(base_url=server.url, event_hooks=hooks, timeout=30) as http,
        ):
            return await asyncio.gather(fail_over(), *(one_match(http) for _ in range(MATCHES)))

    before, *views = run(play())
    assert [view["status"] for view in views] == ["finished"] * MATCHES
    assert len(receipts) > before + MATCHES
    assert statuses <= {200, 201, 503}
    # Equal, not just included: a command that was tried again was not applied twice.
    stored = sql(pair.standby.url, "SELECT stream::text, version, encode(hash, 'hex') FROM entries")
    assert sorted(map(tuple, stored)) == sorted((r["stream"], r["version"], r["hash"]) for r in receipts)
    server.stop()
