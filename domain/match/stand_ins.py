"""What the players of a match did not do themselves: moves that an official sent, and nonces that nobody gave.

The rules allow both, so such a match verifies. Whoever reads it has to be told.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby

from msgspec.structs import replace

from domain.games.interface import AnyGame, Names
from domain.match.commands import MakeMove
from domain.match.events import SeatReady, title_of
from domain.match.state import Match, OfficialMove
from domain.stream import Actor, AnyEntry, Record

_MOST_RANGES = 12


class Sender(Record, frozen=True):
    """An official, and the moves that they sent."""

    by: Actor
    for_seats: tuple[int, ...]
    moves: int
    # In words, such as "3–9, 12".
    entries: str


class StandIns(Record, frozen=True):
    """Small enough to keep for each match of a large tournament."""

    senders: tuple[Sender, ...]
    seats_without_nonce: tuple[int, ...]
    has_scorekeeper: bool

    @property
    def moves(self) -> int:
        return sum(sender.moves for sender in self.senders)

    def sentences(self, names: Names) -> list[str]:
        sentences = [self._sent_by(sender, names) for sender in self.senders]
        if self.seats_without_nonce:
            sentences.append(f"{names.listed(self.seats_without_nonce)} gave no nonce.")
        return sentences

    def _sent_by(self, sender: Sender, names: Names) -> str:
        whose = f" for {names.listed(sender.for_seats)}" if sender.for_seats else ""
        whose += " as the game's scorekeeper" if self.has_scorekeeper else ""
        count, entries = ("1 move", "entry") if sender.moves == 1 else (f"{sender.moves:,} moves", "entries")
        return f"{title_of(sender.by, names)} sent {count}{whose}, in match {entries} {sender.entries}."


def seats_without_nonce(match: Match) -> tuple[int, ...]:
    """A game that draws nothing has no use for one."""
    return tuple(sorted(match.without_nonce)) if match.game.has_draws else ()


def stand_ins_of(match: Match) -> StandIns | None:
    """None where the players did it all."""
    if not (match.official_moves or seats_without_nonce(match)):
        return None
    by_official: dict[Actor, list[OfficialMove]] = defaultdict(list)
    for move in match.official_moves:
        by_official[replace(move.by, for_seat=None)].append(move)
    senders = tuple(
        Sender(
            by=official,
            for_seats=tuple(sorted({move.by.for_seat for move in moves if move.by.for_seat is not None})),
            moves=len(moves),
            entries=_ranges([move.version for move in moves]),
        )
        for official, moves in by_official.items()
    )
    return StandIns(senders, seats_without_nonce(match), match.game.has_scorekeeper)


def stand_in_note(entry: AnyEntry, game: AnyGame) -> str | None:
    """What one entry's own sentences, which name its seats, leave out."""
    actor = entry.actor
    if isinstance(entry.command, MakeMove):
        return "An official sent this move." if actor.is_official else None
    seats = sum(isinstance(one, SeatReady) and one.lacks_own_nonce(actor) for one in entry.events)
    if not (seats and game.has_draws):
        return None
    return f"{'This seat' if seats == 1 else 'These seats'} gave no nonce."


def _ranges(versions: Sequence[int]) -> str:
    runs = [
        [one for _, one in run] for _, run in groupby(enumerate(versions), lambda pair: pair[1] - pair[0])
    ]
    shown = ", ".join(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs[:_MOST_RANGES])
    rest = sum(map(len, runs[_MOST_RANGES:]))
    return f"{shown} and {rest:,} more" if rest else shown
