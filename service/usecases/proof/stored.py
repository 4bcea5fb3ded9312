"""Running the offline checks on a stream as the database holds it."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from domain.proof.export import StoredText
from domain.proof.match_check import MatchCheck
from domain.proof.season_check import SeasonCheck
from domain.proof.stream_check import StreamCheck, Unsound
from domain.proof.tournament_check import TournamentCheck
from domain.refusal import Refusal
from service.store.aside import FEW, aside, aside_if
from service.store.damage import UNREADABLE, Damaged
from service.store.log import Head, Row
from service.store.texts import Text
from service.usecases.cairn import Cairn
from service.usecases.kinds.matches import MATCHES
from service.usecases.kinds.registry import kind_of
from service.usecases.kinds.seasons import SEASONS
from service.usecases.kinds.tournaments import TOURNAMENTS

T = TypeVar("T")


class Broken(Unsound):
    """Damage that any load would find. What it says quotes nothing of the entry."""


def check_for(stream: str) -> StreamCheck[Any]:
    kind = kind_of(stream)
    if kind is MATCHES:
        return MatchCheck(stream)
    if kind is TOURNAMENTS:
        return TournamentCheck(stream)
    if kind is SEASONS:
        return SeasonCheck(stream)
    return StreamCheck(kind.aggregate, stream)


async def check_stored(cairn: Cairn, check: StreamCheck[Any]) -> None:
    """Take `check` up to the stream's head. Raises Unsound."""
    try:
        await _take_all(cairn, check)
    except Damaged as damaged:
        raise Broken(damaged.why, damaged.stream, damaged.version) from None


async def _take_all(cairn: Cairn, check: StreamCheck[Any]) -> None:
    while True:
        texts, reached = await cairn.texts.rows(check.stream), check.version
        async for rows in cairn.log.pages(check.stream, reached):
            await aside(partial(_take, check, rows))
        # Words are stored with their entry, so those read before it may lack what it sealed.
        if check.last_sealed_in <= reached:
            await aside_if(len(texts) > FEW, partial(_check_words, check, texts))
            return


def _take(check: StreamCheck[Any], rows: Sequence[Row]) -> None:
    for row in rows:
        check.take(row.version, row.body, row.hash.hex())


def _check_words(check: StreamCheck[Any], texts: Sequence[Text]) -> None:
    check.check_words({text.key: StoredText(text.text, text.salt) for text in texts})


async def sound_among(cairn: Cairn, matches: Mapping[str, Sequence[Row]]) -> dict[str, MatchCheck]:
    """Of whole matches, those that pass. `check_stored` says what is wrong with the others."""

    def check_each() -> dict[str, MatchCheck]:
        checks = {}
        for match_id, rows in matches.items():
            with suppress(Unsound):
                _take(check := MatchCheck(match_id), rows)
                checks[match_id] = check
        return checks

    sound = await aside(check_each)
    for with_words in [check for check in sound.values() if check.last_sealed_in]:
        try:
            await check_stored(cairn, with_words)
        except Unsound:
            del sound[with_words.stream]
    return sound


async def despite_damage(
    cairn: Cairn, stream: str, newest: Awaitable[Head[Any]], use: Callable[[Head[Any]], Awaitable[T]]
) -> T:
    """`use` of the stream's head or, if damage makes that fail, of the entries before the first wrong one.

    Raises Damaged if there are none.
    """
    try:
        return await use(await newest)
    except Damaged as damaged:
        if damaged.stream != stream:
            raise
        wrong_from = damaged.version
    except Refusal:
        raise
    except Exception:
        # An entry that was forged with its hashes can raise anything, so only a check tells it from a fault of ours.
        try:
            await check_stored(cairn, check_for(stream))
        except Unsound as unsound:
            wrong_from = unsound.version or 1
        else:
            raise
    if (sound := await cairn.log.sound_part(kind_of(stream), stream, wrong_from - 1)) is None:
        raise Damaged(stream, 1, UNREADABLE)
    return await use(sound)
