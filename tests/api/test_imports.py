"""Importing from Challonge over HTTP."""

import json

import pytest

from tests.support.challonge import double, round_robin, single
from tests.support.feed import Organizer
from tests.support.seasons import Season
from tests.support.server import cairn

IMPORT = "/v1/imports/challonge"


@pytest.fixture
def olga(server):
    return Organizer(server)


def own(api):
    return api.get("/v1/tournaments?mine=true")["tournaments"]


def test_an_import_is_one_entry_that_verifies_and_is_no_news(olga, tmp_path):
    event = double(6, max)
    response = olga.send("POST", IMPORT + "?link=true", event.file)
    made = response.json()
    assert (response.status_code, made["status"], made["version"]) == (201, "finished", 1)
    assert (made["starts_at"], made["results"], made["warnings"]) == ("2021-06-05T16:30:00Z", 10, [])
    path = f"/v1/tournaments/{made['id']}"
    assert {row["name"]: row["rank"] for row in olga.get(f"{path}/standings")["standings"]} == event.ranks()
    played = [each for each in olga.get(f"{path}/bracket")["series"] if each["outcome"] == "played"]
    assert [each["decided_by"] for each in played] == ["import"] * 10

    audit = olga.get(f"{path}/audit", token=None)
    assert (audit["verified"], audit["imported_from"]) == (True, "challonge")
    assert "10 results were imported from Challonge" in audit["story"]["ending"][-1]["text"]
    assert "imported from Challonge" in olga.send("GET", f"{path}/log").text
    (tmp_path / "export.json").write_bytes(olga.send("GET", f"{path}/export").content)
    checked = cairn("verify", tmp_path / "export.json")
    assert checked.returncode == 0, checked.stdout + checked.stderr
    assert olga.events() == []


def test_a_dry_run_and_a_refusal_store_nothing_and_a_repeat_makes_no_second(olga):
    known = olga.post("/v1/players", {"name": "p2"})["id"]
    event = single(3)
    planned = olga.send("POST", IMPORT + "?link=true&dry_run=true", event.file)
    assert planned.status_code == 200
    entrants = [(each["name"], each["player"]) for each in planned.json()["entrants"]]
    assert entrants == [("P1", None), ("P2", known), ("P3", None)]
    broken = single(3)
    broken.matches[0]["state"] = "open"
    assert "P1 and P2" in olga.refused(400, "POST", IMPORT + "?link=true", broken.file)["detail"]
    assert (own(olga), len(olga.get("/v1/players")["players"])) == ([], 1)

    first, again = (
        olga.post(IMPORT + "?link=true", event.file, headers={"Idempotency-Key": "k"}) for _ in "12"
    )
    assert first == again and all(each["player"] for each in first["entrants"])
    assert (len(own(olga)), len(olga.get("/v1/players")["players"])) == (1, 3)
    assert "this name and date already" in olga.post(IMPORT + "?dry_run=true", event.file)["warnings"][0]


def test_a_season_takes_imports_in_the_order_of_their_real_dates(olga):
    events = [
        single(4, min, started_at="2020-01-01T12:00:00Z"),
        single(4, max, started_at="2020-02-01T12:00:00Z"),
    ]
    tables = []
    for order in (events, events[::-1]):
        season = Season(olga)
        for event in order:
            made = olga.post(IMPORT + "?link=true", event.file)
            olga.post(f"{season.path}/tournaments", {"tournament": made["id"]})
        tables.append(season.rows())
    assert tables[0] == tables[1]
    assert {name: row["points"] for name, row in tables[0].items()} == {"P1": 13, "P2": 9, "P3": 9, "P4": 13}
    assert tables[0]["P4"]["rating"]["mu"] > tables[0]["P1"]["rating"]["mu"]


def test_ranks_that_differ_are_told_and_missing_ones_are_not(api):
    event = round_robin(3)
    for each, rank in zip(event.participants, (2, 1, None), strict=True):
        each["final_rank"] = rank
    content = json.dumps(event.file).encode("utf-16")
    made = api.post(IMPORT + "?dry_run=true", content=content, headers={"Content-Type": "text/plain"})
    assert made["warnings"][0].endswith(": P1 (1 here, 2 there), P2 (2 here, 1 there).")
    assert [(each["rank"], each["rank_in_file"]) for each in made["places"]] == [(1, 2), (2, 1), (3, None)]


def test_an_unfinished_one_is_played_on_and_corrected_and_only_that_is_news(olga):
    made = olga.post(
        IMPORT, single(4, lambda *pair: None if pair == (1, 2) else min(pair), state="underway").file
    )
    assert made["status"] == "running" and "unfinished" in made["warnings"][0] and olga.events() == []
    path = f"/v1/tournaments/{made['id']}"
    first, _, final = olga.get(f"{path}/bracket")["series"]
    winner = first["entrants"][1]
    olga.post(f"{path}/series/{first['id']}/result", {"winner": winner, "reason": "Mistyped."})
    olga.post(f"{path}/series/{final['id']}/result", {"winner": winner})
    assert olga.get(path)["champion"] == winner
    types = [each["type"] for each in olga.events() if each["type"] != "series.called"]
    assert types == ["series.corrected", "series.finished", "tournament.finished"]
    audit = olga.get(f"{path}/audit")
    assert audit["verified"] and "1 result was imported" in audit["story"]["ending"][-1]["text"]
