import pytest

from domain.games.deck import DECK
from domain.games.ypit.state import Side
from domain.refusal import Refusal
from tests.support.cards import cards, listed, refusal, refused, rigged, told
from tests.support.matches import Bench


def side(text):
    """Stacks from the bottom up with commas between them, then a bar and the stock."""
    stacks, _, stock = text.partition("|")
    stacks = tuple(map(cards, stacks.split(",")))
    return Side(cards(stock), stacks + ((),) * (5 - len(stacks)))


def table(first, second, piles=("5H", "10S"), seed=0, **settings):
    bench = Bench("ypit", 2, settings, seed=seed)
    return rigged(bench, sides=(side(first), side(second)), piles=tuple(map(cards, piles)))


def heights(bench, seat):
    state = bench.view()["state"]
    return [stack["count"] for stack in state["stacks"][seat]], state["stocks"][seat]["count"]


def tops(bench):
    return [pile["top"] for pile in bench.view()["state"]["piles"]]


def spit(bench):
    bench.move(0, "spit")
    bench.move(1, "spit")


def test_yp1_the_layout():
    bench = Bench("ypit")
    view = bench.view(0)
    assert heights(bench, 0) == heights(bench, 1) == ([1, 2, 3, 4, 5], 11)
    assert [stack["top"] for stack in view["state"]["stacks"][1]] == [
        stack[-1] for stack in bench.state.sides[1].stacks
    ]
    assert (view["scores"], view["waiting_on"], tops(bench)) == ([26, 26], [0, 1], [None, None])
    assert view["settings"] == {"move_limit": 10_000, "pickup_cards": 1}


def test_yp2_cards_are_turned_once_both_have_called():
    bench = table("2C | 9D 4D", "2D | QH 4H", piles=("", ""))
    assert refusal(bench, 0, "play", card="2C", pile=0) == ("against_rules", "YP-2")
    bench.move(1, "spit")
    assert (tops(bench), bench.view()["waiting_on"]) == ([None, None], [0])
    assert refusal(bench, 1, "spit") == ("against_rules", "YP-2")
    bench.move(0, "spit")
    assert (tops(bench), bench.view()["waiting_on"]) == (["9D", "QH"], [0, 1])


@pytest.mark.parametrize(
    ("top", "ranks"), [("5H", {"4", "6"}), ("AH", {"K", "2"}), ("KH", {"Q", "A"}), ("10H", {"9", "J"})]
)
def test_yp2_a_card_goes_one_rank_up_or_down_on_either_pile(top, ranks):
    for pile, piles in enumerate([(top, ""), ("", top)]):
        state = table("7D", "7S", piles).state
        assert {card[:-1] for card in DECK if state.fits(card, pile)} == ranks


def test_yp2_a_play_uncovers_the_next_card():
    bench = table("2C 3C JC, 8C, 8D, 8H, 8S | 9D", "2D")
    assert listed(bench, 0) == [("play", "JC", 1)]
    bench.move(0, "play", card="JC", pile=1)
    assert told(bench, 1) == "Ada plays the jack of clubs on the 10 of spades and uncovers the 3 of clubs."
    assert bench.view()["state"]["stacks"][0][0] == {"count": 2, "top": "3C", "cards": None}
    assert (tops(bench), bench.view()["scores"][0]) == (["5H", "JC"], 52 - 7)


def test_yp2_a_shift_must_uncover_a_card_and_needs_an_empty_stack():
    bench = table("2C KC, 8C, , 8D, 8H | 9D", "2D")
    assert listed(bench, 0) == [("shift", "KC", 2)]
    assert "uncover nothing" in refused(bench, 0, "shift", card="8C", to=2).detail
    assert refusal(bench, 0, "shift", card="KC", to=1) == ("against_rules", "YP-2")
    bench.move(0, "shift", card="KC", to=2)
    assert bench.state.sides[0] == side("2C, 8C, KC, 8D, 8H | 9D")


@pytest.mark.parametrize("card", ["4C", "4D", "4H", "4S"])
def test_yp2_only_your_own_top_cards_move_and_a_refusal_does_not_say_where_a_card_is(card):
    bench = table("4C KC | 4D", "4H")
    for move in ({"type": "play", "pile": 0}, {"type": "shift", "to": 3}):
        caught = refused(bench, 0, move | {"card": card})
        assert caught.rule == "YP-2" and caught.detail.startswith("None of your stacks shows the 4 of")


def test_yp2_what_is_no_card_is_out_of_range():
    assert refusal(table("4C", "4H"), 0, "play", card="4c", pile=0) == ("invalid", "YP-2")


@pytest.mark.parametrize("first", [0, 1])
def test_yp2_the_loser_of_a_race_is_told_the_new_top_card(first):
    bench, sixes = table("6C, 2C | 9D", "6D, 2D | 9H"), ["6C", "6D"]
    bench.move(first, "play", card=sixes[first], pile=0)
    caught = refused(bench, 1 - first, "play", card=sixes[1 - first], pile=0)
    assert (caught.rule, caught.facts) == ("YP-2", {"pile": 0, "top": sixes[first]})
    assert "now shows the 6 of" in caught.detail


def test_yp2_a_play_that_lost_to_the_rounds_last_card_is_told_the_top_card_too():
    bench = table("6C", "JD, 2D")
    bench.move(0, "play", card="6C", pile=0)
    caught = refused(bench, 1, "play", card="JD", pile=1)
    assert (caught.rule, caught.facts) == ("YP-4", {"pile": 1, "top": "10S"})


def test_yp2_a_move_that_is_still_legal_after_the_others_counts():
    bench = table("6C, 2C | 9D", "JD, 2D | 9H")
    assert bench.view()["waiting_on"] == [0, 1]
    bench.move(1, "play", card="JD", pile=1)
    bench.move(0, "play", card="6C", pile=0)
    assert tops(bench) == ["6C", "JD"]


@pytest.mark.parametrize("can_move", ["6C, 2C | 9D", "2C KC | 9D"])
def test_yp3_nobody_spits_while_either_can_play_or_shift(can_move):
    bench = table(can_move, "2D | 9H")
    assert (bench.view()["waiting_on"], listed(bench, 1)) == ([0], [])
    assert refusal(bench, 0, "spit") == refusal(bench, 1, "spit") == ("against_rules", "YP-3")


def test_yp3_a_player_without_stock_calls_and_turns_nothing():
    bench = table("2C", "2D | 7H 8H")
    spit(bench)
    assert tops(bench) == ["5H", "7H"]
    assert told(bench) == "Bo says “Spit!” Ada has no stock to turn. Bo turns up the 7 of hearts."


@pytest.mark.parametrize(("first", "second", "winner"), [("2C", "2D, 2H | 7H", 0), ("2C, 2H", "2D | 7H", 1)])
def test_yp3_stuck_without_stock_the_round_goes_to_fewer_cards(first, second, winner):
    bench = table(first, second)
    spit(bench)
    assert (bench.view()["state"]["phase"], bench.view()["waiting_on"]) == ("take", [winner])


def test_yp3_without_stock_the_round_lasts_while_someone_can_move():
    bench = table("6C, 7C, 2C", "2D, 2H")
    bench.move(0, "play", card="6C", pile=0)
    assert bench.view()["state"]["phase"] == "race"
    bench.move(0, "play", card="7C", pile=0)
    assert told(bench).endswith("Ada wins round 1 with fewer cards in their stacks.")


def test_yp3_level_stacks_are_decided_by_lot():
    benches = [table("6C, 2C", "2D", seed=seed) for seed in range(20)]
    for bench in benches:
        bench.move(0, "play", card="6C", pile=0)
        assert "by lot" in told(bench)
    assert {bench.state.round_winner for bench in benches} == {0, 1}


def cleared(piles=("2H 3H 4H 5H", "7S 8S 9S 10S JS QS"), stock="KC KD", **settings):
    bench = table(f"6C | {stock}", "2C 2D, KS | AC", piles, **settings)
    bench.move(0, "play", card="6C", pile=0)
    return bench


def held(bench, seat):
    return set(bench.state.sides[seat].cards)


def test_yp4_only_the_winner_takes_a_pile_and_only_when_the_round_is_over():
    assert refusal(table("6C", "2C"), 0, "take", pile=0) == ("against_rules", "YP-4")
    bench = cleared()
    assert (listed(bench, 0), listed(bench, 1)) == ([("take", 0), ("take", 1)], [])
    for move in ({"type": "take", "pile": 0}, {"type": "spit"}, {"type": "shift", "card": "2D", "to": 4}):
        assert refusal(bench, 1, move) == ("against_rules", "YP-4")


@pytest.mark.parametrize("pile", [0, 1])
def test_yp4_each_gets_a_pile_with_their_leftover_cards(pile):
    bench, piles = cleared(pickup_cards=0), ["2H 3H 4H 5H 6C", "7S 8S 9S 10S JS QS"]
    bench.move(0, "take", pile=pile)
    assert held(bench, 0) == set(cards(f"{piles[pile]} KC KD"))
    assert held(bench, 1) == set(cards(f"{piles[1 - pile]} 2C 2D KS AC"))
    state = bench.view()["state"]
    assert (state["round"], state["phase"], state["rounds_won"]) == (2, "spit", [1, 0])
    assert tops(bench) == [None, None]


def test_yp4_the_cards_are_shuffled_for_the_next_round():
    benches = [cleared(seed=seed) for seed in range(3)]
    for bench in benches:
        bench.move(0, "take", pile=0)
    assert all(len({bench.state.sides[seat] for bench in benches}) == 3 for seat in (0, 1))


@pytest.mark.parametrize(
    ("count", "layout"),
    [
        (3, ([1, 1, 1, 0, 0], 0)),
        (7, ([1, 2, 2, 1, 1], 0)),
        (13, ([1, 2, 3, 4, 3], 0)),
        (15, ([1, 2, 3, 4, 5], 0)),
        (16, ([1, 2, 3, 4, 5], 1)),
    ],
)
def test_yp4_the_deal_goes_across_the_unfilled_stacks(count, layout):
    bench = cleared(piles=("5H", " ".join(DECK[24 : 24 + count])), stock="", pickup_cards=0)
    bench.move(0, "take", pile=1)
    assert heights(bench, 0) == layout


def test_yp4_the_pile_of_a_player_dealt_no_stock_stays_empty():
    bench = table("2C, AC", "2D | 3H 9H", piles=("", ""))
    spit(bench)
    assert (tops(bench), listed(bench, 0)) == ([None, "3H"], [("play", "2C", 1)])
    assert refusal(bench, 0, "play", card="AC", pile=0) == ("against_rules", "YP-4")


@pytest.mark.parametrize(("pickup", "extra"), [(0, ""), (1, "QS"), (2, "QS JS"), (3, "QS JS 10S")])
def test_yp5_the_winner_picks_up_from_the_top_of_the_other_pile(pickup, extra):
    bench = cleared(pickup_cards=pickup)
    bench.move(0, "take", pile=0)
    assert held(bench, 0) == set(cards(f"2H 3H 4H 5H 6C KC KD {extra}"))
    assert held(bench, 1) == set(cards("7S 8S 9S 10S JS QS 2C 2D KS AC")) - set(cards(extra))


def test_yp5_a_short_pile_gives_what_it_has():
    bench = cleared(piles=("5H", "QS"), pickup_cards=3)
    bench.move(0, "take", pile=0)
    assert told(bench).startswith(
        "Ada takes the pile of 2 cards and picks up Q♠ from the other. Bo gets no cards."
    )
    assert held(bench, 1) == set(cards("2C 2D KS AC"))


def test_yp5_a_winner_with_no_cards_picks_up_nothing_and_wins():
    bench = cleared(piles=("4H 5H", ""), stock="", pickup_cards=3)
    assert bench.view()["result"] is None
    bench.move(0, "take", pile=1)
    assert bench.view()["result"] == {"winners": [0], "ranks": [1, 2], "reason": "no_cards"}
    assert bench.view()["scores"] == [52, 52 - 7]


def test_yp5_a_winner_with_cards_left_picks_up_even_beside_an_empty_pile():
    bench = cleared(piles=("4H 5H", ""), stock="KC")
    bench.move(0, "take", pile=1)
    assert (held(bench, 0), bench.view()["result"]) == ({"KC", "6C"}, None)


@pytest.mark.parametrize("pickup", [-1, 4])
def test_yp5_at_most_three_cards_are_picked_up(pickup):
    with pytest.raises(Refusal, match="pickup_cards"):
        Bench("ypit", 2, {"pickup_cards": pickup})


def test_at_the_move_limit_fewer_cards_win():
    bench = table("2C, 2H | 9D", "6D, 2D | 9H", move_limit=1)
    bench.move(1, "play", card="6D", pile=0)
    assert bench.view()["result"] == {"winners": [1], "ranks": [2, 1], "reason": "move_limit"}


@pytest.mark.parametrize("place", [-1, 5, 10**40])
def test_a_pile_or_stack_that_does_not_exist_is_refused_by_its_rule(place):
    bench = table("4C", "4H")
    assert refusal(bench, 0, "play", card="4C", pile=place) == ("invalid", "YP-2")
    assert refusal(bench, 0, "shift", card="4C", to=place) == ("invalid", "YP-2")
    assert refusal(bench, 0, "take", pile=place) == ("invalid", "YP-4")
