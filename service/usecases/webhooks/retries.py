"""What follows from a receiver's answer: how long to wait, which event comes next, and when to give up.

Events go out in order, and a failure makes the whole queue wait. But where the fault may be the event's, that event
is set aside with waits of its own, so that it cannot keep all later ones from a receiver that works.
"""

from datetime import datetime, timedelta

from msgspec import Struct
from msgspec.structs import replace

from service.store.deliveries import Sequel
from service.store.webhooks import Webhook

PATIENCE = timedelta(days=3)

# So that a server which was itself off for days does not give up at its second try.
_FEWEST_ATTEMPTS = 10
_LONGEST_WAIT_SECONDS = 3_600
_LONGEST_ASKED_SECONDS = 86_400
# How many attempts an event gets, when they are answered so, before it is set aside.
_ATTEMPTS_IN_PLACE = {400: 1, 413: 1, 415: 1, 422: 1, 500: 3}


class Answer(Struct, frozen=True, kw_only=True):
    status: int | None = None
    # None if it was delivered. It never holds the address, nor anything that the receiver wrote.
    error: str | None = None
    # How long the receiver asks to be left alone.
    wait_seconds: float = 0.0
    milliseconds: int = 0


def _wait(failures: int, jitter: float) -> timedelta:
    """One second after the first failure, and twice as long after each further one."""
    return timedelta(seconds=min(2 ** min(failures - 1, 20), _LONGEST_WAIT_SECONDS) * (1 + jitter / 5))


def after_test(webhook: Webhook, answer: Answer, now: datetime) -> Sequel:
    """One that fails counts for nothing, unless it shows that the receiver is gone."""
    asked = timedelta(seconds=min(answer.wait_seconds, _LONGEST_ASKED_SECONDS))
    run_at = now + asked if asked else None
    if answer.error is None:
        return Sequel(
            failures=0, failing_since=None, run_at=run_at, fate="done", recall_since=webhook.failing_since
        )
    return Sequel(
        failures=webhook.failures,
        failing_since=webhook.failing_since,
        run_at=max(filter(None, (run_at, webhook.run_at)), default=None),
        disabled_because=_gone(webhook, answer),
    )


def after_delivery(
    webhook: Webhook,
    answer: Answer,
    now: datetime,
    *,
    attempt: int,
    set_aside_at: datetime | None,
    jitter: float,
) -> Sequel:
    """`attempt` counts from 1, and `jitter` is from 0 to 1."""
    sequel = after_test(webhook, answer, now)
    if answer.error is None or sequel.disabled_because:
        return sequel
    is_tried_out = max(attempt, webhook.failures + 1) >= _FEWEST_ATTEMPTS
    if is_tried_out and webhook.failing_since and now - webhook.failing_since >= PATIENCE:
        because = f"Nothing got through for {PATIENCE.days} days. {answer.error}"
        return replace(sequel, disabled_because=because)

    in_place = _ATTEMPTS_IN_PLACE.get(answer.status or 0)
    if in_place and set_aside_at:
        if is_tried_out and now - set_aside_at >= PATIENCE:
            return replace(sequel, fate="done")
        return replace(sequel, due_at=now + _wait(attempt, jitter))
    sequel = replace(sequel, failing_since=webhook.failing_since or now)
    if in_place == 1:
        return replace(sequel, fate="set_aside", due_at=now + _wait(attempt, jitter))
    return replace(
        sequel,
        failures=webhook.failures + 1,
        run_at=max(sequel.run_at or now, now + _wait(webhook.failures + 1, jitter)),
        fate="set_aside" if in_place and attempt >= in_place else "kept",
        # They go first again, so a receiver that comes back gets all in order.
        recall_since=sequel.failing_since,
    )


def _gone(webhook: Webhook, answer: Answer) -> str | None:
    if answer.status == 410:
        return "It answered 410, to say that it wants no more."
    # Discord bars a server that keeps trying these.
    if webhook.format == "discord" and answer.status in (401, 404):
        return (
            f"Discord answered {answer.status}: the webhook was deleted there, or its address is not whole."
        )
    return None
