"""What the store must be told about a kind of stream."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Generic, TypeVar

from msgspec import Struct

from domain.stream import Aggregate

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
