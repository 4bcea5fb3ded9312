"""What makes a Jokemon deck (JO-1)."""

from collections.abc import Mapping, Sequence
from itertools import chain, count, cycle, islice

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
    ids: list[str] = []
    for wanted, copies in deck.items() if isinstance(deck, dict) else ((card, 1) for card in deck):
        card = catalogue.find(wanted, "cards")
        if not 1 <= copies <= LARGEST_DECK:
            raise Fault("cards", f"a deck may list 1 to {LARGEST_DECK} copies of {card.name}, not {copies}")
        ids += [card.id] * copies
    return tuple(ids)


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
    # A set that was read back and uploaded again has a deck of its own under this name.
    taken = {deck.name for deck in card_set.decks}
    names = chain([EXAMPLE], (f"{EXAMPLE} {number}" for number in count(2)))
    name = next(name for name in names if name not in taken)
    return ReadyDeck(name, (*islice(cycle(fighting or [card.id for card in jokemon]), 12), *others[:12]))


def _prizes(prizes: int) -> str:
    return "1 prize" if prizes == 1 else f"{prizes} prizes"
