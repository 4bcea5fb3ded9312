"""Work that is counted, not timed, so that a busy machine changes nothing."""

import asyncio
import gc
import sys
import tracemalloc


def lines_run(action):
    """How many lines of Python `action` runs in this thread."""
    count = 0

    def trace(frame, event, argument):
        nonlocal count
        count += event == "line"
        return trace

    earlier = sys.gettrace()
    sys.settrace(trace)
    try:
        action()
    finally:
        sys.settrace(earlier)
    return count


def bytes_held(make):
    """The memory that the result of `make` holds on to."""
    # Empties the free lists, whose objects would be reused unseen.
    gc.collect()
    tracemalloc.start()
    try:
        made = make()  # noqa: F841
        return tracemalloc.get_traced_memory()[0]
    finally:
        tracemalloc.stop()


def most_freed_at_once(action):
    """The most bytes that are freed between two lines of Python, where another thread could run."""
    most = held = 0

    def trace(frame, event, argument):
        nonlocal most, held
        before, held = held, tracemalloc.get_traced_memory()[0]
        most = max(most, before - held)
        return trace

    earlier = sys.gettrace()
    tracemalloc.start()
    sys.settrace(trace)
    try:
        action()
        trace(None, "return", None)
    finally:
        sys.settrace(earlier)
        tracemalloc.stop()
    return most


class LongestTurn:
    """The most lines that the event loop's own thread runs before it comes round again."""

    async def __aenter__(self):
        self.lines = self._this_turn = 0
        self._earlier = sys.gettrace()
        self._turn()
        sys.settrace(self._trace)
        return self

    async def __aexit__(self, *_):
        sys.settrace(self._earlier)
        self._next.cancel()
        self.lines = max(self.lines, self._this_turn)

    def _trace(self, frame, event, argument):
        self._this_turn += event == "line"
        return self._trace

    def _turn(self):
        self.lines, self._this_turn = max(self.lines, self._this_turn), 0
        # Not `call_soon`: a loop that never rests would starve the threads. A turn that counts takes longer.
        self._next = asyncio.get_running_loop().call_later(0.001, self._turn)
