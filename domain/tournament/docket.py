"""What officials have done about one subject of a tournament, and the disputes about that.

A docket is to the ladder of appeal what a match is: its limits and its finality hold within it.
"""

from bisect import bisect_left
from datetime import datetime
from typing import Literal

from domain.stream import Actor, Record
from domain.tournament.heat import HeatResult
from domain.tournament.series import OwnReport, SeriesResult

SubjectKind = Literal["series", "heat", "entrant", "qualifiers"]
ActType = Literal[
    "enter_result",
    "enter_ranks",
    "reopen_series",
    "reopen_heat",
    "disqualify",
    "withdraw",
    "reinstate",
    "name_qualifiers",
    "move_window",
    "missed_window",
    "reports",
    "dismiss",
    "hold",
]


class Subject(Record, frozen=True):
    kind: SubjectKind
    # A contest's or an entrant's id, or the number of a stage.
    id: str
    # A contest that is seated anew is another subject.
    pairing: int = 0

    @property
    def contest(self) -> str | None:
        return self.id if self.kind in ("series", "heat") else None


class Act(Record, frozen=True, kw_only=True):
    """What an official, the calendar or the entrants' own reports decided about a subject."""

    version: int
    type: ActType
    at: datetime
    by: Actor
    # The seal of the official's words.
    reason: str | None = None
    # The one that it ruled on.
    dispute: str | None = None
    final: bool = False
    # A contest's in seat order, the one who left or came back, or the qualifiers.
    entrants: tuple[str, ...] = ()
    before: SeriesResult | HeatResult | None = None
    after: SeriesResult | HeatResult | None = None
    # How it left its subject. Once that has changed, by whatever cause, the act no longer stands.
    mark: object = None
    # It leaves the acts before it standing, as a dismissal does.
    passive: bool = False
    overturned_in: int | None = None

    @property
    def is_ruling(self) -> bool:
        """Whether a dispute about it is an appeal."""
        return self.type != "reports"

    @property
    def binds_referees(self) -> bool:
        """The organizer's plain act is a referee's to correct, as a slip at the desk should be."""
        decides_a_dispute = self.dispute is not None and self.type not in ("hold", "move_window")
        return self.by.role == "organizer" and (self.final or decides_a_dispute)


class TournamentDispute(Record, frozen=True, kw_only=True):
    id: str
    subject: Subject
    raised_in: int
    at: datetime
    by: Actor
    entrant: str
    # The entry in dispute.
    version: int
    # The seal of the entrant's words. Reports that differ have none, and stand here in their place.
    claim: str | None = None
    reports: tuple[OwnReport, ...] = ()
    # The order of those reports' scores.
    seats: tuple[str, ...] = ()
    # It is against what an official or the calendar decided.
    appeal: bool = False
    uses_quota: bool = False
    closed_in: int | None = None

    @property
    def party(self) -> str:
        return self.entrant


class Docket(Record, frozen=True):
    subject: Subject
    acts: tuple[Act, ...] = ()
    disputes: tuple[TournamentDispute, ...] = ()

    def decision_at(self, version: int) -> Act | None:
        place = bisect_left(self.acts, version, key=lambda act: act.version)
        return next((act for act in self.acts[place : place + 1] if act.version == version), None)

    def dispute(self, id: str) -> TournamentDispute:
        return next(each for each in self.disputes if each.id == id)

    def is_self_judged(self, act: Act) -> bool:
        """Whether the official decided a dispute about an act of their own."""
        disputed = (self.decision_at(one.version) for one in self.disputes if one.closed_in == act.version)
        return any(first is not None and first.by.is_same_person(act.by) for first in disputed)
