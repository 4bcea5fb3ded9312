"""How often each ready deck of a starter set beats the other.

    python -m tests.bench.balance [--matches 1000]

The decks take turns to start. Match n has seed n, so every run gives the same figures. The exit status is 1 if a
deck wins under 40% or over 60% of the matches.
"""

import argparse
import sys
from collections import Counter

from domain.card_sets.starters import STARTERS
from tests.bench.endings import bot_for, play

FAIR = (0.4, 0.6)


def winning_deck(game_id, seed):
    """Its position among the ready decks, or None for a draw."""
    bot = bot_for(game_id)

    def player(view, chance):
        if view["state"]["phase"] == "bringing":
            return view["legal_moves"][(view["you"] + seed) % 2]
        return bot(view, chance)

    winners = play(game_id, seed, lambda seat: player).play.result.winners
    return (winners[0] + seed) % 2 if winners else None


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--matches", type=int, default=1000)
    matches = parser.parse_args().matches
    if matches < 1:
        parser.error("--matches must be 1 or more")
    print("| Deck | Wins | Other deck | Wins | Draws |\n|---|---|---|---|---|")
    fair = True
    for starter in STARTERS.values():
        one, other = (deck.name for deck in starter.decks or starter.kits)
        won = Counter(winning_deck(starter.game, seed) for seed in range(matches))
        first, second, drawn = (won[deck] / matches for deck in (0, 1, None))
        fair &= all(FAIR[0] <= share <= FAIR[1] for share in (first, second))
        print(f"| {one} | {first:.1%} | {other} | {second:.1%} | {drawn:.1%} |", flush=True)
    return int(not fair)


if __name__ == "__main__":
    sys.exit(main())
