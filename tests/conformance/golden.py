"""Stored matches that every release must still open.

`python -m tests.conformance.golden [GAME...]` writes those that are missing.
"""

import json
import sys
from pathlib import Path

from domain.games.registry import GAMES, game_for
from domain.match.evolve import MATCH_EVENTS
from tests.conformance.playout import Playout
from tests.conformance.profile import profile_of
from tests.support.exports import export_of

FOLDER = Path(__file__).with_name("golden_matches")
SEEDS = 40


def path_of(game):
    return FOLDER / f"{game.id}.v{game.rules_version}.json"


def variety(bench):
    """More of the game's own kinds of event are better, then its own ending, other kinds, and fewer entries."""
    kinds = {type(event) for entry in bench.entries for event in entry.events}
    return len(kinds - MATCH_EVENTS), bench.game.ending(bench.state) is not None, len(kinds), -bench.version


def write_missing(ids):
    for game in map(game_for, ids):
        if not (path := path_of(game)).exists():
            limit = profile_of(game.id).golden_moves
            playouts = (Playout(game, profile_of(game.id), seed, move_limit=limit) for seed in range(SEEDS))
            bench = max((playout.play().bench for playout in playouts), key=variety)
            path.write_text(json.dumps(export_of(bench), indent=1, ensure_ascii=False) + "\n", "utf-8")
            print(f"Wrote {path.name}: {bench.version} entries.")


if __name__ == "__main__":
    write_missing(sys.argv[1:] or GAMES)
