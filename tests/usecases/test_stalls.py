"""No read does much on the event loop between two chances for other requests. Lines are counted, not seconds."""

import asyncio
import gc
import warnings
from types import SimpleNamespace

import msgspec
import pytest
from rpds import HashTrieMap

from domain.stream import CHECKS, Context
from domain.tournament.aggregate import decide
from domain.tournament.commands import Start
from service.api.encoding import PIECE_BYTES, pieces_of
from service.app import create_app
from service.config import Config
from service.store.aside import free_gradually
from service.store.log import PAGE
from service.usecases.access import Caller
from service.usecases.cairn import open_cairn
from service.usecases.casebook.listing import RulingQuery, list_rulings
from service.usecases.dispute_queue import list_open_disputes
from service.usecases.kinds.matches import MATCHES
from service.usecases.kinds.tournaments import TOURNAMENTS
from service.usecases.paging import ListQuery
from service.usecases.proof import chronicle, match_audit
from service.usecases.proof.cases import Casework
from service.usecases.tournaments import history, reading
from service.usecases.tournaments.svg import canvas
from service.usecases.tournaments.svg.page import draw_tournament, drawing_in_pieces
from tests.support.brackets import ORGANIZER, Event
from tests.support.client import Client, eventually
from tests.support.filling import enter_results, store_matches
from tests.support.long_matches import long_match
from tests.support.postgres import run, sql
from tests.support.seasons import Season
from tests.support.server import ORGANIZER_KEY, SECRET_KEY, Server
from tests.support.tournaments import Cup
from tests.support.work import LongestTurn, bytes_held, most_freed_at_once

# A few milliseconds' worth. Each of these reads runs many times as many in all.
MOST_LINES = 25_000

TOURNAMENT_READS = [
    "",
    "/bracket",
    "/bracket?at=300",
    "/standings",
    "/log",
    "/log?after=550&limit=1",
    "/live",
]
TOURNAMENT_READS += ["/audit", "/export", "/disputes", "/bracket.svg", "/standings.csv", "/results.csv"]
MATCH_READS = ["", "?at=900", "/log", "/replay", "/analysis", "/live", "/audit", "/disputes", "/export"]


@pytest.fixture(scope="module")
def site(databases):
    server = Server(databases.create()).start()
    try:
        # Few entrants and short entries, yet 2,016 series.
        table = Cup(Client(server), 64, "round_robin")
        opened = Cup(Client(server), 400, game="pebble_poking")
        season = Season(Client(server))
        season.add(table)
        eventually(lambda: not sql(server.database_url, "SELECT FROM jobs"), seconds=120)
    finally:
        server.stop()
    enter_results(server.database_url, table.id, most=600)
    benches = [long_match(pile, 1000) for pile in ("moves", "disputes")]
    for bench in benches:
        bench.rule("void")
    reads = [table.path + route for route in TOURNAMENT_READS]
    reads += [opened.path + route for route in ("/audit", "/export", "/disputes")]
    reads += [season.path + route for route in ("", "/standings.csv", "/audit", "/export")]
    for id in store_matches(server.database_url, benches):
        reads += [f"/v1/matches/{id}{route}" for route in MATCH_READS]
    reads += ["/v1/events?limit=1000", "/v1/events/live"]
    config = Config(server.database_url, bytes.fromhex(SECRET_KEY))
    return SimpleNamespace(config=config, table=table.id, reads=reads)


@pytest.fixture
def app(site):
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        return create_app(site.config)


async def get(app, address):
    """The pieces of the body. A live feed is left after its first entries."""
    path, _, query = address.partition("?")
    pieces, has_entries = [], asyncio.Event()

    async def send(message):
        assert message.get("status", 200) == 200, address
        pieces.append(message.get("body", b""))
        if pieces[-1].startswith(b"id: "):
            has_entries.set()

    async def receive():
        await has_entries.wait()
        return {"type": "http.disconnect"}

    headers = [(b"authorization", f"Bearer {ORGANIZER_KEY}".encode())] * path.startswith("/v1/events")
    scope = {
        "type": "http",
        "method": "GET",
        "path": path,
        "query_string": query.encode(),
        "headers": headers,
    }
    await app(scope, receive, send)
    return pieces


def test_no_read_holds_the_loop_cold_or_warm(site, app):
    async def longest_turns():
        turns = {}
        async with open_cairn(site.config) as cairn:
            app._gate.cairn = cairn
            for address in site.reads:
                cairn.log.forget(address.replace("?", "/").split("/")[3])
                history._bookmarks.clear()
                async with LongestTurn() as turn:
                    for _ in range(2):
                        await get(app, address)
                turns[address] = turn.lines
        return turns

    turns = run(longest_turns())
    assert min(turns.values()) > 0
    assert {address: lines for address, lines in turns.items() if lines > MOST_LINES} == {}


def test_a_full_page_of_the_casebook_does_not_hold_the_loop(site):
    judged = [address for address in site.reads if address.startswith("/v1/matches/")][-1].split("/")[3]

    async def longest_turn():
        async with open_cairn(site.config) as cairn:
            head = await cairn.log.read(MATCHES, judged)
            await cairn.summaries.remake(MATCHES, head)
            async with LongestTurn() as turn:
                page = await list_rulings(
                    cairn, Caller("organizer", head.state.owner), RulingQuery(limit=1000)
                )
        return len(page.rulings), turn.lines

    rulings, lines = run(longest_turn())
    assert rulings >= 500 and lines < MOST_LINES


def test_the_queue_loads_only_its_pages_matches_and_does_not_hold_the_loop(site):
    benches = [long_match("open disputes", entries) for entries in (3, 102, 102, 102, 102, 102)]
    ids = store_matches(site.config.database_url, benches)

    async def pages():
        async with open_cairn(site.config) as cairn:
            for id in ids:
                head = await cairn.log.read(MATCHES, id)
                await cairn.summaries.remake(MATCHES, head)
            caller, loaded, read = Caller("organizer", head.state.owner), set(), cairn.log.read
            cairn.log.read = lambda kind, id: loaded.add(id) or read(kind, id)
            first = await list_open_disputes(cairn, caller, ListQuery(limit=1))
            assert loaded == {first.disputes[0].match}
            async with LongestTurn() as turn:
                page = await list_open_disputes(cairn, caller, ListQuery(limit=1000))
        return len(page.disputes), turn.lines

    disputes, lines = run(pages())
    assert disputes == 501 and lines < MOST_LINES


def test_an_audit_leaves_the_collector_little_to_walk(site):
    """A full collection holds the loop for as long as it walks, and many new objects bring one on."""

    async def state_and_chronicle():
        async with open_cairn(site.config) as cairn:
            head = await cairn.log.read(TOURNAMENTS, site.table)
            chronicle._kept.clear()
            return head.state, await chronicle.chronicle_of(cairn, head)

    state, kept = run(state_and_chronicle())
    gc.collect()
    assert len(kept.shifts) == 600
    assert walked_within(*kept.shifts.values()) < 2.1 * 600
    assert walked_within(*Casework(state, kept, [], [])._contests.values()) == 0


def walked_within(*roots):
    found, waiting = {}, list(roots)
    while waiting:
        if id(one := waiting.pop()) not in found and not isinstance(one, type):
            found[id(one)] = one
            waiting += (
                msgspec.structs.astuple(one) if isinstance(one, msgspec.Struct) else gc.get_referents(one)
            )
    return sum(map(gc.is_tracked, found.values()))


def test_the_count_sees_a_read_that_is_left_on_the_loop(site, app, monkeypatch):
    monkeypatch.setattr(reading, "is_large", lambda state: False)

    async def longest_turn():
        async with open_cairn(site.config) as app._gate.cairn, LongestTurn() as turn:
            await get(app, f"/v1/tournaments/{site.table}/bracket")
        return turn.lines

    assert run(longest_turn()) > 2 * MOST_LINES


def test_a_long_answer_is_encoded_and_sent_in_pieces(site, app):
    async def bracket():
        async with open_cairn(site.config) as app._gate.cairn:
            return await get(app, f"/v1/tournaments/{site.table}/bracket")

    pieces = run(bracket())
    assert len(msgspec.json.decode(b"".join(pieces))["series"]) == 2016
    assert max(map(len, pieces)) < 1.1 * PIECE_BYTES < sum(map(len, pieces)) / 2


class Answer(msgspec.Struct, omit_defaults=True):
    first: list
    text: str
    unset: list | None = None
    last: list = []


@pytest.mark.parametrize("count", [0, 65, 3000])
def test_the_pieces_are_the_whole_answer(count):
    items = [{"name": "\0[é]" * 40, "place": place} for place in range(count)]
    answer = Answer(items, "\0", last=items[::-1])
    assert b"".join(pieces_of(answer)) == msgspec.json.encode(answer)


def test_pages_of_the_log_keep_a_bounded_number_of_series(site, monkeypatch):
    """Going backwards, no page can start from what an earlier one left."""
    monkeypatch.setattr(history, "_bookmarks", type(history._bookmarks)(10_000, history._weight))

    async def page_backwards():
        async with open_cairn(site.config) as cairn:
            for after in range(15, 3, -1):
                steps = [head async for _, head in history.walk(cairn, site.table, after, after + 1)]
                assert [head.hash for head in steps] == [
                    (await cairn.log.rows(site.table, after, after + 1))[0].hash
                ]

    run(page_backwards())
    kept = {id(series) for head in history._bookmarks.values() for series in head.state.series.values()}
    assert 0 < len(kept) <= 10_000


def test_a_state_that_no_bookmark_shares_is_freed_in_pieces(site, monkeypatch):
    dropped = []
    monkeypatch.setattr(history, "_bookmarks", type(history._bookmarks)(6_000, history._weight))
    monkeypatch.setattr(history, "SLOW_TO_FREE", 100)
    monkeypatch.setattr(history, "let_go", lambda state: dropped.append(state.version))

    async def walk_about():
        async with open_cairn(site.config) as cairn:
            head = await cairn.log.read(TOURNAMENTS, site.table)
            for version in (200, 400, 401, 402, 403):
                await history.as_of(cairn, head, version)
            evicted = list(dropped)
            history._bookmarks.clear()
            history.bookmark(head)
            await history.gather(cairn, site.table, 0, head.version, lambda before, then: None)
            return evicted

    evicted = run(walk_about())
    assert 200 in evicted and not {400, 401} & set(evicted)
    assert PAGE in dropped


def test_the_values_of_a_map_are_freed_one_at_a_time():
    left = []

    class Value:
        def __del__(self):
            left.append(len(items))

    items = [HashTrieMap({key: Value() for key in range(100)})]
    free_gradually(items)
    eventually(lambda: len(left) == 100)
    assert left == list(range(99, -1, -1))


def test_the_contests_that_deciding_a_start_makes_are_freed_in_pieces():
    event = Event("round_robin", 64, start=False)
    context = Context(ORGANIZER, event.now, "00" * 32, CHECKS)
    at_once = most_freed_at_once(lambda: decide(event.state, Start(), context))
    assert at_once < bytes_held(lambda: event.do(Start())) / 4


def test_a_list_of_disputes_is_the_audits_without_the_work_of_its_rulings(site, app, monkeypatch):
    bench = long_match("pauses", 200)
    bench.dispute(0, 150)
    (id,) = store_matches(site.config.database_url, [bench])
    shown, entry_view = [], match_audit.entry_view
    monkeypatch.setattr(
        match_audit, "entry_view", lambda *given: shown.append(given[0]) or entry_view(*given)
    )

    async def disputes_in(route):
        async with open_cairn(site.config) as app._gate.cairn:
            return msgspec.json.decode(b"".join(await get(app, f"/v1/matches/{id}/{route}")))["disputes"]

    listed = run(disputes_in("disputes"))
    assert shown == [149, 150]
    assert [one["version"] for one in listed] == [150]
    assert listed == run(disputes_in("audit"))


def test_a_page_of_the_log_starts_from_the_nearest_earlier_one(site, monkeypatch):
    folded, advanced = [], history.advanced
    monkeypatch.setattr(history, "advanced", lambda *arguments: folded.append(1) or advanced(*arguments))

    async def page_forwards():
        async with open_cairn(site.config) as cairn:
            head = await cairn.log.read(TOURNAMENTS, site.table)
            for version in range(50, 600, 50):
                assert (await history.as_of(cairn, head, version)).state.version == version

    history._bookmarks.clear()
    run(page_forwards())
    assert len(folded) == 550


def test_a_large_drawing_is_never_copied_whole(monkeypatch):
    state = Event("groups", 48, groups=4).state
    whole = draw_tournament(state, {})
    monkeypatch.setattr(canvas, "_LONGEST_JOINED", 10_000)
    pieces = drawing_in_pieces(state, {})
    assert "".join(pieces) == whole
    assert max(map(len, pieces)) < len(whole) / 5
