import subprocess
import sys
from functools import cache

import pytest

from domain.games.interface import Analysis
from domain.games.utensils import solver
from domain.refusal import Refusal
from tests.support.matches import Bench

L, R = "left", "right"


def attack(hand, target, target_hand):
    return {"type": "attack", "hand": hand, "target": target, "target_hand": target_hand}


def rearrange(left, right):
    return {"type": "rearrange", "left": left, "right": right}


# The author's game: each move, and the hands after it.
EXAMPLE = [
    (rearrange(0, 2), [[0, 2], [1, 1]]),
    (attack(L, 0, R), [[0, 3], [1, 1]]),
    (rearrange(2, 1), [[2, 1], [1, 1]]),
    (rearrange(0, 2), [[2, 1], [0, 2]]),
    (attack(L, 1, R), [[2, 1], [0, 4]]),
    (rearrange(2, 2), [[2, 1], [2, 2]]),
    (attack(L, 1, L), [[2, 1], [4, 2]]),
    (rearrange(3, 3), [[2, 1], [3, 3]]),
    (attack(L, 1, L), [[2, 1], [0, 3]]),
    (attack(R, 0, L), [[0, 1], [0, 3]]),
    (attack(R, 1, R), [[0, 1], [0, 4]]),
    (attack(R, 0, R), [[0, 0], [0, 4]]),
]
EXAMPLE_MOVES = [move for move, _ in EXAMPLE]
# Back to the start, by way of either hand.
LAP, MIRRORED_LAP = ([*[rearrange(*split)] * 2, *[rearrange(1, 1)] * 2] for split in ((0, 2), (2, 0)))
# Of three seats, seat 1 is out after these, and it is seat 0's turn.
SEAT_1_OUT = [attack(L, 2, L), rearrange(0, 2), attack(L, 1, R), attack(L, 1, R)]


def played(moves, seats=2):
    bench = Bench("utensils", seats)
    for move in moves:
        play(bench, move)
    return bench


def play(bench, move):
    bench.move(bench.view()["waiting_on"][0], move)
    return bench.view()


def refusal(bench, move):
    with pytest.raises(Refusal) as caught:
        play(bench, move)
    return caught.value.code, caught.value.rule


def test_the_authors_example_replays_move_for_move():
    bench = Bench("utensils")
    for number, (move, hands) in enumerate(EXAMPLE):
        assert {**move, "seat": number % 2} in bench.view(number % 2)["legal_moves"]
        assert play(bench, move)["state"]["hands"] == hands
    assert bench.view()["result"] == {"winners": [1], "ranks": [2, 1], "reason": "last_standing"}
    assert bench.view()["scores"] == [0, 1]


@pytest.mark.parametrize("seats", [2, 8])
def test_ut1_everyone_starts_with_one_and_one(seats):
    assert Bench("utensils", seats).view()["state"]["hands"] == [[1, 1]] * seats


def test_all4_turns_start_at_seat_0_and_go_up():
    bench = Bench("utensils", 3)
    with pytest.raises(Refusal) as caught:
        bench.move(1, rearrange(0, 2))
    assert caught.value.rule == "ALL-1"
    assert [play(bench, rearrange(0, 2))["waiting_on"] for _ in range(3)] == [[1], [2], [0]]


def test_ut2_both_hands_need_fingers_and_different_owners():
    bench = played([rearrange(0, 2), rearrange(2, 0)])
    for move in (attack(L, 1, L), attack(R, 1, R), attack(R, 0, R)):
        assert refusal(bench, move) == ("against_rules", "UT-2")
    for target in (-1, 2):
        assert refusal(bench, attack(R, target, L)) == ("invalid", "UT-2")
    assert play(bench, attack(R, 1, L))["state"]["hands"] == [[0, 2], [4, 0]]


def test_ut3_nothing_carries_over():
    bench = played(EXAMPLE_MOVES[:7])
    assert play(bench, attack(L, 0, L))["state"]["hands"] == [[0, 1], [4, 2]]


def test_ut4_a_rearrangement_keeps_the_total_and_changes_something():
    bench = played(EXAMPLE_MOVES[:7])
    for left, right in [(4, 2), (2, 4), (5, 1), (0, 6), (3, 2), (3, 4)]:
        assert refusal(bench, rearrange(left, right)) == ("against_rules", "UT-4")
    assert refusal(played([]), rearrange(-1, 3)) == ("invalid", "UT-4")
    listed = [move for move in bench.view(1)["legal_moves"] if move["type"] == "rearrange"]
    assert listed == [{**rearrange(3, 3), "seat": 1}]


def test_ut5_a_player_without_fingers_is_skipped():
    view = played(SEAT_1_OUT, 3).view()
    assert (view["scores"], view["waiting_on"], view["result"]) == ([1, 0, 1], [2], None)


def test_ut5_a_seat_that_leaves_takes_its_fingers_along():
    bench = Bench("utensils", 3)
    bench.move(0, "resign")
    assert (bench.view()["state"]["hands"][0], bench.view()["waiting_on"]) == ([0, 0], [1])
    bench = played(SEAT_1_OUT, 3)
    bench.move(2, "resign")
    assert bench.view()["result"] == {"winners": [0], "ranks": [1, 2, 3], "reason": "last_standing"}


def test_ut6_the_third_time_draws():
    bench = played(LAP + MIRRORED_LAP[:3])
    assert (bench.view()["result"], bench.view()["state"]["occurrences"]) == (None, 2)
    assert play(bench, MIRRORED_LAP[3])["result"] == {"winners": [], "ranks": [1, 1], "reason": "repetition"}


def test_ut6_those_who_are_out_do_not_share_the_draw():
    lap = [rearrange(0, 3), rearrange(0, 2), rearrange(1, 2), rearrange(1, 1)]
    assert played(SEAT_1_OUT + lap * 2, 3).view()["result"]["ranks"] == [1, 3, 1]


def test_ut6_the_same_hands_with_another_player_to_move_are_another_position():
    # Both have three fingers. Seat 0 then loses a move by going through 0-4 and 2-2 back to 1-3.
    bench = played([attack(L, 1, L), attack(L, 0, L)])
    start = bench.view()["state"]
    for move in [rearrange(0, 4), rearrange(0, 3), rearrange(2, 2), rearrange(2, 1), rearrange(3, 1)]:
        state = play(bench, move)["state"]
    assert (start["to_move"], state) == (0, {"hands": start["hands"], "to_move": 1, "occurrences": 1})


def test_all7_a_foul_cannot_cost_a_point():
    with pytest.raises(Refusal) as caught:
        Bench("utensils").rule("foul", seat=0, offence="stalling", penalty="point")
    assert caught.value.rule == "ALL-7"


def test_the_solver_finds_191_positions_and_a_win_in_26_for_the_second_player():
    assert len({(hands[mover], hands[1 - mover]) for mover, hands in solver.options()}) == 191
    assert solver.analyse(solver.START) == Analysis(1, 26)


def after(bench, state, move):
    for event in bench.game.decide(state, move, None):
        state = bench.game.evolve(state, event)
    return state


def test_best_play_under_the_real_rules_ends_as_the_solver_says():
    bench = Bench("utensils")
    for left in reversed(range(26)):
        moves = bench.game.legal_moves(bench.state, bench.state.to_move)
        best = [
            one for one in moves if bench.game.analysis(after(bench, bench.state, one)) == Analysis(1, left)
        ]
        play(bench, best[0])
    assert bench.view()["result"]["winners"] == [1]


def test_the_solver_agrees_with_a_plain_search_of_every_position():
    options = solver.options()

    @cache
    def wins_within(seat, position, moves):
        if not options[position]:
            return position[0] != seat
        pick = any if position[0] == seat else all
        return moves > 0 and pick(wins_within(seat, one, moves - 1) for one in options[position])

    for position in filter(options.get, options):
        wins = (Analysis(seat, n) for n in range(60) for seat in (0, 1) if wins_within(seat, position, n))
        assert solver.analyse(position) == next(wins, Analysis(None, None))


def test_the_analysis_knows_when_a_repetition_is_one_move_away():
    bench = played(LAP + LAP[:3])
    fresh = played(LAP[:3])
    assert bench.state.position == fresh.state.position
    assert fresh.game.analysis(fresh.state) == Analysis(1, 27)
    assert bench.game.analysis(bench.state) == Analysis(None, None)


def test_the_solver_is_not_loaded_until_it_is_needed():
    script = "import sys, domain.match.outbound; sys.exit('domain.games.utensils.solver' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_a_replay_has_analysis_and_blunders_once_the_match_has_ended(api):
    path, _ = api.new_match("utensils")
    for number, move in enumerate(EXAMPLE_MOVES):
        running = api.get(f"{path}/replay")["steps"]
        assert {(step["analysis"], step["blunder"]) for step in running} == {(None, False)}
        api.post(f"{path}/moves", {**move, "seat": number % 2})
    _, start, *steps = api.get(f"{path}/replay", token=None)["steps"]
    assert start["analysis"] == {"winner": 1, "moves": 26}
    assert [step["analysis"] for step in steps[8:]] == [{"winner": 1, "moves": left} for left in (3, 2, 1, 0)]
    # The author calls the ninth move a blunder, but it only hastens a loss that best play had settled.
    assert steps[7]["analysis"] == {"winner": 1, "moves": 18}
    assert not any(step["blunder"] for step in steps)


def replayed(api, moves):
    path, _ = api.new_match("utensils")
    for number, move in enumerate(moves):
        api.post(f"{path}/moves", {**move, "seat": number % 2})
    return api.get(f"{path}/replay")["steps"][2:]


def test_throwing_away_a_win_is_a_blunder(api):
    steps = replayed(api, [*EXAMPLE_MOVES[:9], attack(R, 0, R), attack(L, 1, R)])
    assert [number for number, step in enumerate(steps) if step["blunder"]] == [9]
    assert steps[9]["analysis"] == {"winner": 0, "moves": 1}


def test_letting_a_win_become_a_draw_is_a_blunder(api):
    steps = replayed(api, LAP + LAP)
    assert [number for number, step in enumerate(steps) if step["blunder"]] == [5]
    assert steps[-1]["analysis"] == {"winner": None, "moves": None}


def test_only_two_player_matches_are_analysed(api):
    path, _ = api.new_match("utensils", names=("Ada", "Bo", "Cy"))
    api.play(path)
    assert api.get(path)["status"] == "finished"
    assert {step["analysis"] for step in api.get(f"{path}/replay")["steps"]} == {None}
