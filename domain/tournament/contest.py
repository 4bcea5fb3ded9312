"""What a series and a heat share. Either is a contest: it has matches, waits for a station, and can be held."""

from datetime import datetime
from typing import TYPE_CHECKING, Literal, Protocol

from domain.messages import DisputeInMatch, Readiness, Slot, Verdict
from domain.stream import Record

SeriesStatus = Literal["pending", "ready", "playing", "finished"]
# "rules" is a bye, or a forfeit by an entrant who has left: nobody played or entered it.
# "calendar" is a forfeit to the one entrant who had said ready when the window closed.
# "reports" is what the entrants reported themselves.
DecidedBy = Literal["matches", "hand", "rules", "calendar", "reports", "import"]
ByeKind = Literal["full", "half", "zero"]


class Window(Record, frozen=True):
    """When a contest is to be played."""

    opens_at: datetime
    closes_at: datetime
    # As far as the log knows: only an entry moves it on.
    phase: Literal["pending", "open", "closed"] = "pending"

    @property
    def changes_at(self) -> datetime | None:
        return {"pending": self.opens_at, "open": self.closes_at}.get(self.phase)


class BookedBye(Record, frozen=True):
    stage: int
    round: int
    kind: ByeKind
    # False for one who was to sit out a round that a correction took back: they get no series.
    is_listed: bool = True


class SeriesMatch(Record, frozen=True, gc=False):
    """The last that a contest has heard of one of its matches."""

    slot: Slot
    # In seat order.
    entrants: tuple[str, ...]
    version: int = 0
    started: bool = False
    disputed: bool = False
    verdict: Verdict | None = None
    readiness: Readiness = Readiness()
    disputes: tuple[DisputeInMatch, ...] = ()
    final: bool = False

    @property
    def is_void(self) -> bool:
        """Voided by a ruling, which an appeal may yet overturn."""
        return self.verdict is not None and self.verdict.outcome == "void"

    @property
    def has_begun(self) -> bool:
        return not self.is_void and (self.started or self.verdict is not None)

    @property
    def winner(self) -> str | None:
        if self.verdict is None or self.verdict.winner is None:
            return None
        return self.entrants[self.verdict.winner]


class _Result(Protocol):
    @property
    def by(self) -> DecidedBy: ...


class Playable:
    """The behaviour of a contest. Its fields are declared by `Series` and `Heat`."""

    __slots__ = ()

    if TYPE_CHECKING:

        @property
        def entrants(self) -> tuple[str, ...]: ...
        @property
        def matches(self) -> tuple[SeriesMatch, ...]: ...
        @property
        def result(self) -> _Result | None: ...
        @property
        def window(self) -> Window | None: ...
        @property
        def own_disputes(self) -> tuple[str, ...]: ...
        @property
        def disputed_voided(self) -> tuple[SeriesMatch, ...]: ...
        @property
        def set_aside(self) -> tuple[SeriesMatch, ...]: ...

    @property
    def is_live(self) -> bool:
        """It has its entrants and no result, and its window, if it has one, has opened."""
        is_early = self.window is not None and self.window.phase == "pending"
        return self.result is None and len(self.entrants) >= 2 and not is_early

    @property
    def is_decided_by_hand(self) -> bool:
        return self.result is not None and self.result.by == "hand"

    @property
    def is_overdue(self) -> bool:
        return self.window is not None and self.window.phase == "closed" and self.is_live

    @property
    def has_started(self) -> bool:
        return self.has_play

    @property
    def has_play(self) -> bool:
        """Leaves out what only an entrant says of it."""
        if self.result is not None and self.result.by != "rules":
            return True
        return any(match.has_begun for match in self.matches)

    @property
    def is_disputed(self) -> bool:
        return bool(self.own_disputes or self.disputed_voided) or any(
            match.disputed for match in self.matches
        )

    @property
    def disputed_matches(self) -> tuple[SeriesMatch, ...]:
        return (*(match for match in self.matches if match.disputed), *self.disputed_voided)

    @property
    def ruled_matches(self) -> tuple[SeriesMatch, ...]:
        """Those whose result no referee may undo."""
        return (*(match for match in self.matches if match.final), *self.set_aside)

    @property
    def open_disputes(self) -> tuple[str, ...]:
        """The ids of the tournament's disputes about it, and of those in its matches."""
        return (*self.own_disputes, *(one.id for match in self.disputed_matches for one in match.disputes))

    @property
    def next_change(self) -> datetime | None:
        """When time alone next changes it."""
        return self.window.changes_at if self.window and self.result is None else None

    @property
    def status(self) -> SeriesStatus:
        if self.result is not None:
            return "finished"
        if not self.is_live:
            return "pending"
        return "playing" if self.has_play else "ready"

    @property
    def standing_matches(self) -> tuple[SeriesMatch, ...]:
        return tuple(match for match in self.matches if not match.is_void)

    @property
    def open_matches(self) -> tuple[SeriesMatch, ...]:
        return tuple(match for match in self.matches if match.verdict is None)

    def match_in(self, slot: Slot) -> SeriesMatch | None:
        return next((match for match in self.matches if match.slot == slot), None)
