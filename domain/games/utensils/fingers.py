"""The arithmetic of hands, which the game and its solver share."""

MOST_FINGERS = 4

# Left, then right.
Hands = tuple[int, int]
NO_FINGERS: Hands = (0, 0)
# The seat to move, and each seat's hands with the smaller first.
Position = tuple[int, tuple[Hands, ...]]


def after_hit(fingers: int, added: int) -> int:
    return fingers + added if fingers + added <= MOST_FINGERS else 0


def unordered(hands: Hands) -> Hands:
    return min(hands), max(hands)


def rearrangements(hands: Hands) -> list[Hands]:
    total = sum(hands)
    splits = ((left, total - left) for left in range(total + 1))
    return [split for split in splits if max(split) <= MOST_FINGERS and unordered(split) != unordered(hands)]
