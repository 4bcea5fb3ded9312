"""Every route with every role. The table is in tests/support/scenes.py."""

import time
from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import pytest

from service.api.operation import Feed
from service.api.routes import OPERATIONS
from tests.support.client import Client, eventually
from tests.support.postgres import sql
from tests.support.scenes import INSIDERS, MATCH, ROUTES, Scene, name_of
from tests.support.tournaments import Cup

PEOPLES_ENTRIES = "SELECT count(*) FROM entries WHERE stream = $1 AND body->'actor'->>'role' <> 'system'"


def cases():
    for operation in OPERATIONS:
        on_stream = operation.path.startswith(("/v1/matches/", "/v1/tournaments/", "/v1/seasons/"))
        for visibility in ("unlisted", "private") if on_stream else ("unlisted",):
            for in_tournament in (True, False) if operation.path.startswith("/v1/matches/") else (True,):
                id = f"{name_of(operation)} {visibility}{'' if in_tournament else ' lone'}"
                yield pytest.param(operation, visibility, in_tournament, id=id)


@pytest.fixture(scope="module")
def outsiders(server):
    """The same organizer made these, so only the stream that a token is for can tell them apart."""
    api = Client(server)
    cup = Cup(api, 2, start=False)
    return {
        "spectator": None,
        "bad token": cup.tokens[1][:-4] + "AAAA",
        "other organizer": server.cli("keys", "make", "Rival").stdout.strip(),
        "cohost": api.post("/v1/keys", {"name": "Kim", "scope": "cohost"})["token"],
        "reader": api.post("/v1/keys", {"name": "Ira", "scope": "read"})["token"],
        "other referee": cup.post("/referees", {"name": "Ref"})["token"],
        "stranger": api.new_match()[1][0],
        "unentered player": api.post("/v1/players", {"name": "Una"})["token"],
        "stranger entrant": cup.tokens[1],
    }


def expected(operation, role, visibility):
    row = ROUTES[name_of(operation)]
    if role == "bad token" or (role == "spectator" and operation.needs_token):
        return 401
    if role == "other organizer" and operation.path.startswith(
        ("/v1/keys/", "/v1/webhooks/", "/v1/players/{", "/v1/officials/", "/v1/seasons/")
    ):
        return 404
    if visibility == "private" and role not in INSIDERS:
        return 404
    return operation.status if role in row.who else row.exceptions.get(role, row.refusal)


def test_the_table_holds_exactly_the_routes():
    assert set(ROUTES) == set(map(name_of, OPERATIONS))


@pytest.mark.parametrize(("operation", "visibility", "in_tournament"), list(cases()))
def test_each_role_gets_what_the_table_says(api, outsiders, operation, visibility, in_tournament):
    row = ROUTES[name_of(operation)]

    def set_scene():
        scene = Scene(api, visibility, in_tournament)
        path, body = row.request(operation, scene)
        return path, body, outsiders | scene.insiders() | {"owner": api.server.organizer_key}

    def status(role):
        method = "HEAD" if operation.answer_type is Feed else operation.method
        return api.send(method, path, body, token=tokens[role]).status_code

    path, body, tokens = set_scene()
    wanted = {role: expected(operation, role, visibility) for role in tokens}
    if row.lone_matches_only and in_tournament:
        wanted["owner"] = wanted["cohost"] = 409
    accepted = [role for role in wanted if wanted[role] < 300 and operation.method != "GET"]
    got = {role: status(role) for role in wanted if role not in accepted}
    # Had a refused command been carried out, the first of these would find its work done.
    for role in accepted:
        if role != accepted[0]:
            path, body, tokens = set_scene()
        got[role] = status(role)
    assert got == wanted


@pytest.mark.parametrize("operation", [one for one in OPERATIONS if one.method != "GET"], ids=name_of)
def test_every_command_honours_an_idempotency_key(api, operation):
    row = ROUTES[name_of(operation)]
    scene = Scene(api, "unlisted", not row.lone_matches_only)
    path, body = row.request(operation, scene)
    sender = {"headers": {"Idempotency-Key": f"roles {uuid4()}"}}
    if "owner" not in row.who:
        sender["token"] = None if "spectator" in row.who else scene.insiders()["player"]
    first = api.send(operation.method, path, body, **sender)
    assert first.status_code == operation.status, first.text
    # Keys and webhooks are no streams.
    stream = (
        "" if operation.path.startswith(("/v1/keys", "/v1/webhooks")) else first.json()["receipt"]["stream"]
    )
    entries = sql(api.server.database_url, PEOPLES_ENTRIES, stream)[0][0]

    again = api.send(operation.method, path, body, **sender)
    assert (again.status_code, again.json()) == (first.status_code, first.json())
    assert sql(api.server.database_url, PEOPLES_ENTRIES, stream)[0][0] == entries
    if other := another_body(body):
        api.refused(422, operation.method, path, other, **sender)


def another_body(body):
    changes = {
        "name": "Other",
        "reason": "Other.",
        "seat": 1,
        "by": "rating",
        "winner": None,
        "claim": "Other.",
    }
    changes |= {"into": "p_other", "player": None, "tournament": "t_other", "types": ["heat.called"]}
    changes |= {"kind": "zero", "closes_at": "2800-01-01T00:00:00Z"}
    changes |= {name: [{"name": "Other"}, {"name": "More"}] for name in ("players", "stations")}
    if body and "entrants" in body:
        changes["entrants"] = body["entrants"][::-1] if len(body["entrants"]) > 1 else changes["players"]
    if body and "version" in body:
        changes["version"] = body["version"] - 1 or 2
    return body and body | {name: changes[name] for name in body if name in changes}


def test_a_revoked_key_stops_working_in_another_process_within_five_seconds(api, server):
    made = server.cli("keys", "make", "Leaver")
    key, key_id = made.stdout.strip(), made.stderr.split("Key ")[1].split()[0]
    path = (
        f"/v1/matches/{api.post('/v1/matches', MATCH | {'visibility': 'private'}, token=key)['match']['id']}"
    )
    with api.feed(f"{path}/live", token=key) as feed:
        # The command is the other process. The server must have the key in its cache when that ends.
        with ThreadPoolExecutor() as threads:
            revoking = threads.submit(server.cli, "keys", "revoke", key_id)
            eventually(lambda: api.send("GET", "/v1/me", token=key) and revoking.done(), seconds=90)
        assert revoking.result().returncode == 0
        # A slow machine only makes the key older.
        deadline = time.monotonic() + 5
        while True:
            in_time = time.monotonic() < deadline
            if api.send("GET", path, token=key).status_code == 401:
                break
            assert in_time
            time.sleep(0.1)
        assert [id for id, _ in feed] == [1]
