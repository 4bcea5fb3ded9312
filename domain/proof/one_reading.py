"""JSON and times that every program reads alike. docs/verification.md lists what is refused."""

import json
import math
import re
from collections import Counter
from datetime import datetime
from typing import Any, NoReturn

_LARGEST_SAFE_INTEGER = 2**53 - 1
_TIME = re.compile(r"\d{4}-\d\d-\d\dT([01]\d|2[0-3]):\d\d:\d\d(\.\d{6})?Z", re.ASCII)


class Ambiguous(Exception):
    """Two programs could read it differently. The message completes "it has …"."""


def read_json(text: str) -> Any:
    """Raises ValueError or RecursionError for what is not JSON at all."""
    value = _DECODER.decode(text)
    if "\\ud" in text or "\\uD" in text:
        try:
            json.dumps(value, ensure_ascii=False).encode()
        except UnicodeEncodeError:
            raise Ambiguous("half of a character: a \\u escape lacks its partner") from None
    return value


def read_time(text: object) -> datetime:
    """Parsers disagree on a missing zone, on further decimals and on a 30 February."""
    try:
        if isinstance(text, str) and _TIME.fullmatch(text):
            return datetime.fromisoformat(text)
    except ValueError:
        pass
    raise Ambiguous(f"the time {text!r:.50}, which is not a date in UTC such as 2026-05-02T14:10:07.250000Z")


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        ((key, _),) = Counter(key for key, _ in pairs).most_common(1)
        raise Ambiguous(f"the key {key!r:.80} twice in one object, which gives it two readings")
    return fields


def _integer(text: str) -> int:
    # The length comes first, since Python refuses to convert thousands of digits.
    if len(text) > 17 or abs(number := int(text)) > _LARGEST_SAFE_INTEGER or text == "-0":
        _refuse_number(text)
    return number


def _fraction(text: str) -> float:
    if math.isinf(number := float(text)):
        _refuse_number(text)
    return number


def _refuse_number(text: str) -> NoReturn:
    raise Ambiguous(f"the number {text:.40}, which programs do not all read alike")


_DECODER = json.JSONDecoder(
    object_pairs_hook=_object, parse_int=_integer, parse_float=_fraction, parse_constant=_refuse_number
)
