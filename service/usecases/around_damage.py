"""No bracket is left waiting for a dispute that nobody can rule on."""

import asyncio
from contextlib import suppress

from domain.refusal import Refusal
from service.store.log import LAST_VERSION
from service.store.summaries import Filter
from service.usecases.cairn import Cairn
from service.usecases.damage import damaged_match_origins
from service.usecases.kinds.tournaments import TOURNAMENTS
from service.usecases.messages.to_tournament import set_aside_damaged_disputes

LOOK_SECONDS = 2


async def keep_setting_aside(cairn: Cairn) -> None:
    """Until cancelled. Commands do it at once, but one may be cut short, and damage may be found after the last."""
    while True:
        await asyncio.sleep(LOOK_SECONDS)
        with suppress(Refusal):
            for id in await _disputed_with_damage(cairn):
                # One that cannot be read must not keep the others waiting.
                with suppress(Refusal):
                    await set_aside_damaged_disputes(cairn, (await cairn.log.read(TOURNAMENTS, id)).state)


async def _disputed_with_damage(cairn: Cairn) -> list[str]:
    """The tournaments that have an open dispute, and may have a damaged match."""
    if (origins := await damaged_match_origins(cairn)) == []:
        return []
    rows, _ = await cairn.summaries.page(TOURNAMENTS, [Filter(disputed=True)], None, LAST_VERSION)
    disputed = {row["stream"] for row in rows} - cairn.log.damage.known.keys()
    return sorted(disputed if origins is None else disputed & {one.tournament for one in origins})
