"""Writes docs/games/ from the games themselves: `python -m scripts.rule_pages`."""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, get_args

import msgspec

from domain.games.common_rules import COMMON_RULES
from domain.games.interface import AnyGame, Rule
from domain.games.registry import GAMES

FOLDER = Path(__file__).parents[1] / "docs" / "games"
NOTICE = "<!-- Written by `python -m scripts.rule_pages`. Edit the game's own file instead. -->"
MARKED = "A paragraph marked **Ruling** is Cairn's own decision, where the game's author left a gap."
LONGEST_DEFAULT = 60
SIMPLE_TYPES = {"boolean": "`true` or `false`", "string": "text", "null": "`null`"}

Schema = Mapping[str, Any]


def pages() -> dict[str, str]:
    """Each page's text, by file name."""
    lines = {"README.md": _index(), "common.md": _common()}
    lines |= {f"{game.id}.md": _game(game) for game in GAMES.values()}
    return {name: "\n".join([NOTICE, "", *page]).rstrip() + "\n" for name, page in lines.items()}


def _index() -> Iterator[str]:
    yield from ("# Games", "", f"Refusals and rulings cite rules by id. {MARKED}", "")
    yield from ("| Game | Id | Seats | Secrets during play |", "|---|---|---|---|")
    for game in GAMES.values():
        yield f"| [{game.name}]({game.id}.md) | `{game.id}` | {_seats(game)} | {'yes' if game.hides else 'no'} |"
    yield ""
    yield "The [common rules](common.md) hold in all of them. See also [adding a game](../adding-a-game.md)."


def _common() -> Iterator[str]:
    yield from (
        "# Common rules",
        "",
        "These hold in every [game](README.md). All are Cairn's own rulings.",
        "",
    )
    yield from _rules(COMMON_RULES)


def _game(game: AnyGame) -> Iterator[str]:
    yield from (f"# {game.name}", "", game.about, "")
    yield from (f"Id `{game.id}`, for {_seats(game)} seats. The [common rules](common.md) hold too.", "")
    yield from ("## Rules", "", MARKED, "")
    yield from _rules(game.rules)
    if game.offences:
        offences = ", ".join(f"`{offence}` ({rule})" for offence, rule in game.offences.items())
        yield from (f"Offences that an official can call: {offences}.", "")
    yield from _settings(game)
    yield from _moves(game)


def _seats(game: AnyGame) -> str:
    return _span(game.min_seats, game.max_seats)


def _span(least: object, most: object) -> str:
    return str(least) if least == most else f"{least} to {most}"


def _rules(rules: Mapping[str, Rule]) -> Iterator[str]:
    for id, rule in rules.items():
        yield from (f"### {id}", "")
        if rule.text:
            yield from (rule.text, "")
        if rule.ruling:
            yield from (f"> **Ruling:** {rule.ruling}", "")


def _settings(game: AnyGame) -> Iterator[str]:
    schema, parts = _schema(game.settings_type)
    yield from ("## Settings", "")
    if schema.get("description"):
        yield from (_line(schema["description"]), "")
    yield from ("| Setting | Meaning | Values | Default |", "|---|---|---|---|")
    for field in msgspec.structs.fields(game.settings_type):
        default = field.default if field.default_factory is msgspec.NODEFAULT else field.default_factory()
        shown = "required" if field.required else f"`{json.dumps(msgspec.to_builtins(default))}`"
        if len(shown) > LONGEST_DEFAULT:
            shown = f"see `GET /v1/games/{game.id}`"
        one = schema["properties"][field.encode_name]
        if one.get("readOnly"):
            continue
        meaning = ". ".join(_line(one[key]) for key in ("title", "description") if key in one)
        yield f"| `{field.encode_name}` | {meaning} | {_values(one, parts)} | {shown} |"
    yield ""


def _moves(game: AnyGame) -> Iterator[str]:
    yield from ("## Moves", "")
    if game.has_scorekeeper:
        yield from ("An official enters these, without a `seat`. Only `resign` belongs to a seat.", "")
    yield from ("| Type | Fields | Meaning |", "|---|---|---|")
    for move in get_args(game.move_type) or [game.move_type]:
        schema, parts = _schema(move)
        fields = "<br>".join(
            f"`{name}`{'' if name in schema['required'] else ' (optional)'}: {_values(one, parts)}"
            for name, one in schema["properties"].items()
            if name not in ("type", "seat") and not one.get("readOnly")
        )
        yield f"| `{move.__struct_config__.tag}` | {fields} | {_line(schema.get('description', ''))} |"
    yield "| `resign` | | Give up, at any time. |"
    if game.has_scorekeeper:
        yield from ("", *(f"`{name}`: {_line(words)}" for name, words in _field_notes(game).items()))


def _field_notes(game: AnyGame) -> dict[str, str]:
    fields = (one for move in get_args(game.move_type) for one in _schema(move)[0]["properties"].items())
    return {
        name: choice["description"]
        for name, one in fields
        for choice in one.get("anyOf", ())
        if "description" in choice
    }


def _schema(struct: type) -> tuple[Schema, Schema]:
    (reference,), parts = msgspec.json.schema_components([struct], ref_template="{name}")
    return parts[reference["$ref"]], parts


def _line(text: str) -> str:
    return " ".join(text.split()).replace("|", "\\|")


def _values(schema: Schema, parts: Schema) -> str:
    """What a field takes, in a few words. openapi.yaml has the whole of it."""
    if "$ref" in schema:
        return _values(parts[schema["$ref"]], parts)
    if "anyOf" in schema:
        choices = (_values(one, parts) for one in schema["anyOf"] if one.get("type") != "null")
        return " or ".join(dict.fromkeys(choices))
    if "enum" in schema:
        values = [f"`{value}`" for value in schema["enum"]]
        return ", ".join(values) if len(values) <= 13 else f"one of {len(values)}, such as {values[0]}"
    match schema.get("type"):
        case "integer" | "number" as kind:
            most = schema["exclusiveMaximum"] - 1 if "exclusiveMaximum" in schema else schema.get("maximum")
            if "minimum" not in schema:
                return "a whole number" if kind == "integer" else "a number"
            return f"{schema['minimum']} or more" if most is None else _span(schema["minimum"], most)
        case "array" if "prefixItems" in schema:
            return f"[{', '.join(_values(one, parts) for one in schema['prefixItems'])}]"
        case "array" if "description" in schema and "discriminator" in schema["items"]:
            return str(schema["description"])
        case "array":
            return f"a list, each {_values(schema.get('items', {}), parts)}"
        case "object" if "properties" in schema:
            return f"`{{{', '.join(schema['properties'])}}}`"
        case kind:
            return SIMPLE_TYPES.get(str(kind), "an object")


if __name__ == "__main__":
    for name, text in pages().items():
        (FOLDER / name).write_text(text, "utf-8")
