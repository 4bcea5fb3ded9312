"""An official's look at hidden cards is recorded, and one who plays in the series gets none."""

import json
from functools import partial
from uuid import uuid4

import httpx
import pytest

from domain.proof.stream_check import Unsound
from tests.api.test_keys import make_key
from tests.support.client import eventually
from tests.support.exports import verified
from tests.support.players import cup_of, make_players
from tests.support.scenes import WHY


def disputed_hand(api):
    """Seeds 1 and 4 are dealt cards, and 1 disputes the deal."""
    players = make_players(api, *(f"{name} {uuid4().hex[:6]}" for name in ("Ann", "Ben", "Cat", "Dev")))
    cup = cup_of(api, players, game="yo_fish")
    match = cup.match(1, 4)
    api.post(f"{match}/ready")
    return cup, players, match, dispute(cup, match)


def dispute(cup, match):
    raised = cup.api.post(f"{match}/disputes", {"version": 2, "claim": "Misdeal."}, token=cup.tokens[1])
    return raised["dispute"]["id"]


def test_each_route_that_shows_hands_records_one_look_for_each_official_and_dispute(api):
    cup, _, match, first = disputed_hand(api)
    routes = [f"{path}/{route}" for path in (match, cup.path) for route in ("audit", "disputes")]
    referees = [cup.post("/referees", {"name": f"Rae {place}"}) for place in range(len(routes))]
    hidden = eventually(lambda: cup.get("/audit", token=None)["disputes"])[0]["after"]
    version = api.get(match)["version"]

    for place, (route, referee) in enumerate(zip(routes, referees, strict=True)):
        assert api.get(f"{route}?hands=false", token=referee["token"])["disputes"][0]["after"] == hidden
        assert len(api.get(match)["looks"]) == place
        for _ in range(2):
            assert api.get(route, token=referee["token"])["disputes"][0]["after"] != hidden

    for seed in (1, 4):
        view = api.get(match, token=cup.tokens[seed])
        assert [(look["official"], look["name"], look["dispute"]) for look in view["looks"]] == [
            (referee["id"], referee["name"], first) for referee in referees
        ]
        assert view["version"] == version
    for path in (match, cup.path):
        (case,) = api.get(f"{path}/audit", token=None)["story"]["cases"]
        looks = [step["by"]["id"] for step in case["steps"] if step["kind"] == "look"]
        assert looks == [referee["id"] for referee in referees]

    api.post(f"{match}/rulings", {"type": "dismiss", "dispute": first, **WHY})
    api.get(routes[0])
    second, kim = dispute(cup, match), make_key(api, name="Kim")
    for official in (referees[0], kim):
        api.get(routes[0], token=official["token"])
    later = api.get(match)["looks"][len(routes) :]
    assert [(look["name"], look["dispute"]) for look in later] == [("Rae 0", second), ("Kim", second)]

    api.post(f"{match}/rulings", {"type": "set_result", "winners": [0], "dispute": second, **WHY})
    export = api.get(f"{match}/export")
    key = f"look:{second}:{kim['id']}"
    assert export["names"][kim["id"]] == "Kim" and export["names"][referees[3]["id"]] == "Rae 3"
    assert key in cup.get("/export")["matches"][0]["texts"] and verified(export)
    del export["texts"][key]
    with pytest.raises(Unsound, match="texts"):
        verified(export)


def test_where_nothing_is_hidden_no_look_is_recorded(api):
    match, tokens = api.new_match()
    api.post(f"{match}/disputes", {"version": 2, "claim": "No."}, token=tokens[0])
    assert api.get(f"{match}/audit")["disputes"] and api.get(match)["looks"] == []


def first_entries(api, path, token):
    with api.feed(f"{path}/live", token=token) as feed:
        return [next(feed) for _ in range(3)]


@pytest.mark.parametrize("kind", ["referee", "key"])
def test_every_route_shows_an_official_no_more_of_their_own_match_than_a_spectator(api, kind):
    cup, players, match, raised = disputed_hand(api)
    me = players[0]["id"]
    official = cup.post("/referees", {"player": me}) if kind == "referee" else make_key(api, player=me)
    token = official["token"]
    eventually(lambda: cup.get("/audit", token=None)["disputes"])

    for route in ("", "?at=2", "/log", "/replay", "/audit", "/disputes"):
        assert api.get(match + route, token=token) == api.get(match + route, token=None), route
    for route in ("/audit", "/disputes"):
        assert cup.get(route, token=token)["disputes"] == cup.get(route, token=None)["disputes"]
    assert first_entries(api, match, token) == first_entries(api, match, None)
    api.refused(409, "GET", f"{match}/export", token=token)
    assert cup.get("/export", token=token)["matches"] == []
    for query in ("", "?dry_run=true"):
        dismissal = {"type": "dismiss", "dispute": raised, **WHY}
        api.refused(403, "POST", f"{match}/rulings{query}", dismissal, token=token)
    api.refused(403, "POST", f"{match}/erase", {"version": 3}, token=token)
    assert api.get(match)["looks"] == []


def digests_in(feed):
    return (json.loads(line[5:])["words"] for line in feed.iter_lines() if line.startswith("data:"))


def test_a_feed_that_asks_for_it_tells_of_a_look_and_of_an_erased_name(api):
    cup, _, match, _ = disputed_hand(api)
    follow = partial(httpx.stream, "GET", headers={"Prefer": "words"}, timeout=30)
    with (
        follow(f"{api.server.url}{match}/live?after=3") as feed,
        follow(f"{api.server.url}{cup.match(2, 3)}/live?after=1") as without_a_case,
    ):
        digests, others = digests_in(feed), digests_in(without_a_case)
        seen = [next(digests), next(others)]
        api.get(f"{match}/audit")
        seen.append(next(digests))
        for seed in (4, 3):
            cup.post(f"/entrants/{cup.ids[seed]}/name", {"name": None})
        seen += [next(digests), next(others)]
    assert len(set(seen)) == 5
