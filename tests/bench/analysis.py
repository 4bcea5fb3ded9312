"""How long a Pebble Poking match's analysis takes, and whether it holds up moves. `python -m tests.bench.analysis`"""

import asyncio
import time
import tracemalloc
from statistics import median

import uvloop

from domain.analysis.solver import KEPT_SOLUTIONS, Solution
from tests.bench.load import Connection, Download, Tally, play_match
from tests.bench.rig import rig, verdict
from tests.bench.stalls import LONGEST_HOLD, PLAYERS, SPECTATORS, held_by
from tests.support.filling import store_matches
from tests.support.matches import Bench
from tests.support.server import ORGANIZER_KEY

WARM_SECONDS = 0.1
MOST_KEPT_BYTES = 16 * 2**20
MATCHES = 50
# As points to win and perks. Each is at the solver's bound.
LARGEST = [(50, 3), (10, 19), (1, 199)]


def played(server, seeds, **settings):
    """The paths of finished matches, with random moves."""
    benches = [Bench(settings=settings, seed=seed) for seed in seeds]
    for bench in benches:
        while not bench.match.ended:
            seat = bench.match.awaited[0]
            bench.move(seat, bench.random.choice(bench.game.legal_moves(bench.state, seat)))
    return [f"/v1/matches/{id}" for id in store_matches(server.database_url, benches)]


async def times_of(port, paths):
    reader, times = await Download.to(port), []
    for path in paths:
        began = time.perf_counter()
        await reader.get(path)
        times.append(time.perf_counter() - began)
    reader.transport.close()
    return times


def measure_regulation(server):
    """Each match is asked for once, so only the solution is warm, and no answer is shared."""
    first, *paths = played(server, range(MATCHES + 1))
    for route in ("/analysis", "/replay"):
        server.restart()
        hold, cold = uvloop.run(held_by(server.port, first + route))
        figure = f"{1000 * hold:.0f} ms, in a read of {1000 * cold:.0f} ms"
        verdict(
            f"regulation {route}, cold: holds the loop under {LONGEST_HOLD} s", figure, hold < LONGEST_HOLD
        )
        times = uvloop.run(times_of(server.port, [path + route for path in paths]))
        figure = (
            f"median {1000 * median(times):.1f} ms, slowest {1000 * max(times):.1f} ms of {MATCHES} matches"
        )
        verdict(f"regulation {route}, warm: under {WARM_SECONDS} s", figure, max(times) < WARM_SECONDS)


async def moves_beside(port, paths):
    """Gives the moves made while the paths are read all at once, and how long that took."""
    tally, began = Tally(), time.perf_counter()
    reading = asyncio.gather(*(times_of(port, [path]) for path in paths))

    async def play():
        connection = await Connection.to(port)
        while not reading.done():
            await play_match(connection, ORGANIZER_KEY.encode(), tally)
        connection.transport.close()

    await asyncio.gather(reading, *(play() for _ in range(PLAYERS)))
    return tally, time.perf_counter() - began


def measure_largest(server):
    paths = [
        played(server, [0], points_to_win=points, perks=perks)[0] + "/analysis" for points, perks in LARGEST
    ]
    server.restart()
    for (points, perks), path in zip(LARGEST, paths, strict=True):
        hold, cold = uvloop.run(held_by(server.port, path))
        what = f"{points} points and {perks} perks, cold: holds the loop under {LONGEST_HOLD} s"
        verdict(what, f"{1000 * hold:.0f} ms, in a read of {cold:.1f} s", hold < LONGEST_HOLD)
    server.restart()
    tally, took = uvloop.run(moves_beside(server.port, paths * (SPECTATORS // len(paths))))
    p99 = tally.percentile_ms(99)
    figure = f"{p99:.1f} ms (slowest {1000 * max(tally.latencies):.0f} ms of {len(tally.latencies):,} in {took:.1f} s)"
    verdict(f"p99 of a move within 50 ms, while {SPECTATORS} ask for all three from cold", figure, p99 <= 50)


def measure_memory():
    tracemalloc.start()
    solution = Solution(*LARGEST[-1])
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    del solution
    figure = f"{KEPT_SOLUTIONS} solutions of {size / 1024:.0f} KiB"
    verdict(
        f"a full cache is under {MOST_KEPT_BYTES >> 20} MiB", figure, KEPT_SOLUTIONS * size < MOST_KEPT_BYTES
    )


def main():
    with rig() as bench:
        server = bench.cairn()
        measure_regulation(server)
        measure_largest(server)
    measure_memory()


if __name__ == "__main__":
    main()
