"""Time and memory as the log grows. `python -m tests.bench.growth [MATCHES]`

Every stored match is played over HTTP, to one point and without perks, which makes about eleven entries.
"""

import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from tests.bench.load import load
from tests.bench.rig import rig, verdict
from tests.support.postgres import sql
from tests.support.server import CAIRN, ORGANIZER_KEY, SECRET_KEY, environment

SHORT = b'{"points_to_win":1,"perks":0}'
ROUNDS = 9
MOST_MEGABYTES = 300


def filled(bench, matches):
    server = bench.cairn()
    ids = load(server.port, ORGANIZER_KEY, times=matches, settings=SHORT).matches
    ((entries,),) = sql(server.database_url, "SELECT count(*) FROM entries")
    print(f"{len(ids):,} matches, {entries:,} entries", flush=True)
    return server, ids


def timings(server, ids):
    """Median milliseconds of a move, a read of a match that is not cached, and a page from anywhere in the list."""

    def get(path):
        async def act(connection, key, tally, until):
            address, began = path().encode(), time.perf_counter()
            await connection.send(b"GET", address, key)
            tally.latencies.append(time.perf_counter() - began)

        return load(server.port, ORGANIZER_KEY, act, times=200, connections=1)

    tallies = (
        load(server.port, ORGANIZER_KEY, times=20, connections=1, settings=SHORT),
        get(lambda: f"/v1/matches/{ids.pop()}"),
        get(lambda: f"/v1/matches?limit=50&after={random.choice(ids)}"),
    )
    return [tally.percentile_ms(50) for tally in tallies]


def peak_megabytes(pid):
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6


def command_megabytes(server, *arguments):
    """Sampled, because the figure that the kernel gives for a child starts at its parent's size."""
    variables = environment({"CAIRN_DATABASE_URL": server.database_url, "CAIRN_SECRET_KEY": SECRET_KEY})
    process = subprocess.Popen(
        [*CAIRN, *arguments], env=variables, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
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


def main(matches):
    random.seed(0)
    with rig() as bench, tempfile.TemporaryDirectory() as folder:
        small, large = filled(bench, matches // 10), filled(bench, matches)
        peak = peak_megabytes(large[0].process.pid)
        verdict(
            f"a process under {MOST_MEGABYTES} MB after {matches:,} matches",
            f"{peak:.0f} MB",
            peak < MOST_MEGABYTES,
        )

        for server, ids in (small, large):
            sql(server.database_url, "VACUUM ANALYZE")
            server.restart()
            random.shuffle(ids)
        sql(bench.postgres_url, "CHECKPOINT")
        rounds = [(timings(*small), timings(*large)) for _ in range(ROUNDS)]
        for place, what in enumerate(("a move", "a match read", "a list page")):
            few, many = (median(one[side][place] for one in rounds) for side in (0, 1))
            figure = f"{many / few:.2f} ({few:.2f} ms and {many:.2f} ms)"
            verdict(f"{what} at most 1.2 times as long with ten times the entries", figure, many <= 1.2 * few)

        for arguments in (["rebuild"], ["check"], ["backup", os.path.join(folder, "backup")]):
            peak, seconds = command_megabytes(large[0], *arguments)
            verdict(
                f"{arguments[0]} under {MOST_MEGABYTES} MB",
                f"{peak:.0f} MB in {seconds:.0f} s",
                peak < MOST_MEGABYTES,
            )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100_000)
