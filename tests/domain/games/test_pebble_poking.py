from statistics import mean

import pytest

from domain.dice import Dice
from domain.games.interface import Table
from domain.games.pebble_poking import Blocked, PebblePoking, PebbleSettings, Poked
from domain.refusal import Refusal
from tests.support.matches import Bench


def table(**settings):
    return Bench(settings={"dice": "table", **settings})


def attack(bench, seat=0):
    bench.move(seat, "roll", value=20)
    bench.move(1 - seat, "roll", value=1)


def turn(bench, strength, defense, seat=0):
    attack(bench, seat)
    bench.move(seat, "roll", value=strength)
    return bench.move(1 - seat, "roll", value=defense)


def refusal(bench, seat, move, **fields):
    with pytest.raises(Refusal) as caught:
        bench.move(seat, move, **fields)
    return caught.value.code, caught.value.rule


@pytest.mark.parametrize("target", [1, 2, 3, 50])
def test_pp1_first_to_the_target_wins(target):
    bench = table(perks=0, points_to_win=target)
    for _ in range(target - 1):
        turn(bench, 2, 1, seat=0)
        turn(bench, 2, 1, seat=1)
    assert bench.view()["result"] is None
    turn(bench, 2, 1, seat=1)
    assert bench.view()["result"] == {"winners": [1], "ranks": [2, 1], "reason": "points"}


@pytest.mark.parametrize("first", [0, 1])
def test_pp2_agility_in_either_order_and_again_on_a_tie(first):
    bench = table()
    bench.move(first, "roll", value=7)
    assert refusal(bench, first, "roll", value=7) == ("out_of_turn", "ALL-1")
    bench.move(1 - first, "roll", value=7)
    assert bench.view()["waiting_on"] == [0, 1]
    bench.move(first, "roll", value=7)
    bench.move(1 - first, "roll", value=8)
    assert bench.view(official=True)["legal_moves"] == [
        {"type": "roll", "seat": 1 - first, "step": "strength"}
    ]


@pytest.mark.parametrize(
    ("defense", "event", "scores"),
    [(9, Poked(0, 10, 9), [1, 0]), (10, Blocked(1, 10, 10), [0, 0]), (11, Blocked(1, 10, 11), [0, 0])],
)
def test_pp3_only_higher_strength_scores(defense, event, scores):
    bench = table(perks=0)
    assert turn(bench, 10, defense)[1:] == [event]
    assert (bench.view()["scores"], bench.state.step) == (scores, "agility")


def test_pp4_after_the_roll_the_new_one_stands_even_if_lower():
    bench = table()
    assert refusal(bench, 0, "substitute", value=5) == ("against_rules", "PP-4")
    attack(bench)
    assert refusal(bench, 0, "substitute", value=5) == refusal(bench, 0, "keep") == ("against_rules", "PP-4")
    bench.move(0, "roll", value=19)
    assert refusal(bench, 0, "roll", value=20) == ("against_rules", "PP-4")
    assert refusal(bench, 1, "roll", value=20) == ("out_of_turn", "ALL-1")
    bench.move(0, "substitute", value=3)
    bench.move(1, "roll", value=4)
    assert bench.move(1, "keep")[1:] == [Blocked(1, 3, 4)]
    assert bench.state.perks_left == (2, 3)


def test_pp4_before_the_roll_there_is_no_keep_and_no_fourth_perk():
    bench = table(perk_timing="before_roll")
    for _ in range(3):
        attack(bench)
        assert [move["type"] for move in bench.view(0)["legal_moves"]] == ["roll", "substitute"]
        assert refusal(bench, 0, "keep") == ("against_rules", "PP-4")
        bench.move(0, "substitute", value=1)
        bench.move(1, "roll", value=1)
    attack(bench)
    assert [move["type"] for move in bench.view(0)["legal_moves"]] == ["roll"]
    assert refusal(bench, 0, "substitute", value=20) == ("against_rules", "PP-4")


def test_pp4_with_no_perk_left_play_goes_straight_on():
    bench = table(perks=1)
    attack(bench)
    bench.move(0, "roll", value=1)
    bench.move(0, "substitute", value=10)
    bench.move(1, "roll", value=20)
    assert bench.move(1, "substitute", value=2)[1:] == [Poked(0, 10, 2)]
    assert turn(bench, 5, 4)[1:] == [Poked(0, 5, 4)]


@pytest.mark.parametrize("offence", ["magic", "weapon"])
def test_pp5_a_foul_cites_the_rule_and_can_cost_the_match(offence):
    bench = table(points_to_win=1)
    assert bench.rule("foul", seat=0, offence=offence, penalty="point")[0].ruling.rule == "PP-5"
    assert (bench.view()["scores"], bench.view()["result"]["winners"]) == ([0, 1], [1])


def test_a_value_goes_with_table_dice_alone():
    assert refusal(Bench(), 0, "roll", value=20) == ("against_rules", "PP-2")
    assert refusal(table(), 0, "roll") == ("invalid", "PP-2")


def test_a_repeated_tap_does_not_become_the_next_roll():
    bench = table()
    bench.move(1, "roll", value=1)
    bench.move(0, "roll", value=20, step="agility")
    assert refusal(bench, 0, "roll", value=20, step="agility") == ("stale_move", "PP-3")


def test_without_perks_a_turn_scores_190_times_in_400_and_a_match_lasts_4_125_points():
    game, points, turns = PebblePoking(), [], 0
    for number in range(3_000):
        state, dice = game.initial(PebbleSettings(perks=0), 2), Table(Dice(f"{number:064x}"), 0)
        while not game.ending(state):
            for event in game.decide(state, game.legal_moves(state, game.waiting_on(state)[0])[0], dice):
                state = game.evolve(state, event)
        points.append(sum(state.points))
        turns += state.turn - 1
    # Each within about three standard errors.
    assert sum(points) / turns == pytest.approx(190 / 400, abs=0.01)
    assert mean(points) == pytest.approx(4.125, abs=0.045)


def test_exactly_190_of_the_400_pairs_of_rolls_score():
    bench, faces = table(perks=0), range(1, 21)
    attack(bench)
    start, scored = bench.match, 0
    for strength, defense in ((s, d) for s in faces for d in faces):
        bench.match = start
        bench.move(0, "roll", value=strength)
        bench.move(1, "roll", value=defense)
        scored += sum(bench.state.points)
    assert scored == 190
