"""Noticing that a stream has moved: at once for this process's entries, by polling for the others'.

An organizer's feed is watched in the same way, by the organizer's id. Its version is the newest notice's number.
"""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from domain.refusal import Refusal
from service.store.database import Database

POLL_SECONDS = 0.1


class Watch:
    """The newest known version of one stream, shared by all who follow it."""

    def __init__(self) -> None:
        self.version = 0
        self.followers = 0
        self._changed = asyncio.Event()

    def wake(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()

    async def beyond(self, version: int, seconds: float) -> None:
        """Returns when the stream is past `version`, when woken, or after `seconds`."""
        if self.version <= version:
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    await self._changed.wait()


class Heads:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._watches: dict[str, Watch] = {}
        self.closing = False

    @property
    def followers(self) -> int:
        return sum(watch.followers for watch in self._watches.values())

    @contextmanager
    def watching(self, stream: str) -> Iterator[Watch]:
        watch = self._watches.setdefault(stream, Watch())
        watch.followers += 1
        try:
            yield watch
        finally:
            watch.followers -= 1
            if not watch.followers:
                del self._watches[stream]

    def note(self, stream: str, version: int) -> None:
        watch = self._watches.get(stream)
        if watch is not None and version > watch.version:
            watch.version = version
            watch.wake()

    def close(self) -> None:
        self.closing = True
        for watch in self._watches.values():
            watch.wake()

    async def poll(self) -> None:
        """Until cancelled."""
        query = """
            SELECT watched, coalesce(
                (SELECT max(version) FROM entries WHERE stream = watched),
                (SELECT max(number) FROM notices WHERE organizer = watched)
            )
            FROM unnest($1::text[]) watched
        """
        while True:
            if self._watches:
                with suppress(Refusal):
                    for stream, version in await self._database.fetch(query, list(self._watches)):
                        self.note(stream, version or 0)
            await asyncio.sleep(POLL_SECONDS)
