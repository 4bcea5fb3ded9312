"""Sending a short answer in one write. Through ASGI its head and body take two, which is a tenth of a move."""

import asyncio
from typing import Any

from uvicorn.protocols.http.httptools_impl import STATUS_LINE

from service.api.observing import WRITE_WHOLE
from service.cli.header_limit import HeaderLimitProtocol


class QuickAnswerProtocol(HeaderLimitProtocol):
    _default_headers: object = None
    _default_lines = b""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        # Each request's scope gets a copy.
        self.app_state = {**self.app_state, WRITE_WHOLE: self._write_whole}

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        # So that the connection is freed without waiting for the collector.
        self.app_state.clear()
        if self.cycle is not None:
            self.cycle.scope["state"].pop(WRITE_WHOLE, None)

    def _write_whole(self, scope: Any, status: int, header_lines: bytes, body: bytes) -> bool:
        """False, with nothing sent, in any case but the plain one: uvicorn knows what to do in those."""
        cycle = self.cycle
        if (
            cycle.scope is not scope
            or not cycle.keep_alive
            or cycle.disconnected
            or self.flow.write_paused
            or scope["method"] == "HEAD"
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
        self.on_response_complete()
        return True
