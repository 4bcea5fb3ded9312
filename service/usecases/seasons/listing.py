"""Lists of seasons, from their summaries."""

from datetime import datetime
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from domain.stream import Visibility
from service.store.summaries import Filter
from service.usecases.access import Caller
from service.usecases.cairn import Cairn
from service.usecases.kinds.seasons import SEASONS, SeasonDetails
from service.usecases.paging import ListQuery
from service.usecases.players.directory import events_of
from service.usecases.seasons.events import may_see, private_among
from service.usecases.seasons.reading import own_names

_READ_AT_ONCE = 50
_DETAILS = msgspec.json.Decoder(SeasonDetails)


class SeasonQuery(ListQuery, frozen=True, kw_only=True):
    # Leave out other organizers' public seasons.
    mine: bool = False
    tournament: Annotated[str, Meta(max_length=100, description="Only seasons that hold it.")] | None = None


class ListedSeason(Struct, kw_only=True):
    id: str
    name: str
    visibility: Visibility
    created_at: datetime
    event_count: int
    # Its log has been found damaged. The rest is as it stood before that.
    damaged: bool


class SeasonList(Struct):
    seasons: list[ListedSeason]
    next: str | None


async def list_seasons(cairn: Cairn, caller: Caller, query: SeasonQuery) -> SeasonList:
    filters = [Filter(owner=caller.id)] if caller.role == "organizer" else []
    filters += [] if query.mine else [Filter(listed=True)]
    found: list[tuple[Any, SeasonDetails]] = []
    after = query.after
    # Pages are cut from what the caller may see, so `next` never names a season that is hidden from them.
    while filters and len(found) <= query.limit:
        rows, after = await cairn.summaries.page(SEASONS, filters, after, _READ_AT_ONCE)
        seasons = [(row, _DETAILS.decode(row["details"])) for row in rows]
        wanted = [each for each in seasons if query.tournament in (None, *each[1].tournaments)]
        found += await _visible(cairn, caller, wanted)
        if after is None:
            break
    page = found[: query.limit]
    names = await own_names(cairn, [row["stream"] for row, _ in page])
    listed = [
        ListedSeason(
            id=row["stream"],
            name=names[row["stream"]],
            visibility=details.visibility,
            created_at=row["created_at"],
            event_count=len(details.tournaments),
            damaged=row["stream"] in cairn.log.damage.known,
        )
        for row, details in page
    ]
    return SeasonList(listed, listed[-1].id if len(found) > query.limit else None)


async def _visible(
    cairn: Cairn, caller: Caller, seasons: list[tuple[Any, SeasonDetails]]
) -> list[tuple[Any, SeasonDetails]]:
    owner = caller.id if caller.role == "organizer" else None
    others = [id for row, details in seasons if row["owner"] != owner for id in details.tournaments]
    private = await private_among(cairn, others)
    inside = await events_of(cairn, caller) if private else set()
    return [
        (row, details)
        for row, details in seasons
        if row["owner"] == owner
        or may_see(details.visibility, details.tournaments, private=private, inside=inside)
    ]
