"""How much can pile up in one match. No limit keeps a match from ending, or words from being erased."""

from domain.appeals import check_room_for
from domain.match import commands
from domain.match.commands import Command, Overturn, Ruling
from domain.match.state import Match
from domain.refusal import limit_reached

MOST_RULINGS = 500
# Each overturn in a chain changes every ruling under it.
LONGEST_OVERTURN_CHAIN = 20
MOST_TOKENS_REPLACED_PER_SEAT = 100
MOST_AMENDMENTS = 1_000


def check_limits(before: Match, after: Match, command: Command) -> None:
    """For a command that the rules allow, so that any other refusal comes first. Moves have `move_limit`."""
    match command:
        case commands.MakeRuling():
            _check_ruling(before, after, command.ruling)
        case commands.RaiseDispute():
            raised = after.disputes[-1]
            check_room_for(before, raised, who=f"Seat {raised.seat}", where="this match")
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
