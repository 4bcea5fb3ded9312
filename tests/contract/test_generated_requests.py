"""Schemathesis against openapi.yaml, on streams that exist and with tokens that work.

For a long run: `CONTRACT_EXAMPLES=200 CONTRACT_SEED=2 pytest tests/contract`.
"""

import os

import pytest
import requests
import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_headers_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from domain.games.registry import GAMES
from service.api.operation import Feed
from service.api.routes import OPERATIONS
from tests.support.scenes import ROUTES, Scene, name_of

EXAMPLES = int(os.environ.get("CONTRACT_EXAMPLES", 5))
SEED = int(os.environ.get("CONTRACT_SEED", 1))
CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_headers_conformance,
    response_schema_conformance,
]
# Fields that name something. A made-up value would be refused before the rest was looked at.
REFERENCES = ("winner", "entrants", "version", "game")


@pytest.fixture(scope="module")
def schema(description):
    return schemathesis.openapi.from_dict(description)


@pytest.fixture(scope="module")
def session():
    with requests.Session() as session:
        session.trust_env = False
        yield session


class Target:
    """One route, and a scene in which it works until a command has been accepted."""

    def __init__(self, api, session, described, operation):
        self._api, self._session, self._described, self._operation = api, session, described, operation
        self._row = ROUTES[name_of(operation)]
        self._scene = None

    def _set_scene(self):
        if self._scene is None:
            self._scene = Scene(self._api, "unlisted", not self._row.lone_matches_only)
            path, self._body = self._row.request(self._operation, self._scene)
            pieces = zip(self._operation.path.split("/"), path.split("/"), strict=True)
            self._ids = {name[1:-1]: value for name, value in pieces if name.startswith("{")}

    def working_case(self):
        self._set_scene()
        body = {} if self._body is None else {"body": self._body, "media_type": "application/json"}
        return self._described.Case(path_parameters=self._ids, **body)

    def made_real(self, case, chance):
        """Mostly. Some requests keep their made-up ids, or a header that cannot match."""
        self._set_scene()
        if chance.random() < 0.9:
            case.path_parameters = self._ids
        for name in ("If-Match", "Idempotency-Key"):
            if case.headers and chance.random() < 0.8:
                case.headers.pop(name, None)
        if isinstance(case.body, dict) and self._body and chance.random() < 0.7:
            known = self._body | {"game": chance.choice(list(GAMES))}
            case.body |= {
                name: known[name] for name in REFERENCES if name in case.body and name in self._body
            }
        return case

    def token(self, chance):
        if chance.random() < 0.8:
            return self._api.server.organizer_key
        return chance.choice([None, "nonsense", *self._scene.insiders().values()])

    def send(self, case, token):
        if case.headers:
            case.headers.pop("Authorization", None)
        request = case.as_transport_kwargs(
            self._api.server.url, {"Authorization": f"Bearer {token}"} if token else {}
        )
        with self._session.request(**request, stream=True, timeout=60, allow_redirects=False) as response:
            if self._operation.answer_type is Feed and response.ok:
                assert response.headers["content-type"] == "text/event-stream"
            else:
                case.validate_response(response, checks=CHECKS)
        if response.ok and self._operation.method != "GET":
            self._scene = None
        return response.status_code


@pytest.mark.parametrize("operation", OPERATIONS, ids=name_of)
def test_no_request_gets_a_500_or_an_undescribed_answer(api, schema, session, operation):
    described = schema[operation.path][operation.method]
    target = Target(api, session, described, operation)
    assert target.send(target.working_case(), api.server.organizer_key) == operation.status

    valid, invalid = (described.as_strategy(generation_mode=mode) for mode in GenerationMode)
    takes_input = operation.method != "GET" or operation.query_type is not None

    @seed(SEED)
    @settings(
        max_examples=EXAMPLES,
        phases=[Phase.generate],
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(valid | invalid if takes_input else valid, st.randoms(use_true_random=True))
    def try_generated(case, chance):
        target.send(target.made_real(case, chance), target.token(chance))

    try_generated()
