"""A match can end, and then be found damaged, before a spectator who is behind has seen its end."""

import asyncio
import random
from contextlib import aclosing
from dataclasses import replace

from tests.faults.checks import damage_misjudged, gaps_in_feeds, gather
from tests.faults.clients import Clients, Following
from tests.faults.site import spoil_entry, two_process_site
from tests.support.client import Client, eventually
from tests.support.damage import alter, id_in
from tests.support.postgres import run


async def fall_behind(site):
    replica = site.replicas[0]
    api = Client(replica.server)
    path, _ = api.new_match(settings={"points_to_win": 1})
    following = Following(id_in(path))
    async with aclosing(Clients([replica.url], random.Random(0))) as clients:
        spectator = asyncio.create_task(clients.follow(path, following))
        await asyncio.to_thread(eventually, lambda: following.last == 2)
        replica.front.lose_answers()
        following.through = api.play(path)[-1]["match"]["version"]
        spoil_entry(site, alter, following.stream, 4)
        replica.front.cut()
        await spectator
    return clients.ledger


def test_its_feed_stops_short_and_only_that_damage_excuses_it():
    with two_process_site() as site:
        evidence = gather(site, run(fall_behind(site)))
    (following,) = evidence.ledger.followings
    assert following.last < 4 < following.through
    assert [*gaps_in_feeds(evidence), *damage_misjudged(evidence)] == []

    sound, damaged_elsewhere = (replace(evidence, damaged=each) for each in ({}, {following.stream: 3}))
    assert list(gaps_in_feeds(sound)) and list(damage_misjudged(sound))
    assert list(gaps_in_feeds(damaged_elsewhere))
    del following.seen[0]
    assert list(gaps_in_feeds(evidence))
