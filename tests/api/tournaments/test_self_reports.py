"""Entrants report the results of games that are played elsewhere."""

from concurrent.futures import ThreadPoolExecutor

from tests.support.client import eventually
from tests.support.tournaments import Cup


def reporting_cup(api, size=4, **options):
    return Cup(api, size, options={"self_report": True, **options})


def report(cup, by, winner, loser, **fields):
    route = f"/series/{cup.between(winner, loser)['id']}/reports"
    return cup.post(route, {"winner": cup.ids[winner], **fields}, token=cup.tokens[by])


def test_two_reports_that_agree_are_the_result_and_a_players_token_is_their_entrants(api):
    cup = reporting_cup(api)
    player = api.post("/v1/players", {"name": f"Reporter of {cup.id}"})
    cup.post(f"/entrants/{cup.ids[4]}/player", {"player": player["id"]})
    cup.tokens[4] = player["token"]

    first = report(cup, 1, 1, 4, scores=[3, 1])["series"]
    assert (first["status"], first["winner"]) == ("ready", None)
    assert [(one["entrant"], one["scores"]) for one in first["reports"]] == [(cup.ids[1], [3, 1])]
    second = report(cup, 4, 1, 4, revision=first["revision"])
    series = second["series"]
    assert (series["winner"], series["scores"], series["decided_by"]) == (cup.ids[1], [3, 1], "reports")
    assert (series["reports"], second["dispute"]) == ([], None)
    assert cup.series(round=2)[0]["entrants"][0] == cup.ids[1]
    assert cup.get("/audit")["verified"]


def test_a_contested_report_goes_through_a_ruling_and_an_appeal_to_the_organizer(api):
    cup = reporting_cup(api)
    referee = cup.post("/referees", {"name": "Ref"})["token"]
    cup.enter(2, 3)
    report(cup, 1, 1, 4)
    contested = report(cup, 4, 4, 1)
    dispute, semi = contested["dispute"]["id"], f"/series/{contested['series']['id']}"
    assert (contested["series"]["disputed"], contested["series"]["disputes"]) == (True, [dispute])
    assert cup.series(round=2)[0]["held"]
    (queued,) = api.get("/v1/disputes", token=referee)["disputes"]
    assert (queued["id"], queued["tournament_name"], queued["match"]) == (dispute, "Cup", None)
    assert queued["text"] == (
        "The reports of Series 1 (Semifinal) differ: "
        "Player 1 reports that Player 1 won, and Player 4 reports that Player 4 won."
    )

    ruling = {"winner": cup.ids[1], "dispute": dispute, "reason": "The sheet says so."}
    assert not cup.post(f"{semi}/result", ruling, token=referee)["series"]["disputed"]
    assert not cup.series(round=2)[0]["held"]
    (offered,) = cup.get("/me", token=cup.tokens[4])["may_dispute"]
    appeal = cup.post(
        "/disputes", {"version": offered["version"], "claim": "Wrong sheet."}, token=cup.tokens[4]
    )
    dismissal = {"type": "dismiss", "dispute": appeal["dispute"]["id"], "reason": "No."}
    assert cup.series(round=2)[0]["held"]
    assert "is yours" in cup.refused(403, "/rulings", dismissal, token=referee)["detail"]

    answer = {"winner": cup.ids[4], "dispute": appeal["dispute"]["id"], "reason": "It was the wrong sheet."}
    assert cup.post(f"{semi}/result", answer)["series"]["final"]
    cup.refused(403, f"{semi}/result", {"winner": cup.ids[1], "reason": "Still."}, token=referee)
    again = {"series": contested["series"]["id"], "claim": "No."}
    assert "it is final" in cup.refused(409, "/disputes", again, token=cup.tokens[1])["detail"]
    assert api.get("/v1/disputes", token=referee)["disputes"] == []

    cases = cup.get("/disputes")
    assert (cases["disputes"], cup.get("/disputes?status=open")["tournament_disputes"]) == ([], [])
    assert [(one["appeal"], one["claim"], one["status"]) for one in cases["tournament_disputes"]] == [
        (False, None, "closed"),
        (True, "Wrong sheet.", "closed"),
    ]
    first, second = cases["tournament_rulings"]
    assert (first["by"]["name"], first["overturned_in"]) == ("Ref", second["version"])
    assert (second["before"]["winner"], second["after"]["winner"]) == (cup.ids[1], cup.ids[4])

    cup.post("/erase", {"version": appeal["version"]})
    assert cup.get("/disputes")["tournament_disputes"][1]["claim"] is None
    assert "Wrong sheet." not in api.send("GET", f"{cup.path}/export").text
    assert cup.get("/audit")["verified"]


def test_a_report_that_nobody_answers_stands(api):
    cup = reporting_cup(api, 2, confirm_seconds=1)
    assert report(cup, 2, 2, 1)["series"]["report_stands_at"]
    eventually(lambda: cup.get()["status"] == "finished")
    assert (cup.series()[0]["winner"], cup.series()[0]["decided_by"]) == (cup.ids[2], "reports")
    cup.post("/disputes", {"series": cup.series()[0]["id"], "claim": "I never saw it."}, token=cup.tokens[1])
    audit = cup.get("/audit")
    assert audit["verified"]
    stood = audit["story"]["cases"][0]["steps"][0]["text"]
    assert stood.endswith("Only Player 2 reported it, and it was not answered in time.")


def test_bad_reports_and_disputes_are_refused_and_change_nothing(api):
    cup, plain = reporting_cup(api), Cup(api, 2)
    other = cup.enter(2, 3)
    series, version = cup.between(1, 4), other["version"]
    route, won = f"/series/{series['id']}/reports", {"winner": cup.ids[1]}
    for status, code, path, body, token in [
        (403, "forbidden", route, won, cup.tokens[2]),
        (403, "forbidden", route, won, api.server.organizer_key),
        (403, "forbidden", route, won, plain.tokens[1]),
        (409, "stale_view", route, won | {"revision": series["revision"] + 1}, cup.tokens[1]),
        (400, "invalid", route, {"winner": cup.ids[2]}, cup.tokens[1]),
        (400, "invalid", route, {"winner": None}, cup.tokens[1]),
        (400, "invalid", route, won | {"scores": [0, 2]}, cup.tokens[1]),
        (404, "not_found", "/series/nothing/reports", won, cup.tokens[1]),
        (
            409,
            "wrong_state",
            f"/series/{other['series']['id']}/reports",
            {"winner": cup.ids[3]},
            cup.tokens[3],
        ),
        (403, "forbidden", "/disputes", {"series": other["series"]["id"], "claim": "No."}, cup.tokens[1]),
        (403, "forbidden", "/disputes", {"version": version, "claim": "No."}, cup.tokens[1]),
        (
            403,
            "forbidden",
            "/disputes",
            {"version": version, "claim": "No.", "entrant": cup.ids[3]},
            cup.tokens[1],
        ),
        (400, "invalid", "/disputes", {"claim": "No."}, cup.tokens[3]),
        (400, "invalid", "/disputes", {"version": version, "claim": " "}, cup.tokens[3]),
        (400, "invalid", "/disputes", {"version": 1, "claim": "No."}, cup.tokens[3]),
        (400, "invalid", "/disputes", {"version": version + 1, "claim": "No."}, cup.tokens[3]),
        (400, "invalid", "/disputes", {"version": version, "claim": "No."}, api.server.organizer_key),
        (409, "wrong_state", "/disputes", {"series": series["id"], "claim": "No."}, cup.tokens[1]),
        (
            400,
            "invalid",
            "/rulings",
            {"type": "dismiss", "dispute": "d_none", "reason": "No."},
            api.server.organizer_key,
        ),
    ]:
        assert cup.refused(status, path, body, token=token)["code"] == code, (path, body)
    assert cup.get()["version"] == version
    route = f"/series/{plain.between(1, 2)['id']}/reports"
    assert (
        "self_report" in plain.refused(409, route, {"winner": plain.ids[1]}, token=plain.tokens[1])["detail"]
    )


def test_reports_that_race_give_one_result_or_one_dispute(api):
    cup = reporting_cup(api, 8)
    series = cup.live()
    agreeing, differing = series[:2], series[2:]

    def send(one, entrant):
        body = {"winner": one["entrants"][0] if one in agreeing else entrant, "revision": one["revision"]}
        route = f"{cup.path}/series/{one['id']}/reports"
        return api.send("POST", route, body, token=cup.tokens[cup.seeds[entrant]]).status_code

    with ThreadPoolExecutor(16) as threads:
        sent = [threads.submit(send, one, id) for one in series for id in one["entrants"] * 2]
    assert {each.result() for each in sent} <= {200, 409}
    events = [event for entry in cup.get("/log")["entries"] for event in entry["events"]]
    decided = [event["series"] for event in events if event["type"] == "series_decided"]
    disputed = [event["dispute"]["subject"]["id"] for event in events if event["type"] == "dispute_raised"]
    assert sorted(decided) == sorted(one["id"] for one in agreeing)
    assert sorted(disputed) == sorted(one["id"] for one in differing)


def test_options_that_cannot_work_are_warned_of(api):
    def warnings(game, format="swiss", **options):
        return api.post(
            "/v1/tournaments", {"name": "Cup", "game": game, "format": format, "options": options}
        )["warnings"]

    assert warnings("reported", self_report=True, confirm_seconds=60) == []
    assert "referees this game" in warnings("pebble_poking", self_report=True)[0]
    assert "without `self_report`" in warnings("reported", confirm_seconds=60)[0]
    assert "in heats" in warnings("reported", "heats", self_report=True)[0]
