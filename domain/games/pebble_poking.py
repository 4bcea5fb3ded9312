"""Pebble Poking: two players roll D20s for the right to poke a pebble."""

from collections.abc import Sequence
from types import MappingProxyType
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from domain.games.common_events import PointAwarded
from domain.games.interface import (
    Game,
    Move,
    Names,
    PublicEvent,
    Rule,
    Settings,
    Table,
    Viewer,
    out_of_turn,
    put,
)
from domain.refusal import Code, Refusal, against, invalid
from domain.stream import Record

Step = Literal["agility", "strength", "defense"]
Face = Annotated[int, Meta(ge=1, le=20)]

RULES = {
    "PP-1": Rule(
        "The first player to poke the pebble the agreed number of times wins. The regulation tournament "
        "series, best of 5, is played to 3; best of 3 is played to 2."
    ),
    "PP-2": Rule(
        "A turn opens with both players rolling a D20 for agility, in any order. The higher roll attacks.",
        "Equal rolls are made again.",
    ),
    "PP-3": Rule(
        "The attacker rolls for strength and then the defender for defense. Only a strength above the "
        "defense pokes the pebble, for one point. Either way, a new turn follows."
    ),
    "PP-4": Rule(
        "A player may spend a perk to put an intelligence roll in place of their strength or defense. Each "
        "has three perks for the match, unless the organizer sets another number. Agility is never replaced.",
        "A player who still has a perk sees their roll and then keeps it or spends the perk, and the new roll "
        "counts even when it is worse. Where the organizer has perks spent before the roll, the player "
        "chooses without seeing it.",
    ),
    "PP-5": Rule("Using magic or a weapon is a foul, which an official calls."),
}


class PebbleSettings(Settings, frozen=True, kw_only=True):
    points_to_win: Annotated[
        int,
        Meta(
            ge=1,
            le=50,
            title="Points to win",
            description="How many pokes win the match.",
        ),
    ] = 3
    dice: Annotated[
        Literal["server", "table"],
        Meta(
            title="Dice",
            description="The server rolls, or players roll real dice at the table and enter what they show.",
        ),
    ] = "server"
    perks: Annotated[
        int,
        Meta(
            ge=0,
            le=1000,
            title="Perks",
            description="How many each player has for the match.",
        ),
    ] = 3
    perk_timing: Annotated[
        Literal["after_roll", "before_roll"],
        Meta(
            title="Perk timing",
            description="Whether a perk is spent after seeing the roll, or before rolling.",
        ),
    ] = "after_roll"


class Roll(Move, tag="roll", frozen=True):
    checks_own_turn = True
    step: Step | None = None
    value: Face | None = None


class Keep(Move, tag="keep", frozen=True):
    checks_own_turn = True
    step: Step | None = None


class Substitute(Move, tag="substitute", frozen=True):
    checks_own_turn = True
    step: Step | None = None
    value: Face | None = None


class Rolled(PublicEvent, tag="rolled", frozen=True):
    seat: int
    step: Step
    value: int

    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]} rolls {self.value} for {self.step}."


class Kept(PublicEvent, tag="kept", frozen=True):
    seat: int
    step: Step
    value: int

    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]} keeps the {self.value} for {self.step}."


class Substituted(PublicEvent, tag="substituted", frozen=True):
    seat: int
    step: Step
    value: int

    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]} spends a perk: {self.value} for intelligence in place of {self.step}."


class AgilityTied(PublicEvent, tag="agility_tied", frozen=True):
    def sentence(self, names: Names) -> str:
        return "It is a tie, so both roll again."


class AttackWon(PublicEvent, tag="attack_won", frozen=True):
    seat: int

    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]} is quicker and attacks."


class Poked(PublicEvent, tag="poked", frozen=True):
    seat: int
    strength: int
    defense: int

    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]} pokes the pebble, {self.strength} against {self.defense}, and scores."


class Blocked(PublicEvent, tag="blocked", frozen=True):
    seat: int
    strength: int
    defense: int

    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]} shields the pebble, {self.defense} against {self.strength}."


PebbleMove = Roll | Keep | Substitute
PebbleEvent = Rolled | Kept | Substituted | AgilityTied | AttackWon | Poked | Blocked | PointAwarded


class PebbleView(Record, frozen=True):
    turn: int
    step: Step
    agility: tuple[int | None, ...]
    attacker: int | None
    strength: int | None
    # A roll whose owner has yet to keep or substitute it.
    pending: int | None
    perks_left: tuple[int, ...]
    points: tuple[int, ...]


class State(Record, frozen=True):
    settings: PebbleSettings
    perks_left: tuple[int, ...]
    points: tuple[int, ...] = (0, 0)
    turn: int = 1
    step: Step = "agility"
    agility: tuple[int | None, ...] = (None, None)
    attacker: int | None = None
    strength: int | None = None
    pending: int | None = None

    def may_think_again(self, seat: int) -> bool:
        return self.settings.perk_timing == "after_roll" and self.perks_left[seat] > 0


class PebblePoking(Game[PebbleSettings, State, PebbleMove, PebbleEvent]):
    id = "pebble_poking"
    name = "Pebble Poking"
    hides = False
    about = "Two players, one pebble and a D20 each. Be quicker, then stronger, and you get to poke it."
    rules = RULES
    offences = MappingProxyType({"magic": "PP-5", "weapon": "PP-5"})
    settings_type = PebbleSettings
    move_type = PebbleMove
    event_type = PebbleEvent
    view_type = PebbleView

    def initial(self, settings: PebbleSettings, seats: int) -> State:
        return State(settings, (settings.perks, settings.perks))

    def decide(self, state: State, move: PebbleMove, table: Table) -> Sequence[PebbleEvent]:
        seat, step = move.by, state.step
        if isinstance(move, Substitute) and not state.perks_left[seat]:
            raise against("PP-4", f"Seat {seat} has no perk left of the {state.settings.perks}.")
        if seat not in self.waiting_on(state):
            raise out_of_turn(seat)
        if move.step not in (None, step):
            rule = "PP-2" if step == "agility" else "PP-3"
            raise Refusal(Code.STALE_MOVE, f"That move was for {move.step}, but play is at {step}.", rule)

        if isinstance(move, Keep):
            if state.pending is None:
                raise against("PP-4", "There is no roll waiting to be kept.")
            return [Kept(seat, step, state.pending), *_clash(state, seat, state.pending)]

        if isinstance(move, Substitute):
            if step == "agility":
                raise against("PP-4", "A perk cannot replace agility.")
            if state.settings.perk_timing == "after_roll" and state.pending is None:
                raise against("PP-4", f"Roll for {step} first: in this match a perk comes after the roll.")
            value = _die(state, move, table)
            return [Substituted(seat, step, value), *_clash(state, seat, value)]

        if state.pending is not None:
            raise against("PP-4", f"You have rolled {state.pending}. Keep it or substitute it.")
        rolled = Rolled(seat, step, _die(state, move, table))
        if step == "agility":
            return [rolled, *_race(state, seat, rolled.value)]
        return [rolled] if state.may_think_again(seat) else [rolled, *_clash(state, seat, rolled.value)]

    def evolve(self, state: State, event: PebbleEvent) -> State:
        if type(event) is Rolled:
            if event.step == "agility":
                mine, (first, second) = event.value, state.agility
                return replace(state, agility=(first, mine) if event.seat else (mine, second))
            if state.may_think_again(event.seat):
                return replace(state, pending=event.value)
            return _standing(state, event.value)
        if type(event) is AttackWon:
            return replace(state, attacker=event.seat, step="strength")
        if type(event) is Kept:
            return _standing(state, event.value)
        if type(event) is Substituted:
            perks_left = put(state.perks_left, event.seat, state.perks_left[event.seat] - 1)
            return _standing(replace(state, perks_left=perks_left), event.value)
        if type(event) is Blocked:
            return State(state.settings, state.perks_left, state.points, state.turn + 1)
        if isinstance(event, AgilityTied):
            return replace(state, agility=(None, None))
        points = put(state.points, event.seat, state.points[event.seat] + 1)
        if type(event) is Poked:
            return State(state.settings, state.perks_left, points, state.turn + 1)
        return replace(state, points=points)

    def award_point(self, state: State, seat: int) -> Sequence[PebbleEvent]:
        return [PointAwarded(seat)]

    def why_no_draws(self, settings: PebbleSettings) -> str | None:
        return "this match is played with table dice" if settings.dice == "table" else None

    def waiting_on(self, state: State) -> Sequence[int]:
        if state.attacker is None:
            return [seat for seat in (0, 1) if state.agility[seat] is None]
        return [state.attacker if state.step == "strength" else 1 - state.attacker]

    def legal_moves(self, state: State, seat: int) -> Sequence[PebbleMove]:
        if seat not in self.waiting_on(state):
            return []
        step = state.step
        if state.pending is not None:
            return [Keep(step, seat=seat), Substitute(step, seat=seat)]
        if step != "agility" and state.settings.perk_timing == "before_roll" and state.perks_left[seat]:
            return [Roll(step, seat=seat), Substitute(step, seat=seat)]
        return [Roll(step, seat=seat)]

    def view(self, state: State, viewer: Viewer) -> PebbleView:
        return PebbleView(
            state.turn,
            state.step,
            state.agility,
            state.attacker,
            state.strength,
            state.pending,
            state.perks_left,
            state.points,
        )

    def scores(self, state: State) -> Sequence[int]:
        return state.points

    def ending(self, state: State) -> str | None:
        return "points" if max(state.points) >= state.settings.points_to_win else None


def _die(state: State, move: Roll | Substitute, table: Table) -> int:
    rule = "PP-2" if state.step == "agility" else "PP-3"
    if state.settings.dice == "server":
        if move.value is not None:
            raise against(rule, "The server rolls the dice in this match, so a move carries no value.")
        return table.dice.roll(20)
    if move.value is None:
        raise invalid("This match is played with real dice: give the value that you rolled, 1 to 20.", rule)
    return move.value


def _race(state: State, seat: int, agility: int) -> list[PebbleEvent]:
    """Who attacks, once both have rolled."""
    other = state.agility[1 - seat]
    if other is None:
        return []
    if other == agility:
        return [AgilityTied()]
    return [AttackWon(seat if agility > other else 1 - seat)]


def _clash(state: State, seat: int, value: int) -> list[PebbleEvent]:
    """What follows once `seat`'s roll stands: nothing for a strength, the turn's outcome for a defense."""
    if state.strength is None:
        return []
    if state.strength > value:
        return [Poked(1 - seat, state.strength, value)]
    return [Blocked(seat, state.strength, value)]


def _standing(state: State, value: int) -> State:
    if state.step == "strength":
        return replace(state, strength=value, step="defense", pending=None)
    # A defense that stands is followed at once by the turn's outcome.
    return state
