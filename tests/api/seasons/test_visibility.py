"""Who sees a season. The role table has each route; this is what depends on the events in it."""

import json

import pytest

from tests.support.postgres import sql
from tests.support.scenes import SEASON_READS
from tests.support.seasons import Season


@pytest.fixture(scope="module")
def rival(server):
    return server.cli("keys", "make", "Rival").stdout.strip()


def sees(season, token):
    (status,) = {
        season.api.send("GET", season.path + route, token=token).status_code for route in SEASON_READS
    }
    assert status in (200, 404)
    return status == 200


def listed(api, token, query=""):
    return [each["id"] for each in api.get(f"/v1/seasons?{query}", token=token)["seasons"]]


def test_a_season_answers_only_those_who_may_see_every_private_event_in_it(api, rival):
    older, season, newer = (Season(api, visibility="public") for _ in range(3))
    unlisted = season.event(["Ann", "Cy"], start=False)
    assert sees(season, None) and season.get(token=None)["tournaments"][0]["id"] == unlisted.id

    api.send("PATCH", unlisted.path, {"visibility": "private"})
    secret = season.event(["Ann", "Bo"], name="Hush", visibility="private")
    reader = api.post("/v1/keys", {"name": "Press", "scope": "read"})["token"]
    ann, bo = (season.player(name)["token"] for name in ("Ann", "Bo"))
    for token, may in (
        (None, False),
        (rival, False),
        (bo, False),
        (secret.tokens[1], False),
        (ann, True),
        (reader, True),
    ):
        assert sees(season, token) == (season.id in listed(api, token)) == may
    first = api.get("/v1/seasons?limit=1", token=None)
    assert (first["next"], listed(api, None, f"limit=1&after={newer.id}")) == (newer.id, [older.id])
    assert listed(api, None, f"tournament={secret.id}") == []

    # As for a tournament of an earlier release, before its row has been filled in.
    forget = "DELETE FROM event_results WHERE stream = $1 RETURNING stream, version, kind, private"
    (row,) = sql(api.server.database_url, forget, secret.id)
    season.remove(unlisted)
    assert not sees(season, None) and sees(season, secret.tokens[2])
    season.remove(secret)
    assert sees(season, None)
    assert "Hush" not in json.dumps(
        [season.get(route, token=None) for route in ("/log", "/audit", "/export")]
    )
    assert season.get("/audit")["removed"][1]["text"] == "Removed: Hush."
    # Other tests check this server's whole database.
    sql(api.server.database_url, "INSERT INTO event_results VALUES ($1, $2, $3, $4)", *row)


def test_a_private_season_is_for_those_who_are_entered_and_only_public_ones_are_listed(api):
    private, unlisted = Season(api, visibility="private"), Season(api)
    cup = private.event(["Ann"], start=False, options={"sign_up": "approval"})
    applicant = cup.post("/sign-ups", {"name": "Eve"}, token=None)["token"]
    assert sees(private, private.player("Ann")["token"])
    assert not sees(private, private.player("Bo")["token"]) and not sees(private, applicant)
    assert sees(unlisted, None) and not {private.id, unlisted.id} & set(listed(api, None))
    assert listed(api, api.server.organizer_key, "mine=true&limit=2") == [unlisted.id, private.id]


def test_a_players_history_shows_the_unlisted_events_of_a_season_that_was_named_and_may_be_seen(api):
    season = Season(api)
    cup, ann = season.finished(["Ann", "Bo"]), f"/v1/players/{season.player('Ann')['id']}"
    assert api.get(ann, token=None)["events"] == []
    assert [one["tournament"] for one in api.get(f"{ann}?season={season.id}", token=None)["events"]] == [
        cup.id
    ]
    assert api.get(f"{ann}/results?season={season.id}", token=None)["wins"] == 1
    api.send("PATCH", season.path, {"visibility": "private"})
    api.refused(404, "GET", f"{ann}?season={season.id}", token=None)


def test_another_organizers_seasons_and_events_do_not_exist(api, rival):
    ours = Season(api, visibility="public")
    cup = ours.finished(["Ann", "Bo"], visibility="public")
    season = api.post("/v1/seasons", {"name": "Theirs", "points_by_rank": [1]}, token=rival)["id"]
    theirs = api.post("/v1/tournaments", {"name": "T", "game": "reported", "format": "swiss"}, token=rival)[
        "id"
    ]
    api.refused(404, "POST", f"/v1/seasons/{season}/tournaments", {"tournament": cup.id}, token=rival)
    api.refused(404, "POST", f"{ours.path}/tournaments", {"tournament": theirs}, token=rival)
    api.refused(
        404, "POST", f"/v1/tournaments/{theirs}/seeding", {"by": "season", "season": ours.id}, token=rival
    )
    assert listed(api, rival, "mine=true") == [season]
    assert sees(ours, rival) and not sees(Season(api), rival)
