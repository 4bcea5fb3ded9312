"""Where a webhook may point. Nothing here touches the network."""

import re
import socket
from base64 import b64encode
from collections.abc import Sequence
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from urllib.parse import quote, unquote_to_bytes, urlsplit

from msgspec import Struct

from domain.refusal import invalid
from service.config import Network

LONGEST_URL = 2_000
NOT_ALLOWED = (
    "is in a private network, which webhooks may not reach. "
    "Whoever runs this server can list that network in CAIRN_WEBHOOK_ALLOW."
)

_PORTS = {"http": 80, "https": 443}
_HOST_NAME = re.compile(r"([a-z0-9_-]{1,63}\.)*[a-z0-9_-]{1,63}\.?")
_NAT64 = ip_network("64:ff9b::/96")
_IPV6_UNICAST = ip_network("2000::/3")
# Some Python releases count these as global: protocol assignments, 6to4, which can wrap any IPv4 address, and the
# address at which an Azure machine reaches its host.
_NOT_PUBLIC = tuple(map(ip_network, ("192.0.0.0/24", "2001::/23", "2002::/16", "168.63.129.16/32")))

IpAddress = IPv4Address | IPv6Address


class Address(Struct, frozen=True, kw_only=True):
    scheme: str
    # In ASCII, and without the brackets of an IPv6 address.
    host: str
    port: int
    path: str
    query: str
    # From a user and password in the URL.
    authorization: str | None

    @property
    def authority(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return host if self.port == _PORTS[self.scheme] else f"{host}:{self.port}"


def may_reach(address: IpAddress, allowed: Sequence[Network]) -> bool:
    if isinstance(address, IPv6Address):
        address = address.ipv4_mapped or (IPv4Address(address.packed[-4:]) if address in _NAT64 else address)
    if any(address in network for network in allowed):
        return True
    is_unicast = address in _IPV6_UNICAST if address.version == 6 else not address.is_multicast
    return is_unicast and address.is_global and not any(address in network for network in _NOT_PUBLIC)


def known_addresses(host: str) -> list[IpAddress]:
    """What a host stands for without asking a name server. None, for most names."""
    if f".{host}".rstrip(".").endswith(".localhost"):
        return [ip_address("127.0.0.1"), ip_address("::1")]
    try:
        # Not `ip_address`: resolvers also take 127.1, 0x7f.0.0.1 and 2130706433.
        return [ip_address(host) if ":" in host else IPv4Address(socket.inet_aton(host))]
    except (OSError, ValueError):
        return []


def parse_address(url: str) -> Address:
    """No refusal quotes the URL, which may be a secret."""
    if not url.isprintable() or " " in url or "\\" in url:
        raise invalid("A webhook's address cannot hold spaces, line breaks or backslashes. Copy it again.")
    try:
        parts = urlsplit(url)
        if parts.scheme not in _PORTS:
            raise invalid("A webhook's address must begin with https:// or http://.")
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
        is_sound = port != 0 and "%" not in host and bool(_HOST_NAME.fullmatch(host) or IPv6Address(host))
    except ValueError:
        is_sound = False
    if not is_sound:
        raise invalid(
            "This address has no proper host and port. It should look like https://example.org/hook."
        )
    login = unquote_to_bytes(f"{parts.username}:{parts.password or ''}")
    path, query = (quote(part, safe="%/?:@!$&'()*+,;=[]") for part in (parts.path or "/", parts.query))
    return Address(
        scheme=parts.scheme,
        host=host,
        port=port or _PORTS[parts.scheme],
        path=path,
        query=query,
        authorization=None if parts.username is None else f"Basic {b64encode(login).decode()}",
    )


def check_not_private(address: Address, allowed: Sequence[Network]) -> None:
    """An early word, where the host itself shows it. What counts is the check of each connection."""
    known = known_addresses(address.host)
    if known and not any(may_reach(each, allowed) for each in known):
        raise invalid(f"This address {NOT_ALLOWED}")
