"""Bare sockets, for more requests than a client library sends cheaply and for clients that behave badly."""

import asyncio
import json
import re
import resource
import socket
import threading
from contextlib import ExitStack, contextmanager
from http.client import HTTPResponse

import httpx

from service.store.connect import connected


def is_turned_away(answer):
    return (
        answer.status_code == 503
        and "retry-after" in answer.headers
        and answer.json()["code"] == "unavailable"
    )


def metric(api, name):
    return float(re.search(rf"^{name} (\S+)", api.send("GET", "/metrics", token=None).text, re.M)[1])


class Sockets(ExitStack):
    def __init__(self, server):
        super().__init__()
        self._server = server
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 4096), hard))

    def send(self, method, path, body=None):
        """As the organizer. Gives the socket, from which nothing has been read."""
        content = b"" if body is None else json.dumps(body).encode()
        connection = self.enter_context(socket.socket())
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        # The kernel sizes the server's buffer by this, and loopback's own would make it megabytes.
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 536)
        connection.settimeout(60)
        connection.connect(("127.0.0.1", self._server.port))
        head = (
            f"{method} {path} HTTP/1.1\r\nHost: cairn\r\nAuthorization: Bearer {self._server.organizer_key}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n\r\n"
        )
        connection.sendall(head.encode() + content)
        return connection


def answer_on(connection):
    with HTTPResponse(connection) as response:
        response.begin()
        return httpx.Response(response.status, headers=response.getheaders(), content=response.read())


def was_reset(connection):
    """Without reading, which would make it a client that reads."""
    return connection.getsockopt(socket.SOL_SOCKET, socket.SO_ERROR) != 0


@contextmanager
def writes_hang(database_url):
    """Another session holds a lock on the log. Reads go on."""
    locked, done = threading.Event(), threading.Event()

    async def hold():
        async with connected(database_url) as connection, connection.transaction():
            await connection.execute("LOCK entries IN EXCLUSIVE MODE")
            locked.set()
            await asyncio.to_thread(done.wait)

    holder = threading.Thread(target=asyncio.run, args=[hold()])
    holder.start()
    try:
        assert locked.wait(30)
        yield
    finally:
        done.set()
        holder.join()
