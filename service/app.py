"""The ASGI application: the API and the pages over one set of use cases."""

import gc
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Any

from litestar import Litestar, Request, Response
from litestar.exceptions import HTTPException

from domain.refusal import Code, Refusal
from service.api import cors, problems
from service.api.answering import send_no_body
from service.api.observing import REQUESTS
from service.api.routes import OPERATIONS
from service.api.serving import Gate
from service.config import Config
from service.store.aside import SWITCH_SECONDS
from service.usecases.background import running
from service.usecases.cairn import open_cairn
from service.web.pages import missing_page, wants_page
from service.web.routes import PAGE_OPERATIONS, PAGES

# Net new objects between collections. With the default of 700 the collector walks the cached states over and over.
COLLECT_AFTER = 20_000
# A collection holds up every request, so the middle generation is kept small. Full ones are as rare as by default.
_OLDER_GENERATIONS = 1, 40


class App:
    def __init__(self, config: Config) -> None:
        self._config = config
        self._gate = Gate([*OPERATIONS, *PAGE_OPERATIONS], config.rate_limit)
        self._litestar = Litestar(
            route_handlers=[*self._gate.routes(), *PAGES],
            lifespan=[self._lifespan],
            exception_handlers={Exception: partial(_problem, self._gate)},
            openapi_config=None,
            logging_config=None,
        )

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if scope["type"] != "http":
            await self._litestar(scope, receive, send)
            return
        send = cors.shared_with_other_sites(scope, REQUESTS.observed(scope, send))
        if cors.is_preflight(scope):
            await send_no_body(send, 204, cors.preflight_headers(self._gate.methods_at(scope["path"])))
            return
        await (self._gate.shortcut(scope, receive, send) or self._litestar(scope, receive, send))

    def end_feeds(self) -> None:
        """An open event stream would hold up a graceful shutdown."""
        if hasattr(self._gate, "cairn"):
            self._gate.cairn.heads.close()

    @asynccontextmanager
    async def _lifespan(self, app: Litestar) -> AsyncIterator[None]:
        async with open_cairn(self._config) as cairn, running(cairn):
            self._gate.cairn = app.state.cairn = cairn
            gc.freeze()
            gc.set_threshold(COLLECT_AFTER, *_OLDER_GENERATIONS)
            sys.setswitchinterval(SWITCH_SECONDS)
            yield


def create_app(config: Config) -> App:
    return App(config)


def _problem(gate: Gate, request: Request[Any, Any, Any], error: Exception) -> Response[Any]:
    if isinstance(error, HTTPException) and error.status_code == 404:
        refusal = Refusal(Code.NOT_FOUND, "There is nothing at this address.")
    elif isinstance(error, HTTPException) and error.status_code == 405:
        refusal = Refusal(Code.METHOD_NOT_ALLOWED, "This address does not take that method.")
    elif isinstance(error, HTTPException) and error.status_code == 400:
        refusal = Refusal(Code.INVALID, error.detail)
    else:
        refusal = problems.refusal_for(error)
    if refusal.code == Code.NOT_FOUND and wants_page(request):
        return missing_page(refusal.detail)
    status, headers, body = problems.problem_answer(refusal)
    if refusal.code == Code.METHOD_NOT_ALLOWED:
        headers["allow"] = ", ".join(gate.methods_at(request.scope["path"]))
    return Response(body, status_code=status, headers=headers, media_type=problems.MEDIA_TYPE)
