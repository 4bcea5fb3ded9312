"""Work on a whole large field takes up to seconds, so it is done beside the event loop."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from domain.tournament.state import Tournament

T = TypeVar("T")

# Below this, the work takes milliseconds, and less than the trip to a thread on a busy server.
LARGE_FIELD = 256


def is_large(state: Tournament) -> bool:
    return len(state.entrants) > LARGE_FIELD


async def without_stalling(state: Tournament, work: Callable[[], T]) -> T:
    return await asyncio.to_thread(work) if is_large(state) else work()
