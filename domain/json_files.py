"""A JSON file in any encoding that people save one in."""

import json
from typing import Any

from domain.refusal import Code, Refusal

DEEPEST = 32


def parse_json_file(content: bytes, notes: list[str], *, holding: str) -> Any:
    """Adds to `notes` what had to be guessed. `holding` says what the file is meant to hold."""
    encoding = json.detect_encoding(content)
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as error:
        if encoding != "utf-8":
            raise _malformed(
                f"The file is not valid {encoding} at byte {error.start}. Save it as UTF-8."
            ) from None
        text = content.decode("cp1252", "replace")
        notes.append("The file is not UTF-8, so it was read as Windows-1252. Check the names with accents.")
    text = text.lstrip("\ufeff").rstrip("\x00\x1a")
    if not text.strip():
        raise _malformed(f"The body is empty. Send {holding} as JSON.")
    too_deep = _malformed(f"The JSON is nested more than {DEEPEST} deep.")
    try:
        value = json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        detail = f"This is not valid JSON: {error.msg} at line {error.lineno}, column {error.colno}."
        raise _malformed(detail) from None
    except ValueError:
        raise _malformed("This is not valid JSON: a number is far too long.") from None
    except RecursionError:
        raise too_deep from None
    level = [value]
    for _ in range(DEEPEST):
        level = [inner for outer in level for inner in _inside(outer)]
    if any(isinstance(inner, dict | list) for inner in level):
        raise too_deep
    if "\\ud" in text.lower():
        try:
            json.dumps(value, ensure_ascii=False).encode()
        except UnicodeEncodeError:
            raise _malformed("The JSON holds half of a character: a \\u escape lacks its partner.") from None
    return value


def _inside(value: Any) -> Any:
    return value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """JSON readers keep the last of two equal keys, which would quietly drop a card's copies or effects."""
    fields = dict(pairs)
    if len(fields) < len(pairs):
        for key, value in pairs:
            if type(value) is not type(fields[key]) or value != fields[key]:
                owner = f" of {str(fields['name'])[:100]!r}" if "name" in fields else ""
                raise _malformed(f"The field {key[:100]!r}{owner} is given twice, with different values.")
    return fields


def _malformed(detail: str) -> Refusal:
    return Refusal(Code.MALFORMED, detail)
