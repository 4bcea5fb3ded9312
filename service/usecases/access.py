"""Who is calling, and what that allows."""

from typing import Literal, Protocol, runtime_checkable

from domain.refusal import Code, Refusal, forbidden, not_found
from domain.stream import Actor, Record, Visibility


class Caller(Record, frozen=True):
    role: Literal["organizer", "referee", "player", "spectator"]
    id: str = ""
    # The match or tournament that a player's or referee's token belongs to.
    stream: str | None = None
    # Set for a player's own token. Within one of their tournaments, `id` and `stream` are their entrant's.
    player: str | None = None


SPECTATOR = Caller("spectator")


@runtime_checkable
class Owned(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def owner(self) -> str: ...
    @property
    def visibility(self) -> Visibility: ...


def unauthenticated(
    detail: str = "This needs a key or a token, sent as `Authorization: Bearer …`.",
) -> Refusal:
    return Refusal(Code.UNAUTHENTICATED, detail)


def owns(caller: Caller, thing: Owned) -> bool:
    return caller.role == "organizer" and caller.id == thing.owner


def officiates(caller: Caller, thing: Owned, tournament: str | None = None) -> bool:
    """`tournament` is the one that a match belongs to."""
    return owns(caller, thing) or (caller.role == "referee" and caller.stream in (thing.id, tournament))


def may_watch(caller: Caller, thing: Owned, tournament: str | None = None) -> bool:
    inside = owns(caller, thing) or (caller.stream is not None and caller.stream in (thing.id, tournament))
    return inside or thing.visibility != "private"


def check_may_watch(caller: Caller, thing: Owned, noun: str, tournament: str | None = None) -> None:
    """To an outsider, something private is something that does not exist."""
    if not may_watch(caller, thing, tournament):
        raise not_found(f"There is no such {noun}.")


def as_organizer(
    caller: Caller, thing: Owned | None = None, noun: str = "", tournament: str | None = None
) -> Actor:
    """The owner of `thing`, or with no thing any organizer."""
    if caller.role == "spectator":
        raise unauthenticated()
    if thing is None:
        if caller.role != "organizer":
            raise forbidden("This needs an organizer's key.")
    elif not owns(caller, thing):
        check_may_watch(caller, thing, noun, tournament)
        raise forbidden(f"Only the organizer of this {noun} may do that.")
    return Actor("organizer", caller.id)


def as_official(caller: Caller, thing: Owned, noun: str, tournament: str | None = None) -> Actor:
    if caller.role == "spectator":
        raise unauthenticated()
    if not officiates(caller, thing, tournament):
        check_may_watch(caller, thing, noun, tournament)
        raise forbidden(f"Only an official of this {noun} may do that.")
    return Actor(caller.role, caller.id)
