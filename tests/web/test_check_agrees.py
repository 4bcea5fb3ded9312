"""The browser's check is a second implementation, written from the docs. It must agree with `cairn verify`.

CHECK_EFFORT=10 looks at ten times as many random matches.
"""

import gzip
import hashlib
import hmac
import json
import os
import random
from collections import Counter
from contextlib import suppress

import pytest

from domain.games.registry import GAMES
from domain.match.commands import AmendText, Berth, Ready, ReplaceToken
from domain.messages import Slot
from domain.proof.stream_check import Unsound
from domain.refusal import Refusal
from tests.support.browser import Visitors
from tests.support.exports import SIGNER, edit_body, export_of, receipt_of, rehashed, signed, verified
from tests.support.joint import JointBench
from tests.support.matches import ORGANIZER, OTHER_REFEREE, REFEREE, Bench, plain, player
from tests.support.random_matches import RandomMatch, forged
from tests.support.server import ROOT

EFFORT = int(os.environ.get("CHECK_EFFORT", 1))
BERTH = Berth("t_test", Slot("s", 1, 1), ("seat_0", "seat_1"))
CHECK = """async (json) => {
  const { checkExport } = await import("/static/js/check/report.js");
  const reports = [];
  for (const [text, expected] of JSON.parse(json)) reports.push(await checkExport(text, expected));
  return JSON.stringify(reports);
}"""


@pytest.fixture(scope="module")
def page(browser, server):
    visitors = Visitors(browser, server)
    yield visitors.laptop("/rules")
    visitors.close()
    assert visitors.faults == []


def in_browser(page, *cases):
    """A case is an export, or an export and what the browser holds. Gives the report of each."""
    pairs = [case if isinstance(case, tuple) else (case, {}) for case in cases]
    arguments = [
        (
            json.dumps(export),
            {
                "match": export["manifest"]["heads"][0]["stream"],
                "publicKey": SIGNER.public_key,
                "held": {"receipts": [], "sent": [], "shown": [], "boards": []} | held,
            },
        )
        for export, held in pairs
    ]
    return json.loads(page.evaluate(CHECK, json.dumps(arguments)))


def by_verify(export):
    """The verdict, and the entry at fault."""
    try:
        verified(export, public_key=SIGNER.public_key)
    except Unsound as unsound:
        return "wrong", unsound.version
    return "sound", None


def refused_by_both(page, export, version):
    """Gives the browser's sentence, without the marks that isolate names."""
    export = signed(rehashed(export))
    (report,) = in_browser(page, export)
    assert by_verify(export) == (report["verdict"], report["version"]) == ("wrong", version)
    return report["problem"].replace("\u2068", "").replace("\u2069", "")


def shown_by(bench):
    view = bench.view(0)
    held = {"view": view, "log": bench.log(0), "receipts": [receipt_of(bench, bench.version)]}
    if view["game"] == "pebble_poking":
        dice = [*view["state"]["agility"], view["state"]["strength"], view["state"]["pending"]]
        held["boards"] = [{"version": bench.version, "dice": dice}]
    return held


def topics(report, outcome):
    return [finding["topic"] for finding in report["findings"] if finding["outcome"] == outcome]


def test_the_hashes_are_those_of_the_standards_at_every_length_of_padding(page):
    messages = [random.Random(length).randbytes(length) for length in range(200)]
    digests = page.evaluate(
        """async (messages) => {
          const { sha256, hmacSha256, fromHex, toHex } = await import("/static/js/shell/sha256.js");
          return messages.map(fromHex).map((one) => [sha256(one), hmacSha256(one, one, one)].map(toHex));
        }""",
        [message.hex() for message in messages],
    )
    assert digests == [
        [hashlib.sha256(one).hexdigest(), hmac.digest(one, one * 2, "sha256").hex()] for one in messages
    ]


@pytest.mark.parametrize("batch", range(EFFORT))
def test_the_two_agree_on_200_random_matches_with_rulings_and_on_forgeries_of_them(page, batch):
    seeds = range(200 * batch, 200 * (batch + 1))
    benches = [RandomMatch(seed).played() for seed in seeds]
    sound = [export_of(bench) for bench in benches]
    forgeries = [forged(export, random.Random(seed)) for seed, export in zip(seeds, sound, strict=True)]
    reports = in_browser(page, *zip(sound, map(shown_by, benches), strict=True), *forgeries)

    verdicts = [by_verify(export) for export in sound + forgeries]
    assert [(report["verdict"], report["version"]) for report in reports] == verdicts
    assert verdicts[:200] == [("sound", None)] * 200
    assert Counter(verdict for verdict, _ in verdicts[200:])["wrong"] > 150
    events = [event for bench in benches for event in plain([e for one in bench.entries for e in one.events])]
    assert {"timed_out", "clock_restarted", "point_deferred", "draw_dropped"} <= {
        one["type"] for one in events
    }
    assert len({event["ruling"]["type"] for event in events if "ruling" in event}) == 10


def test_every_other_game_passes_with_what_its_player_sent_and_its_rules_are_said_to_be_unchecked(page):
    cases = []
    for id, game in GAMES.items():
        for dice in ["server", "joint"][: 1 + game.has_draws] * EFFORT * (id != "pebble_poking"):
            seats = min(game.min_seats + 1, game.max_seats)
            settings = {"rosters": [2] * seats} if id == "jailers" else {}
            match = RandomMatch(len(cases), id, seats, settings, dice)
            bench = match.played(turns=40)
            cases.append((export_of(bench), shown_by(bench) | {"sent": match.sent}))
    for (export, _), report in zip(cases, in_browser(page, *cases), strict=True):
        assert (report["verdict"], report["problem"]) == by_verify(export) == ("sound", None)
        assert "The moves and the result" in topics(report, "unchecked")


def test_a_foul_may_give_a_point_before_play_in_any_game_that_has_points(page):
    exports = []
    for id, game in GAMES.items():
        bench = Bench(id, game.min_seats, {"rosters": [2, 2]} if id == "jailers" else {}, ready=False)
        with suppress(Refusal):
            bench.rule("foul", seat=0, offence="magic", penalty="point")
            bench.rule("void")
            exports.append(export_of(bench))
    assert len(exports) >= 4
    assert {report["problem"] for report in in_browser(page, *exports)} == {None}


def matches_in(export):
    """A season's export holds its tournaments', and a tournament's holds its matches'."""
    parts = export.get("tournaments", export.get("matches"))
    return [export] if parts is None else [match for part in parts for match in matches_in(part)]


def test_the_released_exports_pass(page):
    exports = [
        match
        for file in sorted(ROOT.glob("tests/releases/*/expected.json.gz"))
        for export in json.loads(gzip.decompress(file.read_bytes()))["exports"]
        for match in matches_in(export)
    ]
    reports = in_browser(page, *exports)
    assert [report["problem"] for report in reports] == [None] * len(exports)
    assert all("Signatures" in topics(report, "passed") for report in reports)
    assert sum("The rules" in topics(report, "passed") for report in reports) > 1


def joint_match():
    """Entry 12 makes the attacker's roll for strength pending, and entries 13 and 14 give its links."""
    bench = JointBench(settings={"perk_timing": "before_roll"}, seed=1)
    bench.roll(0)
    bench.roll(1)
    bench.roll(bench.match.awaited[0])
    bench.move(0, "resign")
    assert bench.version == 15
    return export_of(bench)


def body_of(export, version):
    return json.loads(export["entries"][version - 1]["body"])


@pytest.mark.parametrize("game", ["pebble_poking", "yo_fish"])
def test_a_forged_link_fails_both(page, game):
    def forge(body):
        body["command"]["link"] = body["events"][0]["link"] = "ab" * 32

    bench = JointBench(game)
    bench.move(0, "resign")
    export = export_of(bench)
    edit_body(export, 4, forge)
    assert "Entry 4 is wrong. Ada's link is forged" in refused_by_both(page, export, 4)


def test_a_die_taken_before_its_links_fails_both(page):
    die = body_of(joint_match(), 14)["events"][1:]
    with_the_move, with_one_link = joint_match(), joint_match()
    edit_body(with_the_move, 12, lambda body: body.update(events=die))
    del with_the_move["entries"][12:14]
    edit_body(with_one_link, 13, lambda body: body["events"].extend(die))
    del with_one_link["entries"][13]
    assert "before every player's link is in" in refused_by_both(page, with_the_move, 12)
    assert "before every player's link is in" in refused_by_both(page, with_one_link, 13)


def test_a_deal_made_before_its_links_fails_both(page):
    bench = JointBench("yo_fish")
    bench.move(0, "resign")
    one_not_awaited, one_not_asked = export_of(bench), export_of(bench)
    deal = body_of(one_not_asked, 5)["events"][1:]
    for export in one_not_awaited, one_not_asked:
        edit_body(export, 4, lambda body: body["events"].extend(deal))
        del export["entries"][4]
    edit_body(one_not_asked, 3, lambda body: body["events"][1].update(seats=[0]))
    assert "Play starts before every player's link is in" in refused_by_both(page, one_not_awaited, 4)
    assert "does not ask every player" in refused_by_both(page, one_not_asked, 3)


def test_a_pending_move_swapped_for_another_fails_both(page):
    def swap_all_of_it(body):
        body["command"]["move"]["type"] = body["events"][0]["move"]["type"] = "substitute"

    in_the_event, at_the_last_link, afterwards = joint_match(), joint_match(), joint_match()
    edit_body(in_the_event, 12, lambda body: body["events"][0]["move"].update(type="substitute"))
    edit_body(at_the_last_link, 14, lambda body: body["events"][1].update(type="substituted"))
    edit_body(afterwards, 12, swap_all_of_it)
    assert "is not the one that was sent" in refused_by_both(page, in_the_event, 12)
    assert "another move than the one that was waiting" in refused_by_both(page, at_the_last_link, 14)
    assert "another move than the one that was waiting" in refused_by_both(page, afterwards, 14)


@pytest.mark.parametrize(
    ("written", "words"),
    [
        ('"value":1,"v\\u0061lue":', "“value” twice"),
        ('"more":-0,"value":', "the number -0"),
        ('"more":9007199254740993,"value":', "the number 9007199254740993"),
        ('"more":"\\ud800","value":', "half of a character"),
    ],
)
def test_a_body_with_two_readings_fails_both(page, written, words):
    export = joint_match()
    export["entries"][13]["body"] = export["entries"][13]["body"].replace('"value":', written)
    assert words in refused_by_both(page, export, 14)


def test_a_referee_who_undoes_an_ending_that_the_organizer_upheld_fails_both(page):
    def by_a_referee(body):
        body["actor"] = body["events"][0]["by"] = plain(OTHER_REFEREE)

    bench = Bench(berth=BERTH)
    bench.move(0, "resign")
    bench.rule("dismiss", REFEREE, dispute=bench.dispute(0, 3))
    bench.rule("dismiss", ORGANIZER, dispute=bench.dispute(0, 5))
    bench.rule("void")
    export = export_of(bench)
    edit_body(export, 8, by_a_referee)
    assert "what the organizer upheld in entry 7" in refused_by_both(page, export, 8)


def overturn_the_last(bench):
    bench.rule("overturn", version=bench.version)


def appeal_in_vain(bench):
    bench.rule("dismiss", REFEREE, dispute=bench.dispute(0, 3))


@pytest.mark.parametrize(
    ("repeat", "times"),
    [
        (lambda bench: bench.rule("foul", seat=0, offence="magic", penalty="warning"), 500),
        (overturn_the_last, 22),
        (lambda bench: bench.dispute(0, 1, ORGANIZER), 102),
        (appeal_in_vain, 51),
        (lambda bench: bench.send(ORGANIZER, ReplaceToken(0)), 102),
        (lambda bench: bench.send(ORGANIZER, AmendText("name:seat_0", False)), 1002),
    ],
)
def test_the_two_set_each_limit_at_the_same_entry(page, repeat, times):
    """The last release's checks had no limits, so its entries can go beyond them, and then claim this one's."""
    in_tournament = repeat is appeal_in_vain
    bench = Bench(checks=1, berth=BERTH if in_tournament else None)
    bench.rule(
        "foul", OTHER_REFEREE if in_tournament else ORGANIZER, seat=0, offence="magic", penalty="warning"
    )
    for _ in range(times):
        repeat(bench)
    bench.rule("void")
    export = export_of(bench)
    for version in range(1, bench.version + 1):
        edit_body(export, version, lambda body: body.update(checks=2))
    verdict, version = by_verify(signed(rehashed(export)))
    assert verdict == "wrong" and version > times - 2
    refused_by_both(page, export, version)


def test_an_entry_dated_after_the_export_fails_both(page):
    export = joint_match()
    edit_body(export, 15, lambda body: body.update(at="2026-01-01T00:00:01Z"))
    assert "dated after the record was exported" in refused_by_both(page, export, 15)


def test_another_history_that_is_sound_in_itself_is_told_by_each_thing_that_the_browser_holds(page):
    def played(move="roll"):
        bench = Bench(settings={"perk_timing": "before_roll"}, seed=1, ready=False)
        bench.send(player(0), Ready(nonce="mine"))
        bench.ready()
        bench.move(0, "roll")
        bench.move(1, "roll")
        bench.move(0, move)
        bench.move(1, "resign")
        return bench

    def sent(route, body, version):
        return {"seat": 0, "route": route, "body": body, "after": version - 1, "version": version}

    true = played()
    nonce = sent("ready", {"nonce": "mine"}, 2)
    all_sent = [nonce, sent("moves", {"type": "roll"}, 4), sent("moves", {"type": "roll"}, 6)]
    unanswered = [*all_sent[:2], all_sent[2] | {"version": None}]
    die = {"version": 6, "event": true.log(0)[5]["events"][0]}
    miscounted = true.view(0) | {"scores": [3, 0]}
    unsigned = receipt_of(true, 2) | {"signature": receipt_of(true, 3)["signature"]}
    expected = [
        (true, {"sent": all_sent, "shown": [die], **shown_by(true)}, "sound", None),
        (true, {"sent": unanswered}, "sound", None),
        (true, {"sent": all_sent[:2]}, "doubtful", "This browser did not send entry 6."),
        (
            true,
            {"sent": [*all_sent, sent("links", {"link": "ab"}, 5) | {"version": None}]},
            "doubtful",
            "a link",
        ),
        (true, {"boards": [{"version": 3, "dice": [20, None, None, None]}]}, "wrong", "showed other dice"),
        (true, {"view": miscounted}, "wrong", "The result on this page is not the one in the record."),
        (true, {"view": true.view(0) | {"joint_dice": True}}, "wrong", "Entry 1 is wrong. Its game, dice or"),
        (true, {"receipts": [unsigned]}, "wrong", "Your receipt for entry 2 does not bear"),
        (true, {"receipts": [unsigned | {"version": 8}]}, "wrong", "the record ends before it"),
        (played(move="substitute"), {"sent": all_sent}, "wrong", "Entry 6 is wrong. It is not the move that"),
        (played(move="substitute"), {"sent": unanswered}, "doubtful", "did not send entry 6"),
        (
            played(move="substitute"),
            {"shown": [die]},
            "wrong",
            "Entry 6 is wrong. This browser was shown a roll",
        ),
        (
            played(move="substitute"),
            {"receipts": [receipt_of(true, 7)]},
            "wrong",
            "Entry 7 is wrong. Your receipt",
        ),
        (
            true,
            {"sent": [nonce | {"body": {"nonce": "other"}}]},
            "wrong",
            "Entry 2 is wrong. It is not the nonce",
        ),
        (
            true,
            {"log": Bench(seed=2).log(0)},
            "wrong",
            "Entry 1 is wrong. This browser was shown another commitment",
        ),
    ]
    reports = in_browser(page, *((export_of(bench), held) for bench, held, _, _ in expected))
    for (_, _, verdict, words), report in zip(expected, reports, strict=True):
        assert report["verdict"] == verdict, report
        assert words in report["problem"] if words else report["problem"] is None


def test_a_conflict_with_a_receipt_names_the_restore_that_the_operator_claims(page):
    lost, kept = Bench(), Bench()
    lost.move(0, "roll")
    kept.move(1, "resign")
    export = export_of(kept)
    restore = {"at": "2026-01-01T00:00:00Z", "backup_at": "2026-01-01T00:00:00Z", "version": 2}
    export["texts"]["restore:2026-01-01T00:00:00Z"] = {"text": json.dumps(restore), "salt": None}
    (report,) = in_browser(page, (signed(export), {"receipts": [receipt_of(lost, 3)]}))
    assert report["verdict"] == "wrong"
    assert "rewritten. The operator says that a backup was restored" in report["problem"]
