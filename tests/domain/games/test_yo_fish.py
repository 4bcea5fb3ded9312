import pytest

from domain.games.deck import RANKS
from domain.games.yo_fish import BookLaid
from tests.support.cards import cards, hand, hands, listed, refusal, refused, rigged, told
from tests.support.matches import Bench


def table(*held, stock="", books=None, **settings):
    bench = Bench("yo_fish", len(held), settings)
    return rigged(bench, hands=hands(held), stock=cards(stock), books=books or ((),) * len(held))


@pytest.mark.parametrize(("seats", "each"), [(2, 7), (3, 7), (4, 5), (5, 5), (6, 5)])
def test_yf1_the_deal(seats, each):
    view = Bench("yo_fish", seats).view()
    assert view["state"]["hands"] == [{"count": each, "cards": None}] * seats
    assert view["state"]["stock"] == {"count": 52 - seats * each, "cards": None}
    assert view["waiting_on"] == [0]


def test_yf2_a_hit_hands_over_every_card_of_the_rank_and_the_asker_goes_again():
    bench = table("2C", "7C 7H 9S", "7D", stock="KC")
    bench.move(0, "ask", target=1, rank="7")
    assert [hand(bench, seat) for seat in range(3)] == ["2C 7C 7H", "9S", "7D"]
    assert (bench.view()["waiting_on"], bench.state.stock) == ([0], ("KC",))
    assert told(bench, 0) == told(bench, 1) == "Ada asks Bo for 7s. Bo hands 7♣ 7♥ to Ada."
    assert told(bench, 2) == told(bench) == "Ada asks Bo for 7s. Bo hands 2 cards to Ada."


def test_yf2_a_miss_draws_one_card_in_secret_and_ends_the_turn():
    bench = table("2C", "9S", stock="KC 7D")
    bench.move(0, "ask", target=1, rank="7")
    assert (hand(bench, 0), bench.view()["waiting_on"]) == ("2C KC", [1])
    assert told(bench, 1) == "Ada asks Bo for 7s. Bo has none. Ada draws a card. The turn goes to Bo."
    assert "Ada draws the king of clubs." in told(bench, 0)


def test_yf2_drawing_the_rank_shows_it_and_goes_again():
    bench = table("2C", "9S", stock="7D KC")
    bench.move(0, "ask", target=1, rank="7")
    assert (hand(bench, 0), bench.view()["waiting_on"]) == ("2C 7D", [0])
    assert told(bench, 1).endswith("Ada shows the 7 of diamonds, a lucky catch.")


def test_yf2_with_no_stock_a_miss_just_ends_the_turn():
    bench = table("2C", "9S")
    bench.move(0, "ask", target=1, rank="2")
    assert (hand(bench, 0), bench.view()["waiting_on"]) == ("2C", [1])


def test_yf2_without_the_twist_only_a_held_rank_may_be_asked_for():
    plain, twisted = table("2C 2D 5H", "9S", ask_any=False), table("2C 2D 5H", "9S", books=((), ("K",)))
    assert refusal(plain, 0, "ask", target=1, rank="9") == ("against_rules", "YF-2")
    assert listed(plain, 0) == [("ask", 1, "2"), ("ask", 1, "5")]
    assert sorted(rank for _, _, rank in listed(twisted, 0)) == sorted(RANKS[:-1])


@pytest.mark.parametrize(
    ("target", "rank", "code", "cause"),
    [
        (0, "2", "against_rules", "yourself"),
        (2, "2", "against_rules", "no cards"),
        (1, "K", "against_rules", "kings are in a book"),
        (3, "2", "invalid", "no seat 3"),
    ],
)
def test_yf2_asks_that_are_refused(target, rank, code, cause):
    bench = table("2C", "9S", "", stock="4C", books=((), ("K",), ()))
    caught = refused(bench, 0, "ask", target=target, rank=rank)
    assert (caught.code, caught.rule) == (code, "YF-2") and cause in caught.detail


def test_only_the_seat_whose_turn_it_is_may_ask():
    bench = table("2C", "9S")
    assert refusal(bench, 1, "ask", target=0, rank="2") == ("out_of_turn", "ALL-1")
    assert listed(bench, 1) == []


def test_yf3_a_book_is_laid_down_at_once():
    bench = table("7C 7D 2C", "7H 7S 9S", stock="KC")
    bench.move(0, "ask", target=1, rank="7")
    view = bench.view()
    assert (hand(bench, 0), view["state"]["books"], view["scores"]) == ("2C", [["7"], []], [1, 0])


def test_yf3_a_book_from_a_miss_earns_no_extra_ask():
    bench = table("7C 7D 7H 2C", "9S", stock="7S KC")
    bench.move(0, "ask", target=1, rank="2")
    assert (bench.view()["scores"], bench.view()["waiting_on"]) == ([1, 0], [1])


def test_yf3_a_book_that_is_dealt_goes_down_before_play():
    benches = (Bench("yo_fish", 3, seed=seed) for seed in range(2000))
    bench, book = next(
        (bench, event) for bench in benches for event in bench.entries[-1].events if type(event) is BookLaid
    )
    assert (bench.view()["scores"][book.seat], len(bench.state.hands[book.seat])) == (1, 3)


def test_yf3_an_empty_hand_draws_one_in_mid_turn_and_at_the_start_of_one():
    bench = table("7C 7D 7H", "7S", "9S", stock="KC QC JC 4C")
    bench.move(0, "ask", target=1, rank="7")
    assert (hand(bench, 0), hand(bench, 1), bench.view()["waiting_on"]) == ("KC", "", [0])
    bench.move(0, "ask", target=2, rank="K")
    assert (hand(bench, 0), hand(bench, 1), bench.view()["waiting_on"]) == ("QC KC", "JC", [1])


def test_yf3_with_no_stock_empty_hands_are_skipped():
    bench = table("7C 7D 7H", "7S", "9S", "9C")
    bench.move(0, "ask", target=1, rank="7")
    assert bench.view()["waiting_on"] == [2]
    assert "Bo has no cards and is skipped." in told(bench)


@pytest.mark.parametrize(("held", "after"), [("2C", "2C 7S KC"), ("7C 7D 7H", "KC")])
def test_yf3_with_nobody_to_ask_the_turn_is_one_draw(held, after):
    bench = table(held, "7S", stock="KC QC JC")
    bench.move(0, "ask", target=1, rank="7")
    assert (hand(bench, 0), hand(bench, 1), bench.view()["waiting_on"]) == (after, "QC", [1])


def test_yf4_most_books_wins_when_the_thirteenth_is_down():
    bench = table("KC KD KH", "KS", books=(RANKS[:5], RANKS[5:12]))
    assert bench.view()["result"] is None
    bench.move(0, "ask", target=1, rank="K")
    assert bench.view()["scores"] == [6, 7]
    assert bench.view()["result"] == {"winners": [1], "ranks": [2, 1], "reason": "books"}


def test_yf4_equal_books_draw():
    bench = table("KC KD KH", "KS", "", books=(RANKS[:4], RANKS[4:9], RANKS[9:12]))
    bench.move(0, "ask", target=1, rank="K")
    assert bench.view()["result"] == {"winners": [], "ranks": [1, 1, 3], "reason": "books"}


def test_yf4_the_hand_of_a_seat_that_leaves_is_shuffled_into_the_stock():
    bench = Bench("yo_fish", 3)
    together = bench.state.stock + bench.state.hands[0]
    bench.move(0, "resign")
    assert bench.state.stock != together and sorted(bench.state.stock) == sorted(together)
    assert (hand(bench, 0), bench.view()["waiting_on"]) == ("", [1])
    assert "has left" in refused(bench, 1, "ask", target=0, rank="2").detail


def test_yf4_play_goes_on_when_the_only_seat_to_ask_leaves():
    bench = table("KC", "", "KD KH KS", books=(RANKS[:2], RANKS[2:4], RANKS[4:12]))
    bench.move(2, "resign")
    while not bench.match.ended:
        (seat,) = bench.match.awaited
        bench.move(seat, "ask", target=1 - seat, rank="K")
    assert bench.view()["result"]["ranks"][2] == 3 and sum(bench.view()["scores"]) == 13


@pytest.mark.parametrize("seats", range(2, 7))
def test_always_taking_the_first_listed_move_books_every_rank(seats):
    bench = Bench("yo_fish", seats)
    while not bench.match.ended:
        (seat,) = bench.match.awaited
        bench.move(seat, bench.view(seat)["legal_moves"][0])
    assert bench.view()["result"]["reason"] == "books"


@pytest.mark.parametrize("target", [-1, 12, 10**40])
def test_yf2_a_seat_far_out_of_range_is_refused_by_the_rule(target):
    assert refusal(table("2C", "9S"), 0, "ask", target=target, rank="2") == ("invalid", "YF-2")
