"""CORS, ETags and conditional requests."""

import pytest

from tests.support.client import eventually
from tests.support.seasons import Season
from tests.support.tournaments import Cup

FORUM = {"Origin": "https://forum.example"}


def again(api, path, first, **options):
    return api.send("GET", path, headers={"If-None-Match": first.headers["etag"]}, **options)


def test_a_preflight_needs_no_token_and_allows_the_apis_headers(api):
    asked = FORUM | {
        "Access-Control-Request-Method": "PATCH",
        "Access-Control-Request-Headers": "authorization",
    }
    answer = api.send("OPTIONS", "/v1/tournaments/t_any", token=None, headers=asked)
    assert (answer.status_code, answer.headers["access-control-allow-origin"]) == (204, "*")
    assert answer.headers["access-control-allow-methods"] == "GET, PATCH"
    allowed = set(answer.headers["access-control-allow-headers"].split(", "))
    assert {"authorization", "content-type", "idempotency-key", "if-match", "last-event-id"} <= allowed
    assert "access-control-allow-credentials" not in answer.headers


def test_every_kind_of_answer_is_shared_but_no_page_and_no_metrics(api):
    path, tokens = api.new_match()
    for method, route, body, origin in [
        ("GET", path, None, "*"),
        ("HEAD", f"{path}/live", None, "*"),
        ("POST", f"{path}/moves", {"type": "roll"}, "*"),
        ("POST", f"{path}/moves", {"type": "fly"}, "*"),
        ("GET", "/v1/nothing", None, "*"),
        ("GET", "/metrics", None, None),
        ("GET", "/desk", None, None),
    ]:
        answer = api.send(method, route, body, headers=FORUM, token=tokens[0])
        assert answer.headers.get("access-control-allow-origin") == origin, route


def test_a_version_is_the_tag_on_get_and_head_until_the_stream_moves(api):
    path, _ = api.new_match()
    first = api.send("GET", path)
    assert first.headers["etag"] == api.send("HEAD", path).headers["etag"] == '"2"'
    for known in ('"2"', 'W/"2"', '"1", "2"', "*"):
        same = api.send("GET", path, headers={"If-None-Match": known})
        assert (same.status_code, same.content, same.headers["etag"]) == (304, b"", '"2"')
    api.play(path, moves=1)
    assert again(api, path, first).json()["version"] == 3


def test_access_is_checked_before_a_304(api):
    path, _ = api.new_match(visibility="private")
    first = api.send("GET", path)
    assert again(api, path, first, token=None).status_code == 404
    assert again(api, path, first, token="ck_wrong").status_code == 401


@pytest.mark.parametrize(
    "route",
    ["T", "T?at=2", "T/standings", "T/standings.csv", "T/bracket.svg", "T/log", "M", "M/replay", "M/audit"],
)
def test_a_304_never_hides_a_corrected_name(api, route):
    cup = Cup(api, 2, game="pebble_poking")
    api.post(f"{cup.match(1, 2)}/rulings", {"type": "pause", "reason": "Tea."})
    path = {"T": cup.path, "M": cup.match(1, 2)}[route[0]] + route[1:]
    first, plain = eventually_unchanged(api, path), api.send("GET", path)
    cup.post(f"/entrants/{cup.ids[1]}/name", {"name": "Corrected"})
    assert all("Corrected" in again(api, path, earlier).text for earlier in (first, plain))


def test_a_tournaments_match_is_tagged_by_its_version_until_its_player_is_renamed(api):
    season = Season(api)
    match = season.event(["Tagged Ann", "Tagged Bo"], game="pebble_poking").match(1, 2)
    first = api.send("GET", match)
    assert [api.send("GET", match + route).headers["etag"] for route in ("", "?at=1", "/audit")] == [
        '"1"'
    ] * 3
    assert again(api, match, first).status_code == 304
    api.post(f"/v1/players/{season.player('Tagged Ann')['id']}/name", {"name": "Tagged Anne"})
    eventually(lambda: "Tagged Anne" in again(api, match, first).text)
    assert again(api, match, api.send("GET", match)).status_code == 304


def test_a_304_never_hides_the_seat_that_a_merge_gave_a_player(api):
    season = Season(api)
    match = season.event(["Lost Phone", "Rival"], game="pebble_poking").match(1, 2)
    new = season.player("New Phone")
    first = api.send("GET", match, token=new["token"])
    assert first.json()["you"] is None
    assert again(api, match, first, token=new["token"]).status_code == 304
    api.post(f"/v1/players/{season.player('Lost Phone')['id']}/merge", {"into": new["id"]})
    seated = again(api, match, first, token=new["token"])
    assert seated.status_code == 200
    assert seated.json()["seats"][seated.json()["you"]]["name"] == "Lost Phone"


def eventually_unchanged(api, path):
    """An answer whose tag gets 304, once the bracket has heard from its match."""

    def settled():
        first = api.send("GET", path, headers={"If-None-Match": '"0"'})
        return again(api, path, first).status_code == 304 and first

    return eventually(settled)


def test_if_match_takes_a_list_and_any_tag_that_holds_a_version(api):
    cup = Cup(api, 2, game="pebble_poking")
    path = cup.match(1, 2)
    version = api.post(f"{path}/ready")["match"]["version"]
    move = ("POST", f"{path}/moves", api.get(path)["legal_moves"][0])
    stale = api.refused(412, *move, headers={"If-Match": '"1", "99"'})
    assert stale["detail"] == f"The match is at version {version}, not 1 or 99."
    for wrong in ("", '"1", seven', '"1", *'):
        api.refused(400, *move, headers={"If-Match": wrong})
    of_the_log = {"If-Match": api.send("GET", f"{path}/log").headers["etag"]}
    assert "holds no version" in api.refused(400, *move, headers=of_the_log)["detail"]
    tag = eventually_unchanged(api, f"{path}/audit").headers["etag"]
    assert tag.startswith(f'"{version}-')
    assert api.send(*move, headers={"If-Match": f'"99", {tag}'}).status_code == 200
    api.refused(412, *move, headers={"If-Match": tag})
