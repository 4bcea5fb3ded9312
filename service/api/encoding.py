"""A long answer is encoded a piece at a time, in a thread: one call for all of it would hold up the loop."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from msgspec import Raw, Struct, json, structs

from service.store.aside import FEW, aside
from service.usecases.sharing import Shared

PIECE_BYTES = 256 * 1024

# JSON never holds this byte.
_GAP = b"\0"


def is_long(answer: object) -> bool:
    return isinstance(answer, Struct) and any(map(_is_long_list, structs.astuple(answer)))


async def encoded_once(shared: Shared, answer: Struct) -> Sequence[bytes]:
    """The pieces of a long answer. A crowd that was given the same answer shares them."""

    async def encode() -> tuple[Struct, list[bytes]]:
        # The answer is kept with its pieces, so that its id cannot become another's meanwhile.
        return answer, await aside(partial(list, pieces_of(answer)))

    return (await shared.once((encoded_once, id(answer)), encode))[1]


def pieces_of(answer: Struct) -> Iterator[bytes]:
    """Together they are the answer's JSON."""
    lists = {name: value for name, value in structs.asdict(answer).items() if _is_long_list(value)}
    outline = structs.replace(answer, **dict.fromkeys(lists, Raw(b"[" + _GAP + b"]")))
    first, *rest = json.encode(outline).split(_GAP)
    yield first
    for items, following in zip(lists.values(), rest, strict=True):
        yield from _items(items)
        yield following


def _is_long_list(value: object) -> bool:
    return type(value) is list and len(value) > FEW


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
