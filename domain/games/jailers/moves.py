"""What the official can enter."""

from typing import Annotated

from msgspec import Meta

from domain.games.interface import Move

# A seat, and a number within its roster.
Person = tuple[int, int]
_Moment = Annotated[
    int,
    Meta(
        description="Milliseconds since play began. A listed move carries the time at which a running timer "
        "ends: leave that out to have the timer held against the real time."
    ),
]


class Sighting(Move, frozen=True, kw_only=True):
    person: Person
    at_ms: _Moment | None = None


class PickUpItem(Sighting, tag="pick_up", frozen=True):
    """`person` takes the item from its spot.

    A person is [seat, number], both counted from 0. Sentences and pages count from 1, so [2, 0] is that team's #1.
    """


class ReachBase(Sighting, tag="reach_base", frozen=True):
    """The carrier gets to their own team's base."""


class ReturnItem(Sighting, tag="return_item", frozen=True):
    """The carrier puts the item back on its spot."""


class TagPerson(Sighting, tag="tag", frozen=True, kw_only=True):
    """`person` tags `target`."""

    target: Person


class Jailbreak(Sighting, tag="jailbreak", frozen=True):
    """`person` gets to the jail and frees everyone in it."""


JailersMove = PickUpItem | ReachBase | ReturnItem | TagPerson | Jailbreak
