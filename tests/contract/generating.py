"""Making requests from the description, and checking their answers against it.

For a long run: `CONTRACT_EXAMPLES=100 CONTRACT_SEED=2 pytest tests/contract`.
"""

import os
import random

import requests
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

from tests.support.receiver import sink

EXAMPLES = int(os.environ.get("CONTRACT_EXAMPLES", 5))
SEED = int(os.environ.get("CONTRACT_SEED", 1))
CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_headers_conformance,
    response_schema_conformance,
]

_session = requests.Session()
_session.trust_env = False


def for_generated(described, attempt, invalid_too=True):
    """Calls `attempt(case, chance)` with requests that fit this operation, and with some that do not."""
    modes = list(GenerationMode) if invalid_too else [GenerationMode.POSITIVE]

    # No shrinking: an attempt changes what the server holds.
    @seed(SEED)
    @settings(
        max_examples=EXAMPLES,
        phases=[Phase.generate],
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(st.one_of([described.as_strategy(generation_mode=mode) for mode in modes]))
    def each(case):
        # Mostly, for a made-up version or a key that was used before would end the request early.
        for name in ("If-Match", "Idempotency-Key"):
            if case.headers and chance.random() < 0.9:
                case.headers.pop(name, None)
        attempt(case, chance)

    chance = random.Random(SEED)
    each()


def checked(server, case, token):
    """The response, once it has been found to fit the description."""
    if case.headers:
        case.headers.pop("Authorization", None)
    if case.path == "/v1/webhooks" and isinstance(case.body, dict) and "url" in case.body:
        # The server would send to it.
        case.body["url"] = sink()
    request = case.as_transport_kwargs(server.url, {"Authorization": f"Bearer {token}"} if token else {})
    with _session.request(**request, stream=True, timeout=60, allow_redirects=False) as response:
        if case.path.endswith("/live") and response.ok:
            assert response.headers["content-type"] == "text/event-stream"
        else:
            assert response.content
            case.validate_response(response, checks=CHECKS)
    return response
