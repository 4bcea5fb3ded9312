"""The rule pages, written from the games themselves."""

from typing import NamedTuple

from litestar import Response

from domain.games.common_rules import COMMON_RULES
from domain.games.registry import GAMES
from domain.refusal import not_found
from service.api.games import describe
from service.web.pages import at, page
from service.web.schemas import Schema, fields_of


class _Setting(NamedTuple):
    title: str
    description: str
    usually: str | None


@at("/rules")
async def all_games() -> Response[str]:
    return page("games.html", games=GAMES.values(), common=COMMON_RULES)


@at("/rules/{id:str}")
async def game_rules(id: str) -> Response[str]:
    if (game := GAMES.get(id)) is None:
        raise not_found("Cairn has no game of this name.")
    schema = describe(game).schemas.settings
    settings = [
        _Setting(field.schema.get("title", field.name), field.description, _usual_value(field.schema))
        for field in fields_of(schema, schema["$defs"])
        if not field.schema.get("readOnly")
    ]
    return page("rules.html", game=game, games=GAMES.values(), common=COMMON_RULES, settings=settings)


def _usual_value(schema: Schema) -> str | None:
    match schema.get("default"):
        case bool(on):
            return "on" if on else "off"
        case int(number) | float(number):
            return f"{number:,g}"
        case str(choice):
            return choice.replace("_", " ")
        case _:
            return None
