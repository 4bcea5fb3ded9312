"""Webhooks against a receiver on loopback. Discord itself is never reached."""

import json
from threading import Event

import pytest
from standardwebhooks import Webhook, WebhookVerificationError

from tests.support.client import eventually
from tests.support.postgres import sql
from tests.support.receiver import DISCORD_PATH
from tests.support.tournaments import Cup

ANA = "80351110224678912"


def answers(*first):
    """These in turn, and then 200."""
    coming = iter(first)
    return lambda request: next(coming, 200)


def test_the_specifications_library_accepts_each_event_as_the_feed_has_it(org, receiver):
    Cup(org, 2)
    before = org.events()
    hook, other = org.hook(f"{receiver.url}/in?team=1"), org.hook(receiver.url, types=["heat.called"])
    Cup(org, 4).enter_all()
    events = org.events(before[-1]["id"])
    requests = receiver.taken(len(events))
    assert [Webhook(hook.secret).verify(one.body, one.headers) for one in requests] == events
    assert [(one.path, one.headers["webhook-id"]) for one in requests] == [
        ("/in?team=1", e["id"]) for e in events
    ]
    with pytest.raises(WebhookVerificationError):
        Webhook(other.secret).verify(requests[0].body, requests[0].headers)
    log = org.attempts(hook, len(events))
    assert [(one["event"], one["delivered"], one["status"]) for one in log] == [
        (e["id"], True, 200) for e in events
    ]
    page = org.get(f"{hook.path}/deliveries?limit=3")
    assert (
        page["deliveries"] + org.get(f"{hook.path}/deliveries?after={page['next']}")["deliveries"]
        == log[::-1]
    )

    assert org.post(f"{hook.path}/test")["delivered"]
    test = receiver.requests[-1]
    assert Webhook(hook.secret).verify(test.body, test.headers)["type"] == "webhook.test"
    assert org.events()[-1] == events[-1]


def test_a_webhook_gets_only_its_types_and_private_events_only_if_it_asks(org, receiver):
    finishes = {"types": ["tournament.finished"]}
    org.hook(f"{receiver.url}/open", **finishes)
    org.hook(f"{receiver.url}/all", **finishes, private_events=True)
    org.hook(f"{receiver.url}/rulings", types=["ruling.made"])
    private = Cup(org, 2, game="pebble_poking", visibility="private")
    org.post(f"{private.match(1, 2)}/rulings", {"type": "forfeit", "seats": [0], "reason": "Left."})
    org.events()
    (cup := Cup(org, 2)).enter_all()
    org.events()
    eventually(lambda: not any(hook["waiting"] for hook in org.get("/v1/webhooks")["webhooks"]))
    got = sorted((one.path, one.json["tournament"]) for one in receiver.requests)
    assert got == sorted([("/open", cup.id), ("/all", cup.id), ("/all", private.id)])


def test_a_failure_is_tried_again_after_growing_waits_and_the_order_holds(org, receiver):
    failures, looked = [503, (302, {"location": f"{receiver.url}/elsewhere"}, b"")], Event()
    receiver.answer = lambda request: failures.pop(0) if failures else looked.wait(60) and 200
    hook = org.hook(receiver.url)
    Cup(org, 2)
    org.attempts(hook, 2)
    shown = org.get(hook.path)
    looked.set()
    assert shown["status"] == "failing" and shown["waiting"] == 2
    log = org.attempts(hook, 4)
    assert [(one["event"], one["attempt"], one["status"]) for one in log] == [
        ("1-1", 1, 503),
        ("1-1", 2, 302),
        ("1-1", 3, 200),
        ("1-2", 1, 200),
    ]
    first, second, third, _ = receiver.requests
    assert second.at - first.at >= 1 and third.at - second.at >= 2
    assert (
        first.body == third.body and first.headers["webhook-timestamp"] < third.headers["webhook-timestamp"]
    )
    assert {one.path for one in receiver.requests} == {"/"}
    assert org.get(hook.path)["status"] == "active"


def test_an_event_that_is_turned_down_holds_up_no_other_and_is_tried_again(org, receiver):
    receiver.answer = lambda request: 400 if request.json["type"] == "tournament.started" else 200
    org.hook(receiver.url)
    Cup(org, 2).enter_all()
    assert [one.json["id"] for one in receiver.taken(3)] == ["1-2", "1-3", "1-4"]
    receiver.answer = answers()
    assert receiver.taken(4)[-1].json["id"] == "1-1"


@pytest.mark.parametrize("catch_up", [True, False])
def test_a_dead_endpoint_is_turned_off_until_it_is_turned_on_again(org, receiver, catch_up):
    receiver.answer = lambda request: 503 if catch_up else 410
    hook = org.hook(receiver.url)
    if catch_up:
        ageing = "UPDATE webhooks SET failures = 80, failing_since = now() - interval '3 days' WHERE id = $1"
        sql(org.server.database_url, ageing, hook.id)
    cup = Cup(org, 2)
    org.attempts(hook, 1)
    cup.enter_all()
    missed = [event["id"] for event in org.events()]
    (shown,) = org.get("/v1/webhooks")["webhooks"]
    assert (shown["status"], shown["waiting"], len(receiver.requests)) == ("disabled", 4, 1)
    assert ("for 3 days" if catch_up else "410") in shown["disabled_because"]

    receiver.answer = answers()
    assert org.post(f"{hook.path}/enable", {"catch_up": catch_up})["status"] == "active"
    Cup(org, 2)
    wanted = [*missed * catch_up, "1-5", "1-6"]
    assert [one.json["id"] for one in receiver.taken(len(wanted))] == wanted


def test_pasting_a_discord_address_is_all_it_takes(org, receiver):
    limited = (429, {"retry-after": 1}, json.dumps({"retry_after": 1.5, "global": False}).encode())
    exhausted = (200, {"x-ratelimit-remaining": 0, "x-ratelimit-reset-after": 0.6}, b"{}")
    receiver.answer = answers(limited, exhausted)
    hook = org.hook(f" {receiver.url}{DISCORD_PATH}?thread_id=7\n")
    cup = Cup(org, 0, start=False)
    entrants = [{"name": "**Ana**", "external_id": ANA}, {"name": "@everyone", "external_id": "17"}]
    cup.post("/entrants", {"entrants": entrants})
    cup.post("/start")
    receiver.taken(2)
    refused, started, called = receiver.requests
    assert (hook.format, called.path) == ("discord", f"{DISCORD_PATH}?thread_id=7&wait=true")
    assert started.body == refused.body and started.at - refused.at >= 1.5 and called.at - started.at >= 0.6
    assert called.json == {
        "content": "Cup, Final: \\*\\*Ana\\*\\* and @\u200beveryone, it is your time to play. "
        f"<@{ANA}> <{org.server.url}/t/{cup.id}>",
        "allowed_mentions": {"parse": [], "users": [ANA]},
        "flags": 4,
    }
    receiver.answer = answers(404)
    assert not org.post(f"{hook.path}/test")["delivered"]
    assert "deleted there" in org.get(hook.path)["disabled_because"]


def test_a_large_round_shares_discord_messages_and_loses_no_call(org, receiver):
    hook = org.hook(receiver.url, format="discord", types=["series.called"])
    Cup(org, 64)
    assert [one["event"] for one in org.attempts(hook, 32)] == [event["id"] for event in org.events()[1:]]
    contents = [one.json["content"] for one in receiver.requests]
    assert [line.partition(" <")[0] for line in "\n".join(contents).splitlines()] == org.texts()[1:]
    assert len(contents) <= 10 and max(map(len, contents)) <= 2000


def test_an_address_and_a_secret_are_for_their_maker_alone(org, receiver, server):
    receiver.answer = answers(410)
    hook = org.hook(url := f"{receiver.url}/hush-hush")
    cup = Cup(org, 2)
    log = org.attempts(hook, 1)
    assert org.get(hook.path)["url"] == url and hook.secret not in str(org.get("/v1/webhooks"))
    second_key = server.cli("keys", "make", "Spare", "--organizer", org.id).stdout.strip()
    stored = sql(server.database_url, "SELECT * FROM webhooks WHERE id = $1", hook.id)
    elsewhere = [
        org.get("/v1/webhooks", token=second_key),
        log,
        cup.get("/export"),
        server.output,
        tuple(stored[0]),
    ]
    assert (
        hook.id in str(elsewhere[0])
        and "hush" not in str(elsewhere)
        and hook.secret[6:] not in str(elsewhere)
    )


def test_a_deleted_webhook_gets_nothing_and_a_late_repeat_does_not_bring_it_back(org, receiver):
    request = ("/v1/webhooks", {"url": f"{receiver.url}/deleted"})
    made = org.post(*request, headers={"Idempotency-Key": "once"})
    assert org.send("DELETE", f"/v1/webhooks/{made['id']}").status_code == 200
    assert org.post(*request, headers={"Idempotency-Key": "once"}) == made
    org.refused(404, "POST", f"/v1/webhooks/{made['id']}/test")
    kept = org.hook(receiver.url)
    Cup(org, 2)
    assert [one.path for one in receiver.taken(2)] == ["/", "/"]
    assert [one["id"] for one in org.get("/v1/webhooks")["webhooks"]] == [kept.id]
    assert (
        "http://"
        in org.refused(400, "POST", "/v1/webhooks", {"url": receiver.url.replace("http", "ftp")})["detail"]
    )
    org.refused(400, "POST", "/v1/webhooks", {"url": receiver.url, "types": ["series.done"]})


def test_webhooks_and_their_logs_cannot_pile_up(org, receiver):
    hook, database = org.hook(receiver.url), org.server.database_url
    org.post(f"{hook.path}/test")
    sql(database, "UPDATE webhooks SET attempts = 1000 WHERE id = $1", hook.id)
    newest = org.post(f"{hook.path}/test")
    assert org.attempts(hook, 1) == [newest]
    copies = """
        INSERT INTO webhooks (organizer, id, address, format, private_events)
        SELECT organizer, id || n, address, format, false FROM webhooks, generate_series(1, 99) n WHERE id = $1
    """
    sql(database, copies, hook.id)
    assert org.refused(409, "POST", "/v1/webhooks", {"url": receiver.url})["limit"] == 100
    sql(database, "DELETE FROM webhooks WHERE organizer = $1 AND id <> $2", org.id, hook.id)


def test_clocks_brackets_and_other_webhooks_go_on_while_fifty_receivers_hang(org, receiver):
    receiver.answer = lambda request: receiver.hang(request) if request.path == "/hang" else 200
    hanging = [org.hook(f"{receiver.url}/hang") for _ in range(50)]
    Cup(org, 2)
    eventually(lambda: len(receiver.requests) == 50)
    org.hook(receiver.url, types=["tournament.finished"])
    cup = Cup(org, 2, game="pebble_poking", options={"ready_seconds": 1})
    org.post(f"{cup.match(1, 2)}/ready", token=cup.tokens[1])
    assert receiver.taken(1)[0].json["text"] == "Player 1 wins Cup."
    # So the clock, the bracket and the delivery did not wait for any of them to time out.
    assert len(receiver.requests) == 51
    assert not any(org.get(f"{hook.path}/deliveries")["deliveries"] for hook in hanging)
