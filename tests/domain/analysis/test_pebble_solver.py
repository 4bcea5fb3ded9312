"""The solver against known values, and against the game's own rules."""

import math
import random
from itertools import product
from statistics import mean

import pytest
from msgspec.structs import replace

from domain.analysis.solver import KEPT_SOLUTIONS, chooser, size_of, solve, why_unsolved
from domain.games.pebble_poking import Keep, PebblePoking, PebbleSettings, State

GAME = PebblePoking()
# With table dice a move names its face, so a test can try each one.
REGULATION = PebbleSettings(dice="table")
FACES = range(1, 21)


def after(state, move, face):
    for event in GAME.decide(state, move if isinstance(move, Keep) else replace(move, value=face), None):
        state = GAME.evolve(state, event)
    return replace(state, turn=1)


@pytest.mark.parametrize(
    ("points", "perks", "chance"),
    [
        ((0, 0), (3, 3), 0.500000),
        ((1, 0), (3, 3), 0.675865),
        ((2, 0), (3, 3), 0.862132),
        ((2, 1), (3, 3), 0.742338),
        ((0, 0), (3, 2), 0.551078),
        ((0, 0), (3, 0), 0.693040),
        ((2, 2), (1, 0), 0.612224),
        ((0, 2), (3, 0), 0.262286),
    ],
)
def test_regulation_chances_before_agility(points, perks, chance):
    assert round(solve(3, 3).win_chance(State(REGULATION, perks, points)), 6) == chance
    assert round(1 - solve(3, 3).win_chance(State(REGULATION, perks[::-1], points[::-1])), 6) == chance


@pytest.mark.parametrize("attacker", [0, 1])
def test_at_the_start_the_attacker_rolls_again_up_to_6_and_the_defender_when_losing_to_15(attacker):
    def spends(**fields):
        state = State(REGULATION, (3, 3), attacker=attacker, **fields)
        return best_move(solve(3, 3), state) == "substitute"

    assert [roll for roll in FACES if spends(step="strength", pending=roll)] == [1, 2, 3, 4, 5, 6]
    for strength in FACES:
        spent_on = [roll for roll in FACES if spends(step="defense", strength=strength, pending=roll)]
        assert spent_on == (list(range(1, strength)) if strength <= 15 else [])


def best_move(solution, state):
    choices = solution.choices(state)
    return (min if chooser(state) else max)(choices, key=choices.get)


def check_one_step_ahead(solution, start, *, whole_match):
    """Each position must be worth its best move, and each move the mean of its twenty faces.

    Play ends with certainty, so only the true chances can pass this at every position. Gives how many were checked.
    """
    waiting, chances = [start], {start: solution.win_chance(start)}

    def chance_of(state):
        if state not in chances:
            chances[state] = solution.win_chance(state)
            if GAME.ending(state):
                assert chances[state] == (state.points[0] > state.points[1])
            elif whole_match or state.agility != (None, None):
                waiting.append(state)
        return chances[state]

    def without_spent_agility(state):
        return state if state.attacker is None else replace(state, agility=(0, 0))

    while waiting:
        state = waiting.pop()
        for seat in GAME.waiting_on(state):
            worth = {}
            for move in GAME.legal_moves(state, seat):
                faces = [None] if isinstance(move, Keep) else FACES
                following = [chance_of(without_spent_agility(after(state, move, face))) for face in faces]
                worth[move.__struct_config__.tag] = sum(following) / len(faces)
            assert abs(chances[state] - (min if seat else max)(worth.values())) < 1e-12, state
            if state.attacker is not None:
                choices = solution.choices(state)
                assert choices.keys() == worth.keys()
                assert all(abs(choices[move] - worth[move]) < 1e-12 for move in worth), state
    return len(chances)


@pytest.mark.parametrize(
    ("timing", "points", "perks", "positions"), [("after_roll", 2, 1, 7_000), ("before_roll", 3, 2, 5_000)]
)
def test_every_position_of_a_match_agrees_with_the_rules(timing, points, perks, positions):
    settings = replace(REGULATION, perk_timing=timing, points_to_win=points, perks=perks)
    checked = check_one_step_ahead(solve(*size_of(settings)), GAME.initial(settings, 2), whole_match=True)
    assert checked > positions


def test_turns_of_a_longer_match_agree_with_the_rules():
    settings, chance = replace(REGULATION, points_to_win=6, perks=5), random.Random(0)
    for _ in range(5):
        perks, points = (tuple(chance.choices(range(6), k=2)) for _ in range(2))
        assert check_one_step_ahead(solve(6, 5), State(settings, perks, points), whole_match=False) > 80


def test_matches_played_by_the_rules_are_won_as_often_as_it_says():
    solution, dice, matches = solve(3, 3), random.Random(0), 1500
    start = State(REGULATION, (3, 0), (0, 1))

    def play():
        state = start
        while not GAME.ending(state):
            moves = GAME.legal_moves(state, GAME.waiting_on(state)[0])
            move = moves[len(moves) > 1 and best_move(solution, state) == "substitute"]
            state = after(state, move, dice.randint(1, 20))
        return state.points[0] == 3

    three_deviations = 3 * math.sqrt(0.25 / matches)
    assert abs(mean(play() for _ in range(matches)) - solution.win_chance(start)) < three_deviations


def test_perks_spent_before_the_roll_are_worth_nothing():
    settings = PebbleSettings(perk_timing="before_roll", perks=1000)
    # To win, seat 1 must take three points in a row, each an even chance.
    assert solve(*size_of(settings)).win_chance(State(settings, (0, 1000), (2, 0))) == pytest.approx(7 / 8)


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ({"points_to_win": 50}, None),
        ({"points_to_win": 50, "perks": 4}, "up to 3 perks each"),
        ({"perks": 65}, None),
        ({"perks": 66}, "up to 65 perks each"),
        ({"points_to_win": 1, "perks": 199}, None),
        ({"points_to_win": 1, "perks": 200}, "up to 199 perks each"),
        ({"points_to_win": 50, "perks": 1000, "perk_timing": "before_roll"}, None),
        ({"move_limit": 305}, None),
        ({"move_limit": 304}, "must be 305 or more"),
    ],
)
def test_the_bounds(settings, reason):
    told = why_unsolved(PebbleSettings(**settings))
    assert told is None if reason is None else reason in told


def test_only_so_many_solutions_are_kept():
    for points, perks in product(range(1, 7), range(6)):
        solve(points, perks)
    assert solve.cache_info().currsize == KEPT_SOLUTIONS < 36
