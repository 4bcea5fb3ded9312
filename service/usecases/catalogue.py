"""Every kind of stream, and the handler of every kind of job."""

from collections.abc import Awaitable, Callable
from typing import Any

from service.store.jobs import Claimed
from service.store.kinds import Kind
from service.usecases.cairn import Cairn
from service.usecases.matches.clocks import check_clock
from service.usecases.matches.kind import MATCHES

KINDS: tuple[Kind[Any], ...] = (MATCHES,)

JOB_HANDLERS: dict[str, Callable[[Cairn, Claimed], Awaitable[None]]] = {
    "clock": check_clock,
}


def kind_of(stream: str) -> Kind[Any]:
    for kind in KINDS:
        if stream.startswith(kind.prefix):
            return kind
    raise LookupError(f"stream {stream} is of no known kind")
