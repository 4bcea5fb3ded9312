"""Yo Fish: Go Fish with bluffing, since any rank can be asked for."""

from collections.abc import Sequence
from typing import Annotated, Self

from msgspec import Meta
from msgspec.structs import replace

from domain.games import deck
from domain.games.deck import RANK_OF, RANKS, Card, Cards, DrawnFromStock, Rank, TurnMovedOn, rank_word
from domain.games.interface import (
    Event,
    Game,
    Move,
    Names,
    PublicEvent,
    Rule,
    Settings,
    Steps,
    Table,
    Viewer,
    put,
)
from domain.refusal import against, invalid
from domain.stream import Record

ABOUT = (
    "Collect all four cards of a rank by asking the other players for them. The author gives a single rule: "
    "this is Go Fish, but you can ask for a card that you do not have. Go Fish differs from table to table, "
    "so everything else here is Cairn's ruling. Without that rule, it is the traditional game."
)
RULES = {
    "YF-1": Rule(
        "",
        "The game uses one deck of 52. Two or three players get seven cards each, and four to six get five. "
        "The rest is the stock, face down.",
    ),
    "YF-2": Rule(
        "You need not hold a rank to ask for it.",
        "On your turn, ask another player who has cards for a rank that is not yet in a book. Where the "
        "organizer turns the author's rule off, you must hold one of that rank. If they have any, you get "
        "them all and ask again; the table learns how many, but not their suits. If they have none, you draw "
        "a card. Should it be the rank that you asked for, you show it and ask again. Otherwise, or with no "
        "stock to draw from, your turn is over.",
    ),
    "YF-3": Rule(
        "",
        "All four cards of a rank make a book, which goes on the table the moment that you hold it, even "
        "straight from the deal. A book earns no extra ask. Whenever it is for you to ask and your hand is "
        "empty, you first draw a card; if the stock is gone too, you are skipped. If nobody else holds a "
        "card, you draw one card in all and the turn moves on. These draws and skips happen by themselves.",
    ),
    "YF-4": Rule(
        "",
        "The match ends with the thirteenth book, and the player with the most books wins. When a player "
        "leaves, their hand is shuffled into the stock and their books stay on the table.",
    ),
}


class YoFishSettings(Settings, frozen=True, kw_only=True):
    ask_any: Annotated[
        bool,
        Meta(
            title="Ask for any rank",
            description="Otherwise you may ask only for a rank that you hold, as in Go Fish.",
        ),
    ] = True


class AskForRank(Move, tag="ask", frozen=True):
    """Ask the seat `target` for all its cards of a rank."""

    target: int
    rank: Rank


class RankAsked(PublicEvent, tag="asked", frozen=True):
    """`held` is how many of the rank the target had."""

    seat: int
    target: int
    rank: Rank
    held: int

    def sentence(self, names: Names) -> str:
        asks = f"{names[self.seat]} asks {names[self.target]} for {rank_word(self.rank)}s."
        return asks if self.held else f"{asks} {names[self.target]} has none."


class RankHandedOver(Event, tag="handed_over", frozen=True):
    seat: int
    to: int
    rank: Rank
    count: int
    cards: Cards | None

    def seen_by(self, viewer: Viewer) -> Self:
        return self if viewer.knows(self.seat) or viewer.knows(self.to) else replace(self, cards=None)

    def sentence(self, names: Names) -> str:
        cards = deck.spelt(self.cards) if self.cards else deck.counted(self.count)
        return f"{names[self.seat]} hands {cards} to {names[self.to]}."


class CatchShown(PublicEvent, tag="catch_shown", frozen=True):
    seat: int
    card: Card

    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]} shows {deck.named(self.card)}, a lucky catch."


class BookLaid(PublicEvent, tag="book_laid", frozen=True):
    seat: int
    rank: Rank

    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]} lays down a book of {rank_word(self.rank)}s."


class EmptyHandSkipped(PublicEvent, tag="skipped", frozen=True):
    seat: int

    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]} has no cards and is skipped."


class NobodyToAsk(PublicEvent, tag="nobody_to_ask", frozen=True):
    seat: int

    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]} has nobody to ask."


FishEvent = (
    deck.CircleEvent | RankAsked | RankHandedOver | CatchShown | BookLaid | EmptyHandSkipped | NobodyToAsk
)


class YoFishView(Record, frozen=True):
    turn: int
    hands: tuple[deck.FaceDownCards, ...]
    stock: deck.FaceDownCards
    books: tuple[tuple[Rank, ...], ...]
    last_ask: RankAsked | None
    # The seats that have left the match.
    left: tuple[int, ...]


class State(deck.Circle, frozen=True, kw_only=True):
    settings: YoFishSettings
    books: tuple[tuple[Rank, ...], ...]
    # Whom each seat asked last, or the seat itself before its first ask.
    last_targets: tuple[int, ...]
    last_ask: RankAsked | None = None

    @property
    def open_ranks(self) -> list[Rank]:
        booked = {rank for books in self.books for rank in books}
        return [rank for rank in RANKS if rank not in booked]

    def holding(self, seat: int, rank: Rank) -> Cards:
        return tuple(card for card in self.hands[seat] if RANK_OF[card] == rank)

    def targets_of(self, seat: int) -> list[int]:
        return [other for other in self.seats_after(seat) if self.hands[other]]


FishSteps = Steps[State, FishEvent]


class YoFish(Game[YoFishSettings, State, AskForRank, FishEvent]):
    id = "yo_fish"
    name = "Yo Fish"
    max_seats = 6
    hides = True
    about = ABOUT
    rules = RULES
    settings_type = YoFishSettings
    move_type = AskForRank
    event_type = FishEvent
    view_type = YoFishView

    def initial(self, settings: YoFishSettings, seats: int) -> State:
        empty = ((),) * seats
        return State(settings=settings, hands=empty, books=empty, last_targets=tuple(range(seats)))

    def begin(self, state: State, table: Table) -> Sequence[FishEvent]:
        steps, seats = FishSteps(self.evolve, state), len(state.hands)
        steps.add(*deck.deal(seats, 7 if seats <= 3 else 5, table.dice))
        for seat in range(seats):
            _lay_books(steps, seat)
        return steps.events

    def decide(self, state: State, move: AskForRank, table: Table) -> Sequence[FishEvent]:
        _check_ask(state, move)
        steps, seat, rank = FishSteps(self.evolve, state), move.by, move.rank
        cards = state.holding(move.target, rank)
        steps.add(RankAsked(seat, move.target, rank, len(cards)))
        goes_again = bool(cards)
        if cards:
            steps.add(RankHandedOver(move.target, seat, rank, len(cards), cards))
        elif state.stock:
            card = state.stock[0]
            steps.add(DrawnFromStock(seat, card))
            if goes_again := RANK_OF[card] == rank:
                steps.add(CatchShown(seat, card))
        _lay_books(steps, seat)
        if not goes_again:
            _end_turn(steps)
        _play_on_to_an_ask(steps)
        return steps.events

    def evolve(self, state: State, event: FishEvent) -> State:
        match event:
            case RankAsked():
                last_targets = put(state.last_targets, event.seat, event.target)
                return replace(state, last_ask=event, last_targets=last_targets)
            case RankHandedOver():
                cards = state.holding(event.seat, event.rank)
                return deck.with_cards(deck.without_cards(state, event.seat, cards), event.to, cards)
            case BookLaid():
                books = put(state.books, event.seat, (*state.books[event.seat], event.rank))
                cards = state.holding(event.seat, event.rank)
                return deck.without_cards(replace(state, books=books), event.seat, cards)
            case CatchShown() | EmptyHandSkipped() | NobodyToAsk():
                return state
            case _:
                return deck.evolve_circle(state, event)

    def leave(self, state: State, seats: Sequence[int], table: Table) -> Sequence[FishEvent]:
        steps = FishSteps(self.evolve, state)
        steps.add(*deck.return_hands(state, seats, table.dice))
        if state.turn in seats:
            _end_turn(steps)
        _play_on_to_an_ask(steps)
        return steps.events

    def reshuffle(self, state: State, table: Table) -> Sequence[FishEvent]:
        return [deck.shuffle(state.stock, table.dice)] if state.stock else []

    def waiting_on(self, state: State) -> Sequence[int]:
        return [state.turn]

    def legal_moves(self, state: State, seat: int) -> Sequence[AskForRank]:
        """Held ranks lead, and the targets take turns to lead, so always taking the first move ends the game."""
        if seat != state.turn:
            return []
        ranks = list(dict.fromkeys(RANK_OF[card] for card in state.hands[seat]))
        if state.settings.ask_any:
            ranks += [rank for rank in state.open_ranks if rank not in ranks]
        start, seats = state.last_targets[seat] + 1, len(state.hands)
        targets = sorted(state.targets_of(seat), key=lambda target: (target - start) % seats)
        return [AskForRank(target, rank, seat=seat) for rank in ranks for target in targets]

    def view(self, state: State, viewer: Viewer) -> YoFishView:
        return YoFishView(
            state.turn,
            state.hands_seen_by(viewer),
            deck.stock_view(state.stock, viewer),
            state.books,
            state.last_ask,
            state.left,
        )

    def scores(self, state: State) -> Sequence[int]:
        return [len(books) for books in state.books]

    def ending(self, state: State) -> str | None:
        return None if state.open_ranks else "books"


def _check_ask(state: State, move: AskForRank) -> None:
    seats, wanted = len(state.hands), f"{rank_word(move.rank)}s"
    if not 0 <= move.target < seats:
        raise invalid(f"There is no seat {move.target}: this match has seats 0 to {seats - 1}.", "YF-2")
    if move.target == move.by:
        raise against("YF-2", "You cannot ask yourself.")
    if move.target in state.left:
        raise against("YF-2", f"Seat {move.target} has left the match.")
    if not state.hands[move.target]:
        raise against("YF-2", f"Seat {move.target} has no cards to ask for.")
    if move.rank not in state.open_ranks:
        raise against("YF-2", f"The {wanted} are in a book already.")
    if not state.settings.ask_any and not state.holding(move.by, move.rank):
        raise against(
            "YF-2", f"You have no {wanted}, and in this match you ask only for a rank that you hold."
        )


def _lay_books(steps: FishSteps, seat: int) -> None:
    held = [RANK_OF[card] for card in steps.state.hands[seat]]
    steps.add(*(BookLaid(seat, rank) for rank in RANKS if held.count(rank) == len(deck.SUITS)))


def _end_turn(steps: FishSteps) -> None:
    if steps.state.open_ranks:
        steps.add(TurnMovedOn(steps.state.seats_after(steps.state.turn)[0]))


def _play_on_to_an_ask(steps: FishSteps) -> None:
    """YF-3: make the forced draws and skips, until somebody has a choice or the last book is down."""
    while steps.state.open_ranks:
        state, seat = steps.state, steps.state.turn
        if not state.hands[seat] and not state.stock:
            steps.add(EmptyHandSkipped(seat))
        elif not state.targets_of(seat):
            # There is a stock: without one, a lone hand would be nothing but books.
            steps.add(NobodyToAsk(seat), DrawnFromStock(seat, state.stock[0]))
            _lay_books(steps, seat)
        else:
            if not state.hands[seat]:
                steps.add(DrawnFromStock(seat, state.stock[0]))
            return
        _end_turn(steps)
