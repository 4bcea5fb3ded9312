"""What a player sends. Counts and ranges are left to the game, so that a refusal can cite its rule."""

from domain.games.interface import Move
from domain.games.janken_kadodo.cards import Card, Special


class JankenPickSpecials(Move, tag="pick_specials", frozen=True):
    """Choose two different specials for the match, in secret."""

    checks_own_turn = True
    specials: tuple[Special, ...]


class JankenDeclare(Move, tag="declare", frozen=True):
    """Use a special, or none. Card Swap offers two `cards`; Force Play and Switched Outcome name a `column`, 1 to 5."""

    checks_own_turn = True
    special: Special | None = None
    cards: tuple[Card, ...] = ()
    column: int | None = None
    # Given these, a repeated tap cannot become the next attempt's move.
    round: int | None = None
    attempt: int | None = None


class JankenPlace(Move, tag="place", frozen=True):
    """Lay one card in each of your open columns, from left to right."""

    checks_own_turn = True
    cards: tuple[Card, ...]
    round: int | None = None
    attempt: int | None = None


JankenMove = JankenPickSpecials | JankenDeclare | JankenPlace
