"""JK-6: each special alone, and then every special against every special."""

import random
from collections import Counter
from itertools import product

import pytest

from domain.games.janken_kadodo.cards import SPECIALS, beats
from domain.match.aggregate import MATCH
from domain.refusal import Refusal
from tests.support.janken import Janken, cards, switch

ROCKS = "rrrrr"
DISABLE, BLIND = {"special": "card_disable"}, {"special": "blind_play"}


def swap(letters):
    return {"special": "card_swap", "cards": cards(letters)}


def force(column):
    return {"special": "force_play", "column": column}


def having(first, second="card_swap", **options):
    """A match in which each seat has picked the given special."""
    picks = ((special, SPECIALS[SPECIALS.index(special) - 1]) for special in (first, second))
    return Janken(*picks, **options)


def declared(first, second=None, hands=("rrrrrrrrr", "rrrpppsss"), seed=0):
    bench = having(first["special"], (second or first)["special"], seed=seed).hold(*hands)
    bench.declare(first, second)
    return bench


def told(bench, seat, kind):
    return [event for event in bench.log(seat)[-1]["events"] if event["type"] == kind]


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        (swap(""), "invalid"),
        (swap("r"), "invalid"),
        (swap("rrr"), "invalid"),
        (swap("rR"), "against_rules"),
        (swap("pp"), "against_rules"),
        (swap("rr") | {"column": 1}, "invalid"),
        (force(None), "invalid"),
        (force(0), "invalid"),
        (switch(6), "invalid"),
        (switch(1) | {"cards": cards("rr")}, "invalid"),
        (DISABLE | {"column": 2}, "invalid"),
        ({"column": 2}, "invalid"),
    ],
)
def test_jk6_a_declaration_carries_just_the_choices_of_its_special(fields, code):
    bench = having(fields.get("special", "card_swap")).hold("rrrrrrrrp", "rrrrrrrrr")
    with pytest.raises(Refusal) as caught:
        bench.move(0, "declare", **fields)
    assert (caught.value.code, caught.value.rule) == (code, "JK-6")


def test_jk6_a_swap_gives_the_named_cards_and_only_the_players_see_them():
    bench = declared(swap("RS"), hands=("rrrrrrrRS", "ppppppppp"))
    assert (bench.side(0)["hand"], bench.side(1)["hand"]) == (cards("rrrrrrrpp"), cards("pppppppRS"))
    event = {"type": "cards_swapped", "seat": 0, "gave": cards("RS"), "took": cards("pp")}
    assert told(bench, 0, "cards_swapped") == told(bench, 1, "cards_swapped") == [event]
    assert told(bench, None, "cards_swapped") == [event | {"gave": None, "took": None}]


@pytest.mark.parametrize("seed", range(8))
def test_jk6_two_swaps_set_the_named_cards_aside_first(seed):
    bench = declared(swap("RR"), swap("PP"), ("rrrrrrrRR", "pppppppPP"), seed)
    assert (bench.side(0)["hand"], bench.side(1)["hand"]) == (cards("rrrrrppPP"), cards("rrpppppRR"))


def test_jk6_disabled_cards_cannot_be_placed_and_only_their_owner_sees_them():
    bench = declared(DISABLE, hands=("rrrrrrrrr", "rrrrpppps"))
    side = bench.side(1)
    assert (len(side["disabled"]), len(side["playable"]), bench.side(0)["disabled"]) == (2, 7, [])
    assert told(bench, 1, "cards_disabled")[0]["cards"] == side["disabled"]
    assert told(bench, 0, "cards_disabled")[0]["cards"] is bench.table(0)["sides"][1]["disabled"] is None
    barred_first = sorted(side["hand"], key=lambda card: card != side["disabled"][0])
    with pytest.raises(Refusal) as caught:
        bench.move(1, "place", cards=barred_first[:5])
    assert caught.value.rule == "JK-6"


def test_jk6_a_forced_card_lies_face_down_in_the_named_column():
    bench = declared(force(4), hands=("rrrrrrrrr", "PPPPPPPPP"))
    assert bench.side(1)["columns"] == [None, None, None, "watame_paper", None]
    assert [side["open_columns"] for side in bench.table(0)["sides"]] == [[1, 2, 3, 4, 5], [1, 2, 3, 5]]
    assert bench.log(1)[-1]["text"].endswith("Bo is forced to play a card in column 4: Watame Paper.")
    assert "watame_paper" not in str([bench.table(0), told(bench, 0, "card_forced")])


@pytest.mark.parametrize(
    ("declaration", "field"),
    [(swap("rr"), "hand"), (DISABLE, "disabled"), (force(1), "columns"), (BLIND, "columns")],
)
def test_jk6_the_dice_make_the_picks(declaration, field):
    picks = {str(declared(declaration, seed=seed).side(1)[field]) for seed in range(12)}
    assert len(picks) >= 3


def test_jk6_a_switch_gives_its_column_to_the_loser_for_one_round():
    bench = Janken()
    assert bench.attempt("ppprr", ROCKS, switch(2)) == [0, 1, 0, None, None]
    assert "Column 2: Watamate Paper against Watamate Rock, switched to Bo." in bench.log()[-1]["text"]
    assert bench.attempt("ppprr", ROCKS) == [0, 0, 0, None, None]


def test_jk6_a_switch_on_a_drawn_column_carries_to_every_attempt_and_on():
    bench = Janken()
    bench.attempt("prrrr", ROCKS, switch(3))
    assert bench.table()["carried_switches"] == [3]
    assert bench.attempt("prprr", ROCKS) == [0, None, 1, None, None]
    assert bench.attempt("srsrr", ROCKS) == [1, None, 0, None, None]
    bench.attempt("prrrr", ROCKS)
    assert (bench.table()["round"], bench.table()["carried_switches"]) == (3, [3])
    assert bench.attempt("rrprr", ROCKS) == [None, None, 1, None, None]
    assert bench.attempt("rrprr", ROCKS) == [None, None, 0, None, None]


def test_jk6_only_the_last_attempt_decides_whether_a_switch_carries():
    bench = Janken()
    bench.attempt(ROCKS, ROCKS, switch(3))
    bench.attempt("prrrr", ROCKS, switch(1))
    assert (bench.table()["round"], bench.table()["carried_switches"]) == (2, [])


def test_jk6_a_switch_carries_out_of_a_round_that_nobody_won():
    bench = Janken()
    for _ in range(11):
        bench.attempt(ROCKS, ROCKS, switch(3), switch(5))
    assert (bench.table()["round"], bench.table()["carried_switches"]) == (2, [3, 5])


@pytest.mark.parametrize(("against_rocks", "winner"), [("prprr", 0), ("prrrr", None)])
@pytest.mark.parametrize("carried", [False, True])
def test_jk6_two_switches_on_a_column_cancel_and_do_not_carry(carried, against_rocks, winner):
    bench = Janken()
    if carried:
        bench.attempt("prrrr", ROCKS, switch(3))
    assert bench.attempt(against_rocks, ROCKS, None if carried else switch(3), switch(3))[2] == winner
    assert bench.table()["attempt"] == 1 and bench.table()["switched_columns"] == []


def test_jk6_a_cancelled_switch_is_back_when_the_restart_names_another_column():
    bench = Janken()
    bench.attempt("prrrr", ROCKS, switch(3))
    bench.attempt(ROCKS, ROCKS, None, switch(3))
    assert bench.attempt("ppppp", ROCKS, None, switch(1)) == [1, 0, 1, 0, 0]


class Pairing:
    """One round in which both use a special, checked against the rules from what the players are shown."""

    def __init__(self, specials, seed):
        self.specials, self.chance = specials, random.Random(seed)
        self.bench = having(*specials, seed=seed)

    def attempt(self, drawn):
        """Gives False if no placing was found that draws the round, or that does not."""
        bench = self.bench
        assert bench.view()["waiting_on"] == [0, 1]
        hands = [Counter(bench.side(seat)["hand"]) for seat in (0, 1)]
        self.moves = [self.declare(seat) for seat in (0, 1)]
        sides = [bench.side(seat) for seat in (0, 1)]
        hands = self.after_swaps(hands)
        for seat, side in enumerate(sides):
            self.check_side(seat, side, hands[seat])

        for _ in range(200):
            placed = [self.chance.sample(side["playable"], len(side["open_columns"])) for side in sides]
            winners = self.winners(sides, placed)
            if (winners.count(0) == winners.count(1)) == drawn:
                break
        else:
            return False
        for seat in (1, 0):
            bench.move(seat, "place", cards=placed[seat])
        assert [column["winner"] for column in bench.table()["last_attempt"]["columns"]] == winners
        self.check_restarted(hands) if drawn else self.check_won(winners)
        return True

    def declare(self, seat):
        listed = self.bench.view(seat)["legal_moves"]
        move = self.chance.choice([one for one in listed if one.get("special") == self.specials[seat]])
        self.bench.move(seat, move)
        return move

    def after_swaps(self, hands):
        swaps = told(self.bench, 0, "cards_swapped")
        assert [one["seat"] for one in swaps] == [
            seat for seat in (0, 1) if self.specials[seat] == "card_swap"
        ]
        after = [hand.copy() for hand in hands]
        for one in swaps:
            seat, gave, took = one["seat"], Counter(one["gave"]), Counter(one["took"])
            assert one["gave"] == self.moves[seat]["cards"] and took.total() == 2
            assert took <= hands[1 - seat] - Counter(self.moves[1 - seat].get("cards", ()))
            after[seat] = after[seat] + took - gave
            after[1 - seat] = after[1 - seat] + gave - took
        return after

    def check_side(self, seat, side, hand):
        suffered = self.specials[1 - seat]
        filled = {1, 2, 3} if "blind_play" in self.specials else set()
        if suffered == "force_play":
            column = self.moves[1 - seat]["column"]
            (forced,) = (one for one in told(self.bench, seat, "card_forced") if one["seat"] == seat)
            assert forced["cards"] == [side["columns"][column - 1]]
            filled.add(column)
        assert {column for column, card in enumerate(side["columns"], 1) if card} == filled
        assert len(side["disabled"]) == (2 if suffered == "card_disable" else 0)
        assert Counter([*side["playable"], *side["disabled"], *filter(None, side["columns"])]) == hand
        assert side["specials_used"] == [self.specials[seat]]

    def switched(self):
        named = [move["column"] for move in self.moves if move["special"] == "switched_outcome"]
        return [] if len(set(named)) < len(named) else sorted(named)

    def winners(self, sides, placed):
        rows = []
        for side, chosen in zip(sides, map(iter, placed), strict=True):
            rows.append([card or next(chosen) for card in side["columns"]])
        return [
            None if first == second else int(beats(second, first) != (column in self.switched()))
            for column, (first, second) in enumerate(zip(*rows, strict=True), 1)
        ]

    def check_restarted(self, hands):
        assert (self.bench.table()["round"], self.bench.table()["switched_columns"]) == (1, [])
        for seat, hand in enumerate(hands):
            side = self.bench.side(seat)
            assert Counter(side["playable"]) == hand and side["columns"] == [None] * 5
            assert {move["special"] for move in self.bench.view(seat)["legal_moves"]} == {self.specials[seat]}

    def check_won(self, winners):
        view = self.bench.view()
        assert view["scores"] == ([1, 0] if winners.count(0) > winners.count(1) else [0, 1])
        carried = [column for column in self.switched() if winners[column - 1] is None]
        assert (view["state"]["round"], view["state"]["switched_columns"]) == (2, carried)
        for seat in (0, 1):
            side = self.bench.side(seat)
            assert (len(side["playable"]), len(side["discards"]), side["special_in_use"]) == (9, 5, None)
        assert MATCH.fold(self.bench.bodies) == self.bench.match


@pytest.mark.parametrize("restarts", [0, 2])
@pytest.mark.parametrize("specials", list(product(SPECIALS, repeat=2)), ids="-".join)
def test_jk6_every_pair_of_specials_from_either_seat(specials, restarts):
    # Blind cards can leave no way to draw, so seeds are tried until three rounds have run their course.
    played = 0
    for seed in range(60):
        pairing = Pairing(specials, seed)
        played += all(pairing.attempt(drawn) for drawn in [True] * restarts + [False])
        if played == 3:
            break
    assert played == 3
