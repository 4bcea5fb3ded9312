"""The socket that Cairn listens on, and the addresses that people use for it."""

import errno
import socket
from collections.abc import Iterable
from ipaddress import IPv4Address, ip_address
from urllib.parse import urlsplit

import ifaddr

from service.config import StartupError

BACKLOG = 2048
# Containers, virtual machines and tunnels: a phone in the room is on none of these.
VIRTUAL_ADAPTERS = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vbox",
    "vmnet",
    "tun",
    "utun",
    "tap",
    "wg",
    "tailscale",
)


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        address = socket.getaddrinfo(host.strip("[]"), port, family, socket.SOCK_STREAM)[0][4]
        return socket.create_server(address, family=family, backlog=BACKLOG, dualstack_ipv6=host == "::")
    except (socket.gaierror, UnicodeError):
        raise StartupError(f"cannot listen on {host!r}: there is no such host") from None
    except OSError as error:
        reason = {
            errno.EADDRINUSE: "the port is in use; choose another with --port",
            errno.EACCES: "the port is reserved for root; choose another with --port",
            errno.EADDRNOTAVAIL: "that is not an address of this machine",
        }.get(error.errno or 0, error.strerror)
        raise StartupError(f"cannot listen on {host} port {port}: {reason}") from None


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def is_on_every_address(listener: socket.socket) -> bool:
    return ip_address(listener.getsockname()[0]).is_unspecified


def local_url(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return _url("127.0.0.1" if is_on_every_address(listener) else host, port)


def best_for_the_room(addresses: Iterable[tuple[str, str]]) -> str | None:
    """Of (adapter, IPv4 address) pairs, the likeliest to be on the venue's network."""

    def unlikeliness(pair: tuple[str, str]) -> tuple[bool, ...]:
        address = IPv4Address(pair[1])
        return pair[0].startswith(VIRTUAL_ADAPTERS), address.is_link_local, not address.is_private

    outward = [pair for pair in addresses if not IPv4Address(pair[1]).is_loopback]
    return min(outward, key=unlikeliness)[1] if outward else None


def room_url(listener: socket.socket) -> str | None:
    """Read from this machine's own adapters, so it needs no internet."""
    if not is_on_every_address(listener):
        return None
    host = best_for_the_room(
        (adapter.name, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    )
    return _url(host, listener.getsockname()[1]) if host else None


def checked_public_url(url: str) -> str:
    url = url.strip()
    try:
        parts = urlsplit(url)
        sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        sound = False
    if not sound or not url.isprintable() or any(sign in url for sign in ' ?#@"<>'):
        raise StartupError("--public-url must look like https://cairn.example.org")
    if parts.path.strip("/"):
        raise StartupError(
            f"--public-url cannot have a path ({parts.path}): the pages work only at the root of a host. "
            "Give Cairn a host name or a port of its own."
        )
    return url.rstrip("/")
