"""How soon a result reaches a receiver, also beside some that hang. `python -m tests.bench.webhooks [RESULTS]`"""

import sys
import time
from datetime import datetime
from queue import Queue
from statistics import median

from tests.bench.rig import rig, verdict
from tests.support.client import Client, eventually
from tests.support.receiver import Receiver
from tests.support.tournaments import Cup

HANGING = 50
CLOCKS = 10


def by_hand(api, count):
    cup = Cup(api, 2 * count)
    for series in cup.live()[:count]:
        yield f"{cup.path}/series/{series['id']}/result", {"winner": series["entrants"][0]}


def by_play(api, count):
    cup = Cup(api, 2 * count, game="pebble_poking")
    for series in cup.live()[:count]:
        match = f"/v1/matches/{series['matches'][0]}"
        api.post(f"{match}/ready")
        yield f"{match}/moves", {"type": "resign", "seat": 0}


def delays(api, arrivals, requests):
    """From before each request is sent until the receiver has its result, in milliseconds."""
    for path, body in requests:
        began = time.monotonic()
        api.post(path, body)
        yield 1000 * (arrivals.get(timeout=30) - began)


def clocks_late(api):
    """From each deadline until its forfeit is stored, in milliseconds."""
    matches = [api.new_match(turn_seconds=2)[0] for _ in range(CLOCKS)]
    deadlines = {match: datetime.fromisoformat(api.get(match)["deadline"]) for match in matches}
    for match, deadline in deadlines.items():
        eventually(lambda match=match: api.get(match)["result"])
        forfeited = datetime.fromisoformat(api.get(f"{match}/log")["entries"][-1]["at"])
        yield 1000 * (forfeited - deadline).total_seconds()


def main(count=128):
    arrivals = Queue()
    with (
        Receiver(lambda request: arrivals.put(request.at) or 200) as quick,
        Receiver() as stuck,
        rig() as bench,
    ):
        api, stuck.answer = Client(bench.cairn()), stuck.hang
        api.post("/v1/webhooks", {"url": quick.url, "types": ["series.finished"]})
        for hanging in (0, HANGING):
            for _ in range(hanging):
                api.post("/v1/webhooks", {"url": stuck.url})
            print(f"Beside {hanging} receivers that hang:")
            for what, requests in (("entered by hand", by_hand), ("from a match's last move", by_play)):
                times = list(delays(api, arrivals, requests(api, count)))
                figure = f"{median(times):.0f} ms, and the slowest of {count} in {max(times):.0f} ms"
                verdict(f"a result {what} arrives within 250 ms at the median", figure, median(times) < 250)
            late = max(clocks_late(api))
            verdict(f"each of {CLOCKS} clocks forfeits within a second", f"{late:.0f} ms", late < 1000)
        assert len(stuck.requests) >= HANGING


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
