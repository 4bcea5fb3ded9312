"""Seating a large field in heats, over HTTP. `python -m tests.bench.heats [ENTRANTS]`"""

import random
import sys
from time import perf_counter, sleep

from tests.bench.rig import rig, verdict
from tests.bench.tournaments import timed
from tests.support.client import Client
from tests.support.tournaments import Cup

ROUNDS = 6
TABLE_SIZES = (4, 8)


def seating_seconds(api, entrants, table_size):
    """The slowest round, from the start or the last result until it is seated, and the slowest other request."""
    cup = Cup(api, entrants, "heats", options={"table_size": table_size, "rounds": ROUNDS}, start=False)
    dice, rounds, waits = random.Random(1), [], [0.0]
    began = perf_counter()
    cup.post("/start")
    for round in range(1, ROUNDS + 1):
        while cup.get()["round"] != round:
            waits.append(timed(api.get, "/readyz"))
            sleep(0.02)
        rounds.append(perf_counter() - began)
        for heat in cup.get("/bracket")["heats"]:
            if heat["round"] == round < ROUNDS:
                seats, began = len(heat["entrants"]), perf_counter()
                cup.post(f"/heats/{heat['id']}/result", {"ranks": dice.sample(range(1, seats + 1), seats)})
    return max(rounds), max(waits)


def main(entrants):
    with rig() as bench:
        api = Client(bench.cairn())
        for table_size in TABLE_SIZES:
            slowest, wait = seating_seconds(api, entrants, table_size)
            what = f"each of {ROUNDS} rounds of {entrants:,} at tables of {table_size} is seated in under 5 s"
            verdict(what, f"{slowest:.2f} s; slowest request meanwhile {1000 * wait:.0f} ms", slowest < 5)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1024)
