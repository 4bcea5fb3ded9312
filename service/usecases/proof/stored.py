"""Running the offline checks on a stream as the database holds it."""

import asyncio
from collections.abc import Callable
from typing import Any

from domain.proof.export import StoredText
from domain.proof.stream_check import StreamCheck
from domain.stream import AnyEntry
from service.store.log import Row
from service.usecases.cairn import Cairn


async def check_stored(
    cairn: Cairn, check: StreamCheck[Any], each: Callable[[Row, AnyEntry], None] | None = None
) -> None:
    """Take `check` up to the stream's head. Raises Unsound."""
    while True:
        texts = {row.key: StoredText(row.text, row.salt) for row in await cairn.texts.rows(check.stream)}
        reached = check.version
        async for rows in cairn.log.pages(check.stream, reached):
            for row in rows:
                entry = check.take(row.version, row.body, row.hash.hex())
                if each is not None:
                    each(row, entry)
            await asyncio.sleep(0)
        # Words are stored with their entry, so those read before it may lack what it sealed.
        if check.last_sealed_in <= reached:
            check.check_words(texts)
            return
