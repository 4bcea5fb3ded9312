"""Changing stored entries behind the service's back."""

from service.store.connect import connected
from tests.support.postgres import run

ONE = "WHERE stream = $1 AND version = $2"


def tamper(url, statement, *arguments):
    """Past the trigger that guards the log. Gives the rows that the statement returns."""

    async def change():
        async with connected(url) as connection, connection.transaction():
            await connection.execute("ALTER TABLE entries DISABLE TRIGGER entries_only_grow")
            rows = await connection.fetch(statement, *arguments)
            await connection.execute("ALTER TABLE entries ENABLE TRIGGER entries_only_grow")
            return rows

    return run(change())


def alter(url, stream, version, old='"salt":"', new='"salt":"0'):
    """Unless told otherwise, in a way that still reads as an entry."""
    change = (
        f"UPDATE entries SET body = replace(body::text, $3, $4)::json {ONE} AND strpos(body::text, $3) > 0"
    )
    assert tamper(url, f"{change} RETURNING 1", stream, version, old, new)


def delete(url, stream, version):
    assert tamper(url, f"DELETE FROM entries {ONE} RETURNING 1", stream, version)


def id_in(path):
    return path.rpartition("/")[2]
