"""From bytes to text."""

import codecs
import re
from contextlib import suppress

from domain.refusal import Code, Refusal, invalid

# What is assumed when nothing in or about the file says otherwise.
GUESSED = "windows-1252"

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NOT_CHARSETS = {"idna", "punycode", "unicode-escape", "raw-unicode-escape", "undefined", "charmap"}
# HTTP clients send these by default, whatever the file holds.
_DEFAULT_LABELS = {"utf-8", "ascii", "iso8859-1"}
_OTHER_FILES = {
    b"\xd0\xcf\x11\xe0": "an old Excel workbook (.xls), or one with a password",
    b"%PDF-": "a PDF",
    b"{\\rtf": "rich text",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"\x1f\x8b": "a compressed archive",
}
_MARKUP = re.compile(r"\s*<(?:\?xml|!doctype|html|table)\b", re.I)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")
# What other encodings look like when read as Windows-1252: runs of accents, and signs or capitals inside words.
_GARBLED = re.compile(
    r"[^\x00-\x7f]{4}|[\x80-\x9f]|[a-z][ŠŒŽŸÀ-Þ](?![a-z])|[a-z][ŠŒŽŸ]|[a-z]‘(?![A-Za-z])"
    r"|[^\W\d][‚ƒ„†‡ˆ‰‹›˜¢£¤¥¦§¨¬¯±³¶¸¹¼½¾¿]|[‚ƒ†‡ˆ‰˜£¤¥¦¨¬¯³¶¸¹¼½¾][^\W\d]"
)


def unreadable(what: str) -> Refusal:
    return invalid(f"This is {what}. Save the list as CSV or .xlsx, or paste the names.")


def decode(content: bytes, chosen: str | None, labelled: str | None) -> tuple[str, str]:
    """The text and its encoding. `chosen` is the organizer's word, and `labelled` the media type's."""
    for start, what in _OTHER_FILES.items():
        if content.startswith(start):
            raise unreadable(what)
    encoding = _encoding_of(content, chosen, labelled)
    try:
        text = _western(content) if encoding == GUESSED else content.decode(encoding)
    except UnicodeError as error:
        line = content[: getattr(error, "start", 0)].count(b"\n") + 1
        raise invalid(f"Line {line} is not valid {encoding}. Save the file as UTF-8.", line=line) from None
    text = text.lstrip("\ufeff").rstrip("\x00\x1a")
    if _CONTROL.search(text) and len(_CONTROL.findall(text)) > len(text) / 20:
        raise unreadable("not a text file")
    if _MARKUP.match(text):
        raise unreadable("a web page or XML")
    return text, encoding


def looks_garbled(name: str) -> bool:
    return _GARBLED.search(name) is not None


def _encoding_of(content: bytes, chosen: str | None, labelled: str | None) -> str:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    if chosen:
        return _codec(chosen, Code.INVALID)
    label = _codec(labelled, Code.UNSUPPORTED_MEDIA_TYPE) if labelled else "utf-8"
    if label not in _DEFAULT_LABELS | {"utf-16"} and not content.startswith(codecs.BOM_UTF8):
        return label
    if label == "utf-16" or _has_zeros_of_utf16(content.rstrip(b"\0")):
        return "utf-16-be" if content[::2].count(0) > content[1::2].count(0) else "utf-16-le"
    with suppress(UnicodeDecodeError):
        content.decode()
        return "utf-8"
    return GUESSED


def _has_zeros_of_utf16(content: bytes) -> bool:
    """A stray zero in UTF-8 does not count: read as UTF-16, that file would be one name in Chinese characters."""
    zeros = content.count(0)
    if 0 < zeros < len(content) / 8:
        with suppress(UnicodeDecodeError):
            return _CONTROL.search(content.replace(b"\0", b"").decode()) is not None
    return zeros > 0


def _codec(label: str, code: Code) -> str:
    with suppress(LookupError, ValueError):
        name = codecs.lookup(label).name
        if name not in _NOT_CHARSETS:
            # Raises for codecs that are not for text, such as zlib.
            "a".encode(name)
            return name
    raise Refusal(code, f'"{label[:40]}" is not an encoding that Cairn knows. Save the file as UTF-8.')


def _western(content: bytes) -> str:
    """Line by line, because a list that was put together from two files can be UTF-8 in part."""
    lines = []
    for line in content.splitlines(keepends=True):
        try:
            lines.append(line.decode())
        except UnicodeDecodeError:
            lines.append(line.decode("cp1252", "replace").replace("\ufffd", "\x81"))
    return "".join(lines)
