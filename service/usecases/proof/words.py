"""Reading a stream and its words so that they fit each other, though both may change meanwhile."""

from typing import Any

from service.store.kinds import Kind
from service.store.log import Head
from service.store.texts import Text
from service.usecases.cairn import Cairn


async def with_words(cairn: Cairn, kind: Kind[Any], stream: str) -> tuple[Head[Any], list[Text]]:
    """A head, and words that hold all that it sealed and lack only what it erased."""
    head = await cairn.log.read(kind, stream)
    while True:
        texts = await cairn.texts.rows(stream)
        before, head = head, await cairn.log.read(kind, stream)
        if head.version == before.version or texts == await cairn.texts.rows(stream):
            return head, texts
