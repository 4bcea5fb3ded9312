"""What happens in Jailers. All of it is public, and `at_ms` is the time on the match's own clock."""

from domain.games.common_events import PointAwarded
from domain.games.interface import Names, PublicEvent
from domain.games.jailers.moves import Person
from domain.games.jailers.settings import JAIL, SPOT, base_key


class ItemPickedUp(PublicEvent, tag="item_picked_up", frozen=True):
    at_ms: int
    person: Person

    def sentence(self, names: Names) -> str:
        return f"{_who(self.person, names)} takes the item from the spot{_where(SPOT, names)}."


class BaseReached(PublicEvent, tag="base_reached", frozen=True):
    at_ms: int
    person: Person

    def sentence(self, names: Names) -> str:
        return f"{_who(self.person, names)} gets the item to their base{_where(base_key(self.person[0]), names)}."


class TripCompleted(PublicEvent, tag="trip_completed", frozen=True):
    at_ms: int
    person: Person

    def sentence(self, names: Names) -> str:
        return f"{_who(self.person, names)} brings the item back to the spot{_where(SPOT, names)} and scores."


class ItemTaken(PublicEvent, tag="item_taken", frozen=True):
    at_ms: int
    person: Person
    target: Person

    def sentence(self, names: Names) -> str:
        trip = "carries the trip on" if self.person[0] == self.target[0] else "starts a new trip"
        return f"{_who(self.person, names)} tags {_who(self.target, names)}, takes the item and {trip}."


class PersonJailed(PublicEvent, tag="person_jailed", frozen=True):
    at_ms: int
    person: Person
    target: Person

    def sentence(self, names: Names) -> str:
        return f"{_who(self.person, names)} tags {_who(self.target, names)}, who goes to jail{_where(JAIL, names)}."


class PointDocked(PublicEvent, tag="point_docked", frozen=True):
    seat: int

    def sentence(self, names: Names) -> str:
        return f"That costs {names[self.seat]} a point."


class ItemSentBack(PublicEvent, tag="item_sent_back", frozen=True):
    at_ms: int

    def sentence(self, names: Names) -> str:
        return f"The item goes back to the spot{_where(SPOT, names)}."


class JailBroken(PublicEvent, tag="jail_broken", frozen=True):
    at_ms: int
    person: Person
    freed: tuple[Person, ...]

    def sentence(self, names: Names) -> str:
        freed = "its one prisoner" if len(self.freed) == 1 else f"all {len(self.freed)} prisoners"
        return f"{_who(self.person, names)} gets to the jail{_where(JAIL, names)} and frees {freed}."


class FieldLeft(PublicEvent, tag="field_left", frozen=True):
    seats: tuple[int, ...]

    def sentence(self, names: Names) -> str:
        return f"Play goes on without {names.listed(self.seats)}."


JailersEvent = (
    ItemPickedUp
    | BaseReached
    | TripCompleted
    | ItemTaken
    | PersonJailed
    | PointDocked
    | ItemSentBack
    | JailBroken
    | FieldLeft
    | PointAwarded
)


def _who(person: Person, names: Names) -> str:
    return f"{names[person[0]]} #{person[1] + 1}"


def _where(key: str, names: Names) -> str:
    return f" ({names.words[key]})" if key in names.words else ""
