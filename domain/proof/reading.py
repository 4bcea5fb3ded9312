"""Exports and receipts from files, however they were saved."""

import json
from contextlib import suppress
from itertools import product
from typing import Any, TypeVar

import msgspec

from domain.proof.envelope import nested
from domain.proof.export import FORMAT, FORMATS, Export
from domain.proof.one_reading import Ambiguous, read_json
from domain.proof.receipts import Receipt

T = TypeVar("T")

_OTHER_FILES = {
    b"\x1f\x8b": "a gzip file: unpack it first",
    b"PK\x03\x04": "a zip file: unpack it first",
    b"<": "a web page: save the file behind its Export button",
    b"HTTP/": "an HTTP answer with its headers: save the body alone",
}
# What Windows shells and editors take UTF-8 for.
_CODE_PAGES = ("cp1252", "latin-1", "cp437", "cp850")


class Unreadable(Exception):
    """The file is not what it should be. The message completes "FILE is …"."""


def read_export(raw: bytes) -> Export:
    value = _json(raw, "a Cairn export")
    format = value.get("format") if isinstance(value, dict) else None
    if not isinstance(format, str) or not format.startswith("cairn-export-"):
        said = value.get("detail") if isinstance(value, dict) else None
        why = f"it is an error that says {said!r:.200}" if said else f'it has no "format": "{FORMAT}"'
        raise Unreadable(f"not a Cairn export: {why}")
    if format not in FORMATS:
        raise Unreadable(f"in the format {format!r:.50}, which needs a newer Cairn")
    return _converted(value, Export, "a whole Cairn export")


def read_receipts(raw: bytes) -> list[Receipt]:
    return _converted(_json(raw, "a JSON array of receipts"), list[Receipt], "a JSON array of receipts")


def garbled_text(export: Export) -> tuple[str, str] | None:
    """A name or text that looks like UTF-8 read in another encoding, and what it would have been."""
    for part in (export, *(inner for _, inner in nested(export))):
        texts = (*part.names.values(), *(stored.text for stored in part.texts.values()))
        for text, code_page in product(filter(None, texts), _CODE_PAGES):
            with suppress(UnicodeError):
                if (meant := text.encode(code_page).decode()) != text:
                    return text, meant
    return None


def _json(raw: bytes, what: str) -> Any:
    try:
        # A Windows shell saves what it is piped as UTF-16, and some editors add a byte order mark.
        return read_json(raw.decode(json.detect_encoding(raw)))
    except Ambiguous as ambiguous:
        raise Unreadable(f"not {what}: it has {ambiguous}") from None
    except (ValueError, RecursionError) as error:
        raise Unreadable(f"not {what}: it is {_what_it_is(raw, error)}") from None


def _what_it_is(raw: bytes, error: Exception) -> str:
    if not (start := raw.lstrip()):
        return "empty"
    for first_bytes, kind in _OTHER_FILES.items():
        if start.startswith(first_bytes):
            return f"not JSON but {kind}"
    if isinstance(error, UnicodeDecodeError):
        return f"not {error.encoding.upper()} at byte {error.start:,}: it was saved in another encoding, or is cut off"
    if isinstance(error, json.JSONDecodeError):
        return f"not JSON, or is cut off, at line {error.lineno}, column {error.colno}"
    return "not JSON, or is nested too deeply"


def _converted(value: Any, type: type[T], what: str) -> T:
    try:
        return msgspec.convert(value, type)
    except (msgspec.ValidationError, RecursionError) as error:
        raise Unreadable(f"not {what}: {error}") from None
