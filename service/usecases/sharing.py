"""Making something once for all who ask at about the same time."""

import asyncio
from collections.abc import Callable, Coroutine, Hashable
from typing import Any, TypeVar

T = TypeVar("T")

KEPT_SECONDS = 1.0
MOST_KEPT = 256


class Shared:
    def __init__(self) -> None:
        self._made: dict[Hashable, asyncio.Task[Any]] = {}
        self._asked_again: set[asyncio.Task[Any]] = set()
        self._running: dict[Hashable, asyncio.Task[Any]] = {}
        self._next: dict[Hashable, asyncio.Task[Any]] = {}

    async def once(
        self, key: Hashable, make: Callable[[], Coroutine[Any, Any, T]], *, while_asked: bool = False
    ) -> T:
        """`key` must hold all that the result depends on, and nobody may change the result.

        It is kept for KEPT_SECONDS, or with `while_asked` until nobody has asked in such a span.
        """
        task: asyncio.Task[T] | None = self._made.get(key)
        if task is None:
            if len(self._made) >= MOST_KEPT:
                del self._made[next(iter(self._made))]
            task = self._made[key] = asyncio.create_task(make())
            task.add_done_callback(lambda done: self._expire(key, done))
        elif while_asked and task.done():
            self._asked_again.add(task)
        return task.result() if task.done() else await asyncio.shield(task)

    async def afresh(self, key: Hashable, make: Callable[[], Coroutine[Any, Any, T]]) -> T:
        """The result of a run that begins after this call. A key has one run at a time."""

        async def run() -> T:
            if (earlier := self._running.get(key)) is not None:
                await asyncio.wait([earlier])
            self._running[key] = self._next.pop(key)
            try:
                return await make()
            finally:
                del self._running[key]

        task: asyncio.Task[T] | None = self._next.get(key)
        if task is None:
            task = self._next[key] = asyncio.create_task(run())
        return await asyncio.shield(task)

    def _expire(self, key: Hashable, task: asyncio.Task[Any]) -> None:
        failed = task.cancelled() or task.exception() is not None
        task.get_loop().call_later(0 if failed else KEPT_SECONDS, self._drop, key, task, failed)

    def _drop(self, key: Hashable, task: asyncio.Task[Any], failed: bool) -> None:
        is_wanted = task in self._asked_again and not failed
        self._asked_again.discard(task)
        if is_wanted:
            self._expire(key, task)
        elif self._made.get(key) is task:
            del self._made[key]
