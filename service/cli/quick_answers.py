"""Sending a short answer cheaply. Through ASGI it takes two writes and a new timer, a seventh of a move's time."""

import asyncio
from time import monotonic
from typing import Any

from uvicorn.protocols.http.httptools_impl import STATUS_LINE

from service.api.observing import WRITE_WHOLE
from service.cli.header_limit import HeaderLimitProtocol


class QuickAnswerProtocol(HeaderLimitProtocol):
    _default_headers: object = None
    _default_lines = b""
    # The request that was last answered this way, and when.
    _answered: object = None
    _answered_at = 0.0
    _idle_timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        # Each request's scope gets a copy.
        self.app_state = {**self.app_state, WRITE_WHOLE: self._write_whole}

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        if self._idle_timer is not None:
            self._idle_timer.cancel()
        # So that the connection is freed without waiting for the collector.
        self.app_state.clear()
        self._answered = None
        if self.scope is not None:
            self.scope["state"].pop(WRITE_WHOLE, None)

    def _write_whole(self, scope: Any, status: int, header_lines: bytes, body: bytes) -> bool:
        """False, with nothing sent, in any case but the plain one: uvicorn knows what to do in those."""
        cycle = self.cycle
        if (
            self.scope is not scope
            or not cycle.keep_alive
            or cycle.disconnected
            or self._refused
            or self.flow.write_paused
            or self.flow.read_paused
        ):
            return False
        if cycle.default_headers is not self._default_headers:
            self._default_headers = cycle.default_headers
            self._default_lines = b"".join(b"%s: %s\r\n" % header for header in cycle.default_headers)
        self.transport.write(
            b"%s%s%scontent-length: %d\r\n\r\n%s"
            % (STATUS_LINE[status], self._default_lines, header_lines, len(body), body)
        )
        cycle.response_started = cycle.response_complete = True
        self._answered, self._answered_at = scope, monotonic()
        if self._idle_timer is None:
            self._idle_timer = self.loop.call_later(self.timeout_keep_alive, self._close_if_idle)
        return True

    def _close_if_idle(self) -> None:
        self._idle_timer = None
        if self.scope is not self._answered:
            # A later request has begun, and its answer sets a timer.
            return
        if (left := self._answered_at + self.timeout_keep_alive - monotonic()) > 0:
            self._idle_timer = self.loop.call_later(left, self._close_if_idle)
        else:
            self.transport.close()
