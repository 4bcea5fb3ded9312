"""What every stream is made of: entries, their hash chain, and the functions that fold them."""

import hashlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Generic, Literal, TypeVar

from msgspec import UNSET, Struct, UnsetType

StateT = TypeVar("StateT")
CommandT = TypeVar("CommandT")
EventT = TypeVar("EventT")

Role = Literal["organizer", "referee", "player", "system"]
Visibility = Literal["unlisted", "public", "private"]

GENESIS = bytes(32)

# Which set of checks a command was decided under. A check that is added applies to every new command, in old
# streams too, yet must not fail an entry that was stored before it: so `decide` asks `context.checks`.
Checks = Literal[1, 2]
CHECKS: Checks = 2


class Record(Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    """An immutable value that is decoded strictly. It cannot be part of a cycle, so the collector skips it."""


class Tagged(Record, tag_field="type", frozen=True):
    """A command or an event. Its tag is its name in the log for good."""


class Actor(Record, frozen=True):
    role: Role
    id: str
    for_seat: int | None = None
    # Which of the organizer's keys acted, and the player whom an official is. Unset, so that they are left out
    # of every other actor's bytes.
    key: str | UnsetType = UNSET
    player: str | UnsetType = UNSET

    @property
    def signatory(self) -> str:
        """The id under whose name the act is shown."""
        return self.key or self.id

    def is_same_person(self, other: "Actor") -> bool:
        """An entry from before keys were logged could have been made with any of them."""
        if self.player and self.player == other.player:
            return True
        return self.key == other.key if self.key and other.key else self.id == other.id

    @property
    def is_official(self) -> bool:
        return self.role in ("organizer", "referee")


SYSTEM = Actor("system", "system")


class Context(Record, frozen=True):
    """All that a decision may know of the world."""

    actor: Actor
    now: datetime
    # 32 unused random bytes in hex. A decision that takes them logs them in an event's `secret` field.
    fresh_secret: str
    checks: Checks = 1


class Entry(Record, Generic[CommandT, EventT], frozen=True, omit_defaults=True):
    """One accepted command. Its JSON is the body that is stored and hashed."""

    at: datetime
    actor: Actor
    command: CommandT
    events: tuple[EventT, ...]
    # Without it, a few guesses would recover a hidden move from the entry's public hash.
    salt: str
    checks: Checks = 1


AnyEntry = Entry[Any, Any]


def chain(previous: bytes, body: bytes) -> bytes:
    return hashlib.sha256(previous + body).digest()


def token_generation(entry: AnyEntry, counted: int) -> int:
    """What tells a token that this entry issues from every other for the same seat or person.

    Under the first checks it is `counted`, one more than the last. But a count comes round again after a restore
    and brings a revoked token back, so since then it is random: a hash of the entry's salt, which must stay secret.
    """
    if entry.checks < 2:
        return counted
    return int.from_bytes(hashlib.sha256(f"cairn-generation\n{counted}\n{entry.salt}".encode()).digest()[:6])


def seal(salt: str, text: str) -> str:
    """What the log holds in place of a person's words, so that they can be erased."""
    return hashlib.sha256(bytes.fromhex(salt) + text.encode()).hexdigest()


@dataclass(frozen=True, slots=True)
class Aggregate(Generic[StateT]):
    """The rules of one kind of stream. States are immutable, and None is a stream with no entry yet."""

    # The only way from stored bytes to an entry, so upcasting belongs here.
    decode: Callable[[StateT | None, bytes], AnyEntry]
    # Raises Refusal. No events means that there is nothing to do, and nothing is logged.
    decide: Callable[[StateT | None, Any, Context], Sequence[Any]]
    apply: Callable[[StateT | None, AnyEntry], StateT]

    def fold(self, bodies: Iterable[bytes], state: StateT | None = None) -> StateT:
        for body in bodies:
            state = self.apply(state, self.decode(state, body))
        if state is None:
            raise ValueError("a stream has at least one entry")
        return state
