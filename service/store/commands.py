"""The write path: decide on cached state, append, and decide again if that state was stale."""

import asyncio
import os
import random
from collections.abc import Awaitable, Callable, Sequence
from datetime import datetime
from time import monotonic
from typing import Any, Generic

import msgspec
from msgspec import Struct

from domain.refusal import Code, Refusal, not_found
from domain.stream import CHECKS, GENESIS, Actor, Context, Entry, chain
from service.store.database import unavailable
from service.store.kinds import Kind, StateT
from service.store.locks import KeyedLocks
from service.store.log import Head, Log
from service.store.texts import Text
from service.store.writer import Append, Writer

ATTEMPTS = 10

_encode = msgspec.json.Encoder().encode


class Order(Struct):
    """A command, who gives it, and the words to keep beside its entry."""

    actor: Actor
    command: Any
    texts: Sequence[Text] = ()
    # Deciding it could take long enough to stall other requests, so a thread does that.
    lengthy: bool = False


class Idempotency(Struct, frozen=True):
    # Keyed digests: of the caller, route and key, and of the request.
    key: bytes
    digest: bytes


class Terms(Struct, frozen=True):
    idempotency: Idempotency | None = None
    # The stream's version, or several of which it must be one.
    if_match: int | frozenset[int] | None = None
    dry_run: bool = False

    def unmet_by(self, version: int) -> str | None:
        """The versions that were asked for, if this is none of them."""
        wanted = {self.if_match} if isinstance(self.if_match, int) else self.if_match
        return None if wanted is None or version in wanted else " or ".join(map(str, sorted(wanted)))


class Outcome(Struct, Generic[StateT]):
    # The stream just after the command: for a repeat, as it was then; for a dry run, as it would be.
    head: Head[StateT]
    # None when there was nothing to do, and for a repeat.
    before: StateT | None = None
    logged: bool = False
    repeated: bool = False


PLAIN = Terms()


class Commands:
    def __init__(self, log: Log, writer: Writer, committed: Callable[[Append], None]) -> None:
        self._log = log
        self._writer = writer
        self._committed = committed
        self._locks = KeyedLocks()

    async def create(
        self, kind: Kind[StateT], stream: str, order: Order, terms: Terms = PLAIN
    ) -> Outcome[StateT]:
        """A stream's first entry. If the stream exists, that is a repeat or the aggregate's to refuse."""
        return await self._execute(kind, stream, lambda _: order, terms, order)

    async def execute(
        self,
        kind: Kind[StateT],
        stream: str,
        plan: Callable[[StateT], Order | Awaitable[Order]],
        terms: Terms = PLAIN,
    ) -> Outcome[StateT]:
        """`plan` checks the caller and makes the command. It may be called again with a newer state."""
        return await self._execute(kind, stream, plan, terms, None)

    async def _execute(
        self,
        kind: Kind[StateT],
        stream: str,
        plan: Callable[[StateT], Order | Awaitable[Order]],
        terms: Terms,
        opening: Order | None,
    ) -> Outcome[StateT]:
        await self._locks.acquire(stream)
        try:
            head = self._log.cached(kind, stream)
            # The append itself proves that the cached state was the newest. Any other answer needs a look.
            is_new = opening is not None and stream not in self._log.damage.known
            fresh = terms.dry_run or (head is None and not is_new)
            for attempt in range(ATTEMPTS):
                if fresh:
                    head = await self._log.find(kind, stream)
                order = None
                try:
                    order = opening if head is None else plan(head.state)
                    if order is None:
                        raise not_found(f"There is no such {kind.noun}.")
                    order = order if isinstance(order, Order) else await order
                    now = self._writer.clock.now()
                    if order.lengthy:
                        after, append = await asyncio.to_thread(
                            _decided, kind, stream, head, order, terms, now
                        )
                    else:
                        after, append = _decided(kind, stream, head, order, terms, now)
                except Refusal as refusal:
                    if not fresh:
                        fresh = True
                        continue
                    # Whoever has lost the right to give a command is not told its answer again.
                    if not isinstance(order, Order) and refusal.code == Code.FORBIDDEN and not refusal.rule:
                        raise
                    if repeat := await self._repeat(kind, head, terms):
                        return repeat
                    raise
                before = head.state if head else None
                if append is not None and not terms.dry_run and await self._append(after, append):
                    return Outcome(after, before, logged=True)
                if fresh and (repeat := await self._repeat(kind, head, terms)):
                    return repeat
                if fresh and (append is None or terms.dry_run):
                    return Outcome(after, before if append else None)
                if attempt > 1:
                    await asyncio.sleep(random.uniform(0, 0.005 * attempt))
                fresh = True
            raise unavailable(f"This {kind.noun} is changing too fast. Nothing was stored; try again.")
        finally:
            self._locks.release(stream)

    async def _append(self, after: Head[Any], append: Append) -> bool:
        sent_at = monotonic()
        try:
            appended = await self._writer.append(append)
        except BaseException:
            self._log.forget(append.stream)
            raise
        if appended:
            after.checked_at = sent_at
            self._log.keep(after)
            self._committed(append)
        return appended

    async def _repeat(
        self, kind: Kind[StateT], head: Head[StateT] | None, terms: Terms
    ) -> Outcome[StateT] | None:
        if terms.idempotency is None or terms.dry_run or head is None:
            return None
        used = await self._log.entry_with_key(head.stream, terms.idempotency.key)
        if used is None:
            return None
        version, digest = used
        if digest != terms.idempotency.digest:
            raise Refusal(Code.IDEMPOTENCY_MISMATCH, "This Idempotency-Key was used for a different request.")
        if version > head.version:
            head = await self._log.read(kind, head.stream)
        return Outcome(await self._log.at(kind, head, version), logged=True, repeated=True)


def _decided(
    kind: Kind[StateT], stream: str, head: Head[StateT] | None, order: Order, terms: Terms, now: datetime
) -> tuple[Head[StateT], Append | None]:
    state, version, previous = (head.state, head.version, head.hash) if head else (None, 0, GENESIS)
    if wanted := terms.unmet_by(version):
        detail = f"The {kind.noun} is at version {version}, not {wanted}."
        raise Refusal(Code.VERSION_MISMATCH, detail, version=version)
    # Processes' clocks differ a little, and a stream's time never goes back.
    now = max(now, head.entry.at) if head else now
    entropy = os.urandom(48).hex()
    context = Context(order.actor, now, entropy[:64], CHECKS)
    events = kind.aggregate.decide(state, order.command, context)
    if head and not events:
        return head, None
    if kind.screen is not None:
        kind.screen(state, order.command, events, context)

    body = _encode(Entry(now, order.actor, order.command, tuple(events), entropy[64:], CHECKS))
    # What is applied is what a later reader will decode, and an entry that cannot be read is never stored.
    entry = kind.aggregate.decode(state, body)
    after = kind.aggregate.apply(state, entry)
    summary, hash, idempotency = kind.summary(after), chain(previous, body), terms.idempotency
    unchanged = head is not None and summary == (head.summary or kind.summary(head.state))
    size = len(body) + (head.size if head else 0)
    jobs = kind.jobs(state, after)
    if head and kind.announcement and (job := kind.announcement(head.state, after, entry)):
        jobs = [*jobs, job]
    return Head(stream, after, version + 1, hash, entry, size, summary=summary), Append(
        stream,
        kind.noun,
        version + 1,
        now,
        previous,
        hash,
        body,
        idempotency.key if idempotency else None,
        idempotency.digest if idempotency else None,
        None if unchanged else summary,
        jobs,
        order.texts,
        kind.changed_rows(state, after) if kind.projections else (),
    )
