"""One task at a time for each key, in order of arrival."""

import asyncio
from collections import deque

from service.store.database import unavailable

MAX_WAITING = 1_000


class KeyedLocks:
    """Holds nothing for a key that is free, and takes a free one without touching the event loop."""

    def __init__(self) -> None:
        self._waiting: dict[str, deque[asyncio.Future[None]]] = {}

    async def acquire(self, key: str) -> None:
        line = self._waiting.get(key)
        if line is None:
            self._waiting[key] = deque()
            return
        if len(line) >= MAX_WAITING:
            raise unavailable("Too many requests are waiting on this stream. Try again shortly.")
        turn = asyncio.get_running_loop().create_future()
        line.append(turn)
        try:
            await turn
        except asyncio.CancelledError:
            if not turn.cancelled():
                self.release(key)
            raise

    def release(self, key: str) -> None:
        line = self._waiting[key]
        while line:
            if not (turn := line.popleft()).done():
                turn.set_result(None)
                return
        del self._waiting[key]
