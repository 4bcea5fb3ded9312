"""What can be asked of a match, as it is logged."""

from datetime import datetime
from typing import Annotated, Any, Generic, Literal, TypeVar

from msgspec import UNSET, Meta, UnsetType

from domain.games.interface import MAX_SEATS, Move, Seat
from domain.messages import Directions, Slot
from domain.stream import Record, Tagged, Visibility

MoveT = TypeVar("MoveT")

Version = Annotated[int, Meta(ge=1, le=2**31 - 1)]
Seconds = Annotated[int, Meta(ge=1, le=366 * 24 * 3600)]
Nonce = Annotated[str, Meta(max_length=256)]
ChainLink = Annotated[
    str, Meta(pattern="^[0-9a-fA-F]{64}$", min_length=64, max_length=64, description="32 bytes in hex.")
]
RuleId = Annotated[str, Meta(max_length=20)]
Prose = Annotated[str, Meta(min_length=1, max_length=2000)]
Seats = Annotated[tuple[Seat, ...], Meta(max_length=MAX_SEATS)]
# The rule under which the clock forfeits a seat.
CLOCK_RULE = "ALL-9"


class Berth(Record, frozen=True):
    """Where in a tournament a match is played, and by which entrant in each seat."""

    tournament: str
    slot: Slot
    entrants: tuple[str, ...]


class Setup(Record, frozen=True):
    match: str
    game: str
    rules_version: int
    settings: dict[str, Any]
    seats: int
    owner: str
    visibility: Visibility
    turn_seconds: Seconds | None = None
    ready_seconds: Seconds | None = None
    berth: Berth | None = None
    # Unset with server dice, so that it is left out of their bytes. So is an `anchor`.
    joint_dice: bool | UnsetType = UNSET


class Create(Tagged, tag="create", frozen=True):
    setup: Setup
    directions: Directions | None = None


class Ready(Tagged, tag="ready", frozen=True):
    seat: Seat | None = None
    nonce: Nonce | None = None
    anchor: ChainLink | UnsetType = UNSET


class GiveLink(Tagged, tag="link", frozen=True):
    link: ChainLink
    seat: Seat | None = None


class Resign(Move, tag="resign", frozen=True):
    """Give up. A move in every game."""


class MakeMove(Tagged, Generic[MoveT], tag="move", frozen=True):
    move: MoveT


class RaiseDispute(Tagged, tag="dispute", frozen=True):
    id: str
    version: int
    # The claim's seal.
    claim: str
    seat: Seat | None = None
    rule: str | None = None


class Judgement(Tagged, frozen=True, kw_only=True, omit_defaults=True):
    """What all rulings share. In the log, `reason` is the seal of the official's words."""

    reason: Prose
    dispute: Annotated[str, Meta(max_length=100)] | None = None
    rule: RuleId | None = None
    cascade: bool | tuple[str, ...] | None = False


class Dismiss(Judgement, tag="dismiss", frozen=True):
    """Close a dispute and change nothing."""


class Foul(Judgement, tag="foul", frozen=True):
    """Penalise a seat. `offence` is a short label such as `magic`; the story belongs in `reason`."""

    seat: Seat
    offence: Annotated[str, Meta(pattern=r"^\w[\w '-]*$", max_length=40)]
    penalty: Literal["warning", "point", "forfeit"]


class Forfeit(Judgement, tag="forfeit", frozen=True):
    seats: Annotated[tuple[Seat, ...], Meta(min_length=1, max_length=MAX_SEATS)]


class Rewind(Judgement, tag="rewind", frozen=True):
    """Put play back. `to_version` is the last entry kept."""

    to_version: Version


class Pause(Judgement, tag="pause", frozen=True):
    """Stop play and its clock."""


class Resume(Judgement, tag="resume", frozen=True):
    """End a pause."""


class SetResult(Judgement, tag="set_result", frozen=True):
    """End the match as stated. No winners is a draw."""

    winners: Seats
    scores: tuple[Annotated[int, Meta(ge=-1_000_000, le=1_000_000)], ...] | None = None


class Void(Judgement, tag="void", frozen=True):
    """End the match without a result."""


class Overturn(Judgement, tag="overturn", frozen=True):
    """Undo the ruling that was logged at `version`."""

    version: Version


class RestartDice(Judgement, tag="restart_dice", frozen=True):
    """Ask every seat for a new anchor, and throw away a die that is pending. For joint dice only."""


Ruling = Dismiss | Foul | Forfeit | Rewind | Pause | Resume | SetResult | Void | Overturn | RestartDice


class MakeRuling(Tagged, tag="ruling", frozen=True):
    ruling: Ruling
    # The series that the official was told would be played again.
    affected: tuple[str, ...] = ()


class CheckClock(Tagged, tag="check_clock", frozen=True):
    # Since when the service has been there to take a move.
    up_since: Annotated[datetime, Meta(tz=True)]


class Reseed(Tagged, tag="reseed", frozen=True):
    """After a restore: play that the backup lacks may have shown the coming dice."""


class Direct(Tagged, tag="direct", frozen=True):
    directions: Directions


class ReplaceToken(Tagged, tag="replace_token", frozen=True):
    seat: Seat


class AmendText(Tagged, tag="amend_text", frozen=True):
    """Note that words kept beside the log were corrected or erased."""

    key: str
    erased: bool


CommandButMove = (
    Create
    | Ready
    | GiveLink
    | RaiseDispute
    | MakeRuling
    | CheckClock
    | Reseed
    | Direct
    | ReplaceToken
    | AmendText
)
Command = CommandButMove | MakeMove[Any]
