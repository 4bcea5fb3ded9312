"""What the players of a match did not do themselves: moves that an official sent, and nonces that nobody gave.

The rules allow both, so such a match verifies. Whoever reads it has to be told.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby

from domain.games.interface import Names
from domain.match.commands import MakeMove
from domain.match.events import SeatReady, title_of
from domain.match.state import Match, OfficialMove
from domain.stream import AnyEntry

_MOST_RANGES = 12


def seats_without_nonce(match: Match) -> list[int]:
    """Those that were ever ready with no nonce of their own."""
    return sorted(match.without_nonce)


def stand_in_note(entry: AnyEntry, names: Names) -> str | None:
    """For one entry, to go with its sentences."""
    actor = entry.actor
    if isinstance(entry.command, MakeMove):
        if not actor.is_official:
            return None
        return (
            f"An official sent this move{'' if actor.for_seat is None else f' for {names[actor.for_seat]}'}."
        )
    seats = [one.seat for one in entry.events if isinstance(one, SeatReady) and one.lacks_own_nonce(actor)]
    if not seats:
        return None
    return f"{'An official said so. ' if actor.is_official else ''}{names.listed(seats)} gave no nonce."


def tell_stand_ins(match: Match, names: Names) -> list[str]:
    """For a whole match."""
    by_sender: dict[str, list[OfficialMove]] = defaultdict(list)
    for move in match.official_moves:
        by_sender[title_of(move.by, names)].append(move)
    sentences = [_sent(match, sender, moves, names) for sender, moves in by_sender.items()]
    if seats := seats_without_nonce(match):
        sentences.append(f"{names.listed(seats)} gave no nonce.")
    return sentences


def _sent(match: Match, sender: str, moves: Sequence[OfficialMove], names: Names) -> str:
    seats = sorted({move.by.for_seat for move in moves if move.by.for_seat is not None})
    whose = f" for {names.listed(seats)}" if seats else ""
    whose += " as the game's scorekeeper" if match.game.has_scorekeeper else ""
    count, entries = ("1 move", "entry") if len(moves) == 1 else (f"{len(moves):,} moves", "entries")
    return f"{sender} sent {count}{whose}, in match {entries} {_ranges([move.version for move in moves])}."


def _ranges(versions: Sequence[int]) -> str:
    runs = [
        [one for _, one in run] for _, run in groupby(enumerate(versions), lambda pair: pair[1] - pair[0])
    ]
    shown = ", ".join(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs[:_MOST_RANGES])
    rest = sum(map(len, runs[_MOST_RANGES:]))
    return f"{shown} and {rest:,} more" if rest else shown
