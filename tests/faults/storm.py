"""Tournaments played while faults strike: `python -m tests.faults.storm [--faults N] [--seed N]`.

The seed fixes the faults and their order. Where in play each one lands is up to the scheduler.
"""

import argparse
import asyncio
import random
import sys
import time
from collections import Counter, defaultdict
from contextlib import aclosing
from itertools import cycle

from tests.faults.checks import due_jobs, findings, gather, repeats
from tests.faults.clients import Clients
from tests.faults.play import FORMATS, Tournament
from tests.faults.site import FAULTS, two_process_site

AT_ONCE = 4
MATCH = {"game": "pebble_poking", "players": [{"name": "Ada"}, {"name": "Bo"}]}


class Storm:
    def __init__(self, site, seed, patience=90):
        self._site, self._patience = site, patience
        self._fate, self._chance = random.Random(seed), random.Random(f"play {seed}")
        self._formats, self._tournaments, self._over = cycle(FORMATS), [], False
        self.clients = Clients([replica.url for replica in site.replicas], self._chance)
        # For each kind of fault, the seconds from each one until both processes had taken a command again.
        self.recoveries = defaultdict(list)

    async def run(self, kinds, count):
        """Each kind strikes once, in a drawn order, before any strikes again."""
        faults = [fault for _ in range(count) for fault in self._fate.sample(kinds, len(kinds))][:count]
        async with aclosing(self.clients):
            organizers = asyncio.gather(*(self._organize() for _ in range(AT_ONCE)))
            bot = asyncio.create_task(self.clients.follow_the_organizer())
            for fault in faults:
                if not organizers.done():
                    await self._strike(fault)
            self._over = True
            try:
                await asyncio.wait_for(organizers, self._patience)
                await asyncio.wait_for(self._settle(), self._patience)
                await asyncio.wait_for(self._let_the_news_arrive(), self._patience)
            except TimeoutError:
                print("Play did not come to an end.", file=sys.stderr)
            finally:
                bot.cancel()

    async def _organize(self):
        while not self._over:
            tournament = Tournament(self.clients, self._chance)
            await tournament.start(*next(self._formats))
            self._tournaments.append(tournament)
            await tournament.play()

    async def _strike(self, fault):
        await asyncio.sleep(self._fate.uniform(0.2, 0.8))
        began, replicas = time.monotonic(), self._site.replicas
        await asyncio.to_thread(fault, self._site, self._fate.choice(replicas), self._fate)
        try:
            async with asyncio.timeout(self._patience):
                for replica in replicas:
                    made = await self.clients.call("/v1/matches", MATCH, at=replica.url)
                    await self.clients.call(f"/v1/matches/{made['match']['id']}", at=replica.url)
        except TimeoutError:
            raise AssertionError(f"the service did not come back after {fault.__name__}") from None
        self.recoveries[fault.__name__].append(time.monotonic() - began)

    async def _settle(self):
        """A late ruling whose job was held up can reopen a tournament that had finished."""
        unfinished = "SELECT stream::text FROM summaries WHERE kind = 'tournament' AND status <> 'finished'"
        while True:
            if await asyncio.to_thread(due_jobs, self._site):
                await asyncio.sleep(0.1)
                continue
            reopened = {row[0] for row in await asyncio.to_thread(self._site.sql, unfinished)}
            if not reopened:
                return
            await asyncio.gather(*(one.play() for one in self._tournaments if one.id in reopened))

    async def _let_the_news_arrive(self):
        behind = "SELECT FROM deliveries UNION ALL SELECT FROM notices WHERE number > $1"
        while True:
            if not await asyncio.to_thread(self._site.sql, behind, len(self.clients.ledger.heard)):
                return
            await asyncio.sleep(0.1)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--faults", type=int, default=20 * len(FAULTS))
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    with two_process_site() as site:
        storm = Storm(site, arguments.seed)
        asyncio.run(storm.run(FAULTS, arguments.faults))
        evidence = gather(site, storm.clients.ledger)
        kinds = Counter(row[0] for row in site.sql("SELECT body->'command'->>'type' FROM entries"))
    ledger, found = evidence.ledger, findings(evidence)
    for name, seconds in sorted(storm.recoveries.items()):
        print(f"{len(seconds):4} {name:28} both processes back within {max(seconds):.1f} s")
    print(f"{len(ledger.tournaments)} tournaments, {kinds['dispute']} disputes, {kinds['ruling']} rulings")
    print(f"{len(ledger.receipts)} commands acknowledged, {len(ledger.retried)} of them after a retry,")
    print(f"  and {repeats(evidence)} of those already stored by an earlier attempt")
    print(
        f"{len(ledger.followings)} feeds, resumed {sum(one.resumptions for one in ledger.followings)} times"
    )
    cut_short = sum(one.last < (one.through or 0) for one in ledger.followings if one.damage)
    print(f"  and {cut_short} of them ended by damage before the spectator had seen the match's end")
    print(
        f"{len(evidence.damaged)} matches damaged, {len(ledger.refused_as_damaged)} of them refused to a player"
    )
    print(
        f"{len(evidence.events)} events in the organizer's feed, {len(evidence.delivered)} deliveries taken"
    )
    print(f"The disk that was filled was {'a real one' if site.disk.is_real else 'a stand-in'}")
    print(
        f"Statuses: {dict(sorted(ledger.statuses.items()))}",
        *evidence.check.stdout.splitlines()[-1:],
        sep="\n",
    )
    for name, faults in found.items():
        print(f"FAILED {name}, {len(faults)} times:", *faults[:10], sep="\n  ")
    print("Some checks failed." if found else "Every check passed.")
    return bool(found)


if __name__ == "__main__":
    sys.exit(main())
