"""All that a tournament and its matches know of each other.

A tournament sends `Directions`, and a match sends a `Report`. Each holds all that its sender has to say, with the
version that it was read at, so it may arrive twice, late or out of order.
"""

from typing import Literal

from msgspec.structs import replace

from domain.stream import Record


class Slot(Record, frozen=True, order=True):
    """A match's place in its tournament. The match's id is derived from it."""

    series: str
    # Grows whenever the series is seated anew, so that no slot is used twice.
    pairing: int
    number: int


class Clocks(Record, frozen=True):
    turn_seconds: int | None
    ready_seconds: int | None


class Directions(Record, frozen=True):
    """What a tournament wants of one match."""

    version: int
    # The tournament is paused, or a dispute could still change who plays here.
    held: bool = False
    # False while the series waits for a station: its ready clock does not run.
    called: bool = True
    # For good: a match that its tournament voided never reopens.
    void: bool = False
    # In place of those that the match was opened with. They come too late for one that has started.
    clocks: Clocks | None = None
    # It is played within a window on the calendar, so its reports say who is ready.
    has_window: bool = False
    # The seats of a heat whose entrants have left the tournament. They forfeit, and the others play on.
    left: tuple[int, ...] = ()


class Verdict(Record, frozen=True):
    """How a match ended. Everything is in the order of its seats."""

    outcome: Literal["played", "draw", "forfeit", "double_forfeit", "void"]
    winner: int | None
    scores: tuple[int, ...]
    # Of three or more seats. With two, the winner says it all.
    ranks: tuple[int, ...] = ()
    # Likewise: those that forfeited before play began.
    no_shows: tuple[int, ...] = ()


class Readiness(Record, frozen=True):
    """Of a match that has a window and has had no move."""

    seats: tuple[int, ...] = ()
    # By an official, so that nobody can say ready.
    paused: bool = False


class DisputeInMatch(Record, frozen=True):
    id: str
    seat: int
    # An official raised it for that seat.
    by_official: bool


class Report(Record, frozen=True):
    """Where one match stands."""

    match: str
    slot: Slot
    version: int
    started: bool
    disputed: bool
    verdict: Verdict | None
    readiness: Readiness = Readiness()
    # Under the first checks the rest was not reported.
    disputes: tuple[DisputeInMatch, ...] = ()
    # The verdict is the organizer's ruling, or one that they upheld, so no referee may undo it.
    final: bool = False
    # It was the organizer who last changed the verdict, or took it away.
    by_organizer: bool = False

    @property
    def as_first_released(self) -> "Report":
        return replace(self, disputes=(), final=False, by_organizer=False)
