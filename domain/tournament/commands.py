"""What can be asked of a tournament. A `reason` here is the seal of the words, never the words."""

from typing import Literal

from msgspec import UNSET, UnsetType

from domain.messages import Clocks, Report, Slot
from domain.stream import Record, Tagged
from domain.tournament.contest import ByeKind
from domain.tournament.options import Moment, TournamentSetup
from domain.tournament.past import Past
from domain.tournament.series import Scores

# True accepts the loss of whichever started series depend on a change; a list accepts exactly those.
Cascade = bool | tuple[str, ...]
SeedingMethod = Literal["hand", "rating", "draw", "season"]


class Newcomer(Record, frozen=True, omit_defaults=True):
    id: str
    seed: int | None = None
    rating: float | None = None
    player: str | None = None
    # The player's version. At 0, the player is to be made from this entrant.
    heard: int = 0


class NewLink(Record, frozen=True):
    entrant: str
    # None unlinks.
    player: str | None
    heard: int = 0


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
    # What a copy takes over from its original, so that it is made whole or not at all.
    stations: tuple[str, ...] = ()
    entrants: tuple[Newcomer, ...] = ()
    # Of an imported one that has started.
    past: Past | None = None


class Configure(Tagged, tag="configure", frozen=True):
    setup: TournamentSetup


class AddEntrants(Tagged, tag="add_entrants", frozen=True):
    entrants: tuple[Newcomer, ...]


class RemoveEntrant(Tagged, tag="remove_entrant", frozen=True):
    entrant: str


class Seed(Tagged, tag="seed", frozen=True):
    by: SeedingMethod
    # By hand or by a season, the top seeds in order. In a draw, the top seeds that are kept out of it.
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
    final: bool = False


class Reinstate(Tagged, tag="reinstate", frozen=True):
    entrant: str
    reason: str | None = None
    dispute: str | None = None
    final: bool = False


class ReplaceToken(Tagged, tag="replace_token", frozen=True):
    entrant: str
    reason: str | None = None


class ReplaceTokens(Tagged, tag="replace_tokens", frozen=True):
    """Those of all referees, and of the entrants whose tokens do not follow a player's."""


class Swap(Tagged, tag="swap", frozen=True):
    entrants: tuple[str, str]


class AddReferee(Tagged, tag="add_referee", frozen=True, omit_defaults=True):
    referee: str
    # The player whom the referee is, and that player's version.
    player: str | None = None
    heard: int = 0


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
    # The organizer chose the pairs or the tables.
    by_hand: bool = False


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
    # The one that this upholds.
    dispute: str | None = None
    # The organizer's, which no referee may undo.
    final: bool = False


class ReopenSeries(Tagged, tag="reopen_series", frozen=True):
    series: str
    reason: str
    cascade: Cascade = False
    revision: int | None = None
    dispute: str | None = None
    final: bool = False


class EnterRanks(Tagged, tag="enter_ranks", frozen=True):
    heat: str
    ranks: tuple[int, ...]
    reason: str | None = None
    cascade: Cascade = False
    revision: int | None = None
    # Those who did not come. None keeps those whom the result so far has, if they are still ranked last.
    absent: tuple[str, ...] | None = None
    dispute: str | None = None
    final: bool = False


class ReopenHeat(Tagged, tag="reopen_heat", frozen=True):
    heat: str
    reason: str
    cascade: Cascade = False
    revision: int | None = None
    dispute: str | None = None
    final: bool = False


class ReportResult(Tagged, tag="report_result", frozen=True, kw_only=True):
    series: str
    entrant: str
    winner: str | None
    scores: Scores | None = None
    revision: int | None = None
    # The id for the dispute that opens if the opponent has reported otherwise.
    dispute: str


class RaiseDispute(Tagged, tag="raise_dispute", frozen=True, kw_only=True):
    id: str
    entrant: str
    # The claim's seal.
    claim: str
    # Either the act in that entry, or the newest that stands about that series or heat.
    version: int | None = None
    contest: str | None = None


class RuleOnDispute(Tagged, tag="rule_on_dispute", frozen=True):
    ruling: Literal["dismiss", "hold"]
    dispute: str
    reason: str


class SetAsideDisputes(Tagged, tag="set_aside_disputes", frozen=True):
    """Those of damaged matches that no longer give a result, since nobody can rule on them."""

    slots: tuple[Slot, ...]


class AmendText(Tagged, tag="amend_text", frozen=True):
    """Note that words kept beside the log were corrected or erased."""

    key: str
    erased: bool


class Adjust(Tagged, tag="adjust", frozen=True):
    """The changes that are possible after the start. What is left out stays as it is."""

    # Of the running stage.
    rounds: int | None = None
    clocks: Clocks | None = None
    starts_at: Moment | UnsetType | None = UNSET
    amended: tuple[AmendText, ...] = ()


class BookBye(Tagged, tag="book_bye", frozen=True):
    entrant: str
    round: int
    kind: ByeKind


class CancelBye(Tagged, tag="cancel_bye", frozen=True):
    entrant: str
    round: int


class NameQualifiers(Tagged, tag="name_qualifiers", frozen=True):
    # The finished one.
    stage: int
    # In order of their seeds in the next.
    entrants: tuple[str, ...]
    reason: str
    cascade: Cascade = False
    dispute: str | None = None
    final: bool = False


class MoveWindow(Tagged, tag="move_window", frozen=True):
    contest: str
    opens_at: Moment | None = None
    closes_at: Moment | None = None
    is_heat: bool = False
    dispute: str | None = None
    reason: str | None = None


class CheckCalendar(Tagged, tag="check_calendar", frozen=True):
    # Since when the service has been there to hear that an entrant is ready.
    up_since: Moment
    # Contests whose open match is damaged, so that nobody can say ready in it.
    damaged: tuple[str, ...] = ()


class LinkPlayers(Tagged, tag="link_players", frozen=True):
    links: tuple[NewLink, ...]


class FollowPlayer(Tagged, tag="follow_player", frozen=True, omit_defaults=True):
    """What has become of a player, up to their version `heard`, for the entrant or referee who points at them."""

    person: str
    player: str
    heard: int
    name: Literal["corrected", "erased"] | None = None
    new_token: bool = False
    # They were merged into this player, who was at that version.
    into: str | None = None
    into_heard: int = 0


class SignUp(Tagged, tag="sign_up", frozen=True):
    entrant: str
    player: str
    heard: int


class ApproveSignUps(Tagged, tag="approve_sign_ups", frozen=True):
    entrants: tuple[str, ...]
    over_capacity: bool = False


class EndSignUp(Tagged, tag="end_sign_up", frozen=True):
    entrant: str


class ClearSignUps(Tagged, tag="clear_sign_ups", frozen=True):
    entrants: tuple[str, ...]


class TakeReport(Tagged, tag="take_report", frozen=True):
    report: Report


# An official's say on the result of a contest or a stage. Each takes a `cascade`.
ResultCommand = EnterResult | ReopenSeries | EnterRanks | ReopenHeat | NameQualifiers
MayBeFinal = ResultCommand | Disqualify | Reinstate
MayUphold = ResultCommand | Reinstate | MoveWindow
# Each can be disputed, and has a `reason`.
OfficialsAct = MayBeFinal | Withdraw | MoveWindow | RuleOnDispute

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
    | ReplaceTokens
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
    | Adjust
    | BookBye
    | CancelBye
    | NameQualifiers
    | MoveWindow
    | CheckCalendar
    | LinkPlayers
    | FollowPlayer
    | SignUp
    | ApproveSignUps
    | EndSignUp
    | ClearSignUps
    | TakeReport
    | ReportResult
    | RaiseDispute
    | RuleOnDispute
    | SetAsideDisputes
)


def seal_in(command: Command) -> str | None:
    """Of its reason or its claim."""
    return command.claim if isinstance(command, RaiseDispute) else getattr(command, "reason", None)
