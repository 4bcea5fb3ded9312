from collections import Counter

import pytest
from msgspec.structs import replace

from domain.games.interface import Viewer, put
from domain.games.orbs.events import OrbsCardsDealt
from domain.match.commands import CheckClock
from domain.match.evolve import with_state
from domain.refusal import Refusal
from domain.stream import SYSTEM
from tests.support.matches import Bench, plain

HAND = (1, 2, 3, 5, 7, 10)


class Orbs(Bench):
    """Every team starts with HAND. An order is written {target: card}."""

    def __init__(self, seats=4, settings=None, **options):
        super().__init__("orbs", seats, settings, **options)
        for seat in range(seats):
            self.give(seat, hand=HAND)

    def give(self, seat, **fields):
        teams = put(self.state.teams, seat, replace(self.state.teams[seat], **fields))
        self.match = with_state(self.match, replace(self.state, teams=teams))
        return self

    def order(self, seat, attacks, **purchases):
        pairs = attacks.items() if isinstance(attacks, dict) else attacks
        self.move(seat, "order", attacks=[{"card": card, "target": at} for at, card in pairs], **purchases)

    def round(self, *orders):
        for seat, attacks in enumerate(orders):
            if attacks is not None:
                self.order(seat, attacks)

    def finish_round(self):
        for seat in self.match.awaited:
            self.move(seat, self.view(seat)["legal_moves"][0])

    def own(self, seat):
        return self.view(seat)["state"]["teams"][seat]["private"]

    @property
    def banks(self):
        return list(self.match.scores)

    def shown_to(self, seat):
        return self.view(seat), [entry | {"hash": ""} for entry in self.log(seat)]


def refusal(deed, *arguments, **fields):
    with pytest.raises(Refusal) as caught:
        deed(*arguments, **fields)
    return caught.value.code, caught.value.rule


def test_two_teams_cannot_make_a_game():
    with pytest.raises(Refusal, match="Orbs is for 3 to 12 seats, not 2"):
        Bench("orbs", 2)


def test_or1_six_cards_of_uniform_value_and_fifteen_orbs():
    benches = (Bench("orbs", 12, {"refill": seed % 2 == 0}, seed=seed) for seed in range(50))
    teams = [team for bench in benches for team in bench.state.teams]
    assert {(len(team.hand), team.bank) for team in teams} == {(6, 15)}
    counts = Counter(card for team in teams for card in team.hand)
    assert sorted(counts) == list(range(1, 11))
    # Chi-squared with nine degrees of freedom passes 27.9 once in a thousand.
    assert sum((count - 360) ** 2 / 360 for count in counts.values()) < 27.9


@pytest.mark.parametrize(("refill", "sizes"), [(True, [6, 6, 6, 6]), (False, [3, 4, 5, 5])])
def test_or1_hands_are_made_up_to_six_only_with_refill(refill, sizes):
    bench = Orbs(settings={"refill": refill})
    bench.round({1: 1, 2: 2, 3: 3}, {0: 1, 2: 2}, {0: 1}, {0: 1})
    assert [len(bench.own(seat)["hand"]) for seat in range(4)] == sizes
    assert Counter(bench.own(0)["hand"]) >= Counter([5, 7, 10])


@pytest.mark.parametrize(
    ("attacks", "answer"),
    [
        ({}, ("against_rules", "OR-2")),
        ({1: 1, 2: 2, 3: 3, 4: 5}, ("against_rules", "OR-2")),
        ([(1, 1), (1, 2)], ("against_rules", "OR-2")),
        ({0: 1}, ("against_rules", "OR-2")),
        ({1: 4}, ("against_rules", "OR-2")),
        ({1: 10, 2: 10}, ("against_rules", "OR-2")),
        ({5: 1}, ("invalid", "OR-2")),
        ({-1: 1}, ("invalid", "OR-2")),
        ({1: 11}, ("invalid", "OR-1")),
    ],
)
def test_or2_one_to_three_cards_of_the_hand_at_different_other_teams(attacks, answer):
    assert refusal(Orbs(5).order, 0, attacks) == answer


def test_all5_an_order_is_final_and_a_repeated_one_is_stale():
    bench = Orbs(3)
    listed = bench.view(0)["legal_moves"][0]
    bench.move(0, listed)
    assert refusal(bench.order, 0, {2: 1}) == ("against_rules", "ALL-5")
    assert bench.view(0)["legal_moves"] == []
    bench.finish_round()
    assert refusal(bench.move, 0, listed) == ("stale_move", "OR-4")


def test_or3_a_target_is_safe_for_one_round_even_from_a_failed_attack():
    bench = Orbs(settings={"refill": False})
    bench.round({1: 1, 2: 2}, {0: 1}, {3: 1}, {1: 1})
    assert bench.own(0)["targets"] == [3]
    assert refusal(bench.order, 0, {1: 3}) == refusal(bench.order, 0, {2: 3}) == ("against_rules", "OR-3")
    bench.order(0, {3: 3})
    bench.finish_round()
    bench.order(0, {1: 5, 2: 7})


def test_or3_a_team_without_a_target_sends_no_cards_and_may_buy():
    bench = Orbs(3)
    bench.round({1: 1, 2: 2}, {0: 1}, {0: 1})
    assert [move for move in bench.view(0)["legal_moves"] if "attacks" in move] == []
    bench.order(0, {}, lunch_boxes=2)
    bench.finish_round()
    assert (bench.own(0)["lunch_boxes"], bench.own(0)["targets"]) == (2, [1, 2])


def test_or3_a_team_without_cards_must_redraw_if_it_can_pay():
    bench = Orbs().give(0, hand=(), bank=5).give(1, hand=(), bank=4)
    assert bench.view(0)["legal_moves"] == [{"type": "redraw", "round": 1, "seat": 0}]
    assert refusal(bench.order, 0, {}) == ("against_rules", "OR-3")
    bench.order(1, {}, lunch_boxes=4)


def test_or4_orders_resolve_together_and_a_bank_may_go_below_zero():
    bench = Orbs()
    bench.round({3: 10, 1: 2}, {3: 7}, {3: 5})
    assert bench.banks == [15] * 4
    bench.order(3, {2: 1})
    assert bench.banks == [15 + 10 + 2, 15 + 7 - 2, 15, 15 - 10 - 7]


def test_or4_mutual_attacks_cost_both_cards_and_no_other():
    bench = Orbs(3, {"refill": False})
    bench.round({1: 10, 2: 3}, {0: 1}, {1: 5})
    assert bench.banks == [18, 10, 17]
    assert (bench.own(0)["hand"], bench.own(1)["hand"]) == ([1, 2, 5, 7], [2, 3, 5, 7, 10])


def test_or4_a_shield_stops_every_attack_for_one_round_and_its_owner_still_attacks():
    bench = Orbs(settings={"refill": False}).give(0, bank=25)
    bench.order(0, {3: 3}, shield=True)
    bench.round(None, {0: 10}, {0: 7}, {1: 1})
    assert bench.banks == [3, 14, 15, 13]
    assert 10 not in bench.own(1)["hand"]
    bench.round({1: 1}, {2: 1}, {1: 1}, {0: 10})
    assert bench.banks[0] == 3 + 1 - 10


def test_or5_a_new_hand_is_paid_and_dealt_at_once_and_once_a_round():
    bench = Orbs().give(0, hand=(1,))
    (event,) = bench.move(0, "redraw")
    assert (bench.own(0)["hand"], len(event.cards), bench.banks[0]) == (sorted(event.cards), 6, 10)
    assert refusal(bench.move, 0, "redraw") == ("against_rules", "OR-5")
    bench.order(1, {2: 1})
    assert refusal(bench.move, 1, "redraw") == ("against_rules", "OR-5")
    bench.finish_round()
    assert refusal(bench.give(0, bank=4).move, 0, "redraw") == ("against_rules", "OR-5")
    bench.give(0, bank=5).move(0, "redraw")
    assert bench.banks[0] == 0


@pytest.mark.parametrize(
    ("purchases", "price"),
    [
        ({"shield": True}, 25),
        ({"lunch_boxes": 6}, 6),
        ({"first_aid_kit": True}, 5),
        ({"shield": True, "lunch_boxes": 2, "first_aid_kit": True}, 32),
    ],
)
def test_or5_purchases_are_paid_from_the_bank_and_never_from_winnings(purchases, price):
    bench = Orbs().give(0, bank=price - 1)
    assert refusal(bench.order, 0, {1: 10}, **purchases) == ("against_rules", "OR-5")
    bench.give(0, bank=price).order(0, {1: 10}, **purchases)
    bench.round(None, {2: 1}, {3: 1}, {1: 1})
    assert bench.banks[0] == 10


@pytest.mark.parametrize("boxes", [-1, 7])
def test_or5_no_more_than_six_lunch_boxes(boxes):
    assert refusal(Orbs().order, 0, {1: 1}, lunch_boxes=boxes) == ("invalid", "OR-5")


@pytest.mark.parametrize(
    ("bank", "offered"),
    [(0, ""), (4, "lunch_boxes"), (5, "lunch_boxes kit redraw"), (25, "shield lunch_boxes kit redraw")],
)
def test_or5_the_legal_moves_offer_what_the_bank_can_pay_for(bank, offered):
    listed = str(Orbs().give(0, bank=bank).view(0)["legal_moves"])
    assert [item for item in ("shield", "lunch_boxes", "kit", "redraw") if item in listed] == offered.split()


@pytest.mark.parametrize(("boxes", "words"), [(1, "a lunch box"), (2, "2 lunch boxes")])
def test_an_order_reads_in_full_only_to_its_team(boxes, words):
    bench = Orbs()
    bench.order(0, {1: 10, 3: 2}, lunch_boxes=boxes, first_aid_kit=True)
    assert bench.log(0)[-1]["text"] == (
        f"Ada sends an order: 10 at Bo and 2 at Di, buying {words} and a first aid kit."
    )
    assert bench.log(1)[-1]["text"] == "Ada sends an order."


def test_or5_a_team_in_debt_still_orders():
    bench = Orbs().give(0, bank=-3)
    assert refusal(bench.order, 0, {1: 1}, lunch_boxes=1) == ("against_rules", "OR-5")
    assert refusal(bench.order, 0, {}) == ("against_rules", "OR-2")
    bench.order(0, {1: 1})


@pytest.mark.parametrize("one_purchase", [False, True])
@pytest.mark.parametrize("other", ["redraw", "shield", "first_aid_kit"])
def test_or5_one_purchase_allows_one_of_the_four(one_purchase, other):
    bench = Orbs(settings={"one_purchase": one_purchase}).give(0, bank=99)
    if other == "redraw":
        bench.move(0, "redraw")
    attacks, purchases = {1: bench.own(0)["hand"][0]}, {} if other == "redraw" else {other: True}
    if one_purchase:
        assert refusal(bench.order, 0, attacks, lunch_boxes=6, **purchases) == ("against_rules", "OR-5")
    bench.order(0, attacks, lunch_boxes=0 if one_purchase else 6, **purchases)
    bench.order(1, {0: 1}, lunch_boxes=6)
    assert bench.view()["waiting_on"] == [2, 3]


def test_or5_lunch_boxes_and_kits_are_counted_and_break_no_tie():
    bench = Orbs(3, {"rounds": 2, "refill": False}).give(0, bank=30)
    bench.order(0, {1: 1}, lunch_boxes=2, first_aid_kit=True)
    bench.round(None, {2: 1}, {0: 1})
    bench.order(0, {2: 2}, lunch_boxes=3, first_aid_kit=True)
    bench.round(None, {0: 2}, {1: 2})
    assert (bench.own(0)["lunch_boxes"], bench.own(0)["first_aid_kits"]) == (5, 2)
    assert bench.view()["result"] == {"winners": [], "ranks": [1, 1, 1], "reason": "rounds"}


def test_or6_a_team_sees_its_own_affairs_and_whose_order_is_in():
    bench = Orbs(settings={"refill": False})
    bench.round({1: 10, 2: 3}, {0: 1}, {3: 5}, {0: 7})
    assert bench.log(0)[-1]["text"] == (
        "Di sends an order. The orders of round 1 are carried out. "
        "Ada takes nothing from Bo, takes 3 from Cy, loses 7 and has 11 in the bank. Round 2 begins."
    )
    assert (
        bench.log()[-1]["text"] == "Di sends an order. The orders of round 1 are carried out. Round 2 begins."
    )
    bench.order(2, {1: 1})
    view = bench.view(0)
    assert (view["scores"], bench.view(official=True)["scores"]) == ([11, None, None, None], [None] * 4)
    assert view["state"]["teams"][1:] == [
        {"ordered": ordered, "left": False, "private": None} for ordered in (False, True, False)
    ]
    assert bench.own(0)["last_round"]["attacks"] == [
        {"card": 10, "target": 1, "won": 0, "outcome": None},
        {"card": 3, "target": 2, "won": 3, "outcome": None},
    ]


def test_or6_a_team_cannot_tell_who_robbed_it_or_why_its_card_failed():
    countered, shielded = Orbs(), Orbs().give(1, bank=25)
    countered.round({1: 10}, {0: 1, 2: 2, 3: 3}, {0: 5}, {0: 2})
    shielded.order(0, {1: 10})
    shielded.order(1, {2: 1}, shield=True)
    shielded.round(None, None, {1: 1}, {0: 7})
    assert countered.shown_to(0) == shielded.shown_to(0)
    assert countered.shown_to(None) == shielded.shown_to(None)


def test_or6_nothing_shows_whose_a_redraw_was():
    benches = [Orbs(turn_seconds=60), Orbs(turn_seconds=60)]
    for seat, bench in enumerate(benches):
        clock = bench.match.clock
        bench.wait(seconds=20)
        bench.move(seat, "redraw")
        assert bench.match.clock == clock
        assert bench.log(seat)[-1]["actor"]["for_seat"] == seat
    for onlooker in (2, None):
        assert benches[0].shown_to(onlooker) == benches[1].shown_to(onlooker)
    entry = benches[0].log(1)[-1]
    assert (entry["actor"], entry["text"]) == (
        {"role": "player", "id": None, "for_seat": None},
        "A team buys a new hand.",
    )
    assert benches[0].view()["waiting_on"] == [0, 1, 2, 3]


def test_or6_all_is_shown_at_the_end_and_to_an_official_on_a_dispute():
    bench = Orbs(3, {"rounds": 2})
    bench.move(2, "redraw")
    bench.give(2, hand=HAND).round({1: 10}, {0: 1}, {0: 5})
    audited = plain(bench.game.view(bench.state, Viewer(sees="hands")))["teams"]
    assert audited[0]["private"]["last_round"]["attacks"][0]["outcome"] == "cancelled"
    bench.finish_round()
    text = " ".join(entry["text"] for entry in bench.log())
    assert "Cy buys a new hand: " in text and "Ada takes nothing from Bo (cancelled)" in text
    assert bench.view()["scores"] == bench.banks


def test_or6_conspiring_is_a_foul_under_this_rule():
    events = Orbs().rule("foul", seat=1, offence="conspiring", penalty="warning")
    assert events[0].ruling.rule == "OR-6"


@pytest.mark.parametrize("rounds", [1, 3, None])
def test_or7_the_largest_bank_after_the_last_round_wins(rounds):
    bench = Orbs(3, {"rounds": rounds} if rounds else {}).give(1, bank=500).give(2, bank=250)
    for _ in range(rounds or 10):
        assert bench.view()["result"] is None
        bench.finish_round()
    assert bench.view()["result"] == {"winners": [1], "ranks": [3, 1, 2], "reason": "rounds"}


def test_or7_orders_by_and_at_a_team_that_left_are_void():
    bench = Orbs(settings={"refill": False})
    bench.order(3, {1: 10}, first_aid_kit=True)
    bench.order(0, {3: 7, 2: 2}, lunch_boxes=1)
    bench.rule("forfeit", seats=[3])
    assert refusal(bench.order, 1, {3: 1}) == ("against_rules", "OR-7")
    bench.round(None, {2: 1}, {1: 1})
    assert bench.banks == [15 + 2 - 1, 15, 13, 15]
    assert (bench.own(0)["hand"], bench.own(3)["hand"]) == ([1, 3, 5, 7, 10], list(HAND))
    assert bench.view()["waiting_on"] == [0, 1, 2]


def test_or1_a_team_that_left_or_played_nothing_is_dealt_nothing():
    bench = Orbs(3)
    bench.round({1: 1, 2: 2}, {0: 1}, {0: 1})
    bench.order(0, {})
    bench.give(2, hand=(1,)).move(2, "resign")
    events = bench.move(1, "order")
    assert bench.state.round == 3 and not any(isinstance(event, OrbsCardsDealt) for event in events)


def test_or7_a_team_that_runs_out_of_time_forfeits_and_the_round_resolves_without_it():
    bench = Orbs(3, {"rounds": 2}, turn_seconds=60).give(2, bank=99)
    started = bench.now
    bench.round({1: 5}, {2: 1})
    bench.wait(seconds=60)
    bench.send(SYSTEM, CheckClock(started))
    assert (bench.banks, bench.view()["waiting_on"]) == ([20, 10, 99], [0, 1])
    bench.round({}, {0: 2})
    assert bench.view()["result"] == {"winners": [0], "ranks": [1, 2, 3], "reason": "rounds"}
