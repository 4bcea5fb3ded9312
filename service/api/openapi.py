"""The API description, made from the operations. `python -m service.api.openapi` writes openapi.yaml."""

import inspect
import sys
from collections.abc import Callable
from functools import cache
from http import HTTPStatus
from pathlib import Path
from typing import Any, get_args

import msgspec
import yaml

from domain.games.registry import GAMES
from domain.match.commands import Resign
from domain.match.events import MatchEvent, TextAmended
from domain.tournament.events import TextAmended as TournamentTextAmended
from domain.tournament.options import Options
from service.api import problems
from service.api.bodies import UNTYPED
from service.api.for_generators import REF, Schema, adapt, nodes
from service.api.operation import Document, Feed, Operation
from service.api.routes import SECTIONS, operations_in

FILE = Path("openapi.yaml")

_FILE = {"type": "string", "format": "binary"}

ABOUT = """\
Matches and tournaments on a log that proves every roll and every ruling.

Expect new fields, event types and enum values in later releases, and ignore those that you do not know. \
Unknown fields in a request are refused.

Errors are RFC 9457 problem details with a stable `code`.
"""
# Released under these names, wherever the classes may move.
_PINNED_NAMES: dict[type, str] = {
    TextAmended: "domain.match.events.TextAmended",
    TournamentTextAmended: "domain.tournament.events.TextAmended",
}
_VERSION_TAG = '"[0-9]{1,9}(-[0-9a-f]+)?"'
HEADERS = {
    "Idempotency-Key": ("The same key and body get the first answer again.", "^[!-~]{1,255}$"),
    "If-Match": (
        "A version in quotes or an ETag, or a list of them. The command is refused if the stream has moved on.",
        f"^{_VERSION_TAG}(, ?{_VERSION_TAG})*$",
    ),
    "If-None-Match": (
        "The ETag of an earlier answer. If it is still the same, the status is 304.",
        "^[ -~]*$",
    ),
    "Last-Event-ID": ("The id of the last event seen.", "^([0-9]{1,9}|[0-9]{1,18}-[0-9]{1,18})$"),
}


@cache
def describe() -> Schema:
    """Types are gathered first and described together, so that each gets one name."""
    slots: list[tuple[Schema, Any]] = []

    def schema(of: Any) -> Schema:
        slots.append(({}, of))
        return slots[-1][0]

    games = GAMES.values()
    any_game = {
        "GameSettings": [schema(game.settings_type) for game in games],
        "GameState": [schema(game.view_type) for game in games],
        "GameMove": [*(schema(game.move_type) for game in games), schema(Resign)],
        "GameEvent": [*(schema(game.event_type) for game in games), schema(MatchEvent)],
    }
    paths: dict[str, Schema] = {}
    for section, module in SECTIONS:
        for operation in operations_in(module):
            paths.setdefault(operation.path, {})[operation.method.lower()] = _operation(
                operation, section, schema
            )
    problem, options = schema(problems.Problem), schema(Options)

    types = [of for _, of in slots]
    found, components = _named_schemas(types)
    for (slot, _), described in zip(slots, found, strict=True):
        slot.update(described)
    for node in nodes([paths, components]):
        if isinstance(title := node.get("title"), str) and title in any_game:
            node.clear()
            node["$ref"] = REF + title
    components |= {name: {"anyOf": choices} for name, choices in any_game.items()}
    # The handler takes these undecoded, to tell an option that is left out from one that is given.
    components["SetupChange"]["properties"]["options"]["anyOf"][0] |= options
    # Generators name classes after titles, and drop the second of a name.
    components[_PINNED_NAMES[TournamentTextAmended]]["title"] = "TournamentTextAmended"
    adapt(paths, components, types)
    return {
        "openapi": "3.1.0",
        "info": {"title": "Cairn", "version": "1", "description": ABOUT},
        "servers": [{"url": "/", "description": "The Cairn that serves this description."}],
        "paths": paths,
        "components": {
            "schemas": dict(sorted(components.items())),
            "responses": {_status_name(status): _problem(status, problem) for status in _statuses()},
            "parameters": {name: _header(name) for name in HEADERS},
            "securitySchemes": {"bearer": {"type": "http", "scheme": "bearer"}},
        },
    }


def _named_schemas(types: list[Any]) -> tuple[list[Schema], Schema]:
    """msgspec names a schema after its class, and after the module too when two classes share a name."""
    text = msgspec.json.encode(msgspec.json.schema_components(types, ref_template=REF + "{name}")).decode()
    for cls, name in _PINNED_NAMES.items():
        text = text.replace(f'{cls.__module__}.{cls.__qualname__}"', f'{name}"')
    found, components = msgspec.json.decode(text)
    if leaked := {name for name in components if "." in name} - set(_PINNED_NAMES.values()):
        raise TypeError(f"these classes need names of their own in the API: {', '.join(sorted(leaked))}")
    return found, components


def _operation(operation: Operation, section: str, schema: Callable[[Any], Schema]) -> Schema:
    summary, _, description = (inspect.getdoc(operation.handler) or "").partition("\n\n")
    command = operation.method != "GET"
    parameters = [
        {"name": name, "in": "path", "required": True, "schema": {"type": "string"}}
        for name in operation.path_names
    ]
    fields = msgspec.structs.fields(operation.query_type) if operation.query_type else ()
    parameters += [
        {"name": field.name, "in": "query", "schema": schema(_not_none(field.type))} for field in fields
    ]
    conditional = "Last-Event-ID" if operation.answer_type is Feed else "If-None-Match"
    headers = ["Idempotency-Key", "If-Match"] if command else [conditional]
    parameters += [{"$ref": f"#/components/parameters/{name}"} for name in headers]

    if operation.answer_type is Feed:
        content = {
            "text/event-stream": {"schema": {"type": "string"}, "x-data": schema(operation.shown_answer)}
        }
    elif operation.answer_type is Document:
        shown = schema(operation.shown_answer) if operation.shown_answer else {"type": "string"}
        content = {operation.produces or "application/json": {"schema": shown}}
        if (operation.produces or "").startswith("image/"):
            content[UNTYPED] = {"schema": _FILE}
    elif (released := operation.shown_answer) is not None:
        # An answer that has grown keeps its released schema's name, with the further fields beside it.
        every = msgspec.structs.fields(operation.answer_type)
        more = {each.name: schema(each.type) for each in every if each.name not in released.__struct_fields__}
        grown = schema(released)
        grown["properties"] = more
        content = {"application/json": {"schema": grown}}
    else:
        content = {"application/json": {"schema": schema(operation.answer_type)}}
    responses: Schema = {str(operation.status): {"description": summary, "content": content}}
    if any(field.name == "dry_run" for field in fields):
        responses.setdefault(
            "200", {"description": "What would happen. Nothing changed.", "content": content}
        )
    if "If-None-Match" in headers:
        responses["304"] = {"description": "Nothing has changed."}
    for status in _statuses():
        if status != 405 and (command or status not in (412, 413, 415, 422)):
            responses[str(status)] = {"$ref": f"#/components/responses/{_status_name(status)}"}

    described: Schema = {
        "operationId": operation.handler.__name__,
        "tags": [section],
        "summary": summary,
        "description": description,
        "security": [{"bearer": []}] if operation.needs_token else [{"bearer": []}, {}],
        "parameters": parameters,
        "requestBody": _request_body(operation, schema),
        "responses": responses,
    }
    return {name: value for name, value in described.items() if value}


def _request_body(operation: Operation, schema: Callable[[Any], Schema]) -> Schema | None:
    if operation.body_type is None:
        return None
    body = operation.shown_body or _not_none(operation.body_type)
    shown = schema(body)
    if operation.refuses:
        refused = (field for field in msgspec.structs.fields(body) if field.name in operation.refuses)
        shown["properties"] = {
            field.name: {"const": field.default, "description": "This route does not take it."}
            for field in refused
        }
    content = {"application/json": {"schema": shown}}
    # Generators warn of every other media type, so those are listed apart.
    further = {media_type: {"schema": {"type": "string"}} for media_type in operation.uploads}
    if further.pop(UNTYPED, None):
        content[UNTYPED] = {"schema": _FILE}
    is_struct = inspect.isclass(body) and issubclass(body, msgspec.Struct)
    return {
        "required": not is_struct or any(f.required for f in msgspec.structs.fields(body)),
        "content": content,
    } | ({"x-content": further} if further else {})


def _not_none(annotation: Any) -> Any:
    choices = get_args(annotation)
    return choices[0] if len(choices) == 2 and choices[1] is type(None) else annotation


def _header(name: str) -> Schema:
    description, pattern = HEADERS[name]
    return {
        "name": name,
        "in": "header",
        "description": description,
        "schema": {"type": "string", "pattern": pattern},
    }


def _statuses() -> list[int]:
    return sorted(set(problems.STATUS.values()))


def _status_name(status: int) -> str:
    return f"Problem{status}"


def _problem(status: int, problem: Schema) -> Schema:
    codes = ", ".join(f"`{code}`" for code, its in problems.STATUS.items() if its == status)
    # Python's own phrases for these two change between versions.
    phrase = {413: "Content Too Large", 422: "Unprocessable Content"}.get(status) or HTTPStatus(status).phrase
    described = {"description": f"{phrase}: {codes}.", "content": {problems.MEDIA_TYPE: {"schema": problem}}}
    if status in (429, 503):
        wait = {"description": "Seconds to wait.", "required": True, "schema": {"type": "integer"}}
        return described | {"headers": {"Retry-After": wait}}
    return described


def as_yaml() -> str:
    # Through JSON, so that no node is shared and YAML needs no anchors.
    plain = msgspec.json.decode(msgspec.json.encode(describe()))
    return yaml.safe_dump(plain, sort_keys=False, allow_unicode=True, width=110, default_flow_style=None)


def main(arguments: list[str]) -> str | None:
    if arguments != ["--check"]:
        FILE.write_text(as_yaml(), encoding="utf-8")
    elif not FILE.exists() or FILE.read_text(encoding="utf-8") != as_yaml():
        return f"{FILE} is stale. Write it again with: python -m service.api.openapi"
    return None


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
