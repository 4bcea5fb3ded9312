"""What an organizer chooses about a tournament before it starts."""

import re
from typing import Annotated, Any, Literal

from msgspec import Meta, field

from domain.refusal import invalid
from domain.stream import Record, Visibility

# The game that stands for anything played elsewhere. It opens no matches.
REPORTED = "reported"

MAX_ENTRANTS = 16_384
MAX_SWISS_ENTRANTS = 1_024
MAX_GROUP_SIZE = 64
MAX_SERIES = 100_000
MAX_STATIONS = 2_048

Elimination = Literal["single_elimination", "double_elimination"]
Format = Literal["single_elimination", "double_elimination", "round_robin", "swiss", "groups"]
Pairing = Literal["auto", "manual"]
Tiebreak = Literal[
    "head_to_head", "score_difference", "scores_for", "buchholz", "buchholz_cut_1", "sonneborn_berger"
]

ROUND_ROBIN_TIEBREAKS: tuple[Tiebreak, ...] = ("head_to_head", "score_difference", "scores_for")
SWISS_TIEBREAKS: tuple[Tiebreak, ...] = ("buchholz", "buchholz_cut_1", "sonneborn_berger")

BestOf = Annotated[int, Meta(ge=1, le=99)]
Seconds = Annotated[int, Meta(ge=1, le=30 * 24 * 3600)]

ROUND_KEY = re.compile(r"(losers:|playoff:)?[1-9][0-9]{0,2}|semifinal|third_place|final")


class Options(Record, frozen=True):
    matches_per_series: BestOf = 1
    matches_by_round: Annotated[
        dict[str, BestOf],
        Meta(description='Keys: "2", "losers:2", "playoff:2", "semifinal", "third_place" or "final".'),
    ] = field(default_factory=dict)
    third_place: bool = False
    reset: bool = True
    legs: Annotated[int, Meta(ge=1, le=2, description="2 makes a round robin double.")] = 1
    rounds: Annotated[int, Meta(ge=1, le=100)] | None = None
    pairing: Pairing = "auto"
    groups: Annotated[int, Meta(ge=1, le=4_096)] | None = None
    advance: Annotated[int, Meta(ge=1, le=MAX_GROUP_SIZE, description="From each group.")] = 2
    playoff: Elimination = "single_elimination"
    tiebreaks: tuple[Tiebreak, ...] | None = None
    check_in: bool = False
    turn_seconds: Seconds | None = None
    ready_seconds: Seconds | None = None

    def best_of(self, *round_keys: str) -> int:
        """The length of a series whose round goes by these names, the most particular first."""
        for key in round_keys:
            if key in self.matches_by_round:
                return self.matches_by_round[key]
        return self.matches_per_series


class TournamentSetup(Record, frozen=True):
    game: str
    format: Format
    settings: dict[str, Any]
    options: Options
    visibility: Visibility
    # The keys of the texts that hold the words taken out of the settings.
    word_keys: tuple[str, ...] = ()

    @property
    def tiebreaks(self) -> tuple[Tiebreak, ...]:
        if self.options.tiebreaks is not None:
            return self.options.tiebreaks
        return SWISS_TIEBREAKS if self.format == "swiss" else ROUND_ROBIN_TIEBREAKS

    @property
    def has_losers_bracket(self) -> bool:
        return (self.options.playoff if self.format == "groups" else self.format) == "double_elimination"

    @property
    def capacity(self) -> int:
        return {"swiss": MAX_SWISS_ENTRANTS, "round_robin": MAX_GROUP_SIZE}.get(self.format, MAX_ENTRANTS)


def check_options(options: Options) -> None:
    for key in options.matches_by_round:
        if not ROUND_KEY.fullmatch(key):
            raise invalid(
                f"matches_by_round names no round with {key[:40]!r}. Use a round's number, "
                "losers:N, playoff:N, semifinal, third_place or final."
            )
    if options.tiebreaks and len(set(options.tiebreaks)) < len(options.tiebreaks):
        raise invalid("Each tiebreak is applied once, so it may be listed only once.")
