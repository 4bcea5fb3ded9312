"""Matches in the store: their summary, and the jobs that their entries cause."""

from collections.abc import Sequence
from datetime import datetime

from domain.match.aggregate import MATCH
from domain.match.events import Result
from domain.match.state import Match
from domain.notices.of_match import match_notices
from domain.stream import AnyEntry, Record
from service.store.kinds import Job, Kind, Summary
from service.store.notices import announcement
from service.usecases.kinds.ruling_rows import MATCH_RULINGS


class Details(Record, frozen=True, omit_defaults=True):
    seats: int
    series: str | None
    result: Result | None
    # When each was raised, and its id.
    open_disputes: tuple[tuple[datetime, str], ...] = ()


def _summary(match: Match) -> Summary:
    setup, berth = match.setup, match.setup.berth
    return Summary(
        setup.owner,
        setup.visibility == "public",
        match.created_at,
        setup.game,
        match.status,
        berth.tournament if berth else None,
        berth.entrants if berth else (),
        match.disputed,
        bool(match.disputes),
        Details(
            setup.seats,
            berth.slot.series if berth else None,
            match.play.result,
            raised_at(match) if match.disputed else (),
        ),
    )


def raised_at(match: Match) -> tuple[tuple[datetime, str], ...]:
    """The time and id of each open dispute, oldest first."""
    return tuple(sorted((match.disputes[place].at, id) for id, place in match.open_disputes.items()))


def _jobs(before: Match | None, after: Match) -> Sequence[Job]:
    jobs = []
    if after.reported_in != (before.reported_in if before else 0):
        jobs.append(Job("report"))
    if after.clock.due and after.deadline not in (None, before and before.deadline):
        jobs.append(Job("clock", due_at=after.deadline))
    return jobs


def _announcement(before: Match, after: Match, entry: AnyEntry) -> Job | None:
    if not (notices := match_notices(before, after, entry)):
        return None
    tournament = after.setup.berth.tournament if after.setup.berth else None
    return announcement(
        notices,
        organizer=after.owner,
        at=entry.at,
        tournament=tournament,
        private=after.visibility == "private",
    )


MATCHES: Kind[Match] = Kind(
    "m_", "match", MATCH, _summary, _jobs, projections=(MATCH_RULINGS,), announcement=_announcement
)
