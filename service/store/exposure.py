"""Closing Cairn's tables to hosts that publish a schema over HTTP. The log holds running matches' secrets.

Such a gateway logs in as one role and then becomes its caller's, to which the host has granted every new table.
"""

from collections.abc import Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sqlalchemy import Connection

# The first release left these open. The log comes first, as it does for the writer, or the two could deadlock.
FIRST_TABLES = ("entries", "summaries", "jobs", "texts", "keys", "installation", "uptime", "alembic_version")

# Row security stops neither TRUNCATE nor a view, so the roles that the usual gateways use also lose their grants.
_GATEWAY_ROLES = (
    "SELECT rolname FROM pg_roles WHERE rolname IN ('anon', 'anonymous', 'authenticated', 'web_anon')"
)
_RELATIONS = """
    SELECT relname, relkind IN ('r', 'p') AND NOT relrowsecurity FROM pg_class
    WHERE relnamespace = (SELECT oid FROM pg_namespace WHERE nspname = current_schema())
        AND relkind IN ('r', 'p', 'v', 'm', 'S')
"""


def relations(connection: "Connection") -> dict[str, bool]:
    """The schema's tables, views and sequences, other programs' too, and whether each lacks row security."""
    return {name: is_open for name, is_open in connection.exec_driver_sql(_RELATIONS)}  # noqa: C416


def close_to_gateways(connection: "Connection", names: Iterable[str]) -> None:
    """The owner, and a role that logs in itself and was granted a table, keep what they had."""
    quote, run = connection.dialect.identifier_preparer.quote, connection.exec_driver_sql
    existing, ours = relations(connection), run("SELECT current_user").scalar()
    roles = ", ".join(quote(role) for role in run(_GATEWAY_ROLES).scalars() if role != ours)
    for name in filter(existing.__contains__, names):
        if existing[name]:
            run(f"ALTER TABLE {quote(name)} ENABLE ROW LEVEL SECURITY")
            run(f"CREATE POLICY own_login ON {quote(name)} USING (current_user = session_user)")
        if roles:
            run(f"REVOKE ALL ON {quote(name)} FROM {roles}")
