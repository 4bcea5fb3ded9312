"""What can be asked of a tournament. A `reason` here is the seal of the words, never the words."""

from typing import Literal

from domain.link import Report
from domain.stream import Record, Tagged
from domain.tournament.options import TournamentSetup
from domain.tournament.series import Scores

# True accepts the loss of whichever started series depend on a change; a list accepts exactly those.
Cascade = bool | tuple[str, ...]
SeedingMethod = Literal["hand", "rating", "draw"]


class Newcomer(Record, frozen=True, omit_defaults=True):
    id: str
    seed: int | None = None
    rating: float | None = None


class Round(Record, frozen=True):
    """Who does what in one round: a Swiss has pairs and byes, and heats have tables."""

    pairs: tuple[tuple[str, str], ...]
    bye: str | None = None
    half_point_byes: tuple[str, ...] = ()
    sitting_out: tuple[str, ...] = ()
    tables: tuple[tuple[str, ...], ...] = ()


class Create(Tagged, tag="create", frozen=True):
    id: str
    setup: TournamentSetup
    # In hex, from the server key. The ids of the tournament's matches are derived from it.
    match_key: str
    # The edition of the tournament rules.
    rules_version: int = 1


class Configure(Tagged, tag="configure", frozen=True):
    setup: TournamentSetup


class AddEntrants(Tagged, tag="add_entrants", frozen=True):
    entrants: tuple[Newcomer, ...]


class RemoveEntrant(Tagged, tag="remove_entrant", frozen=True):
    entrant: str


class Seed(Tagged, tag="seed", frozen=True):
    by: SeedingMethod
    # By hand, the top seeds in order. In a draw, the top seeds that are kept out of it.
    entrants: tuple[str, ...] = ()


class CheckIn(Tagged, tag="check_in", frozen=True):
    entrant: str
    present: bool = True
    reason: str | None = None


class Withdraw(Tagged, tag="withdraw", frozen=True):
    entrant: str
    reason: str | None = None


class Disqualify(Tagged, tag="disqualify", frozen=True):
    entrant: str
    reason: str | None = None


class Reinstate(Tagged, tag="reinstate", frozen=True):
    entrant: str
    reason: str | None = None


class ReplaceToken(Tagged, tag="replace_token", frozen=True):
    entrant: str
    reason: str | None = None


class Swap(Tagged, tag="swap", frozen=True):
    entrants: tuple[str, str]


class AddReferee(Tagged, tag="add_referee", frozen=True):
    referee: str


class RemoveReferee(Tagged, tag="remove_referee", frozen=True):
    referee: str


class AddStations(Tagged, tag="add_stations", frozen=True):
    stations: tuple[str, ...]


class RemoveStation(Tagged, tag="remove_station", frozen=True):
    station: str


class Start(Tagged, tag="start", frozen=True):
    pass


class Pause(Tagged, tag="pause", frozen=True):
    reason: str | None = None


class Resume(Tagged, tag="resume", frozen=True):
    reason: str | None = None


class Cancel(Tagged, tag="cancel", frozen=True):
    reason: str | None = None


class PairRound(Tagged, tag="pair_round", frozen=True):
    # None says that no legal round is left, which ends the stage early.
    round: Round | None


class UnpairRound(Tagged, tag="unpair_round", frozen=True):
    round: int


class EnterResult(Tagged, tag="enter_result", frozen=True):
    series: str
    winner: str | None
    scores: Scores | None = None
    forfeit: bool = False
    reason: str | None = None
    cascade: Cascade = False
    revision: int | None = None


class ReopenSeries(Tagged, tag="reopen_series", frozen=True):
    series: str
    reason: str
    cascade: Cascade = False
    revision: int | None = None


class EnterRanks(Tagged, tag="enter_ranks", frozen=True):
    heat: str
    ranks: tuple[int, ...]
    reason: str | None = None
    cascade: Cascade = False
    revision: int | None = None


class ReopenHeat(Tagged, tag="reopen_heat", frozen=True):
    heat: str
    reason: str
    cascade: Cascade = False
    revision: int | None = None


class AmendText(Tagged, tag="amend_text", frozen=True):
    """Note that words kept beside the log were corrected or erased."""

    key: str
    erased: bool


class TakeReport(Tagged, tag="take_report", frozen=True):
    report: Report


# An official's say on the result of a contest. Each takes a `cascade`.
ResultCommand = EnterResult | ReopenSeries | EnterRanks | ReopenHeat

Command = (
    Create
    | Configure
    | AddEntrants
    | RemoveEntrant
    | Seed
    | CheckIn
    | Withdraw
    | Disqualify
    | Reinstate
    | ReplaceToken
    | Swap
    | AddReferee
    | RemoveReferee
    | AddStations
    | RemoveStation
    | Start
    | Pause
    | Resume
    | Cancel
    | PairRound
    | UnpairRound
    | EnterResult
    | ReopenSeries
    | EnterRanks
    | ReopenHeat
    | AmendText
    | TakeReport
)
