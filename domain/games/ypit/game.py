"""The rules of Ypit. There are no turns: each move is judged on the table as the log has it by then."""

from collections.abc import Sequence
from itertools import islice
from typing import Annotated

from msgspec import Meta

from domain.dice import Dice
from domain.games import deck
from domain.games.deck import DECK, Card, Cards, named
from domain.games.interface import Game, Move, Rule, Steps, Table, Viewer
from domain.games.ypit import events
from domain.games.ypit.events import YpitEvent
from domain.games.ypit.state import HALF, PILES, SEATS, STACKS, Phase, Side, State, YpitSettings, evolve
from domain.refusal import against, invalid
from domain.stream import Record

ABOUT = (
    "A race without turns to get rid of your cards. The author gives a single rule: this is Spit, but the "
    "winner picks up an extra card. How that card is picked up, and all the rules of Spit itself, are "
    "Cairn's rulings. With no extra card, it is the traditional game."
)
RULES = {
    "YP-1": Rule(
        "",
        "A deck of 52 is split evenly. Each player lays out five stacks, of one to five cards, with only the "
        "top cards showing. Their other eleven cards are their stock, which nobody may look at. Your score "
        "is 52 less the cards in your stacks and stock.",
    ),
    "YP-2": Rule(
        "",
        "Once both players have called “Spit!”, each turns the top card of their stock onto their own pile in "
        "the centre. Now play the top card of any of your stacks on either pile, one rank up or down, "
        "whatever the suit. An ace is next to both the king and the two. You may shift a top card to an empty "
        "stack of yours, provided that there is a card under it. A card that is uncovered turns face up. Of "
        "two moves made at once, the first to reach the log comes first. The other still counts if it is "
        "still legal; if not, it is refused with the card that now tops the pile.",
    ),
    "YP-3": Rule(
        "",
        "The match waits for everyone who can play or shift, and nobody may spit until neither can. A player "
        "whose stock is gone calls too, but turns no card. When both are stuck and both stocks are gone, the "
        "round ends by itself. It goes to the player with fewer cards left in their stacks, or by lot if they "
        "have equally many.",
    ),
    "YP-4": Rule(
        "",
        "Empty all your stacks and you win the round. The winner chooses a centre pile to take, which may be "
        "an empty one, and the loser gets the other. Each shuffles their pile with the cards that they still "
        "had and lays out again, dealing across the stacks that are not yet full for as long as the cards "
        "last. With 15 cards or fewer you have no stock, so your centre pile stays empty for the round and "
        "nobody can play on it.",
    ),
    "YP-5": Rule(
        "The winner picks up one more card than in Spit.",
        "The winner of each round also takes a card from the top of the loser's pile, or as many as the "
        "organizer has set, or all of it if it has fewer. A winner who has no cards after taking their own "
        "choice of pile picks up nothing, and wins the match.",
    ),
}

# The game checks these ranges, so that a refusal can cite its rule.
Pile = Annotated[int, Meta(extra_json_schema={"minimum": 0, "maximum": len(PILES) - 1})]
Stack = Annotated[int, Meta(extra_json_schema={"minimum": 0, "maximum": STACKS - 1})]


class YpitSpit(Move, tag="spit", frozen=True):
    """Call for new cards in the centre. They are turned once both players have called."""

    checks_own_turn = True


class YpitPlay(Move, tag="play", frozen=True):
    """Play the top card of one of your stacks, such as `10H`, on a centre pile."""

    checks_own_turn = True
    card: Card
    pile: Pile


class YpitShift(Move, tag="shift", frozen=True):
    """Move the top card of one of your stacks to the empty stack `to`."""

    checks_own_turn = True
    card: Card
    to: Stack


class YpitTake(Move, tag="take", frozen=True):
    """As the winner of a round, choose your centre pile."""

    checks_own_turn = True
    pile: Pile


YpitMove = YpitSpit | YpitPlay | YpitShift | YpitTake
YpitSteps = Steps[State, YpitEvent]


class YpitView(Record, frozen=True):
    """`stacks`, `stocks`, `piles`, `called` and `rounds_won` have one item for each seat."""

    round: int
    phase: Phase
    stacks: tuple[tuple[deck.FaceUpPile, ...], ...]
    stocks: tuple[deck.FaceDownCards, ...]
    piles: tuple[deck.FaceUpPile, ...]
    # Who has called the next spit.
    called: tuple[bool, ...]
    # Who is to take a pile.
    round_winner: int | None
    rounds_won: tuple[int, ...]


class Ypit(Game[YpitSettings, State, YpitMove, YpitEvent]):
    id = "ypit"
    name = "Ypit"
    hides = True
    about = ABOUT
    rules = RULES
    settings_type = YpitSettings
    move_type = YpitMove
    event_type = YpitEvent
    view_type = YpitView

    def initial(self, settings: YpitSettings, seats: int) -> State:
        return State(settings)

    def begin(self, state: State, table: Table) -> Sequence[YpitEvent]:
        cards = table.dice.shuffled(DECK)
        return [_lay_out(0, 1, cards[:HALF]), _lay_out(1, 1, cards[HALF:])]

    def decide(self, state: State, move: YpitMove, table: Table) -> Sequence[YpitEvent]:
        steps = YpitSteps(evolve, state)
        match move:
            case YpitTake():
                _take(steps, move, table.dice)
                return steps.events
            case YpitPlay():
                steps.add(_play(state, move))
            case YpitShift():
                steps.add(_shift(state, move))
            case YpitSpit():
                _spit(steps, move.by)
        return [*steps.events, *_round_end(steps.state, move.by, table.dice)]

    def evolve(self, state: State, event: YpitEvent) -> State:
        return evolve(state, event)

    def reshuffle(self, state: State, table: Table) -> Sequence[YpitEvent]:
        return [_shuffle_face_down(seat, state.sides[seat], table.dice) for seat in SEATS]

    def waiting_on(self, state: State) -> Sequence[int]:
        if state.round_winner is not None:
            return [state.round_winner]
        racing = [seat for seat in SEATS if state.can_move(seat)]
        return racing or [seat for seat in SEATS if not state.called[seat]]

    def legal_moves(self, state: State, seat: int) -> Sequence[YpitMove]:
        """The smaller pile is the first to take."""
        if seat not in self.waiting_on(state):
            return []
        if state.round_winner is not None:
            return [YpitTake(pile, seat=seat) for pile in sorted(PILES, key=lambda at: len(state.piles[at]))]
        moves: list[YpitMove] = [YpitPlay(card, pile, seat=seat) for card, pile in state.plays(seat)]
        moves += [YpitShift(card, to, seat=seat) for card, to in state.shifts(seat)]
        return moves or [YpitSpit(seat=seat)]

    def view(self, state: State, viewer: Viewer) -> YpitView:
        return YpitView(
            state.round,
            state.phase,
            tuple(tuple(deck.pile_view(stack, viewer) for stack in side.stacks) for side in state.sides),
            tuple(deck.stock_view(side.stock, viewer) for side in state.sides),
            tuple(deck.pile_view(pile, viewer) for pile in state.piles),
            state.called,
            state.round_winner,
            state.rounds_won,
        )

    def scores(self, state: State) -> Sequence[int]:
        return [len(DECK) - side.in_stacks - len(side.stock) for side in state.sides]

    def ending(self, state: State) -> str | None:
        return None if state.winner is None else "no_cards"


def _lay_out(seat: int, round: int, cards: Cards) -> events.StacksDealt:
    """Across the stacks in rows, each row starting one stack further on."""
    places = [stack for row in range(STACKS) for stack in range(row, STACKS)]
    dealt = list(zip(places, cards, strict=False))
    stacks = tuple(tuple(card for place, card in dealt if place == stack) for stack in range(STACKS))
    side = Side(cards[len(places) :], stacks)
    return events.StacksDealt(seat, round, len(cards), side.tops, side.stacks, side.stock)


def _shuffle_face_down(seat: int, side: Side, dice: Dice) -> events.FaceDownShuffled:
    cards = iter(dice.shuffled(deck.without(side.cards, side.tops)))
    stacks = tuple((*islice(cards, len(stack[:-1])), *stack[-1:]) for stack in side.stacks)
    return events.FaceDownShuffled(seat, stacks, tuple(cards))


def _spit(steps: YpitSteps, seat: int) -> None:
    state = steps.state
    _check_round_is_on(state)
    if state.phase == "race":
        who = "You" if state.can_move(seat) else "Your opponent"
        raise against("YP-3", f"{who} can still play or shift, so it is not time to spit.")
    if state.called[seat]:
        raise against("YP-2", "You have called already. The cards are turned when your opponent calls too.")
    steps.add(events.SpitCalled(seat))
    if all(steps.state.called):
        steps.add(events.SpitTurned(tuple(side.stock[0] if side.stock else None for side in state.sides)))


def _play(state: State, move: YpitPlay) -> events.YpitPlayed:
    _check_pile(move.pile, "YP-2")
    card, side, pile = move.card, state.sides[move.by], state.piles[move.pile]
    deck.check_card(card, "YP-2")
    # However a play lost its race, the refusal says what is on the pile now.
    now = {"pile": move.pile, "top": pile[-1] if pile else None}
    _check_round_is_on(state, **now)
    stack = _stack_showing(side, card, **now)
    if not any(state.piles):
        raise against("YP-2", "Nothing can be played until both players have called spit.", **now)
    if not pile:
        raise against("YP-4", "That pile is empty, and an empty pile cannot be played on.", **now)
    if not state.fits(card, move.pile):
        detail = f"That pile now shows {named(pile[-1])}, and {named(card)} is not one rank away."
        raise against("YP-2", detail, **now)
    under = side.stacks[stack][:-1]
    return events.YpitPlayed(move.by, card, stack, move.pile, pile[-1], under[-1] if under else None)


def _shift(state: State, move: YpitShift) -> events.YpitShifted:
    card, side = move.card, state.sides[move.by]
    deck.check_card(card, "YP-2")
    if not 0 <= move.to < STACKS:
        raise invalid(f"A card is shifted to one of your stacks, 0 to {STACKS - 1}.", "YP-2", field="to")
    _check_round_is_on(state)
    stack = _stack_showing(side, card)
    if side.stacks[move.to]:
        raise against("YP-2", "That stack is not empty.")
    if len(side.stacks[stack]) == 1:
        raise against("YP-2", f"Shifting {named(card)} would uncover nothing.")
    return events.YpitShifted(move.by, card, stack, move.to, side.stacks[stack][-2])


def _check_pile(pile: int, rule: str) -> None:
    if pile not in PILES:
        raise invalid("A pile is 0 or 1.", rule)


def _check_round_is_on(state: State, **facts: object) -> None:
    if state.round_winner is not None:
        raise against("YP-4", f"The round is over, and seat {state.round_winner} is to take a pile.", **facts)


def _stack_showing(side: Side, card: Card, **facts: object) -> int:
    stack = side.stack_showing(card)
    if stack is None:
        raise against("YP-2", f"None of your stacks shows {named(card)}.", **facts)
    return stack


def _round_end(state: State, mover: int, dice: Dice) -> list[events.YpitRoundWon]:
    if not state.sides[mover].in_stacks:
        return [events.YpitRoundWon(mover, state.round, "clearing")]
    if any(side.stock for side in state.sides) or state.phase == "race":
        return []
    first, second = (side.in_stacks for side in state.sides)
    if first == second:
        return [events.YpitRoundWon(dice.below(2), state.round, "lot")]
    return [events.YpitRoundWon(0 if first < second else 1, state.round, "fewer_cards")]


def _take(steps: YpitSteps, move: YpitTake, dice: Dice) -> None:
    state, seat = steps.state, move.by
    _check_pile(move.pile, "YP-4")
    if state.round_winner is None:
        raise against("YP-4", "A pile is taken only when the round is over.")
    if seat != state.round_winner:
        raise against("YP-4", f"Seat {state.round_winner} won the round and chooses the pile.")
    chosen, other = state.piles[move.pile], state.piles[1 - move.pile]
    has_cards = bool(chosen or state.sides[seat].cards)
    picked_up = other[::-1][: state.settings.pickup_cards] if has_cards else ()
    steps.add(events.PilesTaken(seat, move.pile, len(chosen), picked_up, len(other) - len(picked_up)))
    if not has_cards:
        steps.add(events.RidOfCards(seat))
        return
    for each, side in enumerate(steps.state.sides):
        steps.add(_lay_out(each, state.round + 1, dice.shuffled(side.cards)))
