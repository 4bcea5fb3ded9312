"""Every kind of stream."""

from typing import Any

from service.store.kinds import Kind
from service.usecases.kinds.card_sets import CARD_SETS
from service.usecases.kinds.matches import MATCHES
from service.usecases.kinds.players import PLAYERS
from service.usecases.kinds.seasons import SEASONS
from service.usecases.kinds.tournaments import TOURNAMENTS

KINDS: tuple[Kind[Any], ...] = (MATCHES, TOURNAMENTS, CARD_SETS, PLAYERS, SEASONS)


def kind_of(stream: str) -> Kind[Any]:
    for kind in KINDS:
        if stream.startswith(kind.prefix):
            return kind
    raise LookupError(f"stream {stream} is of no known kind")
