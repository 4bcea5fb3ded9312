"""Every die, coin and shuffle, derived from a committed secret. docs/verification.md is the specification."""

import hashlib
import hmac
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")

LABEL = b"cairn-dice-v1\n"
JOINT_LABEL = b"cairn-joint-dice-v1\n"
WORD_RANGE = 2**32


def commitment_to(secret: str) -> str:
    return hashlib.sha256(bytes.fromhex(secret)).hexdigest()


def previous_link(link: str) -> str:
    return hashlib.sha256(bytes.fromhex(link)).hexdigest()


class Dice:
    """The draws of one step of play. The counter is the step and the number of words taken in it."""

    __slots__ = ("_nonces", "_secret", "_step", "_taken")

    def __init__(self, secret: str, nonces: Sequence[str | None] = (), step: int = 0) -> None:
        self._secret = secret
        self._nonces = nonces
        self._step = step
        self._taken = 0

    @property
    def was_used(self) -> bool:
        return self._taken > 0

    def _contributions(self) -> bytes:
        message = LABEL
        for nonce in self._nonces:
            text = (nonce or "").encode()
            message += len(text).to_bytes(4) + text
        return message

    def _word(self) -> int:
        message = self._contributions() + self._step.to_bytes(4) + self._taken.to_bytes(4)
        self._taken += 1
        return int.from_bytes(hmac.digest(bytes.fromhex(self._secret), message, "sha256")[:4])

    def below(self, bound: int) -> int:
        # Words past the last whole multiple of `bound` would favour the low values.
        fair = WORD_RANGE - WORD_RANGE % bound
        while (word := self._word()) >= fair:
            pass
        return word % bound

    def roll(self, sides: int) -> int:
        return self.below(sides) + 1

    def heads(self) -> bool:
        return self.below(2) == 0

    def shuffled(self, items: Sequence[T]) -> tuple[T, ...]:
        """Fisher-Yates, from the last place down."""
        order = list(items)
        for place in range(len(order) - 1, 0, -1):
            other = self.below(place + 1)
            order[place], order[other] = order[other], order[place]
        return tuple(order)

    def sample(self, items: Sequence[T], count: int) -> tuple[T, ...]:
        """Up to `count` items, taken out one at a time."""
        left = list(items)
        return tuple(left.pop(self.below(len(left))) for _ in range(min(count, len(left))))


class JointDice(Dice):
    """Made from each seat's newest link, where server dice have its nonce. docs/joint-dice.md is the specification."""

    __slots__ = ()

    def _contributions(self) -> bytes:
        return JOINT_LABEL + b"".join(bytes.fromhex(link) if link else bytes(32) for link in self._nonces)
