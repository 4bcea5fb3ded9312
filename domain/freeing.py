"""Freeing something large all at once is one long call, during which no other thread runs."""

from typing import Any

from rpds import HashTrieMap

# This many series, or what this many entries have changed, take about ten milliseconds to free.
SLOW_TO_FREE = 2_000


def free_in_pieces(items: list[Any]) -> None:
    """Empties `items`, which should hold the last reference to each."""
    while items:
        if type(items[-1]) is HashTrieMap:
            # By a generator, since listing a large map is itself one long call.
            items.extend(value for value in items.pop().values())
        else:
            items.pop()
