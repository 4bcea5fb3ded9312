"""Reading the feed, a page at a time or live."""

import re
from collections.abc import AsyncGenerator, Awaitable, Callable
from typing import Annotated

from msgspec import Meta, Struct, json

from domain.refusal import invalid
from domain.stream import Record
from service.usecases.access import Caller, check_any_key
from service.usecases.cairn import Cairn
from service.usecases.feeds import HEARTBEAT_SECONDS
from service.usecases.notices.views import FeedEvent, feed_events
from service.usecases.paging import Cursor, Heartbeat, ListQuery

_NOW = "now"
_EVENT_ID = re.compile(r"([0-9]{1,18})-([0-9]{1,18})")


class FeedPage(Struct):
    events: list[FeedEvent]
    # Null on the last page. To ask again later, give the last event's id as `after`.
    next: str | None


class LiveFeedQuery(Record, frozen=True):
    after: Annotated[
        Cursor | None, Meta(description="An event's id, or `now` for new events only. Last-Event-ID wins.")
    ] = None
    heartbeat: Heartbeat = HEARTBEAT_SECONDS


async def list_events(cairn: Cairn, caller: Caller, query: ListQuery) -> FeedPage:
    check_any_key(caller)
    after = await _number_at(cairn, caller.id, query.after, await cairn.notices.end(caller.id))
    notices = await cairn.notices.after(caller.id, after, query.limit + 1)
    events = await feed_events(cairn, caller.id, notices[: query.limit])
    return FeedPage(events, events[-1].id if len(notices) > query.limit else None)


async def follow_events(
    cairn: Cairn,
    caller: Caller,
    cursor: str | None,
    *,
    recheck: Callable[[], Awaitable[object]],
    heartbeat: float,
) -> AsyncGenerator[bytes]:
    check_any_key(caller)
    organizer = caller.id
    epoch, newest = end = await cairn.notices.end(organizer)

    async def frames(after: int, through: int) -> tuple[bytes, int]:
        notices = await cairn.notices.after(organizer, after, through - after)
        events = await feed_events(cairn, organizer, notices)
        encoded = [b"id: %s\ndata: %s\n\n" % (event.id.encode(), json.encode(event)) for event in events]
        return b"".join(encoded), after + len(notices)

    return cairn.feeds.follow_frames(
        organizer,
        await _number_at(cairn, organizer, cursor, end),
        newest,
        frames=frames,
        recheck=recheck,
        heartbeat=heartbeat,
        # So that a browser which loses the connection before the first event still misses none.
        opening=b"id: %d-%d\n" % (epoch, newest) if cursor == _NOW else b"",
    )


async def _number_at(cairn: Cairn, organizer: str, cursor: str | None, end: tuple[int, int]) -> int:
    if cursor == _NOW:
        return end[1]
    if cursor is None or cursor == "0":
        return 0
    if (found := _EVENT_ID.fullmatch(cursor)) is None:
        raise invalid(f"To resume the feed, give the id of one of its events, such as 1-42, or `{_NOW}`.")
    epoch, number = int(found[1]), int(found[2])
    if (epoch, number) > end:
        # Waiting for that number would pass over the events until then.
        raise invalid(f"This feed has had no event {cursor}. Is it another organizer's, or another server's?")
    return number if epoch == end[0] else await cairn.notices.last_kept(organizer, epoch=epoch, number=number)
