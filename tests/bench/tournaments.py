"""Large tournaments over HTTP, on a PostgreSQL that syncs to disk: python -m tests.bench.tournaments"""

import random
import sys
from concurrent.futures import ThreadPoolExecutor
from statistics import median
from time import perf_counter, sleep

from tests.support.client import Client, eventually
from tests.support.postgres import reachable_folder
from tests.support.server import Server
from tests.support.tournaments import Cup

RESULTS = 380
STATIONS = 32


def timed(action, *arguments):
    began = perf_counter()
    action(*arguments)
    return perf_counter() - began


def start_seconds(api):
    """Until the answer, and until every first-round match is open."""
    cup = Cup(api, 4096, "double_elimination", "pebble_poking", start=False)
    began = perf_counter()
    cup.post("/start")
    answered = perf_counter() - began
    eventually(lambda: count_matches(api, cup) == 2048, seconds=120)
    return answered, perf_counter() - began


def largest_field_seconds(api):
    """Starting the largest field and reading its bracket, and the slowest other request meanwhile."""
    cup, waits = Cup(api, 16_384, "double_elimination", start=False), []

    def start_and_read():
        # The answers are not parsed: that would hold up this client, and count against the server.
        api.send("POST", f"{cup.path}/start").raise_for_status()
        api.send("GET", f"{cup.path}/bracket").raise_for_status()

    with ThreadPoolExecutor(1) as pool:
        work = pool.submit(timed, start_and_read)
        while not work.done():
            waits.append(timed(api.get, "/readyz"))
            sleep(0.005)
    return work.result(), max(waits)


def count_matches(api, cup):
    count, after = 0, {}
    while True:
        page = api.get("/v1/matches", params={"tournament": cup.id, "limit": 1000, **after})
        count += len(page["matches"])
        if page["next"] is None:
            return count
        after = {"after": page["next"]}


def result_seconds(api):
    """The median for each size. The two take turns, so that both meet the same load on the machine."""
    cups = {size: Cup(api, size, "double_elimination") for size in (400, 4096)}
    waiting, times = {size: [] for size in cups}, {size: [] for size in cups}
    for cup in cups.values():
        cup.post("/stations", {"stations": [{"name": f"Table {n}"} for n in range(STATIONS)]})
    for _ in range(RESULTS):
        for size, cup in cups.items():
            waiting[size] = waiting[size] or cup.live()
            series = waiting[size].pop(0)
            times[size].append(
                timed(cup.post, f"/series/{series['id']}/result", {"winner": series["entrants"][0]})
            )
    return {size: median(taken) for size, taken in times.items()}


def swiss_seconds(api):
    """The slowest of the nine rounds that need a matching, and the slowest other request meanwhile."""
    cup, dice = Cup(api, 1024, "swiss"), random.Random(1)
    rounds, waits = [], []
    for _ in range(9):
        for series in cup.live():
            last = cup.post(f"/series/{series['id']}/result", {"winner": dice.choice(series["entrants"])})
        began = perf_counter()
        while cup.get("/receipt")["version"] == last["version"]:
            waits.append(timed(api.get, "/readyz"))
            sleep(0.005)
        rounds.append(perf_counter() - began)
    return max(rounds), max(waits)


def heats_seconds(api):
    """The slowest seating of five rounds at tables of four, and the slowest other request meanwhile."""
    cup = Cup(api, 1024, "heats", options={"table_size": 4, "rounds": 5}, start=False)
    rounds, waits = [timed(cup.post, "/start")], []
    for _ in range(4):
        for heat in cup.heats(status="ready"):
            last = cup.rank(heat)
        began = perf_counter()
        while cup.get("/receipt")["version"] == last["version"]:
            waits.append(timed(api.get, "/readyz"))
            sleep(0.005)
        rounds.append(perf_counter() - began)
    return max(rounds), max(waits)


def main():
    with reachable_folder() as folder:
        server = Server(data_dir=folder / "data").start()
        try:
            api = Client(server)
            answered, opened = start_seconds(api)
            results = result_seconds(api)
            pairing, stall = swiss_seconds(api)
            seating, lag = heats_seconds(api)
            largest, wait = largest_field_seconds(api)
        finally:
            server.stop()
    print(
        f"Double elimination of 4,096 starts in {answered:.2f} s; its matches are open after {opened:.2f} s"
    )
    print(f"One result: {results[400] * 1000:.2f} ms among 400, {results[4096] * 1000:.2f} ms among 4,096")
    print(f"Slowest Swiss round of 1,024: {pairing:.2f} s; slowest request meanwhile: {stall * 1000:.0f} ms")
    print(
        f"Slowest seating of 1,024 in heats: {seating:.2f} s; slowest request meanwhile: {lag * 1000:.0f} ms"
    )
    print(f"Start and bracket of 16,384: {largest:.2f} s; slowest request meanwhile: {wait * 1000:.0f} ms")
    met = (
        answered < 3
        and results[4096] <= 2 * results[400]
        and max(pairing, seating) < 5
        and max(stall, lag, wait) < 0.5
    )
    print("Every target is met." if met else "A target is missed.")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
