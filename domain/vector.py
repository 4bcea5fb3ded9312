"""An immutable sequence that is cheap to extend. Extending a tuple copies it, which makes a fold quadratic."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any, TypeVar, overload

from rpds import HashTrieMap

T = TypeVar("T")

_CHUNK = 16
_NO_CHUNKS: HashTrieMap[int, tuple[Any, ...]] = HashTrieMap()


class Vector(Sequence[T]):
    """Reads like a tuple. Its versions share their full chunks, so a change copies one chunk at most."""

    __slots__ = ("_chunks", "_tail")

    def __init__(
        self, chunks: HashTrieMap[int, tuple[T, ...]] = _NO_CHUNKS, tail: tuple[T, ...] = ()
    ) -> None:
        self._chunks = chunks
        self._tail = tail

    def appended(self, item: T) -> Vector[T]:
        if len(self._tail) < _CHUNK:
            return Vector(self._chunks, (*self._tail, item))
        return Vector(self._chunks.insert(len(self._chunks), self._tail), (item,))

    def replaced(self, index: int, item: T) -> Vector[T]:
        number, place, chunk = self._locate(index)
        chunk = (*chunk[:place], item, *chunk[place + 1 :])
        if number == len(self._chunks):
            return Vector(self._chunks, chunk)
        return Vector(self._chunks.insert(number, chunk), self._tail)

    @overload
    def __getitem__(self, index: int) -> T: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[T, ...]: ...
    def __getitem__(self, index: int | slice) -> T | tuple[T, ...]:
        if isinstance(index, slice):
            return tuple(self)[index]
        _, place, chunk = self._locate(index)
        return chunk[place]

    def __len__(self) -> int:
        return len(self._chunks) * _CHUNK + len(self._tail)

    def __bool__(self) -> bool:
        return bool(self._tail)

    def __iter__(self) -> Iterator[T]:
        if not self._chunks:
            return iter(self._tail)
        return chain(*(self._chunks[number] for number in range(len(self._chunks))), self._tail)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Vector | tuple) and tuple(self) == tuple(other)

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        return f"Vector{tuple(self)!r}"

    def _locate(self, index: int) -> tuple[int, int, tuple[T, ...]]:
        length = len(self)
        if not -length <= index < length:
            raise IndexError("vector index out of range")
        number, place = divmod(index % length, _CHUNK)
        return number, place, self._chunks.get(number) or self._tail
