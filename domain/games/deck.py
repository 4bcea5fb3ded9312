"""The 52-card deck, and what games do with a stock and hands around a table."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Literal, Self, TypeVar, get_args

from msgspec import Meta
from msgspec.structs import replace

from domain.dice import Dice
from domain.games.interface import Event, Names, PublicEvent, Viewer, put
from domain.refusal import invalid
from domain.stream import Record

Rank = Literal["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
Suit = Literal["clubs", "diamonds", "hearts", "spades"]
Card = Annotated[str, Meta(description="A rank and a suit's initial, such as `AS`, `10H` or `QD`.")]
Cards = tuple[Card, ...]

RANKS: tuple[Rank, ...] = get_args(Rank)
SUITS: tuple[Suit, ...] = get_args(Suit)
RANK_OF = {rank + suit[0].upper(): rank for rank in RANKS for suit in SUITS}
SUIT_OF = {rank + suit[0].upper(): suit for rank in RANKS for suit in SUITS}
# Every deal shuffles the cards from this order, so stored matches depend on it.
DECK: Cards = tuple(RANK_OF)
# From 1 for an ace to 13 for a king.
HEIGHT_OF = {card: RANKS.index(rank) + 1 for card, rank in RANK_OF.items()}

_PLACE_OF = {card: place for place, card in enumerate(DECK)}
_RANK_WORDS = {"A": "ace", "J": "jack", "Q": "queen", "K": "king"}
_SUIT_SIGNS = {"clubs": "♣", "diamonds": "♦", "hearts": "♥", "spades": "♠"}


def check_card(card: str, rule: str) -> None:
    if card not in RANK_OF:
        raise invalid(
            f"{card[:20]!r} is not a card. Give a rank (A, 2 to 10, J, Q or K) and then a suit "
            "(C, D, H or S), as in AS or 10H.",
            rule,
        )


def in_order(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards, key=_PLACE_OF.__getitem__))


def without(cards: Cards, taken: Sequence[Card]) -> Cards:
    return tuple(card for card in cards if card not in taken)


def rank_word(rank: Rank) -> str:
    return _RANK_WORDS.get(rank, rank)


def named(card: Card) -> str:
    return f"the {rank_word(RANK_OF[card])} of {SUIT_OF[card]}"


def spelt(cards: Cards) -> str:
    return " ".join(RANK_OF[card] + _SUIT_SIGNS[SUIT_OF[card]] for card in cards)


def counted(count: int, thing: str = "card") -> str:
    return f"{count or 'no'} {thing}{'' if count == 1 else 's'}"


class FaceDownCards(Record, frozen=True):
    """A hand, or a stock from the top down. `cards` is null for those who may not look."""

    count: int
    cards: Cards | None


class FaceUpPile(Record, frozen=True):
    """A pile that shows its top card. `cards` has them all from the bottom up, once the match has ended."""

    count: int
    top: Card | None
    cards: Cards | None


def stock_view(stock: Cards, viewer: Viewer) -> FaceDownCards:
    return FaceDownCards(len(stock), stock if viewer.sees_all else None)


def pile_view(pile: Cards, viewer: Viewer) -> FaceUpPile:
    return FaceUpPile(len(pile), pile[-1] if pile else None, pile if viewer.sees_all else None)


class StockShuffled(Event, tag="stock_shuffled", frozen=True):
    count: int
    cards: Cards | None

    def seen_by(self, viewer: Viewer) -> Self:
        return replace(self, cards=None)

    def sentence(self, names: Names) -> str:
        return f"The stock of {counted(self.count)} is shuffled."


class HandDealtFromStock(Event, tag="hand_dealt", frozen=True):
    seat: int
    count: int
    cards: Cards | None

    def seen_by(self, viewer: Viewer) -> Self:
        return self if viewer.knows(self.seat) else replace(self, cards=None)

    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]} is dealt {spelt(self.cards) if self.cards else counted(self.count)}."


class DrawnFromStock(Event, tag="card_drawn", frozen=True):
    seat: int
    card: Card | None

    def seen_by(self, viewer: Viewer) -> Self:
        return self if viewer.knows(self.seat) else replace(self, card=None)

    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]} draws {named(self.card) if self.card else 'a card'}."


class HandReturnedToStock(PublicEvent, tag="hand_returned", frozen=True):
    seat: int
    count: int

    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]} leaves {counted(self.count)} to the stock."


class TurnMovedOn(PublicEvent, tag="turn_moved_on", frozen=True):
    seat: int

    def sentence(self, names: Names) -> str:
        return f"The turn goes to {names[self.seat]}."


CircleEvent = StockShuffled | HandDealtFromStock | DrawnFromStock | HandReturnedToStock | TurnMovedOn


class Circle(Record, frozen=True, kw_only=True):
    """Players who hold hands and take turns around one stock. A game's state adds the rest."""

    hands: tuple[Cards, ...]
    # From the top down.
    stock: Cards = DECK
    turn: int = 0
    left: tuple[int, ...] = ()

    def seats_after(self, seat: int, direction: int = 1) -> list[int]:
        """The other seats that are still in, nearest first."""
        seats = len(self.hands)
        around = ((seat + direction * step) % seats for step in range(1, seats))
        return [other for other in around if other not in self.left]

    def hands_seen_by(self, viewer: Viewer) -> tuple[FaceDownCards, ...]:
        return tuple(
            FaceDownCards(len(hand), hand if viewer.knows(seat) else None)
            for seat, hand in enumerate(self.hands)
        )


CircleT = TypeVar("CircleT", bound=Circle)


def shuffle(cards: Cards, dice: Dice) -> StockShuffled:
    return StockShuffled(len(cards), dice.shuffled(cards))


def deal(seats: int, each: int, dice: Dice) -> list[CircleEvent]:
    """Shuffle the deck and deal it round, a card at a time from seat 0."""
    deck = dice.shuffled(DECK)
    hands = (in_order(deck[seat : seats * each : seats]) for seat in range(seats))
    dealt = (HandDealtFromStock(seat, each, hand) for seat, hand in enumerate(hands))
    return [StockShuffled(len(deck), deck), *dealt]


def return_hands(circle: Circle, seats: Sequence[int], dice: Dice) -> list[CircleEvent]:
    """Seats leave, and their cards are shuffled into the stock."""
    returned = [HandReturnedToStock(seat, len(circle.hands[seat])) for seat in seats]
    cards = tuple(card for seat in seats for card in circle.hands[seat])
    return [*returned, shuffle(circle.stock + cards, dice)] if cards else [*returned]


def with_cards(circle: CircleT, seat: int, cards: Cards) -> CircleT:
    return replace(circle, hands=put(circle.hands, seat, in_order(circle.hands[seat] + cards)))


def without_cards(circle: CircleT, seat: int, cards: Cards) -> CircleT:
    return replace(circle, hands=put(circle.hands, seat, without(circle.hands[seat], cards)))


def evolve_circle(circle: CircleT, event: CircleEvent) -> CircleT:
    match event:
        case TurnMovedOn():
            return replace(circle, turn=event.seat)
        case DrawnFromStock():
            return with_cards(replace(circle, stock=circle.stock[1:]), event.seat, circle.stock[:1])
        case StockShuffled():
            return replace(circle, stock=event.cards or ())
        case HandDealtFromStock():
            cards = event.cards or ()
            return with_cards(replace(circle, stock=without(circle.stock, cards)), event.seat, cards)
        case HandReturnedToStock():
            stock, hands = circle.stock + circle.hands[event.seat], put(circle.hands, event.seat, ())
            return replace(circle, stock=stock, hands=hands, left=(*circle.left, event.seat))
