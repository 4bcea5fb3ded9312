"""An organizer makes, lists, tests and deletes webhooks."""

from contextlib import aclosing
from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct

from domain.notices.facts import NoticeType
from domain.refusal import Code, Refusal, invalid, limit_reached, not_found
from domain.stream import Record
from service.store.commands import Terms
from service.store.webhooks import Attempt, Webhook, WebhookFormat
from service.usecases.access import Caller, check_full_power
from service.usecases.cairn import Cairn
from service.usecases.notices.views import FeedData, FeedEvent
from service.usecases.paging import ListQuery
from service.usecases.webhooks import discord
from service.usecases.webhooks.addresses import LONGEST_URL, check_not_private, parse_address
from service.usecases.webhooks.delivering import logged, new_sender, send
from service.usecases.webhooks.retries import after_test
from service.usecases.webhooks.standard import shown_secret

MOST_WEBHOOKS = 100

_NO_SUCH_WEBHOOK = "There is no such webhook."


class NewWebhook(Record, frozen=True):
    url: Annotated[str, Meta(min_length=1, max_length=LONGEST_URL)]
    # Without it, every type, those of later releases too.
    types: Annotated[list[NoticeType], Meta(min_length=1)] | None = None
    # Without it, `discord` for the address of a Discord webhook, and else `standard`.
    format: WebhookFormat | None = None
    private_events: bool = False


class MadeWebhook(Struct):
    id: str
    # What a receiver checks signatures with. No list shows it.
    secret: str
    format: WebhookFormat


class WebhookView(Struct, kw_only=True):
    id: str
    # Only for the key that made it.
    url: str | None
    host: str
    format: WebhookFormat
    types: list[NoticeType] | None
    private_events: bool
    created_at: datetime
    status: Literal["active", "failing", "disabled"]
    # Since when nothing has got through, and before when nothing is sent.
    failing_since: datetime | None
    next_attempt_at: datetime | None
    disabled_at: datetime | None
    disabled_because: str | None
    # How many events it has yet to receive.
    waiting: int


class WebhookList(Struct):
    webhooks: list[WebhookView]
    next: str | None


class DeletedWebhook(Struct):
    id: str


class EnableWebhook(Record, frozen=True):
    # Whether it gets the events that it missed. They stay in the feed either way.
    catch_up: bool = True


class DeliveryView(Struct, kw_only=True):
    # The event's id and type, and which attempt at it this was.
    event: str
    type: str
    attempt: int
    at: datetime
    delivered: bool
    # The receiver's HTTP status, if it answered.
    status: int | None
    error: str | None
    milliseconds: int


class DeliveryList(Struct):
    deliveries: list[DeliveryView]
    next: str | None


async def make_webhook(cairn: Cairn, caller: Caller, request: NewWebhook, terms: Terms) -> MadeWebhook:
    check_full_power(caller)
    url = request.url.strip()
    address = parse_address(url)
    check_not_private(address, cairn.config.webhook_allow)
    if request.format != "standard" and discord.is_other_discord_page(address):
        raise invalid(
            "This is a Discord link, but not a webhook's. In the channel's settings, open Integrations, "
            "then Webhooks, and choose Copy Webhook URL."
        )
    format = request.format or ("discord" if discord.is_discord(address) else "standard")
    id, digest = (
        cairn.ids.new_stream("w_", terms.idempotency),
        terms.idempotency.digest if terms.idempotency else b"",
    )
    first_digest = await cairn.webhooks.add(
        caller.id,
        id,
        address=cairn.webhook_secrets.encrypt(url),
        format=format,
        types=request.types and list(dict.fromkeys(request.types)),
        private_events=request.private_events,
        made_by=caller.key,
        request_digest=digest,
        most=MOST_WEBHOOKS,
    )
    if first_digest is None:
        raise limit_reached(
            f"The limit is reached: there are {MOST_WEBHOOKS} webhooks. Delete one.", MOST_WEBHOOKS
        )
    if first_digest != digest:
        raise Refusal(Code.IDEMPOTENCY_MISMATCH, "This Idempotency-Key was used for a different request.")
    return MadeWebhook(id, shown_secret(cairn.webhook_secrets.signing_secret(id)), format)


async def list_webhooks(cairn: Cairn, caller: Caller, query: ListQuery) -> WebhookList:
    check_full_power(caller)
    every, waiting = await cairn.webhooks.of(caller.id), await cairn.webhooks.waiting(caller.id)
    ids = [webhook.id for webhook in every]
    if query.after is not None and query.after not in ids:
        raise invalid("`after` is not one of these webhooks. List them again from the start.")
    rest = every[ids.index(query.after) + 1 :] if query.after else every
    page = [_view(cairn, caller, each, waiting.get(each.id, 0)) for each in rest[: query.limit]]
    return WebhookList(page, page[-1].id if len(rest) > query.limit else None)


async def read_webhook(cairn: Cairn, caller: Caller, id: str) -> WebhookView:
    webhook = await _own(cairn, caller, id)
    return _view(cairn, caller, webhook, (await cairn.webhooks.waiting(caller.id)).get(id, 0))


async def delete_webhook(cairn: Cairn, caller: Caller, id: str) -> DeletedWebhook:
    check_full_power(caller)
    if not await cairn.webhooks.delete(caller.id, id):
        raise not_found(_NO_SUCH_WEBHOOK)
    return DeletedWebhook(id)


async def enable_webhook(cairn: Cairn, caller: Caller, id: str, request: EnableWebhook) -> WebhookView:
    check_full_power(caller)
    await cairn.webhooks.enable(caller.id, id, catch_up=request.catch_up)
    cairn.deliveries.wake()
    return await read_webhook(cairn, caller, id)


async def list_deliveries(cairn: Cairn, caller: Caller, id: str, query: ListQuery) -> DeliveryList:
    await _own(cairn, caller, id)
    after = query.after
    if after is not None and not (after.isascii() and after.isdigit() and len(after) < 19):
        raise invalid("`after` must be the `next` of the page before.")
    found = await cairn.webhooks.attempts(
        caller.id, id, limit=query.limit + 1, before=int(after) if after else None
    )
    page = found[: query.limit]
    return DeliveryList(
        list(map(_delivery_view, page)), str(page[-1].number) if len(found) > len(page) else None
    )


async def send_test(cairn: Cairn, caller: Caller, id: str, terms: Terms) -> DeliveryView:
    """At once and only once, past the queue. A webhook that is turned off can be tested too."""
    webhook, target, under_test = await _own(cairn, caller, id), (caller.id, id), cairn.deliveries.under_test
    event = FeedEvent(
        id=cairn.ids.new_stream("test_", terms.idempotency),
        type="webhook.test",
        at=cairn.database.clock.now(),
        tournament=None,
        data=FeedData(entrants=[], version=0),
        text="This is a test from Cairn. Results, calls and rulings will arrive here.",
        url=f"{cairn.config.public_url}/",
    )
    if earlier := await cairn.webhooks.attempts(*target, limit=1, event=event.id):
        return _delivery_view(earlier[0])
    if target in under_test:
        raise Refusal(
            Code.RATE_LIMITED, "A test of this webhook is waiting for its answer. Try again shortly."
        )
    under_test.add(target)
    try:
        async with aclosing(await new_sender(cairn)) as sender:
            answer, _ = await send(cairn, webhook, [event], sender)
    finally:
        under_test.remove(target)
    attempt = logged(event, answer, attempt=1, at=event.at)
    # Deliveries may have failed or got through meanwhile.
    sequel = after_test(await _own(cairn, caller, id), answer, cairn.database.clock.now())
    await cairn.deliveries.record(target, [attempt], notices=[], sequel=sequel)
    cairn.deliveries.wake()
    return _delivery_view(attempt)


async def _own(cairn: Cairn, caller: Caller, id: str) -> Webhook:
    check_full_power(caller)
    if (webhook := await cairn.webhooks.find(caller.id, id)) is None:
        raise not_found(_NO_SUCH_WEBHOOK)
    return webhook


def _view(cairn: Cairn, caller: Caller, webhook: Webhook, waiting: int) -> WebhookView:
    url, is_on = cairn.webhook_secrets.decrypt(webhook.address), webhook.disabled_at is None
    is_waiting = is_on and webhook.run_at is not None and webhook.run_at > cairn.database.clock.now()
    return WebhookView(
        id=webhook.id,
        url=url if caller.key == webhook.made_by else None,
        host=parse_address(url).authority,
        format=webhook.format,
        types=webhook.types,
        private_events=webhook.private_events,
        created_at=webhook.created_at,
        status=("failing" if webhook.failing_since else "active") if is_on else "disabled",
        failing_since=webhook.failing_since,
        next_attempt_at=webhook.run_at if is_waiting else None,
        disabled_at=webhook.disabled_at,
        disabled_because=webhook.disabled_because,
        waiting=waiting,
    )


def _delivery_view(attempt: Attempt) -> DeliveryView:
    return DeliveryView(
        event=attempt.event,
        type=attempt.type,
        attempt=attempt.attempt,
        at=attempt.at,
        delivered=attempt.error is None,
        status=attempt.status,
        error=attempt.error,
        milliseconds=attempt.milliseconds,
    )
