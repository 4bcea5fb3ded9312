"""A bracket names a match a moment before the job that opens it has run."""

import asyncio
from time import monotonic

from domain.match.state import Match
from service.store.database import unavailable
from service.store.log import Head, is_id_of
from service.usecases.cairn import Cairn
from service.usecases.kinds.matches import MATCHES

PATIENCE_SECONDS = 10


async def opened(cairn: Cairn, match_id: str) -> Head[Match]:
    """The match as it stands, waited for if a job is about to open it."""
    if (head := await cairn.log.find(MATCHES, match_id)) is not None:
        return head
    give_up = monotonic() + PATIENCE_SECONDS
    while is_id_of(MATCHES, match_id) and await cairn.jobs.pending("direct", match_id):
        if monotonic() >= give_up:
            raise unavailable("This match is still being opened. Nothing was stored; try again shortly.")
        await asyncio.sleep(0.03)
        if (head := await cairn.log.find(MATCHES, match_id)) is not None:
            return head
    return await cairn.log.read(MATCHES, match_id)
