"""What every registered game must pass. CONFORMANCE_MATCHES=1000 plays that many matches of each."""

import os
import re
from collections import Counter
from pathlib import Path
from typing import get_args

import pytest

from domain.games.common_rules import rules_of
from domain.games.registry import EDITIONS, GAMES
from domain.match.evolve import MATCH_EVENTS
from domain.proof.narration import narrate
from domain.proof.reading import read_export
from domain.proof.verify import verify
from tests.conformance.golden import path_of
from tests.conformance.playout import Playout
from tests.conformance.profile import profile_of

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


@every_game
def test_random_matches_keep_the_common_promises(game):
    profile, differed = profile_of(game.id), Counter()
    for seed in range(int(os.environ.get("CONFORMANCE_MATCHES") or profile.quick)):
        try:
            differed += Playout(game, profile, seed).play().leaks.differed
        except Exception as failure:
            failure.add_note(f"in {game.id} with seed {seed}")
            raise
    wanted = {"state": game.hides, "events": game.hides, "deck": profile.has_deck}
    assert {kind: differed[kind] > 0 for kind in wanted} == wanted, "the twins do not fit what the game hides"


@pytest.mark.parametrize("game", EDITIONS, ids=lambda game: game.id)
def test_the_golden_match_still_replays_and_verifies(game):
    assert path_of(game).exists(), "write it with `python -m tests.conformance.golden`"
    export = read_export(path_of(game).read_bytes())
    assert verify(export).heads[0].version == len(export.entries)
    title, *lines = narrate(export)
    assert title.startswith(game.name) and len(lines) == len(export.entries)


@every_game
def test_events_keep_clear_of_the_matchs_own(game):
    taken = {event.__struct_config__.tag for event in MATCH_EVENTS}
    for event in get_args(game.event_type) or [game.event_type]:
        assert event.__struct_config__.tag not in taken
        assert "secret" not in event.__struct_fields__


@every_game
def test_every_rule_is_named_by_a_test(game):
    """As in `test_pp1_...`, or as the quoted id that a test expects of a refusal."""
    files = Path(__file__).parents[1].rglob("test_*.py")
    tests = "".join(path.read_text("utf-8") for path in files if path != Path(__file__))
    titles = " ".join(re.findall(r"def (test_\w+)", tests))
    unnamed = [
        rule
        for rule in rules_of(game)
        if f'"{rule}"' not in tests and f"_{rule.lower().replace('-', '')}_" not in titles
    ]
    assert not unnamed
