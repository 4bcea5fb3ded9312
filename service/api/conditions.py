"""ETags, and the two headers that send them back.

A tag is a stream's version where that says all, as in "7". Otherwise it has a digest of the answer: "7-3f9a…", or
only that where there is no version. If-None-Match compares the whole tag, and If-Match the version in it.
"""

import hashlib
import re
from collections.abc import Sequence
from typing import Any

from domain.match.outbound import MatchView
from domain.proof.receipts import Receipt
from domain.refusal import invalid
from service.api.encoding import PIECE_BYTES
from service.store.aside import aside_if
from service.usecases.tournaments.reading import BracketView, StandingsView
from service.usecases.tournaments.views import TournamentView

_VERSION_TAG = re.compile(rb'(?:W/)?"(\d{1,10})(?:-[0-9a-f]+)?"|(\d{1,10})')


def follows_from_version(answer: object) -> bool:
    """Whether nothing but a new entry in its own stream can change this answer."""
    if isinstance(answer, MatchView):
        # A tournament holds its matches' names, and an official's look is recorded beside the log.
        return answer.tournament is None and not answer.looks
    return isinstance(answer, TournamentView | BracketView | StandingsView | Receipt)


async def tag_by_digest(version: int | None, pieces: Sequence[bytes]) -> bytes:
    def digest() -> bytes:
        whole = hashlib.sha256()
        for piece in pieces:
            whole.update(piece)
        return whole.hexdigest()[:24].encode()

    digested = await aside_if(sum(map(len, pieces)) > PIECE_BYTES, digest)
    return b'"%d-%s"' % (version, digested) if version else b'"x%s"' % digested


def is_known(scope: Any, tag: bytes) -> bool:
    """A proxy that compresses makes a tag weak, which is no difference here."""
    known = {each.removeprefix(b"W/") for each in _listed(scope, b"if-none-match")}
    return tag in known or b"*" in known


def versions_to_match(scope: Any) -> frozenset[int] | None:
    if (tags := _listed(scope, b"if-match")) == [b"*"]:
        return None
    if any(tag.removeprefix(b"W/").startswith(b'"x') for tag in tags):
        raise invalid(
            "If-Match takes the ETag of a match, tournament, player or season, and this one holds no version. "
            "For a series or a heat, send its `revision` in the body."
        )
    found = [match for tag in tags if (match := _VERSION_TAG.fullmatch(tag))]
    if not found or len(found) < len(tags):
        raise invalid('If-Match must be a version in quotes, such as "7", or several with commas between.')
    return frozenset(int(match[1] or match[2]) for match in found)


def _listed(scope: Any, header: bytes) -> list[bytes]:
    lines = [value for name, value in scope["headers"] if name == header]
    return [tag for part in b",".join(lines).split(b",") if (tag := part.strip())]
