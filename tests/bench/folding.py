"""Folding ten times the entries of one match, in CPU time. `python -m tests.bench.folding`"""

import time

from domain.match.aggregate import MATCH
from tests.bench.rig import verdict
from tests.support.long_matches import PILES, long_match

FEW, MANY = 2_000, 20_000
ROUNDS = 7


def seconds(bodies):
    began = time.process_time()
    MATCH.fold(bodies)
    return time.process_time() - began


def main():
    print(f"Folding {MANY:,} entries against {FEW:,}; the best of {ROUNDS} rounds, in turn:")
    for pile in PILES:
        bodies = long_match(pile, MANY).bodies
        rounds = [(seconds(bodies[:FEW]), seconds(bodies[:MANY])) for _ in range(ROUNDS)]
        few, many = map(min, zip(*rounds, strict=True))
        figure = f"{many / few:.1f} ({1000 * few:.1f} ms and {1000 * many:.0f} ms)"
        verdict(f"{pile}: at most 12 times as long", figure, many <= 12 * few)


if __name__ == "__main__":
    main()
