"""Results by hand, corrections, rounds, stations and clocks."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.client import eventually
from tests.support.tournaments import Cup

GAME = "pebble_poking"


def make_a_move(api, match):
    api.post(f"{match}/ready")
    api.play(match, moves=1)


@pytest.mark.parametrize(
    "format", ["single_elimination", "double_elimination", "round_robin", "swiss", "groups"]
)
def test_every_format_runs_on_results_by_hand_and_shows_any_past_version(api, format):
    cup = Cup(api, 9, format)
    start = [cup.get(route) for route in ("", "/bracket", "/standings")]
    cup.enter_all()
    assert (cup.get()["status"], cup.get()["champion"]) == ("finished", cup.ids[1])
    assert len(cup.standings()) == 9
    assert [cup.get(route, params={"at": 3}) for route in ("", "/bracket", "/standings")] == start
    assert api.send("GET", f"{cup.path}/bracket.svg").status_code == 200
    whole = cup.get("/log")["entries"]
    assert cup.get("/log", params={"after": 5, "limit": 2}) == {"entries": whole[5:7], "next": 7}


@pytest.mark.parametrize(
    ("status", "fields", "cause"),
    [
        (400, {"winner": "e_stranger"}, "not one of"),
        (400, {"scores": [1, 3]}, "contradict"),
        (400, {"scores": [3]}, "scores"),
        (400, {"scores": [3, -1]}, "scores"),
        (409, {"winner": None}, "needs a winner"),
    ],
)
def test_a_bad_result_is_refused(api, status, fields, cause):
    cup = Cup(api, 2)
    route = f"/series/{cup.between(1, 2)['id']}/result"
    assert cause in cup.refused(status, route, {"winner": cup.ids[1]} | fields)["detail"]
    assert cup.get()["version"] == 3


def test_of_many_racing_results_one_is_taken(api):
    cup = Cup(api, 2)
    path = f"{cup.path}/series/{cup.between(1, 2)['id']}/result"
    with ThreadPoolExecutor(8) as pool:
        answers = pool.map(lambda n: api.send("POST", path, {"winner": cup.ids[1 + n % 2]}), range(8))
    assert sum(answer.is_success for answer in answers) == 1
    assert cup.get()["version"] == 4


def test_a_correction_sees_a_first_move_at_once_and_cascades_on_request(api):
    cup = Cup(api, 4, game=GAME)
    cup.win(1, 4)
    cup.win(2, 3)
    final, old_match = cup.between(1, 2)["id"], cup.match(1, 2)
    route, correction = (
        f"/series/{cup.between(1, 4)['id']}/result",
        {"winner": cup.ids[4], "reason": "Mixed up"},
    )
    assert cup.post(f"{route}?dry_run=true", correction)["affected"] == []

    make_a_move(api, old_match)
    problem = cup.refused(409, route, correction)
    assert (problem["code"], problem["affected"]) == ("cascade_required", [final])
    assert cup.refused(409, route, correction | {"cascade": []})["code"] == "cascade_changed"
    preview = cup.post(f"{route}?dry_run=true", correction)
    assert (preview["affected"], api.get(old_match)["status"]) == ([final], "playing")

    done = cup.post(route, correction | {"cascade": preview["affected"]})
    assert [f"/v1/matches/{id}" for id in done["voided_matches"]] == [old_match]
    assert api.get(old_match)["status"] == "void"
    assert len(cup.between(4, 2)["matches"]) == 1
    cup.win(4, 2)
    assert cup.get()["champion"] == cup.ids[4]


def test_a_disqualification_voids_the_open_match_and_reinstating_opens_another(api):
    cup = Cup(api, 2, game=GAME)
    first = cup.match(1, 2)
    make_a_move(api, first)
    cup.post(f"/entrants/{cup.ids[1]}/disqualify", {"reason": "Magic"})
    assert (api.get(first)["status"], cup.get()["champion"]) == ("void", cup.ids[2])
    cup.post(f"/entrants/{cup.ids[1]}/reinstate")
    assert cup.win(1, 2) != first
    assert cup.get()["champion"] == cup.ids[1]


def test_a_result_can_be_taken_back(api):
    cup = Cup(api, 2)
    series = cup.enter(2, 1)["series"]
    assert (
        cup.post(f"/series/{series['id']}/reopen", {"reason": "Wrong table"})["series"]["status"] == "ready"
    )
    assert cup.get()["status"] == "running"


def test_a_pause_stops_play_and_a_cancellation_voids_it(api):
    cup = Cup(api, 2, game=GAME)
    match = cup.match(1, 2)
    make_a_move(api, match)
    move = api.get(match)["legal_moves"][0]
    assert cup.post("/pause")["status"] == api.get(match)["status"] == "paused"
    api.refused(409, "POST", f"{match}/moves", move)
    cup.refused(409, "/pause")
    cup.post("/resume")
    api.post(f"{match}/moves", move)
    assert cup.post("/cancel", {"reason": "Rain"})["status"] == "cancelled"
    assert api.get(match)["status"] == "void"
    cup.refused(409, "/resume")


def test_a_weekly_league_pairs_when_the_organizer_says_so(api):
    cup = Cup(api, 5, "swiss", options={"pairing": "manual", "rounds": 3})
    assert "2 are missing" in cup.refused(409, "/rounds")["detail"]
    cup.enter_all()
    preview = cup.post("/rounds?dry_run=true")
    assert (preview["round"], cup.get()["round"]) == (2, 1)
    assert cup.post("/rounds")["series"] == preview["series"] == cup.series(round=2)

    assert api.send("DELETE", f"{cup.path}/rounds/2").status_code == 200
    cup.post("/rounds", {"half_point_byes": [cup.ids[5]]})
    assert [cup.pair(series) for series in cup.live()] == [(1, 2), (3, 4)]
    assert cup.standings()[5]["points"] == 1.5
    cup.enter(1, 2)
    cup.refused(409, "/rounds/2", method="DELETE")


def test_a_large_swiss_round_is_paired_by_a_job_in_a_subprocess(api):
    cup = Cup(api, 66, "swiss")
    for series in cup.live():
        cup.post(f"/series/{series['id']}/result", {"winner": cup.ids[cup.pair(series)[0]]})
    second = [cup.pair(series) for series in eventually(lambda: cup.series(round=2))]
    assert sorted(seed for pair in second for seed in pair) == list(range(1, 67))
    assert sum((one <= 33) != (other <= 33) for one, other in second) == 1


def test_the_ready_clock_runs_from_the_call_to_a_station(api):
    cup = Cup(api, 4, game=GAME, start=False, options={"ready_seconds": 2})
    cup.post("/stations", {"stations": [{"name": "Stage"}]})
    cup.refused(400, "/stations", {"stations": [{"name": "stage"}]})
    cup.post("/start")
    api.post(f"{cup.match(1, 4)}/ready", token=cup.tokens[4])
    first, second = (api.get("/v1/me", token=cup.tokens[seed]) for seed in (4, 2))
    assert [(me["station"], me["called"]) for me in (first, second)] == [("Stage", True), (None, False)]
    assert api.get(cup.match(2, 3))["deadline"] is None

    eventually(lambda: api.get(cup.match(2, 3))["deadline"])
    assert (cup.between(1, 4)["outcome"], cup.between(1, 4)["winner"]) == ("forfeit", cup.ids[4])
    eventually(lambda: cup.get()["champion"] == cup.ids[4])
    assert [series["outcome"] for series in cup.series()] == ["forfeit", "double_forfeit", "bye"]


def test_a_field_large_enough_for_threads_starts_pauses_and_is_folded_again(api):
    cup = Cup(api, 1000)
    started = cup.get("/bracket")
    assert len(started["series"]) == 1023
    assert cup.post("/pause")["status"] == "paused"
    assert cup.refused(409, "/start")["code"] == "wrong_state"
    assert cup.get("/bracket", params={"at": started["version"]}) == started
    assert cup.get("/audit")["verified"]
