"""Every board, drawn from the server's own views of random matches. BOARD_EFFORT=10 looks at ten times as many."""

import json
import os
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from domain.games.registry import GAMES
from domain.refusal import Refusal
from tests.conformance.trials import posted, tried
from tests.support.boards import SMALL_PHONE, inspector, sights, varied

EFFORT = int(os.environ.get("BOARD_EFFORT") or 1)
# A game of short matches gets more of them.
FEWEST_MATCHES, LOOKS = 6 * EFFORT, 3000 * EFFORT
# Late enough for any timer of a game's own to have run out.
LATER = datetime(2026, 1, 2, tzinfo=UTC)


def looks_at(game):
    counts = (game.min_seats, game.max_seats, min(game.min_seats + 1, game.max_seats))
    seed = looked = 0
    while seed < FEWEST_MATCHES or looked < LOOKS:
        looks = list(sights(game, seed, counts[seed % 3]))
        seed, looked = seed + 1, looked + len(looks)
        yield from looks


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_board_can_be_read_and_played_from_the_first_screen_of_a_small_phone(visit, game):
    page = visit.phone("/play", viewport=SMALL_PHONE)
    expect(page.get_by_role("heading", name="Open your own link")).to_be_visible()
    looks = list(varied(looks_at(game), each=EFFORT))
    reports = inspector(page, game).evaluate(
        "({inspect}, sights) => JSON.parse(sights).map(inspect)", json.dumps([sight for sight, _ in looks])
    )
    faults = {}
    for number, ((sight, match), report) in enumerate(zip(looks, reports, strict=True)):
        if report["made"]:
            move = posted(game, report["made"])
            outcome = tried(match, sight["me"], move, LATER)
            if isinstance(outcome, Refusal):
                report["faults"].append(f"sends a move that is refused: {outcome}")
        for fault in report["faults"]:
            faults.setdefault(fault, f"look {number}, with {len(sight['view']['seats'])} seats")
    assert not faults, "\n".join(f"The board {fault} ({where})." for fault, where in faults.items())
    assert any(report["made"] for report in reports)
