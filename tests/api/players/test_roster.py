"""Lasting players: one token for every event, links, merges and erasure."""

from concurrent.futures import ThreadPoolExecutor

from tests.support.client import Client, eventually
from tests.support.players import cup_of, join, make_players, open_cup, path_of, refusing, works
from tests.support.postgres import sql
from tests.support.tournaments import Cup, no_jobs_running


def test_one_token_plays_in_every_event_and_in_no_other(api):
    ana, ben, cy = make_players(api, "Ana", "Ben", "Cy")
    secret = cup_of(api, [ana, ben], game="pebble_poking", visibility="private")
    later = cup_of(api, [cy, ana], start=False, options={"check_in": True})
    match = secret.match(1, 2)

    home = api.get("/v1/me", token=ana["token"])
    assert (home["player"], home["name"]) == (ana["id"], "Ana")
    assert [each["tournament"] for each in home["events"]] == [later.id, secret.id]
    assert (home["events"][1]["match"], home["events"][1]["opponent"]["name"]) == (
        match.split("/")[-1],
        "Ben",
    )
    assert secret.get("/me", token=ana["token"]) == api.get("/v1/me", token=secret.tokens[1])
    assert api.get(match, token=ana["token"]) == api.get(match, token=secret.tokens[1])
    assert {each["id"] for each in api.get("/v1/tournaments", token=ana["token"])["tournaments"]} == {
        secret.id,
        later.id,
    }
    assert len(api.get("/v1/matches", token=ana["token"])["matches"]) == 1

    later.post(f"/entrants/{later.ids[2]}/check-in", token=ana["token"])
    later.refused(403, f"/entrants/{later.ids[1]}/check-in", token=ana["token"])
    for path in (secret.path, match, f"{match}/live", f"{secret.path}/live"):
        api.refused(404, "GET", path, token=cy["token"])
    with api.feed(f"{match}/live?heartbeat=1", token=ana["token"]) as feed:
        for player in (ana, ben):
            api.post(f"{match}/ready", token=player["token"])
        assert next(data for id, data in feed if id == 2)["actor"]["id"] == secret.ids[1]
        secret.post(f"/entrants/{secret.ids[1]}/player", {"player": cy["id"]})
        list(feed)
    api.refused(404, "GET", match, token=ana["token"])
    api.post(f"{match}/moves", {"type": "resign"}, token=cy["token"])
    assert eventually(lambda: secret.get()["champion"]) == secret.ids[2]


def test_replacing_any_of_a_players_tokens_replaces_them_all(api):
    ana, ben = make_players(api, "Ana", "Ben")
    one, two = cup_of(api, [ana, ben]), cup_of(api, [ana, ben])

    def tokens():
        own = [cup.get("/tokens")["entrants"][0]["token"] for cup in (one, two)]
        return [api.get(f"{path_of(ana)}/token")["token"], *own]

    old, key = tokens(), {"Idempotency-Key": "lost phone"}
    replaced = one.post(f"/entrants/{one.ids[1]}/token", headers=key)
    new = tokens()
    assert new[:2] == [replaced["player_token"], replaced["token"]]
    assert [works(api, token) for token in old + new] == [False] * 3 + [True] * 3

    newest = api.post(f"{path_of(ana)}/token")["token"]
    assert [works(api, token) for token in new + tokens()] == [False] * 3 + [True] * 3
    assert one.post(f"/entrants/{one.ids[1]}/token", headers=key) == replaced
    assert works(api, newest) and works(api, ben["token"]) and works(api, one.tokens[2])


def test_linking_goes_by_external_id_then_by_confirmed_name_and_makes_the_rest(api):
    known = api.post("/v1/players", {"name": "Ida Holm", "external_id": "H-1"})
    named, *_ = make_players(api, "Jo Lind", "Twin", "Twin")
    stranger = join(open_cup(api), "Kai Berg")
    assert (
        "Ida Holm" in api.refused(400, "POST", "/v1/players", {"name": "X", "external_id": "H-1"})["detail"]
    )
    cup = Cup(api, 0, start=False)
    names = [
        {"name": "I. Holm", "external_id": "H-1"},
        *({"name": name} for name in ("JO LIND", "Kai Berg", "Twin")),
    ]

    tried = cup.post("/entrants?link=true&dry_run=true", {"entrants": names})
    assert [each["player"] for each in tried["entrants"]] == [known["id"], named["id"], None, None]
    assert len(api.get("/v1/players?q=berg+kai")["players"]) == 1

    added = cup.post("/entrants?link=true", {"entrants": names})
    ida, jo, kai, twin = (each["player"] for each in added["entrants"])
    assert (ida, jo, twin) == (known["id"], named["id"], None)
    assert [warning.split(": ")[-1] for warning in added["warnings"]] == ["Kai Berg.", "Twin."]
    assert kai != stranger["player"] and api.get(f"/v1/players/{kai}")["confirmed"]
    suggested = {
        (each["player"]["id"], each["into"]["id"])
        for each in api.get("/v1/players/suggested-merges")["merges"]
    }
    assert (stranger["player"], kai) in suggested

    assert cup.refused(409, "/entrants", {"entrants": [{"name": "Again", "player": ida}]})["entrant"]
    cup.refused(404, "/entrants", {"entrants": [{"player": "p_nobody"}]})
    cup.refused(400, "/entrants", {"entrants": [{"seed": 9}]})
    copy = cup.post("/copy", {"name": "Next week", "entrants": True})
    assert [each["player"] for each in copy["entrants"]] == [ida, jo, kai, None]

    pasted = Cup(api, 0, start=False).post(
        "/entrants?link=true", content="Jo Lind\nKai Berg", headers={"Content-Type": "text/plain"}
    )
    assert [each["player"] for each in pasted["entrants"]] == [jo, kai]


def test_a_finished_event_counts_once_it_is_linked(api):
    cup = Cup(api, 3, "round_robin")
    cup.enter_all()
    # The roster is shared with other tests, and linking would find their "Player 1".
    for seed in 1, 3:
        cup.post(f"/entrants/{cup.ids[seed]}/name", {"name": f"Veteran {seed}"})
    (ana,) = make_players(api, "Ana")
    cup.post(f"/entrants/{cup.ids[2]}/player", {"player": ana["id"]})
    cup.refused(409, f"/entrants/{cup.ids[1]}/player", {"player": ana["id"]})
    assert [(each["name"], each["made"]) for each in cup.post("/link")["linked"]] == [
        ("Veteran 1", True),
        ("Veteran 3", True),
    ]
    assert [each["rank"] for each in api.get(path_of(ana))["events"]] == [2]

    cup.enter(2, 1, reason="Misreported.")
    results = api.get(f"{path_of(ana)}/results")
    assert (results["wins"], results["losses"], api.get(path_of(ana))["events"][0]["rank"]) == (2, 0, 1)
    cup.post(f"/entrants/{cup.ids[2]}/player", {"player": None})
    assert (api.get(path_of(ana))["events"], api.get(f"{path_of(ana)}/results")["results"]) == ([], [])
    assert cup.get("/audit")["verified"]


def test_history_shows_each_caller_only_what_they_may_see(api):
    ana, ben, cy, dee = make_players(api, "Ana", "Ben", "Cy", "Dee")
    public = cup_of(api, [ana, ben], visibility="public")
    unlisted = cup_of(api, [ben, ana])
    heats = cup_of(api, [cy, ana, ben], "heats", visibility="private", options={"table_size": 3, "rounds": 1})
    public.enter(1, 2, scores=[3, 1])
    unlisted.enter(1, 2, scores=[5, 2])
    heats.rank(heats.heats()[0])

    def seen(token, query=""):
        events = [each["tournament"] for each in api.get(path_of(ana), token=token)["events"]]
        answer = api.get(f"{path_of(ana)}/results{query}", token=token)
        assert [each["tournament"] for each in answer["results"]] == events
        return events, answer["wins"], answer["losses"]

    assert seen(ana["token"]) == seen(api.server.organizer_key) == ([heats.id, unlisted.id, public.id], 1, 2)
    assert seen(ana["token"], f"?against={ben['id']}")[1:] == (2, 1)
    assert seen(None) == seen(dee["token"]) == seen(None, f"?against={ben['id']}") == ([public.id], 1, 0)
    assert seen(cy["token"]) == ([heats.id, public.id], 1, 1)
    assert seen(unlisted.tokens[1]) == ([unlisted.id, public.id], 1, 1)
    assert api.get(f"{path_of(ana)}/results?limit=1", token=None)["next"] is None
    assert "confirmed" not in api.get(path_of(ana), token=None)

    first = api.get(f"{path_of(ana)}/results?limit=1")
    rest = api.get(f"{path_of(ana)}/results?after={first['next']}")["results"]
    assert [(each["outcome"], each["scores"], each["opponents"][0]["player"]) for each in rest] == [
        ("loss", [2, 5], ben["id"]),
        ("win", [3, 1], ben["id"]),
    ]


def test_another_organizers_players_do_not_exist(api):
    (ana,) = make_players(api, "Ana")
    rival = api.server.cli("keys", "make", "Rival").stdout.strip()
    own = api.post("/v1/players", {"name": "Own"}, token=rival)
    assert [each["id"] for each in api.get("/v1/players", token=rival)["players"]] == [own["id"]]
    api.refused(404, "POST", f"{path_of(own)}/merge", {"into": ana["id"]}, token=rival)
    api.refused(404, "GET", f"{path_of(own)}/results?against={ana['id']}", token=rival)
    cup = open_cup(api, "public")
    cup.refused(404, "/entrants", {"entrants": [{"player": own["id"]}]})
    cup.refused(403, "/sign-ups", token=own["token"])
    assert api.get("/v1/me", token=own["token"])["open"] == []


def test_a_merge_moves_the_events_and_ends_the_sources_tokens(api):
    old, ben = make_players(api, "Mia Roth", "Ben")
    january = cup_of(api, [old, ben])
    january.enter_all()
    new = join(open_cup(api), "Mia R")

    assert api.refused(409, "POST", f"{path_of(old)}/merge", {"into": ben["id"]})["tournaments"] == [
        january.id
    ]
    api.refused(400, "POST", f"{path_of(old)}/merge", {"into": old["id"]})
    merged = api.post(f"{path_of(old)}/merge", {"into": new["player"]})
    assert (merged["id"], merged["confirmed"], merged["warnings"]) == (new["player"], True, [])
    assert [works(api, token) for token in (old["token"], january.tokens[1], new["token"])] == [
        False,
        False,
        True,
    ]
    assert january.get("/me", token=new["token"])["entrant"] == january.ids[1]
    assert api.get(path_of(old)) == api.get(path_of(new))
    assert api.get(f"{path_of(ben)}/results?against={new['player']}")["losses"] == 1

    api.refused(400, "POST", f"{path_of(new)}/merge", {"into": old["id"]})
    api.refused(409, "POST", f"{path_of(new)}/merge", {"into": ben["id"]})
    assert api.refused(409, "POST", f"{path_of(old)}/token")["into"] == new["player"]
    january.refused(409, f"/entrants/{january.ids[2]}/player", {"player": old["id"]})
    again = Cup(api, 0, start=False).post("/entrants?link=true", {"entrants": [{"name": "Mia Roth"}]})
    assert again["entrants"][0]["player"] == new["player"]


def test_a_merge_that_races_an_entry_or_another_merge_in_a_second_process_never_joins_it(api, start_server):
    other = Client(start_server(database_url=api.server.database_url))
    other.server.organizer_key = api.server.organizer_key
    with ThreadPoolExecutor(2) as threads:
        for _ in range(8):
            one, two, three, four = make_players(api, "One", "Two", "Three", "Four")
            cup = cup_of(api, [one], start=False)
            merge, back = (
                (f"{path_of(three)}/merge", {"into": four["id"]}),
                (f"{path_of(four)}/merge", {"into": three["id"]}),
            )
            entry = (f"{cup.path}/entrants", {"entrants": [{"player": two["id"]}]})
            for race in ((entry, (f"{path_of(two)}/merge", {"into": one["id"]})), (merge, back)):
                answers = threads.map(
                    lambda client, request: client.send("POST", *request), (api, other), race
                )
                assert sorted(answer.is_success for answer in answers) == [False, True]


def test_a_new_name_reaches_the_entrants_who_bore_the_old_one(api):
    ana, ben, anna = make_players(api, "Ana", "Ben", "Anna")
    plain, nicknamed, crowded = cup_of(api, [ana, ben]), cup_of(api, [ana, ben]), cup_of(api, [ana, anna])
    nicknamed.post(f"/entrants/{nicknamed.ids[1]}/name", {"name": "The Wall"})
    renamed = api.post(f"{path_of(ana)}/name", {"name": "Anna"})
    assert [cup.get()["entrants"][0]["name"] for cup in (plain, nicknamed, crowded)] == [
        "Anna",
        "The Wall",
        "Ana",
    ]
    assert renamed["name"] == "Anna" and renamed["warnings"][0].endswith(": 2.")
    assert works(api, ana["token"]) and works(api, plain.tokens[1])


def test_erasing_a_player_reaches_every_name_even_if_it_is_cut_short(api):
    def traces():
        return sql(api.server.database_url, "SELECT stream, key FROM texts WHERE text ILIKE '%zebulon%'")

    player = api.post("/v1/players", {"name": "Zebulon A", "external_id": "zebulon-1"})
    api.post(f"{path_of(player)}/name", {"name": "Zebulon B"})
    (ben,) = make_players(api, "Ben")
    played, removed = cup_of(api, [player, ben]), cup_of(api, [player], start=False)
    api.send("DELETE", f"{removed.path}/entrants/{removed.ids[1]}")
    cancelled = Cup(api, 0, start=False)
    cancelled.post("/entrants?link=true", {"entrants": [{"name": "Zebulon C", "external_id": "zebulon-1"}]})
    cancelled.post("/cancel")
    waiting = join(open_cup(api, sign_up="approval"), "Zebulon D")
    api.post(f"{path_of(waiting)}/merge", {"into": player["id"]})

    warned = played.post(f"/entrants/{played.ids[1]}/name", {"name": None})["warnings"]
    assert player["id"] in warned[0]
    played.post(f"/entrants/{played.ids[1]}/name", {"name": "Zebulon E"})
    assert len(traces()) == 9

    with no_jobs_running(api.server), refusing(api.server, "t"):
        assert api.post(f"{path_of(player)}/name", {"name": None})["warnings"]
        assert traces()
    eventually(lambda: not traces())
    assert played.get()["entrants"][0]["name"] == api.get(path_of(player))["name"] == "[erased]"
    assert api.get("/v1/players?q=zebulon")["players"] == []
    Cup(api, 0, start=False).refused(409, "/entrants", {"entrants": [{"player": player["id"], "name": "Z"}]})


def test_entering_a_player_is_repeated_though_they_were_erased_since(api):
    cup, (ann,) = Cup(api, 0, start=False), make_players(api, "Ann")
    body, once = {"entrants": [{"player": ann["id"]}]}, {"headers": {"Idempotency-Key": "enter"}}
    (first,) = cup.post("/entrants", body, **once)["entrants"]
    api.post(f"{path_of(ann)}/name", {"name": None})
    assert cup.post("/entrants", body, **once)["entrants"] == [first | {"name": "[erased]"}]
    assert "erased" in cup.refused(409, "/entrants", body)["detail"]


def test_the_roster_is_searched_and_paged_by_name(api):
    made = make_players(api, "Zoë Quist", "quist, Adam", "Émile Quist")
    first = api.get("/v1/players?q=QUIST&limit=2")
    rest = api.get(f"/v1/players?q=quist&after={first['next']}")
    assert [each["id"] for each in first["players"] + rest["players"]] == [each["id"] for each in made[::-1]]
    assert (rest["next"], len(api.get("/v1/players?q=quist+zoe")["players"])) == (None, 1)
    assert (
        api.get("/v1/players?q=quist&confirmed=false")["players"]
        == api.get("/v1/players?q=%25")["players"]
        == []
    )
    api.refused(400, "GET", "/v1/players?after=p_nobody")
