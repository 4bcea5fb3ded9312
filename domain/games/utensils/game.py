"""Utensils: add your fingers to another's hand until it overflows."""

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace
from rpds import HashTrieMap

from domain.games.interface import (
    Analysis,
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
from domain.games.utensils.fingers import (
    MOST_FINGERS,
    NO_FINGERS,
    Hands,
    Position,
    after_hit,
    rearrangements,
    unordered,
)
from domain.refusal import against, invalid
from domain.stream import Record

Side = Literal["left", "right"]
SIDES: tuple[Side, Side] = ("left", "right")
DRAWN_AT = 3

RULES = {
    "UT-1": Rule("Each of a player's two hands begins with one finger up."),
    "UT-2": Rule(
        "On your turn, either attack or rearrange. To attack, hit another player's hand with one of yours: "
        "theirs gains as many fingers as yours shows. You cannot hit an empty hand.",
        "You cannot hit with an empty hand either.",
    ),
    "UT-3": Rule("A hand that would show more than four fingers is emptied. The excess is lost."),
    "UT-4": Rule(
        "To rearrange, share your fingers between your hands in a new way. Merely trading left for right "
        "does not count. A hand may be emptied like this, and an empty one filled.",
        "Neither hand may be given more than four.",
    ),
    "UT-5": Rule(
        "With both hands empty you are out, and your turns are passed over. Outlast everyone else to win.",
        "A player who leaves the match takes their fingers along.",
    ),
    "UT-6": Rule(
        "",
        "When the same fingers and the same player to move occur for the third time, the match is drawn "
        "among those not yet out. Which hand is left and which is right makes no difference, and the "
        "starting position counts.",
    ),
}


class UtensilsSettings(Settings, frozen=True, kw_only=True):
    pass


class AttackHand(Move, tag="attack", frozen=True):
    """Add the fingers of your `hand` to the `target_hand` of the seat `target`."""

    hand: Side
    target: int
    target_hand: Side


class Rearrange(Move, tag="rearrange", frozen=True):
    """Say how many fingers each of your hands shows from now on."""

    left: int
    right: int


class HandAttacked(PublicEvent, tag="hand_attacked", frozen=True):
    seat: int
    hand: Side
    target: int
    target_hand: Side
    added: int
    # What the hand that was hit is left with.
    fingers: int

    def sentence(self, names: Names) -> str:
        outcome = f"now shows {self.fingers}" if self.fingers else "overflows and is emptied"
        hit = f"{names[self.target]}'s {self.target_hand} hand"
        return f"{names[self.seat]} adds {self.added} to {hit}, which {outcome}."


class Rearranged(PublicEvent, tag="rearranged", frozen=True):
    seat: int
    left: int
    right: int

    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]} rearranges to {self.left} and {self.right}."


class OutOfFingers(PublicEvent, tag="out_of_fingers", frozen=True):
    seat: int

    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]} has no fingers left and is out."


class FingersWithdrawn(PublicEvent, tag="fingers_withdrawn", frozen=True):
    seats: tuple[int, ...]

    def sentence(self, names: Names) -> str:
        return f"Play goes on without {names.listed(self.seats)}."


class PositionRepeated(PublicEvent, tag="position_repeated", frozen=True):
    def sentence(self, names: Names) -> str:
        return "This position has now come up three times."


UtensilsMove = AttackHand | Rearrange
UtensilsEvent = HandAttacked | Rearranged | OutOfFingers | FingersWithdrawn | PositionRepeated


class UtensilsView(Record, frozen=True):
    hands: tuple[Hands, ...]
    to_move: int
    # How often this position has come up, counting now.
    occurrences: int


class State(Record, frozen=True):
    hands: tuple[Hands, ...]
    to_move: int
    # A persistent map, because a match keeps every state that it has been in.
    seen: "HashTrieMap[Position, int]"

    @property
    def position(self) -> Position:
        return self.to_move, tuple(map(unordered, self.hands))

    @property
    def occurrences(self) -> int:
        return self.seen[self.position]

    @property
    def still_in(self) -> list[int]:
        return [seat for seat, hands in enumerate(self.hands) if hands != NO_FINGERS]

    def fingers(self, seat: int, side: Side) -> int:
        return self.hands[seat][SIDES.index(side)]


class Utensils(Game[UtensilsSettings, State, UtensilsMove, UtensilsEvent]):
    id = "utensils"
    name = "Utensils"
    max_seats = 8
    hides = False
    has_draws = False
    about = (
        "A finger game of the chopsticks family, with no luck and no secrets. For two players it is solved: "
        "whoever moves second can force a win in 26 moves, so a series alternates who starts. Once a "
        "two-player match has ended, its replay gives each position's winner under best play and marks the "
        "blunders. That analysis allows for draws by repetition, but not for the move limit."
    )
    rules = RULES
    settings_type = UtensilsSettings
    move_type = UtensilsMove
    event_type = UtensilsEvent
    view_type = UtensilsView

    def initial(self, settings: UtensilsSettings, seats: int) -> State:
        return _reached(((1, 1),) * seats, 0, HashTrieMap())

    def decide(self, state: State, move: UtensilsMove, table: Table) -> Sequence[UtensilsEvent]:
        steps = Steps(self.evolve, state)
        if isinstance(move, Rearrange):
            steps.add(_rearrangement(state, move))
        else:
            steps.add(_attack(state, move))
            if steps.state.hands[move.target] == NO_FINGERS:
                steps.add(OutOfFingers(move.target))
        if steps.state.occurrences == DRAWN_AT:
            steps.add(PositionRepeated())
        return steps.events

    def evolve(self, state: State, event: UtensilsEvent) -> State:
        match event:
            case HandAttacked():
                left, right = state.hands[event.target]
                hit = (event.fingers, right) if event.target_hand == "left" else (left, event.fingers)
                return _reached(put(state.hands, event.target, hit), event.seat + 1, state.seen)
            case Rearranged():
                hands = put(state.hands, event.seat, (event.left, event.right))
                return _reached(hands, event.seat + 1, state.seen)
            case FingersWithdrawn():
                hands = tuple(
                    NO_FINGERS if seat in event.seats else own for seat, own in enumerate(state.hands)
                )
                return _reached(hands, state.to_move, state.seen)
            case OutOfFingers() | PositionRepeated():
                return state

    def leave(self, state: State, seats: Sequence[int], table: Table) -> Sequence[UtensilsEvent]:
        leaving = tuple(seat for seat in seats if seat in state.still_in)
        return [FingersWithdrawn(leaving)] if leaving else []

    def waiting_on(self, state: State) -> Sequence[int]:
        return [state.to_move]

    def legal_moves(self, state: State, seat: int) -> Sequence[UtensilsMove]:
        if seat != state.to_move:
            return []
        attacks = [
            AttackHand(hand, target, target_hand, seat=seat)
            for hand in SIDES
            for target in state.still_in
            for target_hand in SIDES
            if target != seat and state.fingers(seat, hand) and state.fingers(target, target_hand)
        ]
        return [*attacks, *(Rearrange(*split, seat=seat) for split in rearrangements(state.hands[seat]))]

    def view(self, state: State, viewer: Viewer) -> UtensilsView:
        return UtensilsView(state.hands, state.to_move, state.occurrences)

    def scores(self, state: State) -> Sequence[int]:
        return [int(hands != NO_FINGERS) for hands in state.hands]

    def ending(self, state: State) -> str | None:
        if len(state.still_in) < 2:
            return "last_standing"
        return "repetition" if state.occurrences == DRAWN_AT else None

    def analysis(self, state: State) -> Analysis | None:
        if len(state.hands) != 2:
            return None
        # Here, because only the replay of an ended match needs it.
        from domain.games.utensils import solver

        if state.occurrences == DRAWN_AT:
            return solver.DRAW
        if len(winners := state.still_in) == 1:
            return Analysis(winners[0], 0)
        seen_twice = frozenset(one for one, times in state.seen.items() if times == DRAWN_AT - 1)
        return solver.analyse(state.position, seen_twice)


def _attack(state: State, move: AttackHand) -> HandAttacked:
    seat, target, seats = move.by, move.target, len(state.hands)
    if not 0 <= target < seats:
        raise invalid(f"There is no seat {target} to attack: this match has seats 0 to {seats - 1}.", "UT-2")
    if target == seat:
        raise against("UT-2", "You cannot attack your own hand. Rearrange instead.")
    if not (added := state.fingers(seat, move.hand)):
        raise against("UT-2", f"Your {move.hand} hand is empty, so it cannot attack.")
    if not (fingers := state.fingers(target, move.target_hand)):
        raise against(
            "UT-2", f"The {move.target_hand} hand of seat {target} is empty, so it cannot be attacked."
        )
    return HandAttacked(seat, move.hand, target, move.target_hand, added, after_hit(fingers, added))


def _rearrangement(state: State, move: Rearrange) -> Rearranged:
    before, after = state.hands[move.by], (move.left, move.right)
    if min(after) < 0:
        raise invalid("A hand cannot show fewer than no fingers.", "UT-4")
    if max(after) > MOST_FINGERS:
        raise against("UT-4", f"A hand cannot be given more than {MOST_FINGERS} fingers.")
    if sum(after) != sum(before):
        raise against(
            "UT-4", f"Your fingers add up to {sum(before)}, and must still do so, not to {sum(after)}."
        )
    if unordered(after) == unordered(before):
        raise against("UT-4", "That leaves your hands as they are, or only swaps them.")
    return Rearranged(move.by, *after)


def _reached(hands: tuple[Hands, ...], next_seat: int, seen: "HashTrieMap[Position, int]") -> State:
    """A position is counted, and the turn goes to the first seat from `next_seat` on that is still in."""
    in_turn = ((next_seat + step) % len(hands) for step in range(len(hands)))
    state = State(hands, next((seat for seat in in_turn if hands[seat] != NO_FINGERS), 0), seen)
    return replace(state, seen=seen.insert(state.position, (seen.get(state.position) or 0) + 1))
