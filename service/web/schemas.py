"""JSON Schemas in words, for the rule pages and the API reference."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from markupsafe import Markup

Schema = Mapping[str, Any]

LONGEST_DEFAULT = 80


class Field(NamedTuple):
    name: str
    schema: Schema
    required: bool
    description: str
    default: str | None


def resolved(schema: Schema, named: Schema) -> Schema:
    return resolved(named[_name(schema)], named) if "$ref" in schema else schema


def fields_of(schema: Schema, named: Schema) -> list[Field]:
    whole = resolved(schema, named)
    return [
        Field(name, one, name in whole.get("required", ()), _description(one), _default(one))
        for name, one in whole.get("properties", {}).items()
    ]


def in_words(schema: Schema) -> Markup:
    """What a value may be. Named shapes link to their pages."""
    if "$ref" in schema:
        return Markup('<a href="/reference/{0}">{0}</a>').format(_name(schema))
    if choices := schema.get("anyOf") or schema.get("oneOf"):
        return Markup(" or ").join(map(in_words, choices))
    if values := schema.get("enum") or ("const" in schema and [schema["const"]]):
        return Markup(", ").join(Markup("<code>{}</code>").format(value) for value in values)
    match schema.get("type"):
        case "array" if "prefixItems" in schema:
            return Markup("[{}]").format(Markup(", ").join(map(in_words, schema["prefixItems"])))
        case "array":
            return Markup("list of ({})").format(in_words(schema.get("items") or {}))
        case "object" if isinstance(schema.get("additionalProperties"), Mapping):
            return Markup("map of ({})").format(in_words(schema["additionalProperties"]))
        case "string" if schema.get("format") == "binary":
            return Markup("a file")
        case "string":
            limit = f" of up to {schema['maxLength']:,} characters" if "maxLength" in schema else ""
            return Markup.escape("time" if schema.get("format") == "date-time" else f"text{limit}")
        case "integer" | "number" as kind:
            return Markup.escape(f"{kind}{_range(schema)}")
        case kind:
            return Markup.escape(kind or "anything")


def _name(schema: Schema) -> str:
    return str(schema["$ref"]).rpartition("/")[2]


def _range(schema: Schema) -> str:
    bounds = {"minimum": "from", "exclusiveMinimum": "above", "maximum": "to", "exclusiveMaximum": "below"}
    return "".join(f" {word} {schema[bound]:,}" for bound, word in bounds.items() if bound in schema)


def _description(schema: Schema) -> str:
    return next(
        (one["description"] for one in (schema, *schema.get("anyOf", ())) if "description" in one), ""
    )


def _default(schema: Schema) -> str | None:
    shown = json.dumps(schema.get("default"), ensure_ascii=False)
    return shown if shown != "null" and len(shown) <= LONGEST_DEFAULT else None
