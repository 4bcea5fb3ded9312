"""Who may dispute what, and who may decide it (ALL-6)."""

from contextlib import suppress

from domain.games.common_rules import rules_of
from domain.match.commands import RaiseDispute
from domain.match.events import DisputeRaised
from domain.match.state import Decision, Match
from domain.match.turn import Turn
from domain.refusal import Code, Refusal, against, invalid, wrong_state
from domain.stream import Actor

DISPUTES_PER_SEAT = 3


def raise_dispute(turn: Turn, command: RaiseDispute) -> None:
    match = turn.match
    seat = turn.acting_seat(command.seat)
    check_version(match, command.version)
    check_rule(match, command.rule)
    appealed = match.decision_at(command.version)
    if appealed is not None:
        _check_appeal(match, appealed, seat)
    elif not turn.context.actor.is_official:
        _check_quota(match, seat)
    turn.add(DisputeRaised(command.id, seat, command.version, command.claim, command.rule, bool(appealed)))


def may_dispute(match: Match, seat: int) -> bool:
    try:
        _check_quota(match, seat)
    except Refusal:
        return False
    return True


def appealable(match: Match, seat: int) -> list[int]:
    """The versions of the standing rulings against which this seat's appeal would be heard."""
    appealed = {version for one in match.disputes if one.appeal for version in (one.version, one.closed_in)}
    versions = []
    for decision in match.decisions:
        if decision.overturned_in is None:
            with suppress(Refusal):
                if decision.version in appealed:
                    _check_appeal(match, decision, seat)
                versions.append(decision.version)
    return versions


def check_version(match: Match, version: int) -> None:
    if not 1 <= version <= match.version:
        raise invalid(f"There is no version {version}: this match is at version {match.version}.")


def check_rule(match: Match, rule: str | None) -> None:
    rules = rules_of(match.game)
    if rule is not None and rule not in rules:
        raise invalid(f"{match.game.name} has no rule {rule!r}. Its rules are {', '.join(rules)}.")


def check_may_close(match: Match, dispute_id: str, official: Actor) -> None:
    dispute = match.dispute_by_id(dispute_id)
    if dispute is None:
        raise invalid(f"This match has no dispute {dispute_id!r}.")
    if dispute.closed_in is not None:
        raise wrong_state(f"That dispute was closed by the ruling in entry {dispute.closed_in}.")
    if (appealed := match.decision_at(dispute.version)) is not None:
        check_may_review(match, appealed, official, appealed=True)


def check_may_review(match: Match, decision: Decision, official: Actor, appealed: bool) -> None:
    """Whether an official may judge or undo a ruling. Until it is appealed, a referee may mend their own."""
    if official.role == "organizer":
        return
    entry = decision.version
    if decision.by.role == "organizer":
        raise _barred(f"Entry {entry} is the organizer's ruling, which no referee may review or undo.")
    if appealed and decision.by.is_same_person(official):
        raise _barred(f"The ruling in entry {entry} is yours: another referee or the organizer must decide.")
    for appeal in match.disputes:
        first, answer = match.decision_at(appeal.version), match.decision_at(appeal.closed_in or 0)
        if first is None or answer is None:
            continue
        if first.version == entry and answer.by.role == "organizer" and answer.overturned_in is None:
            raise _barred(f"The organizer decided the appeal against entry {entry}: it is final.")
        if answer.version == entry and first.by.is_same_person(official):
            raise _barred(
                f"Entry {entry} decided an appeal against your ruling: someone else must review it."
            )


def _barred(detail: str) -> Refusal:
    return Refusal(Code.FORBIDDEN, detail, "ALL-6")


def _check_quota(match: Match, seat: int) -> None:
    counted = [one for one in match.disputes if one.seat == seat and not (one.appeal or one.by.is_official)]
    if any(one.closed_in is None for one in counted):
        raise against("ALL-6", f"Seat {seat} has a dispute open already.")
    if len(counted) >= DISPUTES_PER_SEAT:
        raise against("ALL-6", f"Seat {seat} has raised all {DISPUTES_PER_SEAT} disputes of this match.")


def _check_appeal(match: Match, appealed: Decision, seat: int) -> None:
    for earlier in match.disputes:
        if not earlier.appeal:
            continue
        if earlier.closed_in is None:
            if (earlier.version, earlier.seat) == (appealed.version, seat):
                raise against("ALL-6", f"Seat {seat} has an appeal open against that ruling already.")
        elif appealed.version in (earlier.version, earlier.closed_in):
            answer = match.decision_at(earlier.closed_in)
            if answer is not None and answer.by.role == "organizer":
                raise against(
                    "ALL-6", f"The organizer decided this on appeal in entry {answer.version}: it is final."
                )
