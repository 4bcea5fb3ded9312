"""Whether a database that answers is failing all the same, as it does when its disk is full."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

log = logging.getLogger(__name__)

_RETRY_SECONDS = 0.4

_Attempt = Callable[[], Awaitable[object]]


class Outages:
    """One failure may be one lost connection. A second makes an outage, which lasts until an attempt works."""

    def __init__(self, symptoms: tuple[type[Exception], ...]) -> None:
        self._symptoms = symptoms
        self._attempts: dict[str, _Attempt] = {}
        self._trying: dict[str, asyncio.Task[None]] = {}
        # What this process cannot do at present, such as "writing".
        self.failing: set[str] = set()
        # While `noted` is the greater, `uptime` has yet to be marked with the end of an outage.
        self.noted = self.marked = 0

    def note_unmarked(self) -> None:
        self.noted += 1

    def begin(self, activity: str) -> None:
        self.failing.add(activity)

    def end(self, activity: str) -> None:
        if activity in self.failing:
            self.failing.remove(activity)
            self.note_unmarked()

    def suspect(self, activity: str, attempt: _Attempt) -> None:
        """`attempt` does again what has just failed, and must leave nothing behind."""
        self._attempts[activity] = attempt
        if activity not in self._trying:
            self._trying[activity] = asyncio.create_task(self._keep_trying(activity))

    def close(self) -> None:
        self._attempts.clear()
        for task in self._trying.values():
            task.cancel()

    async def _keep_trying(self, activity: str) -> None:
        try:
            while (attempt := self._attempts.get(activity)) is not None:
                try:
                    await attempt()
                except self._symptoms as error:
                    if activity not in self.failing:
                        log.error("an outage has begun: %s fails with %r", activity, error)
                    self.begin(activity)
                    await asyncio.sleep(_RETRY_SECONDS)
                    continue
                except Exception:
                    log.exception("%s failed for a reason that is no outage", activity)
                if self._attempts.get(activity) is attempt:
                    del self._attempts[activity]
            if activity in self.failing:
                log.warning("%s works again", activity)
        finally:
            self.end(activity)
            del self._trying[activity]
