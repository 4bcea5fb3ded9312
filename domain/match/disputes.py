"""Disputes in a match. domain/appeals.py has the ladder of appeal."""

from contextlib import suppress
from typing import TYPE_CHECKING

from domain import appeals
from domain.games.common_rules import rules_of
from domain.match.commands import RaiseDispute
from domain.match.events import DisputeRaised
from domain.match.state import Decision, Match
from domain.match.turn import Turn
from domain.refusal import Refusal, invalid, wrong_state
from domain.released import moved_from
from domain.stream import Actor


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
    appeals.check_may_review(match, decision, official, appealed)


def _check_quota(match: Match, seat: int) -> None:
    appeals.check_quota(match, seat, who=f"Seat {seat}", where="this match")


def _check_appeal(match: Match, appealed: Decision, seat: int) -> None:
    appeals.check_appeal(match, appealed, seat, who=f"Seat {seat}")


if not TYPE_CHECKING:
    __getattr__ = moved_from(__name__)
