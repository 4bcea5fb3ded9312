"""Every kind of stream, and the handler of every kind of job."""

from collections.abc import Awaitable, Callable
from typing import Any

from service.store.jobs import Claimed
from service.store.kinds import Kind
from service.usecases.cairn import Cairn
from service.usecases.card_sets.kind import CARD_SETS
from service.usecases.matches.clocks import check_clock
from service.usecases.matches.kind import MATCHES
from service.usecases.tournaments.calendar import check_calendar
from service.usecases.tournaments.kind import TOURNAMENTS
from service.usecases.tournaments.link import direct_matches, hear_from_match
from service.usecases.tournaments.pairing import pair_round

KINDS: tuple[Kind[Any], ...] = (MATCHES, TOURNAMENTS, CARD_SETS)

JOB_HANDLERS: dict[str, Callable[[Cairn, Claimed], Awaitable[None]]] = {
    "calendar": check_calendar,
    "clock": check_clock,
    "direct": direct_matches,
    "pair": pair_round,
    "report": hear_from_match,
}


def kind_of(stream: str) -> Kind[Any]:
    for kind in KINDS:
        if stream.startswith(kind.prefix):
            return kind
    raise LookupError(f"stream {stream} is of no known kind")
