"""Lists of tournaments, from their summaries."""

from datetime import datetime
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from domain.tournament.options import Format, SignUpMode
from domain.tournament.state import Status
from domain.words import ERASED, name_key
from service.store.summaries import Filter
from service.usecases.access import Caller
from service.usecases.cairn import Cairn
from service.usecases.kinds.tournaments import TOURNAMENTS, Details
from service.usecases.paging import LONGEST_PAGE, ListQuery
from service.usecases.players.directory import events_of
from service.usecases.players.names import searchable

# A search reads this many pages of tournaments at most, and then leaves the rest to `next`.
_PAGES_SEARCHED = 5


class TournamentQuery(ListQuery, frozen=True, kw_only=True):
    game: Annotated[str, Meta(max_length=100)] | None = None
    status: Status | None = None
    # Leave out other organizers' public tournaments.
    mine: bool = False
    q: Annotated[
        str, Meta(max_length=100, description="Words of the name, in any order, case and accents.")
    ] = ""


class ListedTournament(Struct):
    id: str
    name: str
    game: str
    format: Format
    status: Status
    created_at: datetime
    entrant_count: int
    disputed: bool
    starts_at: datetime | None = None
    # Its log has been found damaged. The rest is as it stood before that.
    damaged: bool = False
    sign_up: SignUpMode = "closed"


class TournamentList(Struct):
    tournaments: list[ListedTournament]
    next: str | None


async def list_tournaments(cairn: Cairn, caller: Caller, query: TournamentQuery) -> TournamentList:
    wanted = Filter(game=query.game, status=query.status)
    if caller.stream is not None:
        filters = [replace(wanted, stream=id) for id in await events_of(cairn, caller)]
    else:
        filters = [replace(wanted, owner=caller.id)] if caller.role == "organizer" else []
        filters += [] if query.mine else [replace(wanted, listed=True)]
    if not filters:
        return TournamentList([], None)
    if words := searchable(query.q).split():
        return await _search(cairn, filters, words, query)
    return await _page(cairn, filters, query.after, query.limit)


async def _search(cairn: Cairn, filters: list[Filter], words: list[str], query: ListQuery) -> TournamentList:
    """Names are compared here, since what PostgreSQL takes for the same letter depends on its locale."""
    found: list[ListedTournament] = []
    after = query.after
    for _ in range(_PAGES_SEARCHED):
        page = await _page(cairn, filters, after, LONGEST_PAGE)
        found += [each for each in page.tournaments if all(word in searchable(each.name) for word in words)]
        if len(found) > query.limit:
            return TournamentList(found[: query.limit], found[query.limit - 1].id)
        if (after := page.next) is None:
            break
    return TournamentList(found, after)


async def _page(cairn: Cairn, filters: list[Filter], after: str | None, limit: int) -> TournamentList:
    rows, following = await cairn.summaries.page(TOURNAMENTS, filters, after, limit)
    names = await cairn.texts.across([(row["stream"], name_key(row["stream"])) for row in rows])
    listed = []
    for row in rows:
        id, details = row["stream"], msgspec.json.decode(row["details"], type=Details)
        listed.append(
            ListedTournament(
                id=id,
                name=names.get((id, name_key(id)), ERASED),
                game=row["game"],
                format=details.format,
                status=row["status"],
                created_at=row["created_at"],
                entrant_count=details.entrants,
                disputed=row["disputed"],
                starts_at=details.starts_at,
                damaged=id in cairn.log.damage.known,
                sign_up=details.sign_up,
            )
        )
    return TournamentList(listed, following)
