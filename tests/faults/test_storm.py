"""A short storm with one fault of each quick kind, and proof that each of its checks can fail."""

import asyncio
import json
from contextlib import aclosing
from copy import deepcopy

import pytest

from tests.faults.checks import findings, gather
from tests.faults.clients import Clients
from tests.faults.site import QUICK_FAULTS, two_process_site
from tests.faults.storm import MATCH, Storm
from tests.support.client import Client, eventually
from tests.support.postgres import run
from tests.support.tournaments import Cup


@pytest.fixture(scope="module")
def site():
    with two_process_site() as site:
        yield site


@pytest.fixture(scope="module")
def storm(site):
    storm = Storm(site, seed=1)
    run(storm.run(QUICK_FAULTS, len(QUICK_FAULTS)))
    return storm


@pytest.fixture(scope="module")
def evidence(site, storm):
    return gather(site, storm.clients.ledger)


def test_nothing_is_lost_doubled_missed_or_stuck(storm, evidence):
    assert not (found := findings(evidence)), json.dumps(found, indent=1)
    assert len(storm.recoveries) == len(QUICK_FAULTS)
    assert evidence.ledger.retried
    assert any(following.resumptions for following in evidence.ledger.followings)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda seen: seen.pop(1),
        lambda seen: seen.insert(1, seen[1]),
        lambda seen: seen.__delitem__(slice(2, None)),
    ],
    ids=["skipped", "repeated", "cut short"],
)
def test_a_spoilt_feed_would_be_noticed(evidence, spoil):
    spoilt = deepcopy(evidence)
    spoil(spoilt.ledger.followings[0].seen)
    assert set(findings(spoilt)) == {"gaps_in_feeds"}


def test_damage_that_was_served_or_imagined_would_be_noticed(evidence):
    served, imagined = deepcopy(evidence), deepcopy(evidence)
    (stream,) = evidence.damaged
    served.answers_on_damage[stream][0] = (200, None)
    imagined.ledger.refused_as_damaged.add(evidence.ledger.tournaments[0])
    assert set(findings(served)) == set(findings(imagined)) == {"damage_misjudged"}


@pytest.mark.parametrize("fate", ["lost", "doubled", "undelivered", "unheard"])
def test_a_result_that_was_not_passed_on_once_would_be_noticed(evidence, fate):
    spoilt = deepcopy(evidence)
    finished = [event for event in spoilt.events if event["type"] == "series.finished"]
    last = next(event for event in reversed(finished) if len(event["data"]["entrants"]) == 2)
    if fate == "lost":
        last["type"] = "series.called"
    elif fate == "doubled":
        spoilt.events[-1] |= {"type": last["type"], "data": last["data"]}
    elif fate == "undelivered":
        spoilt.delivered = [id for id in spoilt.delivered if id != last["id"]]
    else:
        spoilt.ledger.heard.remove(last["id"])
    check = "results_not_announced_once" if fate in ("lost", "doubled") else "events_missed"
    assert set(findings(spoilt)) == {check}


class ForgetfulClients(Clients):
    def key_for_retry(self, key):
        return f"{key}+"


def test_real_damage_would_be_noticed(site, evidence):
    replica, ledger = site.replicas[0], deepcopy(evidence.ledger)
    api = Client(replica.server)

    def stored():
        return site.sql("SELECT count(*) FROM entries")[0][0]

    async def retry_under_a_new_key():
        async with aclosing(ForgetfulClients([replica.url], None)) as clients:
            await clients.call("/healthz", at=replica.url)
            replica.front.lose_answers()
            before = stored()
            creating = asyncio.create_task(clients.call("/v1/matches", MATCH, at=replica.url))
            await asyncio.to_thread(eventually, lambda: stored() > before)
            replica.front.cut()
            await creating
            return clients.ledger.receipts

    ledger.receipts += run(retry_under_a_new_key())
    assert len(findings(gather(site, ledger))["commands_applied_twice"]) == 1

    site.sql("ALTER TABLE jobs ADD CONSTRAINT unclaimed CHECK (attempts = 0) NOT VALID")
    ledger.tournaments.append(Cup(api, 2, game="pebble_poking").id)

    stream, version, _ = ledger.receipts[-1]
    site.sql("ALTER TABLE entries DISABLE TRIGGER USER")
    site.sql("DELETE FROM entries WHERE stream = $1 AND version = $2", stream, version)

    site.sql("ALTER TABLE entries ADD CONSTRAINT closed CHECK (false) NOT VALID")
    ledger.statuses[api.send("POST", "/v1/matches", MATCH).status_code] += 1

    found = findings(gather(site, ledger))
    assert found["server_faults"][0] == "1 answers had status 500"
    assert set(found) >= {"lost_commands", "stuck_brackets", "unsound_streams"}
