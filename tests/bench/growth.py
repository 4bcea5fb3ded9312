"""Time and memory as the log grows, and `rebuild` and `check` against the first release's.

`python -m tests.bench.growth [MATCHES] [--alone]`. With `--alone` the release, which takes most of the time, is
left out. The matches are stored in bulk, in the release's format, and have about eleven entries each.
"""

import argparse
import os
import random
import subprocess
import tempfile
import time
from pathlib import Path
from statistics import median

from tests.bench.load import load
from tests.bench.rig import rig, verdict
from tests.support.filling import short_matches, store_matches
from tests.support.postgres import sql
from tests.support.released import unpack
from tests.support.server import CAIRN, ORGANIZER_KEY, SECRET_KEY, environment

SHORT = b'{"points_to_win":1,"perks":0}'
ROUNDS = 9
MOST_MEGABYTES = 300
SPEEDUPS = {"rebuild": 4, "check": 2}


def filled(bench, released, matches):
    """A database as the release would leave it, but for its projections."""
    url = bench.databases.create(migrated=False)
    measured(released, url, "migrate")
    ids = store_matches(url, short_matches(matches))
    sql(url, "VACUUM ANALYZE")
    ((entries,),) = sql(url, "SELECT count(*) FROM entries")
    print(f"{len(ids):,} matches, {entries:,} entries", flush=True)
    return url, ids


def timings(server, ids):
    """Median milliseconds of a move, a read of a match that is not cached, and a page from anywhere in the list."""

    def get(path):
        async def act(connection, key, tally, until):
            address, began = path().encode(), time.perf_counter()
            await connection.send(b"GET", address, key)
            tally.latencies.append(time.perf_counter() - began)

        return load(server.port, ORGANIZER_KEY, act, times=min(200, len(ids) // (2 * ROUNDS)), connections=1)

    tallies = (
        load(server.port, ORGANIZER_KEY, times=20, connections=1, settings=SHORT),
        get(lambda: f"/v1/matches/{ids.pop()}"),
        get(lambda: f"/v1/matches?limit=50&after={random.choice(ids)}"),
    )
    return [tally.percentile_ms(50) for tally in tallies]


def peak_megabytes(pid):
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6


def measured(cairn, database_url, *arguments):
    """Peak megabytes and seconds. Sampled, because the kernel's figure for a child starts at its parent's size."""
    variables = environment({"CAIRN_DATABASE_URL": database_url, "CAIRN_SECRET_KEY": SECRET_KEY})
    process = subprocess.Popen(
        [*cairn, *arguments], env=variables, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    peak, began = 0, time.perf_counter()
    while process.poll() is None:
        try:
            peak = peak_megabytes(process.pid)
        except (OSError, IndexError):
            break
        time.sleep(0.02)
    assert process.wait() == 0, arguments
    return peak, time.perf_counter() - began


def compare_commands(bench, url, released, folder):
    """Each side has its own copy of the same entries. Its `rebuild` makes the projections that its `check` checks."""
    theirs = released and bench.databases.copy(url)
    measured(CAIRN, url, "migrate")
    for arguments in (["rebuild"], ["check"], ["backup", os.path.join(folder, "backup")]):
        name = arguments[0]
        sql(bench.postgres_url, "CHECKPOINT")
        peak, seconds = measured(CAIRN, url, *arguments)
        verdict(
            f"{name} under {MOST_MEGABYTES} MB", f"{peak:.0f} MB in {seconds:.1f} s", peak < MOST_MEGABYTES
        )
        if theirs and (wanted := SPEEDUPS.get(name)):
            sql(bench.postgres_url, "CHECKPOINT")
            _, before = measured(released, theirs, name)
            figure = f"{before / seconds:.1f} ({seconds:.1f} s and {before:.1f} s)"
            verdict(f"{name} {wanted} times as fast as the release's", figure, before >= wanted * seconds)


def compare_sizes(bench, small, large):
    for server, ids in (small, large):
        sql(server.database_url, "VACUUM ANALYZE")
        random.shuffle(ids)
    sql(bench.postgres_url, "CHECKPOINT")
    rounds = [(timings(*small), timings(*large)) for _ in range(ROUNDS)]
    for place, what in enumerate(("a move", "a match read", "a list page")):
        few, many = (median(one[side][place] for one in rounds) for side in (0, 1))
        figure = f"{many / few:.2f} ({few:.2f} ms and {many:.2f} ms)"
        verdict(f"{what} at most 1.2 times as long with ten times the entries", figure, many <= 1.2 * few)


def measure_memory(server, ids):
    """Of the process, after more matches than its caches hold."""
    count = len(ids) // 4

    async def read(connection, key, tally, until):
        await connection.send(b"GET", f"/v1/matches/{ids.pop()}".encode(), key)

    load(server.port, ORGANIZER_KEY, read, times=count)
    load(server.port, ORGANIZER_KEY, times=count // 10, settings=SHORT)
    peak = peak_megabytes(server.process.pid)
    what = f"a process under {MOST_MEGABYTES} MB after reading {count:,} matches and playing {count // 10:,}"
    verdict(what, f"{peak:.0f} MB", peak < MOST_MEGABYTES)


def main(matches, alone):
    random.seed(0)
    with rig() as bench, tempfile.TemporaryDirectory() as folder:
        released = unpack("0.1.0", folder)
        (small, few_ids), (large, many_ids) = (filled(bench, released, n) for n in (matches // 10, matches))
        compare_commands(bench, large, None if alone else released, folder)
        for command in ("migrate", "rebuild"):
            measured(CAIRN, small, command)
        server = bench.cairn(large)
        compare_sizes(bench, (bench.cairn(small), few_ids), (server, many_ids))
        measure_memory(server, many_ids)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("matches", type=int, nargs="?", default=100_000)
    parser.add_argument("--alone", action="store_true")
    main(**vars(parser.parse_args()))
