"""Making every projection and pending job again from the log, beside a running service."""

from collections.abc import AsyncIterator

from service.config import StartupError
from service.store.damage import Damaged
from service.usecases.cairn import Cairn
from service.usecases.catalogue import kind_of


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


async def rebuild(cairn: Cairn) -> AsyncIterator[str]:
    """Gives each stream's id once it is done. A damaged one holds up no other, and is reported at the end."""
    damaged, rebuilt = [], 0
    async for stream in every_stream(cairn):
        kind = kind_of(stream)
        try:
            head = await cairn.log.fold(kind, stream)
        except Damaged as found:
            # Without its traceback, which holds on to the stream's entries.
            damaged.append(Damaged(stream, found.version, found.why))
            continue
        if head is not None:
            await cairn.summaries.remake(kind, head)
        rebuilt += 1
        yield stream
    if damaged:
        raise SomeDamaged(damaged, rebuilt)
