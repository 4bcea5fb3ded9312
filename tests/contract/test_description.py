"""openapi.yaml is sound, and the real answers of every game fit it."""

import random
from functools import cache
from itertools import islice

import jsonschema_rs
import pytest
import schemathesis

from domain.games.registry import GAMES
from tests.support.client import ORGANIZER
from tests.support.matches import NAMES

MOVES = 25
MATCH = "/v1/matches/{id}"


@pytest.fixture(scope="module")
def check(description):
    @cache
    def validator(*steps):
        pointer = "/".join(step.replace("/", "~1").replace("{", "%7B").replace("}", "%7D") for step in steps)
        return jsonschema_rs.Draft202012Validator(
            description | {"$ref": f"#/{pointer}"}, validate_formats=True
        )

    def check(value, *steps):
        validator(*steps).validate(value)
        return value

    return check


def answer_of(method, route, status="200"):
    return "paths", MATCH + route, method, "responses", status, "content", "application/json", "schema"


def test_a_route_that_shares_a_body_is_described_without_the_fields_that_it_refuses(check):
    def body_of(route):
        path = f"/v1/tournaments/{{id}}{route}"
        return "paths", path, "post", "requestBody", "content", "application/json", "schema"

    check({"final": True, "dispute": "d_1"}, *body_of("/entrants/{entrant}/reinstate"))
    check({"final": True}, *body_of("/entrants/{entrant}/disqualify"))
    for route, body in [("/pause", {"final": True}), ("/entrants/{entrant}/disqualify", {"dispute": "d_1"})]:
        with pytest.raises(jsonschema_rs.ValidationError):
            check(body, *body_of(route))


def test_it_is_valid_openapi(description):
    schemathesis.openapi.from_dict(description).validate()
    for schema in description["components"]["schemas"].values():
        jsonschema_rs.meta.validate(schema)
    ids = [operation["operationId"] for path in description["paths"].values() for operation in path.values()]
    assert len(set(ids)) == len(ids)


def test_a_wrong_answer_or_description_would_be_noticed(api, check, description):
    view = api.get(api.new_match()[0])
    for change in ({"state": {"made": "up"}}, {"legal_moves": [{"type": "fly"}]}, {"version": "1"}):
        with pytest.raises(jsonschema_rs.ValidationError):
            check(view | change, *answer_of("get", ""))
    with pytest.raises(jsonschema_rs.ValidationError):
        schemathesis.openapi.from_dict(description | {"info": {}}).validate()


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_answers_of_a_game_fit(api, check, game):
    path, tokens = api.new_match(game.id, NAMES[: game.min_seats], ready=False)
    chance, movers = random.Random(0), [ORGANIZER] if game.has_scorekeeper else tokens

    def get(route, token=None):
        return check(api.get(path + route, token=token), *answer_of("get", route))

    def post(route, body, token=ORGANIZER, status="200"):
        return check(api.post(path + route, body, token=token), *answer_of("post", route, status))

    def read_everything():
        for token in (None, ORGANIZER, tokens[0]):
            for route in ("", "/log", "/replay", "/audit", "/disputes"):
                get(route, token)

    get("")
    post("/ready", {})
    for _ in range(MOVES):
        if listed := [(move, token) for token in movers for move in get("", token)["legal_moves"]]:
            move, token = chance.choice(listed)
            post("/moves", check(move, "components", "schemas", "GameMove"), token)
    dispute = post("/disputes", {"version": 3, "claim": "No."}, tokens[0], "201")["dispute"]["id"]
    read_everything()
    ruling = {"type": "set_result", "winners": [0], "dispute": dispute, "reason": "Yes."}
    version = post("/rulings", ruling)["match"]["version"]
    read_everything()
    get("/export")
    event_data = (*answer_of("get", "/live")[:-2], "text/event-stream", "x-data")
    with api.feed(f"{path}/live") as feed:
        for _, entry in islice(feed, version):
            check(entry, *event_data)


@pytest.mark.parametrize("method", ["PUT", "QUERY"])
def test_a_method_that_is_not_described_is_told_which_are(api, description, method):
    for path, operations in description["paths"].items():
        answer = api.send(method, path.replace("{", "").replace("}", ""))
        assert (answer.status_code, answer.headers["allow"]) == (405, ", ".join(operations).upper())
