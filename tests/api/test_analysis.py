"""The chances in a replay, and the analysis of a whole match."""

import json

from pytest import approx

from tests.support.client import ORGANIZER
from tests.support.joint import Phones

ONE_POINT = {"dice": "table", "points_to_win": 1, "perks": 1}
ALL_BUT_THE_LAST = [(0, "roll", 20), (1, "roll", 1), (0, "roll", 1), (0, "substitute", 11), (1, "roll", 3)]


def check_nothing_is_shown(api, path, tokens):
    for token in (None, ORGANIZER, *tokens):
        routes = ("", "?at=7", "/log", "/replay", "/replay?after=5&limit=1", "/audit")
        shown = json.dumps([api.get(path + route, token=token) for route in routes])
        assert "win_chance" not in shown and '"cost"' not in shown
        assert "once it has ended" in api.refused(409, "GET", f"{path}/analysis", token=token)["detail"]


def test_chances_are_shown_only_while_the_match_stands_ended(api):
    path, tokens = api.new_match(settings=ONE_POINT)
    for seat, move, value in ALL_BUT_THE_LAST:
        api.post(f"{path}/moves", {"type": move, "value": value}, token=tokens[seat])
    check_nothing_is_shown(api, path, tokens)

    api.post(f"{path}/moves", {"type": "keep"}, token=tokens[1])
    steps = api.get(f"{path}/replay", token=None)["steps"]
    assert [step["win_chance"] for step in steps[:2] + steps[-2:]] == [0.5, 0.5, 0.75, 1]
    assert [step["cost"] for step in steps] == [0] * 7 + [0.25]
    assert api.get(f"{path}/replay?after=7")["steps"] == steps[7:]
    analysis = api.get(f"{path}/analysis", token=None)
    assert analysis["split"] == {
        "start": 0.5,
        "luck": approx(0.25),
        "choices": [0, 0.25],
        "resignation": 0,
        "outside_play": 0,
        "end": 1,
    }
    assert analysis["steps"][-1] == {
        "version": 8,
        "win_chance": 1,
        "seat": 1,
        "luck": 0,
        "cost": 0.25,
        "better_move": "substitute",
        "step": "defense",
        "roll": 3,
        "outside_play": 0,
        "counts": True,
    }

    api.post(f"{path}/rulings", {"type": "rewind", "to_version": 7, "reason": "A slip of the finger"})
    check_nothing_is_shown(api, path, tokens)
    api.post(f"{path}/moves", {"type": "resign"}, token=tokens[0])
    kept, rewind, resigned = api.get(f"{path}/replay?after=7")["steps"]
    assert (kept["struck"], kept["cost"], rewind["win_chance"]) == (True, 0.25, 0.75)
    assert (resigned["win_chance"], resigned["cost"]) == (0, 0.75)


def test_a_joint_roll_is_one_step_with_one_chance(api):
    phones = Phones.of_new_match(api, settings={"points_to_win": 1})
    winners = phones.finish()["match"]["result"]["winners"]
    steps = {step["version"]: step for step in api.get(f"{phones.path}/replay")["steps"]}
    analysed = api.get(f"{phones.path}/analysis")["steps"]
    for one in analysed:
        step = steps[one["version"]]
        assert (step["win_chance"], step["cost"]) == (one["win_chance"], one["cost"])
        assert one["seat"] in (None, step["actor"]["for_seat"])
    assert analysed[-1]["win_chance"] == (winners == [0])


def test_beyond_the_bounds_and_in_other_games_the_replay_has_no_chances(api):
    for game, settings, reason in (
        ("pebble_poking", {"perks": 1000}, "65 perks"),
        ("utensils", {}, "Utensils"),
    ):
        path, tokens = api.new_match(game, settings=settings)
        api.post(f"{path}/moves", {"type": "resign"}, token=tokens[0])
        assert not any("win_chance" in step or "cost" in step for step in api.get(f"{path}/replay")["steps"])
        assert reason in api.refused(409, "GET", f"{path}/analysis")["detail"]
