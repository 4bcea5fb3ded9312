"""Making every projection and pending job again from the log, beside a running service."""

from collections.abc import AsyncIterator

import msgspec

from domain.proof.stream_check import SENSELESS
from service.config import StartupError
from service.usecases.cairn import Cairn
from service.usecases.catalogue import kind_of


async def count_streams(cairn: Cairn) -> int:
    return await cairn.log.count_streams()


async def rebuild(cairn: Cairn) -> AsyncIterator[str]:
    """Gives each stream's id once it is done. A damaged one holds up no other, and is reported at the end."""
    damaged = []
    async for stream in cairn.log.stream_ids():
        kind = kind_of(stream)
        try:
            head = await cairn.log.fold(kind, stream)
        except (msgspec.DecodeError, *SENSELESS):
            damaged.append(stream)
            continue
        if head is not None:
            await cairn.summaries.remake(kind, head)
        yield stream
    if damaged:
        raise StartupError(
            f"streams too damaged to read: {len(damaged):,}, such as {damaged[0]}. "
            "The others were rebuilt. `cairn check` says what is wrong"
        )
