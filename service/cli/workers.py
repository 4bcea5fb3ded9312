"""Running the app under uvicorn, in this process or in several."""

import asyncio
import logging
import multiprocessing
import signal
import socket
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess

import uvicorn

from service.app import create_app
from service.cli.address import BACKLOG
from service.cli.idlers import Idlers
from service.cli.quick_answers import QuickAnswerProtocol
from service.config import Config, StartupError
from service.logs import set_up_logging

log = logging.getLogger("cairn.workers")

GRACE_SECONDS = 5
# Longer than a proxy keeps an idle connection, so that the proxy is the one to close it.
KEEP_ALIVE_SECONDS = 75


class _Server(uvicorn.Server):
    def __init__(self, config: Config, on_ready: Callable[[], None]) -> None:
        self._app = create_app(config)
        self._on_ready = on_ready
        self._idlers = Idlers(lambda: [connection.transport for connection in self.server_state.connections])
        super().__init__(
            uvicorn.Config(
                self._app,
                loop="uvloop",
                http=QuickAnswerProtocol,
                ws="none",
                interface="asgi3",
                lifespan="on",
                log_config=None,
                log_level="warning",
                access_log=False,
                server_header=False,
                backlog=BACKLOG,
                timeout_keep_alive=KEEP_ALIVE_SECONDS,
                timeout_graceful_shutdown=GRACE_SECONDS,
            )
        )

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        with super().capture_signals():
            yield
            # uvicorn would raise them again, but a stop that was asked for is a clean exit.
            self._captured_signals.clear()

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if parent := multiprocessing.parent_process():
            asyncio.get_running_loop().add_reader(parent.sentinel, self._orphaned, parent.sentinel)
        if self.started:
            self._idlers.sweep()
            self._on_ready()

    def _orphaned(self, sentinel: int) -> None:
        asyncio.get_running_loop().remove_reader(sentinel)
        self.should_exit = True

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._app.end_feeds()
        self._idlers.hurry()
        await super().shutdown(sockets)


def serve_here(config: Config, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    _Server(config, on_ready).run([listener])


def _work(config: Config, listener: socket.socket, ready: Connection) -> None:
    set_up_logging()
    serve_here(config, listener, lambda: ready.send(None))


def serve_in_workers(
    config: Config, listener: socket.socket, count: int, on_ready: Callable[[], None]
) -> None:
    """Until a signal raises an exception here. A worker that dies is replaced."""
    context = multiprocessing.get_context("spawn")
    readiness, ready = context.Pipe(duplex=False)
    workers: dict[int, BaseProcess] = {}

    def add_worker() -> None:
        worker = context.Process(target=_work, args=(config, listener, ready))
        worker.start()
        workers[worker.sentinel] = worker

    try:
        for _ in range(count):
            add_worker()
        starting = count
        while True:
            for event in wait([readiness, *workers]):
                if not isinstance(event, int):
                    readiness.recv()
                    starting -= 1
                    if starting == 0:
                        on_ready()
                    continue
                (ended := workers.pop(event)).join()
                if starting > 0:
                    raise StartupError(f"a worker ended with status {ended.exitcode} before it could serve")
                log.error("worker %s ended with status %s; starting another", ended.pid, ended.exitcode)
                time.sleep(0.5)
                add_worker()
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        listener.close()
        for worker in workers.values():
            worker.terminate()
        for worker in workers.values():
            worker.join(2 * GRACE_SECONDS)
            worker.kill()
