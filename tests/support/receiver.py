"""A webhook's receiver on loopback. No test gives a webhook any other address."""

import json
import threading
import time
from dataclasses import dataclass
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.support.client import eventually

# With the shape of a Discord webhook's.
DISCORD_PATH = "/api/webhooks/123456789012345678/a-secret_token"


@dataclass
class Received:
    path: str
    headers: dict
    body: bytes
    at: float
    status: int | None = None

    @property
    def json(self):
        return json.loads(self.body)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        receiver, length = self.server, int(self.headers["content-length"])
        if len(body := self.rfile.read(length)) < length:
            return
        request = Received(self.path, {k.lower(): v for k, v in self.headers.items()}, body, time.monotonic())
        receiver.requests.append(request)
        answer = receiver.answer(request)
        status, headers, body = answer if isinstance(answer, tuple) else (answer, {}, b"")
        self.send_response(status)
        for name, value in (headers | {"content-length": len(body)}).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)
        request.status = status

    def log_message(self, *_):
        pass


class Receiver(ThreadingHTTPServer):
    """`answer` takes a request and gives a status, or a status, headers and a body."""

    request_queue_size = 256

    def __init__(self, answer=lambda request: 200, tls=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.answer, self.requests, self.closing = answer, [], threading.Event()
        self.url = f"http{'s' if tls else ''}://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def hang(self, request):
        self.closing.wait()
        return 503

    def taken(self, count=0):
        """The requests that it has accepted, once there are that many."""

        def accepted():
            return [request for request in self.requests if request.status in (200, 204)]

        eventually(lambda: len(accepted()) >= count)
        return accepted()

    def handle_error(self, *_):
        """A sender that hangs up is no error here."""

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()


@cache
def sink():
    """The address of a receiver that lasts as long as this process, and keeps nothing."""
    receiver = Receiver()
    receiver.answer = lambda request: receiver.requests.clear() or 200
    return receiver.url
