"""The six cards, the five specials, and the deck that a match is played with."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Literal, get_args

from msgspec import Meta

from domain.games.interface import Settings
from domain.stream import Record

Card = Literal[
    "watamate_rock", "watamate_paper", "watamate_scissors", "watame_rock", "watame_paper", "watame_scissors"
]
Special = Literal["card_swap", "card_disable", "force_play", "blind_play", "switched_outcome"]

CARDS: tuple[Card, ...] = get_args(Card)
SPECIALS: tuple[Special, ...] = get_args(Special)

DECK_SIZE = 24
HAND_SIZE = 9
COLUMNS = (1, 2, 3, 4, 5)
SPECIALS_EACH = 2

_SIGN_BEATEN_BY = {"rock": "scissors", "scissors": "paper", "paper": "rock"}

Copies = Annotated[int, Meta(ge=0, le=DECK_SIZE)]


class JankenDeck(Record, frozen=True):
    """How many of each card a deck holds, 24 in all."""

    watamate_rock: Copies = 0
    watamate_paper: Copies = 0
    watamate_scissors: Copies = 0
    watame_rock: Copies = 0
    watame_paper: Copies = 0
    watame_scissors: Copies = 0

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(card for card in CARDS for _ in range(getattr(self, card)))

    @property
    def watames(self) -> int:
        return self.watame_rock + self.watame_paper + self.watame_scissors


USUAL_DECK = JankenDeck(6, 6, 6, 2, 2, 2)


class JankenSettings(Settings, frozen=True, kw_only=True):
    deck: Annotated[
        JankenDeck,
        Meta(
            title="Standard deck",
            description="How many of each card, 24 in all. A player's own deck may hold no more Watames than this.",
        ),
    ] = USUAL_DECK
    as_written: Annotated[
        bool,
        Meta(
            title="Play as the author wrote it",
            description="Players prepare their own decks, see what a Card Swap takes before they choose what to "
            "give, always play three cards blind, and restart a drawn round as often as it takes.",
        ),
    ] = False


def beats(card: Card, other: Card) -> bool:
    """JK-1."""
    kind, sign = card.split("_")
    other_kind, other_sign = other.split("_")
    if kind != other_kind:
        return kind == "watame"
    return _SIGN_BEATEN_BY[sign] == other_sign


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=CARDS.index))


def title(name: Card | Special) -> str:
    return name.replace("_", " ").title()


def titles(names: Sequence[Card | Special]) -> str:
    *others, last = map(title, names)
    return f"{', '.join(others)} and {last}" if others else last
