"""Live feeds: a stream's entries as they are made, rendered once for all who see the same."""

from collections.abc import AsyncGenerator, Awaitable, Callable, Coroutine, Hashable, Sequence
from functools import partial
from math import inf
from time import monotonic
from typing import Any, Protocol

import msgspec

from service.store.heads import Heads
from service.usecases.keys import TRUST_SECONDS
from service.usecases.sharing import Shared

HEARTBEAT_SECONDS = 15
ENTRIES_AT_ONCE = 200
_WORDS_SECONDS = 2


class Versioned(Protocol):
    @property
    def version(self) -> int: ...


# From `after` and `through` to those entries, as one audience may see them.
Render = Callable[[int, int], Awaitable[Sequence[Versioned]]]
# The same as server-sent events, and the version that they reach.
Frames = Callable[[int, int], Coroutine[Any, Any, tuple[bytes, int]]]
# From an entry to the server-sent events that go before it.
Preface = Callable[[Any], bytes]


class Feeds:
    def __init__(
        self, heads: Heads, shared: Shared, is_damaged: Callable[[str], bool] = lambda _: False
    ) -> None:
        self._heads = heads
        self._shared = shared
        self._is_damaged = is_damaged
        self._digests = Shared()

    def follow(
        self,
        stream: str,
        after: int,
        head_version: int,
        audience: Hashable,
        render: Render,
        recheck: Callable[[], Awaitable[object]],
        heartbeat: float = HEARTBEAT_SECONDS,
        words: Callable[[], Coroutine[Any, Any, str]] | None = None,
        preface: Preface | None = None,
    ) -> AsyncGenerator[bytes]:
        """A stream's entries, each with its version as its id."""
        return self.follow_frames(
            stream,
            after,
            head_version,
            audience=(audience, preface is None),
            frames=partial(_frames, render, preface),
            recheck=recheck,
            heartbeat=heartbeat,
            words=words,
        )

    async def follow_frames(
        self,
        stream: str,
        after: int,
        head_version: int,
        *,
        frames: Frames,
        recheck: Callable[[], Awaitable[object]],
        heartbeat: float,
        audience: Hashable = None,
        words: Callable[[], Coroutine[Any, Any, str]] | None = None,
        opening: bytes = b"",
    ) -> AsyncGenerator[bytes]:
        """Server-sent events, until the service stops, damage is found, or `recheck` refuses the follower's token.

        `words` gives a digest of what changes without an entry. It is sent at first, and whenever it differs.
        """
        with self._heads.watching(stream) as watch:
            self._heads.note(stream, head_version)
            yield opening + b"retry: 1000\n\n"
            sent_at = checked_at = monotonic()
            digest, words_due = None, -inf if words else inf
            while not (self._heads.closing or self._is_damaged(stream)):
                if words and monotonic() >= words_due:
                    sent, digest = digest, await self._digests.once(stream, words)
                    words_due = monotonic() + _WORDS_SECONDS
                    if digest != sent:
                        yield b'event: words\ndata: {"words":"%s"}\n\n' % digest.encode()
                due = min(sent_at + heartbeat, words_due)
                await watch.beyond(after, min(TRUST_SECONDS, due - monotonic()))
                if monotonic() - checked_at > TRUST_SECONDS / 2:
                    await recheck()
                    checked_at = monotonic()
                if watch.version > after:
                    through = min(watch.version, after + ENTRIES_AT_ONCE)
                    key = (stream, audience, after, through)
                    events, reached = await self._shared.once(key, partial(frames, after, through))
                    if reached == after:
                        return
                    after, sent_at = reached, monotonic()
                    yield events
                elif monotonic() - sent_at >= heartbeat:
                    sent_at = monotonic()
                    yield b": still here\n\n"


async def _frames(render: Render, preface: Preface | None, after: int, through: int) -> tuple[bytes, int]:
    entries = await render(after, through)
    frames = [b"id: %d\ndata: %s\n\n" % (entry.version, msgspec.json.encode(entry)) for entry in entries]
    if preface:
        frames = [preface(entry) + frame for entry, frame in zip(entries, frames, strict=True)]
    return b"".join(frames), entries[-1].version if entries else after
