"""How a process is set up."""

from dataclasses import dataclass, field
from ipaddress import IPv4Network, IPv6Network

Network = IPv4Network | IPv6Network

DEFAULT_RATE_LIMIT = 100


class StartupError(Exception):
    """Cairn cannot run as it was asked to. The message is one line for the operator."""


@dataclass(frozen=True, slots=True)
class Config:
    database_url: str = field(repr=False)
    # The server key: 32 bytes that sign receipts and derive tokens and ids.
    secret_key: bytes = field(repr=False)
    # Where players' links point.
    public_url: str = "http://127.0.0.1:8000"
    # Requests a second for one token. 0 turns the limits off.
    rate_limit: int = DEFAULT_RATE_LIMIT
    # The private networks that webhooks may reach.
    webhook_allow: tuple[Network, ...] = ()
