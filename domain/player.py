"""A player: one person across an organizer's events. Their log names no tournament, whose id may be a secret."""

from collections.abc import Sequence
from datetime import datetime
from typing import assert_never

from msgspec import json
from msgspec.structs import replace

from domain.refusal import forbidden, invalid, limit_reached, not_found, wrong_state
from domain.stream import (
    Actor,
    Aggregate,
    AnyEntry,
    Context,
    Entry,
    Record,
    Tagged,
    Visibility,
    token_generation,
)

MOST_NAMES = 100
MOST_TOKENS = 1_000
# Whom a player's token names within their stream.
HOLDER = "self"


class Create(Tagged, tag="create", frozen=True):
    id: str
    owner: str
    # The organizer made them, and so vouches for the name.
    confirmed: bool
    # Their entrant's name was erased before they were made from it.
    erased: bool = False


class Confirm(Tagged, tag="confirm", frozen=True):
    pass


class Rename(Tagged, tag="rename", frozen=True):
    pass


class Erase(Tagged, tag="erase", frozen=True):
    pass


class ReplaceToken(Tagged, tag="replace_token", frozen=True):
    # Set where it follows from the replacement of this entrant's token, at that version of their tournament.
    entrant: str | None = None
    replaced_in: int = 0


class Merge(Tagged, tag="merge", frozen=True):
    into: str
    # The version of `into` at the time.
    heard: int


class Discard(Tagged, tag="discard", frozen=True):
    """The sign-up that made them was junk."""


class PlayerCreated(Tagged, tag="player_created", frozen=True):
    id: str
    owner: str


class PlayerConfirmed(Tagged, tag="player_confirmed", frozen=True):
    pass


class PlayerRenamed(Tagged, tag="player_renamed", frozen=True):
    pass


class PlayerErased(Tagged, tag="player_erased", frozen=True):
    pass


class PlayerTokenReplaced(Tagged, tag="player_token_replaced", frozen=True):
    entrant: str | None
    replaced_in: int


class PlayerMergedAway(Tagged, tag="player_merged_away", frozen=True):
    into: str
    heard: int


class PlayerDiscarded(Tagged, tag="player_discarded", frozen=True):
    pass


Command = Create | Confirm | Rename | Erase | ReplaceToken | Merge | Discard
Event = (
    PlayerCreated
    | PlayerConfirmed
    | PlayerRenamed
    | PlayerErased
    | PlayerTokenReplaced
    | PlayerMergedAway
    | PlayerDiscarded
)


class Replacement(Record, frozen=True):
    """Of the token: in which of the player's entries, and after which entrant's if any."""

    version: int
    entrant: str | None
    replaced_in: int


class Player(Record, frozen=True):
    id: str
    owner: str
    created_at: datetime
    generation: int
    version: int = 0
    confirmed: bool = False
    erased: bool = False
    discarded: bool = False
    merged_into: str | None = None
    merge_heard: int = 0
    # Versions, by which a tournament tells what it has yet to follow.
    replacements: tuple[Replacement, ...] = ()
    renamed_in: tuple[int, ...] = ()
    erased_in: int = 0
    changed_in: int = 0

    @property
    def visibility(self) -> Visibility:
        """Of the stream itself. What others see of a player comes from their events."""
        return "private"

    @property
    def is_gone(self) -> bool:
        return self.discarded or self.merged_into is not None

    def generation_of(self, role: str, id: str) -> int | None:
        return self.generation if (role, id) == ("player", HOLDER) and not self.is_gone else None

    def replacement_after(self, entrant: str, replaced_in: int) -> Replacement | None:
        """The first that answers that replacement of the entrant's token, or a later one of it."""
        later = (
            each for each in self.replacements if each.entrant == entrant and each.replaced_in >= replaced_in
        )
        return next(later, None)


def _decide(state: Player | None, command: Command, context: Context) -> Sequence[Event]:
    if state is None:
        if not isinstance(command, Create):
            raise not_found("There is no such player.")
        _check_authority(command.owner, command, context.actor)
        return [
            PlayerCreated(command.id, command.owner),
            *([PlayerConfirmed()] if command.confirmed else []),
            *([PlayerErased()] if command.erased else []),
        ]
    _check_authority(state.owner, command, context.actor)
    if context.actor.is_official:
        check_present(state)
    return _change(state, command)


def check_present(player: Player) -> None:
    if player.discarded:
        raise not_found("There is no such player.")
    if player.merged_into is not None:
        raise wrong_state("This player was merged into another. Use that one.", into=player.merged_into)


def _check_authority(owner: str, command: Command, actor: Actor) -> None:
    if actor.role == "system":
        allowed = not isinstance(command, Rename | Merge)
    else:
        allowed = (actor.role, actor.id) == ("organizer", owner) and not isinstance(command, Discard)
    if not allowed:
        raise forbidden("Only the organizer of this player may do that.")


def _change(state: Player, command: Command) -> Sequence[Event]:
    match command:
        case Create():
            # A request and its job may both make the player whom a tournament names.
            return []
        case Confirm():
            return [] if state.confirmed or state.is_gone else [PlayerConfirmed()]
        case Rename():
            if len(state.renamed_in) >= MOST_NAMES:
                detail = f"The limit is reached: this player has been renamed {MOST_NAMES} times."
                raise limit_reached(detail, MOST_NAMES)
            return [PlayerRenamed()]
        case Erase():
            return [] if state.erased else [PlayerErased()]
        case ReplaceToken(entrant, replaced_in):
            if state.is_gone or (entrant and state.replacement_after(entrant, replaced_in)):
                return []
            # One that follows an entrant's was counted there, and must not be left undone.
            if entrant is None and len(state.replacements) >= MOST_TOKENS:
                detail = f"The limit is reached: there have been {MOST_TOKENS:,} new tokens for this player."
                raise limit_reached(detail, MOST_TOKENS)
            return [PlayerTokenReplaced(entrant, replaced_in)]
        case Merge(into, heard):
            if into == state.id:
                raise invalid("A player cannot be merged into themselves.")
            return [PlayerMergedAway(into, heard)]
        case Discard():
            return [] if state.confirmed or state.is_gone else [PlayerErased(), PlayerDiscarded()]
        case _:
            assert_never(command)


def _apply(state: Player | None, entry: AnyEntry) -> Player:
    if state is None:
        if not isinstance(created := entry.events[0], PlayerCreated):
            raise ValueError("a player's first entry creates them")
        state = Player(created.id, created.owner, entry.at, token_generation(entry, 1))
    state = replace(state, version=state.version + 1)
    for event in entry.events:
        state = _evolve(state, event, entry)
    return state


def _evolve(state: Player, event: Event, entry: AnyEntry) -> Player:
    now = state.version
    match event:
        case PlayerCreated():
            return state
        case PlayerConfirmed():
            return replace(state, confirmed=True)
        case PlayerRenamed():
            return replace(state, erased=False, renamed_in=(*state.renamed_in, now), changed_in=now)
        case PlayerErased():
            return replace(state, erased=True, erased_in=now, changed_in=now)
        case PlayerTokenReplaced(entrant, replaced_in):
            return replace(
                state,
                generation=token_generation(entry, state.generation + 1),
                replacements=(*state.replacements, Replacement(now, entrant, replaced_in)),
                changed_in=now,
            )
        case PlayerMergedAway(into, heard):
            return replace(state, merged_into=into, merge_heard=heard, changed_in=now)
        case PlayerDiscarded():
            return replace(state, discarded=True)
        case _:
            assert_never(event)


_DECODER = json.Decoder(Entry[Command, Event])

PLAYER: Aggregate[Player] = Aggregate(lambda _, body: _DECODER.decode(body), _decide, _apply)
