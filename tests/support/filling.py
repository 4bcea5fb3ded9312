"""Many entries, stored in bulk. Each is decided by the real rules, and only its trip over HTTP is left out.

No projection or job is written: follow with `cairn rebuild` where they matter.
"""

import os
import random
from datetime import UTC, datetime

import msgspec

from domain.stream import CHECKS, GENESIS, Actor, Context, Entry, chain
from domain.tournament.aggregate import TOURNAMENT
from domain.tournament.commands import EnterResult
from service.store.connect import connected
from service.usecases.signing import Ids, random_id
from tests.support.matches import Bench
from tests.support.postgres import run, sql
from tests.support.server import SECRET_KEY

FIRST_ORGANIZER = Ids(bytes.fromhex(SECRET_KEY)).derive("o_", "first organizer")
DISTINCT_MATCHES = 1_000


def _copy(database_url, table, columns, records):
    async def copy():
        async with connected(database_url) as connection:
            await connection.copy_records_to_table(table, columns=columns, records=records, timeout=600)

    run(copy())


def _chained(stream, bodies, version=0, hash=GENESIS):
    for body in bodies:
        version, hash = version + 1, chain(hash, body)
        yield stream, version, hash, body.decode()


def _store_entries(database_url, records):
    _copy(database_url, "entries", ["stream", "version", "hash", "body"], records)


def store_matches(database_url, benches):
    """A match of the first organizer's for each bench, under a new id. Gives the ids."""
    ids = [random_id("m_", 15) for _ in benches]

    def entries():
        for id, bench in zip(ids, benches, strict=True):
            bodies = (
                body.replace(b'"m_test"', b'"%s"' % id.encode()).replace(b"o_test", FIRST_ORGANIZER.encode())
                for body in bench.bodies
            )
            yield from _chained(id, bodies)

    _store_entries(database_url, entries())
    texts = (
        (id, key, text, "00" * 16 if key.startswith("sealed:") else None)
        for id, bench in zip(ids, benches, strict=True)
        for key, text in bench.words.items()
    )
    _copy(database_url, "texts", ["stream", "key", "text", "salt"], texts)
    return ids


def short_matches(count):
    """Pebble Poking to one point without perks, of about eleven entries each, as the first release stores it."""
    played = []
    for seed in range(min(count, DISTINCT_MATCHES)):
        bench = Bench(settings={"points_to_win": 1, "perks": 0}, seed=seed, checks=1)
        while not bench.match.ended:
            seat = bench.match.awaited[0]
            bench.move(seat, bench.game.legal_moves(bench.state, seat)[0])
        played.append(bench)
    return [played[number % len(played)] for number in range(count)]


def enter_results(database_url, tournament_id, most=None):
    """By hand and with random winners, in playing order, to the tournament's end or `most` times."""
    rows = sql(
        database_url, "SELECT hash, body::text FROM entries WHERE stream = $1 ORDER BY version", tournament_id
    )
    state, dice, bodies = TOURNAMENT.fold(body.encode() for _, body in rows), random.Random(0), []
    organizer = Actor("organizer", state.owner)
    while len(bodies) != most and (waiting := [one.id for one in state.all_series() if one.result is None]):
        entered = len(bodies)
        for id in waiting:
            if len(bodies) != most and (series := state.series[id]).is_live:
                command, now = EnterResult(id, dice.choice(series.entrants)), datetime.now(UTC)
                events = TOURNAMENT.decide(state, command, Context(organizer, now, "00" * 32, CHECKS))
                entry = Entry(now, organizer, command, tuple(events), os.urandom(16).hex(), CHECKS)
                state = TOURNAMENT.apply(state, entry)
                bodies.append(msgspec.json.encode(entry))
        assert len(bodies) > entered, "the tournament waits for something other than a result"
    _store_entries(database_url, _chained(tournament_id, bodies, len(rows), rows[-1][0]))
    return len(bodies)
