"""Leagues with a calendar, and changes on the day, over HTTP."""

import time
from datetime import UTC, datetime, timedelta

from tests.support.client import Client, eventually
from tests.support.tournaments import Cup

WEEK = 7 * 24 * 3600
WHY = {"reason": "They played a tie-off."}


def in_seconds(seconds):
    return (datetime.now(UTC) + timedelta(seconds=seconds)).isoformat()


def weekly(first_in=0):
    return {"first_round_at": in_seconds(first_in), "round_seconds": WEEK}


def patch(cup, **change):
    answer = cup.api.send("PATCH", cup.path, change)
    assert answer.status_code == 200, answer.text
    return answer.json()


def move(cup, series, **window):
    return cup.post(f"/series/{series['id']}/schedule", window)["series"]


def test_a_league_opens_and_closes_its_windows_by_itself(api):
    cup = Cup(api, 4, "round_robin", "pebble_poking", options={"schedule": weekly(), "ready_seconds": 1})
    lone, idle, later = cup.between(1, 4), cup.between(2, 3), cup.between(1, 2)
    assert (later["status"], later["matches"], later["opens_at"]) == ("pending", [], lone["closes_at"])
    assert api.post(f"{cup.match(1, 4)}/ready", token=cup.tokens[4])["match"]["deadline"] is None
    cup.refused(400, f"/series/{later['id']}/schedule", {"closes_at": in_seconds(60)})
    cup.refused(400, f"/series/{later['id']}/schedule", {"closes_at": "2040-01-01T00:00:00"})

    move(cup, later, opens_at=in_seconds(1))
    move(cup, idle, closes_at=in_seconds(1))
    move(cup, lone, closes_at=in_seconds(2))
    won = eventually(lambda: cup.series(id=lone["id"], status="finished"))[0]
    assert (won["outcome"], won["winner"], won["decided_by"]) == ("forfeit", cup.ids[4], "calendar")
    assert [series["id"] for series in cup.series(overdue=True)] == [idle["id"]]
    assert api.get("/v1/me", token=cup.tokens[3])["overdue"] is True
    cup.win(2, 1)
    assert not move(cup, idle, closes_at=in_seconds(WEEK))["overdue"]
    assert "only one who was ready" in " ".join(entry["text"] for entry in cup.get("/log")["entries"])
    assert cup.get("/audit")["verified"]


def test_a_window_that_closes_in_an_outage_forfeits_nobody(start_server):
    server = start_server()
    cup = Cup(Client(server), 2, game="pebble_poking", options={"schedule": weekly()})
    cup.api.post(f"{cup.match(1, 2)}/ready", token=cup.tokens[2])
    move(cup, cup.between(1, 2), closes_at=in_seconds(2))
    server.kill()
    # The outage itself.
    time.sleep(2)
    server.restart()
    assert eventually(lambda: cup.series(overdue=True))[0]["winner"] is None


def test_rounds_and_clocks_change_while_it_runs(api):
    cup = Cup(api, 6, "swiss", "pebble_poking", options={"rounds": 3, "turn_seconds": 600})
    begun, waiting = cup.match(1, 4), cup.match(2, 5)
    api.post(f"{begun}/ready")
    api.play(begun, 1)
    changed = patch(cup, name="Plate", options={"rounds": 2, "turn_seconds": None, "ready_seconds": 900})
    assert (changed["name"], changed["rounds"], changed["options"]["ready_seconds"]) == ("Plate", 2, 900)
    clocks = [(view["turn_seconds"], view["ready_seconds"]) for view in map(api.get, (begun, waiting))]
    assert clocks == [(600, None), (None, 900)]
    for options, status in [
        ({"rounds": 6}, 409),
        ({"rounds": 0}, 400),
        ({"rounds": 3, "legs": 2}, 409),
        ({"rounds": None}, 409),
    ]:
        cup.refused(status, "", {"options": options}, method="PATCH")
    cup.enter_all()
    assert (cup.get()["status"], cup.get()["round"], cup.get("/audit")["verified"]) == ("finished", 2, True)


def test_a_booked_bye_is_shown_until_its_round_and_then_has_its_kind(api):
    cup = Cup(api, 6, "swiss", options={"rounds": 2})
    for seed, kind in [(1, "half"), (2, "zero"), (3, "full")]:
        assert cup.post(f"/entrants/{cup.ids[seed]}/byes", {"round": 2, "kind": kind})["byes"] == [
            {"round": 2, "kind": kind}
        ]
    assert api.send("DELETE", f"{cup.path}/entrants/{cup.ids[3]}/byes/2").json()["byes"] == []
    assert [len(entrant["byes"]) for entrant in cup.get()["entrants"]] == [1, 1, 0, 0, 0, 0]

    def own_byes(seed):
        me = api.get("/v1/me", token=cup.tokens[seed])
        return me["bye"], me["byes"]

    half = {"round": 2, "kind": "half"}
    assert own_byes(1) == (None, [half])
    for seed in (1, 2, 3):
        cup.enter(seed, seed + 3)
    assert (own_byes(1), own_byes(3)) == ((half, []), (None, []))
    cup.enter_all()
    assert {cup.pair(series): series["bye_kind"] for series in cup.series(outcome="bye")} == {
        (1,): "half",
        (2,): "zero",
    }
    assert [cup.standings()[seed]["points"] for seed in (1, 2)] == [1.5, 1]


def test_pairs_made_by_hand_wait_after_a_correction(api):
    cup = Cup(api, 4, "swiss", options={"rounds": 3})
    cup.enter(1, 3)
    cup.enter(2, 4)
    api.send("DELETE", f"{cup.path}/rounds/2")
    cup.post("/rounds", {"pairs": [[cup.ids[1], cup.ids[4]]], "half_point_byes": [cup.ids[2], cup.ids[3]]})
    assert cup.enter(3, 1, **WHY)["unpaired_round"] == 2
    assert cup.series(round=2) == []
    assert [series["bye_kind"] for series in cup.post("/rounds")["series"]] == [None, "half", "half"]


def test_naming_qualifiers_asks_before_it_voids_play(api):
    cup = Cup(api, 4, "groups", options={"groups": 2, "advance": 1})
    cup.enter_all()
    final, request = cup.between(1, 2)["id"], {"stage": 1, "entrants": [cup.ids[1], cup.ids[3]], **WHY}
    assert cup.post("/qualifiers?dry_run=true", request)["affected"] == [final]
    assert cup.refused(409, "/qualifiers", request)["affected"] == [final]
    assert cup.post("/qualifiers", {**request, "cascade": [final]})["reseated"] == [final]
    assert cup.get()["stages"][0]["qualifiers"] == request["entrants"]
    assert [row["goes_on"] for _, row in sorted(cup.standings(params={"stage": 1}).items())] == [
        True,
        False,
        True,
        False,
    ]
    assert cup.get("/log")["entries"][-1]["reason"] == WHY["reason"]
    assert cup.get("/audit")["verified"]


def test_a_description_and_a_date_stay_out_of_the_way_of_play(api):
    cup = Cup(api, 2, description=" Bring dice.\r\nDoors at <7>. ", starts_at="2031-05-01T19:00:00+02:00")
    shown = cup.get()
    assert (shown["description"], shown["starts_at"]) == (
        "Bring dice.\nDoors at <7>.",
        "2031-05-01T17:00:00Z",
    )
    assert (
        api.get("/v1/tournaments", token=cup.tokens[1])["tournaments"][0]["starts_at"] == shown["starts_at"]
    )
    assert "Bring dice" not in str(cup.get("/log"))
    cup.enter_all()
    assert patch(cup, starts_at=None)["description"] == shown["description"]
    assert [patch(cup, description=None)[name] for name in ("description", "starts_at")] == [None, None]
    for bad in (
        {"description": "a\x00b"},
        {"starts_at": "0001-01-01T00:00:00+14:00"},
        {"starts_at": "tomorrow"},
    ):
        cup.refused(400, "", bad, method="PATCH")
    assert cup.get("/audit")["verified"]


def test_a_copy_has_the_set_up_and_nothing_of_the_original(api):
    stages = [
        {"format": "swiss", "advance": 2, "options": {"schedule": weekly(-60)}},
        {"format": "single_elimination"},
    ]
    cup = Cup(
        api,
        4,
        "stages",
        "pebble_poking",
        stages=stages,
        settings={"points_to_win": 5},
        description="Monthly.",
    )
    cup.post("/stations", {"stations": [{"name": "Window"}]})
    cup.post(f"/entrants/{cup.ids[2]}/withdraw")
    cup.post(f"/entrants/{cup.ids[3]}/name", {"name": None})
    assert cup.post("/copy", {"name": "Empty"})["entrants"] == []

    request, key = {"name": "June", "entrants": True}, {"Idempotency-Key": "copy-of-may"}
    copy, original = cup.post("/copy", request, headers=key), cup.get()
    assert cup.post("/copy", request, headers=key) == copy
    assert all(
        copy[name] == original[name] for name in ("game", "format", "settings", "options", "description")
    )
    assert (copy["status"], copy["stations"][0]["name"], len(copy["warnings"])) == (
        "registration",
        "Window",
        2,
    )
    assert [(stage["advance"], stage["options"]["schedule"]) for stage in copy["stages"]] == [
        (2, None),
        (None, None),
    ]
    assert [(each["name"], each["status"]) for each in copy["entrants"]] == [
        (f"Player {n}", "registered") for n in (1, 2, 4)
    ]
    path = f"/v1/tournaments/{copy['id']}"
    api.post(f"{path}/start")
    export = api.send("GET", f"{path}/export").text
    assert not [id for id in (cup.id, *cup.ids.values()) if id in export]
    assert api.get(f"{path}/audit")["verified"]


def test_a_schedule_warns_of_what_may_not_be_meant(api):
    def warnings(game, **options):
        new = {"name": "League", "game": game, "format": "round_robin", "options": options}
        return [warning.split()[0] for warning in api.post("/v1/tournaments", new)["warnings"]]

    assert warnings("pebble_poking", schedule=weekly()) == []
    assert warnings("reported", schedule=weekly(-2 * WEEK)) == ["The"]
    clocks = {"ready_seconds": 60, "turn_seconds": 60}
    assert warnings("pebble_poking", schedule=weekly(), **clocks) == ["`ready_seconds`"]
    assert warnings("reported", **clocks) == ["`turn_seconds`", "`ready_seconds`"]
