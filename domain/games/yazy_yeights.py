"""Yazy Yeights: Crazy Eights, with the house rules that the organizer picks."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from domain.dice import Dice
from domain.games import deck
from domain.games.deck import RANK_OF, SUIT_OF, Card, Cards, Suit, TurnMovedOn, counted, named
from domain.games.interface import Game, Move, Names, PublicEvent, Rule, Settings, Steps, Table, Viewer
from domain.refusal import against, invalid
from domain.stream import Record

ABOUT = (
    "Be the first to get rid of your cards, by following rank or suit. The author gives the name and says "
    "that something is modified, but not what. So every rule here is Cairn's ruling: the game is Crazy "
    "Eights, and the modification is whichever of three house rules the organizer turns on. With all three "
    "off, it is the traditional game."
)
RULES = {
    "YY-1": Rule(
        "",
        "The game uses one deck of 52. Two players get seven cards each, and three to seven get five. The "
        "top card of the stock is turned up to start the pile. If it is an eight, it is shuffled back in and "
        "another is turned. This first card sets off no house rule.",
    ),
    "YY-2": Rule(
        "",
        "On your turn, play one card of the same rank or suit as the top of the pile. An eight goes on "
        "anything, and you name the suit that comes next. Only when nothing in your hand fits do you draw, a "
        "card at a time, until something does. If the stock has run out when a card is needed, all of the "
        "pile but its top card is shuffled to make a new one. When you can neither play nor draw, you pass.",
    ),
    "YY-3": Rule(
        "",
        "Where twos draw two, the player after a two draws two cards, or as many as there are, and misses "
        "their turn; they cannot answer with a two of their own. Where queens skip, the player after a queen "
        "misses their turn. Where aces reverse, an ace turns the order of play around, unless only two "
        "players are in. None of these happens when the card is its player's last.",
    ),
    "YY-4": Rule(
        "",
        "Whoever first has no cards wins, and scores what the others hold: 50 for an eight, 10 for a jack, "
        "queen or king, 1 for an ace, and its number for any other card. Nobody else scores, and the others "
        "share second place. If everyone passes in a row or the move limit is reached, nobody scores and "
        "the hands are ranked by those values, lowest first, in place of ALL-2. When a player leaves, their "
        "hand is shuffled into the stock.",
    ),
}

WILD = "8"
POINTS_OF = {card: 50 if RANK_OF[card] == WILD else min(deck.HEIGHT_OF[card], 10) for card in deck.DECK}
# Up the seats, or down them.
Direction = Literal[1, -1]


class YazyYeightsSettings(Settings, frozen=True, kw_only=True):
    """The house rules. With all three off, the game is Crazy Eights."""

    twos_draw_two: Annotated[
        bool,
        Meta(
            title="Twos draw two",
            description="The next player draws two cards and misses their turn.",
        ),
    ] = True
    queens_skip: Annotated[
        bool,
        Meta(
            title="Queens skip",
            description="The next player misses their turn.",
        ),
    ] = False
    aces_reverse: Annotated[
        bool,
        Meta(
            title="Aces reverse",
            description="The order of play turns around.",
        ),
    ] = False


class YazyPlay(Move, tag="play", frozen=True):
    """Play a card from your hand, such as `10H`. An eight, and only an eight, names the `suit` to follow."""

    card: Card
    suit: Suit | None = None


class YazyDraw(Move, tag="draw", frozen=True):
    """Draw one card, when none in your hand can be played."""


class YazyPass(Move, tag="pass", frozen=True):
    """Give up the turn, when you can neither play nor draw."""


class EightPutBack(PublicEvent, tag="eight_put_back", frozen=True):
    card: Card

    def sentence(self, names: Names) -> str:
        return f"The first card is {named(self.card)}, which goes back."


class PileStarted(PublicEvent, tag="pile_started", frozen=True):
    card: Card

    def sentence(self, names: Names) -> str:
        return f"The pile starts with {named(self.card)}."


class YazyPlayed(PublicEvent, tag="card_played", frozen=True):
    seat: int
    card: Card
    # Named with an eight.
    suit: Suit | None

    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]} plays {named(self.card)}{f' and names {self.suit}' if self.suit else ''}."


class PileGathered(PublicEvent, tag="pile_gathered", frozen=True):
    count: int

    def sentence(self, names: Names) -> str:
        return f"The stock is empty, so it is made anew from {counted(self.count)} of the pile."


class YazyPassed(PublicEvent, tag="passed", frozen=True):
    seat: int

    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]} can neither play nor draw, and passes."


class TurnMissed(PublicEvent, tag="turn_missed", frozen=True):
    seat: int

    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]} misses a turn."


class OrderReversed(PublicEvent, tag="order_reversed", frozen=True):
    direction: Direction

    def sentence(self, names: Names) -> str:
        return f"Play turns around and goes {'up' if self.direction == 1 else 'down'} the seats."


class WentOut(PublicEvent, tag="went_out", frozen=True):
    seat: int
    points: int

    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]} has no cards left and scores {counted(self.points, 'point')}."


YazyMove = YazyPlay | YazyDraw | YazyPass
YazyEvent = (
    deck.CircleEvent
    | EightPutBack
    | PileStarted
    | YazyPlayed
    | PileGathered
    | YazyPassed
    | TurnMissed
    | OrderReversed
    | WentOut
)


class YazyYeightsView(Record, frozen=True):
    """`suit` is the one to follow: the top card's, or the one named with an eight."""

    turn: int
    direction: Direction
    hands: tuple[deck.FaceDownCards, ...]
    stock: deck.FaceDownCards
    pile: deck.FaceUpPile
    suit: Suit | None
    # How many players have passed in a row.
    passes: int
    # The seats that have left the match.
    left: tuple[int, ...]


class State(deck.Circle, frozen=True, kw_only=True):
    settings: YazyYeightsSettings
    # From the bottom up.
    pile: Cards = ()
    suit: Suit | None = None
    direction: Direction = 1
    passes: int = 0
    out: WentOut | None = None

    def fits(self, card: Card) -> bool:
        return SUIT_OF[card] == self.suit or RANK_OF[card] in (WILD, RANK_OF[self.pile[-1]])

    def playable(self, seat: int) -> list[Card]:
        return [card for card in self.hands[seat] if self.fits(card)]

    @property
    def can_draw(self) -> bool:
        return bool(self.stock) or len(self.pile) > 1

    @property
    def players(self) -> int:
        return len(self.hands) - len(self.left)

    def next_after(self, seat: int) -> int:
        return self.seats_after(seat, self.direction)[0]


YazySteps = Steps[State, YazyEvent]


class YazyYeights(Game[YazyYeightsSettings, State, YazyMove, YazyEvent]):
    id = "yazy_yeights"
    name = "Yazy Yeights"
    max_seats = 7
    hides = True
    about = ABOUT
    rules = RULES
    settings_type = YazyYeightsSettings
    move_type = YazyMove
    event_type = YazyEvent
    view_type = YazyYeightsView

    def initial(self, settings: YazyYeightsSettings, seats: int) -> State:
        return State(settings=settings, hands=((),) * seats)

    def begin(self, state: State, table: Table) -> Sequence[YazyEvent]:
        steps = YazySteps(self.evolve, state)
        steps.add(*deck.deal(state.players, 7 if state.players == 2 else 5, table.dice))
        while RANK_OF[card := steps.state.stock[0]] == WILD:
            steps.add(EightPutBack(card), deck.shuffle(steps.state.stock, table.dice))
        return [*steps.events, PileStarted(card)]

    def decide(self, state: State, move: YazyMove, table: Table) -> Sequence[YazyEvent]:
        steps, seat = YazySteps(self.evolve, state), move.by
        if isinstance(move, YazyPlay):
            _check_play(state, move)
            _play(steps, move, table.dice)
        elif playable := state.playable(seat):
            deed = "draw" if isinstance(move, YazyDraw) else "pass"
            raise against("YY-2", f"You may not {deed} while you can play, and {named(playable[0])} fits.")
        elif isinstance(move, YazyDraw):
            if not state.can_draw:
                raise against("YY-2", "There is no card left to draw, so you must pass.")
            _draw(steps, seat, table.dice)
        else:
            if state.can_draw:
                raise against("YY-2", "You may not pass while there is a card to draw.")
            steps.add(YazyPassed(seat))
            if not self.ending(steps.state):
                steps.add(TurnMovedOn(state.next_after(seat)))
        return steps.events

    def evolve(self, state: State, event: YazyEvent) -> State:
        match event:
            case YazyPlayed():
                state = deck.without_cards(state, event.seat, (event.card,))
                suit = event.suit or SUIT_OF[event.card]
                return replace(state, pile=(*state.pile, event.card), suit=suit, passes=0)
            case PileStarted():
                return replace(state, stock=state.stock[1:], pile=(event.card,), suit=SUIT_OF[event.card])
            case PileGathered():
                return replace(state, stock=state.pile[:-1], pile=state.pile[-1:])
            case YazyPassed():
                return replace(state, passes=state.passes + 1)
            case OrderReversed():
                return replace(state, direction=event.direction)
            case WentOut():
                return replace(state, out=event)
            case EightPutBack() | TurnMissed():
                return state
            case deck.HandReturnedToStock():
                # There are cards to draw again, so those who passed are no longer stuck.
                return deck.evolve_circle(replace(state, passes=0), event)
            case _:
                return deck.evolve_circle(state, event)

    def leave(self, state: State, seats: Sequence[int], table: Table) -> Sequence[YazyEvent]:
        steps = YazySteps(self.evolve, state)
        steps.add(*deck.return_hands(state, seats, table.dice))
        if state.turn in seats:
            steps.add(TurnMovedOn(steps.state.next_after(state.turn)))
        return steps.events

    def reshuffle(self, state: State, table: Table) -> Sequence[YazyEvent]:
        return [deck.shuffle(state.stock, table.dice)] if state.stock else []

    def waiting_on(self, state: State) -> Sequence[int]:
        return [state.turn]

    def legal_moves(self, state: State, seat: int) -> Sequence[YazyMove]:
        if seat != state.turn:
            return []
        plays = [
            YazyPlay(card, suit, seat=seat)
            for card in state.playable(seat)
            for suit in (deck.SUITS if RANK_OF[card] == WILD else (None,))
        ]
        return plays or [YazyDraw(seat=seat) if state.can_draw else YazyPass(seat=seat)]

    def view(self, state: State, viewer: Viewer) -> YazyYeightsView:
        return YazyYeightsView(
            state.turn,
            state.direction,
            state.hands_seen_by(viewer),
            deck.stock_view(state.stock, viewer),
            deck.pile_view(state.pile, viewer),
            state.suit,
            state.passes,
            state.left,
        )

    def scores(self, state: State) -> Sequence[int]:
        out = state.out
        return [out.points if out and out.seat == seat else 0 for seat in range(len(state.hands))]

    def ending(self, state: State) -> str | None:
        if state.out:
            return "empty_hand"
        return "all_passed" if state.passes >= state.players else None

    def merits(self, state: State) -> Sequence[tuple[int, ...]]:
        return super().merits(state) if state.out else [(-_worth(hand),) for hand in state.hands]


def _worth(hand: Cards) -> int:
    return sum(POINTS_OF[card] for card in hand)


def _check_play(state: State, move: YazyPlay) -> None:
    card, top = move.card, state.pile[-1]
    deck.check_card(card, "YY-2")
    if card not in state.hands[move.by]:
        raise against("YY-2", f"You do not hold {named(card)}.")
    if not state.fits(card):
        rank = "" if RANK_OF[top] == WILD else f", another {deck.rank_word(RANK_OF[top])}"
        raise against("YY-2", f"You cannot play {named(card)}: it takes {state.suit}{rank} or an eight.")
    if RANK_OF[card] == WILD and move.suit is None:
        raise invalid("Name a `suit` with an eight: clubs, diamonds, hearts or spades.", "YY-2")
    if RANK_OF[card] != WILD and move.suit is not None:
        raise against("YY-2", "Only an eight names a `suit`.")


def _play(steps: YazySteps, move: YazyPlay, dice: Dice) -> None:
    seat, rank = move.by, RANK_OF[move.card]
    steps.add(YazyPlayed(seat, move.card, move.suit))
    state, house = steps.state, steps.state.settings
    if not state.hands[seat]:
        steps.add(WentOut(seat, sum(map(_worth, state.hands))))
        return

    if rank == "A" and house.aces_reverse and state.players > 2:
        steps.add(OrderReversed(-1 if state.direction == 1 else 1))
    following = steps.state.next_after(seat)
    draws_two = rank == "2" and house.twos_draw_two
    if draws_two:
        _draw(steps, following, dice)
        _draw(steps, following, dice)
    if draws_two or (rank == "Q" and house.queens_skip):
        steps.add(TurnMissed(following))
        following = steps.state.next_after(following)
    steps.add(TurnMovedOn(following))


def _draw(steps: YazySteps, seat: int, dice: Dice) -> None:
    """One card, if there is one to be had."""
    if not steps.state.stock and (under_top := steps.state.pile[:-1]):
        steps.add(PileGathered(len(under_top)), deck.shuffle(under_top, dice))
    if steps.state.stock:
        steps.add(deck.DrawnFromStock(seat, steps.state.stock[0]))
