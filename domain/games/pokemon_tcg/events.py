"""What happens only in the online Pokémon TCG."""

from typing import Self

from msgspec.structs import replace

from domain.games.battles.board import Battle, TerrainInForce, without
from domain.games.battles.cards import AnyCard, KitList
from domain.games.battles.effects import Effects, Energy, Modifier, in_words
from domain.games.battles.events import (
    CommonEvent,
    ConditionBegan,
    ConditionEnded,
    EnergyReturned,
    FighterEvent,
    FighterRevived,
    NamedCard,
    OpenEvent,
    SideEvent,
)
from domain.games.interface import Names, Viewer


class KitBrought(SideEvent, tag="kit_brought", frozen=True):
    kit: KitList | None
    definitions: tuple[AnyCard, ...] | None

    def seen_by(self, viewer: Viewer) -> Self:
        return self if viewer.knows(self.seat) else replace(self, kit=None, definitions=None)

    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]} brings a kit{f' of {len(self.kit.cards)} cards' if self.kit else ''}."

    def apply(self, battle: Battle) -> Battle:
        assert self.kit is not None
        return self._brought(battle, self.definitions, hand=self.kit.cards, reserve=self.kit.energies)


class PokemonEvolved(FighterEvent, tag="evolved", frozen=True):
    into: NamedCard

    def sentence(self, names: Names) -> str:
        return f"{self._whose(names)} evolves into {self.into.name}."

    def apply(self, battle: Battle) -> Battle:
        under, card = (*self._fighter(battle).under, self.card.id), self.into.id
        battle = self._changed(battle, card=card, under=under, since=battle.turn, conditions=(), stated=())
        return self._side(battle, hand=without(battle.sides[self.seat].hand, [card]))


class EnergyMoved(FighterEvent, tag="energy_moved", frozen=True):
    energy: Energy
    # The place that it came from, and who is there. Both are null for the reserve.
    source: int | None
    giver: NamedCard | None

    def sentence(self, names: Names) -> str:
        source = self.giver.name if self.giver else "the reserve"
        return f"{names[self.seat]} moves {self.energy} energy from {source} to {self.card.name}."

    def apply(self, battle: Battle) -> Battle:
        if self.source is not None and self.giver is not None:
            battle = EnergyReturned(self.seat, self.source, self.giver, (self.energy,)).apply(battle)
        battle = self._side(battle, reserve=without(battle.sides[self.seat].reserve, [self.energy]))
        battle = self._changed(battle, energy=(*self._fighter(battle).energy, self.energy))
        return replace(battle, energy_moved=battle.energy_moved + 1)


class TerrainLaid(OpenEvent, tag="terrain_laid", frozen=True):
    card: NamedCard
    # Those that hold from now on.
    effects: Effects

    def sentence(self, names: Names) -> str:
        return f"{self.card.name} is now the terrain."

    def apply(self, battle: Battle) -> Battle:
        return replace(battle, terrain=TerrainInForce(self.seat, self.card.id, self.effects))


class EffectStated(OpenEvent, tag="effect_stated", frozen=True):
    """What a player says that a card's prose does, beside that prose (PK-9)."""

    card: NamedCard
    move: str | None
    text: str
    effects: Effects
    # Where the Pokémon is whose ability this is.
    place: int | None = None

    def sentence(self, names: Names) -> str:
        # On one line, so that a card cannot add lines of its own to a replay.
        text = " ".join(self.text.split())
        stated = in_words(self.effects) or "No effect."
        return f"{self.move or self.card.name} reads “{text}” {names[self.seat]} states: {stated}"

    def apply(self, battle: Battle) -> Battle:
        if self.place is None:
            return battle
        lasting = tuple(effect for effect in self.effects if isinstance(effect, Modifier))
        return FighterEvent(self.seat, self.place, self.card)._changed(battle, stated=lasting)


class PrizePointsWon(OpenEvent, tag="points_won", frozen=True):
    points: int

    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]} gets {'a prize point' if self.points == 1 else f'{self.points} prize points'}."

    def apply(self, battle: Battle) -> Battle:
        return self._side(battle, points=battle.sides[self.seat].points + self.points)


PokemonEvent = (
    CommonEvent | KitBrought | PokemonEvolved | EnergyMoved | EnergyReturned | TerrainLaid | EffectStated
    | ConditionBegan | ConditionEnded | FighterRevived | PrizePointsWon
)  # fmt: skip
