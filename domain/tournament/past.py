"""What was played of a tournament that began in another program."""

from domain.stream import Record
from domain.tournament.series import Bracket, Scores


class PastSeries(Record, frozen=True, omit_defaults=True):
    bracket: Bracket
    entrants: tuple[str, str]
    # False for one that is paired and has no result yet.
    decided: bool = True
    winner: str | None = None
    # In the order of `entrants`.
    scores: Scores | None = None
    forfeit: bool = False


class PastRound(Record, frozen=True, omit_defaults=True):
    """Whoever is not named sat it out."""

    pairs: tuple[tuple[str, str], ...]
    byes: tuple[str, ...] = ()


class Past(Record, frozen=True, omit_defaults=True):
    # Every series whose two entrants are known. Where two met twice in a bracket, the earlier meeting comes first.
    series: tuple[PastSeries, ...]
    # The seats of each series that no other feeds, in playing order. Without them, the seeds give the draw.
    draw: tuple[tuple[str, str], ...] = ()
    # Of a format that is paired round by round.
    rounds: tuple[PastRound, ...] = ()
    withdrawn: tuple[str, ...] = ()
