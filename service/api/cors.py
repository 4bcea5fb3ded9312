"""Letting pages on other sites call the API.

Any site may. No cookie is ever used, so a page can do only what the token that it sends can do.
"""

from collections.abc import Iterable
from typing import Any

from service.api.answering import Headers

HEADERS: Headers = [
    (b"access-control-allow-origin", b"*"),
    (b"access-control-expose-headers", b"content-disposition, etag, retry-after, x-request-id"),
]
# Not the pages, and not /metrics, which is for the operator's network alone.
_OPEN = ("/v1/", "/openapi.")
_REQUEST_HEADERS = (
    b"authorization, cache-control, content-type, idempotency-key, if-match, if-none-match, last-event-id, "
    b"x-request-id"
)


def shared_with_other_sites(scope: Any, send: Any) -> Any:
    """`send`, made to add the headers to whatever is answered, refusals too."""

    def sharing(message: Any) -> Any:
        if message["type"] == "http.response.start":
            message["headers"] = [*message["headers"], *HEADERS]
        return send(message)

    return sharing if scope["path"].startswith(_OPEN) else send


def is_preflight(scope: Any) -> bool:
    return (
        scope["method"] == "OPTIONS"
        and scope["path"].startswith(_OPEN)
        and any(name == b"access-control-request-method" for name, _ in scope["headers"])
    )


def preflight_headers(methods: Iterable[str]) -> Headers:
    return [
        (b"access-control-allow-methods", ", ".join(methods).encode()),
        (b"access-control-allow-headers", _REQUEST_HEADERS),
        (b"access-control-max-age", b"86400"),
    ]
