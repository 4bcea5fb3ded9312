"""Erasing a name from the texts that hold it."""

import json
from uuid import uuid4

import pytest

from service.usecases.erasure.matching import holds_name, holds_part_of_name
from tests.api.test_keys import make_key
from tests.support.exports import verified
from tests.support.players import cup_of, make_players, path_of


@pytest.mark.parametrize(
    ("name", "text", "whole", "part"),
    [
        ("Zoë Reed", "ZOE\n reed's dice", True, True),
        ("Zoë Reed", "Zoe looked", False, True),
        ("Al", "Also, al.", True, False),
        ("Al", "Also a total", False, False),
        ("Player 1", "Player 12 was late", False, True),
        ("C++ (fan)", "by c++ (fan)!", True, True),
        ("李明", "我看见李明作弊", True, False),
        ("Di Novak", "The sheet shows Di.", False, True),
        ("An Tran", "It was an error", False, False),
        ("山田 太郎", "山田さんが見た", False, True),
        ("Ира", "Ираклий", False, False),
        ("🎲", "x🎲y", True, False),
    ],
)
def test_a_name_is_found_as_words_of_its_own(name, text, whole, part):
    assert (holds_name(text, [name]), holds_part_of_name(text, [name])) == (whole, part)


def talked_about(api):
    """Seed 2 is named in a claim, two reasons, the description and a station, and by first name in a reason."""
    players = make_players(api, f"Ann {uuid4().hex[:6]}", f"Quirin {uuid4().hex[:6]}")
    name = players[1]["name"]
    cup = cup_of(api, players, game="pebble_poking", description=f"Cake by {name}.")
    match = cup.match(1, 2)
    claim = {"version": 1, "claim": f"{name.upper()} cheats."}
    dispute = api.post(f"{match}/disputes", claim, token=cup.tokens[1])["dispute"]["id"]
    api.post(f"{match}/rulings", {"type": "dismiss", "dispute": dispute, "reason": f"Not {name}'s fault."})
    api.post(f"{match}/rulings", {"type": "set_result", "winners": [0], "reason": "Quirin left."})
    cup.post("/entrants/" + cup.ids[2] + "/disqualify", {"reason": f"{name} was rude."})
    return cup, players, name


def everything(cup):
    export = cup.get("/export")
    assert verified(export)
    return json.dumps([export, cup.get(), cup.get("/audit"), cup.get("/log")]).casefold()


@pytest.mark.parametrize("bearer", ["entrant", "player"])
def test_texts_are_listed_and_erased_with_the_name_if_asked(api, bearer):
    cup, players, name = talked_about(api)
    path = f"{cup.path}/entrants/{cup.ids[2]}" if bearer == "entrant" else path_of(players[1])
    if bearer == "player":
        api.post(f"{path}/name", {"name": f"Renamed {uuid4().hex[:6]}"})
    found = api.get(f"{path}/mentions")
    assert sorted((text["kind"], text["whole"], text["where"] == "Cup") for text in found["texts"]) == [
        ("claim", True, False),
        ("description", True, True),
        ("reason", False, False),
        ("reason", True, False),
        ("reason", True, True),
    ]
    erase = {"name": None, "texts": True}
    api.refused(412, "POST", f"{path}/name", erase, headers={"If-Match": f'"{found["version"] + 9}"'})
    api.refused(400, "POST", f"{path}/name", {"name": "Cy", "texts": True})
    api.refused(400, "POST", f"{path}/name", {"name": None, "texts": [found["texts"][0]["id"], "m_x:y"]})
    api.refused(403, "POST", f"{path}/name", erase, token=make_key(api, player=players[0]["id"])["token"])
    assert api.get(f"{path}/mentions")["texts"] == found["texts"]

    once = {"Idempotency-Key": "erase", "If-Match": f'"{api.get(f"{path}/mentions")["version"]}"'}
    assert api.post(f"{path}/name", erase, headers=once) == api.post(f"{path}/name", erase, headers=once)
    left = everything(cup)
    assert name.casefold() not in left and "quirin left." in left


def test_only_the_texts_asked_for_go_and_by_default_none(api):
    match, tokens = api.new_match(names=("Ada Reed", "Bo"))
    for seat, claim in enumerate(("Bo looked.", "Ada did too, says Bo.")):
        api.post(f"{match}/disputes", {"version": 1, "claim": claim}, token=tokens[seat])
    api.post(f"{match}/seats/1/name", {"name": None})
    (text,) = api.get(f"{match}/seats/0/mentions")["texts"]
    api.post(f"{match}/seats/0/name", {"name": None, "texts": [text["id"]]})
    audit = api.get(f"{match}/audit")
    assert audit["verified"] and [one["claim"] for one in audit["disputes"]] == ["Bo looked.", None]


def test_what_cannot_be_erased_is_listed_as_such(api):
    cup = cup_of(api, make_players(api, f"A {uuid4().hex}", f"B {uuid4().hex}"))
    referee = f"{cup.path}/referees/{cup.post('/referees', {'name': 'Rae'})['id']}"
    cup.post("/stations", {"stations": [{"name": "Rae's table"}]})
    api.send("PATCH", cup.path, {"name": "The Rae Cup"})
    texts = api.get(f"{referee}/mentions")["texts"]
    assert [(text["kind"], text["erasable"]) for text in texts] == [("station", False), ("title", False)]
    api.refused(409, "POST", f"{referee}/name", {"name": None, "texts": [texts[0]["id"]]})
    assert cup.get()["referees"][0]["name"] == "Rae"
