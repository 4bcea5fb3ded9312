"""Creating a tournament, its entrants, and who may do what."""

import pytest

from tests.support.client import eventually
from tests.support.postgres import sql
from tests.support.tournaments import Cup

NEW = {"name": "Cup", "game": "reported", "format": "swiss"}


def names(cup):
    return [entrant["name"] for entrant in cup.get()["entrants"]]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"name": "  "}, "cannot be blank"),
        ({"game": "chess"}, "no game 'chess'"),
        ({"format": "ladder"}, "ladder"),
        ({"settings": {"perks": 1}}, "has no settings"),
        ({"game": "pebble_poking", "settings": {"points_to_win": 0}}, "points_to_win"),
        ({"options": {"third_plaec": True}}, "third_plaec"),
        ({"options": {"matches_per_series": "3"}}, "matches_per_series"),
        ({"options": {"matches_by_round": {"finale": 5}}}, "finale"),
        ({"options": {"tiebreaks": ["buchholz", "buchholz"]}}, "only once"),
    ],
)
def test_a_bad_tournament_is_refused_with_the_cause(api, change, cause):
    assert cause in api.refused(400, "POST", "/v1/tournaments", NEW | change)["detail"]


def test_every_game_that_two_can_play_opens_its_matches_and_the_others_say_why_not(api):
    for game in api.get("/v1/games")["games"]:
        if game["min_seats"] <= 2:
            cup = Cup(api, 2, game=game["id"])
            match = api.get(cup.match(1, 2))
            assert (match["game"], match["settings"]) == (game["id"], cup.get()["settings"])
        else:
            problem = api.refused(400, "POST", "/v1/tournaments", NEW | {"game": game["id"]})
            assert "between two entrants" in problem["detail"]


@pytest.mark.parametrize(
    ("entrants", "cause"),
    [
        ([{"name": "Ada"}, {"name": " ada "}], 'Duplicate name "ada": entrant 2 repeats entrant 1'),
        ([{"name": "Zoe\u0308"}, {"name": "Zoë"}], "Duplicate name"),
        ([{"name": "Ada"}, {"name": "player 1"}], "entrant 2 repeats an entrant who is already in"),
        ([{"name": "Ada", "seed": 4}, {"name": "Bo", "seed": 4}], 'Duplicate seed "4"'),
        ([{"name": "Ada", "external_id": "7"}, {"name": "Bo", "external_id": "7"}], "Duplicate external id"),
        ([{"name": "Ada"}, {"name": "x" * 101}], "entrants[1].name"),
        ([{"name": f"P{n}"} for n in range(64)], "64 entrants at most"),
    ],
)
def test_a_list_is_entered_whole_or_not_at_all(api, entrants, cause):
    cup = Cup(api, 1, "round_robin", start=False)
    assert cause in cup.refused(400, "/entrants", {"entrants": entrants})["detail"]
    assert names(cup) == ["Player 1"]


def test_a_dry_run_previews_without_tokens_or_receipt(api):
    cup = Cup(api, 1, start=False)
    response = api.send("POST", f"{cup.path}/entrants?dry_run=true", {"entrants": [{"name": "Ada"}]})
    (entrant,) = response.json()["entrants"]
    assert (response.status_code, entrant["name"], entrant["seed"]) == (200, "Ada", 2)
    assert "token" not in entrant and "receipt" not in response.json()
    assert (names(cup), cup.get()["version"]) == (["Player 1"], response.json()["version"])


def test_a_repeated_request_gets_its_first_answer(api):
    cup = Cup(api, 2, start=False)
    requests = [
        ("/v1/tournaments", NEW),
        (f"{cup.path}/entrants", {"entrants": [{"name": "Ada"}]}),
        (f"{cup.path}/referees", {"name": "Rae"}),
        (f"{cup.path}/stations", {"stations": [{"name": "Stage"}]}),
        (f"{cup.path}/seeding", {"by": "draw"}),
        (f"{cup.path}/entrants/{cup.ids[1]}/token", None),
        (f"{cup.path}/start", None),
        (f"{cup.path}/entrants/{cup.ids[1]}/disqualify", {"reason": "Magic"}),
    ]

    def send_all():
        return [api.post(path, body, headers={"Idempotency-Key": cup.id}) for path, body in requests]

    assert send_all() == send_all()
    assert cup.get()["version"] == 9


def test_peoples_words_stay_out_of_the_log(api, server):
    cup = Cup(api, 2, start=False, name="Quartz Open")
    (entrant,) = cup.post("/entrants", {"entrants": [{"name": "Quartz Ada", "external_id": "Quartz 7"}]})[
        "entrants"
    ]
    cup.post("/referees", {"name": "Quartz Rae"})
    cup.post("/stations", {"stations": [{"name": "Quartz Stage"}]})
    cup.post(f"/entrants/{entrant['id']}/disqualify", {"reason": "Quartz in the sleeve"})
    bodies = sql(server.database_url, "SELECT body::text FROM entries WHERE stream = $1", cup.id)
    assert len(bodies) == 6 and "Quartz" not in str([tuple(row) for row in bodies])
    last = cup.get("/log", token=None)["entries"][-1]
    assert (last["text"], last["reason"]) == ("Quartz Ada is disqualified.", "Quartz in the sleeve")
    assert cup.get()["entrants"][-1]["external_id"] == "Quartz 7"
    assert "external_id" not in cup.get(token=None)["entrants"][-1]


def test_the_setup_and_the_list_can_change_until_the_start(api):
    cup = Cup(api, 4, game="pebble_poking", start=False, settings={"perks": 1}, options={"third_place": True})
    change = {"format": "swiss", "options": {"rounds": 2}, "settings": {"points_to_win": 2}}
    changed = api.send("PATCH", cup.path, change).json()
    assert (changed["format"], changed["options"]["rounds"], changed["options"]["third_place"]) == (
        "swiss",
        2,
        True,
    )
    assert (changed["settings"]["perks"], changed["settings"]["points_to_win"]) == (1, 2)

    assert api.send("DELETE", f"{cup.path}/entrants/{cup.ids[2]}").status_code == 200
    api.refused(401, "GET", "/v1/me", token=cup.tokens[2])
    cup.post("/entrants", {"entrants": [{"name": "Player 2"}]})
    cup.post("/seeding", {"by": "hand", "entrants": [cup.ids[4]]})
    cup.post("/swap", {"entrants": [cup.ids[1], cup.ids[3]]})
    cup.post("/start")
    assert names(cup) == ["Player 4", "Player 3", "Player 1", "Player 2"]
    cup.refused(409, "", change, method="PATCH")
    assert api.send("PATCH", cup.path, {"name": "Spring Cup"}).json()["name"] == "Spring Cup"
    assert api.get("/v1/tournaments")["tournaments"][0]["name"] == "Spring Cup"
    cup.refused(409, f"/entrants/{cup.ids[1]}", method="DELETE")
    cup.refused(409, "/seeding", {"by": "draw"})


def test_the_dry_run_of_a_start_lists_the_absent(api):
    cup = Cup(api, 3, start=False, options={"check_in": True})
    assert "0 checked in" in cup.refused(409, "/start")["detail"]
    cup.post(f"/entrants/{cup.ids[2]}/check-in", token=cup.tokens[2])
    cup.post(f"/entrants/{cup.ids[3]}/check-in")
    preview = cup.post("/start?dry_run=true")
    assert (preview["absent"], [cup.pair(series) for series in preview["series"]]) == ([cup.ids[1]], [(2, 3)])
    assert cup.get()["status"] == "registration"
    cup.post("/start")
    assert [(row["seed"], row["status"]) for row in cup.standings().values()] == [
        (1, "checked_in"),
        (2, "checked_in"),
        (None, "absent"),
    ]


def test_a_replaced_token_and_a_removed_referee_stop_working(api):
    cup = Cup(api, 2)
    referee = cup.post("/referees", {"name": "Rae"})
    me = api.get("/v1/me", token=referee["token"])
    assert (me["role"], me["name"], me["tournament"]) == ("referee", "Rae", cup.id)
    token = cup.post(f"/entrants/{cup.ids[1]}/token")["token"]
    assert api.get("/v1/me", token=token)["entrant"] == cup.ids[1]
    tokens = cup.get("/tokens")
    assert [each["token"] for each in tokens["entrants"] + tokens["referees"]] == [
        token,
        cup.tokens[2],
        referee["token"],
    ]

    api.send("DELETE", f"{cup.path}/referees/{referee['id']}")
    for old in (cup.tokens[1], referee["token"]):
        eventually(lambda old=old: api.send("GET", "/v1/me", token=old).status_code == 401, seconds=5)


def test_each_role_does_only_its_part(api):
    cup, other = Cup(api, 4), Cup(api, 2)
    referee, stranger = (each.post("/referees", {"name": "Rae"})["token"] for each in (cup, other))
    result = (f"/series/{cup.between(1, 4)['id']}/result", {"winner": cup.ids[1]})
    version = cup.get()["version"]
    cup.refused(401, *result, token=None)
    for token in (cup.tokens[1], other.tokens[1], stranger):
        cup.refused(403, *result, token=token)
        cup.refused(403, f"/entrants/{cup.ids[2]}/withdraw", token=token)
    for route in ("/cancel", f"/entrants/{cup.ids[1]}/token", "/rounds"):
        cup.refused(403, route, token=referee)
    cup.refused(403, "/tokens", method="GET", token=referee)
    api.refused(403, "POST", "/v1/tournaments", NEW, token=referee)
    other.refused(404, *result)
    cup.refused(412, *result, headers={"If-Match": '"1"'})
    assert cup.get()["version"] == version

    cup.post(*result, token=referee)
    assert (
        cup.post(f"/entrants/{cup.ids[2]}/withdraw", token=cup.tokens[2])["entrant"]["status"] == "withdrawn"
    )


def test_visibility_decides_who_watches_and_what_is_listed(api):
    public, unlisted, private = (
        Cup(api, 2, game="pebble_poking", visibility=v) for v in ("public", "unlisted", "private")
    )

    def listed(**options):
        return {each["id"] for each in api.get("/v1/tournaments?limit=3", **options)["tournaments"]}

    assert listed() == {public.id, unlisted.id, private.id}
    assert listed(token=None) & listed() == {public.id}
    assert listed(token=private.tokens[1]) == {private.id}
    for route in ("", "/bracket", "/bracket.svg", "/standings", "/log", "/live", "/receipt"):
        private.refused(404, route, method="GET", token=None)
        private.refused(404, route, method="GET", token=public.tokens[1])
    api.refused(404, "GET", private.match(1, 2), token=None)
    assert private.get(token=private.tokens[1])["id"] == private.id
    assert unlisted.get(token=None)["id"] == unlisted.id
