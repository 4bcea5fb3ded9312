"""How often matches run into the move limit, with random moves and with bots that try to win.

    python -m tests.bench.endings [GAME ...] [--matches 1000]

A game's bot is `choose(view, chance)` in bots/GAME.py. It gets its seat's view as the API would answer it,
and a `random.Random`, and gives a move. It remembers nothing between moves.

Matches have the default settings and take the game's seat counts in turn. Match n has seed n, so every run
gives the same figures. The exit status is 1 if the bots reach the limit in 1% of a game's matches or more.
"""

import argparse
import importlib
import random
import sys
from pathlib import Path
from statistics import median

from domain.games.registry import game_for
from tests.support.matches import Bench

GAMES_WITH_BOTS = sorted(path.stem for path in (Path(__file__).parent / "bots").glob("[!_]*.py"))
BOTS_MUST_STAY_UNDER = 0.01


def bot_for(game_id):
    return importlib.import_module(f"tests.bench.bots.{game_id}").choose


def play(game_id, seed, bots):
    """A finished match. `bots(seat)` gives the seat's bot, or None for random moves."""
    game, chance = game_for(game_id), random.Random(f"moves {seed}")
    bench = Bench(game_id, game.min_seats + seed % (game.max_seats - game.min_seats + 1), seed=seed)
    while not bench.match.ended:
        seat = chance.choice(bench.match.awaited)
        bot = bots(seat)
        move = bot(bench.view(seat), chance) if bot else chance.choice(game.legal_moves(bench.state, seat))
        bench.move(seat, move)
    return bench.match


def measure(game_id, bot, matches):
    """How many matches ended by the move limit, and the moves in each."""
    limited, lengths = 0, []
    for seed in range(matches):
        ended = play(game_id, seed, lambda seat: bot).play
        limited += ended.result.reason == "move_limit"
        lengths.append(ended.moves)
    return limited, lengths


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("games", nargs="*", metavar="GAME", help=f"of {', '.join(GAMES_WITH_BOTS)}")
    parser.add_argument("--matches", type=int, default=1000)
    options = parser.parse_args()
    if unknown := set(options.games) - set(GAMES_WITH_BOTS):
        parser.error(f"there is no bot for {', '.join(sorted(unknown))}")
    if options.matches < 1:
        parser.error("--matches must be 1 or more")

    print("| Game | Players | Ended by the limit | Median moves | Most moves |\n|---|---|---|---|---|")
    missed = False
    for game_id in options.games or GAMES_WITH_BOTS:
        for players, bot in (("random", None), ("bots", bot_for(game_id))):
            limited, lengths = measure(game_id, bot, options.matches)
            share = limited / options.matches
            missed |= bot is not None and share >= BOTS_MUST_STAY_UNDER
            figures = f"{share:.1%} | {median(lengths):,.0f} | {max(lengths):,}"
            print(f"| {game_for(game_id).name} | {players} | {figures} |", flush=True)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
