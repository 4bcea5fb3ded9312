"""Forged reports and tournament rulings fail `cairn verify`, with their hashes recomputed and signed anew."""

import copy
import json

import pytest

from domain.proof.stream_check import Unsound
from tests.support.client import Client
from tests.support.exports import edit_body, rehashed, signed, verified
from tests.support.tournaments import Cup

WHY = {"reason": "Because."}


@pytest.fixture(scope="module")
def cup(server):
    """`at` has the version of each entry that is forged below."""
    cup = Cup(Client(server), 4, options={"self_report": True})
    cup.referees = one, two = [cup.post("/referees", {"name": name}) for name in ("One", "Two")]
    first, second = (f"/series/{cup.between(*pair)['id']}" for pair in ((1, 4), (2, 3)))
    cup.at = {}

    def note(name, route, body, token):
        answer = cup.post(route, body, token=token)
        cup.at[name] = answer["version"]
        return (answer.get("dispute") or {}).get("id")

    note("report", f"{first}/reports", {"winner": cup.ids[1]}, cup.tokens[1])
    note("confirmation", f"{first}/reports", {"winner": cup.ids[1]}, cup.tokens[4])
    note("other report", f"{second}/reports", {"winner": cup.ids[2]}, cup.tokens[2])
    id = note("contest", f"{second}/reports", {"winner": cup.ids[3]}, cup.tokens[3])
    note("ruling", f"{second}/result", {"winner": cup.ids[2], "dispute": id, **WHY}, one["token"])
    id = note("appeal", "/disputes", {"version": cup.at["ruling"], "claim": "No."}, cup.tokens[3])
    note("dismissal", "/rulings", {"type": "dismiss", "dispute": id, **WHY}, two["token"])
    cup.at["final"] = cup.enter(1, 2, final=True)["version"]
    cup.at["correction"] = cup.enter(2, 1, **WHY)["version"]
    cup.export = cup.get("/export")
    return cup


def by_entrant(seed):
    def change(cup, body):
        old = body["actor"]["id"]
        body.update(json.loads(json.dumps(body).replace(old, cup.ids[seed])))

    return change


def by_referee(cup, body):
    body["actor"] = {"role": "referee", "id": cup.referees[0]["id"], "for_seat": None}


def for_the_opponent(cup, body):
    body["actor"]["id"] = cup.ids[1]


def for_the_other_winner(cup, body):
    body["command"]["winner"] = body["events"][0]["report"]["winner"] = cup.ids[4]


def without_its_dispute(cup, body):
    del body["events"][1:]


def as_upheld(cup, body):
    body["events"][0]["upheld"] = True


def under_the_first_checks(cup, body):
    del body["checks"]


FORGERIES = [
    ("report", by_entrant(2), "Only the two entrants"),
    ("report", by_referee, "Only the two entrants"),
    ("confirmation", for_the_opponent, "Only the two entrants"),
    ("confirmation", for_the_other_winner, "the rules and the dice give"),
    ("contest", without_its_dispute, "the rules and the dice give"),
    ("appeal", by_entrant(4), "does not concern"),
    ("dismissal", by_referee, "is yours"),
    ("dismissal", as_upheld, "the rules and the dice give"),
    ("final", by_referee, "Only the organizer"),
    ("correction", by_referee, "no referee may review or undo"),
    ("correction", under_the_first_checks, "older checks"),
]


@pytest.mark.parametrize(("entry", "forge", "why"), FORGERIES)
def test_a_forged_entry_is_named(cup, entry, forge, why):
    export = copy.deepcopy(cup.export)
    edit_body(export, cup.at[entry], lambda body: forge(cup, body))
    with pytest.raises(Unsound, match=why) as found:
        verified(signed(rehashed(export)))
    assert found.value.version == cup.at[entry]


def test_a_reworded_claim_is_named(cup):
    export = copy.deepcopy(cup.export)
    (claim,) = (each for each in export["texts"].values() if each["text"] == "No.")
    claim["text"] = "Yes."
    with pytest.raises(Unsound, match="not the one that was sealed") as found:
        verified(signed(export))
    assert found.value.version == cup.at["appeal"]


def test_the_command_passes_the_export_and_fails_a_forgery(cup, server, tmp_path):
    forged = copy.deepcopy(cup.export)
    edit_body(forged, cup.at["correction"], lambda body: by_referee(cup, body))
    for export, code in ((cup.export, 0), (signed(rehashed(forged)), 1)):
        (tmp_path / "cup.json").write_text(json.dumps(export))
        assert server.cli("verify", str(tmp_path / "cup.json")).returncode == code


def test_hiding_that_the_organizer_ruled_in_a_match_is_named(api):
    cup = Cup(api, 2, game="pebble_poking")
    api.post(f"{cup.match(1, 2)}/rulings", {"type": "set_result", "winners": [0], **WHY})
    export = cup.get("/export")

    def hide(body):
        body["command"]["report"]["final"] = body["events"][0]["report"]["final"] = False

    edit_body(export, len(export["entries"]), hide)
    with pytest.raises(Unsound, match="did not stand at its version"):
        verified(signed(rehashed(export)))
