"""What an organizer chooses about a tournament before it starts."""

import re
from datetime import datetime
from typing import Annotated, Any, Literal

from msgspec import Meta, field

from domain.messages import Clocks
from domain.refusal import invalid
from domain.released import moved_property
from domain.stream import Record, Visibility

# The game that stands for anything played elsewhere. It opens no matches.
REPORTED = "reported"

MAX_ENTRANTS = 16_384
MAX_SWISS_ENTRANTS = 1_024
MAX_GROUP_SIZE = 64
MAX_SERIES = 100_000
MAX_STATIONS = 2_048
MAX_STAGES = 8
MAX_TABLE_SIZE = 64
MAX_LEGS = 3
MAX_ROUNDS = 100
MAX_WORTH = 1_000

Elimination = Literal["single_elimination", "double_elimination"]
StageFormatName = Literal["single_elimination", "double_elimination", "round_robin", "swiss", "heats"]
Format = Literal[StageFormatName, "groups", "stages"]
Seating = Literal["mixed", "by_score"]
SignUpMode = Literal["closed", "open", "approval"]
Pairing = Literal["auto", "manual"]
RankedBy = Literal["points", "scores_for", "score_difference"]
ImportSource = Literal["challonge"]
Tiebreak = Literal[
    "head_to_head",
    "score_difference",
    "scores_for",
    "buchholz",
    "buchholz_cut_1",
    "sonneborn_berger",
    "wins",
    "median_buchholz",
]

ROUND_ROBIN_TIEBREAKS: tuple[Tiebreak, ...] = ("head_to_head", "score_difference", "scores_for")
SWISS_TIEBREAKS: tuple[Tiebreak, ...] = ("buchholz", "buchholz_cut_1", "sonneborn_berger")

BestOf = Annotated[int, Meta(ge=1, le=99)]
Seconds = Annotated[int, Meta(ge=1, le=30 * 24 * 3600)]
Worth = Annotated[float, Meta(ge=-MAX_WORTH, le=MAX_WORTH)]
Moment = Annotated[datetime, Meta(tz=True)]

_YEARS = range(1900, 3000)

# These concern the whole event. Every other option is a stage's.
EVENT_OPTIONS = frozenset(
    {
        "check_in",
        "turn_seconds",
        "ready_seconds",
        "sign_up",
        "capacity",
        "joint_dice",
        "self_report",
        "confirm_seconds",
    }
)

ROUND_KEY = re.compile(r"(losers:|playoff:)?[1-9][0-9]{0,2}|semifinal|third_place|final")


class Points(Record, frozen=True):
    """What a series is worth in a table."""

    win: Worth = 1
    draw: Worth = 0.5
    loss: Worth = 0
    bye: Annotated[Worth | None, Meta(description="As much as a win, unless it is given.")] = None


class Schedule(Record, frozen=True):
    """Gives each round a window on the calendar, which closes as the next one opens."""

    first_round_at: Moment
    round_seconds: Annotated[int, Meta(ge=1, le=366 * 24 * 3600)]


class Options(Record, frozen=True):
    matches_per_series: BestOf = 1
    matches_by_round: Annotated[
        dict[str, BestOf],
        Meta(description='Keys: "2", "losers:2", "playoff:2", "semifinal", "third_place" or "final".'),
    ] = field(default_factory=dict)
    third_place: bool = False
    reset: bool = True
    legs: Annotated[int, Meta(ge=1, le=MAX_LEGS, description="2 makes a round robin double.")] = 1
    rounds: Annotated[int, Meta(ge=1, le=MAX_ROUNDS)] | None = None
    pairing: Pairing = "auto"
    groups: Annotated[int, Meta(ge=1, le=4_096)] | None = None
    advance: Annotated[int, Meta(ge=1, le=MAX_GROUP_SIZE, description="From each group.")] = 2
    playoff: Elimination = "single_elimination"
    tiebreaks: tuple[Tiebreak, ...] | None = None
    check_in: bool = False
    turn_seconds: Seconds | None = None
    ready_seconds: Seconds | None = None
    points: Points | None = None
    table_size: Annotated[int, Meta(ge=2, le=MAX_TABLE_SIZE)] | None = None
    points_by_rank: Annotated[tuple[Worth, ...], Meta(min_length=1, max_length=MAX_TABLE_SIZE)] | None = None
    seating: Seating = "mixed"
    schedule: Schedule | None = None
    sign_up: SignUpMode = "closed"
    capacity: (
        Annotated[int, Meta(ge=1, le=MAX_ENTRANTS, description="Sign-ups beyond it join a waiting list.")]
        | None
    ) = None
    joint_dice: Annotated[bool, Meta(description="No die exists until every seat has contributed.")] = False
    self_report: Annotated[
        bool, Meta(description="Entrants report the results of a game played elsewhere.")
    ] = False
    confirm_seconds: Annotated[
        Seconds | None, Meta(description="After this, an unanswered report stands.")
    ] = None
    ranked_by: Annotated[RankedBy, Meta(description="What comes first in a round robin's table.")] = "points"
    grand_final: Annotated[
        bool, Meta(description="Without it, the winners' champion is first and the losers' second.")
    ] = True

    @property
    def clocks(self) -> Clocks:
        return Clocks(self.turn_seconds, self.ready_seconds)

    def best_of(self, *round_keys: str) -> int:
        """The length of a series whose round goes by these names, the most particular first."""
        for key in round_keys:
            if key in self.matches_by_round:
                return self.matches_by_round[key]
        return self.matches_per_series


class StageSetup(Record, frozen=True):
    format: StageFormatName
    options: Options = field(default_factory=Options)
    advance: (
        Annotated[int, Meta(ge=1, le=MAX_ENTRANTS, description="From each group, or from the whole field.")]
        | None
    ) = None


class TournamentSetup(Record, frozen=True):
    game: str
    format: Format
    settings: dict[str, Any]
    options: Options
    visibility: Visibility
    # The keys of the texts that hold the words taken out of the settings.
    word_keys: tuple[str, ...] = ()
    stages: tuple[StageSetup, ...] = ()
    # The version of the game's rules that every match is played under.
    game_version: int = 1
    # Only shown.
    starts_at: Moment | None = None
    imported_from: ImportSource | None = None

    # Released names only.
    tiebreaks = moved_property(__name__, "TournamentSetup.tiebreaks")
    has_losers_bracket = moved_property(__name__, "TournamentSetup.has_losers_bracket")
    capacity = moved_property(__name__, "TournamentSetup.capacity")


def check_time(at: datetime | None, name: str) -> None:
    """Far from the ends of the calendar, so that counting on from it cannot overflow."""
    if at is not None and at.year not in _YEARS:
        raise invalid(f"`{name}` is in the year {at.year}. It must be from {_YEARS[0]} to {_YEARS[-1]}.")


def check_options(options: Options) -> None:
    check_time(options.schedule.first_round_at if options.schedule else None, "first_round_at")
    for key in options.matches_by_round:
        if not ROUND_KEY.fullmatch(key):
            raise invalid(
                f"matches_by_round names no round with {key[:40]!r}. Use a round's number, "
                "losers:N, playoff:N, semifinal, third_place or final."
            )
    if options.tiebreaks and len(set(options.tiebreaks)) < len(options.tiebreaks):
        raise invalid("Each tiebreak is applied once, so it may be listed only once.")
    if (points := options.points) and not (
        points.win >= points.draw >= points.loss and points.win > points.loss
    ):
        raise invalid("In `points`, a win is worth more than a loss, and a draw lies between them.")
