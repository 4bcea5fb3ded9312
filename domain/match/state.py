"""A match, as the fold of its entries."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import datetime
from typing import Any, Literal

from msgspec import Struct
from rpds import HashTrieMap, HashTrieSet

from domain.games.interface import MAX_SEATS, AnyGame, Move
from domain.match.commands import Overturn, Ruling, Setup
from domain.match.events import Result
from domain.messages import Directions
from domain.stream import Actor, Visibility
from domain.vector import Vector

Status = Literal["waiting", "playing", "paused", "finished", "void"]
DropCause = Literal["ruling", "resignation", "timeout", "tournament", "restore"]


class Play(Struct, frozen=True, gc=False):
    """All that a rewind puts back."""

    state: Any
    # The entry that made this position, and the one that made the position it came from.
    version: int = 1
    parent: int = 0
    begun: bool = False
    moves: int = 0
    # Seats that resigned or forfeited, the earliest first. Those that left together share a place.
    departures: tuple[tuple[int, ...], ...] = ()
    # Departed seats that the game has yet to be told of, because the dice were not settled.
    untold: tuple[int, ...] = ()
    result: Result | None = None
    stated_scores: tuple[int, ...] | None = None
    # Departed seats that forfeited before play began.
    no_shows: tuple[int, ...] = ()
    # The seats that get a foul's point once no move is pending.
    points_waiting: tuple[int, ...] = ()


class PendingDraw(Struct, frozen=True, gc=False):
    """With joint dice: the opening, or a move, that waits for link `number` of each seat."""

    version: int
    number: int
    by: Actor
    move: Move | None
    # The seats whose link has not come, with any that have left since.
    lacking: tuple[int, ...]

    @property
    def seat(self) -> int | None:
        return None if self.move is None else self.move.seat


class DroppedDraw(Struct, frozen=True, gc=False):
    """A pending draw that was thrown away in the entry `version`."""

    version: int
    at: datetime
    by: Actor
    cause: DropCause
    draw: PendingDraw
    not_recorded: tuple[int, ...]
    # Those seats left during the opening, and the others got another deal, without their links.
    went_on: bool


class Seeding(Struct, frozen=True, gc=False):
    """One secret, and the round of getting ready that goes with it."""

    secret: str
    commitment: str
    nonces: tuple[str | None, ...]
    ready: frozenset[int] = frozenset()
    # With joint dice: each seat's anchor and newest link, and how many links have been asked for.
    anchors: tuple[str | None, ...] = ()
    links: tuple[str | None, ...] = ()
    links_asked: int = 0
    pending: PendingDraw | None = None


class Dispute(Struct, frozen=True, gc=False):
    id: str
    raised_in: int
    at: datetime
    by: Actor
    seat: int
    version: int
    claim: str
    rule: str | None
    appeal: bool
    closed_in: int | None = None
    # False for that of an entrant who has left the tournament, whose heat plays on without them.
    stops_play: bool = True

    @property
    def party(self) -> int:
        return self.seat

    @property
    def uses_quota(self) -> bool:
        return not (self.appeal or self.by.is_official)


class Decision(Struct, frozen=True, gc=False):
    """A ruling that was made. The clock's has no `ruling`."""

    version: int
    at: datetime
    by: Actor
    ruling: Ruling | None
    paused_before: bool
    overturned_in: int | None = None

    @property
    def binds_referees(self) -> bool:
        return self.by.role == "organizer"

    changed_pause: bool = False
    # The match's tournament had voided it by then.
    after_void: bool = False
    # The entry that was in dispute, if it decided one.
    reviews: int = 0


class OfficialMove(Struct, frozen=True, gc=False):
    version: int
    by: Actor


class Clock(Struct, frozen=True, gc=False):
    # When each seat's time is up. While the clock is stopped, these stand as they were at `stopped_at`.
    due: tuple[datetime | None, ...] = ()
    stopped_at: datetime | None = None


class Match(Struct, frozen=True):
    setup: Setup
    game: AnyGame
    settings: Any
    created_at: datetime
    play: Play
    seeding: Seeding
    token_generations: tuple[int, ...]
    directions: Directions
    version: int = 0
    # The position after each entry.
    history: Vector[Play] = Vector()
    # Everyone is ready under the present secret.
    in_play: bool = False
    # Entries with game events under the present secret. Nothing else moves the dice on.
    dice_step: int = 0
    started_at: datetime | None = None
    has_move: bool = False
    # The last version at which the match stood ended, and so showed everything.
    shown_through: int = 0
    # The last version that changed what the match's tournament needs to know.
    reported_in: int = 0
    paused: bool = False
    disputes: Vector[Dispute] = Vector()
    decisions: Vector[Decision] = Vector()
    clock: Clock = Clock()
    # Each open dispute's place in `disputes`, by its id.
    open_disputes: HashTrieMap[str, int] = HashTrieMap()
    # Each decision's place in `decisions`, by its version.
    decision_places: HashTrieMap[int, int] = HashTrieMap()
    # By seat.
    tokens_replaced: HashTrieMap[int, int] = HashTrieMap()
    # How often words were corrected or erased, and the keys of those that stand erased.
    amendments: int = 0
    erased: HashTrieSet[str] = HashTrieSet()
    # In a tournament: when each seat last said ready or, while they are `apart`, moved.
    last_seen: HashTrieMap[int, datetime] = HashTrieMap()
    # Play has started in a window, and the players have yet to be there together. No clock runs until then.
    apart: bool = False
    # The moves that an official sent, and the seats that were ever ready with no nonce of their own.
    official_moves: Vector[OfficialMove] = Vector()
    without_nonce: frozenset[int] = frozenset()
    # With joint dice: every anchor and link under any secret, and the draws that were thrown away.
    hashes_seen: HashTrieSet[str] = HashTrieSet()
    dropped_draws: Vector[DroppedDraw] = Vector()
    # In a tournament: it was the organizer who last gave, changed or took away its result.
    decided_by_organizer: bool = False

    @property
    def id(self) -> str:
        return self.setup.match

    @property
    def owner(self) -> str:
        return self.setup.owner

    @property
    def visibility(self) -> Visibility:
        return self.setup.visibility

    @property
    def ended(self) -> bool:
        return self.play.result is not None

    @property
    def disputed(self) -> bool:
        return bool(self.open_disputes)

    @property
    def awaits_ruling(self) -> bool:
        return any(self.disputes[place].stops_play for place in self.open_disputes.values())

    @property
    def status(self) -> Status:
        if (result := self.play.result) is not None:
            return "void" if result.reason == "void" else "finished"
        if self.paused or self.directions.held or (self.open_disputes and self.awaits_ruling):
            return "paused"
        return "playing" if self.in_play else "waiting"

    @property
    def remaining(self) -> Sequence[int]:
        seats = range(self.setup.seats)
        if not self.play.departures:
            return seats
        return [seat for seat in seats if not any(seat in group for group in self.play.departures)]

    @property
    def links_owed(self) -> Sequence[int]:
        pending = self.seeding.pending
        return [seat for seat in pending.lacking if seat in self.remaining] if pending else ()

    @property
    def awaited(self) -> Sequence[int]:
        """The seats that owe a move, a ready or a link, a pause aside."""
        if self.play.result is not None:
            return ()
        if self.seeding.pending is not None:
            return self.links_owed
        if self.in_play:
            return self.game.waiting_on(self.play.state)
        return [seat for seat in self.remaining if seat not in self.seeding.ready]

    @property
    def deadline(self) -> datetime | None:
        if not self.clock.due or self.clock.stopped_at is not None:
            return None
        return min(filter(None, self.clock.due), default=None)

    @property
    def scores(self) -> Sequence[int]:
        return self.play.stated_scores or self.game.scores(self.play.state)

    @property
    def occupants(self) -> tuple[str, ...]:
        """The id of whoever plays each seat: the entrant in a tournament, otherwise the seat's own."""
        setup = self.setup
        return setup.berth.entrants if setup.berth else _SEAT_IDS[: setup.seats]

    def occupant(self, seat: int) -> str:
        return self.setup.berth.entrants[seat] if self.setup.berth else seat_id(seat)

    def generation_of(self, role: str, id: str) -> int | None:
        if role == "player" and self.setup.berth is None and id in (occupants := self.occupants):
            return self.token_generations[occupants.index(id)]
        return None

    def decision_at(self, version: int) -> Decision | None:
        place = self.decision_places.get(version)
        return None if place is None else self.decisions[place]

    def dispute_by_id(self, id: str | None) -> Dispute | None:
        if id is None:
            return None
        if id in self.open_disputes:
            return self.disputes[self.open_disputes[id]]
        return next((dispute for dispute in self.disputes if dispute.id == id), None)

    def is_self_judged(self, decision: Decision) -> bool:
        """Whether the official decided an appeal against, or overturned, a ruling of their own."""
        ruling = decision.ruling
        reviewed = [decision.reviews, ruling.version if isinstance(ruling, Overturn) else 0]
        return any(one and one.by.is_same_person(decision.by) for one in map(self.decision_at, reviewed))

    def line_to(self, play: Play) -> set[int]:
        """The entries that led to a position."""
        line = {play.version}
        while play.parent:
            play = self.history[play.parent - 1]
            line.add(play.version)
        return line

    def struck(self) -> set[int]:
        """Entries that stay in the log and no longer count."""
        if not self.decisions:
            return set()
        overturned = {decision.version for decision in self.decisions if decision.overturned_in}
        return ({play.version for play in self.history} - self.line_to(self.play)) | overturned


def seat_id(seat: int) -> str:
    return f"seat_{seat}"


_SEAT_IDS = tuple(map(seat_id, range(MAX_SEATS)))
