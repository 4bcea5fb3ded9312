"""Request bodies: bounded in size and depth, and decoded strictly."""

import re
from itertools import accumulate
from typing import TypeVar

import msgspec

from domain.refusal import Code, Refusal, invalid

T = TypeVar("T")

COMMAND_BYTES = 64 * 2**10
UPLOAD_BYTES = 4 * 2**20
DEEPEST = 32
# Browsers and HTTP libraries send no media type for bytes that they know nothing about.
UNTYPED = "application/octet-stream"

_STRING = re.compile(rb'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))
_BOM = b"\xef\xbb\xbf"


def too_large(limit: int) -> Refusal:
    return Refusal(Code.TOO_LARGE, f"The body is larger than the {limit // 1024} KiB that this route takes.")


def is_json(media_type: str) -> bool:
    return media_type in ("application/json", "") or media_type.endswith("+json")


def opens_an_object(body: bytes) -> bool:
    """An empty body counts, as it does for `checked_json`."""
    return body.removeprefix(_BOM).lstrip()[:1] in (b"{", b"")


def checked_json(body: bytes, media_type: str) -> bytes:
    """Well-formed JSON that is safe to decode and to store. No body is an empty object."""
    body = body.removeprefix(_BOM)
    if not body.strip():
        return b"{}"
    if not is_json(media_type):
        detail = f"Send JSON with `Content-Type: application/json`, not {media_type[:100]}."
        raise Refusal(Code.UNSUPPORTED_MEDIA_TYPE, detail)
    if body.count(b"[") + body.count(b"{") > DEEPEST:
        brackets = _STRING.sub(b"", body).translate(None, _NOT_BRACKETS)
        if any(depth > DEEPEST for depth in accumulate(1 if mark in b"[{" else -1 for mark in brackets)):
            raise Refusal(Code.MALFORMED, f"The JSON is nested more than {DEEPEST} deep.")
    try:
        msgspec.json.decode(body)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise Refusal(Code.MALFORMED, f"The body is not valid JSON in UTF-8: {error}.") from None
    if b"\\u0000" in body and b"\\u0000" in body.replace(b"\\\\", b""):
        raise invalid("Text cannot hold the NUL character.")
    return body


def decoded(body: bytes, decoder: msgspec.json.Decoder[T]) -> T:
    try:
        return decoder.decode(body)
    except msgspec.ValidationError as error:
        raise invalid(f"{error}.") from None


def canonical(body: bytes, media_type: str) -> bytes:
    """For telling a repeat from another request: the spacing and order of JSON do not count."""
    # Not through `checked_json`, which would hold the event loop for a large file that its handler checks.
    text = body.removeprefix(_BOM).strip()
    if text and not is_json(media_type):
        return body
    try:
        return msgspec.json.encode(msgspec.json.decode(text or b"{}"), order="sorted")
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        return body
