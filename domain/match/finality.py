"""Which rulings a match's state rests on, and whether a referee may undo them."""

from collections.abc import Iterable

from domain.appeals import is_final
from domain.match.commands import Dismiss
from domain.match.state import Decision, Match


def decisions_behind(match: Match, versions: Iterable[int]) -> list[Decision]:
    """The rulings that undoing these entries would undo.

    They include the organizer's dismissal of a dispute about one, or about the end of the match, however many
    appeals lay between.
    """
    undone = set(versions)
    decisions = [decision for version in undone if (decision := match.decision_at(version))]
    upheld = {decision.version for decision in decisions} | (
        {match.play.version} & undone if match.ended else set()
    )
    for dispute in match.disputes:
        answer = match.decision_at(dispute.closed_in or 0)
        if (
            dispute.version in upheld
            and answer
            and not answer.overturned_in
            and isinstance(answer.ruling, Dismiss)
        ):
            upheld.add(answer.version)
            decisions += [answer] if answer.binds_referees else []
    return decisions


def has_final_result(match: Match) -> bool:
    """Whether no referee may change who won."""
    if not match.decisions or match.status != "finished":
        return False
    return is_final(match, decisions_behind(match, [match.play.version]))
