"""The operator's word that a stream was put back from a backup. It is kept beside the log, as a text."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime

import msgspec
from msgspec import Struct

RESTORE_PREFIX = "restore:"


class Restore(Struct, frozen=True):
    """Whatever happened between `backup_at` and `at` was undone. Nothing proves it: it is the operator's claim."""

    at: datetime
    backup_at: datetime
    # The stream's last entry in the backup, or 0 for a match that its tournament has opened since.
    version: int

    @property
    def key(self) -> str:
        return f"{RESTORE_PREFIX}{self.at.astimezone(UTC):%Y-%m-%dT%H:%M:%S.%fZ}"

    def claim(self, stream: str) -> str:
        held = f"{stream} up to entry {self.version}" if self.version else f"nothing of {stream}"
        return (
            f"The operator claims a restore at {in_utc(self.at)}, "
            f"from a backup of {in_utc(self.backup_at)} that held {held}."
        )


def restores_in(
    texts: Mapping[str, str | None], tournament_texts: Mapping[str, str | None] | None = None
) -> list[Restore]:
    """Oldest first. A match that was opened after its tournament's restore may have had a life before it."""
    inherited = {one.key: msgspec.structs.replace(one, version=0) for one in _decoded(tournament_texts or {})}
    return [one for _, one in sorted((inherited | {one.key: one for one in _decoded(texts)}).items())]


def _decoded(texts: Mapping[str, str | None]) -> list[Restore]:
    restores = []
    for key, text in texts.items():
        if key.startswith(RESTORE_PREFIX) and text:
            with suppress(msgspec.DecodeError):
                restores.append(msgspec.json.decode(text, type=Restore))
    return restores


def in_utc(at: datetime) -> str:
    return f"{at.astimezone(UTC):%Y-%m-%d %H:%M:%S} UTC"
