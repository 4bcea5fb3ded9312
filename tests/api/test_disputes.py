import json
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import pytest

from domain.proof.stream_check import Unsound
from service.usecases.signing import Signer
from tests.support.client import Client, eventually
from tests.support.exports import edit_body, rehashed, signed, verified
from tests.support.postgres import sql
from tests.support.server import cairn
from tests.support.tournaments import Cup


def seat_of(cup, match, seed):
    return next(seat["seat"] for seat in cup.api.get(match)["seats"] if seat["entrant"] == cup.ids[seed])


def signer_of(server):
    return Signer(bytes.fromhex(server.secret_key))


def saved(tmp_path, name, value, encoding="utf-8"):
    (tmp_path / name).write_text(json.dumps(value, ensure_ascii=False), encoding=encoding)
    return tmp_path / name


def test_a_forfeit_for_magic_is_overturned_on_appeal_after_the_final(api, tmp_path):
    cup = Cup(api, 4, game="pebble_poking")
    referee = cup.post("/referees", {"name": "Rae"})["token"]
    semifinal = cup.match(1, 4)
    api.post(f"{semifinal}/ready")
    receipts = [result["receipt"] for result in api.play(semifinal, 3)]
    before = api.get(semifinal)
    foul = {"type": "foul", "seat": seat_of(cup, semifinal, 1), "offence": "magic", "penalty": "forfeit"}
    forfeit = api.post(f"{semifinal}/rulings", foul | {"reason": "The pebble glowed."}, token=referee)
    cup.win(2, 3)
    final = cup.between(2, 4)["id"]
    first_final = cup.win(4, 2)
    assert cup.get()["status"] == "finished"

    version = forfeit["match"]["version"]
    appeal = api.post(
        f"{semifinal}/disputes", {"version": version, "claim": "It was the sun."}, token=cup.tokens[1]
    )
    assert cup.between(1, 4)["disputed"]
    assert [one["claim"] for one in cup.get("/disputes?status=open")["disputes"]] == ["It was the sun."]
    overturn = {
        "type": "overturn",
        "version": version,
        "dispute": appeal["dispute"]["id"],
        "reason": "Sunlight.",
    }
    api.refused(403, "POST", f"{semifinal}/rulings", overturn | {"cascade": True}, token=referee)
    assert api.refused(409, "POST", f"{semifinal}/rulings", overturn)["affected"] == [final]
    assert (
        api.refused(409, "POST", f"{semifinal}/rulings", overturn | {"cascade": []})["code"]
        == "cascade_changed"
    )
    preview = api.post(f"{semifinal}/rulings?dry_run=true", overturn)
    assert (preview["affected"], "receipt" in preview, api.get(semifinal)["status"]) == (
        [final],
        False,
        "finished",
    )

    resumed = api.post(f"{semifinal}/rulings", overturn | {"cascade": preview["affected"]})["match"]
    assert (resumed["status"], resumed["state"]) == ("waiting", before["state"])
    assert resumed["commitment"] != before["commitment"]
    eventually(lambda: api.get(first_final)["status"] == "void")
    api.post(f"{semifinal}/ready")
    receipts.append(api.play(semifinal, 2)[-1]["receipt"])
    cup.win(1, 4)
    assert cup.win(1, 2) != first_final
    assert cup.standings()[1]["rank"] == 1
    assert [step["version"] for step in api.get(f"{semifinal}/replay")["steps"] if step["struck"]] == [
        version
    ]

    audit = cup.get("/audit", token=None)
    (dispute,), (first, second) = audit["disputes"], audit["rulings"]
    assert audit["verified"] and api.get(f"{semifinal}/audit")["rulings"] == audit["rulings"]
    assert (first["by"]["name"], first["reason"], first["rule"]) == ("Rae", "The pebble glowed.", "PP-5")
    assert (first["before"]["status"], first["after"]["status"]) == ("playing", "finished")
    assert first["overturned_in"] == dispute["closed_in"] == second["version"]
    assert (dispute["appeal"], dispute["player"], dispute["claim"]) == (True, "Player 1", "It was the sun.")
    assert (second["by"]["role"], second["self_judged"], second["affected"]) == ("organizer", False, [final])
    assert [f"/v1/matches/{one['match']}" for one in second["bracket"]["voided_matches"]] == [first_final]

    export = saved(tmp_path, "cup.json", cup.get("/export", token=None))
    key = api.get("/v1/signing-key")["public_key"]
    done = cairn(
        "verify", export, "--receipts", saved(tmp_path, "receipts.json", receipts), "--public-key", key
    )
    assert done.returncode == 0, done.stdout
    assert all(
        words in done.stdout for words in ("against them: 4.", "was pinned", "Receipts that match: 4.")
    )
    assert "(struck) Referee Rae calls a foul on Player 1 for magic" in cairn("replay", export).stdout


def test_a_ruling_that_races_the_next_first_move_leaves_match_and_bracket_agreed(api, server, start_server):
    other = Client(start_server(database_url=server.database_url))
    for _ in range(4):
        cup = Cup(api, 4, game="pebble_poking")
        semifinal = cup.win(1, 4)
        cup.win(2, 3)
        final = cup.match(1, 2)
        api.post(f"{final}/ready")
        ruling = {"type": "set_result", "winners": [seat_of(cup, semifinal, 4)], "reason": "Miscounted."}
        with ThreadPoolExecutor() as pool:
            ruled = pool.submit(api.send, "POST", f"{semifinal}/rulings", ruling)
            moved = pool.submit(other.send, "POST", f"{final}/moves", {"type": "roll"}, token=cup.tokens[2])
        if ruled.result().is_success:
            eventually(lambda final=final: api.get(final)["status"] == "void")
            assert cup.match(2, 4) != final
        else:
            assert (ruled.result().json()["code"], moved.result().status_code) == ("cascade_required", 200)
            assert api.get(final)["status"] == "playing"
        assert cup.get("/audit")["verified"]


def test_a_dispute_holds_the_series_that_depends_on_it(api):
    cup = Cup(api, 4, game="pebble_poking")
    semifinal = cup.win(1, 4)
    cup.win(2, 3)
    final = cup.match(1, 2)
    dispute = api.post(f"{semifinal}/disputes", {"version": 2, "claim": "No."}, token=cup.tokens[4])[
        "dispute"
    ]
    eventually(lambda: api.get(final)["status"] == "paused")
    api.refused(409, "POST", f"{final}/ready")
    api.post(f"{semifinal}/rulings", {"type": "dismiss", "dispute": dispute["id"], "reason": "Yes."})
    eventually(lambda: api.get(final)["status"] == "waiting")
    assert (cup.get("/disputes?status=open")["disputes"], len(cup.get("/disputes")["disputes"])) == ([], 1)


def test_a_bad_ruling_is_refused_and_changes_nothing(api):
    cup, elsewhere = Cup(api, 2, game="pebble_poking"), Cup(api, 2)
    match, void = cup.match(1, 2), {"type": "void", "reason": "Why not."}
    rulings = f"{match}/rulings"
    api.refused(400, "POST", rulings, {"type": "void"})
    api.refused(400, "POST", rulings, void | {"reason": " \n"})
    api.refused(400, "POST", rulings, void | {"reason": "x" * 2001})
    api.refused(400, "POST", rulings, {"type": "rewind", "to_version": 9, "reason": "Back."})
    api.refused(401, "POST", rulings, void, token=None)
    api.refused(403, "POST", rulings, void, token=cup.tokens[1])
    api.refused(403, "POST", rulings, void, token=elsewhere.post("/referees", {"name": "Rae"})["token"])
    api.refused(409, "GET", f"{match}/export")
    assert api.get(match)["version"] == 1


def test_a_dry_run_shows_no_card_that_the_ruling_would_deal(api):
    path, tokens = api.new_match("yazy_yeights", ("Ada", "Bo", "Cy"), ready=False)
    for token in tokens[:2]:
        before = api.post(f"{path}/ready", token=token)["match"]
    forfeit = {"type": "forfeit", "seats": [2], "reason": "Absent."}
    preview = api.post(f"{path}/rulings?dry_run=true", forfeit)
    assert [event["type"] for event in preview["events"]] == ["ruling_made", "seats_left"]
    assert preview["match"]["state"] == api.get(path)["state"]
    assert api.post(f"{path}/rulings", forfeit)["match"]["status"] == "playing" != before["status"]


def test_words_are_corrected_and_erased_and_the_exports_still_verify(api, server):
    cup = Cup(api, 2, game="pebble_poking")
    match = cup.win(1, 2)
    claim = api.post(f"{match}/disputes", {"version": 2, "claim": "Call 555-0100."}, token=cup.tokens[2])
    api.post(
        f"{match}/rulings", {"type": "dismiss", "dispute": claim["dispute"]["id"], "reason": "No cause."}
    )
    left = cup.post(f"/entrants/{cup.ids[2]}/token", {"reason": "Lost on bus 555-0100."})["receipt"][
        "version"
    ]
    cup.refused(400, f"/entrants/{cup.ids[1]}/name", {"name": "player 2"})
    cup.refused(403, f"/entrants/{cup.ids[1]}/name", {"name": "Me"}, token=cup.tokens[1])
    cup.post(f"/entrants/{cup.ids[1]}/name", {"name": "Zoë"})
    cup.post(f"/entrants/{cup.ids[2]}/name", {"name": None})
    cup.post("/erase", {"version": left})
    api.post(f"{match}/erase", {"version": claim["match"]["version"]})
    api.refused(409, "POST", f"{match}/erase", {"version": 1})

    everything = [
        api.get(path + route) for path in (match, cup.path) for route in ("", "/log", "/audit", "/export")
    ]
    everything.append(
        [row[0] for row in sql(server.database_url, "SELECT text FROM texts WHERE stream = $1", cup.id)]
    )
    assert "Player" not in json.dumps(everything) and "555-0100" not in json.dumps(everything)
    assert "Zoë wins the match." in api.get(f"{match}/log")["entries"][2]["text"]
    assert verified(api.get(f"{match}/export")).erased == len(api.get(f"{match}/audit")["erased"]) == 2
    assert verified(cup.get("/export")).ahead_of_bracket == []
    assert cup.get("/audit")["verified"]


def test_a_seats_name_is_corrected_without_touching_play(api):
    path, _ = api.new_match()
    assert api.post(f"{path}/seats/1/name", {"name": "Beau"})["match"]["seats"][1]["name"] == "Beau"
    assert "Ada and Beau" in api.get(f"{path}/log")["entries"][0]["text"]


def test_a_bracket_is_checked_against_its_matches(api, server):
    cup = Cup(api, 2, game="pebble_poking")
    cup.win(1, 2)
    signer = signer_of(server)

    export = cup.get("/export")
    (match,) = export["matches"]

    def let_the_other_resign(body):
        seat = 1 - body["actor"]["for_seat"]
        body["actor"].update(id=cup.ids[1], for_seat=seat)
        body["command"]["move"]["seat"], body["events"][0]["seats"] = seat, [seat]
        body["events"][1]["result"].update(
            winners=[1 - seat], ranks=body["events"][1]["result"]["ranks"][::-1]
        )

    edit_body(match, 3, let_the_other_resign)
    assert verified(signed(rehashed(match), signer)).heads[0].version == 3
    with pytest.raises(Unsound, match="did not stand at its version 3 as this entry says"):
        verified(signed(export, signer))
    export["matches"].clear()
    with pytest.raises(Unsound, match="that the export lacks"):
        verified(signed(export, signer))


def test_a_bracket_that_ignores_a_ruling_is_not_sound(api, server):
    cup = Cup(api, 2, game="pebble_poking")
    match = cup.win(1, 2)
    export = cup.get("/export")
    ruling = {"type": "set_result", "winners": [seat_of(cup, match, 2)], "reason": "Miscounted."}
    api.post(f"{match}/rulings", ruling)
    export["matches"] = cup.get("/export")["matches"]
    assert verified(export["matches"][0]).heads[0].version == 4
    with pytest.raises(Unsound, match="still counts a result"):
        verified(signed(export, signer_of(server)))


def test_receipts_for_a_match_that_a_tournaments_export_lacks(api, server):
    cup = Cup(api, 2, game="pebble_poking")
    receipts = [api.post(f"{cup.match(1, 2)}/ready")["receipt"]]
    assert verified(cup.get("/export"), receipts).receipts_aside == 1

    cup.enter(2, 1, reason="Agreed.")
    export = cup.get("/export")
    assert verified(export, receipts).receipts_matched == 1
    export["matches"].clear()
    with pytest.raises(Unsound, match="voided match m_"):
        verified(signed(export, signer_of(server)), [*receipts, cup.get("/receipt")])


def test_a_turn_runs_out_and_an_outage_gives_a_fresh_one(start_server):
    server = start_server()
    api = Client(server)
    slow, _ = api.new_match(turn_seconds=600)
    path, tokens = api.new_match(turn_seconds=3)
    api.post(f"{path}/moves", {"type": "roll"}, token=tokens[0])
    server.kill()
    time.sleep(3)
    back = datetime.now(UTC)
    server.start()
    # A turn that had not run out shows its fresh deadline too.
    eventually(lambda: (datetime.fromisoformat(api.get(slow)["deadline"]) - back).total_seconds() >= 600)
    result = eventually(lambda: api.get(path)["result"])
    assert result == {"winners": [0], "ranks": [1, 2], "reason": "timeout"}
    *_, restart, timeout = api.get(f"{path}/log")["entries"]
    assert restart["events"][0]["type"] == "clock_restarted"
    assert (datetime.fromisoformat(timeout["at"]) - back).total_seconds() >= 3
    assert api.get(f"{path}/audit")["rulings"][0]["type"] == "timeout"


def test_check_and_the_audit_notice_a_log_changed_behind_the_services_back(start_server):
    server = start_server()
    api = Client(server)
    cup = Cup(api, 2, game="pebble_poking")
    match = cup.win(1, 2)
    api.post("/v1/card-sets", [{"kind": "jokemon", "name": "Gag", "hp": 10}])
    assert server.cli("check").stdout == "Sound. Streams checked: 3.\n"
    sql(server.database_url, "UPDATE summaries SET status = 'running' WHERE stream = $1", cup.id)
    sql(server.database_url, "ALTER TABLE entries DISABLE TRIGGER entries_only_grow")
    sql(
        server.database_url,
        "UPDATE entries SET body = replace(body::text, 'null}', '\"x\"}')::json WHERE stream LIKE 'm%' AND version = 2",
    )
    done = server.cli("check")
    assert done.returncode == 1
    assert "Entry 2 of m_" in done.stdout and "run `cairn rebuild`" in done.stdout
    assert [api.get(f"{path}/audit")["verified"] for path in (match, cup.path)] == [False, False]

    # Damage that cannot even be read, in a match and then in its tournament. A new hash gets past the cache.
    cup = Cup(api, 2, game="pebble_poking")
    match = cup.match(1, 2)
    api.post(f"{match}/rulings", {"type": "pause", "reason": "Lunch."})
    api.post(f"{match}/rulings", {"type": "forfeit", "seats": [0], "reason": "Still at lunch."})
    wreck = "UPDATE entries SET body = '[]', hash = sha256(hash) WHERE stream = $1 AND version >= $2"
    for stream, version in ((match.rpartition("/")[2], 3), (cup.id, 4)):
        sql(server.database_url, wreck, stream, version)
        audits = [api.get(f"{path}/audit") for path in (match, cup.path)]
        assert [(one["verified"], len(one["rulings"])) for one in audits] == [(False, 1), (False, 1)]
        assert audits[1]["problem"].startswith(f"Entry {version} of {stream} is wrong")
    sql(server.database_url, "DELETE FROM summaries")
    done = server.cli("rebuild")
    assert (done.returncode, "Traceback" in done.stderr) == (1, False)
    assert "too damaged to read: 3" in done.stderr
    # The first tournament and the card set.
    assert sorted(row[0][0] for row in sql(server.database_url, "SELECT stream FROM summaries")) == ["c", "t"]


def test_verify_reads_files_as_they_are_saved_and_says_what_it_cannot(api, tmp_path):
    path, _ = api.new_match(names=("Zoë", "陈伟"))
    last = api.play(path)[-1]["match"]["version"]
    export = api.get(f"{path}/export", token=None)
    for encoding in ("utf-8-sig", "utf-16"):
        done = cairn("verify", saved(tmp_path, "match.json", export, encoding))
        assert done.returncode == 0
        assert f"up to version {last}." in done.stdout and "only taken from the file" in done.stdout

    export["entries"].pop(3)
    done = cairn("verify", saved(tmp_path, "match.json", rehashed(export)))
    assert (done.returncode, done.stdout[:19]) == (1, "Not sound. Entry 4 ")

    (tmp_path / "cut.json").write_text('{"format": "cairn-export-1", "entr')
    unreadable = [
        tmp_path / "cut.json",
        tmp_path / "none.json",
        tmp_path,
        saved(tmp_path, "view.json", api.get(path)),
    ]
    for file in unreadable:
        done = cairn("verify", file)
        assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
