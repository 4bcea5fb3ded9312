"""Whether spectators hold up anyone else. `python -m tests.bench.stalls [SHRINK]`

While one read is answered, another connection asks for /healthz without pause. Its slowest answer is at least as
long as the loop was held. SHRINK divides every size, for a quick try.
"""

import asyncio
import re
import sys
import time

import uvloop

from tests.bench.load import Connection, Download, Tally, load, play_match
from tests.bench.rig import rig, verdict
from tests.support.client import Client, eventually
from tests.support.filling import enter_results, store_matches
from tests.support.long_matches import long_match
from tests.support.postgres import sql
from tests.support.server import ORGANIZER_KEY
from tests.support.tournaments import Cup

LONGEST_HOLD = 0.1
SPECTATORS = 6
PLAYERS = 4
SECONDS = 10


def tournament_reads(cup):
    middle = cup.get("/receipt")["version"] // 2
    routes = ["", "/bracket", f"/bracket?at={middle}", "/standings", "/log", f"/log?after={middle}", "/live"]
    routes += ["/audit", "/export", "/disputes", "/bracket.svg", "/standings.csv", "/results.csv"]
    return [
        *(cup.path + route for route in routes),
        f"/v1/matches?tournament={cup.id}&limit=1000",
        f"/t/{cup.id}",
    ]


def match_reads(id, entries):
    late = f"?after={entries - 1000}"
    routes = [
        "",
        f"?at={entries // 2}",
        f"/log{late}",
        f"/replay{late}",
        "/live",
        "/audit",
        "/disputes",
        "/export",
    ]
    return [f"/v1/matches/{id}{route}" for route in routes]


def hand_entered(server, size, format, **options):
    cup = Cup(Client(server), size, format, options=options)
    enter_results(server.database_url, cup.id)
    return cup


def resigned(server, size):
    """With real matches, each ended by a resignation."""
    cup = Cup(Client(server), size, game="pebble_poking")

    async def resign(connection, key, tally, until):
        await connection.send(
            b"POST", f"/v1/matches/{waiting.pop()}/moves".encode(), key, b'{"type":"resign","seat":0}'
        )

    while waiting := [series["matches"][-1] for series in cup.live()]:
        load(server.port, ORGANIZER_KEY, resign, times=len(waiting), connections=8)
        eventually(lambda: not sql(server.database_url, "SELECT FROM jobs LIMIT 1"), seconds=300)
    return cup


def ended_long_match(server, pile, entries):
    bench = long_match(pile, entries)
    bench.rule("void")
    return match_reads(*store_matches(server.database_url, [bench]), entries)


async def held_by(port, path):
    """Seconds of the slowest other request, and of the read itself."""
    probe, reader = await Connection.to(port), await Download.to(port)
    began, slowest = time.perf_counter(), 0
    reading = reader.get(path)
    while not reading.done():
        asked = time.perf_counter()
        await probe.send(b"GET", b"/healthz", None)
        slowest = max(slowest, time.perf_counter() - asked)
        await asyncio.sleep(0.002)
    reading.result()
    probe.transport.close()
    reader.transport.close()
    return slowest, time.perf_counter() - began


def measure_reads(server, what, paths):
    """The first read meets a process that has just started, and each is made twice."""
    print(f"{what}: the longest hold, and the read's own time, first and then again")
    server.restart()
    longest = 0
    for path in paths:
        (first, first_took), (again, again_took) = (uvloop.run(held_by(server.port, path)) for _ in range(2))
        longest = max(longest, first, again)
        route = re.sub(r"[tm]_\w+", "…", path)
        print(
            f"  {route:40} {1000 * first:4.0f} ms in {first_took:5.2f} s {1000 * again:6.0f} ms in {again_took:5.2f} s"
        )
    verdict(
        f"{what}: no read holds the loop over {LONGEST_HOLD} s", f"{longest:.3f} s", longest <= LONGEST_HOLD
    )


async def moves_beside_audits(port, path, seconds):
    tally, audits, until = Tally(), 0, time.perf_counter() + seconds

    async def watch():
        nonlocal audits
        reader = await Download.to(port)
        while time.perf_counter() < until:
            await reader.get(path)
            audits += 1
        reader.transport.close()

    async def play():
        connection = await Connection.to(port)
        # For as long as anyone is still being answered.
        while not watching.done():
            await play_match(connection, ORGANIZER_KEY.encode(), tally)
        connection.transport.close()

    watching = asyncio.gather(*(watch() for _ in range(SPECTATORS)))
    await asyncio.gather(watching, *(play() for _ in range(PLAYERS)))
    return tally, audits


def measure_moves(server, what, cup, seconds):
    server.restart()
    for when in ("from a cold start", "warm"):
        tally, audits = uvloop.run(moves_beside_audits(server.port, f"{cup.path}/audit", seconds))
        p99 = tally.percentile_ms(99)
        slowest = f"slowest {1000 * max(tally.latencies):.0f} ms of {len(tally.latencies):,} moves"
        figure = f"{p99:.1f} ms ({slowest}; {audits} audits)"
        verdict(f"{what}, {when}: p99 of a move within 50 ms beside {SPECTATORS} auditors", figure, p99 <= 50)


def main(shrink):
    field, entries = 4096 // shrink, max(20_000 // shrink, 1_001)
    with rig() as bench:
        server = bench.cairn()
        groups = hand_entered(server, 640 // shrink, "groups", groups=10, legs=2)
        double = hand_entered(server, field, "double_elimination")
        single = resigned(server, field)
        events = {
            f"{640 // shrink} in 10 groups with two legs": groups,
            f"Double elimination of {field:,}": double,
            f"Single elimination of {field:,} with matches": single,
        }
        reads = {what: tournament_reads(cup) for what, cup in events.items()}
        for pile in ("moves", "pauses"):
            reads[f"A match of {entries:,} {pile}"] = ended_long_match(server, pile, entries)
        for what, paths in reads.items():
            measure_reads(server, what, paths)
        for what, cup in events.items():
            if cup is not double:
                measure_moves(server, what, cup, SECONDS / shrink)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1)
