"""What a notice holds: ids and numbers, and none of people's words. Notices are stored, so only ever add to this."""

from datetime import datetime
from typing import Literal

from domain.match.events import DisputeRaised, RulingMade, TimedOut
from domain.stream import Actor, Record, Tagged
from domain.tournament.docket import ActType, SubjectKind
from domain.tournament.heat import HeatResult
from domain.tournament.people import SignUpStatus
from domain.tournament.series import SeriesResult

NoticeType = Literal[
    "tournament.started",
    "tournament.finished",
    "sign_up.received",
    "series.called",
    "series.finished",
    "series.corrected",
    "series.overdue",
    "heat.called",
    "heat.finished",
    "heat.corrected",
    "heat.overdue",
    "dispute.raised",
    "ruling.made",
]


class _Facts(Tagged, frozen=True, kw_only=True, omit_defaults=True):
    # Whom it is about. In a match that stands alone, its seats.
    entrants: tuple[str, ...] = ()


class StartFacts(_Facts, tag="start", frozen=True, kw_only=True):
    field_size: int


class FinishFacts(_Facts, tag="finish", frozen=True, kw_only=True):
    """`entrants` has the champion, or all who share first place."""

    # It was finished already, and a correction changed who is first.
    is_correction: bool = False


class SignUpFacts(_Facts, tag="sign_up", frozen=True, kw_only=True):
    status: SignUpStatus


class _ContestFacts(_Facts, frozen=True, kw_only=True):
    id: str
    title: str
    stage: int
    round: int
    revision: int
    # The one to be played, or else the last that was.
    match: str | None = None
    station: str | None = None
    opens_at: datetime | None = None
    closes_at: datetime | None = None


class SeriesFacts(_ContestFacts, tag="series", frozen=True, kw_only=True):
    result: SeriesResult | None = None
    # The result that a correction replaced or took back.
    previous: SeriesResult | None = None


class HeatFacts(_ContestFacts, tag="heat", frozen=True, kw_only=True):
    result: HeatResult | None = None
    previous: HeatResult | None = None


class MatchCaseFacts(_Facts, tag="match_case", frozen=True, kw_only=True):
    """A dispute or a ruling in a match. Its claim or reason is a seal, as in the log."""

    match: str
    event: DisputeRaised | RulingMade | TimedOut


class DocketFacts(_Facts, tag="docket", frozen=True, kw_only=True):
    """A dispute about a tournament's own act, or a ruling there."""

    about: SubjectKind
    contest: str | None = None
    # With "{0}" where the name of the first of `entrants` goes, and so on.
    wording: str
    dispute: str | None = None
    raised_by: str | None = None
    appeal: bool | None = None
    act: ActType | None = None
    by: Actor | None = None
    # Of the claim or the reason.
    seal: str | None = None


Facts = StartFacts | FinishFacts | SignUpFacts | SeriesFacts | HeatFacts | MatchCaseFacts | DocketFacts


class Notice(Record, frozen=True):
    type: NoticeType
    # Tells it from the entry's other notices of this type.
    subject: str
    facts: Facts
