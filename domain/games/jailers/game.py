"""The rules of Jailers, applied to what the official enters."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, product
from math import ceil
from typing import assert_never

from msgspec.structs import replace

from domain.games.common_events import PointAwarded
from domain.games.interface import Game, Table, Viewer, put
from domain.games.jailers import events
from domain.games.jailers.events import JailersEvent
from domain.games.jailers.moves import (
    Jailbreak,
    JailersMove,
    Person,
    PickUpItem,
    ReachBase,
    ReturnItem,
    TagPerson,
)
from domain.games.jailers.rules import ABOUT, RULES
from domain.games.jailers.settings import (
    JailersSettings,
    check_bases,
    checked_rosters,
    join_places,
    split_places,
)
from domain.refusal import against, invalid
from domain.stream import Record

JAILERS = 0
POINTS_TO_WIN = 3
PROTECTION_MS = 3_000
REST_MS = 10_000
YEAR_MS = 366 * 24 * 3600 * 1000
# Of each type, for each seat.
MOST_LISTED = 36


class JailersField(Record, frozen=True):
    """The whole state, which is also the view: nothing is hidden."""

    rosters: tuple[int, ...]
    points: tuple[int, ...]
    jailed: tuple[Person, ...] = ()
    departed: tuple[int, ...] = ()
    # Null while the item lies on its spot.
    holder: Person | None = None
    base_reached: bool = False
    # When an Unfriendly Person may next take the item, from the spot or from its holder.
    takeable_at_ms: int = 0
    # The time of the latest entry.
    clock_ms: int = 0

    def free(self, seat: int) -> list[Person]:
        people = () if seat in self.departed else range(self.rosters[seat])
        jailed = set(self.jailed)
        return [(seat, number) for number in people if (seat, number) not in jailed]

    @property
    def at_large(self) -> list[Person]:
        return [person for team in range(1, len(self.rosters)) for person in self.free(team)]


class Jailers(Game[JailersSettings, JailersField, JailersMove, JailersEvent]):
    id = "jailers"
    name = "Jailers and Unfriendly People"
    max_seats = 7
    hides = False
    has_draws = False
    has_scorekeeper = True
    about = ABOUT
    rules = RULES
    settings_type = JailersSettings
    move_type = JailersMove
    event_type = JailersEvent
    view_type = JailersField

    def initial(self, settings: JailersSettings, seats: int) -> JailersField:
        rosters = checked_rosters(settings, seats)
        check_bases(settings, seats)
        return JailersField(rosters, (0,) * seats)

    def decide(self, state: JailersField, move: JailersMove, table: Table) -> Sequence[JailersEvent]:
        person, at_ms = move.person, _now(state, table) if move.at_ms is None else move.at_ms
        _check_on_field(state, person)
        # The timers can run past a year, and a listed move names the end of one.
        if not 0 <= at_ms <= max(YEAR_MS, _now(state, table), state.takeable_at_ms):
            raise invalid(
                "The time must lie between the start of play and a year later.", "JU-9", field="at_ms"
            )
        if at_ms < state.clock_ms:
            raise against(
                "JU-9",
                f"That is {_seconds(state.clock_ms - at_ms)} before the last entry, and the clock cannot go back.",
                clock_ms=state.clock_ms,
            )
        if person in state.jailed:
            raise against("JU-6", f"{_named(person)} is in jail and can do nothing.")
        match move:
            case PickUpItem():
                return [_pick_up(state, person, at_ms)]
            case ReachBase():
                _check_holder(state, person)
                if state.base_reached:
                    raise against(
                        "JU-1", "The item has been to this base already. Bring it back to the spot."
                    )
                return [events.BaseReached(at_ms, person)]
            case ReturnItem():
                _check_holder(state, person)
                if not state.base_reached:
                    raise against("JU-1", "The item must reach the team's own base before it is put back.")
                return [events.TripCompleted(at_ms, person)]
            case TagPerson():
                _check_on_field(state, move.target)
                tag = _arrest if person[0] == JAILERS else _take
                return tag(state, person, move.target, at_ms)
            case Jailbreak():
                if person[0] == JAILERS:
                    raise against("JU-6", "Only an Unfriendly Person can free the prisoners.")
                if not state.jailed:
                    raise against("JU-6", "Nobody is in jail.")
                return [events.JailBroken(at_ms, person, state.jailed)]
            case _:
                assert_never(move)

    def evolve(self, state: JailersField, event: JailersEvent) -> JailersField:
        match event:
            case events.ItemPickedUp():
                return _held(state, event.person, event.at_ms, base_reached=False)
            case events.ItemTaken():
                same_trip = event.person[0] == event.target[0]
                return _held(state, event.person, event.at_ms, same_trip and state.base_reached)
            case events.BaseReached():
                return replace(state, base_reached=True, clock_ms=event.at_ms)
            case events.TripCompleted():
                return _scored(_on_spot(state, event.at_ms), event.person[0], 1)
            case events.ItemSentBack():
                return _on_spot(state, event.at_ms)
            case events.PersonJailed():
                return replace(state, jailed=(*state.jailed, event.target), clock_ms=event.at_ms)
            case events.JailBroken():
                return replace(state, jailed=(), clock_ms=event.at_ms)
            case events.PointDocked():
                return _scored(state, event.seat, -1)
            case PointAwarded():
                return _scored(state, event.seat, 1)
            case events.FieldLeft():
                jailed = tuple(person for person in state.jailed if person[0] not in event.seats)
                return replace(state, jailed=jailed, departed=(*state.departed, *event.seats))
            case _:
                assert_never(event)

    def leave(self, state: JailersField, seats: Sequence[int], table: Table) -> Sequence[JailersEvent]:
        if state.holder and state.holder[0] in seats:
            return [events.FieldLeft(tuple(seats)), events.ItemSentBack(_now(state, table))]
        return [events.FieldLeft(tuple(seats))]

    def award_point(self, state: JailersField, seat: int) -> Sequence[JailersEvent]:
        if seat == JAILERS:
            raise against("ALL-7", "The Jailers do not play for points, so they cannot be given one.")
        return [PointAwarded(seat)]

    def waiting_on(self, state: JailersField) -> Sequence[int]:
        """No seat ever owes a move, so none can run out of time for one."""
        return []

    def legal_moves(self, state: JailersField, seat: int) -> Sequence[JailersMove]:
        if seat == JAILERS:
            pairs = islice(product(state.free(seat), state.at_large), MOST_LISTED)
            return [TagPerson(person=jailer, target=target) for jailer, target in pairs]
        return list(_team_moves(state, seat))

    def view(self, state: JailersField, viewer: Viewer) -> JailersField:
        return state

    def scores(self, state: JailersField) -> Sequence[int]:
        return state.points

    def merits(self, state: JailersField) -> Sequence[tuple[int, ...]]:
        return [(0 if state.at_large else 2, 0), *((1, points) for points in state.points[1:])]

    def ending(self, state: JailersField) -> str | None:
        if max(state.points) >= POINTS_TO_WIN:
            return "points"
        return None if state.at_large else "all_jailed"

    def split_words(self, settings: JailersSettings) -> tuple[JailersSettings, Mapping[str, str]]:
        return split_places(settings)

    def join_words(self, settings: JailersSettings, words: Mapping[str, str]) -> JailersSettings:
        return join_places(settings, words)


def _pick_up(state: JailersField, person: Person, at_ms: int) -> JailersEvent:
    if person[0] == JAILERS:
        raise against("JU-1", "Jailers never carry the item.")
    if state.holder:
        raise against("JU-1", f"The item is not on its spot. {_named(state.holder)} has it.")
    if (wait := state.takeable_at_ms - at_ms) > 0:
        raise against(
            "JU-5",
            f"The item must lie on its spot for another {_seconds(wait)}.",
            takeable_at_ms=state.takeable_at_ms,
        )
    return events.ItemPickedUp(at_ms, person)


def _arrest(state: JailersField, jailer: Person, target: Person, at_ms: int) -> list[JailersEvent]:
    if target[0] == JAILERS:
        raise against("JU-2", "A Jailer can tag only an Unfriendly Person.")
    if target in state.jailed:
        raise against("JU-2", f"{_named(target)} is in jail already.")
    jailed = events.PersonJailed(at_ms, jailer, target)
    if target == state.holder:
        return [jailed, events.PointDocked(target[0]), events.ItemSentBack(at_ms)]
    return [jailed]


def _take(state: JailersField, person: Person, target: Person, at_ms: int) -> list[JailersEvent]:
    if target == person:
        raise against("JU-3", "Nobody can tag themselves.")
    if target != state.holder:
        raise against("JU-3", f"{_named(target)} does not have the item, so the tag does nothing.")
    if (wait := state.takeable_at_ms - at_ms) > 0:
        raise against(
            "JU-4",
            f"The carrier is protected for another {_seconds(wait)}.",
            takeable_at_ms=state.takeable_at_ms,
        )
    return [events.ItemTaken(at_ms, person, target)]


def _team_moves(state: JailersField, seat: int) -> Iterator[JailersMove]:
    holder, people = state.holder, state.free(seat)[:MOST_LISTED]
    # A listed move must be good at once, so it names the moment at which its timer ends.
    at_ms = state.takeable_at_ms if state.takeable_at_ms > state.clock_ms else None
    if holder is None:
        yield from (PickUpItem(person=person, at_ms=at_ms) for person in people)
    else:
        if holder[0] == seat:
            yield ReturnItem(person=holder) if state.base_reached else ReachBase(person=holder)
        yield from (TagPerson(person=one, target=holder, at_ms=at_ms) for one in people if one != holder)
    if state.jailed:
        yield from (Jailbreak(person=person) for person in people)


def _check_on_field(state: JailersField, person: Person) -> None:
    seat, number = person
    if not 0 <= seat < len(state.rosters):
        raise invalid(f"There is no seat {seat}: this match has seats 0 to {len(state.rosters) - 1}.", "JU-9")
    people = state.rosters[seat]
    if not 0 <= number < people:
        raise invalid(f"Seat {seat} has no person {number}: its numbers are 0 to {people - 1}.", "JU-9")
    if seat in state.departed:
        raise against("ALL-3", f"Seat {seat} has left the match.")


def _check_holder(state: JailersField, person: Person) -> None:
    if person != state.holder:
        raise against("JU-1", f"{_named(person)} does not have the item.")


def _named(person: Person) -> str:
    return f"Seat {person[0]} #{person[1] + 1}"


def _seconds(milliseconds: int) -> str:
    """Rounded up to a tenth, so that a wait never reads as nothing."""
    return f"{ceil(milliseconds / 100) / 10:.1f} seconds"


def _now(state: JailersField, table: Table) -> int:
    return max(table.clock_ms, state.clock_ms)


def _held(state: JailersField, holder: Person, at_ms: int, base_reached: bool) -> JailersField:
    until = at_ms + PROTECTION_MS
    return replace(state, holder=holder, base_reached=base_reached, takeable_at_ms=until, clock_ms=at_ms)


def _on_spot(state: JailersField, at_ms: int) -> JailersField:
    return replace(state, holder=None, base_reached=False, takeable_at_ms=at_ms + REST_MS, clock_ms=at_ms)


def _scored(state: JailersField, seat: int, points: int) -> JailersField:
    return replace(state, points=put(state.points, seat, state.points[seat] + points))
