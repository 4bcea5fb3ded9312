"""What happens only in Jokemon."""

from typing import Self

from msgspec.structs import replace

from domain.games.battles.board import Battle, without
from domain.games.battles.cards import AnyCard
from domain.games.battles.events import (
    AttachmentsLost,
    BattleCardsDrawn,
    CommonEvent,
    FighterEvent,
    NamedCard,
    SideEvent,
)
from domain.games.interface import Names, Viewer


class DeckBrought(SideEvent, tag="deck_brought", frozen=True):
    cards: tuple[str, ...] | None
    definitions: tuple[AnyCard, ...] | None

    def seen_by(self, viewer: Viewer) -> Self:
        return self if viewer.knows(self.seat) else replace(self, cards=None, definitions=None)

    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]} brings a deck{f' of {len(self.cards)} cards' if self.cards else ''}."

    def apply(self, battle: Battle) -> Battle:
        return self._brought(battle, self.definitions, deck=self.cards)


class JokemonShuffled(SideEvent, tag="shuffled", frozen=True):
    """The new order of a seat's prizes and deck, top card first."""

    prizes: tuple[str, ...] | None
    deck: tuple[str, ...] | None

    def seen_by(self, viewer: Viewer) -> Self:
        return replace(self, prizes=None, deck=None)

    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]} shuffles and sets out the prizes."

    def apply(self, battle: Battle) -> Battle:
        return self._side(battle, prizes=self.prizes, deck=self.deck)


class CardAttached(FighterEvent, tag="attached", frozen=True):
    attachment: NamedCard

    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]} attaches {self.attachment.name} to {self.card.name}."

    def apply(self, battle: Battle) -> Battle:
        battle = self._changed(battle, attached=(*self._fighter(battle).attached, self.attachment.id))
        return self._side(battle, hand=without(battle.sides[self.seat].hand, [self.attachment.id]))


class PrizeTaken(SideEvent, tag="prize_taken", frozen=True):
    card: NamedCard | None

    def seen_by(self, viewer: Viewer) -> Self:
        return self if viewer.knows(self.seat) else replace(self, card=None)

    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]} takes a prize{f', {self.card.name}' if self.card else ''}."

    def apply(self, battle: Battle) -> Battle:
        side = battle.sides[self.seat]
        return self._side(
            battle, hand=side.hand + side.prizes[:1], prizes=side.prizes[1:], points=side.points + 1
        )


JokemonEvent = (
    CommonEvent
    | DeckBrought
    | JokemonShuffled
    | BattleCardsDrawn
    | CardAttached
    | AttachmentsLost
    | PrizeTaken
)
