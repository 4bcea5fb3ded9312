import asyncio
import re
import subprocess

import pytest

from service.config import StartupError
from service.store.connect import connected
from service.store.migrate import MIGRATION_LOCK, SCRIPTS, current_revision, require_current, revisions
from tests.support.postgres import run, sql
from tests.support.server import CAIRN, cairn, environment

WAITING = (
    "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'advisory'"
)


async def start_migrating(url):
    command = (*CAIRN, "migrate", "--database-url", url)
    return await asyncio.create_subprocess_exec(*command, env=environment({}), stdout=subprocess.PIPE)


@pytest.fixture
def empty_url(databases):
    url = databases.create(migrated=False)
    yield url
    databases.drop(url)


def test_each_migration_is_named_after_its_revision():
    scripts = sorted(SCRIPTS.glob("versions/[!_]*.py"))
    declared = [re.search(r'^revision.* = "(.*)"', script.read_text(), re.M)[1] for script in scripts]
    assert declared == revisions() != []


def test_processes_that_wait_for_the_lock_together_migrate_once(empty_url):
    async def race():
        async with connected(empty_url) as gate:
            await gate.execute(f"SELECT pg_advisory_lock({MIGRATION_LOCK})")
            racers = [await start_migrating(empty_url) for _ in range(2)]
            async with asyncio.timeout(60):
                while await gate.fetchval(WAITING) < 2:  # noqa: ASYNC110
                    await asyncio.sleep(0.05)
        return [(await racer.communicate())[0].decode() for racer in racers]

    with pytest.raises(StartupError, match="cairn migrate"):
        run(require_current(empty_url))
    assert sorted(re.search(r"is (\w+) at", said)[1] for said in run(race())) == ["already", "now"]
    assert run(current_revision(empty_url)) == revisions()[-1]


def test_a_migration_that_fails_leaves_nothing(empty_url, refusal):
    sql(empty_url, "CREATE TABLE entries (of_another_program int)")
    assert '"entries" already exists' in refusal(cairn("migrate", "--database-url", empty_url))
    assert len(sql(empty_url, "SELECT FROM pg_tables WHERE schemaname = 'public'")) == 1
