"""One POST to a webhook. It follows no redirect, uses no proxy, and connects only to addresses that it has checked."""

import asyncio
import math
import socket
import ssl
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from functools import cache, partial
from ipaddress import ip_address
from time import monotonic
from typing import Any

import httpcore
from msgspec import DecodeError, Struct, json

from service.config import Network
from service.usecases.webhooks.addresses import NOT_ALLOWED, Address, IpAddress, known_addresses, may_reach
from service.usecases.webhooks.retries import Answer

TIMEOUT_SECONDS = 15

# For one of a host's addresses, so that the next gets its turn.
_CONNECT_SECONDS = 5
_BODY_SECONDS = 2
_LONGEST_BODY = 65_536
_BROKEN = (httpcore.NetworkError, httpcore.ProtocolError, httpcore.TimeoutException, OSError)
# The loop's own threads also look up the database, which a name server that hangs must not keep them from.
_RESOLVERS = ThreadPoolExecutor(32, "cairn-resolver")


class _Limited(Struct):
    retry_after: float


class _UnreachableError(Exception):
    pass


class _Guard(httpcore.AnyIOBackend):
    """Looks a name up once and connects to the very address that passed, so a second answer cannot slip in."""

    def __init__(self, allowed: Sequence[Network]) -> None:
        self._allowed = allowed

    async def connect_tcp(self, host: str, port: int, *_: Any, **__: Any) -> httpcore.AsyncNetworkStream:
        addresses = known_addresses(host) or await _resolve(host)
        permitted = [address for address in addresses if may_reach(address, self._allowed)]
        if not permitted:
            raise _UnreachableError(f"Its address {NOT_ALLOWED}")
        for address in permitted:
            with suppress(*_BROKEN):
                return await super().connect_tcp(str(address), port, _CONNECT_SECONDS)
        raise _UnreachableError("Nothing at its address took the connection.")


async def _resolve(host: str) -> list[IpAddress]:
    look_up = partial(socket.getaddrinfo, host, None, type=socket.SOCK_STREAM)
    try:
        found = await asyncio.get_running_loop().run_in_executor(_RESOLVERS, look_up)
    except OSError:
        raise _UnreachableError("Its host name could not be found.") from None
    return [ip_address(each[4][0]) for each in found]


_trusted_roots = cache(httpcore.default_ssl_context)


class Sender:
    """Keeps its connection from one message to the next, until it is closed."""

    def __init__(self, allowed: Sequence[Network], timeout: float = TIMEOUT_SECONDS) -> None:
        self._guard = _Guard(allowed)
        self._timeout = timeout
        self._pool: httpcore.AsyncConnectionPool | None = None

    async def aclose(self) -> None:
        if self._pool is not None:
            await self._pool.aclose()

    async def post(self, address: Address, headers: Mapping[str, str], body: bytes) -> Answer:
        if self._pool is None:
            roots = await asyncio.to_thread(_trusted_roots) if address.scheme == "https" else None
            self._pool = httpcore.AsyncConnectionPool(ssl_context=roots, network_backend=self._guard)
        target = f"{address.path}?{address.query}" if address.query else address.path
        url = httpcore.URL(scheme=address.scheme, host=address.host, port=address.port, target=target)
        sent = {"host": address.authority, "content-type": "application/json", **headers}
        if address.authorization:
            sent["authorization"] = address.authorization
        began, status, wait = monotonic(), None, 0.0
        try:
            async with (
                asyncio.timeout(self._timeout),
                self._pool.stream("POST", url, headers=list(sent.items()), content=body) as response,
            ):
                status = response.status
                given = {name.lower(): value.decode("latin-1") for name, value in response.headers}
                wait = _wait_asked_for(status, given, await _start_of_body(response))
        except (_UnreachableError, *_BROKEN) as failure:
            error: str | None = _in_words(failure, self._timeout)
        if status is not None:
            error = None if 200 <= status < 300 else _refusal(status)
        return Answer(
            status=status, error=error, wait_seconds=wait, milliseconds=round((monotonic() - began) * 1000)
        )


async def _start_of_body(response: httpcore.Response) -> bytes:
    body = b""
    with suppress(*_BROKEN):
        async with asyncio.timeout(_BODY_SECONDS):
            async for piece in response.aiter_stream():
                body += piece
                if len(body) > _LONGEST_BODY:
                    break
    return body


def _wait_asked_for(status: int, headers: Mapping[bytes, str], body: bytes) -> float:
    """By `Retry-After`, or as Discord asks: in the body of a 429, and in headers before it comes to one."""
    waits = [0.0]
    if status >= 400 and (retry_after := headers.get(b"retry-after")):
        with suppress(ValueError):
            waits.append(float(retry_after))
        with suppress(ValueError, TypeError, OverflowError):
            waits.append((parsedate_to_datetime(retry_after) - datetime.now(UTC)).total_seconds())
    if status == 429:
        with suppress(DecodeError, ValueError, RecursionError):
            waits.append(json.decode(body, type=_Limited).retry_after)
    if headers.get(b"x-ratelimit-remaining") == "0":
        with suppress(ValueError):
            waits.append(float(headers.get(b"x-ratelimit-reset-after", "")))
    return max(filter(math.isfinite, waits))


def _refusal(status: int) -> str:
    if 300 <= status < 400:
        return f"It answered {status}, a redirect, which is not followed. Use the address that it leads to."
    return "It answered 429, to ask for fewer messages." if status == 429 else f"It answered {status}."


def _in_words(failure: Exception, timeout: float) -> str:
    if isinstance(failure, _UnreachableError):
        return str(failure)
    if isinstance(failure, TimeoutError):
        return f"It did not answer within {timeout:g} seconds."
    if isinstance(failure, httpcore.ConnectError):
        is_untrusted = isinstance(next(iter(failure.args), None), ssl.SSLCertVerificationError)
        return (
            "Its certificate is not valid." if is_untrusted else "No secure connection to it could be made."
        )
    return "It hung up, or its answer was not HTTP."
