"""Joint dice over HTTP, in matches and tournaments."""

import json
from uuid import uuid4

import pytest

from domain.proof.stream_check import Unsound
from tests.support.client import eventually
from tests.support.exports import edit_body, rehashed, signed, verified
from tests.support.joint import Phones, make_chain
from tests.support.tournaments import Cup

JOINT = {"joint_dice": True}
PLAYERS = [{"name": "Ada"}, {"name": "Bo"}]
SHORT = {"points_to_win": 1}


def phones_at(cup, match_id):
    path = f"/v1/matches/{match_id}"
    seats = cup.api.get(path)["seats"]
    return Phones(cup.api, path, [cup.tokens[cup.seeds[seat["entrant"]]] for seat in seats])


def test_a_match_is_played_replayed_and_verified(api):
    phones = Phones.of_new_match(api, settings=SHORT)
    pending = phones.post(1, "moves", {"type": "roll"})
    view = pending["match"]
    assert (view["joint_dice"], view["links_owed"], view["legal_moves"]) == (True, [0, 1], [])
    phones.link(1)
    assert api.get(f"{phones.path}/receipt?at={view['pending_draw']['version']}") == pending["receipt"]
    api.refused(400, "GET", f"{phones.path}/receipt?at=99")
    with api.feed(f"{phones.path}/live?after=5", headers={"Prefer": "receipts"}) as feed:
        assert next(feed)[1] == {"receipt": pending["receipt"]}
        assert [next(feed)[1]["version"] for _ in range(2)] == [6, 7]
    with api.feed(f"{phones.path}/live?after=5") as feed:
        assert next(feed)[1]["version"] == 6
    last = phones.link(0)
    assert [event["type"] for event in last["events"]] == ["link_given", "rolled"]
    phones.finish()

    steps = api.get(f"{phones.path}/replay")["steps"]
    assert [step["version"] for step in steps[:5]] == [1, 2, 3, 5, 8]
    assert (steps[4]["actor"]["for_seat"], steps[4]["events"]) == (1, last["events"][1:])
    assert steps[4]["text"] == f"Bo rolls {last['events'][1]['value']} for agility."
    log = api.get(f"{phones.path}/log")["entries"]
    every = api.get(f"{phones.path}/replay?every_entry=true")["steps"]
    assert [step["events"] for step in every] == [entry["events"] for entry in log]
    verified(api.get(f"{phones.path}/export"), [pending["receipt"]])


def test_what_is_refused_logs_nothing(api):
    phones = Phones.of_new_match(api)
    mine, theirs = phones.chains[0], phones.chains[1]

    def refused(status, route, body, seat=0):
        return api.refused(status, "POST", f"{phones.path}/{route}", body, token=phones.tokens[seat])

    assert "no die or deal is pending" in refused(409, "links", {"link": mine[2]})["detail"]
    version = phones.post(0, "moves", {"type": "roll"})["match"]["version"]
    for link in (theirs[2], mine[3], "00" * 32):
        assert refused(409, "links", {"link": link})["code"] == "wrong_link"
    for link in ("", "ab", mine[2] + "\n", "zz" * 32, None, 7):
        assert "link" in refused(400, "links", {"link": link})["detail"]
    refused(400, "links?dry_run=true", {"link": mine[2]})
    refused(400, "moves", {"type": "roll", "link": theirs[2]}, seat=1)
    refused(409, "moves", {"type": "roll"}, seat=1)
    assert phones.view()["version"] == version

    once = {"headers": {"Idempotency-Key": str(uuid4())}}
    given = phones.post(0, "links", {"link": mine[2].upper()}, **once)
    assert given["events"][0]["link"] == mine[2]
    assert phones.post(0, "links", {"link": mine[2].upper()}, **once) == given
    assert "already" in refused(409, "links", {"link": mine[2]})["detail"]

    api.post(f"{phones.path}/rulings", {"type": "restart_dice", "reason": "A lost phone"})
    api.refused(403, "POST", f"{phones.path}/ready", {"seat": 0, "anchor": make_chain()[0]})
    assert "seen that anchor" in refused(409, "ready", {"anchor": mine[2].upper()})["detail"]
    assert phones.view()["version"] == version + 2


@pytest.mark.parametrize(
    ("game", "settings", "words"),
    [
        ("pebble_poking", {"dice": "table"}, "table dice"),
        ("utensils", {}, "no dice and no deal"),
        ("reported", {}, "played elsewhere"),
    ],
)
def test_joint_dice_are_refused_where_the_server_draws_nothing(api, game, settings, words):
    cup = {"name": "Cup", "game": game, "format": "single_elimination", "settings": settings}
    assert words in api.refused(400, "POST", "/v1/tournaments", cup | {"options": JOINT})["detail"]
    path = f"/v1/tournaments/{api.post('/v1/tournaments', cup)['id']}"
    assert words in api.refused(400, "PATCH", path, {"options": JOINT})["detail"]
    if game != "reported":
        match = {"game": game, "players": PLAYERS, "settings": settings, **JOINT}
        assert words in api.refused(400, "POST", "/v1/matches", match)["detail"]


def test_a_tournaments_series_have_its_joint_dice_and_keep_them(api):
    cup = Cup(api, 2, game="pebble_poking", settings=SHORT, options=JOINT)
    cup.refused(409, "", {"options": {"joint_dice": False}}, method="PATCH")
    phones = phones_at(cup, cup.between(1, 2)["matches"][0])
    phones.ready()
    phones.finish()
    eventually(lambda: cup.get()["status"] == "finished")
    export = cup.get("/export")
    verified(export)

    def claim_server_dice(body):
        body.update(json.loads(json.dumps(body).replace('"joint_dice": true', '"joint_dice": false')))

    edit_body(export, 1, claim_server_dice)
    with pytest.raises(Unsound, match="`joint_dice` is not its tournament's"):
        verified(signed(rehashed(export)))


def test_a_heat_is_dealt_without_an_entrant_who_leaves_owing_a_link(api):
    stages = [{"format": "heats", "options": {"table_size": 3, "rounds": 1}}]
    cup = Cup(api, 3, "stages", "yo_fish", stages=stages, settings={"move_limit": 2}, options=JOINT)
    phones = phones_at(cup, cup.heats()[0]["matches"][0])
    for seat in range(3):
        phones.anchor(seat)
    phones.link(0)
    phones.link(1)
    cup.post(f"/entrants/{phones.view()['seats'][2]['entrant']}/withdraw", {"reason": "Gone home"})
    eventually(lambda: phones.view()["status"] == "playing")
    phones.finish()
    eventually(lambda: cup.get()["status"] == "finished")
    verified(cup.get("/export"))
    [deal] = cup.get("/audit")["thrown_away"]
    assert (deal["cause"], deal["seat"], deal["not_recorded"]) == ("tournament", None, [2])
    assert "when an entrant left the tournament" in deal["text"]


def test_both_audits_list_each_die_that_was_thrown_away_and_who_did_it(api):
    cup = Cup(api, 4, game="pebble_poking", options=JOINT)
    referee = cup.post("/referees", {"name": "Rae"})["token"]
    one, other = (phones_at(cup, cup.between(*pair)["matches"][0]) for pair in ((1, 4), (2, 3)))

    def leave_pending(phones):
        phones.ready()
        phones.post(0, "moves", {"type": "roll"})
        phones.link(0)

    leave_pending(one)
    assert cup.get("/audit")["thrown_away"] == []
    api.post(f"{one.path}/rulings", {"type": "restart_dice", "reason": "A lost phone"}, token=referee)
    leave_pending(one)
    cup.enter(1, 4, reason="Played at the table")
    eventually(lambda: one.view()["status"] == "void")
    leave_pending(other)
    other.post(1, "moves", {"type": "resign"})

    audit = cup.get("/audit", token=None)
    restarted, voided, resigned = audit["thrown_away"]
    assert audit["verified"] and audit["joint_dice"] and "drop a link" in audit["dice"]
    assert restarted["text"] == (
        "The die that Player 1 called for in entry 6 was thrown away in entry 8, by a ruling of referee Rae "
        "(restart dice). Link 2 of Player 4 was not recorded."
    )
    assert (restarted["by"]["name"], restarted["move"]) == ("Rae", {"type": "roll", "seat": 0})
    assert (voided["cause"], voided["by"]["role"]) == ("tournament", "organizer")
    assert (resigned["cause"], resigned["by"]["id"]) == ("resignation", cup.ids[3])
    assert api.get(f"{one.path}/audit")["thrown_away"] == [restarted, voided]
    assert api.get(f"{other.path}/audit")["thrown_away"] == [resigned]
    assert audit["story"]["stand_ins"] == []


def test_an_audit_says_what_its_dice_leave_to_the_operator(api):
    def statement(game, **fields):
        return api.get(f"{api.new_match(game, ready=False, **fields)[0]}/audit")["dice"]

    assert "with an accomplice" in statement("pebble_poking")
    assert "with an accomplice" in Cup(api, 2, game="yo_fish", start=False).get("/audit")["dice"]
    assert "sees the cards" in statement("yo_fish", **JOINT)
    assert "nobody could choose" in statement("janken_kadodo", **JOINT)
    assert "protect no deal" in statement("janken_kadodo", settings={"as_written": True}, **JOINT)
    assert "protect no deal" in statement("jokemon", **JOINT)
    assert statement("utensils") is statement("pebble_poking", settings={"dice": "table"}) is None
    assert Cup(api, 2, start=False).get("/audit")["dice"] is None
