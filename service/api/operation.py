"""A route, declared once: its handler's signature says what to decode and what the API description shows."""

import inspect
import re
from collections.abc import AsyncGenerator, Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Any, NewType, get_type_hints

import msgspec
from msgspec import Struct

from domain.refusal import forbidden, invalid
from service.api.bodies import COMMAND_BYTES
from service.store.commands import Terms
from service.usecases.access import Caller, as_organizer
from service.usecases.authenticate import authenticate
from service.usecases.cairn import Cairn
from service.usecases.entering import as_entrant

Handler = Callable[..., Awaitable[Any]]
# A JSON file as it was sent, for a handler that knows the encodings in which people save files.
JsonFile = NewType("JsonFile", bytes)


class Call(Struct):
    """The request, as far as every handler needs it."""

    cairn: Cairn
    caller: Caller
    terms: Terms
    token: str | None
    headers: Mapping[bytes, bytes]
    body: bytes
    media_type: str

    def resume_after(self, default: int) -> int:
        """Where a live feed picks up."""
        last = self.headers.get(b"last-event-id", b"").strip()
        if last and not (last.isdigit() and len(last) < 10):
            raise invalid("Last-Event-ID must be the version of an entry.")
        return int(last) if last else default

    async def recheck(self) -> None:
        """Refuses once the caller's token has stopped working."""
        caller = await authenticate(self.cairn, self.token)
        if caller.player and await as_entrant(self.cairn, caller, self.caller.stream or "") != self.caller:
            raise forbidden("This entrant is linked to another player.")


class Document(Struct):
    """An answer that is encoded already."""

    content: bytes
    media_type: str
    headers: Mapping[str, str] = {}


class Feed(Struct):
    """An answer of server-sent events."""

    frames: AsyncGenerator[bytes]


@dataclass(frozen=True, slots=True)
class Operation:
    method: str
    path: str
    handler: Handler
    status: int
    # Whether a spectator gets 401.
    needs_token: bool
    body_limit: int
    # Further media types that the handler reads from `call.body`. With those, `body` is None.
    uploads: tuple[str, ...]
    # The media type of a Document.
    produces: str | None
    # What the API description shows where the signature cannot say it.
    shown_body: Any
    shown_answer: Any
    path_names: tuple[str, ...]
    query_type: Any
    body_type: Any
    body_decoder: msgspec.json.Decoder[Any] | None
    answer_type: Any
    admit: Callable[..., Awaitable[object]] | None = None
    # Fields of a shared body that this route refuses, unless they are null or false.
    refuses: tuple[str, ...] = ()


async def any_organizer(cairn: Cairn, caller: Caller) -> None:
    """The `admit` of a route that is about no stream."""
    as_organizer(caller)


def operation(
    method: str,
    path: str,
    *,
    status: int = 200,
    needs_token: bool | None = None,
    body_limit: int = COMMAND_BYTES,
    uploads: tuple[str, ...] = (),
    produces: str | None = None,
    shown_body: Any = None,
    shown_answer: Any = None,
    admit: Callable[..., Awaitable[object]] | None = None,
    refuses: tuple[str, ...] = (),
) -> Callable[[Handler], Operation]:
    """Declare `async def handler(call, <each {name} of the path>, query: Struct, body: Struct) -> Answer`.

    `query` and `body` are optional, and `body: bytes` takes checked JSON undecoded. A query's `dry_run` reaches
    `call.terms`, and makes the status 200. The docstring's first line is the route's summary.

    A route with a larger `body_limit` needs `admit(cairn, caller, <each {name} of the path>)`, which refuses
    whoever may not call before any of the body is read. The handler still checks, on the state that it meets.
    """

    def declare(handler: Handler) -> Operation:
        hints = get_type_hints(handler, include_extras=True)
        body_type = hints.get("body")
        names = tuple(re.findall(r"{(\w+)}", path))
        if not set(names) <= set(inspect.signature(handler).parameters):
            raise TypeError(f"{handler.__name__} does not take the names in {path}")
        return Operation(
            method,
            path,
            handler,
            status,
            method != "GET" if needs_token is None else needs_token,
            body_limit,
            uploads,
            produces,
            shown_body,
            shown_answer,
            names,
            hints.get("query"),
            body_type,
            None if body_type in (None, bytes, JsonFile) else msgspec.json.Decoder(body_type),
            hints["return"],
            admit,
            refuses,
        )

    return declare
