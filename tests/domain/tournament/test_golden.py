"""Tournaments that the first edition of the rules wrote still verify, and look as they did."""

import json
import lzma
from pathlib import Path

import msgspec
import pytest

from domain.proof.tournament_check import TournamentCheck
from domain.stream import chain
from service.usecases.tournaments import views
from tests.releases.test_releases import as_far_as

FORMATS = ["single_elimination", "double_elimination", "round_robin", "swiss", "groups"]


@pytest.fixture(scope="module")
def logs():
    return json.loads(lzma.decompress((Path(__file__).parent / "golden/edition-1.json.xz").read_bytes()))


def check_golden(log):
    check = TournamentCheck("t")
    for version, body in enumerate(log["bodies"], start=1):
        check.take(version, body.encode(), chain(check.hash, body.encode()).hex())
        if then := log["shown"].get(str(version)):
            now = {
                "tournament": views.tournament_view(check.state, {}, official=False),
                "series": views.series_views(check.state, {}),
                "standings": views.standing_views(check.state, {}),
            }
            assert as_far_as(then, json.loads(msgspec.json.encode(now))) == then, (log["name"], version)
    assert check.state.status == "finished"


@pytest.mark.parametrize("format", FORMATS)
def test_they_verify_and_fold_to_the_same_brackets_and_standings(logs, format):
    chosen = [log for log in logs if log["name"].startswith(format)]
    assert chosen
    for log in chosen:
        check_golden(log)


def test_they_hold_all_that_can_happen_on_the_day(logs):
    entries = [json.loads(body) for log in logs for body in log["bodies"]]
    events = [event for entry in entries for event in entry["events"]]
    assert {event["type"] for event in events} >= {
        "entrant_joined_late",
        "entrant_reinstated",
        "groups_closed",
        "round_unpaired",
        "rounds_exhausted",
        "series_called",
        "series_held",
        "series_voided",
        "tournament_reopened",
    }
    assert {event.get("scope") for event in events} >= {"seeds", "berths", "round"}
    assert {event.get("status") for event in events} >= {"withdrawn", "disqualified"}
    rounds = [entry["command"]["round"] for entry in entries if entry["command"]["type"] == "pair_round"]
    assert any(round and round["half_point_byes"] and round["sitting_out"] for round in rounds)
