"""Routes that describe the games."""

from functools import cache
from typing import Any

import msgspec
from msgspec import Struct

from domain.games.common_rules import rules_of
from domain.games.interface import AnyGame, Rule
from domain.games.registry import GAMES
from domain.match.aggregate import move_type
from domain.match.events import MatchEvent
from domain.refusal import not_found
from service.api.operation import Call, operation


class ListedGame(Struct):
    id: str
    name: str
    min_seats: int
    max_seats: int


class GameList(Struct):
    games: list[ListedGame]


class GameSchemas(Struct):
    """Each is a JSON Schema."""

    settings: dict[str, Any]
    moves: dict[str, Any]
    events: dict[str, Any]
    state: dict[str, Any]


class GameDescription(ListedGame):
    about: str
    rules_version: int
    hides: bool
    has_scorekeeper: bool
    rules: dict[str, Rule]
    offences: dict[str, str]
    schemas: GameSchemas
    # Whether it has dice, coins or a deal, and so can have joint dice.
    has_draws: bool = True


@operation("GET", "/v1/games")
async def list_games(call: Call) -> GameList:
    """The games that can be played here."""
    return GameList(
        [ListedGame(game.id, game.name, game.min_seats, game.max_seats) for game in GAMES.values()]
    )


@operation("GET", "/v1/games/{game}")
async def get_game(call: Call, game: str) -> GameDescription:
    """One game's rules by id, and the schemas of its settings, moves, events and state."""
    if game not in GAMES:
        raise not_found(f"There is no such game. The games are: {', '.join(GAMES)}.")
    return describe(GAMES[game])


@cache
def describe(game: AnyGame) -> GameDescription:
    types = (game.settings_type, move_type(game), game.event_type | MatchEvent, game.view_type)
    return GameDescription(
        game.id,
        game.name,
        game.min_seats,
        game.max_seats,
        game.about,
        game.rules_version,
        game.hides,
        game.has_scorekeeper,
        rules_of(game),
        dict(game.offences),
        GameSchemas(*map(msgspec.json.schema, types)),
        has_draws=game.has_draws,
    )
