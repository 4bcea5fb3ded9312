"""One time for every process: the database's. A process with a wrong clock would date entries wrongly for good."""

import logging
from datetime import UTC, datetime, timedelta
from time import monotonic

log = logging.getLogger(__name__)

_NOTABLE = timedelta(seconds=1)


class Clock:
    """This machine's time, kept within what the database's last answer and the time since then allow."""

    def __init__(self) -> None:
        # What the database's clock read when `monotonic()` was zero, at the earliest and at the latest.
        self._origin: tuple[float, float] | None = None
        self._differs = False
        # Counts the times that it went back, which leaves whatever was dated before in the future.
        self.setbacks = 0

    def now(self) -> datetime:
        local = datetime.now(UTC)
        if self._origin is None:
            return local
        (earliest, latest), elapsed = self._origin, monotonic()
        origin = local.timestamp() - elapsed
        if earliest <= origin <= latest:
            return local
        return local + timedelta(seconds=min(max(origin, earliest), latest) - origin)

    def set(self, reading: datetime, *, asked_at: float) -> None:
        """`reading` has just arrived from the database, which was asked when `monotonic()` was `asked_at`."""
        before = self.now()
        self._origin = (reading.timestamp() - monotonic(), reading.timestamp() - asked_at)
        after = self.now()
        self.setbacks += before - after > _NOTABLE
        difference = datetime.now(UTC) - after
        differed, self._differs = self._differs, abs(difference) > _NOTABLE
        if self._differs and not differed:
            log.warning(
                "this machine's clock is %+.0f seconds from the database's, which is the one that counts",
                difference.total_seconds(),
            )
