"""Making every projection and pending job again from the log, beside a running service."""

from collections.abc import AsyncIterator

from service.usecases.cairn import Cairn
from service.usecases.catalogue import kind_of


async def count_streams(cairn: Cairn) -> int:
    return await cairn.log.count_streams()


async def rebuild(cairn: Cairn) -> AsyncIterator[str]:
    """Gives each stream's id once it is done."""
    async for stream in cairn.log.stream_ids():
        kind = kind_of(stream)
        if (head := await cairn.log.fold(kind, stream)) is not None:
            await cairn.summaries.remake(kind, head)
        yield stream
