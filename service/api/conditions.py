"""ETags, and the two headers that send them back.

The tag of a match, a tournament or a part of either is its version, as in "7", as it was released. Where that would
hide a change, and for every other answer, it holds a digest of the answer too: "7-3f9a…", or "x3f9a…" with no version.
If-None-Match compares the whole tag, and If-Match the version in it.
"""

import hashlib
import re
from collections.abc import Sequence
from typing import Any

from domain.match.outbound import MatchView
from domain.proof.receipts import Receipt
from domain.refusal import invalid
from domain.words import name_key
from service.api.encoding import PIECE_BYTES
from service.store.aside import aside_if
from service.store.damage import Damaged
from service.usecases.cairn import Cairn
from service.usecases.kinds.tournaments import TOURNAMENTS
from service.usecases.proof.audits import Audit
from service.usecases.tournaments.reading import BracketView, StandingsView
from service.usecases.tournaments.views import TournamentView

_VERSION_TAG = re.compile(rb'(?:W/)?"(\d{1,10})(?:-[0-9a-f]+)?"|(\d{1,10})')


async def tag_of(
    cairn: Cairn, scope: Any, answer: object, pieces: Sequence[bytes], *, for_player: bool = False
) -> bytes:
    """`pieces` are the answer as it is sent. `for_player` is for a lasting player's token."""
    if for_player and isinstance(answer, MatchView):
        # A link or a merge gives that token a seat, or takes it away, with no entry in the match.
        return await _tag_by_digest(answer.version, pieces)
    if isinstance(answer, MatchView | TournamentView | BracketView | StandingsView | Receipt | Audit):
        # An audit reads other streams, an old version is shown with today's names, and after a restore a version
        # may mean another entry. So the version cannot earn a 304 there, and whoever asks for one gets a digest.
        in_doubt = isinstance(answer, Audit) or scope["query_string"] or cairn.restored
        needs_digest = in_doubt and _listed(scope, b"if-none-match")
        if answer.version and not needs_digest and not await _changed_without_an_entry(cairn, answer):
            return b'"%d"' % answer.version
    return await _tag_by_digest(getattr(answer, "version", None), pieces)


async def _changed_without_an_entry(cairn: Cairn, answer: object) -> bool:
    """A tournament holds its matches' names, and an official's look is recorded beside the log."""
    if not isinstance(answer, MatchView):
        return False
    if answer.looks or answer.tournament is None:
        return bool(answer.looks)
    try:
        head = await cairn.log.find(TOURNAMENTS, answer.tournament)
    except Damaged:
        return True
    return head is None or any(name_key(seat.entrant or "") in head.state.amended for seat in answer.seats)


async def _tag_by_digest(version: int | None, pieces: Sequence[bytes]) -> bytes:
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
