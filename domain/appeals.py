"""The ladder of appeal (ALL-6): who may dispute what, and who may decide it, in a match or a tournament."""

from collections.abc import Iterable
from typing import Protocol

from domain.refusal import Code, Refusal, against, limit_reached
from domain.stream import Actor

DISPUTES_PER_PARTY = 3
MOST_APPEALS_PER_PARTY = 50
MOST_OFFICIALS_DISPUTES = 100


class Complaint(Protocol):
    """A dispute about the entry `version`."""

    @property
    def version(self) -> int: ...
    @property
    def by(self) -> Actor: ...
    @property
    def party(self) -> int | str:
        """The seat or the entrant that it was raised for."""

    @property
    def appeal(self) -> bool: ...
    @property
    def uses_quota(self) -> bool: ...
    @property
    def closed_in(self) -> int | None: ...


class Decided(Protocol):
    """A ruling, or an act that is appealed against as one."""

    @property
    def version(self) -> int: ...
    @property
    def by(self) -> Actor: ...
    @property
    def binds_referees(self) -> bool: ...
    @property
    def overturned_in(self) -> int | None: ...


class Cases(Protocol):
    """A match, or one subject of a tournament."""

    @property
    def disputes(self) -> Iterable[Complaint]: ...
    def decision_at(self, version: int) -> Decided | None: ...


def check_quota(cases: Cases, party: int | str, *, who: str, where: str) -> None:
    """`who` is how a refusal names the party, and `where` how it names the `cases`."""
    counted = [one for one in cases.disputes if one.party == party and one.uses_quota]
    if any(one.closed_in is None for one in counted):
        raise against("ALL-6", f"{who} has a dispute open already.")
    if len(counted) >= DISPUTES_PER_PARTY:
        raise against("ALL-6", f"{who} has raised all {DISPUTES_PER_PARTY} disputes of {where}.")


def check_appeal(cases: Cases, appealed: Decided, party: int | str, *, who: str) -> None:
    for earlier in cases.disputes:
        if not earlier.appeal:
            continue
        if earlier.closed_in is None:
            if (earlier.version, earlier.party) == (appealed.version, party):
                raise against("ALL-6", f"{who} has an appeal open against that ruling already.")
        elif appealed.version in (earlier.version, earlier.closed_in):
            answer = cases.decision_at(earlier.closed_in)
            if answer is not None and answer.by.role == "organizer":
                raise against(
                    "ALL-6", f"The organizer decided this on appeal in entry {answer.version}: it is final."
                )


def check_room_for(cases: Cases, raised: Complaint, *, who: str, where: str) -> None:
    """Counted apart, so that nobody can use up another's right to appeal. The quota limits other disputes."""
    if raised.by.is_official:
        if sum(one.by.is_official for one in cases.disputes) >= (most := MOST_OFFICIALS_DISPUTES):
            raise limit_reached(f"Officials have raised {most} disputes in {where}.", most)
    elif raised.appeal:
        own = sum(
            one.appeal and one.party == raised.party and not one.by.is_official for one in cases.disputes
        )
        if own >= (most := MOST_APPEALS_PER_PARTY):
            raise limit_reached(f"{who} has made {most} appeals in {where}.", most)


def check_may_review(cases: Cases, decision: Decided, official: Actor, appealed: bool) -> None:
    """Whether an official may judge or undo a ruling. Until it is appealed, a referee may mend their own."""
    if official.role == "organizer":
        return
    entry = decision.version
    if decision.binds_referees:
        raise barred(f"Entry {entry} is the organizer's ruling, which no referee may review or undo.")
    if appealed and decision.by.is_same_person(official):
        raise barred(f"The ruling in entry {entry} is yours: another referee or the organizer must decide.")
    for appeal in (one for one in cases.disputes if entry in (one.version, one.closed_in)):
        first, answer = cases.decision_at(appeal.version), cases.decision_at(appeal.closed_in or 0)
        if first is None or answer is None:
            continue
        if first.version == entry and answer.by.role == "organizer" and answer.overturned_in is None:
            raise barred(f"The organizer decided the appeal against entry {entry}: it is final.")
        if answer.version == entry and first.by.is_same_person(official):
            raise barred(f"Entry {entry} decided an appeal against your ruling: someone else must review it.")


def check_may_undo(cases: Cases, decisions: Iterable[Decided], official: Actor) -> None:
    for decision in decisions:
        appealed = any(one.version == decision.version and one.closed_in is None for one in cases.disputes)
        check_may_review(cases, decision, official, appealed)


def is_final(cases: Cases, decisions: Iterable[Decided]) -> bool:
    """Whether no referee at all may undo these."""
    try:
        check_may_undo(cases, decisions, ANY_REFEREE)
    except Refusal:
        return True
    return False


def barred(detail: str) -> Refusal:
    return Refusal(Code.FORBIDDEN, detail, "ALL-6")


# One who has ruled on nothing.
ANY_REFEREE = Actor("referee", "")
