"""The rule pages, written from the games themselves."""

from litestar import Response

from domain.games.common_rules import COMMON_RULES
from domain.games.registry import GAMES
from domain.refusal import not_found
from service.api.games import describe
from service.web.pages import at, page
from service.web.schemas import fields_of


@at("/rules")
async def all_games() -> Response[str]:
    return page("games.html", games=GAMES.values(), common=COMMON_RULES)


@at("/rules/{id:str}")
async def game_rules(id: str) -> Response[str]:
    if (game := GAMES.get(id)) is None:
        raise not_found("Cairn has no game of this name.")
    schema = describe(game).schemas.settings
    settings = fields_of(schema, schema["$defs"])
    return page("rules.html", game=game, games=GAMES.values(), common=COMMON_RULES, settings=settings)
