"""The settings and moves of the online Pokémon TCG. Place 0 is the active, and 1 to 5 are the bench."""

from typing import Annotated

from msgspec import Meta

from domain.games.battles.board import Battle, BattleSettings, Place
from domain.games.battles.cards import CardId, KitEnergies, KitFill, KitList, Title
from domain.games.battles.effects import Effects, Energy
from domain.games.battles.moves import Bring, EndBattleTurn, MoveName
from domain.games.interface import Move


class PokemonSettings(BattleSettings, frozen=True, kw_only=True):
    energy_moves: Annotated[
        int,
        Meta(
            ge=1,
            le=10,
            title="Energy moves",
            description="How many energies a player may move in a turn.",
        ),
    ] = 1


class BringKit(Bring, tag="bring_kit", frozen=True):
    """Bring a ready `kit` by its name, or list your own from the match's card set."""

    kit: Title | None = None
    legendary: CardId | None = None
    ex: CardId | None = None
    heal: CardId | None = None
    terrain: CardId | None = None
    pokemon: KitFill = ()
    energies: KitEnergies = ()

    @property
    def listed(self) -> KitList:
        return KitList(**{field: getattr(self, field) for field in KitList.__struct_fields__})


class Acting(Move, frozen=True, kw_only=True):
    """A move that may set off effects."""

    # One of your places, and one of your opponent's.
    on: Place | None = None
    target: Place | None = None
    # The knocked-out Basic to bring back.
    revive: CardId | None = None
    # What the text does, for a card or move that has no typed effects (PK-9).
    effects: Annotated[Effects, Meta(description="a list of typed effects")] | None = None


class BenchPokemon(Acting, tag="bench", frozen=True):
    """Put a Basic from your hand on the bench."""

    card: CardId


class EvolvePokemon(Acting, tag="evolve", frozen=True):
    """Lay an evolution over your Pokémon at place `on`."""

    card: CardId


class PlaySpecialCard(Acting, tag="play", frozen=True):
    """Play your heal card, on your Pokémon at place `on`, or your terrain card. Any time will do."""

    checks_own_turn = True
    card: CardId


class PokemonAttack(Acting, tag="attack", frozen=True):
    """Use a move of your active on the opposing place `target`. State `effects` if the move has only prose."""

    move: MoveName


class MoveEnergy(Move, tag="move_energy", frozen=True):
    """Move one energy to place `to`, from place `source` or else from your reserve."""

    energy: Energy
    to: Place
    source: Place | None = None


class PokemonRetreat(Move, tag="retreat", frozen=True):
    """Swap your active with bench place `to`. Without `pay`, its newest energy pays."""

    to: Place
    pay: KitEnergies | None = None


TurnMove = (
    BenchPokemon
    | EvolvePokemon
    | MoveEnergy
    | PokemonRetreat
    | PokemonAttack
    | PlaySpecialCard
    | EndBattleTurn
)


def energy_moves_left(battle: Battle) -> int:
    assert isinstance(battle.settings, PokemonSettings)
    return battle.settings.energy_moves - battle.energy_moved
