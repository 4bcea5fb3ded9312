"""Lists of matches, from their summaries."""

from contextlib import suppress
from datetime import datetime
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from domain.match.events import Result
from domain.match.outbound import SeatView, seat_views
from domain.match.state import Status, seat_id
from domain.words import ERASED, name_key
from service.store.damage import Damaged
from service.store.summaries import Filter
from service.usecases.access import Caller, may_watch
from service.usecases.cairn import Cairn
from service.usecases.kinds.matches import MATCHES, Details
from service.usecases.kinds.tournaments import TOURNAMENTS
from service.usecases.paging import ListQuery
from service.usecases.players.directory import entrants_of

Short = Annotated[str, Meta(max_length=100)]


class MatchQuery(ListQuery, frozen=True, kw_only=True):
    game: Short | None = None
    status: Status | None = None
    tournament: Short | None = None
    # Only matches with an open dispute.
    disputed: bool = False
    # Leave out other organizers' public matches.
    mine: bool = False


class ListedMatch(Struct):
    id: str
    game: str
    status: Status
    created_at: datetime
    tournament: str | None
    series: str | None
    seats: list[SeatView]
    disputed: bool
    result: Result | None
    # Its log has been found damaged. The rest is as it stood before that.
    damaged: bool = False


class MatchList(Struct):
    matches: list[ListedMatch]
    next: str | None


async def list_matches(cairn: Cairn, caller: Caller, query: MatchQuery) -> MatchList:
    wanted = Filter(
        game=query.game, status=query.status, tournament=query.tournament, disputed=query.disputed
    )
    filters = await _within_reach(cairn, caller, wanted, query.mine)
    if not filters:
        return MatchList([], None)
    rows, following = await cairn.summaries.page(MATCHES, filters, query.after, query.limit)
    details = [msgspec.json.decode(row["details"], type=Details) for row in rows]
    people = [_people(row, detail) for row, detail in zip(rows, details, strict=True)]
    names = await cairn.texts.across([place for places in people for place in places])
    matches = [
        ListedMatch(
            row["stream"],
            row["game"],
            row["status"],
            row["created_at"],
            row["tournament"],
            detail.series,
            seat_views([names.get(place, ERASED) for place in places], row["entrants"]),
            row["disputed"],
            detail.result,
            damaged=row["stream"] in cairn.log.damage.known,
        )
        for row, detail, places in zip(rows, details, people, strict=True)
    ]
    return MatchList(matches, following)


async def _within_reach(cairn: Cairn, caller: Caller, wanted: Filter, mine: bool) -> list[Filter]:
    home = caller.stream
    if caller.role == "player" and home is not None:
        if home.startswith(MATCHES.prefix):
            return [replace(wanted, stream=home)]
        return [
            replace(wanted, tournament=tournament, entrant=entrant)
            for tournament, entrant in (await entrants_of(cairn, caller)).items()
            if wanted.tournament in (None, tournament)
        ]
    if wanted.tournament is not None:
        # Whoever may watch a tournament finds its matches in the bracket anyway.
        with suppress(Damaged):
            head = await cairn.log.find(TOURNAMENTS, wanted.tournament)
            return [wanted] if head and may_watch(caller, head.state) else []
    if caller.role == "referee":
        return [replace(wanted, tournament=home)] if wanted.tournament in (None, home) else []
    own = [replace(wanted, owner=caller.id)] if caller.role == "organizer" else []
    return own if mine else [*own, replace(wanted, listed=True)]


def _people(row: Any, details: Details) -> list[tuple[str, str]]:
    """Where each seat's name is kept: a stream and a key."""
    people = row["entrants"] or map(seat_id, range(details.seats))
    return [(row["tournament"] or row["stream"], name_key(person)) for person in people]
