"""What the engine asks of a format. A format only answers: it emits no events and changes nothing."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from typing import ClassVar

from domain.refusal import invalid, wrong_state
from domain.stream import Tagged
from domain.tournament import events as e
from domain.tournament.commands import Round
from domain.tournament.contest import ByeKind
from domain.tournament.options import MAX_ENTRANTS, Tiebreak, TournamentSetup
from domain.tournament.seating import game_name, table_range
from domain.tournament.series import Seats, Series
from domain.tournament.stage import Field, Place, Placement, Stage
from domain.tournament.state import Contest, Tournament
from domain.tournament.tables import Row, table

# Where an entrant stands in a stage. Higher is better, and equal marks share a rank.
Mark = tuple[float, ...]

SERIES_OPTIONS = frozenset({"matches_per_series", "matches_by_round", "schedule"})
# Each tier of qualifiers tries this many shifts against the tiers above it.
_SHIFTS = 8


class StageFormat(ABC):
    """The defaults are those of a format whose series make a table."""

    # The options that it reads. Any other that it is given earns a warning.
    options: ClassVar[frozenset[str]]
    default_tiebreaks: ClassVar[tuple[Tiebreak, ...]] = ()
    # It ranks by points, so another stage can follow it.
    has_table: ClassVar[bool] = True
    has_losers_bracket: ClassVar[bool] = False
    # It can be laid out before its entrants are known, and then has `Stage.places` for them.
    waits_for_entrants: ClassVar[bool] = False

    @abstractmethod
    def name(self, stage: Stage, size: int) -> str:
        """What people call a stage of this many entrants."""

    def names_a_round(self, stage: Stage, key: str) -> bool:
        """Whether a key of `matches_by_round` can name one of its rounds."""
        return key.isdigit()

    def capacity(self, stage: Stage) -> int:
        return MAX_ENTRANTS

    def pool_count(self, stage: Stage) -> int:
        """How many groups send entrants on."""
        return 1

    def check_setup(self, setup: TournamentSetup, stage: Stage) -> None:
        """Refuses what no field could play."""
        if 2 not in (seats := table_range(setup)):
            raise invalid(
                f"A tournament's series are between two entrants, and {game_name(setup)} is for "
                f"{seats[0]} to {seats[-1]} seats. Its tournaments are played in heats."
            )

    @abstractmethod
    def check_field(self, setup: TournamentSetup, stage: Stage, size: int) -> None:
        """Refuses a field of two or more that cannot play the stage as it is set up."""

    def place(self, setup: TournamentSetup, stage: Stage, pools: int, advance: int) -> Placement:
        """Seeds the qualifiers of the stage before, tier by tier, so that group mates do not meet at once."""
        company = self.first_company(setup, stage, pools * advance)
        rows: list[list[int]] = [[] for _ in range(pools)]
        for tier in range(advance):
            offers = [
                [tier * pools + (pool + shift) % pools + 1 for pool in range(pools)]
                for shift in range(min(pools, _SHIFTS))
            ]
            best = min(offers, key=lambda seeds: _reunions(rows, seeds, company))
            rows = [[*row, seed] for row, seed in zip(rows, best, strict=True)]
        return tuple(map(tuple, rows))

    def first_company(self, setup: TournamentSetup, stage: Stage, size: int) -> Mapping[int, int]:
        """For each seed, a number that it shares with the seeds that it starts out against."""
        return {}

    @abstractmethod
    def lay_out(self, state: Tournament, stage: Stage, field: Field) -> tuple[Stage, Sequence[Contest]]:
        """The stage with what it needs to remember, and the contests that it begins with in playing order."""

    def field(self, state: Tournament, stage: Stage) -> Field:
        return stage.field

    def seats(self, state: Tournament, series: Series) -> Seats:
        """Who belongs in a series, given the results that feed it."""
        return series.seats

    @abstractmethod
    def late_places(self, state: Tournament, stage: Stage) -> Sequence[Place] | None:
        """The seats that a late entrant could take, best first, or None if they need none. May refuse."""

    @abstractmethod
    def title(self, stage: Stage, contest: Contest) -> str:
        """What people call its round."""

    def table(self, state: Tournament, stage: Stage, pool: Sequence[str]) -> list[Row]:
        """From the top down. `pool` is in order of seed, and so are those whom nothing parts."""
        return table(state, pool, stage)

    def marks(self, state: Tournament, stage: Stage, rows: Sequence[Row]) -> dict[str, Mark]:
        """`rows` are those of every pool's table."""
        return {row.entrant: (not state.entrants[row.entrant].is_last_in(stage), -row.rank) for row in rows}

    def decider(self, state: Tournament, stage: Stage) -> Series | None:
        """The series that names the champion, in a format that has one."""
        return None


class PairingProblem(Tagged, frozen=True):
    """All that is needed to find the best next round. That can take a second, and is done in another process."""

    def solve(self) -> Round | None:
        """None when no round is legal."""
        raise NotImplementedError


class RoundByRound(StageFormat):
    """A format whose next round is made only once the one before it is complete."""

    # The first round is a heuristic's choice, so verification checks only that it is legal.
    chooses_opening_round: ClassVar[bool] = False
    # What can be booked for a round.
    bye_kinds: ClassVar[tuple[ByeKind, ...]] = ("zero",)
    # Ends a sentence about entrants for whom no round is legal.
    why_no_round: ClassVar[str]

    def pairs_by_score(self, stage: Stage) -> bool:
        """Whether a round rests on the results before it."""
        return True

    def late_places(self, state: Tournament, stage: Stage) -> None:
        if not stage.has_rounds_left:
            raise wrong_state("The last round has been paired, so nobody can join late.")

    @abstractmethod
    def opening_round(self, state: Tournament, stage: Stage) -> Round | None:
        """Quick, and None when too few are left to play."""

    @abstractmethod
    def problem(self, state: Tournament, stage: Stage, away: Collection[str] = ()) -> PairingProblem:
        """The next round without those who are `away` or have a bye booked."""

    @abstractmethod
    def can_go_on(self, state: Tournament, stage: Stage) -> bool:
        """Whether any next round is legal."""

    @abstractmethod
    def check_round(self, state: Tournament, stage: Stage, round: Round) -> None:
        """Refuses an illegal round. Everyone who is playing is known to have exactly one place in it."""

    @abstractmethod
    def lay_out_round(self, stage: Stage, paired: e.RoundPaired, id_prefix: str) -> Sequence[Contest]:
        """The contests of a round, in playing order."""

    def check_swap(self, state: Tournament, stage: Stage, pair: tuple[str, str]) -> None:
        """Refuses to exchange two places in the newest round, if that would make it illegal."""


def _reunions(rows: list[list[int]], seeds: list[int], company: Mapping[int, int]) -> int:
    return sum(
        seed in company and company[seed] == company.get(mate)
        for row, seed in zip(rows, seeds, strict=True)
        for mate in row
    )
