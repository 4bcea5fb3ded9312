from datetime import timedelta
from types import SimpleNamespace

import pytest

from service.usecases.webhooks.retries import Answer, after_delivery
from tests.support.brackets import NOW


def sequel(status, webhook=None, now=NOW, attempt=1, set_aside_at=None, **answer):
    state = {"failures": 0, "failing_since": None, "run_at": None, "format": "standard"}
    state |= {name: getattr(webhook, name) for name in state if hasattr(webhook, name)}
    answer = Answer(status=status, error="It failed.", **answer)
    return after_delivery(
        SimpleNamespace(**state), answer, now, attempt=attempt, set_aside_at=set_aside_at, jitter=0
    )


@pytest.mark.parametrize("status", [None, 400, 404, 500, 503])
def test_waits_double_up_to_an_hour_and_three_days_of_failure_turn_a_webhook_off(status):
    now, last, set_aside_at, waits = NOW, None, None, []
    while not (last := sequel(status, last, now, len(waits) + 1, set_aside_at)).disabled_because:
        assert last.fate != "done"
        set_aside_at = set_aside_at or (now if last.fate == "set_aside" else None)
        waits.append(((last.due_at or last.run_at) - now).total_seconds())
        now += timedelta(seconds=waits[-1])
    assert waits[:14] == [2**n for n in range(12)] + [3600] * 2
    assert timedelta(days=3) <= now - NOW < timedelta(days=3, hours=1)


def test_a_server_that_was_off_for_a_week_does_not_give_up_at_once():
    assert not sequel(None, sequel(None), NOW + timedelta(days=7), attempt=2).disabled_because


def test_one_event_that_a_working_receiver_keeps_refusing_is_given_up_and_the_webhook_stays_on():
    last = sequel(500, now=NOW + timedelta(days=3), attempt=80, set_aside_at=NOW)
    assert (last.fate, last.failing_since, last.run_at, last.disabled_because) == ("done", None, None, None)


def test_a_receiver_cannot_ask_for_more_than_a_day():
    assert sequel(429, wait_seconds=1e30).run_at == NOW + timedelta(days=1)
