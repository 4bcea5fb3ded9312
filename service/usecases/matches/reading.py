"""Watching a match: its view, log, replay and live feed."""

import hashlib
from collections.abc import AsyncGenerator, Awaitable, Callable
from functools import partial
from typing import TYPE_CHECKING

from msgspec import Struct, json

from domain.match.aggregate import MATCH
from domain.match.disputes import check_version
from domain.match.events import DrawPending
from domain.match.joint import as_replayed
from domain.match.looks import LOOK_PREFIX
from domain.match.outbound import (
    EntryView,
    MatchView,
    Onlooker,
    ReplayStep,
    entry_view,
    match_view,
    replay_step,
    viewer_of,
)
from domain.match.state import Match
from domain.proof.receipts import Receipt
from domain.released import moved_from
from domain.words import NAME_PREFIX
from service.store.aside import FEW, aside, aside_if
from service.store.log import Head, Row
from service.usecases.access import Caller
from service.usecases.cairn import Cairn
from service.usecases.feeds import HEARTBEAT_SECONDS
from service.usecases.kinds.matches import MATCHES
from service.usecases.matches.analysis import add_chances
from service.usecases.matches.opening import opened
from service.usecases.matches.people import names_of, onlooker_for, tournament_of
from service.usecases.officials.naming import name_officials_in
from service.usecases.paging import LogQuery, ReplayQuery


class MatchLog(Struct):
    entries: list[EntryView]
    next: int | None


class Replay(Struct):
    steps: list[ReplayStep]
    next: int | None


async def load_match_if_visible(cairn: Cairn, caller: Caller, match_id: str) -> tuple[Head[Match], Onlooker]:
    head = await opened(cairn, match_id)
    return head, onlooker_for(caller, head.state)


async def view_match(cairn: Cairn, caller: Caller, match_id: str, at: int | None = None) -> MatchView:
    head, onlooker = await load_match_if_visible(cairn, caller, match_id)
    then = await cairn.log.at(MATCHES, head, at)
    return match_view(
        then.state, viewer_of(head.state, onlooker), onlooker, await names_of(cairn, head.state)
    )


async def newest_receipt(cairn: Cairn, caller: Caller, match_id: str) -> Receipt:
    head, _ = await load_match_if_visible(cairn, caller, match_id)
    return cairn.signer.receipt(head.stream, head.version, head.hash)


async def receipt_at(cairn: Cairn, caller: Caller, match_id: str, version: int) -> Receipt:
    head, _ = await load_match_if_visible(cairn, caller, match_id)
    check_version(head.state, version)
    if version == head.version:
        return cairn.signer.receipt(head.stream, version, head.hash)
    [row] = await cairn.log.rows(match_id, version - 1, version)
    return cairn.signer.receipt(head.stream, version, row.hash)


async def read_log(cairn: Cairn, caller: Caller, match_id: str, query: LogQuery) -> MatchLog:
    head, onlooker = await load_match_if_visible(cairn, caller, match_id)
    through, following = query.window(head.version)
    return MatchLog(await _entries(cairn, head.state, onlooker, query.after, through), following)


async def read_replay(cairn: Cairn, caller: Caller, match_id: str, query: LogQuery) -> Replay:
    head, onlooker = await load_match_if_visible(cairn, caller, match_id)
    through, following = query.window(head.version)
    viewer, names = viewer_of(head.state, onlooker), await names_of(cairn, head.state)
    struck = await aside_if(head.version > FEW, head.state.struck)
    every_entry = isinstance(query, ReplayQuery) and query.every_entry
    steps: list[ReplayStep] = []
    match = None

    def replay(rows: list[Row]) -> None:
        nonlocal match
        for row in rows:
            entry = MATCH.decode(match, row.body)
            step = entry if every_entry else as_replayed(match, entry)
            match = MATCH.apply(match, entry)
            if step is not None and row.version > query.after:
                shown = entry_view(row.version, row.hash, step, viewer, names)
                steps.append(replay_step(shown, step, match, viewer, row.version in struck))

    async for rows in cairn.log.pages(match_id, 0, through):
        # However short the match, the analysis of a step may have to solve the game.
        await aside(partial(replay, rows))
    await name_officials_in(cairn, head.state, steps)
    await add_chances(cairn, head.state, steps)
    return Replay(steps, following)


async def follow_match(
    cairn: Cairn,
    caller: Caller,
    match_id: str,
    after: int,
    recheck: Callable[[], Awaitable[object]],
    heartbeat: float = HEARTBEAT_SECONDS,
    *,
    words: bool = False,
    receipts: bool = False,
) -> AsyncGenerator[bytes]:
    head, onlooker = await load_match_if_visible(cairn, caller, match_id)

    async def render(after: int, through: int) -> list[EntryView]:
        match = (await cairn.log.read(MATCHES, match_id)).state
        return await _entries(cairn, match, onlooker, after, through)

    known_names, known_digest = None, ""

    async def digest() -> str:
        nonlocal known_names, known_digest
        match = (cairn.log.cached(MATCHES, match_id) or await cairn.log.read(MATCHES, match_id)).state
        # Until a match has a case, only its players' names can change. One query watches a whole room's.
        keeper = tournament_of(match) or match_id
        read = partial(cairn.texts.fingerprint, keeper, NAME_PREFIX)
        names = await cairn.shared.once((follow_match, keeper), read)
        if names != known_names or match.disputes or match.decisions:
            texts = (await names_of(cairn, match)).words.items()
            shown = sorted(text for text in texts if text[0].startswith((NAME_PREFIX, LOOK_PREFIX)))
            known_names, known_digest = names, hashlib.sha256(repr(shown).encode()).hexdigest()[:16]
        return known_digest

    def receipt_if_pending(entry: EntryView) -> bytes:
        """A seat needs it before it gives its link, and asking would add a round trip to every roll."""
        if not any(isinstance(event, DrawPending) for event in entry.events):
            return b""
        receipt = cairn.signer.receipt(match_id, entry.version, bytes.fromhex(entry.hash))
        return b"event: receipt\ndata: %s\n\n" % json.encode({"receipt": receipt})

    return cairn.feeds.follow(
        match_id,
        after,
        head.version,
        onlooker.seat,
        render,
        recheck,
        heartbeat,
        words=digest if words else None,
        preface=receipt_if_pending if receipts else None,
    )


async def _entries(
    cairn: Cairn, match: Match, onlooker: Onlooker, after: int, through: int
) -> list[EntryView]:
    viewer, names = viewer_of(match, onlooker), await names_of(cairn, match)
    # Nothing past `match`: it may have ended and been reopened since, with secrets of its own.
    rows = await cairn.log.rows(match.id, after, min(through, match.version))
    entries = await aside_if(
        len(rows) > FEW,
        lambda: [
            entry_view(row.version, row.hash, MATCH.decode(match, row.body), viewer, names) for row in rows
        ],
    )
    await name_officials_in(cairn, match, entries)
    return entries


if not TYPE_CHECKING:
    __getattr__ = moved_from(__name__)
