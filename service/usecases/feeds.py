"""Live feeds: a stream's entries as they are made, rendered once for all who see the same."""

from collections.abc import AsyncGenerator, Awaitable, Callable, Hashable, Sequence
from functools import partial
from time import monotonic
from typing import Protocol

import msgspec

from service.store.heads import Heads
from service.usecases.keys import TRUST_SECONDS
from service.usecases.sharing import Shared

HEARTBEAT_SECONDS = 15
ENTRIES_AT_ONCE = 200


class Versioned(Protocol):
    @property
    def version(self) -> int: ...


# From `after` and `through` to those entries, as one audience may see them.
Render = Callable[[int, int], Awaitable[Sequence[Versioned]]]


class Feeds:
    def __init__(
        self, heads: Heads, shared: Shared, is_damaged: Callable[[str], bool] = lambda _: False
    ) -> None:
        self._heads = heads
        self._shared = shared
        self._is_damaged = is_damaged

    async def follow(
        self,
        stream: str,
        after: int,
        head_version: int,
        audience: Hashable,
        render: Render,
        recheck: Callable[[], Awaitable[object]],
        heartbeat: float = HEARTBEAT_SECONDS,
    ) -> AsyncGenerator[bytes]:
        """Server-sent events, until the service stops, damage is found, or `recheck` refuses the follower's token."""
        with self._heads.watching(stream) as watch:
            self._heads.note(stream, head_version)
            yield b"retry: 1000\n\n"
            sent_at = checked_at = monotonic()
            while not (self._heads.closing or self._is_damaged(stream)):
                await watch.beyond(after, min(TRUST_SECONDS, sent_at + heartbeat - monotonic()))
                if monotonic() - checked_at > TRUST_SECONDS / 2:
                    await recheck()
                    checked_at = monotonic()
                if watch.version > after:
                    through = min(watch.version, after + ENTRIES_AT_ONCE)
                    key = (stream, audience, after, through)
                    frames, reached = await self._shared.once(key, partial(_frames, render, after, through))
                    if reached == after:
                        return
                    after, sent_at = reached, monotonic()
                    yield frames
                elif monotonic() - sent_at >= heartbeat:
                    sent_at = monotonic()
                    yield b": still here\n\n"


async def _frames(render: Render, after: int, through: int) -> tuple[bytes, int]:
    entries = await render(after, through)
    frames = [b"id: %d\ndata: %s\n\n" % (entry.version, msgspec.json.encode(entry)) for entry in entries]
    return b"".join(frames), entries[-1].version if entries else after
