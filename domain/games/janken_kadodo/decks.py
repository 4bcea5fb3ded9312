"""JK-1: the deck that a player prepares, where the game is played as written."""

from domain.games.janken_kadodo.cards import DECK_SIZE, JankenDeck
from domain.refusal import against


def check_deck(deck: JankenDeck, standard: JankenDeck) -> None:
    if len(deck.cards) != DECK_SIZE:
        raise against("JK-1", f"A deck has {DECK_SIZE} cards, not {len(deck.cards)}.")
    if deck.watames > standard.watames:
        detail = f"A deck in this match has room for {standard.watames} of the Watames, not {deck.watames}."
        raise against("JK-1", detail)


def some_decks(standard: JankenDeck) -> list[JankenDeck]:
    """There are thousands. These are the standard deck, and one of a single sign for each sign."""
    watames, watamates = standard.watames, DECK_SIZE - standard.watames
    decks = [
        standard,
        JankenDeck(watamate_rock=watamates, watame_rock=watames),
        JankenDeck(watamate_paper=watamates, watame_paper=watames),
        JankenDeck(watamate_scissors=watamates, watame_scissors=watames),
    ]
    return list(dict.fromkeys(decks))
