"""Tournaments in the store: their summary, and the jobs that their entries cause."""

from collections.abc import Sequence
from datetime import datetime

from domain.notices.of_tournament import tournament_notices
from domain.stream import AnyEntry, Record
from domain.tournament.aggregate import TOURNAMENT
from domain.tournament.calendar import next_change
from domain.tournament.directions import redirected
from domain.tournament.impartiality import check_impartial
from domain.tournament.options import Format, SignUpMode
from domain.tournament.rounds import pairs_itself_now
from domain.tournament.state import Tournament
from service.store.kinds import Job, Kind, Summary
from service.store.notices import announcement
from service.usecases.kinds.event_results import EVENT_RESULTS
from service.usecases.kinds.player_rows import PLAYER_LINKS, PLAYER_RESULTS, people_touched
from service.usecases.kinds.ruling_rows import TOURNAMENT_RULINGS
from service.usecases.large_tournaments import is_large

NOUN = "tournament"


class Details(Record, frozen=True, omit_defaults=True):
    format: Format
    entrants: int
    starts_at: datetime | None = None
    sign_up: SignUpMode = "closed"


def _summary(state: Tournament) -> Summary:
    return Summary(
        state.owner,
        state.visibility == "public",
        state.created_at,
        state.setup.game,
        state.status,
        disputed=bool(state.disputed or state.undecided),
        details=Details(
            state.setup.format, len(state.entrants), state.setup.starts_at, state.options.sign_up
        ),
    )


def _jobs(before: Tournament | None, after: Tournament) -> Sequence[Job]:
    jobs = []
    if slots := redirected(before, after):
        # By match id, so that a request for a match can see that it is about to open.
        jobs.append(Job("direct", {after.match_id(slot): slot for slot in slots}))
    if pairs_itself_now(after) and not (before and pairs_itself_now(before)):
        jobs.append(Job("pair"))
    if (at := next_change(after)) and at != (before and next_change(before)):
        jobs.append(Job("calendar", at, due_at=at))
    if people := _with_news_for_players(before, after):
        jobs.append(Job("to_players", people))
    return jobs


def _with_news_for_players(before: Tournament | None, after: Tournament) -> list[str]:
    def news(state: Tournament | None, person: str) -> tuple[object, ...] | None:
        link = state.links.get(person) if state else None
        return (link.player, link.replaced_in, link.cleared) if link else None

    return [id for id in people_touched(before, after) if news(after, id) not in (None, news(before, id))]


def _announcement(before: Tournament, after: Tournament, entry: AnyEntry) -> Job | None:
    if not (notices := tournament_notices(before, after)):
        return None
    return announcement(
        notices,
        organizer=after.owner,
        at=entry.at,
        tournament=after.id,
        private=after.visibility == "private",
    )


TOURNAMENTS: Kind[Tournament] = Kind(
    "t_",
    NOUN,
    TOURNAMENT,
    _summary,
    _jobs,
    projections=(PLAYER_LINKS, PLAYER_RESULTS, EVENT_RESULTS, TOURNAMENT_RULINGS),
    is_large=lambda state: state is None or is_large(state),
    screen=check_impartial,
    announcement=_announcement,
)
