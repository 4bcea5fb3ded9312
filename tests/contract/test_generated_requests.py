"""Schemathesis against openapi.yaml, on streams that exist and with tokens that work."""

import pytest
import schemathesis

from domain.games.registry import GAMES
from service.api.routes import OPERATIONS
from tests.contract.generating import checked, for_generated
from tests.support.matches import NAMES
from tests.support.scenes import ROUTES, Scene, name_of

# Fields that name something. A made-up value would be refused before the rest was looked at.
REFERENCES = ("winner", "entrants", "version", "game")


@pytest.fixture(scope="module")
def schema(description):
    return schemathesis.openapi.from_dict(description)


class Setting:
    """A scene in which an operation works, with the ids and the body that make it work."""

    def __init__(self, api, operation):
        row = ROUTES[name_of(operation)]
        self.scene = Scene(api, "unlisted", not row.lone_matches_only)
        path, self.body = row.request(operation, self.scene)
        self.token = api.server.organizer_key
        if "owner" not in row.who:
            self.token = None if "spectator" in row.who else self.scene.insiders()["player"]
        pieces = zip(operation.path.split("/"), path.split("/"), strict=True)
        self.ids = {name[1:-1]: value for name, value in pieces if name.startswith("{")}


@pytest.mark.parametrize("operation", OPERATIONS, ids=name_of)
def test_no_request_gets_a_500_or_an_undescribed_answer(api, server, schema, operation):
    described, setting = schema[operation.path][operation.method], Setting(api, operation)

    def send(case, token):
        nonlocal setting
        response = checked(server, case, token)
        if response.ok and operation.method != "GET":
            setting = Setting(api, operation)
        return response.status_code

    def attempt(case, chance):
        if chance.random() < 0.9:
            case.path_parameters = setting.ids
        if isinstance(case.body, dict) and setting.body and chance.random() < 0.7:
            case.body |= {
                name: setting.body[name] for name in REFERENCES if name in case.body and name in setting.body
            }
        if chance.random() < 0.8:
            send(case, setting.token)
        else:
            send(case, chance.choice([None, "nonsense", *setting.scene.insiders().values()]))

    body = {} if setting.body is None else {"body": setting.body, "media_type": "application/json"}
    assert send(described.Case(path_parameters=setting.ids, **body), setting.token) == operation.status
    for_generated(
        described, attempt, invalid_too=operation.method != "GET" or operation.query_type is not None
    )


def narrowed_to(game, description):
    """Of all games' settings and moves, few would get past one game's decoder."""
    schemas, place = dict(description["components"]["schemas"]), list(GAMES).index(game.id)
    for name in ("GameSettings", "GameMove"):
        schemas[name] = schemas[name]["anyOf"][place]
        if place == 0:
            # Past the choices that are put first for generated clients.
            schemas[name] = schemas[name]["anyOf"][-1]
        # Some are left open for those clients too, though the service refuses unknown fields.
        for choice in schemas[name].get("anyOf", [schemas[name]]):
            own = choice["$ref"].rpartition("/")[2]
            schemas[own] = schemas[own] | {"additionalProperties": False}
    return schemathesis.openapi.from_dict(
        description | {"components": description["components"] | {"schemas": schemas}}
    )


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_nor_do_a_games_own_settings_and_moves(api, server, description, game):
    schema, names = narrowed_to(game, description), NAMES[: game.min_seats]
    path, tokens = api.new_match(game.id, names)

    def create(case, chance):
        # A key that came up twice would bring back a match that has started.
        case.headers = {}
        case.body = {
            "game": game.id,
            "players": [{"name": name} for name in names],
            "settings": case.body.get("settings"),
        }
        if (response := checked(server, case, server.organizer_key)).ok:
            api.post(f"/v1/matches/{response.json()['match']['id']}/ready")

    def move(case, chance):
        nonlocal path, tokens
        if (view := api.get(path))["result"]:
            path, tokens = api.new_match(game.id, names)
        seat = chance.choice(view["waiting_on"] or range(len(tokens)))
        token = server.organizer_key if game.has_scorekeeper else tokens[seat]
        case.path_parameters, case.body["seat"] = {"id": path.rpartition("/")[2]}, seat
        # A legal move instead, so that the next attempt meets another state.
        if not checked(server, case, token).ok and (legal := api.get(path, token=token)["legal_moves"]):
            api.post(f"{path}/moves", chance.choice(legal), token=token)

    for_generated(schema["/v1/matches"]["POST"], create, invalid_too=False)
    for_generated(schema["/v1/matches/{id}/moves"]["POST"], move, invalid_too=False)
