"""A tournament goes on around a damaged match, and its records name the gap."""

import json
from functools import partial

import pytest

from domain.proof.stream_check import Unsound
from tests.support.client import Client, eventually
from tests.support.damage import alter, delete, id_in, tamper
from tests.support.exports import verified
from tests.support.players import refusing
from tests.support.postgres import sql
from tests.support.server import Server, cairn
from tests.support.tournaments import Cup

WHY = {"reason": "Its record is damaged."}


@pytest.fixture(scope="module")
def api(databases):
    server = Server(databases.create()).start()
    yield Client(server)
    server.stop()


def damage(api, match, version=2, spoil=alter):
    """The server has the match cached, and finds out when its entries are next read."""
    spoil(api.server.database_url, id_in(match), version)
    assert api.refused(409, "GET", f"{match}/log")["code"] == "damaged"
    return {"stream": id_in(match), "version": version}


def in_play(cup, one, other):
    match = cup.match(one, other)
    cup.api.post(f"{match}/ready")
    cup.api.play(match, 1)
    eventually(lambda: cup.between(one, other)["status"] == "playing")
    return match


def dispute(cup, match, seed):
    cup.api.post(f"{match}/disputes", {"version": 2, "claim": "Nudged."}, token=cup.tokens[seed])


def due_jobs(api):
    return sql(api.server.database_url, "SELECT * FROM jobs WHERE due_at <= now()")


@pytest.mark.parametrize(("version", "spoil"), [(1, delete), (2, alter)])
def test_an_official_enters_its_result_and_the_event_is_played_out(api, tmp_path, version, spoil):
    cup = Cup(api, 4, game="pebble_poking")
    gap = damage(api, in_play(cup, 1, 4), version, spoil)
    (alert,) = api.get(f"/v1/alerts?tournament={cup.id}")["alerts"]
    assert (alert["type"], alert["match"], alert["players"]) == (
        "damaged",
        gap["stream"],
        ["Player 1", "Player 4"],
    )
    listed = api.get(f"/v1/matches?tournament={cup.id}")["matches"]
    assert [one["id"] for one in listed if one["damaged"]] == [gap["stream"]]
    assert api.get("/v1/me", token=cup.tokens[1])["match"] == gap["stream"]

    cup.enter(4, 1, cascade=True, **WHY)
    cup.win(2, 3)
    cup.win(2, 4)
    assert (cup.get()["status"], cup.get()["champion"]) == ("finished", cup.ids[2])
    assert api.get(f"/v1/alerts?tournament={cup.id}")["alerts"] == []
    eventually(lambda: not due_jobs(api))

    audit, export = cup.get("/audit"), cup.get("/export")
    assert (audit["verified"], audit["gaps"], export["gaps"]) == (False, [gap], [gap])
    assert gap["stream"] in audit["problem"] and len(export["matches"]) == 2
    (tmp_path / "cup.json").write_text(json.dumps(export))
    done = cairn("verify", tmp_path / "cup.json")
    assert done.returncode == 1 and f"{gap['stream']} from entry {version}" in done.stdout


def test_gaps_are_signed(api):
    cup = Cup(api, 4, game="pebble_poking")
    sound, running = cup.win(2, 3), in_play(cup, 1, 4)
    gap = damage(api, running)
    export = cup.get("/export")
    with pytest.raises(Unsound, match="has gaps"):
        verified(export)
    for gaps in ([], [gap | {"version": 3}], [gap, gap | {"stream": id_in(sound)}]):
        with pytest.raises(Unsound, match="signature on the manifest"):
            verified(export | {"gaps": gaps})


def test_every_gap_is_named_though_no_request_has_met_it(api):
    cup = Cup(api, 8, game="pebble_poking")
    ended, running, gone = map(id_in, (cup.win(1, 8), in_play(cup, 2, 7), cup.win(3, 6)))
    url = api.server.database_url
    eventually(lambda: not due_jobs(api))
    alter(url, ended, 2)
    alter(url, running, 3)
    # Only the tournament can still tell that there was such a match.
    sql(url, "DELETE FROM summaries WHERE stream = $1", gone)
    tamper(url, "DELETE FROM entries WHERE stream = $1", gone)
    for record in ("/export", "/audit"):
        gaps = {gap["stream"]: gap["version"] for gap in cup.get(record)["gaps"]}
        assert gaps == {ended: 2, running: 3, gone: 1}


def test_disputes_are_listed_and_one_in_the_damaged_match_holds_nothing_up(api):
    cup = Cup(api, 4, game="pebble_poking")
    broken, sound = in_play(cup, 1, 4), in_play(cup, 2, 3)
    dispute(cup, broken, 1)
    dispute(cup, sound, 2)
    gap = damage(api, broken, 4)
    listed = cup.get("/disputes")
    assert ([one["match"] for one in listed["disputes"]], listed["gaps"]) == ([id_in(sound)], [gap])

    ruling = {"type": "forfeit", "seats": [1], "dispute": listed["disputes"][0]["id"], **WHY}
    winner = cup.seeds[api.post(f"{sound}/rulings", ruling)["match"]["seats"][0]["entrant"]]
    cup.enter(1, 4, cascade=True, **WHY)
    cup.win(1, winner)
    assert cup.get()["status"] == "finished"


def test_a_dispute_in_a_damaged_match_that_had_ended_can_be_settled_by_hand(api):
    cup = Cup(api, 4, game="pebble_poking")
    broken = cup.win(1, 4)
    dispute(cup, broken, 4)
    damage(api, broken)
    cup.win(2, 3)
    assert cup.between(1, 2)["held"]
    cup.enter(1, 4, cascade=True, **WHY)
    assert not cup.between(1, 2)["held"]
    cup.win(1, 2)
    assert cup.get()["status"] == "finished"

    # Repaired, it fits what the tournament did around it.
    alter(api.server.database_url, id_in(broken), 2, '"salt":"0', '"salt":"')
    api.get(broken)
    assert verified(cup.get("/export"))


def test_a_pause_and_a_disqualification_reach_the_other_matches(api):
    cup = Cup(api, 4, game="pebble_poking")
    damage(api, in_play(cup, 1, 4))
    other = in_play(cup, 2, 3)
    cup.post("/pause", WHY)
    assert api.get(other)["status"] == "paused"
    cup.post("/resume", WHY)
    cup.post(f"/entrants/{cup.ids[1]}/disqualify", WHY)
    cup.win(2, 3)
    assert api.get(cup.match(2, 4))["status"] == "waiting"
    eventually(lambda: not due_jobs(api))


def test_the_job_of_a_damaged_match_waits_for_a_repair_without_failing(api):
    path, _ = api.new_match(turn_seconds=600)
    url, match = api.server.database_url, id_in(path)
    damage(api, path)
    sql(url, "UPDATE jobs SET due_at = now(), run_at = now() WHERE stream = $1", match)
    eventually(lambda: not due_jobs(api))
    jobs = sql(url, "SELECT attempts, last_error FROM jobs WHERE stream = $1", match)
    assert list(map(tuple, jobs)) == [(1, None)]


def test_a_heat_is_ranked_by_hand_and_named_as_a_gap(api):
    cup = Cup(api, 3, "heats", "yo_fish", options={"table_size": 3, "rounds": 1})
    (heat,) = cup.get("/bracket")["heats"]
    match = f"/v1/matches/{heat['matches'][0]}"
    api.post(f"{match}/ready")
    gap = damage(api, match)
    (alert,) = api.get(f"/v1/alerts?tournament={cup.id}")["alerts"]
    assert (alert["series"], len(alert["players"])) == (heat["id"], 3)
    cup.post(f"/heats/{heat['id']}/result", {"ranks": [2, 1, 3], "cascade": True, **WHY})
    assert cup.get()["champion"] == heat["entrants"][1]
    assert cup.get("/audit")["gaps"] == cup.get("/export")["gaps"] == [gap]


def test_an_organizer_is_alerted_to_a_match_whose_first_entry_is_damaged(api):
    cup = Cup(api, 2, game="pebble_poking")
    gap = damage(api, cup.match(1, 2), 1)
    assert [one["tournament"] for one in api.get(f"/v1/alerts?match={gap['stream']}")["alerts"]] == [cup.id]


def test_nobody_runs_out_of_time_while_damage_keeps_them_from_moving(api):
    url, starter = api.server.database_url, api.get("/v1/card-sets/c_jokemon_starter")
    card_set = api.post("/v1/card-sets", {"name": "Mine", "cards": starter["cards"]})["id"]
    cup = Cup(api, 2, game="pebble_poking", options={"turn_seconds": 5})
    in_cup, own = cup.match(1, 2), api.new_match(turn_seconds=5)[0]
    with_cards = api.new_match("jokemon", settings={"card_set": card_set}, turn_seconds=5)[0]
    api.post(f"{in_cup}/ready")
    streams = {cup.id: f"{cup.path}/log", card_set: f"/v1/card-sets/{card_set}", id_in(own): f"{own}/log"}
    for stream in streams:
        alter(url, stream, 1)
    # As `cairn check` would leave it.
    sql(url, "INSERT INTO damage SELECT unnest($1::text[]), 1", list(streams))
    matches = [in_cup, with_cards, own]
    put_off = (
        "SELECT FROM jobs WHERE kind = 'clock' AND stream = ANY($1) AND due_at > now() + '30 s'::interval"
    )
    eventually(lambda: len(sql(url, put_off, list(map(id_in, matches)))) == len(matches))

    def clock_events(match):
        types = (event["type"] for entry in api.get(f"{match}/log")["entries"] for event in entry["events"])
        return [type for type in types if type in ("clock_restarted", "timed_out")]

    for stream, path in streams.items():
        alter(url, stream, 1, '"salt":"0', '"salt":"')
        api.get(path)
        # The server acts on each repair before the next, which follows too soon to be an outage.
        eventually(lambda: clock_events(in_cup))
    # Read from the log, since the fresh turns may run out while a slow test looks.
    assert [eventually(partial(clock_events, match))[0] for match in matches] == ["clock_restarted"] * 3


def test_a_dispute_that_nobody_can_rule_on_does_not_hold_the_result_entered_in_its_place(api):
    cup = Cup(api, 4, game="pebble_poking")
    cup.win(2, 3)
    match = in_play(cup, 1, 4)
    dispute(cup, match, 4)
    damage(api, match)
    cup.enter(1, 4, **WHY)
    assert (cup.between(1, 4)["disputed"], cup.between(1, 2)["held"]) == (False, False)
    assert api.get(cup.match(1, 2))["status"] == "waiting"


@pytest.mark.parametrize("version", [1, 2])
def test_nor_does_it_if_the_damage_is_found_after_that_result(api, version):
    cup = Cup(api, 4, game="pebble_poking")
    cup.win(2, 3)
    match = in_play(cup, 1, 4)
    dispute(cup, match, 4)
    cup.enter(1, 4, cascade=True, **WHY)
    eventually(lambda: not due_jobs(api))
    assert cup.between(1, 2)["held"]
    damage(api, match, version)
    eventually(lambda: api.get(cup.match(1, 2))["status"] == "waiting")
    assert (cup.between(1, 4)["disputed"], cup.between(1, 2)["held"]) == (False, False)


def test_nor_does_it_if_the_database_fails_just_after_that_result(api):
    cup = Cup(api, 4, game="pebble_poking")
    cup.win(2, 3)
    match = in_play(cup, 1, 4)
    dispute(cup, match, 4)
    damage(api, match)
    with refusing(api.server, "t", holding="set_aside_disputes"):
        cup.enter(1, 4, **WHY)
        assert cup.between(1, 2)["held"]
    eventually(lambda: not cup.between(1, 2)["held"])


def test_an_official_is_alerted_to_a_dispute_in_a_damaged_match_that_had_ended(api):
    cup = Cup(api, 4, game="pebble_poking")
    undisputed, disputed = cup.win(2, 3), cup.win(1, 4)
    dispute(cup, disputed, 4)
    for match in (undisputed, disputed):
        damage(api, match)
    assert [one["match"] for one in api.get(f"/v1/alerts?tournament={cup.id}")["alerts"]] == [id_in(disputed)]
    cup.enter(1, 4, cascade=True, **WHY)
    assert api.get(f"/v1/alerts?tournament={cup.id}")["alerts"] == []
    assert not cup.between(1, 2)["held"]
    eventually(lambda: api.get(cup.match(1, 2))["status"] == "waiting")
    assert len(cup.get("/audit")["gaps"]) == 2


def ruled_disputed_and_damaged(cup, one, other):
    match = in_play(cup, one, other)
    seats = [seat["entrant"] for seat in cup.api.get(match)["seats"]]
    ruling = {"type": "set_result", "winners": [seats.index(cup.ids[one])], "reason": "Seen it."}
    cup.api.post(f"{match}/rulings", ruling)
    dispute(cup, match, other)
    eventually(lambda: cup.between(one, other)["disputed"])
    damage(cup.api, match)
    return f"/series/{cup.between(one, other)['id']}"


def test_the_organizers_ruling_in_a_damaged_match_binds_referees_until_the_organizer_reopens(api):
    cup = Cup(api, 4, game="pebble_poking")
    referee, anyway = cup.post("/referees", {"name": "Rae"})["token"], {"cascade": True, **WHY}
    cup.enter(1, 4)
    cup.enter(2, 3)
    series = ruled_disputed_and_damaged(cup, 1, 2)
    (alert,) = api.get("/v1/alerts", token=referee)["alerts"]
    assert "Ask the organizer" in alert["text"]
    cup.enter(1, 2, **anyway)
    assert (cup.get(series)["disputed"], cup.get(series)["final"]) == (False, True)
    earlier = f"/series/{cup.between(1, 4)['id']}"
    for route, body in {
        f"{series}/result": {"winner": cup.ids[2]},
        f"{series}/reopen": {},
        f"{earlier}/result": {"winner": cup.ids[4]},
    }.items():
        assert cup.refused(403, route, body | anyway, token=referee)["rule"] == "ALL-6"

    cup.post(f"{series}/reopen", anyway)
    cup.post(f"{series}/result", {"winner": cup.ids[2], **anyway}, token=referee)
    assert (cup.get()["champion"], cup.get(series)["final"]) == (cup.ids[2], False)


def test_a_referees_score_must_leave_room_for_that_ruling(api):
    cup = Cup(api, 2, game="pebble_poking", options={"matches_per_series": 3})
    referee = cup.post("/referees", {"name": "Rae"})["token"]
    route = f"{ruled_disputed_and_damaged(cup, 1, 2)}/result"
    result = {"winner": cup.ids[2], "cascade": True, **WHY}
    cup.post(route, result | {"scores": [1, 2]}, token=referee)
    eventually(lambda: not cup.between(1, 2)["matches"])
    cup.refused(403, route, result | {"scores": [0, 2]}, token=referee)


def test_a_referee_cannot_forfeit_a_series_that_such_a_ruling_decided(api):
    cup = Cup(api, 2, game="pebble_poking", options={"matches_per_series": 3})
    referee = cup.post("/referees", {"name": "Rae"})["token"]
    cup.win(1, 2)
    eventually(lambda: len(cup.between(1, 2)["matches"]) == 2)
    route, anyway = f"{ruled_disputed_and_damaged(cup, 1, 2)}/result", {"cascade": True, **WHY}
    cup.post(route, {"winner": cup.ids[1], "scores": [2, 0], **anyway}, token=referee)
    eventually(lambda: len(cup.between(1, 2)["matches"]) == 1)
    for winner in (cup.ids[2], None):
        cup.refused(403, route, {"winner": winner, "forfeit": True, **anyway}, token=referee)
