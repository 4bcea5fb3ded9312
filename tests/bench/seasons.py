"""A large season, over HTTP. `python -m tests.bench.seasons [EVENTS]`

Each event is a round robin of 23, so 253 results. They are stored in bulk, and the server starts afresh on them.
"""

import asyncio
import random
import sys
from time import perf_counter

import uvloop

from tests.bench.load import Connection, Download, Tally, play_match
from tests.bench.rig import rig, verdict
from tests.bench.tournaments import timed
from tests.support.client import Client
from tests.support.filling import enter_results
from tests.support.seasons import Season
from tests.support.server import ORGANIZER_KEY

FIELD = 23
PLAYERS_PER_EVENT = 2.5
NEW_RESULTS = 20
READS = 200


def filled(server, events):
    """The season, its events, and how many results they hold. The last event has some left to play."""
    season, dice, cups, results = Season(Client(server), best=10), random.Random(1), [], 0
    names = [f"Player {number}" for number in range(max(2 * FIELD, int(PLAYERS_PER_EVENT * events)))]
    for number in range(1, events + 1):
        cups.append(season.event(dice.sample(names, FIELD), format="round_robin"))
        most = FIELD * (FIELD - 1) // 2 - 2 * NEW_RESULTS if number == events else None
        results += enter_results(server.database_url, cups[-1].id, most)
    server.stop()
    assert server.cli("rebuild").returncode == 0
    server.start()
    return season, cups, results


def seconds_until_shown(season, cup, series, **result):
    """From sending a result to holding a table in which its winner is rated higher."""
    winner = result.setdefault("winner", series["entrants"][0])
    player = next(entrant["player"] for entrant in cup.get()["entrants"] if entrant["id"] == winner)

    def rating():
        return next(row["rating"] for row in season.get("/standings")["standings"] if row["player"] == player)

    before, began = rating(), perf_counter()
    cup.post(f"/series/{series['id']}/result", result)
    while rating() == before:
        assert perf_counter() - began < 60
    return perf_counter() - began


def new_results(season, cup):
    return [seconds_until_shown(season, cup, series) for series in cup.live()[:NEW_RESULTS]]


def overturned(season, cup):
    series = cup.series()[0]
    loser = next(id for id in series["entrants"] if id != series["winner"])
    return seconds_until_shown(season, cup, series, winner=loser, reason="Overturned.")


async def read_seconds(port, path):
    reader, times = await Download.to(port), []
    for _ in range(READS):
        began = perf_counter()
        await reader.get(path)
        times.append(perf_counter() - began)
    reader.transport.close()
    return sorted(times)


async def moves_beside(port, work):
    tally, connection = Tally(), await Connection.to(port)
    working = asyncio.create_task(asyncio.to_thread(work))
    while not working.done():
        await play_match(connection, ORGANIZER_KEY.encode(), tally)
    connection.transport.close()
    working.result()
    return tally


def main(events):
    with rig() as bench:
        server = bench.cairn()
        season, cups, results = filled(server, events)
        first_read = timed(season.get, "/standings")
        print(f"{events} events, {results:,} results and {len(season.table())} players")
        print(f"The first read of a process that has just started: {first_read:.2f} s")

        times = uvloop.run(read_seconds(server.port, f"{season.path}/standings"))
        median, p99 = 1000 * times[READS // 2], 1000 * times[READS * 99 // 100 - 1]
        verdict("the table is read in 50 ms", f"median {median:.1f} ms, p99 {p99:.1f} ms", p99 <= 50)
        slowest = max(new_results(season, cups[-1]))
        verdict(
            "a new result shows within 2 s", f"{slowest:.2f} s, the slowest of {NEW_RESULTS}", slowest <= 2
        )
        slowest = max(overturned(season, cups[0]) for _ in range(3))
        verdict("so does a correction in the first event", f"{slowest:.2f} s, the slowest of 3", slowest <= 2)

        def everything():
            season.table()
            new_results(season, cups[-1])
            overturned(season, cups[0])

        server.restart()
        tally = uvloop.run(moves_beside(server.port, everything))
        p99 = tally.percentile_ms(99)
        figure = f"{p99:.1f} ms (slowest {1000 * max(tally.latencies):.0f} ms of {len(tally.latencies):,})"
        verdict("p99 of a move within 50 ms beside all that, from a cold start", figure, p99 <= 50)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 200)
