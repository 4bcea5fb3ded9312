"""Looking at a match's clock: when a seat's time is up, and after an outage."""

import asyncio
from contextlib import suppress
from datetime import datetime

from domain.match.commands import CheckClock
from domain.refusal import Code, Refusal
from domain.stream import SYSTEM
from service.store.commands import Order
from service.store.jobs import Claimed
from service.store.uptime import OUTAGE, up_since
from service.usecases.cairn import Cairn
from service.usecases.kinds.matches import MATCHES


async def check_clock(cairn: Cairn, job: Claimed) -> None:
    # Asked once it is this command's turn: the move before it may have just met an outage.
    async def plan(_: object) -> Order:
        return Order(SYSTEM, CheckClock(await up_since(cairn.database)))

    await cairn.commands.execute(MATCHES, job.stream, plan)


async def restart_clocks_after_outages(cairn: Cairn) -> None:
    """Until cancelled. Each clock's job would do the same, but only once the old deadline had passed."""
    handled: datetime | None = None
    while True:
        with suppress(Refusal):
            since = await up_since(cairn.database)
            if handled is None or abs(since - handled) > OUTAGE:
                for match_id in await cairn.jobs.streams_with("clock"):
                    await _restart(cairn, match_id, since)
                handled = since
        await asyncio.sleep(OUTAGE.total_seconds())


async def _restart(cairn: Cairn, match_id: str, since: datetime) -> None:
    try:
        await cairn.commands.execute(MATCHES, match_id, lambda _: Order(SYSTEM, CheckClock(since)))
    except Refusal as refusal:
        # One match that cannot be read must not keep the others waiting.
        if refusal.code == Code.UNAVAILABLE:
            raise
