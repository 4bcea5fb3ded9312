"""Clients that stop reading, with far more waiting for them than their sockets hold."""

import pytest

from tests.faults.pressure import Sockets, metric, was_reset
from tests.support.client import Client, eventually
from tests.support.tournaments import Cup

IDLERS = 300


@pytest.fixture
def api(start_server):
    return Client(start_server())


def fill(cup, batch):
    """Makes one entry, and gives the bytes of its names."""
    names = [f"{batch} {number} ".ljust(100, "x") for number in range(1500)]
    cup.post("/entrants", {"entrants": [{"name": name} for name in names]})
    return sum(map(len, names))


def test_they_are_dropped_and_what_they_miss_is_not_kept_for_them(api):
    cup = Cup(api, 0, start=False)
    with Sockets(api.server) as sockets, api.feed(f"{cup.path}/live?after=1") as reader:
        idlers = [sockets.send("GET", f"{cup.path}/live") for _ in range(IDLERS)]
        eventually(lambda: metric(api, "cairn_feed_followers") == IDLERS + 1)
        for batch in range(4):
            fill(cup, batch)
            next(reader)
        memory, missed = metric(api, "process_resident_memory_bytes"), 0
        for batch in range(4, 10):
            fill(cup, batch)
            missed += len(str(next(reader)))
        assert metric(api, "process_resident_memory_bytes") - memory < IDLERS * missed / 2

        # Not only feeds.
        idlers.append(sockets.send("GET", cup.path))
        eventually(lambda: was_reset(idlers[-1]), seconds=60)
        assert all(map(was_reset, idlers[:-1]))
        assert metric(api, "cairn_feed_followers") == 1
        cup.post("/referees", {"name": "Ref"})
        assert next(reader)[0] == 12
    assert '"level":"error"' not in api.server.output


def test_they_do_not_hold_up_a_shutdown(api):
    cup = Cup(api, 0, start=False)
    with Sockets(api.server) as sockets, api.feed(f"{cup.path}/live?after=1") as reader:
        idler = sockets.send("GET", f"{cup.path}/live")
        for batch in range(4):
            fill(cup, batch)
            next(reader)
        assert api.server.stop() == 0
        assert list(reader) == []
        assert was_reset(idler)
    assert "graceful shutdown exceeded" not in api.server.output
