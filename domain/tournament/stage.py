"""One stage of a tournament: a field that plays one format, and from which the best go on to the next."""

from domain.stream import Record
from domain.tournament.options import Options, Pairing, Points, StageFormatName, Tiebreak
from domain.tournament.series import NOBODY

# A series' id and one of its two sides.
Place = tuple[str, int]
# By seed: an entrant's id, None while that is not known, or NOBODY where too few were left to qualify.
Field = tuple[str | None, ...]
# For each group of the stage before, the seeds that its first, second and further qualifiers take in this one.
Placement = tuple[tuple[int, ...], ...]


class Wishes(Record, frozen=True):
    """What the organizer asked of a round, which must outlast a correction that takes it back."""

    half_point_byes: tuple[str, ...] = ()
    sitting_out: tuple[str, ...] = ()
    by_hand: bool = False


class Stage(Record, frozen=True, kw_only=True):
    # Counting from 1.
    number: int
    format: StageFormatName
    options: Options
    # How many go on from each group, or from the whole field. The last stage has 0.
    advance: int = 0
    # Those that are in force: the organizer's, or else the format's.
    tiebreaks: tuple[Tiebreak, ...] = ()

    placement: Placement = ()
    field: Field = ()
    # Begins the id of each of its contests. A stage that is laid out anew gets another.
    id_prefix: str = ""
    # The number of its first contest in the playing order, once it has one. The others follow without a gap.
    first_number: int = 0
    unfinished: int = 0

    # Each group in order of seed. A stage that is one pool has none.
    groups: tuple[tuple[str, ...], ...] = ()

    # Of an elimination: its first series from the top, and where in them each seed enters.
    first_round: tuple[str, ...] = ()
    places: tuple[Place, ...] = ()

    # Of a stage that is paired round by round: the ids of each round's contests.
    rounds: tuple[tuple[str, ...], ...] = ()
    planned_rounds: int = 0
    rounds_exhausted: bool = False
    next_pairing: Pairing = "auto"
    # One for each round.
    wishes: tuple[Wishes, ...] = ()

    # Who goes on, by their seeds in the next stage, where an official's choice replaces the table's.
    named_qualifiers: Field = ()

    @property
    def is_bracket(self) -> bool:
        """It is laid out as a tree of series, and has no table."""
        return bool(self.places)

    @property
    def points(self) -> Points:
        return self.options.points or Points()

    @property
    def entrants(self) -> tuple[str, ...]:
        return tuple(id for id in self.field if id is not None and id != NOBODY)

    @property
    def pools(self) -> tuple[tuple[str, ...], ...]:
        """Those who are ranked against each other: each group, or else the whole field."""
        return self.groups or (self.entrants,)

    @property
    def has_rounds_left(self) -> bool:
        return len(self.rounds) < self.planned_rounds and not self.rounds_exhausted

    @property
    def is_complete(self) -> bool:
        """Of a stage that has started."""
        return not self.unfinished and not self.has_rounds_left
