"""A light load generator: raw sockets, and only as much of each answer decoded as the next move needs."""

import asyncio
import re
import time
from dataclasses import dataclass, field
from statistics import quantiles

import msgspec
import uvloop


class _State(msgspec.Struct):
    step: str
    pending: int | None


class _View(msgspec.Struct):
    id: str
    waiting_on: list[int]
    state: _State


class _Answer(msgspec.Struct):
    match: _View
    tokens: list[str] | None = None


_decode = msgspec.json.Decoder(_Answer).decode


class Connection(asyncio.Protocol):
    """One request at a time, to a server that always sends Content-Length."""

    def __init__(self):
        self._buffer = b""
        self._answer = None

    @classmethod
    async def to(cls, port):
        return (await asyncio.get_running_loop().create_connection(cls, "127.0.0.1", port))[1]

    def connection_made(self, transport):
        self.transport = transport

    def connection_lost(self, error):
        if self._answer is not None and not self._answer.done():
            self._answer.set_exception(ConnectionError("the server hung up"))

    def data_received(self, data):
        data = self._buffer = self._buffer + data
        head_end = data.find(b"\r\n\r\n")
        if head_end < 0:
            return
        start = data.index(b"content-length: ", 0, head_end) + 16
        if len(data) >= head_end + 4 + int(data[start : data.index(b"\r", start)]):
            self._buffer = b""
            if data[9:10] == b"2":
                self._answer.set_result(data[head_end + 4 :])
            else:
                self._answer.set_exception(AssertionError(data.decode()))

    def send(self, method, path, token, body=b""):
        self._answer = asyncio.get_running_loop().create_future()
        bearer = b"authorization: Bearer %s\r\n" % token if token else b""
        self.transport.write(
            b"%s %s HTTP/1.1\r\nhost: bench\r\n%scontent-type: application/json\r\n"
            b"content-length: %d\r\n\r\n%s" % (method, path, bearer, len(body), body)
        )
        return self._answer


class Download(Connection):
    """A spectator who keeps nothing of the answer, so that a long one costs the generator little."""

    def get(self, path):
        self._left = None
        return self.send(b"GET", path.encode(), None)

    def data_received(self, data):
        if self._answer.done():
            return
        if self._left is None:
            head, _, data = data.partition(b"\r\n\r\n")
            if head[9:12] != b"200":
                self._answer.set_exception(AssertionError(head + data))
                return
            length = re.search(rb"content-length: (\d+)", head)
            # A live feed never ends, and counts as read once its first entries come.
            self._left = int(length[1]) if length else 100
        self._left -= len(data)
        if self._left <= 0:
            self._answer.set_result(None)


@dataclass
class Tally:
    latencies: list[float] = field(default_factory=list)
    matches: list[str] = field(default_factory=list)
    seconds: float = 0.0
    # The share of one core that the generator itself used.
    generator_load: float = 0.0

    @property
    def rate(self):
        return len(self.latencies) / self.seconds

    def percentile_ms(self, which):
        return 1000 * quantiles(self.latencies, n=100)[which - 1]


async def play_match(connection, key, tally, settings=b"{}", until=float("inf")):
    """Creating and readying take their time too, but only moves are counted."""
    new = b'{"game":"pebble_poking","players":[{"name":"Ada"},{"name":"Bo"}],"settings":%s}' % settings
    created = _decode(await connection.send(b"POST", b"/v1/matches", key, new))
    path, tokens = b"/v1/matches/" + created.match.id.encode(), [token.encode() for token in created.tokens]
    view, moves = (
        _decode(await connection.send(b"POST", path + b"/ready", key, b"{}")).match,
        path + b"/moves",
    )
    while view.waiting_on:
        if (began := time.perf_counter()) > until:
            return
        state = view.state
        kind = b"roll" if state.pending is None else b"keep" if state.pending > 5 else b"substitute"
        move = b'{"type":"%s","step":"%s"}' % (kind, state.step.encode())
        view = _decode(await connection.send(b"POST", moves, tokens[view.waiting_on[0]], move)).match
        tally.latencies.append(time.perf_counter() - began)
    tally.matches.append(view.id)


async def knock(connection, key, tally, until):
    """A move's request, for a route that does nothing with it."""
    began = time.perf_counter()
    await connection.send(b"POST", b"/v1/matches/m_empty/moves", key, b'{"type":"roll","step":"agility"}')
    tally.latencies.append(time.perf_counter() - began)


def load(port, key, act=play_match, *, seconds=float("inf"), times=None, connections=32, **options):
    """Repeat `act` on each connection, for some seconds or so many times in all."""

    async def main():
        tally, left = Tally(), times or float("inf")
        opened = [await Connection.to(port) for _ in range(connections)]
        began, cpu = time.perf_counter(), time.process_time()

        async def repeat(connection):
            nonlocal left
            while left > 0 and time.perf_counter() < began + seconds:
                left -= 1
                await act(connection, key.encode(), tally, until=began + seconds, **options)
            connection.transport.close()

        await asyncio.gather(*map(repeat, opened))
        tally.seconds = time.perf_counter() - began
        tally.generator_load = (time.process_time() - cpu) / tally.seconds
        return tally

    return uvloop.run(main())
