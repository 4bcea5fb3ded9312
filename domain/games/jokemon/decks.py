"""What makes a Jokemon deck (JO-1)."""

from collections.abc import Mapping, Sequence
from itertools import cycle, islice

from domain.games.battles.cards import (
    LARGEST_DECK,
    AnyCard,
    CardSet,
    Catalogue,
    DeckList,
    JokemonCard,
    ReadyDeck,
)
from domain.games.battles.effects import Fault

FIRST_HAND = 5
EXAMPLE = "Example deck"


def spelt_out(deck: DeckList, catalogue: Catalogue) -> tuple[str, ...]:
    """A card's id for every copy."""
    counted = deck.items() if isinstance(deck, dict) else ((card, 1) for card in deck)
    return tuple(id for card, copies in counted for id in [catalogue.find(card, "cards").id] * copies)


def check_deck(deck: Sequence[str], cards: Mapping[str, AnyCard], prizes: int) -> None:
    fewest = prizes + FIRST_HAND
    if not fewest <= len(deck) <= LARGEST_DECK:
        raise Fault(
            "cards", f"for {_prizes(prizes)} a deck has {fewest} to {LARGEST_DECK} cards, not {len(deck)}"
        )
    jokemon = sum(isinstance(cards[id], JokemonCard) for id in deck)
    if jokemon <= prizes:
        raise Fault(
            "cards", f"for {_prizes(prizes)} a deck needs {prizes + 1} Jokemon or more, not {jokemon}"
        )


def example_deck(card_set: CardSet) -> ReadyDeck:
    """Good for any number of prizes, from any set that has a Jokemon."""
    jokemon = [card for card in card_set.cards if isinstance(card, JokemonCard)]
    fighting = [card.id for card in jokemon if any(move.damage for move in card.moves)]
    others = [card.id for card in card_set.cards if not isinstance(card, JokemonCard)]
    return ReadyDeck(EXAMPLE, (*islice(cycle(fighting or [card.id for card in jokemon]), 12), *others[:12]))


def _prizes(count: int) -> str:
    return "1 prize" if count == 1 else f"{count} prizes"
