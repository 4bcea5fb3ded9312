"""A host that grants every new table to the roles of its HTTP gateway."""

import secrets

import asyncpg
import pytest

from service.store import migrate as migrating
from service.store.connect import connected
from service.store.postgres.folder import DataFolder
from service.store.postgres.server import PrivatePostgres
from tests.support.postgres import reachable_folder, run, sql

ROLES = ("owner LOGIN", "app LOGIN", "anon", "visitor", "gateway LOGIN NOINHERIT IN ROLE anon, visitor")
TABLES = "SELECT tablename FROM pg_tables WHERE schemaname = 'public' AND tablename <> 'theirs'"


@pytest.fixture(scope="module")
def postgres():
    """Roles belong to a whole server, so these tests have their own."""
    with reachable_folder() as path, (folder := DataFolder(path)).claimed():  # noqa: SIM117
        with PrivatePostgres(folder, durable=False) as postgres:
            for role in ROLES:
                sql(postgres.url, f"CREATE ROLE {role}")
            yield postgres


@pytest.fixture
def url_of(postgres):
    name = f"db_{secrets.token_hex(4)}"
    sql(postgres.url, f"CREATE DATABASE {name} OWNER owner")

    def url_of(role):
        return postgres.url.replace("cairn@/postgres", f"{role}@/{name}")

    sql(
        url_of("owner"), "ALTER DEFAULT PRIVILEGES IN SCHEMA public GRANT ALL ON TABLES TO anon, visitor, app"
    )
    sql(url_of("owner"), "CREATE TABLE theirs AS SELECT 1 AS n")
    return url_of


def through_the_gateway(url_of, role, statement):
    async def ask():
        async with connected(url_of("gateway")) as connection:
            await connection.execute(f"SET ROLE {role}")
            return await connection.fetch(statement)

    return run(ask())


@pytest.mark.parametrize("existing", [False, True], ids=["new", "left open by the first release"])
def test_the_gateway_reaches_no_table_of_cairns_and_nobody_else_loses_any(url_of, existing, monkeypatch):
    owner = url_of("owner")
    with monkeypatch.context() as patch:
        if existing:
            patch.setattr(migrating, "close_to_gateways", lambda *_: None)
        run(migrating.migrate(owner, "0001"))
    sql(owner, "INSERT INTO entries VALUES ('m_1', 1, '', '{}')")
    assert bool(through_the_gateway(url_of, "visitor", "SELECT body FROM entries")) == existing

    run(migrating.migrate(owner))
    for (table,) in sql(owner, TABLES):
        assert sql(owner, "SELECT relrowsecurity FROM pg_class WHERE oid = $1::text::regclass", table)[0][0]
        assert through_the_gateway(url_of, "visitor", f"SELECT FROM {table}") == []
        with pytest.raises(asyncpg.InsufficientPrivilegeError):
            through_the_gateway(url_of, "anon", f"SELECT FROM {table}")
    with pytest.raises(asyncpg.InsufficientPrivilegeError):
        through_the_gateway(url_of, "visitor", "INSERT INTO keys VALUES ('k', 'o', 'Mine', '')")

    sql(url_of("app"), "INSERT INTO entries VALUES ('m_2', 1, '', '{}')")
    assert [len(sql(url_of(role), "SELECT FROM entries")) for role in ("owner", "app")] == [2, 2]
    assert len(through_the_gateway(url_of, "anon", "SELECT n FROM theirs")) == 1


def test_a_table_that_a_later_migration_adds_is_closed_without_its_saying_so(url_of, monkeypatch):
    from alembic import command

    def upgrade(config, target):
        config.attributes["connection"].exec_driver_sql("CREATE TABLE later AS SELECT 1 AS secret")

    run(migrating.migrate(url_of("owner"), "0001"))
    monkeypatch.setattr(command, "upgrade", upgrade)
    run(migrating.migrate(url_of("owner")))
    assert through_the_gateway(url_of, "visitor", "SELECT secret FROM later") == []
    assert len(sql(url_of("owner"), "SELECT secret FROM later")) == 1
