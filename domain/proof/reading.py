"""Exports and receipts from files, however they were saved."""

import json
from typing import Any, TypeVar

import msgspec

from domain.proof.export import FORMAT, FORMATS, Export
from domain.proof.one_reading import Ambiguous, read_json
from domain.proof.receipts import Receipt

T = TypeVar("T")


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


def _json(raw: bytes, what: str) -> Any:
    try:
        # A Windows shell saves what it is piped as UTF-16, and some editors add a byte order mark.
        return read_json(raw.decode(json.detect_encoding(raw)))
    except Ambiguous as ambiguous:
        raise Unreadable(f"not {what}: it has {ambiguous}") from None
    except (ValueError, RecursionError):
        raise Unreadable(
            f"not {what}: it is {'not JSON, or is cut off' if raw.strip() else 'empty'}"
        ) from None


def _converted(value: Any, type: type[T], what: str) -> T:
    try:
        return msgspec.convert(value, type)
    except (msgspec.ValidationError, RecursionError) as error:
        raise Unreadable(f"not {what}: {error}") from None
