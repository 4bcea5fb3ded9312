"""A limit on a request's line, headers and trailers. uvicorn's parser has none, and keeps all that it is given."""

from http import HTTPStatus

import msgspec
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from domain.refusal import Code
from service.api import problems

HEADER_BYTES = 64 * 2**10
# The parser does not say where in a piece a body ended, so what follows one can pass the limit by this much.
_PIECE_BYTES = 2**10
# A client that is still sending would lose the answer to a reset, if the connection were closed at once.
_LINGER_SECONDS = 5


def _answer() -> bytes:
    status = HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE
    detail = (
        f"The request's address and headers, or its trailers, are larger than {HEADER_BYTES // 1024} KiB."
    )
    problem = problems.Problem("about:blank", status.phrase, status.value, Code.TOO_LARGE, detail)
    body = msgspec.json.encode(problem)
    head = (
        f"HTTP/1.1 {status.value} {status.phrase}\r\ncontent-type: {problems.MEDIA_TYPE}\r\n"
        f"content-length: {len(body)}\r\ncache-control: no-store\r\nconnection: close\r\n\r\n"
    )
    return head.encode() + body


class HeaderLimitProtocol(HttpToolsProtocol):
    # How much more the parser may be given before it has to reach the end of the headers, or some of a body.
    _room = HEADER_BYTES
    _in_body = False
    _refused = False

    def data_received(self, data: bytes) -> None:
        if len(data) <= _PIECE_BYTES <= self._room and not self._refused:
            self._room -= len(data)
            super().data_received(data)
            return
        start = 0
        while start < len(data) and not self._refused:
            if not self._room:
                self._refuse()
                return
            piece = data[start : start + min(self._room, _PIECE_BYTES)]
            start += len(piece)
            self._room -= len(piece)
            super().data_received(piece)
            if self.transport.is_closing():
                return

    def on_headers_complete(self) -> None:
        self._room, self._in_body = HEADER_BYTES, True
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._room = HEADER_BYTES
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._room, self._in_body = HEADER_BYTES, False
        super().on_message_complete()

    def on_response_complete(self) -> None:
        super().on_response_complete()
        if self._refused and self.cycle.response_complete and not self.transport.is_closing():
            self._answer_and_close()

    def _refuse(self) -> None:
        self._refused, cycle = True, self.cycle
        if not self._in_body:
            # Otherwise an earlier request is being answered, and this answer follows that one.
            if cycle is None or cycle.response_complete:
                self._answer_and_close()
        elif self.pipeline or cycle.response_started:
            self.transport.close()
        else:
            cycle.disconnected = True
            cycle.message_event.set()
            self._answer_and_close()

    def _answer_and_close(self) -> None:
        self.transport.write(_answer())
        self.transport.write_eof()
        self.flow.resume_reading()
        self.loop.call_later(_LINGER_SECONDS, self.transport.close)
