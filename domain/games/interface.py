"""What a game is. The match around it handles readiness, resigning, the move limit, clocks and rulings."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Annotated, Any, ClassVar, Generic, Literal, Self, TypeVar

from msgspec import Meta, Struct

from domain.dice import Dice
from domain.refusal import Code, Refusal, against
from domain.stream import Record, Tagged

MAX_SEATS = 12
Seat = Annotated[int, Meta(ge=0, lt=MAX_SEATS)]
MoveLimit = Annotated[
    int,
    Meta(ge=1, le=20_000, title="Move limit", description="After this many moves, the best score wins."),
]


class Viewer(Record, frozen=True):
    """Whose eyes. `hands` is an official judging a player's dispute; `all` is anyone after the end."""

    seat: int | None = None
    sees: Literal["own", "hands", "all"] = "own"

    def knows(self, seat: int) -> bool:
        """Whether what `seat` keeps from the others may be shown."""
        return self.sees != "own" or self.seat == seat

    @property
    def sees_all(self) -> bool:
        """Whether even what no player knows, such as a deck's order, may be shown."""
        return self.sees == "all"


class Names(Record, frozen=True):
    """People's words, looked up when a sentence is read. `names[seat]` is a seat's name."""

    seats: Sequence[str]
    words: Mapping[str, str] = {}

    def __getitem__(self, seat: int) -> str:
        return self.seats[seat]

    def listed(self, seats: Sequence[int]) -> str:
        *others, last = (self.seats[seat] for seat in seats)
        return f"{', '.join(others)} and {last}" if others else last


class Settings(Record, frozen=True, kw_only=True):
    move_limit: MoveLimit = 2000


class Move(Tagged, frozen=True, kw_only=True, omit_defaults=True):
    # True where the game, not the match, says whether the seat may move now (ALL-1).
    checks_own_turn: ClassVar[bool] = False
    # True where others may not learn who made the move. Such a move does not restart its seat's clock.
    anonymous: ClassVar[bool] = False
    # True where the move is passed through `Game.complete_move` before it is decided and logged.
    needs_material: ClassVar[bool] = False

    seat: Seat | None = None

    @property
    def by(self) -> int:
        """The moving seat, which the match fills in for every game without a scorekeeper."""
        if self.seat is None:
            raise ValueError("this move belongs to no seat")
        return self.seat


class Event(Tagged, frozen=True):
    """Something that happened. Hidden until the match ends, unless its type says what a viewer may see."""

    def seen_by(self, viewer: Viewer) -> Self | None:
        """This event, a copy with its secrets blanked, or None."""
        return None

    def sentence(self, names: Names) -> str:
        """In words, from the event's own fields. Called on blanked copies too."""
        raise NotImplementedError


class PublicEvent(Event, frozen=True):
    def seen_by(self, viewer: Viewer) -> Self | None:
        return self


class Table(Struct, frozen=True):
    """What a game may know of the world while it decides."""

    dice: Dice
    # The match's own clock: milliseconds since play first started.
    clock_ms: int


class Rule(Record, frozen=True):
    text: str
    # What Cairn decided where the author is silent.
    ruling: str | None = None


class Analysis(Record, frozen=True):
    """Who wins with best play, and in how many moves. Both are null for a draw."""

    winner: int | None
    moves: int | None


SettingsT = TypeVar("SettingsT", bound=Settings)
StateT = TypeVar("StateT")
MoveT = TypeVar("MoveT", bound=Move)
EventT = TypeVar("EventT", bound=Event)


class Game(ABC, Generic[SettingsT, StateT, MoveT, EventT]):
    """Pure functions over immutable structs. What the dice gave goes into events: `evolve` never rolls."""

    id: ClassVar[str]
    name: ClassVar[str]
    # A change of rules is a new class with a higher number. The old one stays registered for its streams.
    rules_version: ClassVar[int] = 1
    min_seats: ClassVar[int] = 2
    max_seats: ClassVar[int] = 2
    # Whether anything is kept from anyone during play. No default: each game must say.
    hides: ClassVar[bool]
    # Whether it has dice, coins or a deal.
    has_draws: ClassVar[bool] = True
    # An official enters the moves, which carry no seat.
    has_scorekeeper: ClassVar[bool] = False

    # The rule page: a paragraph on the game and whose it is, then its rules by id.
    about: ClassVar[str]
    rules: ClassVar[Mapping[str, Rule]]
    # The rule that each of the game's own offences breaks.
    offences: ClassVar[Mapping[str, str]] = {}

    settings_type: type[SettingsT]
    # Unions of tagged structs, and the struct that `view` gives.
    move_type: ClassVar[Any]
    event_type: ClassVar[Any]
    view_type: ClassVar[type[Struct]]

    @abstractmethod
    def initial(self, settings: SettingsT, seats: int) -> StateT:
        """The state before anything is dealt. Refuses settings that cannot make a game."""

    def begin(self, state: StateT, table: Table) -> Sequence[EventT]:
        """The deal, once every seat is ready."""
        return ()

    @abstractmethod
    def decide(self, state: StateT, move: MoveT, table: Table) -> Sequence[EventT]:
        """At least one event, or a Refusal that cites its rule and tells the mover nothing hidden."""

    @abstractmethod
    def evolve(self, state: StateT, event: EventT) -> StateT: ...

    def leave(self, state: StateT, seats: Sequence[int], table: Table) -> Sequence[EventT]:
        """Carry on without these seats. Asked only while two or more seats remain (ALL-3)."""
        return ()

    def reshuffle(self, state: StateT, table: Table) -> Sequence[EventT]:
        """Shuffle the undealt cards anew, when play resumes on a new secret."""
        return ()

    def award_point(self, state: StateT, seat: int) -> Sequence[EventT]:
        """Give `seat` a point for its opponent's foul."""
        raise against("ALL-7", f"{self.name} is not played to points, so a foul cannot cost one.")

    @abstractmethod
    def waiting_on(self, state: StateT) -> Sequence[int]: ...

    @abstractmethod
    def legal_moves(self, state: StateT, seat: int) -> Sequence[MoveT]:
        """Moves that `decide` accepts as they are, or a few of each type where there are too many."""

    @abstractmethod
    def view(self, state: StateT, viewer: Viewer) -> Struct: ...

    @abstractmethod
    def scores(self, state: StateT) -> Sequence[int]: ...

    def scores_seen_by(self, state: StateT, viewer: Viewer) -> Sequence[int | None]:
        return self.scores(state)

    @abstractmethod
    def ending(self, state: StateT) -> str | None:
        """The reason, as a stable snake_case word, once the game is over by its own rules."""

    def merits(self, state: StateT) -> Sequence[tuple[int, ...]]:
        """What ranks the seats at any ending, the move limit included: higher is better."""
        return [(score,) for score in self.scores(state)]

    def analysis(self, state: StateT) -> Analysis | None:
        """The position's worth under best play, for a game that is solved."""
        return None

    def why_no_draws(self, settings: SettingsT) -> str | None:
        """Why the server draws nothing in such a match, which can then have no joint dice."""
        return None if self.has_draws else f"{self.name} has no dice and no deal"

    def brings_decks(self, settings: SettingsT) -> bool:
        """Whether players bring their decks once play has started, so that nothing is dealt as it starts."""
        return False

    def material_id(self, settings: SettingsT) -> str | None:
        """What the match is played with that is kept outside it: a card set.

        A match must verify by itself, so the service looks this up and the two methods below copy what is needed.
        """
        return None

    def complete_settings(self, settings: SettingsT, material: Any) -> SettingsT:
        return settings

    def complete_move(self, move: MoveT, material: Any) -> MoveT:
        return move

    def split_words(self, settings: SettingsT) -> tuple[SettingsT, Mapping[str, str]]:
        """Take people's words out of the settings, which are logged. They come back in `Names.words`."""
        return settings, {}

    def join_words(self, settings: SettingsT, words: Mapping[str, str]) -> SettingsT:
        return settings


AnyGame = Game[Any, Any, Any, Any]


class Steps(Generic[StateT, EventT]):
    """Collects a decision's events while following the state that they lead to."""

    def __init__(self, evolve: Callable[[StateT, EventT], StateT], state: StateT) -> None:
        self._evolve = evolve
        self.state = state
        self.events: list[EventT] = []

    def add(self, *events: EventT) -> None:
        for event in events:
            self.state = self._evolve(self.state, event)
            self.events.append(event)


def out_of_turn(seat: int) -> Refusal:
    return Refusal(Code.OUT_OF_TURN, f"The match is not waiting on seat {seat}.", "ALL-1")


T = TypeVar("T")


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """`items` with one place changed."""
    return (*items[:index], item, *items[index + 1 :])
