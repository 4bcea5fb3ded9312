"""How much can pile up in one match. No limit keeps a match from ending, or words from being erased."""

from domain.match import commands
from domain.match.commands import Command, Overturn, Ruling
from domain.match.state import Dispute, Match
from domain.refusal import limit_reached

MOST_RULINGS = 500
# Each overturn in a chain changes every ruling under it.
LONGEST_OVERTURN_CHAIN = 20
MOST_APPEALS_PER_SEAT = 50
MOST_OFFICIALS_DISPUTES = 100
MOST_TOKENS_REPLACED_PER_SEAT = 100
MOST_AMENDMENTS = 1_000


def check_limits(before: Match, after: Match, command: Command) -> None:
    """For a command that the rules allow, so that any other refusal comes first. Moves have `move_limit`."""
    match command:
        case commands.MakeRuling():
            _check_ruling(before, after, command.ruling)
        case commands.RaiseDispute():
            _check_dispute(before, after.disputes[-1])
        case commands.ReplaceToken():
            if before.tokens_replaced.get(command.seat, 0) >= (most := MOST_TOKENS_REPLACED_PER_SEAT):
                raise limit_reached(f"The token of seat {command.seat} has been replaced {most} times.", most)
        case commands.AmendText():
            erases = command.erased and command.key not in before.erased
            if before.amendments >= (most := MOST_AMENDMENTS) and not erases:
                raise limit_reached(
                    f"This match has had {most:,} corrections. What is not erased yet can still be erased.",
                    most,
                )


def _check_ruling(before: Match, after: Match, ruling: Ruling) -> None:
    # Each of these uses up something that cannot be renewed without limit.
    settles = (
        ruling.dispute is not None
        or (before.paused and isinstance(ruling, commands.Resume))
        or (after.ended and not before.ended)
        or len(after.remaining) < len(before.remaining)
    )
    if settles:
        return
    if len(before.decisions) >= MOST_RULINGS:
        raise limit_reached(
            f"This match has had {MOST_RULINGS} rulings. "
            "A ruling can still close a dispute, end a pause, forfeit a seat or end the match.",
            MOST_RULINGS,
        )
    if _chain_length(before, ruling) > LONGEST_OVERTURN_CHAIN:
        raise limit_reached(
            f"That ruling has been overturned and brought back {LONGEST_OVERTURN_CHAIN} times in all. "
            "Make a new ruling instead.",
            LONGEST_OVERTURN_CHAIN,
        )


def _chain_length(match: Match, ruling: Ruling | None) -> int:
    length = 0
    while isinstance(ruling, Overturn) and (earlier := match.decision_at(ruling.version)) is not None:
        length, ruling = length + 1, earlier.ruling
    return length


def _check_dispute(match: Match, raised: Dispute) -> None:
    """Counted apart, so that nobody can use up another's right to appeal. ALL-6 limits a seat's other disputes."""
    if raised.by.is_official:
        if sum(one.by.is_official for one in match.disputes) >= (most := MOST_OFFICIALS_DISPUTES):
            raise limit_reached(f"Officials have raised {most} disputes in this match.", most)
    elif raised.appeal:
        own = sum(one.appeal and one.seat == raised.seat and not one.by.is_official for one in match.disputes)
        if own >= (most := MOST_APPEALS_PER_SEAT):
            raise limit_reached(f"Seat {raised.seat} has made {most} appeals in this match.", most)
