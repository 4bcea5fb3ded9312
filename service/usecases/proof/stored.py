"""Running the offline checks on a stream as the database holds it."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from domain.proof.export import StoredText
from domain.proof.match_check import MatchCheck
from domain.proof.stream_check import StreamCheck, Unsound
from domain.proof.tournament_check import TournamentCheck
from domain.refusal import Code, Refusal
from service.store.log import LONG_ENTRY_BYTES, Head
from service.usecases.cairn import Cairn
from service.usecases.catalogue import kind_of
from service.usecases.matches.kind import MATCHES
from service.usecases.tournaments.kind import TOURNAMENTS

T = TypeVar("T")


def check_for(stream: str) -> StreamCheck[Any]:
    kind = kind_of(stream)
    if kind is MATCHES:
        return MatchCheck(stream)
    if kind is TOURNAMENTS:
        return TournamentCheck(stream)
    return StreamCheck(kind.aggregate, stream)


async def check_stored(cairn: Cairn, check: StreamCheck[Any]) -> None:
    """Take `check` up to the stream's head. Raises Unsound."""
    while True:
        texts = {row.key: StoredText(row.text, row.salt) for row in await cairn.texts.rows(check.stream)}
        reached = check.version
        async for rows in cairn.log.pages(check.stream, reached):
            for row in rows:
                if len(row.body) > LONG_ENTRY_BYTES:
                    await asyncio.to_thread(check.take, row.version, row.body, row.hash.hex())
                else:
                    check.take(row.version, row.body, row.hash.hex())
            await asyncio.sleep(0)
        # Words are stored with their entry, so those read before it may lack what it sealed.
        if check.last_sealed_in <= reached:
            check.check_words(texts)
            return


async def despite_damage(
    cairn: Cairn, stream: str, newest: Awaitable[Head[Any]], use: Callable[[Head[Any]], Awaitable[T]]
) -> T:
    """`use` of the stream's head or, if damage makes that fail, of the entries before the first wrong one."""
    try:
        return await use(await newest)
    except Refusal:
        raise
    except Exception:
        # Damage can raise anything, so only a failed check tells it from a fault of ours.
        try:
            await check_stored(cairn, check_for(stream))
        except Unsound as unsound:
            sound = await cairn.log.fold(kind_of(stream), stream, (unsound.version or 1) - 1)
        else:
            raise
    if sound is None:
        raise Refusal(Code.INTERNAL, f"The first entry of {stream} is damaged. `cairn check` says how.")
    return await use(sound)
