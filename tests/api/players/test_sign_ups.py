"""Signing up over HTTP: who becomes whom, races, crashes and floods."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

from tests.support.client import Client, eventually
from tests.support.exports import verified
from tests.support.players import join, make_players, open_cup, path_of, refusing, works
from tests.support.postgres import sql
from tests.support.tournaments import no_jobs_running


def secret_key():
    return {"Idempotency-Key": uuid4().hex}


def players_called(api, words):
    return api.get(f"/v1/players?q={words}&limit=1000")["players"]


def test_a_newcomer_gets_a_lasting_token_and_returns_with_one_tap(api):
    first, second, hidden = open_cup(api, "public"), open_cup(api, "public", capacity=8), open_cup(api)
    ana = join(first, " Ana  Reed ")
    home = api.get("/v1/me", token=ana["token"])
    assert (ana["status"], home["name"], home["events"][0]["entrant"]) == (
        "entered",
        "Ana Reed",
        ana["entrant"],
    )
    offered = {each["tournament"]: each["places_left"] for each in home["open"]}
    assert offered[second.id] == 8 and not {first.id, hidden.id} & set(offered)

    key = {"Idempotency-Key": "short will do with a token"}
    again = second.post("/sign-ups", token=ana["token"], headers=key)
    assert (again["player"], again["token"], again["status"]) == (ana["player"], ana["token"], "entered")
    assert second.post("/sign-ups", token=ana["token"], headers=key) == again
    assert second.refused(409, "/sign-ups", token=ana["token"])["entrant"] == again["entrant"]
    assert [(each["name"], each["player"]) for each in second.get()["entrants"]] == [
        ("Ana Reed", ana["player"])
    ]


def test_nobody_becomes_another_player_by_their_name_or_their_request(api):
    cup, key = open_cup(api), secret_key()
    ana = join(cup, "Ana Voss", headers=key)
    for name in ("ana voss", "Ana\u200b Voss", "\uff21na Voss"):
        assert cup.refused(409, "/sign-ups", {"name": name}, token=None)["code"] == "name_taken"
    assert len(players_called(api, "ana+voss")) == 1
    assert (
        "32"
        in cup.refused(400, "/sign-ups", {"name": "Bo"}, token=None, headers={"Idempotency-Key": "1"})[
            "detail"
        ]
    )
    cup.refused(422, "/sign-ups", {"name": "Bo"}, token=None, headers=key)
    for body in (None, {"name": " "}, {"name": "a\0b"}):
        cup.refused(400, "/sign-ups", body, token=None)

    elsewhere = join(open_cup(api), "Ana Voss", headers=key)
    assert elsewhere["player"] != ana["player"] and not api.get(path_of(elsewhere))["confirmed"]
    api.post(f"{path_of(ana)}/token")
    assert join(cup, "Ana Voss", headers=key) == ana and not works(api, ana["token"])


def test_nobody_signs_up_as_someone_who_was_erased(api):
    cup = open_cup(api)
    assert "erased name" in cup.refused(400, "/sign-ups", {"name": " [Erased]\u200b"}, token=None)["detail"]
    assert cup.get("/sign-ups")["sign_ups"] == []


def test_approval_and_the_waiting_list_as_each_side_sees_them(api):
    cup = open_cup(api, sign_up="approval", capacity=1)
    al, bea, cy = (join(cup, name) for name in ("Alwin", "Beatrix", "Cyprian"))
    view = cup.get(token=None)
    assert (al["status"], view["entrants"], view["pending"]) == ("pending", [], 3)
    for route in ("", "/log", "/export", "/audit"):
        assert "Alwin" not in api.send("GET", cup.path + route, token=None).text
    cup.refused(400, "/entrants", {"entrants": [{"name": "alwin"}]})

    approved = cup.post("/sign-ups/approve", {"entrants": [each["entrant"] for each in (cy, bea, al)]})
    assert [(each["status"], each["position"]) for each in approved["sign_ups"]] == [
        ("entered", None),
        ("waiting", 1),
        ("waiting", 2),
    ]
    cup.refused(403, f"/sign-ups/{bea['entrant']}", method="DELETE", token=cy["token"])
    assert api.send("DELETE", f"{cup.path}/sign-ups/{bea['entrant']}", token=bea["token"]).is_success
    assert api.get("/v1/me", token=bea["token"])["events"] == []
    assert api.get("/v1/me", token=cy["token"])["events"][0]["position"] == 1
    cup.post(f"/entrants/{al['entrant']}/withdraw", token=al["token"])
    assert api.get("/v1/me", token=cy["token"])["events"][0]["sign_up"] == "entered"
    assert [(each["name"], each["status"]) for each in cup.get("/sign-ups")["sign_ups"]] == [
        ("Cyprian", "entered")
    ]
    assert cup.post("/sign-ups/clear?dry_run=true", {"status": "entered"})["cleared"] == [cy["entrant"]]
    assert "capacity" in cup.post("/entrants", {"entrants": [{"name": "Guest"}]})["warnings"][0]
    assert cup.get("/audit")["verified"]


def test_the_player_id_in_the_log_does_not_tell_a_stranger_who_waits(api):
    cup = open_cup(api, "public", capacity=1)
    al, bea, cy = (join(cup, name) for name in ("Alwin", "Beatrix", "Cyprian"))
    assert bea["player"] in api.send("GET", f"{cup.path}/log", token=None).text
    cup.post(f"/entrants/{cy['entrant']}/withdraw", token=cy["token"])
    for stranger in (None, al["token"]):
        names = [api.get(path_of(each), token=stranger)["name"] for each in (al, bea, cy)]
        assert names == ["Alwin", "Someone", "Someone"]
        assert api.get(f"/v1/officials/{bea['player']}", token=stranger)["name"] == "Someone"
    assert api.get(path_of(bea))["name"] == api.get(path_of(bea), token=bea["token"])["name"] == "Beatrix"
    cup.post(f"/entrants/{al['entrant']}/withdraw", token=al["token"])
    assert api.get(path_of(bea), token=None)["name"] == "Beatrix"


def test_one_who_waits_is_withdrawn_or_removed_like_an_entrant(api):
    cup = open_cup(api, capacity=1)
    _, ben, cat, dev = (join(cup, name) for name in ("Ann", "Ben", "Cat", "Dev"))
    route = f"/entrants/{ben['entrant']}/withdraw"
    cup.refused(403, route, token=cat["token"])
    once = {"token": ben["token"], "headers": {"Idempotency-Key": "leave"}}
    left = cup.post(route, **once)
    assert (left["entrant"]["name"], left["entrant"]["status"]) == ("Ben", "withdrawn")
    assert cup.post(route, **once) == left
    assert api.send("DELETE", f"{cup.path}/entrants/{cat['entrant']}").status_code == 200
    line = [(each["name"], each["position"]) for each in cup.get("/sign-ups")["sign_ups"]]
    assert line == [("Ann", None), ("Dev", 1)]
    cup.post(f"/entrants/{dev['entrant']}/withdraw")
    assert cup.get()["waiting"] == 0 and verified(cup.get("/export"))


def test_a_crash_between_the_entry_and_the_player_loses_and_doubles_nothing(api):
    cup, key = open_cup(api), secret_key()
    with no_jobs_running(api.server):
        with refusing(api.server, "p"):
            cup.refused(503, "/sign-ups", {"name": "Crash Retried"}, token=None, headers=key)
            cup.refused(503, "/sign-ups", {"name": "Crash Gone"}, token=None)
        assert players_called(api, "crash") == []
        retried = join(cup, "Crash Retried", headers=key)
        assert works(api, retried["token"])
    eventually(lambda: len(players_called(api, "crash")) == 2)
    assert {each["id"] for each in players_called(api, "crash")} == {
        each["player"] for each in cup.get()["entrants"]
    }


def test_a_room_joins_from_one_address_a_flood_is_stopped_and_the_junk_is_cleared(start_server):
    api = Client(start_server())
    second = Client(start_server(database_url=api.server.database_url))
    cup = open_cup(api, capacity=50)
    (regular,) = make_players(api, "Regular")
    cup.post("/sign-ups", token=regular["token"])
    vouched, busy = join(cup, "Vouched"), join(cup, "Busy")
    api.post(f"{path_of(vouched)}/confirm")
    open_cup(api).post("/sign-ups", token=busy["token"])

    def phone(number):
        """A tenth of them reach the other process."""
        client = api if number % 10 else second
        return client.send("POST", f"{cup.path}/sign-ups", {"name": f"Junk {number}"}, token=None)

    with ThreadPoolExecutor(16) as phones:
        answers = list(phones.map(phone, range(200)))
    assert Counter(each.json().get("status") for each in answers) == {"entered": 47, "waiting": 153}
    flood = (api.send("POST", f"{cup.path}/sign-ups", {}, token=None).status_code for _ in range(1_000))
    assert 429 in flood
    assert join(open_cup(api), "Elsewhere")["status"] == "entered"
    (late,) = make_players(api, "Late")
    assert cup.post("/sign-ups", token=late["token"])["position"] == 154

    assert len(cup.post("/sign-ups/clear?dry_run=true", {"status": "waiting"})["cleared"]) == 153
    assert len(cup.post("/sign-ups/clear", {})["cleared"]) == 201
    assert [each["name"] for each in cup.get()["entrants"]] == ["Regular", "Vouched", "Late"]
    assert not works(api, answers[1].json()["token"]) and works(api, busy["token"])
    assert not sql(api.server.database_url, "SELECT FROM texts WHERE text LIKE 'Junk%'")
    assert [each["name"] for each in players_called(api, "")] == [
        "Busy",
        "Elsewhere",
        "Late",
        "Regular",
        "Vouched",
    ]
