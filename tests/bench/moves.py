"""Moves a second and reading a second, against the peer and the ceiling. `python -m tests.bench.moves [SECONDS]`"""

import asyncio
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median
from uuid import UUID

import uvloop

from service.config import Config
from service.usecases.cairn import open_cairn
from service.usecases.matches.kind import MATCHES
from tests.bench.load import knock, load, play_match
from tests.bench.peer import application
from tests.bench.rig import rig, verdict
from tests.support.server import ORGANIZER_KEY, SECRET_KEY

ROUNDS = 5
PEER_THREADS = (1, 2, 4, 8)
MATCHES_READ = 300
READERS = (1, 4)


def interleaved(contenders, seconds):
    """Each contender's runs. They take turns, so that a slow minute falls on all alike."""
    runs = {name: [] for name in contenders}
    for _ in range(ROUNDS):
        for name, (port, act) in contenders.items():
            runs[name].append(load(port, ORGANIZER_KEY, act, seconds=seconds))
    for name, tallies in runs.items():
        rates = sorted(tally.rate for tally in tallies)
        print(
            f"  {name:8} {median(rates):7,.0f}/s ({rates[0]:,.0f} to {rates[-1]:,.0f})"
            f"  median {latency(tallies, 50):.1f} ms  p99 {latency(tallies, 99):.1f} ms"
            f"  generator {median(tally.generator_load for tally in tallies):.0%} of a core"
        )
    return runs


def rate(tallies):
    return median(tally.rate for tally in tallies)


def latency(tallies, percentile):
    return median(tally.percentile_ms(percentile) for tally in tallies)


def best_peer(runs):
    """The runs of the thread count that served the peer best."""
    return max((tallies for name, tallies in runs.items() if name.startswith("peer")), key=rate)


def finished(tallies):
    return [id for tally in tallies for id in tally.matches][:MATCHES_READ]


def cairn_reads(database_url, ids, readers):
    async def main():
        async with open_cairn(Config(database_url, bytes.fromhex(SECRET_KEY))) as cairn:

            async def read(share):
                return sum([(await cairn.log.fold(MATCHES, id)).version for id in share])

            # Once to open the connections, as the peer's are.
            await asyncio.gather(*(read(ids[:5]) for _ in range(readers)))
            began = time.perf_counter()
            entries = await asyncio.gather(*(read(ids[n::readers]) for n in range(readers)))
            return sum(entries) / (time.perf_counter() - began)

    return uvloop.run(main())


def peer_reads(store, ids, readers):
    def read(share):
        # With a version, the repository goes past its cache, as `fold` does.
        return sum(store.repository.get(UUID(id), version=10**6).version for id in share)

    began = time.perf_counter()
    with ThreadPoolExecutor(readers) as threads:
        events = sum(threads.map(read, (ids[n::readers] for n in range(readers))))
    return events / (time.perf_counter() - began)


def compare_reading(database_url, our_ids, peer_database, their_ids):
    print("Reading and folding stored matches. An entry and an event are each one command:")
    store, medians = application(peer_database, max(READERS)), []
    for readers in READERS:
        reads = [
            (cairn_reads(database_url, our_ids, readers), peer_reads(store, their_ids, readers))
            for _ in range(ROUNDS)
        ]
        medians.append([median(side) for side in zip(*reads, strict=True)])
        print("  {} at a time: cairn {:,.0f} entries/s, peer {:,.0f} events/s".format(readers, *medians[-1]))
    store.close()
    ours, theirs = map(max, zip(*medians, strict=True))
    verdict("10 times the peer, each at its best", f"{ours / theirs:.2f}", ours >= 10 * theirs)


def main(seconds):
    with rig() as bench:
        server, peer_database = bench.cairn(), bench.databases.create(migrated=False)
        peers = {
            f"peer, {n}": (bench.other(peer_database, PEER_THREADS=str(n)), play_match) for n in PEER_THREADS
        }
        cairn, ceiling = (server.port, play_match), (bench.other(), knock)
        load(server.port, ORGANIZER_KEY, seconds=2)

        print("Durable commits, 32 connections; the peer by its number of threads:")
        runs = interleaved({"cairn": cairn, **peers, "ceiling": ceiling}, seconds)
        ours, theirs = runs["cairn"], best_peer(runs)
        verdict("3.5 times the peer", f"{(ratio := rate(ours) / rate(theirs)):.2f}", ratio >= 3.5)
        verdict("50% of the ceiling", f"{(ratio := rate(ours) / rate(runs['ceiling'])):.0%}", ratio >= 0.5)
        p99, their_median = latency(ours, 99), latency(theirs, 50)
        verdict("p99 below the peer's median", f"{p99:.1f} ms and {their_median:.1f} ms", p99 < their_median)

        compare_reading(server.database_url, finished(ours), peer_database, finished(theirs))

        print("With a commit delay of 2 ms:")
        bench.delay_commits(2000)
        runs = interleaved({"cairn": cairn, **peers}, seconds)
        verdict(
            "5 times the peer", f"{(ratio := rate(runs['cairn']) / rate(best_peer(runs))):.2f}", ratio >= 5
        )


if __name__ == "__main__":
    main(float(sys.argv[1]) if sys.argv[1:] else 4)
