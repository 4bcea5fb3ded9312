"""How often each ready deck of a starter set beats the other.

    python -m tests.bench.balance [--matches 1000]

The decks take turns to start. Match n has seed n, so every run gives the same figures. The exit status is 1 if a
deck wins under 40% or over 60% of the matches of bots or of random players.
"""

import argparse
import sys
from collections import Counter

from domain.card_sets.starters import STARTERS
from tests.bench.endings import bot_for, play

FAIR = (0.4, 0.6)


def any_move(view, chance):
    return chance.choice(view["legal_moves"])


def first_move(view, chance):
    return view["legal_moves"][0]


def wins(game_id, bot, matches):
    """By the deck's position among the ready decks. None counts the draws."""
    won = Counter()
    for seed in range(matches):

        def player(view, chance, seed=seed):
            if view["state"]["phase"] == "bringing":
                return view["legal_moves"][(view["you"] + seed) % 2]
            return bot(view, chance)

        result = play(game_id, seed, lambda seat: player).play.result
        won[(result.winners[0] + seed) % 2 if result.winners else None] += 1
        won["move_limit"] += result.reason == "move_limit"
    return won


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--matches", type=int, default=1000)
    matches = parser.parse_args().matches
    print("| Decks | Players | First wins | Second wins | Draws | By the limit |\n|---|---|---|---|---|---|")
    fair = True
    for starter in STARTERS.values():
        decks = " and ".join(deck.name for deck in starter.decks or starter.kits)
        for players, bot in (
            ("bots", bot_for(starter.game)),
            ("random", any_move),
            ("first listed", first_move),
        ):
            won = wins(starter.game, bot, matches)
            shares = [won[key] / matches for key in (0, 1, None, "move_limit")]
            fair &= bot is first_move or all(FAIR[0] <= share <= FAIR[1] for share in shares[:2])
            print(f"| {decks} | {players} | {' | '.join(f'{share:.1%}' for share in shares)} |", flush=True)
    return int(not fair)


if __name__ == "__main__":
    sys.exit(main())
