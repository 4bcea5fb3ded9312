"""Heats over HTTP: refereed at tables of three or more, and played elsewhere."""

import json

import pytest

from tests.support.client import eventually
from tests.support.exports import verified
from tests.support.server import cairn
from tests.support.tournaments import Cup

TO_A_FINAL_TABLE = [
    {"format": "heats", "options": {"table_size": 4, "rounds": 1}, "advance": 3},
    {"format": "heats"},
]


def match_of(heat):
    return f"/v1/matches/{heat['matches'][-1]}"


def finished(cup, heat):
    return eventually(lambda: cup.heats(id=heat["id"], status="finished"))[0]


def resign_from_the_worst_seed_up(cup, heat):
    assert [seat["entrant"] for seat in cup.api.get(match_of(heat))["seats"]] == heat["entrants"]
    cup.api.post(f"{match_of(heat)}/ready")
    seeds = sorted(cup.seeds[id] for id in heat["entrants"] if id not in heat["absent"])
    for seed in seeds[:0:-1]:
        cup.api.post(f"{match_of(heat)}/moves", {"type": "resign"}, token=cup.tokens[seed])
    return finished(cup, heat)


@pytest.mark.parametrize("game", ["orbs", "jailers", "yo_fish", "yazy_yeights", "utensils"])
def test_each_game_for_more_than_two_plays_heats_to_a_final_table(api, game):
    cup = Cup(api, 7, "stages", game, stages=TO_A_FINAL_TABLE)
    assert sorted(len(heat["entrants"]) for heat in cup.heats()) == [3, 4]
    for heat in cup.heats():
        ranks = resign_from_the_worst_seed_up(cup, heat)["ranks"]
        assert [id for _, id in sorted(zip(ranks, heat["entrants"], strict=True))] == sorted(
            heat["entrants"], key=cup.seeds.get
        )
    (final,) = cup.heats(stage=2)
    assert (final["title"], cup.get()["stages"][1]["name"]) == ("Final table", "Final table")
    assert resign_from_the_worst_seed_up(cup, final)["decided_by"] == "matches"
    assert cup.get()["champion"] == cup.ids[1]
    assert len(verified(cup.get("/export")).heads) == 4


def test_a_heat_that_is_played_out_is_ranked_as_its_match_and_the_command_verifies_it(api, tmp_path):
    cup = Cup(api, 3, "heats", "yo_fish")
    (heat,) = cup.heats()
    api.post(f"{match_of(heat)}/ready")
    while (view := api.get(match_of(heat)))["status"] == "playing":
        token = cup.tokens[cup.seeds[heat["entrants"][view["waiting_on"][0]]]]
        moves = api.get(match_of(heat), token=token)["legal_moves"]
        api.post(f"{match_of(heat)}/moves", moves[view["version"] * 7 % len(moves)], token=token)
    heat = finished(cup, heat)
    assert (heat["ranks"], heat["scores"]) == (view["result"]["ranks"], view["scores"])

    (tmp_path / "cup.json").write_text(json.dumps(cup.get("/export")))
    assert cairn("verify", tmp_path / "cup.json").returncode == 0


@pytest.mark.parametrize("in_play", [False, True])
def test_a_withdrawal_forfeits_one_seat_and_the_others_play_on(api, in_play):
    cup = Cup(api, 4, "heats", "yo_fish")
    (heat,) = cup.heats()
    if in_play:
        api.post(f"{match_of(heat)}/ready")
    cup.post(f"/entrants/{cup.ids[1]}/withdraw", token=cup.tokens[1])
    (now,) = cup.heats()
    assert (now["absent"], now["matches"]) == ([cup.ids[1]], heat["matches"])
    if not in_play:
        for seed in (2, 3, 4):
            api.post(f"{match_of(heat)}/ready", token=cup.tokens[seed])
    for seed in (4, 3):
        api.post(f"{match_of(heat)}/moves", {"type": "resign"}, token=cup.tokens[seed])
    finished(cup, heat)
    assert {seed: row["points"] for seed, row in cup.standings().items()} == {2: 3, 3: 2, 4: 1, 1: 0}
    verified(cup.get("/export"))


def test_a_rewind_does_not_bring_back_one_who_has_left(api):
    cup = Cup(api, 4, "heats", "orbs")
    (heat,) = cup.heats()
    match = match_of(heat)
    start = api.post(f"{match}/ready")["match"]["version"]
    api.play(match, moves=1)
    cup.post(f"/entrants/{cup.ids[1]}/withdraw")
    api.post(f"{match}/rulings", {"type": "rewind", "to_version": start, "reason": "Out of turn."})
    assert api.get(match)["waiting_on"] == [1, 2, 3]
    resign_from_the_worst_seed_up(cup, cup.heats()[0])
    assert cup.get()["champion"] == cup.ids[2]
    assert cup.get("/audit")["verified"]
    verified(cup.get("/export"))


def test_heats_played_elsewhere_are_called_ranked_corrected_and_audited(api):
    cup = Cup(api, 8, "heats", options={"rounds": 2, "points_by_rank": [5, 3, 1]}, start=False)
    cup.post("/stations", {"stations": [{"name": "Window"}]})
    preview = cup.post("/start?dry_run=true")["heats"]
    cup.post("/start")
    first, second = cup.heats()
    assert [first, second] == preview
    assert cup.get()["stations"][0]["series"] == first["id"]
    here, there = (api.get("/v1/me", token=cup.tokens[cup.seeds[h["entrants"][2]]]) for h in (first, second))
    assert (here["heat"], here["series"], here["station"], here["called"], here["seat"]) == (
        first["id"],
        None,
        "Window",
        True,
        2,
    )
    assert (len(here["opponents"]), there["called"]) == (3, False)

    route = f"/heats/{first['id']}/result"
    assert "not a ranking" in cup.refused(400, route, {"ranks": [1, 1, 2, 3]})["detail"]
    cup.refused(404, f"/series/{first['id']}/result", {"winner": first["entrants"][0]})
    assert cup.post(route, {"ranks": [1, 2, 2, 4]})["heat"]["points"] == [5, 2, 2, 0]
    stale = {"ranks": [4, 3, 2, 1], "reason": "Upside down.", "revision": first["revision"]}
    assert cup.refused(409, route, stale)["code"] == "stale_view"
    assert cup.post(route, stale | {"revision": None})["heat"]["points"] == [0, 1, 3, 5]

    cup.rank(second)
    assert (len(cup.heats(round=2)), cup.get()["round"]) == (2, 2)
    api.send("DELETE", f"{cup.path}/rounds/2").raise_for_status()
    seated = cup.post("/rounds", {"sitting_out": [cup.ids[8]]})
    assert sorted(len(heat["entrants"]) for heat in seated["heats"]) == [3, 4]

    audit = cup.get("/audit")
    assert audit["verified"]
    assert "Upside down." in json.dumps(audit)
    verified(cup.get("/export"))


def test_a_large_field_is_seated_by_a_job(api):
    cup = Cup(api, 66, "heats", options={"table_size": 22, "rounds": 2})
    for heat in cup.heats():
        cup.rank(heat)
    assert [len(heat["entrants"]) for heat in eventually(lambda: cup.heats(round=2))] == [22] * 3


def test_a_game_for_three_or_more_is_pointed_to_heats(api):
    problem = api.refused(400, "POST", "/v1/tournaments", {"name": "Cup", "game": "orbs", "format": "swiss"})
    assert "played in heats" in problem["detail"]
