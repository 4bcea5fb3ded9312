from collections import Counter
from itertools import product

import pytest

from domain.games.interface import Viewer
from domain.refusal import Refusal
from tests.support.janken import LETTERS, Janken, cards, switch
from tests.support.matches import Bench, plain

# Each card, and those that it beats.
BEATS = {"r": "s", "p": "r", "s": "p", "R": "Srps", "P": "Rrps", "S": "Prps"}
DRAWN = ("rrrrr", "rrrrr")


def refusal(bench, seat, move, **fields):
    with pytest.raises(Refusal) as caught:
        bench.move(seat, move, **fields)
    return caught.value.code, caught.value.rule


@pytest.mark.parametrize(("first", "second"), list(product(BEATS, repeat=2)))
def test_jk1_every_card_against_every_card(first, second):
    winner = 0 if second in BEATS[first] else 1 if first in BEATS[second] else None
    assert Janken().attempt(first * 5, second * 5) == [winner] * 5


@pytest.mark.parametrize(
    ("settings", "deck"),
    [
        ({}, "rps" * 6 + "RPS" * 2),
        ({"deck": {"watame_paper": 23, "watamate_rock": 1}}, "P" * 23 + "r"),
    ],
)
def test_jk1_both_play_the_deck_of_the_settings(settings, deck):
    sides = Bench("janken_kadodo", settings=settings).state.sides
    assert [Counter(side.deck) for side in sides] == [Counter(cards(deck))] * 2


@pytest.mark.parametrize("size", [0, 23, 25])
def test_jk1_a_deck_of_another_size_is_refused(size):
    with pytest.raises(Refusal, match=f"must have 24 cards, and this one has {size}") as caught:
        Bench(
            "janken_kadodo", settings={"deck": {"watamate_rock": size - size // 2, "watame_rock": size // 2}}
        )
    assert (caught.value.code, caught.value.rule) == ("invalid", "JK-1")


def test_all4_each_deck_is_shuffled_and_again_after_a_rewind():
    bench = Janken()
    before = bench.state.sides
    assert before[0].deck != before[1].deck
    bench.move(0, "declare")
    bench.rule("rewind", to_version=bench.version - 1)
    bench.ready()
    for old, new in zip(before, bench.state.sides, strict=True):
        assert new.deck != old.deck and sorted(new.deck) == sorted(old.deck) and new.hand == old.hand


def test_jk2_two_different_specials_are_picked_before_any_card_is_seen():
    bench, pair = Bench("janken_kadodo"), ["force_play", "blind_play"]
    assert len(bench.view(0)["legal_moves"]) == 10
    for wrong in ([], pair[:1], [*pair, "card_swap"]):
        assert refusal(bench, 0, "pick_specials", specials=wrong) == ("invalid", "JK-2")
    assert refusal(bench, 0, "pick_specials", specials=["force_play"] * 2) == ("against_rules", "JK-2")
    bench.move(0, "pick_specials", specials=pair)
    assert refusal(bench, 0, "pick_specials", specials=pair) == ("against_rules", "ALL-5")
    assert refusal(bench, 0, "declare") == ("against_rules", "JK-2")
    assert bench.view(0)["state"]["sides"][0]["hand"] == []
    assert bench.log(0)[-1]["text"] == "Ada picks Force Play and Blind Play."
    assert bench.log(1)[-1]["text"] == "Ada picks two specials."
    bench.move(1, "pick_specials", specials=pair)
    assert [side["specials"] for side in bench.view(1)["state"]["sides"]] == [None, pair]
    assert refusal(bench, 1, "pick_specials", specials=pair) == ("against_rules", "JK-2")


def test_jk2_only_a_picked_special_works_and_only_once():
    bench = Janken()
    assert refusal(bench, 0, "declare", special="blind_play") == ("against_rules", "JK-2")
    bench.attempt("ppppp", "rrrrr", switch(1))
    assert refusal(bench, 0, "declare", **switch(1)) == ("against_rules", "JK-2")
    assert {move.get("special") for move in bench.view(0)["legal_moves"]} == {None, "card_swap"}


def test_jk3_a_player_without_specials_is_not_asked():
    bench = Janken()
    bench.attempt("ppppp", "rrrrr", switch(1))
    bench.attempt("PPPPP", "rrrrr", {"special": "card_swap", "cards": cards("rr")}, None)
    assert (bench.table()["round"], bench.view()["waiting_on"]) == (3, [1])
    assert refusal(bench, 0, "declare") == ("out_of_turn", "ALL-1")


def test_jk3_declarations_are_secret_until_both_are_in():
    bench = Janken()
    bench.move(0, "declare", **switch(4))
    assert refusal(bench, 0, "declare") == ("against_rules", "ALL-5")
    assert bench.view(0)["legal_moves"] == []
    assert refusal(bench, 0, "place", cards=bench.side(0)["hand"][:5]) == ("against_rules", "JK-3")
    seen = bench.table(1)
    assert seen["switched_columns"] == seen["sides"][0]["specials_used"] == []
    assert seen["sides"][0]["declaration"] is None
    assert bench.side(0)["declaration"] == {**switch(4), "cards": []}
    assert bench.log(1)[-1]["text"] == "Ada declares in secret."
    bench.move(1, "declare")
    assert bench.log()[-1]["text"] == (
        "Bo declares in secret. Ada uses Switched Outcome on column 4. Bo uses no special."
    )
    assert bench.table()["sides"][0]["declaration"] == {**switch(4), "cards": []}
    assert bench.table()["switched_columns"] == [4]
    assert [side["specials_used"] for side in bench.table()["sides"]] == [["switched_outcome"], []]


def test_jk3_five_cards_from_the_hand_go_face_down():
    bench = Janken().hold("rrrrppppS", "rrrrrrrrr")
    bench.declare()
    for wrong in ("rrrr", "rrrrpp", "rrrrr", "rrrrR"):
        assert refusal(bench, 0, "place", cards=cards(wrong)) == ("against_rules", "JK-3")
    bench.move(0, "place", cards=cards("Srprp"))
    assert refusal(bench, 0, "place", cards=cards("rrpp")) == ("against_rules", "ALL-5")
    assert bench.side(0)["columns"] == cards("Srprp")
    assert bench.table(1)["sides"][0]["columns"] is bench.table(1)["last_attempt"] is None
    assert bench.log(1)[-1]["text"] == "Ada plays face down in columns 1, 2, 3, 4 and 5."


def test_jk3_more_columns_take_the_round_and_hands_are_drawn_up_to_nine():
    bench = Janken()
    assert [(side["hand_size"], side["deck_size"]) for side in bench.table()["sides"]] == [(9, 15)] * 2
    top = list(bench.state.sides[1].deck[:5])
    assert bench.attempt("rrrrp", "pprrr") == [1, 1, None, None, 0]
    assert bench.view()["scores"] == [0, 1]
    assert "Bo takes round 1, 2 to 1 in columns. Round 2 begins." in bench.log()[-1]["text"]
    side = bench.side(1)
    assert (side["discards"], side["deck_size"]) == (cards("rrrpp"), 10)
    assert sorted(side["hand"]) == sorted(cards("rrrr") + top)


def test_jk3_a_move_for_an_earlier_attempt_is_stale():
    bench = Janken(settings={"deck": {"watamate_rock": 24}})
    bench.declare()
    moves = [bench.view(seat)["legal_moves"][0] for seat in (0, 1)]
    bench.move(0, moves[0])
    bench.move(1, moves[1])
    assert refusal(bench, 1, moves[1]) == ("stale_move", "JK-3")
    assert refusal(bench, 1, moves[1] | {"round": 2, "attempt": 2}) == ("stale_move", "JK-3")


def test_jk4_a_draw_without_specials_goes_straight_back_to_placing():
    bench = Janken()
    assert bench.attempt("psrrr", "rrrrr") == [0, 1, None, None, None]
    table = bench.table()
    assert (table["round"], table["attempt"], table["step"]) == (1, 2, "place")
    assert (bench.side(0)["hand"], bench.side(0)["discards"]) == (cards("rrrrrrrps"), [])
    assert bench.side(0)["deck_size"] == 15
    assert refusal(bench, 0, "declare", **switch(1)) == ("against_rules", "JK-4")


def test_jk4_the_same_special_is_used_again_for_free_and_no_other():
    bench = Janken()
    bench.attempt(*DRAWN, switch(1))
    assert bench.view()["waiting_on"] == [0]
    assert {move["special"] for move in bench.view(0)["legal_moves"]} == {"switched_outcome"}
    assert refusal(bench, 0, "declare") == ("against_rules", "JK-4")
    assert refusal(bench, 0, "declare", special="card_swap", cards=cards("rr")) == ("against_rules", "JK-4")
    assert refusal(bench, 1, "declare", **switch(1)) == ("against_rules", "JK-4")
    assert bench.attempt("ppppp", "rrrrr", switch(5)) == [0, 0, 0, 0, 1]
    assert bench.side(0)["specials_used"] == ["switched_outcome"]
    assert (bench.side(0)["special_in_use"], bench.view()["waiting_on"]) == (None, [0, 1])


def test_jk4_the_tenth_restart_is_the_last():
    bench = Janken()
    for _ in range(10):
        bench.attempt(*DRAWN)
    assert (bench.table()["round"], bench.table()["attempt"]) == (1, 11)
    bench.attempt(*DRAWN)
    assert (bench.table()["round"], bench.table()["attempt"], bench.view()["scores"]) == (2, 1, [0, 0])
    assert bench.side(0)["discards"] == cards("rrrrr")
    assert "goes to nobody" in bench.log()[-1]["text"]


@pytest.mark.parametrize(
    ("rounds", "scores", "result"),
    [
        (["prrrr", "prrrr", "prrrr", "sssss"], [3, 1], {"winners": [0], "ranks": [1, 2], "reason": "rounds"}),
        (
            ["prrrr", "prrrr", "ssrrr", "srrrr"],
            [2, 2],
            {"winners": [1], "ranks": [2, 1], "reason": "columns"},
        ),
        (["pprrr", "prrrr", "ssrrr", "srrrr"], [2, 2], {"winners": [], "ranks": [1, 1], "reason": "rounds"}),
    ],
)
def test_jk5_four_rounds_and_then_rounds_before_columns(rounds, scores, result):
    bench = Janken()
    for against_rocks in rounds:
        assert bench.view()["result"] is None
        bench.attempt(against_rocks, "rrrrr")
    assert (bench.view()["scores"], bench.view()["result"]) == (scores, result)
    assert bench.table()["step"] == "over"


def test_jk5_only_a_rounds_last_attempt_adds_columns():
    bench = Janken()
    bench.attempt("ppssr", "rrrrr")
    bench.attempt("ppsrr", "rrrrr")
    assert [side["columns_won"] for side in bench.table()["sides"]] == [2, 1]


def test_all2_columns_break_no_tie_at_the_move_limit():
    bench = Janken(settings={"move_limit": 10})
    bench.attempt("ppppp", "rrrrr")
    bench.attempt("srrrr", "rrrrr")
    assert bench.view()["result"] == {"winners": [], "ranks": [1, 1], "reason": "move_limit"}


def test_a_spectator_is_told_of_no_card_until_they_are_turned():
    bench = Janken(("card_swap", "force_play"), ("blind_play", "force_play"))
    bench.declare({"special": "card_swap", "cards": bench.side(0)["hand"][:2]}, {"special": "blind_play"})
    bench.move(0, bench.view(0)["legal_moves"][0])
    told = str([bench.table(), bench.log()]).lower()
    assert "watam" not in told and "force" not in told
    bench.move(1, "resign")
    assert all(card in str(bench.log()) for card in LETTERS.values())
    assert [len(side["deck"]) for side in bench.table()["sides"]] == [15, 15]


def test_an_official_on_a_dispute_sees_hands_and_no_deck():
    bench = Janken()
    sides = plain(bench.game.view(bench.state, Viewer(sees="hands")))["sides"]
    assert sides == [bench.side(0), bench.side(1)]
    assert [(len(side["hand"]), side["deck"]) for side in sides] == [(9, None)] * 2
