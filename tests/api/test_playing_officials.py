"""A referee or a co-host who is also a player. The rules themselves are in test_impartiality.py."""

from uuid import uuid4

import pytest

from tests.api.test_keys import make_key
from tests.support.client import eventually
from tests.support.exports import verified
from tests.support.players import cup_of, make_players, path_of
from tests.support.scenes import WHY

FORFEIT = {"type": "forfeit", "seats": [0], **WHY}


def four(api):
    return make_players(api, *(f"{name} {uuid4().hex[:6]}" for name in ("Ann", "Ben", "Cat", "Dev")))


@pytest.mark.parametrize("kind", ["referee", "key"])
def test_they_judge_other_matches_until_one_picks_their_opponent(api, kind):
    players = four(api)
    cup, me = cup_of(api, players, game="pebble_poking"), players[0]["id"]
    official = cup.post("/referees", {"player": me}) if kind == "referee" else make_key(api, player=me)
    sender, own, other = {"token": official["token"]}, cup.match(1, 4), cup.match(2, 3)
    assert api.get("/v1/me", **sender)["player"] == official["player"] == me

    acts = [
        (f"{own}/ready", None),
        (f"{own}/moves", {"type": "resign", "seat": 1}),
        (f"{own}/disputes", {"version": 1, "claim": "No.", "seat": 1}),
        (f"{own}/rulings", FORFEIT),
        (f"{own}/rulings?dry_run=true", FORFEIT),
        (f"{cup.path}/series/{cup.between(1, 4)['id']}/result", {"winner": cup.ids[1]}),
        (f"{cup.path}/entrants/{cup.ids[4]}/disqualify", WHY),
    ]
    for path, body in acts:
        assert "Another official" in api.refused(403, "POST", path, body, **sender)["detail"]
    api.post(f"{other}/ready", **sender)
    semifinals = [cup.between(1, 4)["id"], cup.between(2, 3)["id"]]
    asked = f"/recusals?contests={','.join(semifinals)}"
    assert cup.get(asked, **sender) == {"entrant": cup.ids[1], "contests": semifinals[:1]}
    assert cup.get(asked) == {"entrant": None, "contests": []}
    cup.win(1, 4)
    assert cup.get(asked, **sender)["contests"] == semifinals
    api.refused(403, "POST", f"{other}/rulings", FORFEIT, **sender)
    api.refused(403, "POST", f"{other}/rulings", FORFEIT, token=players[0]["token"])
    api.post(f"{other}/rulings", FORFEIT)
    assert verified(cup.get("/export"))


def test_a_cohost_who_plays_gets_no_token_that_would_get_round_it(api):
    players = four(api)
    kim = {"token": make_key(api, player=players[0]["id"])["token"]}
    cup = cup_of(api, players[1:], start=False)
    once = {"headers": {"Idempotency-Key": "referee"}, **kim}
    assert cup.post("/referees", {"name": "Rae"}, **once)["token"] and cup.get("/tokens", **kim)

    added = cup.post("/entrants", {"entrants": [{"player": players[0]["id"]}, {"name": "Eve"}]}, **kim)
    assert ["token" in entrant for entrant in added["entrants"]] == [False, False]
    cup.refused(403, "/referees", {"name": "Rae"}, **once)
    cup.refused(403, "/tokens", method="GET", **kim)
    cup.refused(403, f"/entrants/{cup.ids[1]}/token", **kim)
    cup.refused(403, f"/entrants/{added['entrants'][0]['id']}/player", {"player": None}, **kim)
    for method in ("GET", "POST"):
        api.refused(403, method, f"{path_of(players[1])}/token", **kim)
    puppet = api.post("/v1/players", {"name": "Eve"}, **kim)["id"]
    api.refused(403, "POST", f"{path_of(players[1])}/merge", {"into": puppet}, **kim)
    cup.refused(403, f"/entrants/{cup.ids[1]}/player", {"player": puppet}, **kim)
    cup.refused(403, "/link", **kim)
    assert api.get(f"{path_of(players[0])}/token", **kim)["token"] == players[0]["token"]


def test_a_merge_is_not_theirs_to_make_and_they_stay_the_same_person_after_one(api):
    players, (twin,) = four(api), make_players(api, f"Twin {uuid4().hex[:6]}")
    cup, key = cup_of(api, players), make_key(api, player=twin["id"])
    referee = cup.post("/referees", {"player": twin["id"]})
    cup.refused(409, "/referees", {"player": twin["id"]})
    for source, target in ((twin, players[0]), (players[0], twin)):
        api.refused(403, "POST", f"{path_of(source)}/merge", {"into": target["id"]}, token=key["token"])

    api.post(f"{path_of(twin)}/merge", {"into": players[0]["id"]})
    for official in (key, referee):
        route = f"/series/{cup.between(1, 4)['id']}/result"
        cup.refused(403, route, {"winner": cup.ids[1]}, token=official["token"])

    cup.post("/pause", token=key["token"])
    api.post(f"{path_of(players[0])}/name", {"name": None})
    eventually(lambda: cup.get()["referees"][0]["name"] == "[erased]")
    eventually(lambda: cup.get("/export")["names"][key["id"]] is None)


def test_a_referee_who_is_appointed_again_does_not_hear_the_appeal_against_themselves(api):
    players = four(api)
    cup = cup_of(api, players[1:3], game="pebble_poking")
    first, match = cup.post("/referees", {"player": players[0]["id"]}), cup.match(1, 2)
    version = api.post(f"{match}/rulings", FORFEIT, token=first["token"])["receipt"]["version"]
    appeal = api.post(f"{match}/disputes", {"version": version, "claim": "No."}, token=cup.tokens[1])
    api.send("DELETE", f"{cup.path}/referees/{first['id']}")
    again = cup.post("/referees", {"player": players[0]["id"]})["token"]
    dismissal = {"type": "dismiss", "dispute": appeal["dispute"]["id"], **WHY}
    assert api.refused(403, "POST", f"{match}/rulings", dismissal, token=again)["rule"] == "ALL-6"


def test_they_neither_rule_on_nor_erase_a_dispute_about_their_own_series(api):
    players = four(api)
    cup, kim = cup_of(api, players), {"token": make_key(api, player=players[0]["id"])["token"]}
    entered, elsewhere = (cup.enter(*pair, **WHY)["version"] for pair in ((1, 4), (2, 3)))
    raised = cup.post("/disputes", {"version": entered, "claim": "I won."}, token=cup.tokens[4])
    cup.refused(403, "/rulings", {"type": "dismiss", "dispute": raised["dispute"]["id"], **WHY}, **kim)
    for version in (entered, raised["version"], elsewhere):
        cup.refused(403, "/erase", {"version": version}, **kim)
    cup.post("/erase", {"version": cup.post("/pause", WHY)["version"]}, **kim)
