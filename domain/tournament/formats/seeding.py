"""Where seeds stand in an elimination's first round."""


def depth_for(size: int) -> int:
    return max(1, (size - 1).bit_length())


def seed_order(depth: int) -> list[int]:
    """The seeds down the first round, placed so that the best meet last: 1, 8, 4, 5, 2, 7, 3, 6."""
    order = [1]
    for level in range(1, depth + 1):
        order = [placed for seed in order for placed in (seed, 2**level + 1 - seed)]
    return order
