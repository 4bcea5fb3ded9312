"""One task at a time for each key, in order of arrival."""

import asyncio
from collections import deque

from service.store.database import PATIENCE_SECONDS, unavailable

MAX_WAITING = 1_000

CROWDED = "Too many requests are waiting on this stream. Nothing was stored; try again shortly."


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
            raise unavailable(CROWDED)
        turn = asyncio.get_running_loop().create_future()
        line.append(turn)
        try:
            # Otherwise, while the database hangs, the last in line would sit out everyone's patience in turn.
            async with asyncio.timeout(PATIENCE_SECONDS):
                await turn
        except (asyncio.CancelledError, TimeoutError) as error:
            if not turn.cancelled():
                self.release(key)
            elif turn in line:
                line.remove(turn)
            if isinstance(error, TimeoutError):
                raise unavailable(CROWDED) from None
            raise

    def release(self, key: str) -> None:
        line = self._waiting[key]
        while line:
            if not (turn := line.popleft()).done():
                turn.set_result(None)
                return
        del self._waiting[key]
