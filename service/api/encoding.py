"""A long answer is encoded a piece at a time, in a thread: one call for all of it would hold up the loop."""

import asyncio
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any

from msgspec import Raw, Struct, json, structs

from service.store.aside import FEW, aside, free_gradually
from service.usecases.sharing import KEPT_SECONDS, Shared

PIECE_BYTES = 256 * 1024

# JSON never holds this byte.
_GAP = b"\0"


def is_long(answer: object) -> bool:
    return isinstance(answer, Struct) and bool(_long_lists(answer))


async def encoded_once(shared: Shared, answer: Struct) -> Sequence[bytes]:
    """The pieces of a long answer. A crowd that was given the same answer shares them."""

    async def encode() -> tuple[Struct, list[bytes]]:
        pieces = await aside(lambda: list(pieces_of(answer)))
        # The items outlive the answer, or freeing it would be one long call too.
        items = list(chain.from_iterable(_long_lists(answer).values()))
        asyncio.get_running_loop().call_later(4 * KEPT_SECONDS, free_gradually, items)
        # The answer is kept with its pieces, so that its id cannot become another's meanwhile.
        return answer, pieces

    return (await shared.once((encoded_once, id(answer)), encode, while_asked=True))[1]


def pieces_of(answer: Struct) -> Iterator[bytes]:
    """Together they are the answer's JSON."""
    lists = _long_lists(answer)
    outline = structs.replace(answer, **dict.fromkeys(lists, Raw(b"[" + _GAP + b"]")))
    first, *rest = json.encode(outline).split(_GAP)
    yield first
    for items, following in zip(lists.values(), rest, strict=True):
        yield from _items(items)
        yield following


def _long_lists(answer: Struct) -> dict[str, list[Any]]:
    """However few, whole answers within an answer count too, such as the matches in a tournament's export."""
    return {
        name: value
        for name, value in structs.asdict(answer).items()
        if type(value) is list and value and (len(value) > FEW or type(value[0]) is type(answer))
    }


def _items(items: list[Any]) -> Iterator[bytes]:
    piece = bytearray()
    for place, item in enumerate(items):
        if place:
            piece += b","
        piece += json.encode(item)
        if len(piece) >= PIECE_BYTES:
            yield bytes(piece)
            piece.clear()
    yield bytes(piece)
