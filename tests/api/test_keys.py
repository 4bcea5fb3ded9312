"""Named keys: whose act it was, what each scope is shown, and revoking one."""

import json
import re

import pytest

from service.api.operation import Feed
from service.api.routes import OPERATIONS
from tests.support.client import Client, eventually
from tests.support.exports import verified
from tests.support.players import cup_of, make_players, open_cup, works
from tests.support.postgres import sql
from tests.support.scenes import MATCH, ROUTES, WHY, Scene, name_of
from tests.support.server import SECRET_KEY, cairn
from tests.support.tournaments import Cup

TOKEN = re.compile(r"\bc[pr]\.[a-z]_\w+\.|\bck_\w{20}")


def make_key(api, name="Kim", scope="cohost", **fields):
    return api.post("/v1/keys", {"name": name, "scope": scope, **fields})


def revoke(api, key):
    return api.send("DELETE", f"/v1/keys/{key['id']}").json()


def test_every_act_shows_whose_key_made_it(api, tmp_path):
    me, kim, cup = api.get("/v1/me"), make_key(api), Cup(api, 4, game="pebble_poking")
    as_kim, match = {"token": kim["token"]}, cup.match(1, 4)
    api.post(f"{match}/ready", **as_kim)
    first = api.post(f"{match}/rulings", {"type": "forfeit", "seats": [0], **WHY})["receipt"]["version"]
    api.post(f"{match}/rulings", {"type": "overturn", "version": first, **WHY}, **as_kim)
    api.post(f"{match}/rulings", {"type": "forfeit", "seats": [1], **WHY}, **as_kim)
    cup.post(f"/series/{cup.between(2, 3)['id']}/result", {"winner": cup.ids[2]}, **as_kim)
    revoke(api, kim)

    def acts(entries):
        own = [one for one in entries if one["actor"]["role"] == "organizer"]
        assert {one["actor"]["id"] for one in own} == {me["id"]}
        return [(one["actor"]["key"], one["actor_name"]) for one in own]

    mine, kims = (me["key"], me["name"]), (kim["id"], "Kim")
    assert acts(api.get(f"{match}/log", token=None)["entries"]) == [kims, mine, kims, kims]
    assert acts(api.get(f"{match}/replay")["steps"]) == [kims, mine, kims, kims]
    assert acts(cup.get("/log")["entries"]) == [mine, mine, mine, kims]
    audit = cup.get("/audit")
    assert [(one["by"]["key"], one["by"]["name"]) for one in audit["rulings"]] == [mine, kims, kims]
    assert not audit["rulings"][1]["self_judged"] and audit["acts"][0]["by"]["name"] == "Kim"

    export = cup.get("/export")
    verified(export)
    assert export["names"][kim["id"]] == export["matches"][0]["names"][kim["id"]] == "Kim"
    (tmp_path / "cup.json").write_text(json.dumps(export))
    assert "(by Kim)" in cairn("replay", tmp_path / "cup.json").stdout


def test_a_key_made_through_the_api_has_idempotency_keys_of_its_own(api):
    kim, sam = make_key(api), make_key(api, "Sam")

    def create(**sender):
        return api.post("/v1/matches", MATCH, headers={"Idempotency-Key": "1"}, **sender)["tokens"][0]

    tokens = [create(), create(token=kim["token"]), create(token=sam["token"])]
    assert len(set(tokens)) == 3 and create(token=kim["token"]) == tokens[1]
    revoke(api, kim)
    api.refused(401, "POST", "/v1/matches", MATCH, headers={"Idempotency-Key": "1"}, token=kim["token"])
    assert works(api, sam["token"])


def test_revoking_ends_a_keys_open_feed_and_no_key_revokes_itself(api):
    ira = make_key(api, "Ira", "read")
    path, _ = api.new_match(ready=False, visibility="private")
    with api.feed(f"{path}/live", token=ira["token"]) as feed:
        assert revoke(api, ira)["could_print_tokens"] is False
        assert [id for id, _ in feed] == [1]
    listed = [
        {one["id"] for one in api.get(f"/v1/keys?limit=1000{query}")["keys"]}
        for query in ("", "&revoked=true")
    ]
    assert [ira["id"] in ids for ids in listed] == [False, True]
    api.refused(409, "DELETE", f"/v1/keys/{api.get('/v1/me')['key']}")
    api.refused(400, "POST", "/v1/keys", {"name": "All", "scope": "full"})
    api.refused(404, "POST", "/v1/keys", {"name": "Kim", "scope": "read", "player": "p_nobody"})


def test_no_route_shows_a_read_key_a_token(api):
    """Whatever the role table says, so that a new route cannot do it by a wrong row."""
    ira, scenes = make_key(api, "Ira", "read")["token"], {}
    for operation in OPERATIONS:
        if operation.method == "GET" and operation.answer_type is not Feed:
            row = ROUTES[name_of(operation)]
            scene = Scene(api, "private", not row.lone_matches_only)
            path, _ = row.request(operation, scenes.setdefault((row.before, row.lone_matches_only), scene))
            assert not TOKEN.search(api.send("GET", path, token=ira).text), path
    cup = Cup(api, 2, start=False)
    assert TOKEN.search(api.send("GET", f"{cup.path}/tokens").text)
    api.refused(403, "GET", f"/desk/links/{cup.id}?address=http://example.org", token=ira)


def test_hands_are_shown_to_a_cohost_but_not_to_a_read_key_or_an_official_who_plays(api):
    players = make_players(api, "Hal", "Hana", "Hugo", "Hye")
    cup = cup_of(api, players, game="yo_fish", start=False)
    referee = cup.post("/referees", {"player": players[0]["id"]})["token"]
    cup.post("/start")
    match = cup.match(1, 4)
    api.post(f"{match}/ready")
    api.post(f"{match}/disputes", {"version": 2, "claim": "Misdeal."}, token=cup.tokens[1])

    def seen(token):
        audits = [f"{path}/{route}" for path in (match, cup.path) for route in ("audit", "disputes")]
        return [api.get(path, token=token)["disputes"][0]["after"]["state"] for path in audits]

    hidden = eventually(lambda: cup.get("/audit")["disputes"] and seen(None))
    assert all(one != other for one, other in zip(seen(make_key(api)["token"]), hidden, strict=True))
    for token in (
        referee,
        make_key(api, scope="read")["token"],
        make_key(api, player=players[0]["id"])["token"],
    ):
        assert seen(token) == hidden


@pytest.fixture
def own_api(databases, start_server):
    """Of a server of its own, since these tests replace every token that there is."""
    return Client(start_server(database_url=databases.create()))


def test_all_that_a_revoked_cohost_could_print_is_replaced_once_and_no_repeat_gives_a_newer_token(own_api):
    api, kim = own_api, make_key(own_api)
    cup, (pat,), (match, _) = Cup(api, 2, start=False), make_players(api, "Pat"), api.new_match()
    requests = [
        ("/v1/matches", MATCH),
        ("/v1/players", {"name": "Quinn"}),
        (f"/v1/players/{pat['id']}/token", None),
        (f"{match}/seats/0/token", None),
        (f"{cup.path}/entrants", {"entrants": [{"name": "Late"}, {"player": pat["id"]}]}),
        (f"{cup.path}/entrants/{cup.ids[1]}/token", None),
        (f"{cup.path}/referees", {"name": "Rae"}),
    ]
    sign_ups = open_cup(api).path + "/sign-ups"

    def tokens_in(value):
        return set(re.findall(r'"(c[pr]\.[^"]+)"', json.dumps(value)))

    def send_all():
        once = {"Idempotency-Key": "once, and long enough to be a secret"}
        joined = api.post(sign_ups, {"name": "Una"}, headers=once, token=None)
        return tokens_in([joined, *(api.post(path, body, headers=once) for path, body in requests)])

    def replace():
        route, after = f"/v1/keys/{kim['id']}/replace-tokens?limit=2&after=", ""
        while after is not None:
            page = api.post(route + after)
            assert page["warnings"] == []
            after = page["next"]
        return tokens_in([cup.get("/tokens"), api.get(f"{match}/tokens")])

    answered = send_all()
    printed = answered | tokens_in([cup.get("/tokens"), api.get(f"{match}/tokens")])
    assert len(printed) == 12 and all(works(api, token) for token in printed)
    api.refused(409, "POST", f"/v1/keys/{kim['id']}/replace-tokens")
    assert "replace-tokens" in revoke(api, kim)["warnings"][0]
    assert len(api.post(f"/v1/keys/{kim['id']}/replace-tokens?dry_run=true")["replaced"]) == 7
    assert all(works(api, token) for token in printed)

    fresh = replace()
    assert not any(works(api, token) for token in printed)
    assert len(fresh) == 7 and all(works(api, token) for token in fresh)
    assert replace() == fresh and send_all() == answered
    assert cup.get("/audit")["verified"]


def test_keys_keep_their_scope_player_and_state_through_a_backup(own_api, databases, start_server, tmp_path):
    api, (pat,) = own_api, make_players(own_api, "Pat")
    made = [make_key(api, player=pat["id"]), make_key(api, "Ira", "read"), make_key(api, "Gone")]
    revoke(api, made[2])
    listed, url = api.get("/v1/keys?revoked=true"), databases.create(migrated=False)
    assert api.server.cli("backup", tmp_path / "file").returncode == 0
    assert (
        cairn(
            "restore", tmp_path / "file", "--database-url", url, env={"CAIRN_SECRET_KEY": SECRET_KEY}
        ).returncode
        == 0
    )
    restored = Client(start_server(database_url=url))
    assert restored.get("/v1/keys?revoked=true") == listed
    assert [works(restored, key["token"]) for key in made] == [True, True, False]
    restored.refused(403, "POST", "/v1/matches", MATCH, token=made[1]["token"])

    filling = "SELECT id || n, organizer, name, digest || int4send(n) FROM keys, generate_series(1, 249) n"
    sql(url, f"INSERT INTO keys (id, organizer, name, digest) {filling}")
    assert restored.refused(409, "POST", "/v1/keys", {"name": "Last", "scope": "read"})["limit"] == 1000
