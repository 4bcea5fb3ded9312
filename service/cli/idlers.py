"""Dropping clients that have stopped reading. An ordinary close would wait for them to take what is left."""

import asyncio
import logging
import socket
import struct
from collections.abc import Callable, Iterable
from contextlib import suppress

log = logging.getLogger(__name__)

SWEEP_SECONDS = 1
IDLE_SWEEPS = 10

_NO_LINGERING = struct.pack("ii", 1, 0)


class Idlers:
    def __init__(self, transports: Callable[[], Iterable[asyncio.Transport]]) -> None:
        self._transports = transports
        self._patience = IDLE_SWEEPS
        # For each full socket: the bytes that wait behind it, and for how many sweeps it has been that many.
        self._full: dict[asyncio.Transport, tuple[int, int]] = {}

    def hurry(self) -> None:
        """For a shutdown, which they would hold up."""
        self._patience = 1

    def sweep(self) -> None:
        """Now, and again for as long as the event loop runs."""
        asyncio.get_running_loop().call_later(SWEEP_SECONDS, self.sweep)
        before, self._full = self._full, {}
        for transport in self._transports():
            if waiting := transport.get_write_buffer_size():
                waited, sweeps = before.get(transport, (0, 0))
                sweeps = sweeps + 1 if waiting == waited else 0
                if sweeps < self._patience:
                    self._full[transport] = (waiting, sweeps)
                else:
                    _reset(transport)


def _reset(transport: asyncio.Transport) -> None:
    log.info("dropped a client that stopped reading")
    # So that the kernel lets go of its share too.
    with suppress(OSError):
        transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, _NO_LINGERING)
    transport.abort()
