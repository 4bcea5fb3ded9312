"""Who is calling, and what that allows."""

from typing import Literal, Protocol, runtime_checkable

from msgspec import UNSET

from domain.refusal import Code, Refusal, forbidden, not_found
from domain.stream import Actor, Record, Visibility

# What an organizer's key may do: everything, all but manage keys and webhooks, or only look.
Scope = Literal["full", "cohost", "read"]


class Caller(Record, frozen=True):
    role: Literal["organizer", "referee", "player", "spectator"]
    id: str = ""
    # The match or tournament that a player's or referee's token belongs to.
    stream: str | None = None
    # Set for a player's own token. Within one of their tournaments, `id` and `stream` are their entrant's.
    player: str | None = None
    # The id of an organizer's key, and its scope.
    key: str | None = None
    scope: Scope = "full"
    # The player whom that key names. A referee's is in their tournament.
    plays_as: str | None = None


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


def reads_for(caller: Caller, organizer: str) -> bool:
    """Holds any key of that organizer. That is no right to a token or a hidden card."""
    return caller.role == "organizer" and caller.id == organizer


def owns(caller: Caller, thing: Owned) -> bool:
    """Never true of a read-only key, which thus gets only what `reads_for` and `oversees` open to it."""
    return reads_for(caller, thing.owner) and caller.scope != "read"


def officiates(caller: Caller, thing: Owned, tournament: str | None = None) -> bool:
    """`tournament` is the one that a match belongs to."""
    return owns(caller, thing) or (caller.role == "referee" and caller.stream in (thing.id, tournament))


def oversees(caller: Caller, thing: Owned, tournament: str | None = None) -> bool:
    """Sees what officials see, but for tokens and hidden cards."""
    return reads_for(caller, thing.owner) or officiates(caller, thing, tournament)


def may_watch(caller: Caller, thing: Owned, tournament: str | None = None) -> bool:
    inside = caller.stream is not None and caller.stream in (thing.id, tournament)
    return inside or reads_for(caller, thing.owner) or thing.visibility != "private"


def check_may_watch(caller: Caller, thing: Owned, noun: str, tournament: str | None = None) -> None:
    """To an outsider, something private is something that does not exist."""
    if not may_watch(caller, thing, tournament):
        raise not_found(f"There is no such {noun}.")


def actor_of(caller: Caller, for_seat: int | None = None) -> Actor:
    """How the caller is logged. Whoever only reads cannot be."""
    if caller.role == "spectator":
        raise unauthenticated()
    check_not_read_only(caller)
    return Actor(caller.role, caller.id, for_seat, key=caller.key or UNSET, player=caller.plays_as or UNSET)


def check_not_read_only(caller: Caller) -> None:
    if caller.scope == "read":
        raise forbidden("This key only reads: it changes nothing, and is shown no token.")


def check_any_key(caller: Caller) -> None:
    """For what every key of an organizer may read."""
    if caller.role == "spectator":
        raise unauthenticated()
    if caller.role != "organizer":
        raise forbidden("This needs an organizer's key.")


def check_full_power(caller: Caller) -> None:
    check_any_key(caller)
    if caller.scope != "full":
        raise forbidden("Only the organizer's own key may manage keys and webhooks.")


def as_organizer(
    caller: Caller, thing: Owned | None = None, noun: str = "", tournament: str | None = None
) -> Actor:
    """The owner of `thing`, or with no thing any organizer."""
    if caller.role == "spectator":
        raise unauthenticated()
    if thing is None:
        check_any_key(caller)
    elif not reads_for(caller, thing.owner):
        check_may_watch(caller, thing, noun, tournament)
        raise forbidden(f"Only the organizer of this {noun} may do that.")
    return actor_of(caller)


def as_official(caller: Caller, thing: Owned, noun: str, tournament: str | None = None) -> Actor:
    if caller.role == "spectator":
        raise unauthenticated()
    if not oversees(caller, thing, tournament):
        check_may_watch(caller, thing, noun, tournament)
        raise forbidden(f"Only an official of this {noun} may do that.")
    return actor_of(caller)
