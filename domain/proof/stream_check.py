"""Checking one stream entry by entry: its chain, and every command decided again."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest
from typing import Any, Generic, TypeVar

import msgspec

from domain.proof.export import StoredText
from domain.proof.one_reading import Ambiguous, read_json, read_time
from domain.refusal import Refusal
from domain.stream import GENESIS, Aggregate, AnyEntry, Context, chain, seal
from domain.words import SEALED_PREFIX, sealed_key

StateT = TypeVar("StateT")

# A forged entry can hold what no route would have let in.
SENSELESS = (ArithmeticError, AssertionError, AttributeError, LookupError, TypeError, ValueError)


class Unsound(Exception):
    """The first thing found wrong."""

    def __init__(self, why: str, stream: str | None = None, version: int | None = None) -> None:
        place = f"Entry {version} of {stream or 'the stream'} is wrong: " if version else ""
        super().__init__(f"{place}{why}." if place else f"{why[0].upper()}{why[1:]}.")
        self.stream = stream
        self.version = version


class StreamCheck(Generic[StateT]):
    """Takes entries in order and keeps none, so a stream of any length fits. Subclasses add their own checks."""

    def __init__(self, aggregate: Aggregate[StateT], stream: str) -> None:
        self._aggregate = aggregate
        self._state: StateT | None = None
        self._last: AnyEntry | None = None
        self._secrets: set[str] = set()
        # Keys of sealed words, with the entry that holds each seal.
        self._sealed: dict[str, int] = {}
        self._erased: set[str] = set()
        self.stream = stream
        self.version = 0
        self.hash = GENESIS
        self.last_sealed_in = 0

    @property
    def state(self) -> StateT:
        if self._state is None:
            raise Unsound(f"stream {self.stream} has no entries")
        return self._state

    def wrong(self, why: str) -> Unsound:
        return Unsound(why, self.stream, self.version)

    def take(self, version: int, body: bytes, hash: str) -> AnyEntry:
        self.version += 1
        if version != self.version:
            raise self.wrong(f"entry {version} stands in its place, so entries were dropped, added or moved")
        self.hash = chain(self.hash, body)
        if hash != self.hash.hex():
            raise self.wrong("its hash is not that of its body and the hash before it")
        try:
            fields = read_json(body.decode())
            entry = self._aggregate.decode(self._state, body)
            _check_times(fields)
        except Ambiguous as ambiguous:
            raise self.wrong(f"it has {ambiguous}") from None
        except (msgspec.DecodeError, ValueError, RecursionError) as error:
            raise self.wrong(f"it cannot be read as an entry here ({error})") from None
        if self._last and entry.checks < self._last.checks:
            raise self.wrong("it claims older checks than the entry before it")
        if entry.actor.key and (entry.actor.role != "organizer" or entry.checks < 2):
            raise self.wrong("it names a key, which only an organizer's entry under the second checks does")
        self._decide_again(entry)
        if self._last and entry.at < self._last.at:
            raise self.wrong("its time is before that of the entry before it")
        try:
            self._state, self._last = self._aggregate.apply(self._state, entry), entry
            self.check_entry(self._state, entry)
        except SENSELESS as error:
            raise self.wrong(f"it makes no sense here ({error!r})") from None
        return entry

    def decide(self, state: StateT | None, entry: AnyEntry, context: Context) -> Sequence[Any]:
        """The events that the entry should have."""
        return self._aggregate.decide(state, entry.command, context)

    def check_entry(self, state: StateT, entry: AnyEntry) -> None:
        """For subclasses: whatever the rules take on trust. `state` is that after the entry."""

    def note_seal(self, digest: str) -> None:
        self._sealed.setdefault(sealed_key(digest), self.version)
        self.last_sealed_in = self.version

    def note_erasure(self, key: str) -> None:
        self._erased.add(key)

    def check_words(self, texts: Mapping[str, StoredText]) -> None:
        for key, version in self._sealed.items():
            stored = texts.get(key)
            if stored is None or stored.text is None:
                if key not in self._erased:
                    raise Unsound("its claim or reason is gone, and no entry erases it", self.stream, version)
            elif not _fits(stored.salt, stored.text, key.removeprefix(SEALED_PREFIX)):
                raise Unsound("its claim or reason is not the one that was sealed", self.stream, version)

    def _decide_again(self, entry: AnyEntry) -> None:
        secret = next(filter(None, (getattr(event, "secret", None) for event in entry.events)), None)
        if secret is not None:
            if not (isinstance(secret, str) and _is_hex(secret, 32)):
                raise self.wrong("its secret is not 32 bytes in hex")
            if secret in self._secrets:
                raise self.wrong("it takes up a secret that was used before")
            self._secrets.add(secret)
        context = Context(entry.actor, entry.at, secret or GENESIS.hex(), entry.checks)
        try:
            events = self.decide(self._state, entry, context)
        except Refusal as refusal:
            rule = f" by {refusal.rule}" if refusal.rule else ""
            raise self.wrong(f"its command is refused{rule}: {refusal.detail.rstrip('.')}") from None
        except SENSELESS as error:
            raise self.wrong(f"its command makes no sense here ({error!r})") from None
        if not events:
            raise self.wrong("its command does nothing, so it would not have been logged")
        if tuple(events) != entry.events and (difference := _difference(events, entry.events)):
            raise self.wrong(difference)


def _check_times(body: dict[str, Any]) -> None:
    """The times by which a match's clock is decided."""
    read_time(body["at"])
    if body["command"].get("type") == "check_clock":
        read_time(body["command"]["up_since"])
        for event in body["events"]:
            if event["type"] == "clock_restarted":
                read_time(event["since"])


def _difference(decided: Sequence[Any], logged: Sequence[Any]) -> str | None:
    for ours, theirs in zip_longest(map(msgspec.json.encode, decided), map(msgspec.json.encode, logged)):
        if ours != theirs:
            if ours and theirs and b'"commitment"' in ours and b'"commitment"' in theirs:
                return "its secret does not fit its commitment"
            return f"it logs {_short(theirs)}, but the rules and the dice give {_short(ours)}"
    return None


def _short(event: bytes | None) -> str:
    text = event.decode() if event else "nothing more"
    return text if len(text) < 300 else text[:300] + "…"


def _is_hex(text: str, size: int) -> bool:
    return len(text) == 2 * size and set(text) <= set("0123456789abcdef")


def _fits(salt: str | None, text: str, digest: str) -> bool:
    # A salt of any other length could swallow the first words.
    return salt is not None and _is_hex(salt, 16) and seal(salt, text) == digest
