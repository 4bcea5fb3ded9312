"""Every game that Cairn referees."""

from domain.games.interface import AnyGame
from domain.games.jailers.game import Jailers
from domain.games.janken_kadodo.game import JankenKadodo
from domain.games.jokemon.game import Jokemon
from domain.games.orbs.game import Orbs
from domain.games.pebble_poking import PebblePoking
from domain.games.pokemon_tcg.game import PokemonTcg
from domain.games.steregeopetriform import Steregeopetriform
from domain.games.utensils.game import Utensils
from domain.games.yazy_yeights import YazyYeights
from domain.games.yo_fish import YoFish
from domain.games.ypit.game import Ypit
from domain.refusal import invalid

# Each version of each game's rules, older versions first.
EDITIONS: tuple[AnyGame, ...] = (
    PebblePoking(),
    Utensils(),
    Steregeopetriform(),
    JankenKadodo(),
    Orbs(),
    Jailers(),
    YoFish(),
    YazyYeights(),
    Ypit(),
    Jokemon(),
    PokemonTcg(),
)  # fmt: skip

GAMES: dict[str, AnyGame] = {game.id: game for game in EDITIONS}
_BY_VERSION = {(game.id, game.rules_version): game for game in EDITIONS}


def game_for(game_id: str, rules_version: int | None = None) -> AnyGame:
    """The game under its newest rules, or under those that a stream began with."""
    if game_id not in GAMES:
        raise invalid(f"There is no game {game_id[:100]!r}. The games are: {', '.join(GAMES)}.")
    if rules_version is None:
        return GAMES[game_id]
    if (game_id, rules_version) not in _BY_VERSION:
        raise invalid(f"This release does not know version {rules_version} of the rules of {game_id}.")
    return _BY_VERSION[game_id, rules_version]
