"""The sets that come with Cairn. They are code, not streams."""

from domain.games.battles.cards import CardSet
from domain.games.battles.game import BattleGame
from domain.games.registry import GAMES

STARTERS: dict[str, CardSet] = {
    game.starter_id: game.starter for game in GAMES.values() if isinstance(game, BattleGame)
}
