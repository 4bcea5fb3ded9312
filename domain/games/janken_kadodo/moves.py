"""What a player sends. Counts and ranges are left to the game, so that a refusal can cite its rule."""

from domain.games.interface import Move
from domain.games.janken_kadodo.cards import Card, JankenDeck, Special


class JankenPrepareDeck(Move, tag="prepare_deck", frozen=True):
    """With `as_written`, bring your own `deck` in secret: 24 cards, with no more Watames than the match's `deck`."""

    checks_own_turn = True
    deck: JankenDeck


class JankenPickSpecials(Move, tag="pick_specials", frozen=True):
    """Choose two different specials for the match, in secret."""

    checks_own_turn = True
    specials: tuple[Special, ...]


class JankenDeclare(Move, tag="declare", frozen=True):
    """Use a special, or none. Force Play and Switched Outcome name a `column`, 1 to 5.

    Card Swap offers two `cards`, except with `as_written`, where a `swap` follows.
    """

    checks_own_turn = True
    special: Special | None = None
    cards: tuple[Card, ...] = ()
    column: int | None = None
    # Given these, a repeated tap cannot become the next attempt's move.
    round: int | None = None
    attempt: int | None = None


class JankenSwap(Move, tag="swap", frozen=True):
    """With `as_written`, give two `cards` for the two that your Card Swap has picked, which are your `taking`."""

    checks_own_turn = True
    cards: tuple[Card, ...]
    round: int | None = None
    attempt: int | None = None


class JankenPlace(Move, tag="place", frozen=True):
    """Lay one card in each of your open columns, from left to right."""

    checks_own_turn = True
    cards: tuple[Card, ...]
    round: int | None = None
    attempt: int | None = None


JankenMove = JankenPrepareDeck | JankenPickSpecials | JankenDeclare | JankenSwap | JankenPlace
