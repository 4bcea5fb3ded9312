"""Rate limits. They count by token, because a whole venue shares one address."""

from time import monotonic

from domain.refusal import Code, Refusal

BURST_SECONDS = 3
# One organizer enters for a whole room, and spectators have only their address.
CROWD_FACTOR = 10
MOST_TRACKED = 50_000


class RateLimiter:
    """Keeps, for each caller, the time at which its bucket will be full again."""

    def __init__(self, per_second: int) -> None:
        self._per_second = per_second
        self._full_at: dict[str, float] = {}

    def spend(self, who: str, crowd: bool) -> None:
        if not self._per_second:
            return
        now, rate = monotonic(), self._per_second * (CROWD_FACTOR if crowd else 1)
        full_at = max(self._full_at.pop(who, now), now)
        refused = full_at - now >= BURST_SECONDS
        self._full_at[who] = full_at if refused else full_at + 1 / rate
        if len(self._full_at) > MOST_TRACKED:
            del self._full_at[next(iter(self._full_at))]
        if refused:
            raise Refusal(Code.RATE_LIMITED, f"More than {rate} requests a second. Slow down and try again.")
