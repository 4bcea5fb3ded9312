"""Long reads are made beside the event loop, so that they hold up no move.

Threads share the interpreter's lock. A thread lets go of it only between calls into C, so work that is put aside
must not be one long call, such as the encoding of a whole large answer.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import astuple

from domain.freeing import free_in_pieces

T = TypeVar("T")

# This many entries or rows take a few milliseconds, which is not worth the trip to a thread.
FEW = 64
# How long the loop waits for a busy thread. A move waits about ten times, and Python's default is 5 ms.
SWITCH_SECONDS = 0.0005

# More would finish no sooner, and the loop would wait for each in turn. Commands have other threads.
_READERS = ThreadPoolExecutor(2, "cairn-reader")


async def aside(work: Callable[[], T]) -> T:
    return await asyncio.get_running_loop().run_in_executor(_READERS, work)


async def aside_if(is_long: bool, work: Callable[[], T]) -> T:
    return await aside(work) if is_long else work()


def free_gradually(items: list[Any]) -> None:
    _READERS.submit(free_in_pieces, items)


def let_go(state: Struct) -> None:
    """For a large state that is about to be dropped. Freeing it all at once would be one long call."""
    asyncio.get_running_loop().call_soon(free_gradually, list(astuple(state)))
