"""A database URL may list several hosts. The driver passes over one that refuses, but not one that is silent."""

import socket
from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit

import asyncpg

from service.store.database_url import plan_connection


class Hosts:
    def __init__(self, url: str) -> None:
        self.plan = plan_connection(url)
        self._orders = _orders(self.plan.url)

    async def connect(self, **options: Any) -> "asyncpg.Connection[asyncpg.Record]":
        """The `timeout` option counts for each host. The order that worked is tried first the next time."""
        if self.plan.connect_timeout:
            options["timeout"] = self.plan.connect_timeout
        for url in (orders := self._orders):
            try:
                connection: asyncpg.Connection[asyncpg.Record] = await asyncpg.connect(url, **options)
            except TimeoutError:
                continue
            self._orders = sorted(orders, key=lambda other: other != url)
            self._tune(connection)
            return connection
        raise TimeoutError

    def _tune(self, connection: Any) -> None:
        # The driver has no public way to its socket.
        link = connection._transport.get_extra_info("socket")
        if link is not None and link.family != socket.AF_UNIX:
            for option in self.plan.socket_options:
                link.setsockopt(*option)


def _orders(url: str) -> list[str]:
    """The URL, and the same with each other host at the front."""
    parts = urlsplit(url)
    user, at, hosts = parts.netloc.rpartition("@")
    query = parse_qsl(parts.query, keep_blank_values=True)
    orders = [url]
    for first in range(1, (hosts or dict(query).get("host", "")).count(",") + 1):
        fields = [(name, _from(first, value) if name in ("host", "port") else value) for name, value in query]
        orders.append(f"{parts.scheme}://{user}{at}{_from(first, hosts)}{parts.path}?{urlencode(fields)}")
    return orders


def _from(first: int, listed: str) -> str:
    items = listed.split(",")
    return ",".join(items[first:] + items[:first])
