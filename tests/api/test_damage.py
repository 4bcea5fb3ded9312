"""A stream whose stored entries were changed or lost is refused, however it is read."""

from types import SimpleNamespace

import pytest

from service.config import Config
from service.store import log
from service.store.damage import Damaged
from service.usecases.cairn import open_cairn
from tests.support.client import Client, eventually
from tests.support.damage import ONE, alter, delete, id_in, tamper
from tests.support.exports import verified
from tests.support.postgres import run, sql
from tests.support.server import SECRET_KEY, Server
from tests.support.tournaments import Cup

MATCH_READS = (
    "",
    "?at=2",
    "/log",
    "/log?after=1&limit=1",
    "/replay",
    "/live",
    "/receipt",
    "/export",
    "/disputes",
)
TOURNAMENT_READS = (
    "",
    "?at=1",
    "/log",
    "/live",
    "/bracket",
    "/standings",
    "/receipt",
    "/export",
    "/disputes",
)


def change_the_winner(url, stream, last):
    alter(url, stream, last, '"winners":[1]', '"winners":[0]')
    return last


def misspell_an_event(url, stream, last):
    alter(url, stream, 3, "rolled", "rollex")
    return 3


def misspell_and_hash_again(url, stream, last):
    alter(url, stream, last, "match_ended", "match_endex")
    previous = "(SELECT hash FROM entries WHERE stream = $1 AND version = $2 - 1)"
    tamper(url, f"UPDATE entries SET hash = sha256({previous} || textsend(body::text)) {ONE}", stream, last)
    return last


def change_the_first(url, stream, last):
    alter(url, stream, 1)
    return 1


def change_a_hash(url, stream, last):
    tamper(url, f"UPDATE entries SET hash = sha256(hash) {ONE}", stream, 2)
    return 2


def lose_the_first(url, stream, last):
    delete(url, stream, 1)
    return 1


def lose_a_middle_one(url, stream, last):
    delete(url, stream, 2)
    return 2


def lose_the_last(url, stream, last):
    delete(url, stream, last)
    return last


def lose_them_all(url, stream, last):
    tamper(url, "DELETE FROM entries WHERE stream = $1", stream)
    return 1


ANY_STREAM = (
    change_the_first,
    change_a_hash,
    lose_the_first,
    lose_a_middle_one,
    lose_the_last,
    lose_them_all,
)
MATCHES_ONLY = (change_the_winner, misspell_an_event, misspell_and_hash_again)


def ended_match(api, **fields):
    path, tokens = api.new_match(**fields)
    api.play(path, 2)
    last = api.post(f"{path}/moves", {"type": "resign", "seat": 0})["match"]["version"]
    return SimpleNamespace(path=path, id=id_in(path), tokens=tokens, last=last)


@pytest.fixture(scope="module")
def site(databases):
    """`writer` made the streams, and has them cached. `api` is a process that has never loaded them."""
    url = databases.create()
    servers = [Server(url).launch() for _ in range(2)]
    writer, api = (Client(server.start()) for server in servers)
    yield SimpleNamespace(url=url, writer=writer, api=api)
    for server in servers:
        server.stop()


def assert_damaged(api, path, stream, version, method="GET", body=None, **options):
    problem = api.refused(409, method, path, body, **options)
    assert (problem["code"], problem["stream"], problem["version"]) == ("damaged", stream, version), path
    assert f"Entry {version} of {stream}" in problem["detail"]


def assert_audit_fails(api, path, version, **options):
    audit = api.get(f"{path}/audit", **options)
    assert (audit["verified"], audit["version"]) == (False, version - 1)
    assert audit["problem"].startswith(f"Entry {version} of {id_in(path)} is wrong")


@pytest.mark.parametrize("spoil", ANY_STREAM + MATCHES_ONLY)
def test_a_damaged_match_is_refused_on_every_route_but_its_audit(site, spoil):
    match = ended_match(site.writer)
    version = spoil(site.url, match.id, match.last)
    for route in MATCH_READS:
        assert_damaged(site.api, match.path + route, match.id, version)
    void = {"type": "void", "reason": "Broken."}
    assert_damaged(site.api, f"{match.path}/rulings", match.id, version, "POST", void)
    assert_damaged(site.api, "/v1/me", match.id, version, token=match.tokens[0])
    assert_audit_fails(site.api, match.path, version)


@pytest.mark.parametrize("spoil", ANY_STREAM)
def test_a_damaged_tournament_is_refused_on_every_route_but_its_audit(site, spoil):
    cup = Cup(site.writer, 2)
    version = spoil(site.url, cup.id, cup.get()["version"])
    for route in TOURNAMENT_READS:
        assert_damaged(site.api, cup.path + route, cup.id, version)
    assert_damaged(site.api, f"{cup.path}/pause", cup.id, version, "POST")
    assert_audit_fails(site.api, cup.path, version)


def test_no_match_is_made_from_a_damaged_card_set(site):
    id = site.writer.post("/v1/card-sets", [{"kind": "jokemon", "name": "Gag", "hp": 10}])["id"]
    alter(site.url, id, 1, '"hp":10', '"hp":90')
    assert_damaged(site.api, f"/v1/card-sets/{id}", id, 1)
    match = {"game": "jokemon", "players": [{"name": "A"}, {"name": "B"}], "settings": {"card_set": id}}
    assert_damaged(site.api, "/v1/matches", id, 1, "POST", match)
    assert site.api.get("/v1/card-sets")["card_sets"][0]["damaged"] is True


@pytest.mark.parametrize("route", ["/log", "/log?after=2&limit=1", "/replay", "?at=3", "/export"])
@pytest.mark.parametrize("spoil", [alter, delete])
def test_a_process_drops_its_cached_state_when_it_meets_the_damage(site, route, spoil):
    match = ended_match(site.writer)
    spoil(site.url, match.id, 3)
    assert_damaged(site.writer, match.path + route, match.id, 3)
    assert_damaged(site.writer, match.path, match.id, 3)


def test_an_audit_that_passed_does_not_pass_again_over_damage(site):
    match = ended_match(site.writer)
    assert site.writer.get(f"{match.path}/audit")["verified"]
    alter(site.url, match.id, 3)
    assert site.writer.get(f"{match.path}/audit")["verified"] is False
    assert_damaged(site.writer, match.path, match.id, 3)


def test_a_last_move_that_changed_no_summary_is_missed_by_the_process_that_stored_it(site):
    path, _ = site.writer.new_match()
    last = site.writer.play(path, 2)[-1]["match"]["version"]
    delete(site.url, id_in(path), last)
    for process in (site.writer, site.api):
        assert_damaged(process, path, id_in(path), last)


def test_a_lost_last_move_is_missed_by_any_process_once_the_match_is_quiet_or_its_writer_stops(site):
    server = Server(site.url).start()
    writer, marked = Client(server), "SELECT FROM summaries WHERE stream = $1 AND version = 4"
    writer.play(quiet := writer.new_match()[0], 2)
    eventually(lambda: sql(site.url, marked, id_in(quiet)))
    writer.play(busy := writer.new_match()[0], 2)
    server.stop()
    for path in (quiet, busy):
        delete(site.url, id_in(path), 4)
        assert_damaged(site.api, path, id_in(path), 4)


def test_an_entry_lost_at_the_end_of_a_page_is_missed(site, monkeypatch):
    match = ended_match(site.writer)
    delete(site.url, match.id, 2)
    monkeypatch.setattr(log, "PAGE", 2)

    async def read():
        async with open_cairn(Config(site.url, bytes.fromhex(SECRET_KEY))) as cairn:
            return await cairn.log.rows(match.id)

    with pytest.raises(Damaged, match=r"Entry 2 .* missing"):
        run(read())


def test_a_repaired_stream_is_served_again(site):
    match = ended_match(site.writer)
    before = site.writer.get(match.path)
    alter(site.url, match.id, 3, "rolled", "rollex")
    assert_damaged(site.api, match.path, match.id, 3)
    alter(site.url, match.id, 3, "rollex", "rolled")
    assert site.api.get(match.path) == before
    assert not sql(site.url, "SELECT FROM damage WHERE stream = $1", match.id)


def test_another_process_drops_its_cached_state_too_and_lists_and_metrics_tell(site):
    cup = Cup(site.writer, 2)
    alter(site.url, cup.id, 2)
    assert_damaged(site.api, cup.path, cup.id, 2)
    eventually(lambda: site.writer.send("GET", cup.path).status_code == 409)
    assert_damaged(site.writer, f"{cup.path}/pause", cup.id, 2, "POST")
    newest = site.writer.get("/v1/tournaments?limit=1")["tournaments"][0]
    assert (newest["id"], newest["damaged"]) == (cup.id, True)
    count = len(sql(site.url, "SELECT FROM damage"))
    assert f"\ncairn_damaged_streams {count}.0\n" in site.writer.send("GET", "/metrics").text


def test_a_private_match_stays_hidden_from_outsiders_and_its_players_get_its_audit(site):
    match = ended_match(site.writer, visibility="private")
    alter(site.url, match.id, 3)
    for route in (*MATCH_READS, "/audit"):
        site.api.refused(404, "GET", match.path + route, token=None)
    assert_damaged(site.api, match.path, match.id, 3, token=match.tokens[0])
    assert_audit_fails(site.api, match.path, 3, token=match.tokens[0])


def test_a_private_tournament_stays_hidden_from_outsiders_and_its_organizer_finds_its_matches(site):
    cup = Cup(site.writer, 2, game="pebble_poking", visibility="private")
    match, outsider = id_in(cup.match(1, 2)), site.writer.new_match()[1][0]
    alter(site.url, cup.id, 2)
    site.api.refused(404, "POST", f"{cup.path}/entrants", {}, token=outsider)
    listing = f"/v1/matches?tournament={cup.id}"
    assert [one["id"] for one in site.api.get(listing)["matches"]] == [match]
    assert site.api.get(listing, token=None)["matches"] == []


def test_an_idle_feed_ends_when_damage_is_found(site):
    path, _ = site.writer.new_match()
    with site.writer.feed(f"{path}/live?after=2&heartbeat=1") as events:
        alter(site.url, id_in(path), 1)
        assert_damaged(site.api, path, id_in(path), 1)
        assert list(events) == []


def test_a_repeated_creation_does_not_write_over_a_lost_first_entry(site):
    request = {"game": "pebble_poking", "players": [{"name": "A"}, {"name": "B"}]}
    once = {"headers": {"Idempotency-Key": "first"}}
    id = site.writer.post("/v1/matches", request, **once)["match"]["id"]
    delete(site.url, id, 1)
    assert_damaged(site.api, f"/v1/matches/{id}", id, 1)
    assert_damaged(site.api, "/v1/matches", id, 1, "POST", request, **once)


def test_nor_does_it_before_anybody_has_met_the_loss(site):
    request = {"game": "pebble_poking", "players": [{"name": "A"}, {"name": "B"}]}
    once = {"headers": {"Idempotency-Key": "unmet"}}
    id = site.writer.post("/v1/matches", request, **once)["match"]["id"]
    site.writer.post(f"/v1/matches/{id}/ready")
    delete(site.url, id, 1)
    assert_damaged(site.api, "/v1/matches", id, 1, "POST", request, **once)


def test_a_process_that_is_behind_stores_nothing_in_the_place_of_a_lost_entry(site):
    path, _ = site.api.new_match()
    site.writer.play(path, 2)
    delete(site.url, id_in(path), 3)
    assert_damaged(site.api, f"{path}/moves", id_in(path), 3, "POST", {"type": "resign", "seat": 0})
    versions = sql(site.url, "SELECT version FROM entries WHERE stream = $1 ORDER BY 1", id_in(path))
    assert [version for (version,) in versions] == [1, 2, 4]


def test_a_feed_ends_where_it_meets_the_damage(site):
    match = ended_match(site.writer)
    alter(site.url, match.id, 3)
    with site.writer.feed(f"{match.path}/live") as events:
        assert all(version < 3 for version, _ in events)
    assert_damaged(site.writer, f"{match.path}/live", match.id, 3)


def test_the_match_of_a_damaged_tournament_can_still_be_exported_and_audited(site):
    cup = Cup(site.writer, 2, game="pebble_poking")
    match = cup.match(1, 2)
    site.writer.post(f"{match}/rulings", {"type": "forfeit", "seats": [0], "reason": "Late."})
    delete(site.url, cup.id, 1)
    assert_damaged(site.api, f"{cup.path}/log", cup.id, 1)
    assert verified(site.api.get(f"{match}/export")).heads[0].stream == id_in(match)
    assert len(site.api.get(f"{match}/audit")["rulings"]) == 1
