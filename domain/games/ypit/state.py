"""The cards on an Ypit table, and how each event moves them."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from domain.games.deck import DECK, HEIGHT_OF, Card, Cards, without
from domain.games.interface import MoveLimit, Settings, put
from domain.games.ypit import events
from domain.games.ypit.events import YpitEvent
from domain.stream import Record

SEATS = PILES = (0, 1)
STACKS = 5
HALF = len(DECK) // 2
Phase = Literal["spit", "race", "take"]


class YpitSettings(Settings, frozen=True, kw_only=True):
    pickup_cards: Annotated[
        int,
        Meta(
            ge=0,
            le=3,
            title="Extra cards",
            description="How many more a round's winner picks up. With none, the game is Spit.",
        ),
    ] = 1
    move_limit: MoveLimit = 10_000


class Side(Record, frozen=True):
    """One player's cards."""

    # From the top down.
    stock: Cards
    # Each from the bottom up. Only the last card shows.
    stacks: tuple[Cards, ...] = ((),) * STACKS

    @property
    def in_stacks(self) -> int:
        return sum(map(len, self.stacks))

    @property
    def cards(self) -> Cards:
        return sum(self.stacks, ()) + self.stock

    @property
    def tops(self) -> Cards:
        return tuple(stack[-1] for stack in self.stacks if stack)

    def stack_showing(self, card: Card) -> int | None:
        return next((place for place, stack in enumerate(self.stacks) if stack[-1:] == (card,)), None)


class State(Record, frozen=True):
    settings: YpitSettings
    sides: tuple[Side, ...] = (Side(DECK[:HALF]), Side(DECK[HALF:]))
    # Each from the bottom up. A pile has the number of the seat that spits onto it.
    piles: tuple[Cards, ...] = ((), ())
    round: int = 1
    called: tuple[bool, ...] = (False, False)
    # Set from the end of a round until the piles are taken.
    round_winner: int | None = None
    rounds_won: tuple[int, ...] = (0, 0)
    winner: int | None = None

    def fits(self, card: Card, pile: int) -> bool:
        cards = self.piles[pile]
        return bool(cards) and (HEIGHT_OF[card] - HEIGHT_OF[cards[-1]]) % 13 in (1, 12)

    def plays(self, seat: int) -> Iterator[tuple[Card, int]]:
        return ((card, pile) for card in self.sides[seat].tops for pile in PILES if self.fits(card, pile))

    def shifts(self, seat: int) -> Iterator[tuple[Card, int]]:
        stacks = self.sides[seat].stacks
        empty = [place for place, stack in enumerate(stacks) if not stack]
        return ((stack[-1], place) for stack in stacks if len(stack) > 1 for place in empty)

    def can_move(self, seat: int) -> bool:
        return any(self.plays(seat)) or any(self.shifts(seat))

    @property
    def phase(self) -> Phase:
        if self.round_winner is not None:
            return "take"
        return "race" if self.can_move(0) or self.can_move(1) else "spit"


def evolve(state: State, event: YpitEvent) -> State:
    match event:
        case events.YpitPlayed():
            stacks = state.sides[event.seat].stacks
            state = _with_stacks(state, event.seat, put(stacks, event.stack, stacks[event.stack][:-1]))
            return replace(state, piles=put(state.piles, event.pile, (*state.piles[event.pile], event.card)))
        case events.YpitShifted():
            stacks = state.sides[event.seat].stacks
            stacks = put(stacks, event.stack, stacks[event.stack][:-1])
            return _with_stacks(state, event.seat, put(stacks, event.to, (event.card,)))
        case events.SpitCalled():
            return replace(state, called=put(state.called, event.seat, True))
        case events.SpitTurned():
            piles = tuple(state.piles[seat] + state.sides[seat].stock[:1] for seat in SEATS)
            sides = tuple(replace(side, stock=side.stock[1:]) for side in state.sides)
            return replace(state, sides=sides, piles=piles, called=(False, False))
        case events.YpitRoundWon():
            rounds_won = put(state.rounds_won, event.seat, state.rounds_won[event.seat] + 1)
            return replace(state, round_winner=event.seat, rounds_won=rounds_won)
        case events.PilesTaken():
            won = state.piles[event.pile] + event.picked_up
            rest = without(state.piles[1 - event.pile], event.picked_up)
            sides = tuple(
                Side(state.sides[seat].cards + (won if seat == event.seat else rest)) for seat in SEATS
            )
            return replace(state, sides=sides, piles=((), ()), round_winner=None)
        case events.StacksDealt():
            return replace(_laid_out(state, event), round=event.round)
        case events.FaceDownShuffled():
            return _laid_out(state, event)
        case events.RidOfCards():
            return replace(state, winner=event.seat)


def _with_stacks(state: State, seat: int, stacks: tuple[Cards, ...]) -> State:
    return replace(state, sides=put(state.sides, seat, Side(state.sides[seat].stock, stacks)))


def _laid_out(state: State, event: events.StacksDealt | events.FaceDownShuffled) -> State:
    return replace(state, sides=put(state.sides, event.seat, Side(event.stock or (), event.stacks or ())))
