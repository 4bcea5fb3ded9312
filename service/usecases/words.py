"""People's words on their way in."""

import os
import unicodedata
from typing import Annotated

from msgspec import Meta

from domain.match.commands import Version
from domain.refusal import invalid
from domain.stream import Record, seal
from domain.words import sealed_key
from service.store.texts import Text

LONGEST_NAME = 100

Name = Annotated[str, Meta(min_length=1, max_length=LONGEST_NAME)]


class NewName(Record, frozen=True):
    """A corrected name, or null to erase it."""

    name: Name | None
    texts: Annotated[
        bool | list[Annotated[str, Meta(max_length=200)]],
        Meta(
            description="Also erase every text that holds the whole name, or those of `mentions` with these ids."
        ),
    ] = False


class Erasure(Record, frozen=True):
    """The entry whose claim or reason is to be erased."""

    version: Version


def clean_name(name: str, what: str = "A name") -> str:
    """On one line, without stray spaces, and composed one way, so that names that look alike are alike."""
    name = " ".join(unicodedata.normalize("NFC", name).split())
    categories = {unicodedata.category(character) for character in name}
    if categories <= {"Cf", "Zs"}:
        raise invalid(f"{what} cannot be blank.")
    if categories & {"Cc", "Cs"} or "\ufffe" in name or "\uffff" in name:
        raise invalid(f"{what} cannot hold control characters.")
    if len(name) > LONGEST_NAME:
        raise invalid(f"{what} has at most {LONGEST_NAME} characters, and this one has {len(name)}.")
    return name


def clean_paragraphs(text: str, what: str) -> str | None:
    """With one kind of line break, and None if it is blank."""
    text = "\n".join(unicodedata.normalize("NFC", text).splitlines()).strip()
    if any(unicodedata.category(each) in ("Cc", "Cs") for each in set(text) - {"\n", "\t"}):
        raise invalid(f"{what} cannot hold control characters.")
    return text or None


def sealed(words: str, what: str) -> tuple[str, Text]:
    """A claim's or a reason's seal, for the log, and the text to keep beside it."""
    if not words.strip():
        raise invalid(f"The {what} cannot be blank.")
    salt = os.urandom(16).hex()
    digest = seal(salt, words)
    return digest, Text(sealed_key(digest), words, salt)
