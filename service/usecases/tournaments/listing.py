"""Lists of tournaments, from their summaries."""

from datetime import datetime
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from domain.tournament.options import Format
from domain.tournament.state import Status
from domain.words import ERASED, name_key
from service.store.summaries import Filter
from service.usecases.access import Caller
from service.usecases.cairn import Cairn
from service.usecases.paging import ListQuery
from service.usecases.tournaments.kind import TOURNAMENTS, Details


class TournamentQuery(ListQuery, frozen=True, kw_only=True):
    game: Annotated[str, Meta(max_length=100)] | None = None
    status: Status | None = None
    # Leave out other organizers' public tournaments.
    mine: bool = False


class ListedTournament(Struct):
    id: str
    name: str
    game: str
    format: Format
    status: Status
    created_at: datetime
    entrant_count: int
    disputed: bool


class TournamentList(Struct):
    tournaments: list[ListedTournament]
    next: str | None


async def list_tournaments(cairn: Cairn, caller: Caller, query: TournamentQuery) -> TournamentList:
    wanted = Filter(game=query.game, status=query.status)
    if caller.stream is not None:
        filters = [replace(wanted, stream=caller.stream)]
    else:
        filters = [replace(wanted, owner=caller.id)] if caller.role == "organizer" else []
        filters += [] if query.mine else [replace(wanted, listed=True)]
    if not filters:
        return TournamentList([], None)
    rows, following = await cairn.summaries.page(TOURNAMENTS, filters, query.after, query.limit)
    names = await cairn.texts.across([(row["stream"], name_key(row["stream"])) for row in rows])
    listed = []
    for row in rows:
        id, details = row["stream"], msgspec.json.decode(row["details"], type=Details)
        listed.append(
            ListedTournament(
                id,
                names.get((id, name_key(id)), ERASED),
                row["game"],
                details.format,
                row["status"],
                row["created_at"],
                details.entrants,
                row["disputed"],
            )
        )
    return TournamentList(listed, following)
