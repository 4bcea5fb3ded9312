"""Refusals as RFC 9457 problem details."""

import logging
from http import HTTPStatus

import msgspec
from msgspec import Struct

from domain.refusal import Code, Refusal

log = logging.getLogger(__name__)

MEDIA_TYPE = "application/problem+json"

STATUS = {
    Code.MALFORMED: 400,
    Code.INVALID: 400,
    Code.UNAUTHENTICATED: 401,
    Code.FORBIDDEN: 403,
    Code.NOT_FOUND: 404,
    Code.METHOD_NOT_ALLOWED: 405,
    Code.OUT_OF_TURN: 409,
    Code.STALE_MOVE: 409,
    Code.STALE_VIEW: 409,
    Code.AGAINST_RULES: 409,
    Code.WRONG_STATE: 409,
    Code.WRONG_LINK: 409,
    Code.NAME_TAKEN: 409,
    Code.LIMIT_REACHED: 409,
    Code.CASCADE_REQUIRED: 409,
    Code.CASCADE_CHANGED: 409,
    Code.DAMAGED: 409,
    Code.VERSION_MISMATCH: 412,
    Code.TOO_LARGE: 413,
    Code.UNSUPPORTED_MEDIA_TYPE: 415,
    Code.IDEMPOTENCY_MISMATCH: 422,
    Code.RATE_LIMITED: 429,
    Code.INTERNAL: 500,
    Code.UNAVAILABLE: 503,
}


class Problem(Struct, omit_defaults=True):
    """Why a request was refused. Some refusals add fields, such as `affected`."""

    type: str
    title: str
    status: int
    code: Code
    detail: str
    rule: str | None = None


def refusal_for(error: Exception) -> Refusal:
    if isinstance(error, Refusal):
        return error
    log.error("a request failed", exc_info=error)
    return Refusal(Code.INTERNAL, "Cairn has a fault, which its log output describes.")


def problem_answer(refusal: Refusal) -> tuple[int, dict[str, str], bytes]:
    """The status, further headers and body."""
    status = STATUS[refusal.code]
    problem = Problem(
        "about:blank", HTTPStatus(status).phrase, status, refusal.code, refusal.detail, refusal.rule
    )
    headers = {}
    if status in (429, 503):
        headers["retry-after"] = "1"
    elif status == 401:
        headers["www-authenticate"] = "Bearer"
    return status, headers, msgspec.json.encode(refusal.facts | msgspec.to_builtins(problem))
