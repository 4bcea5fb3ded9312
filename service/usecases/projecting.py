"""Giving stored streams the rows of a projection that is new, or newer than theirs."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from domain.refusal import Code, Refusal
from service.store.kinds import Kind, Projection
from service.usecases.cairn import Cairn

log = logging.getLogger(__name__)

_STREAMS_AT_ONCE = 100
_RETRY_SECONDS = 1


async def fill_projections(cairn: Cairn, kinds: Sequence[Kind[Any]]) -> None:
    """Returns when all are filled. It goes on where any process stopped, and one process works at a time."""
    while True:
        with suppress(Refusal):
            if not (unfilled := await cairn.projections.unfilled(kinds)):
                return
            if any([await _fill_some(cairn, kind, projection) for kind, projection in unfilled]):
                continue
        await asyncio.sleep(_RETRY_SECONDS)


async def _fill_some(cairn: Cairn, kind: Kind[Any], projection: Projection[Any]) -> bool:
    """False if another process is at it."""
    streams = await cairn.projections.claim(kind, projection, _STREAMS_AT_ONCE)
    if streams is None:
        return False
    heads = []
    for stream in streams:
        try:
            heads.append(await cairn.log.fold(kind, stream))
        except Refusal as refusal:
            if refusal.code is not Code.DAMAGED:
                raise
            log.error("a damaged stream gets no rows in %s", projection.name, extra={"stream": stream})
    through = streams[-1] if len(streams) == _STREAMS_AT_ONCE else None
    await cairn.projections.fill(kind, projection, [head for head in heads if head], through=through)
    return True
