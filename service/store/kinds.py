"""What the store must be told about a kind of stream."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Generic, TypeVar

from msgspec import Struct

from domain.stream import Aggregate, AnyEntry, Context
from service.store.tables import ONLY_ROW, Rows, Table

StateT = TypeVar("StateT")


class Summary(Struct, frozen=True):
    """A stream's row in lists. It is written only when it changes, so it should hold nothing that often does."""

    owner: str
    listed: bool
    created_at: datetime
    game: str
    status: str
    tournament: str | None = None
    entrants: tuple[str, ...] = ()
    disputed: bool = False
    ever_disputed: bool = False
    # Anything else that a list shows, as a value that encodes to JSON.
    details: Any = ()


SUMMARIES = Table("summaries", Summary, keyed=False)


@dataclass(frozen=True, slots=True)
class Projection(Generic[StateT]):
    """Rows that follow from a stream's state. They are written with the entry that changes them."""

    table: Table
    # Raise it when the rows of a stored state would differ. Cairn then remakes them in the background.
    version: int
    # From the states before and after an entry, the rows that it changed. With no `before`, all of them.
    rows: Callable[[StateT | None, StateT], Rows]

    @property
    def name(self) -> str:
        return self.table.name


class Job(Struct, frozen=True):
    """Work that follows from an entry. An entry has at most one of a kind, and it may run twice or late."""

    kind: str
    payload: Any = None
    # None is at once.
    due_at: datetime | None = None


@dataclass(frozen=True, slots=True)
class Kind(Generic[StateT]):
    # How its streams' ids begin, such as "m_".
    prefix: str
    noun: str
    aggregate: Aggregate[StateT]
    summary: Callable[[StateT], Summary]
    # From the states before and after an entry. A rebuild passes None for before, and wants all that may be due.
    jobs: Callable[[StateT | None, StateT], Sequence[Job]]
    # Those besides the summary, which every kind has.
    projections: tuple[Projection[StateT], ...] = ()
    summary_version: int = 1
    # Whether even a short entry can take long to apply to this state, which a thread then does.
    is_large: Callable[[StateT | None], bool] = lambda state: False
    # May refuse a new command that the rules have accepted, given its events. Verification does not repeat it.
    screen: Callable[[StateT | None, Any, Sequence[Any], Context], None] | None = None
    # The job that tells the organizer's feed of a new entry, given the states before and after it. It is asked only
    # as the entry is written, so nothing that is stored is ever announced again.
    announcement: Callable[[StateT, StateT, AnyEntry], Job | None] | None = None

    @property
    def every_projection(self) -> tuple[Projection[StateT], ...]:
        def rows(before: StateT | None, after: StateT) -> Rows:
            return {ONLY_ROW: self.summary(after)}

        return Projection(SUMMARIES, self.summary_version, rows), *self.projections

    def changed_rows(self, before: StateT | None, after: StateT) -> list[tuple[Table, Rows]]:
        return [(each.table, rows) for each in self.projections if (rows := each.rows(before, after))]
