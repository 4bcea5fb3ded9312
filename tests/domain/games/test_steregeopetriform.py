import pytest

from domain.refusal import Refusal
from tests.support.matches import Bench

LONG = {
    "rock": "steregeopetriform",
    "paper": "homalominscribarbor",
    "scissors": "dyminsectensprohomalominscribarbores",
}


def throw(bench, first, second):
    bench.move(0, "throw", sign=first)
    bench.move(1, "throw", sign=second)
    return bench.view()


@pytest.mark.parametrize("name", [str, LONG.get], ids=["short", "long"])
@pytest.mark.parametrize(
    ("winner", "loser"), [("rock", "scissors"), ("paper", "rock"), ("scissors", "paper")]
)
def test_st1_each_sign_beats_the_next(name, winner, loser):
    won = throw(Bench("steregeopetriform"), name(winner), name(loser))
    assert (won["scores"], won["result"]) == ([1, 0], {"winners": [0], "ranks": [1, 2], "reason": "points"})
    assert won["state"]["last_round"]["signs"] == [LONG[winner], LONG[loser]]
    assert throw(Bench("steregeopetriform"), name(loser), name(winner))["result"]["winners"] == [1]


@pytest.mark.parametrize("sign", LONG)
def test_st1_equal_signs_are_thrown_again(sign):
    view = throw(Bench("steregeopetriform"), sign, LONG[sign])
    assert (view["scores"], view["waiting_on"], view["state"]["round"]) == ([0, 0], [0, 1], 2)


def test_st1_play_goes_on_to_the_points_to_win():
    bench = Bench("steregeopetriform", settings={"points_to_win": 2})
    throw(bench, "rock", "paper")
    assert throw(bench, "paper", "rock")["result"] is None
    assert throw(bench, "rock", "paper")["result"]["winners"] == [1]


def test_all5_a_throw_is_secret_and_final():
    bench = Bench("steregeopetriform")
    bench.move(1, "throw", sign="paper")
    assert bench.view(1)["state"]["signs"] == [None, LONG["paper"]]
    for seat in (0, None):
        state, entry = bench.view(seat)["state"], bench.log(seat)[-1]
        assert (state["thrown"], state["signs"]) == ([False, True], [None, None])
        assert entry["events"] == [{"type": "sign_thrown", "seat": 1, "sign": None}]
        assert entry["text"] == "Bo throws a sign in secret."
    with pytest.raises(Refusal) as caught:
        bench.move(1, "throw", sign="rock")
    assert caught.value.rule == "ALL-5"


def test_all7_a_foul_point_leaves_a_thrown_sign_standing():
    bench = Bench("steregeopetriform", settings={"points_to_win": 2})
    bench.move(0, "throw", sign="rock")
    bench.rule("foul", seat=1, offence="peeking", penalty="point")
    assert (bench.view()["scores"], bench.view()["waiting_on"]) == ([1, 0], [1])


def test_taking_the_first_listed_move_ends_the_match():
    bench = Bench("steregeopetriform")
    for seat in (0, 1):
        bench.move(seat, bench.view(seat)["legal_moves"][0])
    assert bench.view()["status"] == "finished"
