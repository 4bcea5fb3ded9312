"""Janken KaDoDo! with `as_written`, where it differs from the game without."""

from collections import Counter

import pytest

from domain.refusal import Refusal
from tests.support.janken import Janken, cards
from tests.support.matches import Bench

AS_WRITTEN = {"as_written": True}
SWAP = {"special": "card_swap"}
ROCKS = {"watamate_rock": 18, "watame_rock": 6}


def refusal(bench, seat, move, **fields):
    with pytest.raises(Refusal) as raised:
        bench.move(seat, move, **fields)
    return raised.value.rule, raised.value.detail


def test_it_is_off_unless_asked_for():
    bench = Bench("janken_kadodo")
    assert bench.view()["settings"]["as_written"] is False
    assert refusal(bench, 0, "prepare_deck", deck=ROCKS)[0] == "JK-1"
    assert refusal(Janken(), 0, "swap", cards=cards("rr"))[0] == "JK-6"


def test_jk1_each_player_draws_from_the_deck_that_they_prepared_in_secret():
    bench = Bench("janken_kadodo", settings=AS_WRITTEN)
    bench.move(1, "prepare_deck", deck=ROCKS)
    assert bench.view()["waiting_on"] == [0]
    assert bench.log(0)[-1]["text"] == "Bo prepares a deck."
    assert bench.log(1)[-1]["text"] == "Bo prepares a deck: 18 Watamate Rock, 6 Watame Rock."
    assert refusal(bench, 1, "prepare_deck", deck=ROCKS)[0] == "ALL-5"
    assert refusal(bench, 1, "pick_specials", specials=["card_swap", "blind_play"])[0] == "JK-1"

    bench.move(0, "prepare_deck", deck={"watamate_paper": 24})
    for seat in (0, 1):
        bench.move(seat, "pick_specials", specials=["card_swap", "blind_play"])
    first, second = bench.state.sides
    assert first.hand == tuple(cards("p" * 9))
    assert Counter(second.hand + second.deck) == ROCKS
    assert 0 < second.hand.count("watame_rock") < 6, "the deck was dealt in the order of its list"


@pytest.mark.parametrize(
    ("settings", "deck", "words"),
    [
        ({}, {"watamate_rock": 23}, "24 cards, not 23"),
        ({}, {"watamate_rock": 17, "watame_rock": 4, "watame_paper": 3}, "room for 6 of the Watames, not 7"),
        ({"deck": {"watamate_paper": 22, "watame_paper": 2}}, ROCKS, "room for 2 of the Watames, not 6"),
    ],
)
def test_jk1_a_deck_has_24_cards_and_no_more_watames_than_the_standard_one(settings, deck, words):
    rule, detail = refusal(
        Bench("janken_kadodo", settings=AS_WRITTEN | settings), 0, "prepare_deck", deck=deck
    )
    assert rule == "JK-1" and words in detail


def test_jk6_a_swap_shows_the_two_random_cards_before_two_are_given():
    game = Janken(settings=AS_WRITTEN).hold("rrrrrrrps", "PPPPPPPPP")
    assert refusal(game, 0, "declare", cards=cards("rr"), **SWAP)[0] == "JK-6"
    game.declare(SWAP)
    assert (game.table(0)["step"], game.view()["waiting_on"]) == ("swap", [0])
    assert [game.table(seat)["sides"][0]["taking"] for seat in (0, 1, None)] == [
        cards("PP"),
        cards("PP"),
        None,
    ]
    assert refusal(game, 1, "place", cards=cards("PPPPP"))[0] == "JK-6"
    assert refusal(game, 0, "swap", cards=cards("Pr")) == ("JK-6", "Your hand is short of Watame Paper.")

    game.move(0, "swap", cards=cards("sp"))
    assert [game.side(seat)["hand"] for seat in (0, 1)] == [cards("rrrrrrrPP"), cards("psPPPPPPP")]
    assert game.table()["step"] == "place"


def test_jk6_two_swaps_are_chosen_in_secret_from_the_cards_that_were_not_picked():
    game = Janken(settings=AS_WRITTEN).hold("rrrrrrrrr", "SSSSSSSSS")
    game.declare(SWAP, SWAP)
    game.move(0, "swap", cards=cards("rr"))
    assert game.log(1)[-1]["text"] == "Ada chooses two cards to give."
    assert game.side(1)["hand"] == cards("S" * 9)
    assert refusal(game, 0, "swap", cards=cards("rr"))[0] == "ALL-5"
    game.move(1, "swap", cards=cards("SS"))
    assert [game.side(seat)["hand"] for seat in (0, 1)] == [cards("rrrrrSSSS"), cards("rrrrSSSSS")]


def test_jk6_a_card_that_the_other_swap_has_picked_cannot_be_given():
    for seed in range(20):
        game = Janken(settings=AS_WRITTEN, seed=seed).hold("rrrrpppsR", "SSSSSSSSS")
        game.declare(SWAP, SWAP)
        if "watame_rock" in game.side(1)["taking"]:
            assert refusal(game, 0, "swap", cards=cards("rR"))[0] == "JK-6"
            assert not any("watame_rock" in move["cards"] for move in game.view(0)["legal_moves"])
            return
    pytest.fail("the Watame was never picked")


def test_jk6_the_other_special_waits_for_the_swap():
    game = Janken(second=("card_disable", "blind_play"), settings=AS_WRITTEN)
    game.declare(SWAP, {"special": "card_disable"})
    assert game.side(0)["disabled"] == []
    game.move(0, "swap", cards=game.side(0)["hand"][:2])
    assert len(game.side(0)["disabled"]) == 2


@pytest.mark.parametrize(
    ("as_written", "forced", "blind"),
    [(True, 1, (2, 3, 4)), (True, 2, (1, 3, 4)), (True, 4, (1, 2, 3)), (False, 2, (1, 3))],
)
def test_jk6_blind_play_is_three_cards_even_beside_a_forced_one(as_written, forced, blind):
    both = ("force_play", "blind_play")
    game = Janken(both, both, settings={"as_written": as_written})
    game.declare({"special": "force_play", "column": forced}, {"special": "blind_play"})
    played = [event for event in game.log(0)[-1]["events"] if event["type"] == "played_blind"]
    assert [tuple(event["columns"]) for event in played] == [(1, 2, 3), blind]


def test_jk4_a_drawn_round_restarts_until_the_move_limit():
    game = Janken(settings=AS_WRITTEN | {"deck": {"watamate_rock": 24}, "move_limit": 60})
    game.declare()
    while not game.match.ended:
        game.move(game.match.awaited[0], "place", cards=cards("rrrrr"))
    assert (game.state.round, game.state.attempt) == (1, 28)
    assert (game.view()["result"]["reason"], game.view()["result"]["winners"]) == ("move_limit", [])
