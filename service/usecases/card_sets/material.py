"""Looking up the card set that a game's settings name, for the game to copy from."""

from collections.abc import Mapping
from math import inf
from typing import Any

import msgspec

from domain.card_sets.starters import STARTERS
from domain.games.battles.cards import CardSet
from domain.games.interface import AnyGame
from domain.match.settings import completed_settings, read_settings
from domain.refusal import invalid
from service.usecases.cairn import Cairn
from service.usecases.kinds.card_sets import CARD_SETS


async def card_set_named(cairn: Cairn, id: str) -> CardSet:
    if id in STARTERS:
        return STARTERS[id]
    # A set never changes, so a cached one is never stale.
    head = await cairn.log.find(CARD_SETS, id, max_age=inf)
    if head is None:
        raise invalid(f"There is no `card_set` {id!r}. Give an id from GET /v1/card-sets.", field="card_set")
    return head.state.card_set


async def settings_to_log(
    cairn: Cairn, game: AnyGame, raw: Mapping[str, Any], seats: int
) -> tuple[dict[str, Any], Mapping[str, str]]:
    """Checked, spelt out and completed from their card set, and the words taken out."""
    settings, words = read_settings(game, raw, seats)
    if (id := game.material_id(msgspec.convert(settings, game.settings_type))) is not None:
        settings = completed_settings(game, settings, await card_set_named(cairn, id))
    return settings, words
