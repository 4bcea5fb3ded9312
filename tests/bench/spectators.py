"""How soon 1,000 spectators of one bracket have an update. `python -m tests.bench.spectators`

Half follow the process that takes the results, and half another. As the public page does, each then asks for the
bracket again.
"""

import asyncio
import resource
import time

import uvloop

from tests.bench.load import Connection
from tests.bench.rig import rig, verdict
from tests.support.client import Client
from tests.support.tournaments import Cup

SPECTATORS = 1_000
ENTRANTS = 64
UPDATES = 10


class Spectator:
    async def arrive(self, port, path, version):
        self._path = path.encode()
        self._pages = await Connection.to(port)
        self._feed, self._writer = await asyncio.open_connection("127.0.0.1", port)
        self._writer.write(b"GET %s/live?after=%d HTTP/1.1\r\nhost: bench\r\n\r\n" % (self._path, version))
        await self._feed.readuntil(b"retry:")
        return self

    async def follow(self, version):
        """When it heard of that version, and when it had the bracket."""
        await self._feed.readuntil(b"id: %d\n" % version)
        heard = time.perf_counter()
        assert b'"version":%d' % version in await self._pages.send(b"GET", self._path + b"/bracket", None)
        return heard, time.perf_counter()

    def leave(self):
        self._writer.close()
        self._pages.transport.close()


async def watch(cup, ports):
    version, live = cup.get()["version"], cup.live()
    crowd = [await Spectator().arrive(ports[n % 2], cup.path, version) for n in range(SPECTATORS)]
    slowest = []
    for number, series in enumerate(live[:UPDATES], 1):
        following = asyncio.gather(*(spectator.follow(version + number) for spectator in crowd))
        began = time.perf_counter()
        await asyncio.to_thread(cup.post, f"/series/{series['id']}/result", {"winner": series["entrants"][0]})
        slowest.append([max(times) - began for times in zip(*await following, strict=True)])
    for spectator in crowd:
        spectator.leave()
    return map(max, zip(*slowest, strict=True))


def main():
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 10_000) if most > 0 else 10_000, most))
    with rig() as bench:
        first = bench.cairn()
        second = bench.cairn(first.database_url)
        heard, refreshed = uvloop.run(watch(Cup(Client(first), ENTRANTS), (first.port, second.port)))
        print(f"The slowest of {SPECTATORS:,} spectators over {UPDATES} results, from before each was sent:")
        verdict("all have the entry within a second", f"{heard:.2f} s", heard < 1)
        verdict(
            f"all have the bracket of {ENTRANTS} again within a second", f"{refreshed:.2f} s", refreshed < 1
        )


if __name__ == "__main__":
    main()
