"""Routes for an organizer's feed. Any of their keys may read it."""

from service.api.operation import Call, Feed, operation
from service.usecases.notices import reading
from service.usecases.notices.views import FeedEvent
from service.usecases.paging import ListQuery


@operation("GET", "/v1/events", needs_token=True)
async def list_events(call: Call, query: ListQuery) -> reading.FeedPage:
    """What has happened in the organizer's tournaments and matches, oldest first. `after` is an event's id."""
    return await reading.list_events(call.cairn, call.caller, query)


@operation("GET", "/v1/events/live", needs_token=True, shown_answer=FeedEvent)
async def follow_events(call: Call, query: reading.LiveFeedQuery) -> Feed:
    """Server-sent events: each event of the feed, from the first or after `Last-Event-ID`."""
    cursor = call.headers.get(b"last-event-id", b"").strip().decode("latin-1") or query.after
    return Feed(
        await reading.follow_events(
            call.cairn, call.caller, cursor, recheck=call.recheck, heartbeat=query.heartbeat
        )
    )
