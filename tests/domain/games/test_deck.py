"""What the three games of the 52-card deck have in common."""

import json
import re

import pytest

from domain.games.deck import DECK
from tests.bench.endings import bot_for, measure
from tests.support.matches import Bench

every_game = pytest.mark.parametrize("game", ["yo_fish", "yazy_yeights", "ypit"])


def cards_in(value):
    return set(re.findall(r'"(\w+)"', json.dumps(value))) & set(DECK)


def test_the_deck_has_each_card_once_in_the_order_that_stored_deals_began_from():
    assert len(set(DECK)) == len(DECK) == 52
    assert (DECK[:5], DECK[36], DECK[-1]) == (("AC", "AD", "AH", "AS", "2C"), "10C", "KS")


@every_game
def test_all4_each_match_is_shuffled_its_own_way(game):
    assert len({Bench(game, seed=seed).state for seed in range(5)}) == 5


@pytest.mark.parametrize("seat", [0, 1, None])
@every_game
def test_a_viewer_is_sent_only_their_own_hand_and_what_lies_face_up(game, seat):
    bench = Bench(game)
    state = bench.state
    if game == "ypit":
        known = {stack[-1] for side in state.sides for stack in side.stacks}
    else:
        known = {*(() if seat is None else state.hands[seat]), *getattr(state, "pile", ())}
    assert cards_in(bench.view(seat)) == cards_in(bench.log(seat)) == known


@every_game
def test_every_card_is_shown_once_the_match_has_ended(game):
    bench = Bench(game)
    bench.move(0, "resign")
    assert cards_in(bench.view()) == cards_in(bench.log()) == set(DECK)


@every_game
def test_a_rewind_shuffles_the_unseen_cards_and_leaves_the_rest(game):
    bench = Bench(game)
    before, views = bench.state, [bench.view(seat)["state"] for seat in (0, 1)]
    bench.move(0, bench.view(0)["legal_moves"][0])
    bench.rule("rewind", to_version=2)
    bench.ready()
    assert [bench.view(seat)["state"] for seat in (0, 1)] == views
    if game == "ypit":
        for old, new in zip(before.sides, bench.state.sides, strict=True):
            assert sorted(old.cards) == sorted(new.cards)
            assert old.stacks != new.stacks and set(old.stock) != set(new.stock)
    else:
        assert before.stock != bench.state.stock and sorted(before.stock) == sorted(bench.state.stock)


@every_game
def test_the_bots_win_well_inside_the_move_limit(game):
    limited, lengths = measure(game, bot_for(game), 6)
    assert limited == 0 and min(lengths) > 0
