"""What happens in a tournament. Every consequence of a command is an event, so folding decides nothing.

Events that hold, call or void a series, or concern its matches, do the same for a heat, whose id they then carry.
"""

from typing import Literal

from domain.messages import Clocks, DisputeInMatch, Report, Slot
from domain.stream import Tagged
from domain.tournament.commands import Newcomer, SeedingMethod
from domain.tournament.contest import BookedBye, ByeKind, Window
from domain.tournament.docket import TournamentDispute
from domain.tournament.heat import HeatResult
from domain.tournament.options import Moment, TournamentSetup
from domain.tournament.series import OwnReport, Seats, SeriesResult
from domain.tournament.stage import Field, Placement


class TournamentCreated(Tagged, tag="tournament_created", frozen=True):
    id: str
    rules_version: int
    owner: str
    setup: TournamentSetup


class TournamentConfigured(Tagged, tag="tournament_configured", frozen=True):
    setup: TournamentSetup


class TournamentStarted(Tagged, tag="tournament_started", frozen=True):
    # In order of seed. The format's series follow from it.
    field: tuple[str, ...]
    absent: tuple[str, ...]


class TournamentPaused(Tagged, tag="tournament_paused", frozen=True):
    pass


class TournamentResumed(Tagged, tag="tournament_resumed", frozen=True):
    pass


class TournamentFinished(Tagged, tag="tournament_finished", frozen=True):
    pass


class TournamentReopened(Tagged, tag="tournament_reopened", frozen=True):
    pass


class TournamentCancelled(Tagged, tag="tournament_cancelled", frozen=True):
    pass


class EntrantsAdded(Tagged, tag="entrants_added", frozen=True):
    entrants: tuple[Newcomer, ...]


class EntrantRemoved(Tagged, tag="entrant_removed", frozen=True):
    entrant: str


class EntrantsSeeded(Tagged, tag="entrants_seeded", frozen=True, omit_defaults=True):
    by: SeedingMethod
    order: tuple[str, ...]
    secret: str | None = None


class EntrantCheckedIn(Tagged, tag="entrant_checked_in", frozen=True):
    entrant: str
    present: bool


class EntrantJoinedLate(Tagged, tag="entrant_joined_late", frozen=True):
    entrant: str


class EntrantLeft(Tagged, tag="entrant_left", frozen=True):
    entrant: str
    status: Literal["withdrawn", "disqualified"]
    barred: bool


class EntrantReinstated(Tagged, tag="entrant_reinstated", frozen=True):
    entrant: str
    barred: bool


class EntrantTokenReplaced(Tagged, tag="entrant_token_replaced", frozen=True, omit_defaults=True):
    entrant: str
    # Because their player's token was replaced, or ended by a merge.
    with_player: bool = False


class PlacesSwapped(Tagged, tag="places_swapped", frozen=True):
    entrants: tuple[str, str]
    # What the two exchange besides their seats: seeds and groups, places in a later stage, or only this round's seats.
    scope: Literal["seeds", "berths", "round"]


class RefereeAdded(Tagged, tag="referee_added", frozen=True):
    referee: str


class RefereeTokenReplaced(Tagged, tag="referee_token_replaced", frozen=True):
    referee: str


class RefereeRemoved(Tagged, tag="referee_removed", frozen=True):
    referee: str


class StationsAdded(Tagged, tag="stations_added", frozen=True):
    stations: tuple[str, ...]


class StationRemoved(Tagged, tag="station_removed", frozen=True):
    station: str


class TextAmended(Tagged, tag="text_amended", frozen=True):
    key: str
    erased: bool


class GroupsClosed(Tagged, tag="groups_closed", frozen=True):
    pass


class StageDrawn(Tagged, tag="stage_drawn", frozen=True):
    """Which seed each qualifying place of the stage before leads to. A heuristic chose it."""

    stage: int
    placement: Placement


class StageStarted(Tagged, tag="stage_started", frozen=True):
    """Of every stage but the first, which starts with the tournament."""

    stage: int
    field: Field


class StageReseeded(Tagged, tag="stage_reseeded", frozen=True):
    stage: int
    field: Field


class StageUndone(Tagged, tag="stage_undone", frozen=True):
    """A change to the stage before took back this one and all after it."""

    stage: int


class RoundPaired(Tagged, tag="round_paired", frozen=True):
    round: int
    pairs: tuple[tuple[str, str], ...]
    # Those with a bye of either worth: each gets a series without an opponent.
    byes: tuple[str, ...]
    # Of heats, each in seat order.
    tables: tuple[tuple[str, ...], ...] = ()
    # Those whose byes were booked, who also get a series without an opponent.
    booked: tuple[tuple[str, ByeKind], ...] = ()


class RoundUnpaired(Tagged, tag="round_unpaired", frozen=True):
    round: int
    # A corrected result undid the round, rather than the organizer, who would want to pair it.
    by_correction: bool


class PairingLeftToOrganizer(Tagged, tag="pairing_left_to_organizer", frozen=True):
    """The next round does not pair itself."""

    because: Literal["made_by_hand", "booked_byes", "imported"]


class RoundsPlanned(Tagged, tag="rounds_planned", frozen=True):
    """Of the running stage."""

    rounds: int


class ClocksChanged(Tagged, tag="clocks_changed", frozen=True):
    clocks: Clocks


class DateChanged(Tagged, tag="date_changed", frozen=True):
    starts_at: Moment | None


class ByeBooked(Tagged, tag="bye_booked", frozen=True):
    entrant: str
    bye: BookedBye


class ByeCancelled(Tagged, tag="bye_cancelled", frozen=True):
    entrant: str
    stage: int
    round: int


class QualifiersNamed(Tagged, tag="qualifiers_named", frozen=True):
    stage: int
    field: Field


class WindowsOpened(Tagged, tag="windows_opened", frozen=True):
    contests: tuple[str, ...]


class WindowsClosed(Tagged, tag="windows_closed", frozen=True):
    """On contests without a result."""

    contests: tuple[str, ...]


class WindowMoved(Tagged, tag="window_moved", frozen=True):
    contest: str
    window: Window


class RoundsExhausted(Tagged, tag="rounds_exhausted", frozen=True):
    pass


class SeriesSeated(Tagged, tag="series_seated", frozen=True):
    series: str
    seats: Seats


class SeriesDecided(Tagged, tag="series_decided", frozen=True):
    series: str
    result: SeriesResult


class SeriesReopened(Tagged, tag="series_reopened", frozen=True):
    series: str


class SeriesVoided(Tagged, tag="series_voided", frozen=True):
    """Play that a correction undid. The events after it say how."""

    series: str


class SeriesHeld(Tagged, tag="series_held", frozen=True):
    series: str


class SeriesReleased(Tagged, tag="series_released", frozen=True):
    series: str


class SeriesCalled(Tagged, tag="series_called", frozen=True):
    series: str
    station: str


class HeatSeated(Tagged, tag="heat_seated", frozen=True):
    heat: str
    entrants: tuple[str, ...]


class HeatAbsencesChanged(Tagged, tag="heat_absences_changed", frozen=True):
    heat: str
    absent: tuple[str, ...]


class HeatDecided(Tagged, tag="heat_decided", frozen=True):
    heat: str
    result: HeatResult


class HeatReopened(Tagged, tag="heat_reopened", frozen=True):
    heat: str


class MatchOpened(Tagged, tag="match_opened", frozen=True):
    slot: Slot
    entrants: tuple[str, ...]


class MatchReported(Tagged, tag="match_reported", frozen=True):
    report: Report


class MatchVoided(Tagged, tag="match_voided", frozen=True):
    slot: Slot
    started: bool


class VoidedMatchHadStarted(Tagged, tag="voided_match_had_started", frozen=True):
    """A first move raced the change that voided its match, and lost."""

    slot: Slot


class PlayerLinked(Tagged, tag="player_linked", frozen=True):
    """Of an entrant after their entry, or of a referee."""

    person: str
    player: str | None
    heard: int


class PlayerMerged(Tagged, tag="player_merged", frozen=True):
    person: str
    player: str
    into: str
    heard: int


class PlayerFollowed(Tagged, tag="player_followed", frozen=True):
    person: str
    heard: int


class SignedUp(Tagged, tag="signed_up", frozen=True):
    """It is pending, unless a further event enters or queues it."""

    entrant: str
    player: str
    heard: int
    at: Moment


class SignUpQueued(Tagged, tag="sign_up_queued", frozen=True):
    entrant: str


class SignUpEnded(Tagged, tag="sign_up_ended", frozen=True):
    """Before it had a place."""

    entrant: str


class SignUpsCleared(Tagged, tag="sign_ups_cleared", frozen=True):
    """As junk: they lose their places and their names."""

    entrants: tuple[str, ...]


class ResultReported(Tagged, tag="result_reported", frozen=True):
    series: str
    report: OwnReport


class ReportTimed(Tagged, tag="report_timed", frozen=True):
    series: str
    # None while the opponent cannot answer.
    stands_at: Moment | None


class TournamentDisputeRaised(Tagged, tag="dispute_raised", frozen=True):
    dispute: TournamentDispute


class TournamentDisputeClosed(Tagged, tag="dispute_closed", frozen=True):
    dispute: str
    upheld: bool


class HoldChanged(Tagged, tag="hold_changed", frozen=True):
    """Of a disqualified entrant's dispute, here or in a match."""

    dispute: str
    entrant: str
    holds: bool


class VoidedMatchDisputed(Tagged, tag="voided_match_disputed", frozen=True):
    """Its open disputes, as of its `version`. They are about the result that took its place."""

    slot: Slot
    version: int
    disputed: bool
    disputes: tuple[DisputeInMatch, ...]


class ResultKept(Tagged, tag="result_kept", frozen=True):
    """The bracket does not follow this match's new verdict, which would undo what is final."""

    slot: Slot


DisputeEvent = (
    ResultReported
    | ReportTimed
    | TournamentDisputeRaised
    | TournamentDisputeClosed
    | HoldChanged
    | VoidedMatchDisputed
    | ResultKept
)

PeopleEvent = (
    PlayerLinked | PlayerMerged | PlayerFollowed | SignedUp | SignUpQueued | SignUpEnded | SignUpsCleared
)

Event = (
    TournamentCreated
    | TournamentConfigured
    | TournamentStarted
    | TournamentPaused
    | TournamentResumed
    | TournamentFinished
    | TournamentReopened
    | TournamentCancelled
    | EntrantsAdded
    | EntrantRemoved
    | EntrantsSeeded
    | EntrantCheckedIn
    | EntrantJoinedLate
    | EntrantLeft
    | EntrantReinstated
    | EntrantTokenReplaced
    | PlacesSwapped
    | RefereeAdded
    | RefereeTokenReplaced
    | RefereeRemoved
    | StationsAdded
    | StationRemoved
    | TextAmended
    | GroupsClosed
    | StageDrawn
    | StageStarted
    | StageReseeded
    | StageUndone
    | RoundPaired
    | RoundUnpaired
    | PairingLeftToOrganizer
    | RoundsPlanned
    | ClocksChanged
    | DateChanged
    | ByeBooked
    | ByeCancelled
    | QualifiersNamed
    | WindowsOpened
    | WindowsClosed
    | WindowMoved
    | RoundsExhausted
    | SeriesSeated
    | SeriesDecided
    | SeriesReopened
    | SeriesVoided
    | SeriesHeld
    | SeriesReleased
    | SeriesCalled
    | HeatSeated
    | HeatAbsencesChanged
    | HeatDecided
    | HeatReopened
    | MatchOpened
    | MatchReported
    | MatchVoided
    | VoidedMatchHadStarted
    | DisputeEvent
    | PeopleEvent
)
