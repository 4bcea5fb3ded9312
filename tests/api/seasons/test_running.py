"""Making a season, its table as things change, its files, and seeding from it."""

import csv
import io
import json

import pytest
from openskill.models import PlackettLuce

from tests.support.seasons import Season
from tests.support.tournaments import Cup

FOUR = ["Ann", "Bo", "Cy", "Di"]


def test_the_table_follows_results_scoring_names_and_the_choice_of_events(api):
    season = Season(api)
    assert season.table() == []
    january, february = season.finished(FOUR), season.event(["Di", "Bo"])
    assert sorted(season.table()) == [(1, "Ann", 10), (2, "Bo", 6), (3, "Cy", 3), (3, "Di", 3)]
    revision = season.get()["revision"]
    february.enter(1, 2)
    assert season.table() == [(1, "Di", 13), (2, "Bo", 12), (3, "Ann", 10), (4, "Cy", 3)]
    assert season.get()["revision"] != revision

    model = PlackettLuce()
    ratings = {name: model.rating() for name in FOUR}
    for winner, loser in ("Ann", "Di"), ("Bo", "Cy"), ("Ann", "Bo"), ("Di", "Bo"):
        (ratings[winner],), (ratings[loser],) = model.rate([[ratings[winner]], [ratings[loser]]])
    for name, row in season.rows().items():
        assert row["rating"] == pytest.approx({"mu": ratings[name].mu, "sigma": ratings[name].sigma})

    assert api.send("PATCH", season.path, {"best": 1, "points_by_rank": [10, 6, 2]}).status_code == 200
    assert season.table() == [(1, "Ann", 10), (1, "Di", 10), (3, "Bo", 6), (4, "Cy", 2)]
    (di,) = season.get(f"/ratings?players={season.player('Di')['id']}")["players"]
    assert [(one["tournament"], one["rank"], one["counted"]) for one in di["events"]] == [
        (january.id, 3, False),
        (february.id, 1, True),
    ]
    assert di["events"][-1]["rating"] == season.rows()["Di"]["rating"]

    season.remove(january)
    revision = season.get()["revision"]
    api.post(f"/v1/players/{season.player('Bo')['id']}/name", {"name": None})
    assert season.table() == [(1, "Di", 10), (2, "[erased]", 6)]
    assert season.get()["revision"] != revision
    assert api.send("PATCH", season.path, {"name": None}).json()["name"] == "[erased]"
    everything = json.dumps([season.get(route) for route in ("", "/log", "/audit", "/export")])
    assert "League" not in everything and '"Bo"' not in everything


def test_bad_requests_are_refused_with_their_cause(api):
    for fields, cause in [
        ({"points_by_rank": []}, "points_by_rank"),
        ({"points_by_rank": [3, -1]}, "points_by_rank[1]"),
        ({"best": 0}, "best"),
        ({"name": " "}, "blank"),
    ]:
        body = {"name": "League", "points_by_rank": [1], **fields}
        assert cause in api.refused(400, "POST", "/v1/seasons", body)["detail"]
    season = Season(api, visibility="public")
    cup = Cup(api, 2)
    added = season.add(cup)
    assert ["unlisted" in added["warnings"][0], added["warnings"][1][-3:]] == [True, " 2."]
    assert season.add(cup)["version"] == added["version"]
    api.refused(404, "POST", f"{season.path}/tournaments", {"tournament": season.id})
    api.refused(404, "DELETE", f"{season.path}/tournaments/t_none")
    api.refused(404, "GET", f"{season.path}/ratings?players=p_none")
    api.refused(412, "PATCH", season.path, {"best": 2}, headers={"If-Match": '"1"'})


def test_a_name_stays_text_in_the_spreadsheet(api):
    season = Season(api, name='The "Ünë"; cup', points_by_rank=[1.5])
    season.finished(['=cmd("x")', "007"])
    answer = api.send("GET", f"{season.path}/standings.csv?separator=semicolon")
    assert answer.headers["content-disposition"].endswith("The-%C3%9Cn%C3%AB-cup-standings.csv")
    rows = list(csv.reader(io.StringIO(answer.content.decode("utf-8-sig")), delimiter=";"))
    assert [row[:5] for row in rows] == [
        ["Rank", "Name", "Points", "Rating", "Deviation"],
        ["1", '\'=cmd("x")', "1,5", "27,635389", "8,065901"],
        ["2", "'007", "0", "22,364611", "8,065901"],
    ]


def test_seeding_follows_the_table_and_logs_no_source(api):
    season = Season(api, visibility="private")
    first = season.finished(["Ann", "Bo", "Cy"])
    cup = season.event(["New", "Cy", "Newer", "Ann", "Bo"], start=False, add=False)
    by_season, key = {"by": "season", "season": season.id}, {"Idempotency-Key": season.id}

    def seeded(body, **options):
        cup.post("/seeding", body, **options)
        return [entrant["name"] for entrant in cup.get()["entrants"]]

    assert seeded(by_season | {"entrants": [cup.ids[2]]}) == ["Cy", "Ann", "Bo", "New", "Newer"]
    shown = by_season | {"expected": [cup.ids[4], cup.ids[5], cup.ids[2]]}
    assert seeded(shown, headers=key) == ["Ann", "Bo", "Cy", "New", "Newer"]
    assert "seeded by a season's table" in cup.get("/log")["entries"][-1]["text"]
    assert season.id not in json.dumps([cup.get("/export"), cup.get("/log"), cup.get()])
    assert cup.get("/audit")["verified"]

    first.enter(2, 1, reason="Entered the wrong way round.")
    assert cup.refused(409, "/seeding", shown)["code"] == "stale_view"
    assert seeded(shown, headers=key)[:2] == ["Ann", "Bo"]
    assert "linked" in cup.refused(409, "/seeding", {"by": "season", "season": Season(api).id})["detail"]
    for half in {"by": "season"}, {"by": "draw", "season": season.id}:
        cup.refused(400, "/seeding", half)
    cup.post("/start")
    cup.refused(409, "/seeding", by_season)


def test_a_cohost_who_plays_cannot_change_what_makes_up_their_place(api):
    season = Season(api)
    own, next_month = season.finished(["Ann", "Bo"]), season.event(["Ann", "Bo"], start=False, add=False)
    key = api.post("/v1/keys", {"name": "Bo", "scope": "cohost", "player": season.player("Bo")["id"]})[
        "token"
    ]
    api.refused(403, "DELETE", f"{season.path}/tournaments/{own.id}", token=key)
    api.refused(403, "PATCH", season.path, {"points_by_rank": [1, 10]}, token=key)
    api.post(f"{season.path}/tournaments", {"tournament": next_month.id}, token=key)
    assert season.get("/log")["entries"][-1]["actor_name"] == "Bo"
