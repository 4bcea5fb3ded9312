"""The export format. docs/verification.md is its specification."""

from __future__ import annotations

import hashlib
from collections.abc import Mapping, Sequence

from msgspec import Struct

FORMAT = "cairn-export-1"
# The same envelope, around at least one entry that a verifier of the first format would call wrong.
SECOND_FORMAT = "cairn-export-2"
FORMATS = (FORMAT, SECOND_FORMAT)


class StoredEntry(Struct, frozen=True, gc=False):
    version: int
    body: str
    hash: str


class StoredText(Struct, frozen=True, gc=False):
    """Both are null once it has been erased. Only claims and reasons have a salt."""

    text: str | None
    salt: str | None


class StreamHead(Struct, frozen=True, gc=False):
    stream: str
    version: int
    hash: str


class Gap(Struct, frozen=True):
    """A stream that the service could not read, and its damaged entry."""

    stream: str
    version: int


class TableRow(Struct, frozen=True, gc=False):
    """A player in a season's table."""

    rank: int
    player: str
    points: float
    mu: float
    sigma: float


class Manifest(Struct, frozen=True, gc=False):
    exported_at: str
    # The exported stream's, then those of its matches, or of a season's tournaments, matches and players.
    heads: list[StreamHead]
    words_digest: str
    key_id: str
    signature: str


class Export(Struct, frozen=True, gc=False, omit_defaults=True):
    format: str
    public_key: str
    entries: list[StoredEntry]
    # By the id of a seat, an entrant, an official, a station or the tournament. An erased name is null.
    names: dict[str, str | None]
    texts: dict[str, StoredText]
    manifest: Manifest
    # Only in a tournament's export.
    matches: list[Export] | None = None
    # What is left out because it is damaged: a tournament's matches, or a season's tournaments and players.
    gaps: tuple[Gap, ...] = ()
    # Only in a season's export. `players` are those who were merged into others.
    tournaments: list[Export] | None = None
    players: list[Export] | None = None
    table: list[TableRow] | None = None


def words_digest(names: Mapping[str, str | None], texts: Mapping[str, StoredText]) -> str:
    records = [("name", key, name, None) for key, name in sorted(names.items())]
    fields = [field for record in records for field in record]
    for key in sorted(texts):
        fields += ("text", key, texts[key].text, texts[key].salt)
    digest = hashlib.sha256(b"cairn-words-v1\n")
    for field in fields:
        digest.update(b"-\n" if field is None else b"%d:%s\n" % (len(raw := field.encode()), raw))
    return digest.hexdigest()


def manifest_message(
    exported_at: str,
    digest: str,
    heads: Sequence[StreamHead],
    gaps: Sequence[Gap] = (),
    table: Sequence[TableRow] | None = None,
) -> bytes:
    lines = [f"{head.stream} {head.version} {head.hash}" for head in heads]
    lines += [f"gap {gap.stream} {gap.version}" for gap in gaps]
    if table is not None:
        lines.append("table")
        lines += [f"{row.rank} {row.player} {row.points:.6f} {row.mu:.9f} {row.sigma:.9f}" for row in table]
    return "\n".join(["cairn-manifest-v1", exported_at, digest, *lines]).encode()
