"""No secret is ever resumed, and a backup may be older than dice and hands that have been seen."""

from collections.abc import Sequence
from contextlib import suppress

from domain.games.registry import EDITIONS
from domain.match.commands import Reseed
from domain.match.state import Match
from domain.proof.restores import Restore
from domain.stream import SYSTEM
from service.store.commands import Order
from service.store.damage import Damaged
from service.usecases.cairn import Cairn
from service.usecases.kinds.matches import MATCHES

GAMES_WITH_SECRETS = sorted({game.id for game in EDITIONS if game.hides})


async def reseed_running_matches(cairn: Cairn) -> int:
    """Gives each match that has not ended a new secret and a new round of ready. Returns how many."""
    reseeded = 0
    async for stream in cairn.log.stream_ids():
        if stream.startswith(MATCHES.prefix):
            with suppress(Damaged):
                outcome = await cairn.commands.execute(MATCHES, stream, lambda _: Order(SYSTEM, Reseed()))
                reseeded += outcome.logged
    return reseeded


def exposing_restore(match: Match, restores: Sequence[Restore]) -> Restore | None:
    """The restore, if any, whose backup held a deal that this match is still playing with.

    A new secret changes the coming dice and the deck, but not the hands, which the undone play may have shown.
    """
    if match.game.hides and not match.ended:
        line = match.line_to(match.play)
        for restore in reversed(restores):
            if any(version <= restore.version and match.history[version - 1].begun for version in line):
                return restore
    return None
