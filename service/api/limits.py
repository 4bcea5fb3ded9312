"""Rate limits. They count by token where there is one, because a whole venue shares one address."""

from ipaddress import IPv6Address, ip_address
from time import monotonic

from domain.refusal import Code, Refusal

BURST_SECONDS = 3
# One organizer enters for a whole room, and spectators have only their address.
CROWD_FACTOR = 10
MOST_TRACKED = 50_000

# Sign-ups without a token from one address: so many at once, and then so many a second.
_FOR_ONE_TOURNAMENT = (300, 1)
_FOR_ALL_TOURNAMENTS = (1_500, 5)


class _Buckets:
    """Keeps, for each caller, the time at which its bucket will be full again."""

    def __init__(self) -> None:
        self._full_at: dict[str, float] = {}

    def take(self, who: str, *, per_second: int, burst_seconds: float) -> bool:
        now = monotonic()
        full_at = max(self._full_at.pop(who, now), now)
        refused = full_at - now >= burst_seconds
        self._full_at[who] = full_at if refused else full_at + 1 / per_second
        if len(self._full_at) > MOST_TRACKED:
            del self._full_at[next(iter(self._full_at))]
        return not refused


class RateLimiter:
    def __init__(self, per_second: int) -> None:
        self._per_second = per_second
        self._buckets = _Buckets()

    def spend(self, who: str, crowd: bool) -> None:
        rate = self._per_second * (CROWD_FACTOR if crowd else 1)
        if rate and not self._buckets.take(who, per_second=rate, burst_seconds=BURST_SECONDS):
            raise Refusal(Code.RATE_LIMITED, f"More than {rate} requests a second. Slow down and try again.")


class SignUpLimiter:
    """For the one command that needs no token. Each tournament has a limit of its own besides, in its rules."""

    def __init__(self) -> None:
        self._buckets = _Buckets()

    def spend(self, address: str, tournament: str) -> None:
        network = _network_of(address)
        limits = {f"{network} {tournament[:64]}": _FOR_ONE_TOURNAMENT, network: _FOR_ALL_TOURNAMENTS}
        for who, (at_once, per_second) in limits.items():
            if not self._buckets.take(who, per_second=per_second, burst_seconds=at_once / per_second):
                raise Refusal(
                    Code.RATE_LIMITED, "Too many sign-ups have come from this address. Try again shortly."
                )


def _network_of(address: str) -> str:
    """One IPv6 customer has a whole /64."""
    try:
        parsed = ip_address(address)
    except ValueError:
        return address
    if isinstance(parsed, IPv6Address):
        return str(parsed.ipv4_mapped or parsed.packed[:8].hex())
    return address
