"""Making every projection and pending job again from the log, beside a running service."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import suppress
from functools import partial

from domain.match.state import Match
from service.config import StartupError
from service.store.aside import aside
from service.store.bulk import STREAMS_AT_ONCE, short_streams
from service.store.damage import Damaged
from service.store.log import Head, Row, advanced
from service.usecases.cairn import Cairn
from service.usecases.kinds.matches import MATCHES
from service.usecases.kinds.registry import KINDS, kind_of

# Some streams' ids, and all the entries of the short matches among them.
Batch = tuple[list[str], dict[str, list[Row]]]


class SomeDamaged(StartupError):
    """Every sound stream was rebuilt, and these were not."""

    def __init__(self, damaged: list[Damaged], rebuilt: int) -> None:
        super().__init__(
            f"streams too damaged to read: {len(damaged):,}, such as {damaged[0].stream}. "
            "The others were rebuilt. `cairn check` says what is wrong"
        )
        self.damaged = damaged
        self.rebuilt = rebuilt


async def count_streams(cairn: Cairn) -> int:
    return await cairn.log.count_streams()


async def every_stream(cairn: Cairn) -> AsyncIterator[str]:
    """Those in the log, and then those that have lost all of their entries."""
    await cairn.log.damage.refresh()
    unseen = {*await cairn.summaries.without_entries(), *cairn.log.damage.known}
    async for stream in cairn.log.stream_ids():
        unseen.discard(stream)
        yield stream
    for stream in sorted(unseen):
        yield stream


async def every_batch(cairn: Cairn) -> AsyncIterator[Batch]:
    """Every stream, some at a time. The database reads the next batch while the caller works on this one."""
    streams = every_stream(cairn)

    async def read() -> Batch:
        batch: list[str] = []
        while len(batch) < STREAMS_AT_ONCE and (stream := await anext(streams, None)) is not None:
            batch.append(stream)
        # Other kinds are few, and their entries can be huge.
        plain = [id for id in batch if id.startswith(MATCHES.prefix) and id not in cairn.log.damage.known]
        return batch, await short_streams(cairn.database, plain)

    reading = asyncio.create_task(read())
    try:
        while (batch := await reading)[0]:
            reading = asyncio.create_task(read())
            yield batch
    finally:
        reading.cancel()


async def rebuild(cairn: Cairn) -> AsyncIterator[str]:
    """Gives each stream's id once it is done. A damaged one holds up no other, and is reported at the end."""
    damaged, rebuilt = [], 0
    async for batch, short in every_batch(cairn):
        heads = await aside(partial(_folded, short))
        await cairn.projections.remake([(MATCHES, head) for head in heads.values()])
        for stream in batch:
            try:
                if stream not in heads and (head := await cairn.log.fold(kind_of(stream), stream)):
                    await cairn.projections.remake([(kind_of(stream), head)])
            except Damaged as found:
                # Without its traceback, which holds on to the stream's entries.
                damaged.append(Damaged(stream, found.version, found.why))
                continue
            rebuilt += 1
            yield stream
    await cairn.projections.note_filled(KINDS)
    if damaged:
        raise SomeDamaged(damaged, rebuilt)


def _folded(matches: Mapping[str, list[Row]]) -> dict[str, Head[Match]]:
    """Without the damaged ones, which are read again one by one."""
    heads = {}
    for stream, rows in matches.items():
        with suppress(Damaged):
            heads[stream] = advanced(MATCHES, stream, None, rows)
    return heads
