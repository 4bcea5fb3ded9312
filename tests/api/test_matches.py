import hashlib
import json

import pytest
from nacl.signing import VerifyKey

from service.usecases.paging import ListQuery, LogQuery
from tests.support.client import Client, eventually
from tests.support.postgres import sql

NEW = {"game": "pebble_poking", "players": [{"name": "Ada"}, {"name": "Bo"}]}


def test_a_match_is_created_readied_played_and_replayed(api):
    response = api.send("POST", "/v1/matches", NEW)
    assert response.status_code == 201
    view, tokens = response.json()["match"], response.json()["tokens"]
    path = f"/v1/matches/{view['id']}"
    assert (view["version"], view["status"], view["waiting_on"]) == (1, "waiting", [0, 1])
    assert view["seats"] == [
        {"seat": 0, "name": "Ada", "entrant": None},
        {"seat": 1, "name": "Bo", "entrant": None},
    ]

    assert api.post(f"{path}/ready", {"nonce": "mine"}, token=tokens[1])["match"]["status"] == "waiting"
    view = api.post(f"{path}/ready", token=tokens[0])["match"]
    assert view["legal_moves"] == [{"type": "roll", "seat": 0, "step": "agility"}]
    scores = {}
    while view["status"] == "playing":
        token = tokens[view["waiting_on"][0]]
        view = api.post(f"{path}/moves", api.get(path, token=token)["legal_moves"][-1], token=token)["match"]
        scores[view["version"]] = view["scores"]

    (winner,) = view["result"]["winners"]
    assert view["scores"][winner] == 3 > view["scores"][1 - winner]
    steps = api.get(f"{path}/replay", token=None)["steps"]
    assert [step["version"] for step in steps] == list(range(1, view["version"] + 1))
    assert {step["version"]: step["scores"] for step in steps[3:]} == scores
    assert steps[-1]["text"].endswith(f"{view['seats'][winner]['name']} wins the match.")
    assert api.get(f"{path}?at=7")["state"] == steps[6]["state"]


def test_the_secret_is_hidden_until_the_end_and_then_fits_the_commitment(api):
    path, tokens = api.new_match()
    during = [api.get(path + route, token=tokens[0]) for route in ("", "/log", "/replay", "?at=1")]
    with api.feed(f"{path}/live") as events:
        during.append(next(events))
    api.post(f"{path}/moves", {"type": "resign"}, token=tokens[0])
    secret = api.get(f"{path}/log", token=None)["entries"][0]["events"][1]["secret"]
    assert hashlib.sha256(bytes.fromhex(secret)).hexdigest() == during[0]["commitment"]
    assert secret not in json.dumps(during)


def test_receipts_are_signed_and_name_the_hash_chain(api, server):
    path, _ = api.new_match()
    receipt = api.play(path, 3)[-1]["receipt"]
    message = f"cairn-receipt-v1\n{receipt['stream']}\n5\n{receipt['hash']}".encode()
    VerifyKey(bytes.fromhex(api.get("/v1/signing-key")["public_key"])).verify(
        message, bytes.fromhex(receipt["signature"])
    )
    assert api.get(f"{path}/receipt", token=None) == receipt

    hash = bytes(32)
    for (body,) in sql(
        server.database_url, "SELECT body FROM entries WHERE stream = $1 ORDER BY version", receipt["stream"]
    ):
        assert "Ada" not in body
        hash = hashlib.sha256(hash + body.encode()).digest()
    assert hash.hex() == receipt["hash"]


@pytest.mark.parametrize(
    ("status", "code", "body"),
    [
        (400, "invalid", b'{"type": "roll", "value": 21}'),
        (400, "invalid", b'{"type": "roll", "value": "1"}'),
        (400, "invalid", b'{"type": "roll", "value": true}'),
        (400, "invalid", b'{"type": "roll"}'),
        (400, "invalid", b'{"type": "roll", "value": 3, "colour": "red"}'),
        (400, "invalid", b'{"type": "fireball"}'),
        (400, "invalid", b'{"type": "roll", "value": 3, "seat": 5}'),
        (400, "invalid", b'{"type": "ro\\u0000ll"}'),
        (400, "invalid", b"[]"),
        (400, "invalid", b""),
        (400, "malformed", b'{"type": "roll"'),
        (400, "malformed", b'{"type": "\xff"}'),
        (400, "malformed", b'{"type": "\\ud800"}'),
        (400, "malformed", b'{"type": "roll", "value": 1e999}'),
        (400, "malformed", b"[" * 33 + b"]" * 33),
        (400, "malformed", b'{"a":' * 10_000),
        (403, "forbidden", b'{"type": "roll", "value": 3, "seat": 1}'),
        (409, "stale_move", b'{"type": "roll", "value": 3, "step": "defense"}'),
        (409, "against_rules", b'{"type": "substitute", "value": 3}'),
        (413, "too_large", b" " * (64 * 1024 + 1)),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_bad_move_gets_its_problem_and_changes_nothing(api, status, code, body):
    path, tokens = api.new_match(settings={"dice": "table"})
    headers = {"Content-Type": "application/json"}
    assert (
        api.refused(status, "POST", f"{path}/moves", content=body, token=tokens[0], headers=headers)["code"]
        == code
    )
    assert api.get(path)["version"] == 2


def test_other_refusals(api):
    path, tokens = api.new_match()
    _, strangers = api.new_match()
    moves, roll = f"{path}/moves", {"type": "roll"}
    api.post(moves, roll, token=tokens[0])
    assert api.refused(409, "POST", moves, roll, token=tokens[0])["rule"] == "ALL-1"
    api.refused(401, "POST", moves, roll, token=None)
    api.refused(401, "POST", moves, roll, token=tokens[1].replace("seat_1", "seat_0"))
    api.refused(403, "POST", moves, roll, token=strangers[1])
    api.refused(403, "POST", "/v1/matches", NEW, token=tokens[0])
    api.refused(400, "POST", f"{moves}?dry_run=true", roll, token=tokens[1])
    api.refused(415, "POST", moves, data={"type": "roll"}, token=tokens[1])
    api.refused(413, "POST", moves, content=iter([b" " * 40_000] * 2), token=tokens[1])
    api.refused(412, "POST", moves, roll, token=tokens[1], headers={"If-Match": '"2"'})
    api.refused(405, "DELETE", path)
    for missing in ("/v1/matches/m_nothing", "/v1/matches/%00", "/v1/games/chess", "/v1/nothing"):
        api.refused(404, "GET", missing)
    for query in ("?at=0", "?at=4", "?at=x", "?at=99999999999", "/log?limit=0"):
        api.refused(400, "GET", path + query)
    assert api.post(moves, roll, token=tokens[1], headers={"If-Match": '"3"'})["match"]["version"] == 4


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"game": "chess"}, "pebble_poking"),
        ({"players": [{"name": "Ada"}]}, "2 seats"),
        ({"players": [{"name": "Ada"}, {"name": " "}]}, "blank"),
        ({"players": [{"name": "Ada"}, {"name": "x" * 101}]}, "100"),
        ({"settings": {"points_to_win": 51}}, "points_to_win"),
        ({"settings": {"magic": True}}, "magic"),
        ({"turn_seconds": 0}, "turn_seconds"),
    ],
)
def test_a_match_that_cannot_be_is_refused_with_the_cause(api, change, cause):
    assert cause in api.refused(400, "POST", "/v1/matches", NEW | change)["detail"]


def test_a_repeat_gets_the_first_answer_however_late(api):
    key = {"Idempotency-Key": "create-once"}
    created = api.post("/v1/matches", NEW, headers=key)
    path, token = f"/v1/matches/{created['match']['id']}", created["tokens"][0]
    moves, key_for_move = f"{path}/moves", {"Idempotency-Key": "k"}
    api.refused(409, "POST", moves, {"type": "roll"}, token=token, headers=key_for_move)
    api.post(f"{path}/ready")
    first = api.post(moves, {"type": "roll", "seat": 0}, token=token, headers=key_for_move)
    api.refused(422, "POST", moves, {"type": "resign"}, token=token, headers=key_for_move)
    # At some of these moments the same roll would be legal again.
    while api.play(path, 1):
        assert api.post(moves, {"seat": 0, "type": "roll"}, token=token, headers=key_for_move) == first
    assert api.post("/v1/matches", NEW, headers=key) == created
    api.refused(422, "POST", "/v1/matches", NEW | {"visibility": "public"}, headers=key)


def test_the_same_seat_of_another_match_is_another_caller(api):
    (path, tokens), (_, strangers), key = api.new_match(), api.new_match(), {"Idempotency-Key": "first move"}
    api.post(f"{path}/moves", {"type": "roll"}, token=tokens[0], headers=key)
    for guess in ("roll", "resign"):
        api.refused(403, "POST", f"{path}/moves", {"type": guess}, token=strangers[0], headers=key)


def test_a_blank_cursor_is_none_and_a_huge_limit_is_a_full_page(api):
    path, tokens = api.new_match()
    for route, field, count in (("/v1/matches", "matches", 1), (f"{path}/log", "entries", 2)):
        assert len(api.get(f"{route}?after=&limit={10**18}", token=tokens[0])[field]) == count
    assert ListQuery(limit=5000).limit == LogQuery(limit=5000).window(9000)[0] == 1000
    api.refused(400, "POST", f"{path}/rulings?dry_run=", {"type": "void", "reason": "Just looking."})


def test_the_log_comes_in_pages(api):
    path, _ = api.new_match()
    api.play(path, 3)
    pages = [api.get(f"{path}/log?limit=2&after={after}") for after in (0, 2, 4)]
    assert [([entry["version"] for entry in page["entries"]], page["next"]) for page in pages] == [
        ([1, 2], 2),
        ([3, 4], 4),
        ([5], None),
    ]


def test_a_feed_resumes_and_follows_another_process(api, server, start_server):
    other = Client(start_server(database_url=server.database_url))
    path, _ = api.new_match()
    with other.feed(f"{path}/live", token=None, headers={"Last-Event-ID": "1"}) as events:
        api.play(path, 3)
        seen = [next(events) for _ in range(4)]
    assert seen == [(entry["version"], entry) for entry in api.get(f"{path}/log?after=1")["entries"]]


def test_visibility_ownership_and_lists(start_server):
    server = start_server()
    api = Client(server)
    rival = next(
        word for word in server.cli("keys", "make", "Rival").stdout.split() if word.startswith("ck_")
    )
    paths = {kind: api.new_match(visibility=kind) for kind in ("unlisted", "public", "private")}

    def listed(query="", **options):
        return [f"/v1/matches/{one['id']}" for one in api.get(f"/v1/matches{query}", **options)["matches"]]

    private, tokens = paths["private"]
    for token in (None, rival, paths["public"][1][0]):
        assert api.get(paths["unlisted"][0], token=token)["legal_moves"] == []
        for route in ("", "/log", "/replay", "/live", "/receipt"):
            api.refused(404, "GET", private + route, token=token)
    api.refused(403, "GET", paths["public"][0] + "/tokens", token=rival)
    assert listed(token=None) == listed(token=rival) == [paths["public"][0]]
    assert listed(token=tokens[0]) == [private]
    assert listed() == [path for path, _ in reversed(paths.values())]
    assert listed(f"?after={api.get('/v1/matches?limit=2')['next']}") == [paths["unlisted"][0]]
    api.post(f"{private}/moves", {"type": "resign"}, token=tokens[1])
    assert listed("?status=finished") == [private]
    assert listed("?game=utensils") == []


def test_a_replaced_token_stops_working_in_every_process(api, server, start_server):
    other = Client(start_server(database_url=server.database_url))
    path, tokens = api.new_match()
    assert other.get("/v1/me", token=tokens[1])["name"] == "Bo"
    with other.feed(f"{path}/live?after=3", token=tokens[1]) as events:
        new = api.post(f"{path}/seats/1/token")["token"]
        api.refused(401, "GET", "/v1/me", token=tokens[1])
        eventually(lambda: other.send("GET", "/v1/me", token=tokens[1]).status_code == 401, seconds=5)
        assert list(events) == []
    assert other.get("/v1/me", token=new)["seat"] == 1
    assert api.get(f"{path}/tokens")["tokens"] == [tokens[0], new]


def test_rates_count_by_token(start_server):
    api = Client(start_server(rate_limit=1))
    path, tokens = api.new_match()
    answers = [api.send("GET", path, token=tokens[0]) for _ in range(20)]
    assert answers[0].status_code == 200
    assert "1" in [answer.headers["retry-after"] for answer in answers if answer.status_code == 429]
    assert api.get(path, token=tokens[1])["you"] == 1
