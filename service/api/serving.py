"""Answering a request for an operation: who calls, with what, and on which terms."""

import asyncio
import re
from collections.abc import Awaitable, Mapping, Sequence
from contextlib import aclosing, suppress
from functools import partial
from typing import Any
from urllib.parse import parse_qsl

import msgspec
from litestar import HttpMethod
from litestar.handlers import HTTPRouteHandler
from litestar.types import ASGIApp

from domain.refusal import Code, Refusal, invalid
from domain.stream import Record
from service.api import conditions, cors, problems
from service.api.answering import ALWAYS, Headers, raw_headers, refuse, send_no_body, send_whole
from service.api.bodies import UNTYPED, canonical, checked_json, decoded, is_json, opens_an_object, too_large
from service.api.encoding import encoded_once, is_long
from service.api.limits import RateLimiter, SignUpLimiter
from service.api.observing import REQUESTS
from service.api.operation import Call, Document, Feed, JsonFile, Operation
from service.store.commands import PLAIN, Terms
from service.store.damage import Damaged
from service.store.database import unavailable
from service.usecases.access import Caller, check_full_power, check_not_read_only, unauthenticated
from service.usecases.authenticate import authenticate
from service.usecases.cairn import Cairn
from service.usecases.damage import auditor_despite, refusal_of
from service.usecases.entering import as_entrant

MOVES = "/v1/matches/{id}/moves"
# A busy process is still alive, and that is when its metrics are wanted.
NEVER_SHED = ("/healthz", "/metrics")
MOST_IN_FLIGHT = 1_000
FOR_FULL_POWER = ("/v1/keys", "/v1/webhooks")
MOST_FEEDS = 10_000
LONGEST_KEY = 255
SHORTEST_SECRET_KEY = 32

_JSON: Headers = [(b"content-type", b"application/json"), *ALWAYS]
_JSON_LINES = b"".join(b"%s: %s\r\n" % header for header in (*_JSON, *cors.HEADERS))
_EVENTS: Headers = [(b"content-type", b"text/event-stream"), (b"x-accel-buffering", b"no"), *ALWAYS]
_SHORTCUTS = {"moves": MOVES, "ready": "/v1/matches/{id}/ready", None: "/v1/matches"}
_SHORTCUT = re.compile(r"/v1/matches(?:/(\w+)/(moves|ready))?")

_encode = msgspec.json.Encoder().encode


class NoFields(Record, frozen=True):
    pass


_NO_FIELDS = msgspec.json.Decoder(NoFields)


class Gate:
    """One process's way in. `cairn` is set when the process starts."""

    cairn: Cairn

    def __init__(self, operations: Sequence[Operation], rate_limit: int) -> None:
        self._by_path: dict[str, dict[str, Operation]] = {}
        for operation in operations:
            self._by_path.setdefault(operation.path, {})[operation.method] = operation
        self._limiter = RateLimiter(rate_limit)
        self._strangers = SignUpLimiter()
        self.in_flight = 0
        self.feeds = 0

    def routes(self) -> list[HTTPRouteHandler]:
        return [self._route(path, methods) for path, methods in self._by_path.items()]

    def methods_at(self, path: str) -> list[str]:
        """For a method that the router does not know at all. What is no operation is a page."""
        for template, methods in self._by_path.items():
            if re.fullmatch(re.sub(r"{\w+}", "[^/]+", template), path.rstrip("/")):
                return list(methods)
        return ["GET"]

    def shortcut(self, scope: Any, receive: Any, send: Any) -> Awaitable[None] | None:
        """Playing is most of all requests, and the router would take a fifth of each one's time."""
        if (found := _SHORTCUT.fullmatch(scope["path"])) is None:
            return None
        id, last = found.groups()
        scope["path_template"] = path = _SHORTCUTS[last]
        scope["path_params"] = {"id": id} if id else {}
        return self._serve(self._by_path[path], scope, receive, send)

    def _route(self, path: str, methods: Mapping[str, Operation]) -> HTTPRouteHandler:
        serve = partial(self._serve, methods)

        # Litestar's own decoding is lax, so it only routes. Its plain ASGI handlers fail on path parameters.
        async def handle() -> ASGIApp:
            return serve

        return HTTPRouteHandler(path.replace("}", ":str}"), http_method=list(HttpMethod))(handle)

    async def _serve(self, methods: Mapping[str, Operation], scope: Any, receive: Any, send: Any) -> None:
        method = scope["method"]
        operation = methods.get("GET" if method == "HEAD" else method)
        if operation is None:
            allowed = ", ".join(methods)
            refusal = Refusal(Code.METHOD_NOT_ALLOWED, f"This route takes {allowed}, not {method}.")
            await refuse(send, refusal, {"allow": allowed})
            return
        self.in_flight += 1
        try:
            if self.in_flight > MOST_IN_FLIGHT and operation.path not in NEVER_SHED:
                raise unavailable("The service is overloaded. Nothing was stored; try again shortly.")
            call, arguments = await self._read(operation, scope, receive)
            try:
                answer = await operation.handler(call, **arguments)
            except Damaged as damaged:
                raise await refusal_of(self.cairn, call.caller, damaged) from None
        except Exception as error:
            await refuse(send, problems.refusal_for(error))
            return
        except asyncio.CancelledError:
            # A shutdown has run out of grace. The server's own answer would be a 500.
            await refuse(
                send, unavailable("This process is stopping. Try again, with the same Idempotency-Key.")
            )
            return
        finally:
            self.in_flight -= 1

        status = 200 if call.terms.dry_run else operation.status
        if type(answer) is Feed:
            await self._stream(answer, method, receive, send)
            return
        if method == "POST" and operation.path in _SHORTCUTS.values():
            if not REQUESTS.sent_at_once(scope, status, _JSON_LINES, body := _encode(answer)):
                await send_whole(send, status, _JSON, [body])
            return
        headers, pieces = await self._encoded(answer, call)
        tag = None
        if operation.method == "GET":
            for_player = call.caller.player is not None
            tag = await conditions.tag_of(self.cairn, scope, answer, pieces, for_player=for_player)
        # A slow reader keeps only the bytes.
        del answer
        if tag:
            tagged = [(b"etag", tag), (b"vary", b"authorization")]
            if conditions.is_known(scope, tag):
                await send_no_body(send, 304, [*tagged, *ALWAYS])
                return
            headers = [*tagged, *headers]
        await send_whole(send, status, headers, pieces)

    async def _encoded(self, answer: Any, call: Call) -> tuple[Headers, Sequence[bytes]]:
        if type(answer) is Document:
            # For a generated client, which may know no other way to ask for a picture.
            media_type = UNTYPED if call.headers.get(b"accept") == UNTYPED.encode() else answer.media_type
            return [*raw_headers({"content-type": media_type, **answer.headers}), *ALWAYS], [answer.content]
        return _JSON, await encoded_once(self.cairn.shared, answer) if is_long(answer) else [_encode(answer)]

    async def _read(self, operation: Operation, scope: Any, receive: Any) -> tuple[Call, dict[str, Any]]:
        headers = dict(scope["headers"])
        token = _bearer(headers.get(b"authorization"))
        try:
            caller = await self._admit(token, scope)
        except Damaged as damaged:
            if token is None or not operation.path.endswith("/audit"):
                raise
            caller = await auditor_despite(self.cairn, token, damaged)
        if token is None and operation.needs_token:
            raise unauthenticated()
        if caller.scope != "full":
            _check_scope(caller, operation)

        arguments = dict(scope["path_params"])
        if "\0" in scope["path"]:
            raise Refusal(Code.NOT_FOUND, "There is nothing at this address.")
        if caller.player is not None and "id" in arguments:
            caller = await as_entrant(self.cairn, caller, arguments["id"])
        if operation.query_type is not None:
            arguments["query"] = _query(scope["query_string"], operation.query_type)
        elif scope["query_string"] and operation.method != "GET":
            # Above all a `dry_run` that this route does not have: the command would be carried out.
            _query(scope["query_string"], NoFields)
        if operation.method == "GET":
            return Call(self.cairn, caller, PLAIN, token, headers, b"", ""), arguments

        if token is None:
            self._strangers.spend(_address(scope), arguments.get("id", ""))
        if operation.admit is not None:
            try:
                await operation.admit(self.cairn, caller, *(arguments[name] for name in operation.path_names))
            except Damaged as damaged:
                raise await refusal_of(self.cairn, caller, damaged) from None

        # A client that is slow to send holds its own connection, and nobody else's place.
        self.in_flight -= 1
        try:
            body = await _body(receive, headers, operation.body_limit)
        finally:
            self.in_flight += 1
        media_type = headers.get(b"content-type", b"").partition(b";")[0].strip().lower().decode("latin-1")
        if operation.body_type is JsonFile and (is_json(media_type) or media_type in operation.uploads):
            arguments["body"] = body
        elif not media_type and UNTYPED in operation.uploads and not opens_an_object(body):
            media_type, arguments["body"] = UNTYPED, None
        elif media_type in operation.uploads and not is_json(media_type):
            arguments["body"] = None
        elif operation.body_decoder is not None:
            arguments["body"] = decoded(checked_json(body, media_type), operation.body_decoder)
            for name in operation.refuses:
                if getattr(arguments["body"], name) not in (None, False):
                    raise invalid(f"This route takes no `{name}`.")
        elif operation.body_type in (bytes, JsonFile):
            arguments["body"] = checked_json(body, media_type)
        else:
            decoded(checked_json(body, media_type), _NO_FIELDS)

        query, terms = arguments.get("query"), PLAIN
        key, tag = headers.get(b"idempotency-key"), headers.get(b"if-match")
        if key is not None or tag is not None or query is not None:
            idempotency = None
            if key is not None:
                if not 0 < len(key) <= LONGEST_KEY:
                    raise invalid(f"An Idempotency-Key has 1 to {LONGEST_KEY} characters.")
                if token is None and len(key) < SHORTEST_SECRET_KEY:
                    raise invalid(
                        f"Without a token, an Idempotency-Key is a secret of {SHORTEST_SECRET_KEY} characters or "
                        "more, since repeating it returns a token. Use random ones."
                    )
                # Every match has a seat_0, so an id alone does not say who calls.
                # Keys with full power replace one another, and so share what they have sent.
                own_key = caller.key if caller.scope != "full" else None
                sender = (caller.role, caller.stream or "", own_key or caller.id)
                if caller.player is not None:
                    # A sign-up makes them an entrant, and its repeat must still be theirs.
                    sender = (caller.role, caller.player, caller.player)
                who = (*sender, operation.method, scope["path"], key.decode("latin-1"))
                idempotency = self.cairn.ids.idempotency(who, _encode(query) + canonical(body, media_type))
            versions = None if tag is None else conditions.versions_to_match(scope)
            terms = Terms(idempotency, versions, getattr(query, "dry_run", False))
        return Call(self.cairn, caller, terms, token, headers, body, media_type), arguments

    async def _admit(self, token: str | None, scope: Any) -> Caller:
        try:
            caller = await authenticate(self.cairn, token)
        except Refusal:
            self._limiter.spend(f"unknown {_address(scope)}", crowd=False)
            raise
        self._limiter.spend(token or _address(scope), crowd=caller.stream is None)
        return caller

    async def _stream(self, feed: Feed, method: str, receive: Any, send: Any) -> None:
        async def pour() -> None:
            # Whatever ends a feed, the follower comes back with Last-Event-ID and hears the reason then.
            with suppress(Refusal):
                async with aclosing(feed.frames) as frames:
                    async for frame in frames:
                        await send({"type": "http.response.body", "body": frame, "more_body": True})
            await send({"type": "http.response.body", "body": b""})

        async def hang_up() -> None:
            while (await receive())["type"] != "http.disconnect":
                pass

        if method == "HEAD":
            await send_whole(send, 200, _EVENTS, [b""])
            return
        if self.feeds >= MOST_FEEDS:
            await refuse(
                send, unavailable("This process has no room for another live feed. Try again shortly.")
            )
            return
        await send({"type": "http.response.start", "status": 200, "headers": _EVENTS})
        pouring, listening = asyncio.create_task(pour()), asyncio.create_task(hang_up())
        self.feeds += 1
        try:
            await asyncio.wait([pouring, listening], return_when=asyncio.FIRST_COMPLETED)
            if pouring.done():
                pouring.result()
        finally:
            self.feeds -= 1
            pouring.cancel()
            listening.cancel()


def _check_scope(caller: Caller, operation: Operation) -> None:
    """Before any handler, so that a route cannot forget it."""
    if operation.path.startswith(FOR_FULL_POWER):
        check_full_power(caller)
    if operation.method != "GET":
        check_not_read_only(caller)


def _address(scope: Any) -> str:
    return str(scope["client"][0]) if scope.get("client") else ""


def _bearer(header: bytes | None) -> str | None:
    if header is None:
        return None
    scheme, _, token = header.decode("utf-8", "replace").partition(" ")
    if scheme.lower() != "bearer" or not 0 < len(token) < 1000:
        raise unauthenticated("The Authorization header must be `Bearer` and a key or token.")
    return token.strip()


def _query(raw: bytes, query_type: Any) -> Any:
    pairs = parse_qsl(raw.decode("latin-1"), keep_blank_values=True)
    fields = dict(pairs)
    if len(fields) < len(pairs):
        raise invalid("The query names a field twice.")
    if any("\0" in value for value in fields.values()):
        raise invalid("The query cannot hold the NUL character.")
    # HTTP libraries send a null as a blank. A blank `dry_run` is refused, as it must not become the real thing.
    fields = {
        name: value
        for name, value in fields.items()
        if value or name == "dry_run" or name not in query_type.__struct_fields__
    }
    try:
        return msgspec.convert(fields, query_type, strict=False)
    except msgspec.ValidationError as error:
        raise invalid(f"In the query: {error}.") from None


async def _body(receive: Any, headers: Mapping[bytes, bytes], limit: int) -> bytes:
    if int(headers.get(b"content-length", 0)) > limit:
        raise too_large(limit)
    body = bytearray()
    while True:
        message = await receive()
        if message["type"] == "http.disconnect":
            raise Refusal(Code.MALFORMED, "The connection closed before the body was whole.")
        body += message.get("body", b"")
        if len(body) > limit:
            raise too_large(limit)
        if not message.get("more_body"):
            return bytes(body)
