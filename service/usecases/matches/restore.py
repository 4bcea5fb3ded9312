"""No secret is ever resumed, and a backup may be older than dice that have been seen."""

from contextlib import suppress

from domain.match.commands import Reseed
from domain.stream import SYSTEM
from service.store.commands import Order
from service.store.damage import Damaged
from service.usecases.cairn import Cairn
from service.usecases.matches.kind import MATCHES


async def reseed_running_matches(cairn: Cairn) -> int:
    """Gives each match that has not ended a new secret and a new round of ready. Returns how many."""
    reseeded = 0
    async for stream in cairn.log.stream_ids():
        if stream.startswith(MATCHES.prefix):
            with suppress(Damaged):
                outcome = await cairn.commands.execute(MATCHES, stream, lambda _: Order(SYSTEM, Reseed()))
                reseeded += outcome.logged
    return reseeded
