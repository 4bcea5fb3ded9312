"""Looking at a match's clock: when a seat's time is up, and after an outage."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime

from domain.match.commands import CheckClock
from domain.match.state import Match
from domain.refusal import Code, Refusal
from domain.stream import SYSTEM
from service.store.commands import Order
from service.store.jobs import Claimed
from service.store.uptime import OUTAGE, up_since
from service.usecases.cairn import Cairn
from service.usecases.kinds.matches import MATCHES
from service.usecases.kinds.registry import kind_of
from service.usecases.matches.people import tournament_of


async def check_clock(cairn: Cairn, job: Claimed) -> None:
    # Asked once it is this command's turn: the move before it may have just met an outage.
    async def plan(match: Match) -> Order:
        for stream in _needed_to_move(match):
            if stream in cairn.log.damage.known:
                # Raises Damaged until it is repaired, so this job waits as the players must.
                await cairn.log.find(kind_of(stream), stream)
        return Order(SYSTEM, CheckClock(await up_since(cairn.database)))

    await cairn.commands.execute(MATCHES, job.stream, plan)


def _needed_to_move(match: Match) -> Iterator[str]:
    """The other streams without which a player cannot: that of their token, and a card set to bring a deck from."""
    if (tournament := tournament_of(match)) is not None:
        yield tournament
    if match.in_play and (card_set := match.game.material_id(match.settings)) is not None:
        moves = (move for seat in match.awaited for move in match.game.legal_moves(match.play.state, seat))
        if any(move.needs_material for move in moves):
            yield card_set


async def restart_clocks_after_outages(cairn: Cairn) -> None:
    """Until cancelled. Each clock's job would do the same, but only once the old deadline had passed."""
    handled: datetime | None = None
    while True:
        with suppress(Refusal):
            since = await up_since(cairn.database)
            # However little it moved: a second repair may follow the first at once, and free other matches.
            if since != handled:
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
