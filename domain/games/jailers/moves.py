"""What the official can enter."""

from domain.games.interface import Move

# A seat, and a number within its roster.
Person = tuple[int, int]


class Sighting(Move, frozen=True, kw_only=True):
    person: Person
    at_ms: int | None = None


class PickUpItem(Sighting, tag="pick_up", frozen=True):
    """`person`, given as [seat, number], takes the item from its spot."""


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
