"""Work that is counted, not timed, so that a busy machine changes nothing."""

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
    tracemalloc.start()
    try:
        made = make()  # noqa: F841
        return tracemalloc.get_traced_memory()[0]
    finally:
        tracemalloc.stop()
