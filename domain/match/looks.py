"""That an official was shown a match's hidden cards. Reading never appends, so it is kept beside the log, as a text."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime

import msgspec
from msgspec import Struct

from domain.stream import Actor

LOOK_PREFIX = "look:"


class Look(Struct, frozen=True):
    """An official's first during one dispute. It holds no name, so erasing one leaves it as it is."""

    at: datetime
    by: Actor
    dispute: str
    # The match's newest entry at that time.
    version: int

    @property
    def key(self) -> str:
        return f"{LOOK_PREFIX}{self.dispute}:{self.by.signatory}"


def looks_in(texts: Mapping[str, str | None]) -> list[Look]:
    """Oldest first."""
    looks = []
    for key, text in texts.items():
        if key.startswith(LOOK_PREFIX) and text:
            with suppress(msgspec.DecodeError):
                looks.append(msgspec.json.decode(text, type=Look))
    return sorted(looks, key=lambda look: (look.at, look.key))
