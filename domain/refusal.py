"""Why a request was turned down."""

from enum import StrEnum


class Code(StrEnum):
    """Clients switch on these values, so none is ever renamed."""

    MALFORMED = "malformed"
    INVALID = "invalid"
    UNAUTHENTICATED = "unauthenticated"
    FORBIDDEN = "forbidden"
    NOT_FOUND = "not_found"
    METHOD_NOT_ALLOWED = "method_not_allowed"
    OUT_OF_TURN = "out_of_turn"
    STALE_MOVE = "stale_move"
    STALE_VIEW = "stale_view"
    AGAINST_RULES = "against_rules"
    WRONG_STATE = "wrong_state"
    WRONG_LINK = "wrong_link"
    NAME_TAKEN = "name_taken"
    LIMIT_REACHED = "limit_reached"
    CASCADE_REQUIRED = "cascade_required"
    CASCADE_CHANGED = "cascade_changed"
    DAMAGED = "damaged"
    VERSION_MISMATCH = "version_mismatch"
    TOO_LARGE = "too_large"
    UNSUPPORTED_MEDIA_TYPE = "unsupported_media_type"
    IDEMPOTENCY_MISMATCH = "idempotency_mismatch"
    RATE_LIMITED = "rate_limited"
    INTERNAL = "internal"
    UNAVAILABLE = "unavailable"


class Refusal(Exception):
    """A request that changed nothing. `detail` names the cause; `facts` are further fields of the answer."""

    def __init__(self, code: Code, detail: str, rule: str | None = None, **facts: object) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
        self.rule = rule
        self.facts = facts


def against(rule: str, detail: str, **facts: object) -> Refusal:
    return Refusal(Code.AGAINST_RULES, detail, rule, **facts)


def invalid(detail: str, rule: str | None = None, **facts: object) -> Refusal:
    return Refusal(Code.INVALID, detail, rule, **facts)


def wrong_state(detail: str, rule: str | None = None, **facts: object) -> Refusal:
    return Refusal(Code.WRONG_STATE, detail, rule, **facts)


def limit_reached(detail: str, limit: int) -> Refusal:
    return Refusal(Code.LIMIT_REACHED, detail, limit=limit)


def forbidden(detail: str) -> Refusal:
    return Refusal(Code.FORBIDDEN, detail)


def not_found(detail: str) -> Refusal:
    return Refusal(Code.NOT_FOUND, detail)
