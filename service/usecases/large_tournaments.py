"""Work on a whole large tournament takes up to seconds, so it is done beside the event loop."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from domain.freeing import SLOW_TO_FREE as SLOW_TO_FREE  # Released under this module.
from domain.tournament.state import Tournament

T = TypeVar("T")

# Below both of these, the work takes milliseconds, and less than the trip to a thread on a busy server.
LARGE_FIELD = 32
LARGE_SIZE = 600


def size_of(state: Tournament) -> int:
    """What time and memory grow with. A round robin of 64 has more series than an elimination of 2,000."""
    return len(state.entrants) + len(state.numbered)


def is_large(state: Tournament) -> bool:
    return len(state.entrants) > LARGE_FIELD or size_of(state) > LARGE_SIZE


async def without_stalling(state: Tournament, work: Callable[[], T]) -> T:
    """For commands, which do not queue with spectators' reads."""
    return await asyncio.to_thread(work) if is_large(state) else work()
