"""A data folder that a release's own code left in mid-event is served by this one, and played to the end."""

import json
from types import SimpleNamespace

import pytest

from tests.releases.test_releases import as_far_as
from tests.support.client import Client, eventually
from tests.support.exports import verified
from tests.support.postgres import reachable_folder
from tests.support.released import COMMITS, unpack
from tests.support.server import Server, cairn
from tests.support.tournaments import Cup

FORMATS = {
    "single_elimination": (6, {"third_place": True, "matches_by_round": {"final": 3}}),
    "double_elimination": (5, {}),
    "round_robin": (4, {}),
    "swiss": (5, {"rounds": 3}),
    "groups": (6, {"groups": 2}),
}
READS = ("", "/bracket", "/standings")


def half_played(api, format):
    """One series won, and one match a few moves in."""
    size, options = FORMATS[format]
    cup = Cup(api, size, format, "pebble_poking", options=options | {"turn_seconds": 3600})
    cup.win(*cup.pair(eventually(cup.live)[0]))
    cup.running = opened_match(cup, cup.live()[0])
    api.post(f"{cup.running}/ready")
    cup.receipts = [result["receipt"] for result in api.play(cup.running, moves=3)]
    eventually(lambda: cup.series(status="playing"))
    return cup


def opened_match(cup, series):
    path = f"/v1/matches/{series['matches'][-1]}"
    eventually(lambda: cup.api.send("GET", path).is_success)
    return path


def disputed(api):
    cup = Cup(api, 4, game="pebble_poking")
    cup.contested = cup.win(1, 4)
    claim = {"version": 3, "claim": "I did not resign."}
    cup.dispute = api.post(f"{cup.contested}/disputes", claim, token=cup.tokens[4])["dispute"]["id"]
    cup.referee = cup.post("/referees", {"name": "Rae"})["token"]
    cup.win(2, 3)
    eventually(lambda: cup.between(1, 2)["held"])
    return cup


def played(cup):
    return {series["id"] for series in cup.series(status="finished") if all(series["entrants"])}


def announced_results(cup):
    """Once the feed has told of the end."""

    def events():
        return [
            each for each in cup.api.get("/v1/events?limit=1000")["events"] if each["tournament"] == cup.id
        ]

    eventually(lambda: any(each["type"] == "tournament.finished" for each in events()))
    results = (each["data"] for each in events() if each["type"] == "series.finished")
    return [data["series"] for data in results if data["outcome"] != "bye"]


def ruled_by_the_organizer(api):
    cup = Cup(api, 4, game="pebble_poking")
    cup.referee = cup.post("/referees", {"name": "Rae"})["token"]
    ruling = {"type": "set_result", "winners": [0], "reason": "Seen it."}
    api.post(f"{opened_match(cup, cup.between(1, 4))}/rulings", ruling)
    opened_match(cup, cup.between(2, 3))
    cup.entered = cup.enter(2, 3)["version"]
    return cup


def finish(cup):
    """The better seed wins whatever is left."""
    while cup.get()["status"] != "finished":
        for series in cup.live():
            opened_match(cup, series)
            cup.win(*cup.pair(series))


@pytest.fixture(scope="module", params=COMMITS)
def left(request, tmp_path_factory):
    released = unpack(request.param, tmp_path_factory.mktemp("released"))
    with reachable_folder() as parent:
        # The key is the folder's own, as after `make run`.
        options = {"data_dir": parent / "data", "secret_key": None}
        api = Client(Server(**options, command=released).start())
        try:
            cups, judged = {format: half_played(api, format) for format in FORMATS}, disputed(api)
            ruled = ruled_by_the_organizer(api)
            ended, _ = api.new_match()
            api.play(ended)
            paths = [cup.path + route for cup in (*cups.values(), judged) for route in READS]
            answers = {path: api.get(path) for path in paths}
            ticking, _ = api.new_match(turn_seconds=8)
            api.server.stop()
            api.server = Server(**options).start()
            served = {path: api.get(path) for path in paths}
            announced = api.get("/v1/events")["events"]
            # Before the open dispute gets a new entry, which would write its summary afresh.
            checked = api.server.cli("check")
            yield SimpleNamespace(**locals())
        finally:
            api.server.stop()


def test_it_reads_as_it_did(left):
    for path, answer in left.answers.items():
        assert as_far_as(answer, left.served[path]) == answer, path


def test_it_checks_as_it_was_left(left):
    assert left.checked.returncode == 0, left.checked.stdout


def test_nothing_old_is_announced(left):
    assert [event for event in left.announced if event["tournament"]] == []


@pytest.mark.parametrize("format", FORMATS)
def test_each_format_is_played_to_the_end(left, format):
    cup = left.cups[format]
    assert left.api.get(cup.running)["deadline"]
    series, won_before = cup.series(status="playing")[0], played(cup)
    assert left.api.play(cup.running)[-1]["match"]["status"] == "finished"
    eventually(lambda: cup.get(f"/series/{series['id']}")["status"] == "finished")
    finish(cup)
    assert len(cup.standings()) == FORMATS[format][0]
    assert verified(cup.get("/export"), cup.receipts).receipts_matched == 3
    assert cup.get("/audit")["verified"]
    assert won_before and sorted(announced_results(cup)) == sorted(played(cup) - won_before)


def test_an_open_dispute_is_ruled_on_and_reaches_the_bracket(left):
    cup = left.judged
    assert cup.between(1, 2)["held"]
    ruling = {"type": "set_result", "winners": [1], "dispute": cup.dispute, "reason": "A slip."}
    left.api.post(f"{cup.contested}/rulings", ruling, token=cup.referee)
    cup.between(2, 4)
    finish(cup)
    assert [seed for seed, row in cup.standings().items() if row["rank"] <= 2] == [2, 4]
    assert len(verified(cup.get("/export")).heads) >= 4


def test_the_organizers_earlier_ruling_is_final_and_an_earlier_result_can_be_disputed(left):
    cup = left.ruled
    other = {"winner": cup.ids[4], "reason": "No."}
    cup.refused(403, f"/series/{cup.between(1, 4)['id']}/result", other, token=cup.referee)
    cup.post("/disputes", {"version": cup.entered, "claim": "I won."}, token=cup.tokens[3])
    assert cup.between(1, 2)["held"]
    verified(cup.get("/export"))


def test_its_entrants_are_linked_to_players_who_then_play_with_their_own_tokens(left):
    cup, api = left.cups["round_robin"], left.api
    player = next(each["player"] for each in cup.post("/link")["linked"] if each["entrant"] == cup.ids[1])
    token = api.get(f"/v1/players/{player}/token")["token"]
    assert cup.get("/me", token=token) == api.get("/v1/me", token=cup.tokens[1])
    assert api.get(f"/v1/players/{player}/results")["wins"] == cup.standings()[1]["wins"] > 0
    verified(cup.get("/export"))


def test_a_later_key_has_full_power_and_takes_over_no_earlier_act(left):
    api, cup = left.api, left.cups["swiss"]
    first = api.get("/v1/me")
    key = api.server.cli("keys", "make", "Co-host", "--organizer", first["id"]).stdout.strip()
    assert [one["scope"] for one in api.get("/v1/keys", token=key)["keys"]] == ["full", "full"]
    version = cup.post("/referees", {"name": "Late"}, token=key)["version"]
    entries = cup.get("/log?limit=1000")["entries"]
    assert ("key" in entries[0]["actor"], entries[0]["actor_name"]) == (False, first["name"])
    assert entries[version - 1]["actor_name"] == "Co-host"
    assert cup.get("/export")["names"][first["id"]] == first["name"] == "Organizer"


def test_a_running_clock_runs_out(left):
    result = eventually(lambda: left.api.get(left.ticking)["result"])
    assert result["reason"] == "timeout"
    entries = left.api.get(f"{left.ticking}/export")["entries"]
    checks = [json.loads(entry["body"]).get("checks") for entry in entries]
    assert (checks[0], checks[-1]) == (None, 2)


def test_only_an_export_with_a_new_entry_has_the_new_format(left, tmp_path):
    file = tmp_path / "export.json"

    def released_verdict(path):
        export = left.api.get(f"{path}/export")
        verified(export)
        file.write_text(json.dumps(export))
        return export["format"], cairn("verify", file, command=left.released)

    format, verdict = released_verdict(left.ended)
    assert (format, verdict.returncode) == ("cairn-export-1", 0)
    left.api.post(f"{left.ended}/rulings", {"type": "void", "reason": "A test match."})
    format, verdict = released_verdict(left.ended)
    assert (format, verdict.returncode) == ("cairn-export-2", 2)
    assert "needs a newer Cairn" in verdict.stderr


def test_the_whole_folder_checks(left):
    checked = left.api.server.cli("check")
    assert checked.returncode == 0, checked.stdout
