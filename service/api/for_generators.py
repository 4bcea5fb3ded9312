"""Shaping schemas so that generated clients read them as the service means them."""

import json
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from msgspec import Struct
from msgspec.inspect import StructType, multi_type_info

Schema = dict[str, Any]

REF = "#/components/schemas/"
_LONGEST_DEFAULT = 80


def nodes(tree: Any) -> Iterator[Schema]:
    if isinstance(tree, dict):
        yield tree
    if isinstance(tree, dict | list):
        for branch in tree.values() if isinstance(tree, dict) else tree:
            yield from nodes(branch)


def adapt(paths: Schema, components: Schema, types: list[Any]) -> None:
    """`types` are those that the schemas were made from."""
    for node in nodes([paths, components]):
        if node.get("type") == "object" and not node.keys() & {"properties", "$ref"}:
            # TypeScript would take it for an object that may hold nothing.
            node.setdefault("additionalProperties", True)
        if members := node.pop("prefixItems", None):
            # Few tools know tuples, so a pair is a short list.
            kinds = [member for place, member in enumerate(members) if member not in members[:place]]
            node["items"] = kinds[0] if len(kinds) == 1 else {"anyOf": kinds}
    sent_in, sparse = _sent_in(paths, components), _omitting_defaults(types)
    for name, schema in components.items():
        if name in sent_in or name in sparse:
            _tell_defaults_in_words(schema)
        if name not in sent_in and schema.get("additionalProperties") is False:
            # Only what is sent in refuses unknown fields. Answers may gain some.
            del schema["additionalProperties"]
    _make_lone_tags_optional(paths, components)
    _add_settings_in_force(components)
    for union in ("GameMove", "GameEvent"):
        _tell_namesakes_apart(components[union], components)


def _named_by(node: Schema) -> str:
    return str(node.get("$ref", "")).removeprefix(REF)


def _sent_in(paths: Schema, components: Schema) -> set[str]:
    pending = [operation.get("requestBody") for path in paths.values() for operation in path.values()]
    found = set()
    while pending:
        for node in nodes(pending.pop()):
            if (name := _named_by(node)) and name not in found:
                found.add(name)
                pending.append(components[name])
    return found


def _omitting_defaults(types: list[Any]) -> set[str]:
    """The classes that leave a field out of an answer while it has its default."""
    pending: list[Any] = [*multi_type_info(types)]
    classes = set()
    while pending:
        part = pending.pop()
        if isinstance(part, StructType):
            pending += () if part.cls in classes else part.fields
            classes.add(part.cls)
        elif isinstance(part, Struct):
            pending += (getattr(part, name) for name in part.__struct_fields__)
        elif isinstance(part, tuple):
            pending += part
    return {cls.__name__ for cls in classes if cls.__struct_config__.omit_defaults}


def _tell_defaults_in_words(schema: Schema) -> None:
    """Given a `default`, one generator takes the field to be always there, and another sends it unasked."""
    for field in schema.get("properties", {}).values():
        shown = json.dumps(field.pop("default", None), ensure_ascii=False)
        if shown != "null" and len(shown) <= _LONGEST_DEFAULT:
            said = next((one["description"] for one in nodes(field) if "description" in one), "")
            field["description"] = f"{said} Default: `{shown}`.".lstrip()


def _make_lone_tags_optional(paths: Schema, components: Schema) -> None:
    """A body needs its `type` only where a route takes several kinds."""
    for operation in (operation for path in paths.values() for operation in path.values()):
        body = operation.get("requestBody", {}).get("content", {}).get("application/json", {})
        schema = components.get(_named_by(body.get("schema", {})), {})
        if len(schema.get("properties", {}).get("type", {}).get("enum", ())) == 1:
            schema["required"].remove("type")


def _tell_namesakes_apart(union: Schema, components: Schema) -> None:
    """Several games have a `play`. The most demanding is tried first, and one taken by mistake keeps every field."""
    by_tag = defaultdict(list)
    for name in dict.fromkeys(filter(None, map(_named_by, nodes(union)))):
        by_tag[components[name]["properties"]["type"]["enum"][0]].append(name)
    namesakes = [name for names in by_tag.values() if len(names) > 1 for name in names]
    for name in namesakes:
        components[name].pop("additionalProperties", None)
    namesakes.sort(key=lambda name: -len(components[name]["required"]))
    _try_first(union, namesakes)


def _try_first(union: Schema, names: list[str]) -> None:
    """Nested in the first choice, so that each game keeps its place. Generators flatten it."""
    union["anyOf"][0] = {"anyOf": [*({"$ref": REF + name} for name in names), union["anyOf"][0]]}


def _add_settings_in_force(components: Schema) -> None:
    """A client takes the first choice that has what it requires, and settings to be sent require nothing.

    An answer holds all of its game's settings. So those come first, the longest lists before the shorter.
    A few settings may still be taken for another game's, which must then keep every field.
    """
    union = components["GameSettings"]
    partial = [components[_named_by(choice)] for choice in union["anyOf"]]
    in_force: list[str] = []
    for settings in sorted(partial, key=lambda schema: len(schema["properties"])):
        settings.pop("additionalProperties", None)
        name = f"{settings['title']}InForce"
        components[name] = {
            "title": name,
            "description": "Every setting, as a match shows them.",
            "type": "object",
            "properties": settings["properties"],
            "required": list(settings["properties"]),
        }
        in_force.insert(0, name)
    _try_first(union, in_force)
