"""Bringing a database's schema up to date. Alembic is slow to import, so it is loaded only when needed."""

from pathlib import Path
from typing import TYPE_CHECKING

import migrations
from service.config import StartupError
from service.store.connect import connect, connected, describe
from service.store.exposure import FIRST_TABLES, close_to_gateways, relations

if TYPE_CHECKING:
    from sqlalchemy import Connection

SCRIPTS = Path(migrations.__file__).parent
MIGRATION_LOCK = int.from_bytes(b"cairn")


def revisions() -> list[str]:
    """Oldest first. A migration's file name begins with its revision."""
    return sorted(script.name.partition("_")[0] for script in SCRIPTS.glob("versions/[0-9]*.py"))


async def current_revision(url: str) -> str | None:
    async with connected(url) as connection:
        if await connection.fetchval("SELECT to_regclass('alembic_version')") is None:
            return None
        revision: str | None = await connection.fetchval("SELECT version_num FROM alembic_version")
    if revision is not None and revision not in revisions():
        raise StartupError(
            f"the database at {describe(url)} has schema {revision}, which this Cairn does not know: "
            "it belongs to a newer Cairn or to another program"
        )
    return revision


async def require_current(url: str) -> None:
    if await current_revision(url) != revisions()[-1]:
        raise StartupError(f"the database at {describe(url)} is new or out of date: run `cairn migrate`")


async def migrate(url: str, target: str | None = None) -> bool:
    """Whether this call changed the schema. Of several that start together, one does."""
    target = target or revisions()[-1]
    if await current_revision(url) == target:
        return False

    from sqlalchemy import NullPool
    from sqlalchemy.exc import DBAPIError
    from sqlalchemy.ext.asyncio import create_async_engine

    engine = create_async_engine(
        "postgresql+asyncpg://", async_creator=lambda: connect(url), poolclass=NullPool
    )
    try:
        async with engine.begin() as connection:
            return await connection.run_sync(_upgrade, target)
    except DBAPIError as error:
        cause = error.orig.__cause__ if error.orig else None
        raise StartupError(f"cannot migrate the database at {describe(url)}: {cause or error.orig}") from None
    finally:
        await engine.dispose()


def _upgrade(connection: "Connection", target: str) -> bool:
    from alembic import command
    from alembic.config import Config
    from alembic.runtime.migration import MigrationContext

    # A lock that ends with the transaction also holds through PgBouncer.
    connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})")
    if MigrationContext.configure(connection).get_current_revision() == target:
        return False
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(SCRIPTS).replace("%", "%%"))
    before = relations(connection)
    if "alembic_version" in before:
        close_to_gateways(connection, FIRST_TABLES)
    command.upgrade(config, target)
    close_to_gateways(connection, relations(connection).keys() - before.keys())
    return True
