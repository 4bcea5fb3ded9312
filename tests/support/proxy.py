"""A network that can fail, on loopback: between a client and a server, or a server and its database."""

import asyncio
import threading
from contextlib import suppress
from functools import partial
from urllib.parse import parse_qs, urlsplit


class _Link:
    def __init__(self, writer, frozen):
        self.writers = [writer]
        self.frozen = frozen
        self.answers_lost = False

    def cut(self):
        for writer in self.writers:
            writer.transport.abort()


class Proxy:
    """`target` is a (host, port) or the path of a Unix socket. Use it as a context manager."""

    def __init__(self, target):
        self._connect = (
            partial(asyncio.open_unix_connection, target)
            if isinstance(target, str)
            else partial(asyncio.open_connection, *target)
        )
        self._links = set()
        self._frozen = False

    def __enter__(self):
        listening = threading.Event()
        self._thread = threading.Thread(target=asyncio.run, args=[self._serve(listening)], daemon=True)
        self._thread.start()
        listening.wait()
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join()

    def cut(self):
        """Closes every open connection."""
        self._to_each(_Link.cut)

    def lose_answers(self):
        """On the open connections, requests still arrive and nothing comes back."""
        self._to_each(lambda link: setattr(link, "answers_lost", True))

    def freeze(self):
        """Nothing passes any more, not even a close. New connections are accepted, and hear nothing."""
        self._frozen = True
        self._to_each(lambda link: setattr(link, "frozen", True))

    def thaw(self):
        """New connections work again. The frozen ones stay open and mute, as after a failover."""
        self._frozen = False

    def _to_each(self, change):
        async def apply():
            for link in self._links:
                change(link)

        asyncio.run_coroutine_threadsafe(apply(), self._loop).result()

    async def _serve(self, listening):
        self._loop, self._stop = asyncio.get_running_loop(), asyncio.Event()
        server = await asyncio.start_server(self._link, "127.0.0.1", 0)
        self.port = server.sockets[0].getsockname()[1]
        listening.set()
        await self._stop.wait()
        server.close()

    async def _link(self, reader, writer):
        link = _Link(writer, self._frozen)
        self._links.add(link)
        try:
            with suppress(OSError, asyncio.CancelledError):
                if link.frozen:
                    await reader.read()
                    return
                far_reader, far_writer = await self._connect()
                link.writers.append(far_writer)
                await asyncio.gather(
                    _pump(reader, far_writer, link, answers=False),
                    _pump(far_reader, writer, link, answers=True),
                )
        finally:
            self._links.discard(link)
            link.cut()


async def _pump(reader, writer, link, answers):
    with suppress(OSError):
        while data := await reader.read(2**16):
            if not (link.frozen or (answers and link.answers_lost)):
                writer.write(data)
                await writer.drain()
    if not link.frozen:
        writer.close()


class DatabaseProxy(Proxy):
    """`url` is the same database, through the proxy."""

    def __init__(self, database_url):
        self._parts = parts = urlsplit(database_url)
        query = {name: values[0] for name, values in parse_qs(parts.query).items()}
        host, port = parts.hostname or query["host"], parts.port or int(query.get("port", 5432))
        super().__init__(f"{host}/.s.PGSQL.{port}" if host.startswith("/") else (host, port))

    @property
    def url(self):
        user, at, _ = self._parts.netloc.rpartition("@")
        return f"postgresql://{user}{at}127.0.0.1:{self.port}{self._parts.path}"
