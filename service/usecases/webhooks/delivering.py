"""The workers that send what webhooks have yet to receive. They are apart from jobs, which no receiver can hold up."""

import asyncio
import logging
import random
import traceback
from collections.abc import Sequence
from contextlib import aclosing, suppress
from datetime import datetime
from importlib import import_module
from itertools import takewhile
from time import monotonic
from typing import TYPE_CHECKING
from urllib.parse import quote

from msgspec import json

from domain.refusal import Refusal
from service.store.deliveries import Queued, Target
from service.store.webhooks import Attempt, Webhook
from service.usecases.cairn import Cairn
from service.usecases.notices.views import FeedEvent, feed_events
from service.usecases.webhooks import discord, standard
from service.usecases.webhooks.addresses import parse_address
from service.usecases.webhooks.retries import Answer, after_delivery

if TYPE_CHECKING:
    from service.usecases.webhooks.sending import Sender

log = logging.getLogger(__name__)

# A process is woken by its own notices. This is for retries, and for what a dead process left.
_POLL_SECONDS = 0.5
_RENEW_SECONDS = 1.0
_WEBHOOKS_AT_ONCE = 500
# Then the webhook queues for a worker again, behind any that are waiting.
_MESSAGES_IN_A_TURN = 100


async def deliver_for_good(cairn: Cairn) -> None:
    """Until cancelled."""
    deliveries, renewed_at = cairn.deliveries, monotonic()
    running: dict[Target, asyncio.Task[bool]] = {}
    try:
        while True:
            # Leases are freed here and not by the workers, so that none is claimed while its worker still runs.
            ended = {target: running.pop(target) for target, task in list(running.items()) if task.done()}
            with suppress(Refusal):
                await deliveries.release([target for target, task in ended.items() if task.result()])
                if monotonic() - renewed_at > _RENEW_SECONDS:
                    renewed_at = monotonic()
                    await deliveries.renew(running)
                for target in await deliveries.claim(_WEBHOOKS_AT_ONCE - len(running)):
                    if target not in running:
                        running[target] = asyncio.create_task(_take_turn(cairn, target))
                        running[target].add_done_callback(lambda _: deliveries.wake())
            await deliveries.woken(_POLL_SECONDS)
    finally:
        for task in running.values():
            task.cancel()
        await asyncio.gather(*running.values(), return_exceptions=True)


async def _take_turn(cairn: Cairn, target: Target) -> bool:
    """False after a fault of our own. The lease is then left to run out, which spaces the tries."""
    try:
        async with aclosing(await new_sender(cairn)) as sender:
            for _ in range(_MESSAGES_IN_A_TURN):
                if not await _deliver_next(cairn, target, sender):
                    break
    except Exception as error:
        # Only the kind of error, whose words might quote the address.
        where = {"webhook": target[1], "at": traceback.format_tb(error.__traceback__)[-1]}
        log.error("a delivery failed with %s", type(error).__name__, extra=where)
        return False
    return True


async def _deliver_next(cairn: Cairn, target: Target, sender: "Sender") -> bool:
    """Whether there was anything to send."""
    deliveries = cairn.deliveries
    async with deliveries.turn_at_database:
        found = await deliveries.next(target, most_for_discord=discord.MOST_IN_A_MESSAGE)
        if found is None:
            return False
        webhook, queued = found[0], _for_one_message(found[1])
        events = await feed_events(cairn, webhook.organizer, [each.notice for each in queued])
    at = cairn.database.clock.now()
    answer, carried = await send(cairn, webhook, events, sender)
    queued = queued[:carried]
    sequel = after_delivery(
        webhook,
        answer,
        cairn.database.clock.now(),
        attempt=queued[0].attempts + 1,
        set_aside_at=queued[0].set_aside_at,
        jitter=random.random(),
    )
    attempts = [
        logged(event, answer, attempt=each.attempts + 1, at=at)
        for event, each in zip(events, queued, strict=False)
    ]
    async with deliveries.turn_at_database:
        await deliveries.record(
            target, attempts, notices=[each.notice.number for each in queued], sequel=sequel
        )
    if sequel.disabled_because:
        log.warning("a webhook was turned off", extra={"webhook": webhook.id})
    return True


def _for_one_message(queued: list[Queued]) -> list[Queued]:
    """One that was set aside goes alone, since the fault may be its own."""
    in_line = list(takewhile(lambda each: each.set_aside_at is None, queued))
    return in_line if len(in_line) > discord.FEW_WAITING else queued[:1]


async def new_sender(cairn: Cairn) -> "Sender":
    # The HTTP library is slow to import, so that waits for the first message and is done beside the loop.
    await asyncio.to_thread(import_module, "service.usecases.webhooks.sending")
    from service.usecases.webhooks.sending import Sender

    return Sender(cairn.config.webhook_allow)


async def send(
    cairn: Cairn, webhook: Webhook, events: Sequence[FeedEvent], sender: "Sender"
) -> tuple[Answer, int]:
    """One message. Gives the answer, and how many of the first events it carried."""
    address = parse_address(cairn.webhook_secrets.decrypt(webhook.address))
    if webhook.format == "discord":
        body, carried = discord.message(events)
        headers = {"user-agent": f"DiscordBot ({quote(cairn.config.public_url, safe=':/[]')}, 1) Cairn"}
        return await sender.post(discord.confirming(address), headers, body), carried
    body, secret = json.encode(events[0]), cairn.webhook_secrets.signing_secret(webhook.id)
    headers = standard.signed_headers(secret, id=events[0].id, at=cairn.database.clock.now(), body=body)
    return await sender.post(address, headers | {"user-agent": "Cairn"}, body), 1


def logged(event: FeedEvent, answer: Answer, *, attempt: int, at: datetime) -> Attempt:
    return Attempt(
        event=event.id,
        type=event.type,
        attempt=attempt,
        at=at,
        status=answer.status,
        error=answer.error,
        milliseconds=answer.milliseconds,
    )
