import pytest

from domain.games.deck import SUIT_OF, SUITS
from tests.support.cards import cards, hand, hands, listed, refusal, refused, rigged, told
from tests.support.matches import Bench

ALL_ON = {"twos_draw_two": True, "queens_skip": True, "aces_reverse": True}
ALL_OFF = dict.fromkeys(ALL_ON, False)


def table(*held, pile="5H", stock="", **settings):
    bench, pile = Bench("yazy_yeights", len(held), settings), cards(pile)
    return rigged(bench, hands=hands(held), stock=cards(stock), pile=pile, suit=SUIT_OF[pile[-1]])


def turn(bench):
    (seat,) = bench.view()["waiting_on"]
    return seat


@pytest.mark.parametrize(("seats", "each"), [(2, 7), (3, 5), (7, 5)])
def test_yy1_the_deal(seats, each):
    state = Bench("yazy_yeights", seats).view()["state"]
    assert state["hands"] == [{"count": each, "cards": None}] * seats
    assert (state["stock"]["count"], state["pile"]["count"]) == (51 - seats * each, 1)


def test_yy1_the_first_card_is_never_an_eight_and_has_no_effect():
    ranks, put_back = set(), 0
    for seed in range(100):
        bench = Bench("yazy_yeights", 3, ALL_ON, seed=seed)
        state = bench.state
        assert (turn(bench), state.direction, list(map(len, state.hands))) == (0, 1, [5, 5, 5])
        assert (len(state.stock), state.suit) == (36, SUIT_OF[state.pile[0]])
        ranks.add(state.pile[0][:-1])
        put_back += "which goes back" in told(bench)
    assert put_back and "8" not in ranks and {"A", "2", "Q"} <= ranks


def test_yy2_a_card_follows_rank_or_suit_and_an_eight_goes_on_anything():
    bench = table("5C 6C 8S KH", "9D")
    eights = [("play", "8S", suit) for suit in SUITS]
    assert listed(bench, 0) == [("play", "5C"), *eights, ("play", "KH")]
    bench.move(0, "play", card="5C")
    state = bench.view()["state"]
    assert (hand(bench, 0), state["pile"]["top"], state["suit"], turn(bench)) == (
        "6C 8S KH",
        "5C",
        "clubs",
        1,
    )


def test_yy2_after_an_eight_the_named_suit_counts_and_not_its_own():
    bench = table("8S KH", "3D 4S 8C")
    bench.move(0, "play", card="8S", suit="diamonds")
    assert told(bench) == "Ada plays the 8 of spades and names diamonds. The turn goes to Bo."
    assert {move[1] for move in listed(bench, 1)} == {"3D", "8C"}
    assert refusal(bench, 1, "play", card="4S") == ("against_rules", "YY-2")


@pytest.mark.parametrize(
    ("move", "code", "cause"),
    [
        ({"type": "play", "card": "6C"}, "against_rules", "it takes hearts, another 5 or an eight"),
        ({"type": "play", "card": "9H"}, "against_rules", "do not hold"),
        ({"type": "play", "card": "5C", "suit": "spades"}, "against_rules", "Only an eight"),
        ({"type": "play", "card": "8S"}, "invalid", "Name a `suit`"),
        ({"type": "play", "card": "11H"}, "invalid", "'11H' is not a card"),
        ({"type": "draw"}, "against_rules", "may not draw"),
        ({"type": "pass"}, "against_rules", "may not pass"),
    ],
)
def test_yy2_moves_that_are_refused(move, code, cause):
    caught = refused(table("5C 6C 8S", "9H", stock="2C"), 0, move)
    assert (caught.code, caught.rule) == (code, "YY-2") and cause in caught.detail


def test_yy2_draw_one_at_a_time_until_a_card_fits():
    bench = table("6C", "9D", stock="7S KH 3H")
    assert refusal(bench, 0, "pass") == ("against_rules", "YY-2")
    bench.move(0, "draw")
    assert (hand(bench, 0), listed(bench, 0)) == ("6C 7S", [("draw",)])
    assert (told(bench, 0), told(bench, 1)) == ("Ada draws the 7 of spades.", "Ada draws a card.")
    bench.move(0, "draw")
    assert listed(bench, 0) == [("play", "KH")]


def test_yy2_an_empty_stock_is_made_anew_from_under_the_top_card():
    under = "2C 3C 4C 7C 9C 10C JC QC"
    bench = table("6C", "9D", pile=f"{under} 5H")
    bench.move(0, "draw")
    (drawn,) = set(bench.state.hands[0]) - {"6C"}
    remade = (drawn, *bench.state.stock)
    assert bench.state.pile == ("5H",) and sorted(remade) == sorted(cards(under))
    assert remade not in (cards(under), cards(under)[::-1])


def test_yy2_with_nothing_to_draw_the_player_passes():
    bench = table("6C", "9H 9D")
    assert (listed(bench, 0), refusal(bench, 0, "draw")) == ([("pass",)], ("against_rules", "YY-2"))
    bench.move(0, "pass")
    assert turn(bench) == 1


def test_yy3_by_default_only_the_twos_rule_is_on():
    assert Bench("yazy_yeights").view()["settings"] == {"move_limit": 2000, **ALL_OFF, "twos_draw_two": True}


@pytest.mark.parametrize(
    ("card", "rule", "seat", "held"),
    [("2H", "twos_draw_two", 2, "2C 3S 4S"), ("QH", "queens_skip", 2, "2C"), ("AH", "aces_reverse", 3, "2C")],
)
def test_yy3_each_house_rule_acts_only_when_it_is_on(card, rule, seat, held):
    on, off = (
        table(f"{card} KC", "2C", "9D", "9S", stock="3S 4S 6S", **settings)
        for settings in (ALL_OFF | {rule: True}, ALL_ON | {rule: False})
    )
    on.move(0, "play", card=card)
    off.move(0, "play", card=card)
    assert (turn(on), hand(on, 1)) == (seat, held)
    assert (turn(off), hand(off, 1)) == (1, "2C")


def test_yy3_twos_do_not_stack():
    bench = table("2H 2D KC", "2C", stock="3S 4S 6S 7S 9S")
    bench.move(0, "play", card="2H")
    assert refusal(bench, 1, "play", card="2C") == ("out_of_turn", "ALL-1")
    bench.move(0, "play", card="2D")
    assert (hand(bench, 1), turn(bench)) == ("2C 3S 4S 6S 7S", 0)


def test_yy3_a_two_draws_only_as_many_as_there_are():
    bench = table("2H KC", "9D", "9S")
    bench.move(0, "play", card="2H")
    assert (hand(bench, 1), bench.state.pile, turn(bench)) == ("5H 9D", ("2H",), 2)


def test_yy3_a_reversal_lasts_until_the_next_ace():
    bench = table("AH KC", "9D", "AD 9S", "QH 4C", **ALL_ON)
    bench.move(0, "play", card="AH")
    bench.move(3, "play", card="QH")
    assert turn(bench) == 1
    rigged(bench, turn=2, suit="diamonds").move(2, "play", card="AD")
    assert turn(bench) == 3


def test_yy3_an_ace_does_nothing_once_two_players_are_left():
    bench = table("AH KC", "9D", "9S", **ALL_ON)
    bench.move(1, "resign")
    bench.move(0, "play", card="AH")
    assert told(bench) == "Ada plays the ace of hearts. The turn goes to Cy."


def test_yy3_a_last_card_has_no_effect():
    bench = table("2H", "9D", stock="KC KD")
    bench.move(0, "play", card="2H")
    assert (hand(bench, 1), bench.view()["scores"]) == ("9D", [9, 0])


def test_yy4_the_first_empty_hand_scores_the_others_cards():
    bench = table("9H", "8C JC QC KC", "AS 2S 10S")
    assert bench.view()["scores"] == [0, 0, 0]
    bench.move(0, "play", card="9H")
    assert bench.view()["scores"] == [50 + 30 + 1 + 2 + 10, 0, 0]
    assert bench.view()["result"] == {"winners": [0], "ranks": [1, 2, 2], "reason": "empty_hand"}


def test_yy4_when_all_pass_in_a_row_the_cheapest_hand_wins():
    bench = table("KC", "AC 2C 3C", "9S")
    for seat in range(3):
        assert bench.view()["result"] is None
        bench.move(seat, "pass")
    assert bench.view()["result"] == {"winners": [1], "ranks": [3, 1, 2], "reason": "all_passed"}
    assert bench.view()["scores"] == [0, 0, 0]


def test_yy4_a_play_breaks_a_run_of_passes():
    bench = table("KC", "9H 2C")
    bench.move(0, "pass")
    bench.move(1, "play", card="9H")
    bench.move(0, "draw")
    assert bench.view()["state"]["passes"] == 0


def test_yy4_at_the_move_limit_the_cheapest_hand_wins():
    bench = table("9H 8C", "AC 2C 3C", "KS", move_limit=1)
    bench.move(0, "play", card="9H")
    assert bench.view()["result"] == {"winners": [1], "ranks": [3, 1, 2], "reason": "move_limit"}


def test_yy4_the_hand_of_a_seat_that_leaves_is_shuffled_into_the_stock():
    bench = rigged(Bench("yazy_yeights", 4), direction=-1)
    together = bench.state.stock + bench.state.hands[0]
    bench.move(0, "resign")
    assert bench.state.stock != together and sorted(bench.state.stock) == sorted(together)
    assert (hand(bench, 0), turn(bench)) == ("", 3)


def test_yy4_those_who_passed_get_to_draw_the_cards_of_a_seat_that_leaves():
    bench = table("KC", "2C", "9H")
    bench.move(0, "pass")
    bench.move(1, "pass")
    bench.move(2, "resign")
    assert listed(bench, 0) == [("draw",)]
