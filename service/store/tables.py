"""The tables that projections fill, and the SQL that writes to any of them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

# A stream's rows by their keys. None takes a row back.
Rows = Mapping[str, Struct | None]
# The key of the row in a table that has one for each stream.
ONLY_ROW = ""


@dataclass(frozen=True, slots=True)
class Table:
    """A migration makes it, with the columns `stream`, `version`, `kind` and the fields of `row`.

    A keyed table also has `key`, and (stream, key) as its primary key. Its other columns must allow NULL: a row
    that is taken back stays as a blank, so that a rebuild which read an older state cannot bring it back.
    """

    name: str
    row: type[Struct]
    keyed: bool = True

    @property
    def primary_key(self) -> str:
        return "stream, key" if self.keyed else "stream"

    @property
    def is_blank(self) -> str:
        return f"ROW({', '.join(self.row.__struct_fields__)}) IS NULL"

    @property
    def unless_newer(self) -> str:
        """Ends an INSERT, so that it replaces rows but for those that a later entry wrote."""
        changes = ", ".join(
            f"{each} = excluded.{each}" for each in ("version", "kind", *self.row.__struct_fields__)
        )
        return f"ON CONFLICT ({self.primary_key}) DO UPDATE SET {changes} WHERE {self.name}.version <= excluded.version"

    def given(self, argument: int) -> str:
        """The rows that were passed as JSON in this argument."""
        return f"json_populate_recordset(NULL::{self.name}, ${argument})"

    def insert_appended(self, argument: int) -> str:
        """For the writer's statement. Sorted like a rebuild's, or the two would deadlock."""
        return f"""
            INSERT INTO {self.name} SELECT new.* FROM {self.given(argument)} new JOIN appended USING (stream)
            ORDER BY {self.primary_key} {self.unless_newer}
        """


def stored_rows(rows: Rows, *, stream: str, kind: str, version: int) -> Iterable[dict[str, Any]]:
    for key, row in rows.items():
        yield {"stream": stream, "key": key, "version": version, "kind": kind, **(asdict(row) if row else {})}
