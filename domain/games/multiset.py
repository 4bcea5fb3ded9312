"""Hands in which equal cards cannot be told apart."""

from collections import Counter
from collections.abc import Hashable, Iterable
from typing import TypeVar

T = TypeVar("T", bound=Hashable)


def without(hand: Iterable[T], cards: Iterable[T]) -> tuple[T, ...]:
    """`hand` less one copy for each of `cards`, which it must hold."""
    left = list(hand)
    for card in cards:
        left.remove(card)
    return tuple(left)


def lacking(hand: Iterable[T], cards: Iterable[T]) -> list[T]:
    """Those of `cards` of which `hand` holds too few."""
    return list(Counter(cards) - Counter(hand))
