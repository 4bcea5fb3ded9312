"""Even the key's holder cannot sign an export that has two readings, or that is older than its entries."""

import json
from datetime import timedelta

import pytest

from domain.match.commands import CheckClock, Direct
from domain.messages import Directions
from domain.proof.reading import Unreadable, read_export, read_receipts
from domain.proof.stream_check import Unsound
from domain.stream import SYSTEM
from tests.support.exports import export_of, receipt_of, rehashed, signed, verified
from tests.support.matches import Bench


def played(checks=2):
    """Entry 3 is a roll, 4 restarts the clock and 5 is a direction."""
    bench = Bench(checks=checks, turn_seconds=60)
    bench.move(0, "roll")
    bench.wait(seconds=1)
    bench.send(SYSTEM, CheckClock(bench.now))
    bench.send(SYSTEM, Direct(Directions(77, called=False)))
    bench.move(0, "resign")
    return bench


def with_body(version, old, new, checks=2):
    export = export_of(played(checks))
    entry = export["entries"][version - 1]
    assert old in entry["body"]
    entry["body"] = entry["body"].replace(old, new)
    return signed(rehashed(export))


@pytest.mark.parametrize("checks", [1, 2])
@pytest.mark.parametrize(
    ("version", "old", "new", "cause"),
    [
        (3, '"value":', '"value":1,"value":', "the key 'value' twice"),
        (3, '"value":', '"v\\u0061lue":1,"value":', "the key 'value' twice"),
        (3, '"events":', '"events":[],"events":', "the key 'events' twice"),
        (1, '"perks":3', '"perks":3,"perks":3', "the key 'perks' twice"),
        (3, '"seat":0', '"seat":-0', "the number -0,"),
        (3, '"seat":0', '"seat":NaN', "the number NaN,"),
        (3, '"seat":0', '"seat":0.0', "Expected `int`"),
        (5, ":77", f":{2**53}", f"the number {2**53},"),
        (5, ":77", ":" + "9" * 5000, "the number 999"),
        (3, '"salt":"', '"salt":"\\ud800', "half of a character"),
        (3, "00:00:00Z", "00:00:00", "the time"),
        (3, "00:00:00Z", "02:00:00+02:00", "the time"),
        (3, "00:00:00Z", "00:00:00.0000004Z", "the time"),
        (4, '"up_since":"2026-01-01T', '"up_since":"2026-01-01 ', "the time"),
        (4, '"since":"2026-01-01T', '"since":"2026-01-01t', "the time"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_body_with_two_readings_is_not_sound(version, old, new, cause, checks):
    with pytest.raises(Unsound, match=f"Entry {version} of m_test is wrong: .*{cause}"):
        verified(with_body(version, old, new, checks))


@pytest.mark.parametrize(
    ("version", "old", "new"),
    [
        (5, ":77", f":{2**53 - 1}"),
        (3, '"value":', ' "v\\u0061lue" : '),
        (3, '"salt":"', '"salt":"\\ud83c\\udfb2 \\\\ud800 \\"a\\":1,\\"a\\":2'),
    ],
)
def test_a_body_that_is_only_written_differently_is_sound(version, old, new):
    assert verified(with_body(version, old, new)).heads[0].version == 6


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"entries":', '"entries": [], "entries":', "the key 'entries' twice"),
        ('"seat_0":', '"seat_0": "Mallory", "seat_0":', "the key 'seat_0' twice"),
        ('"body":', '"body": "{}", "body":', "the key 'body' twice"),
        ('"format":', '"note": -Infinity, "format":', "the number -Infinity"),
        ('"format":', '"note": 1e999, "format":', "the number 1e999"),
        ('"Ada"', '"\\uDC00"', "half of a character"),
    ],
)
def test_a_file_with_two_readings_is_unreadable(old, new, cause, encoding):
    text = json.dumps(export_of(played()))
    assert len(read_export(text.encode(encoding)).entries) == 6
    with pytest.raises(Unreadable, match=cause):
        read_export(text.replace(old, new).encode(encoding))


def test_receipts_with_two_readings_are_unreadable():
    text = json.dumps([receipt_of(played(), 3)]).replace('"hash":', '"hash": "", "hash":')
    with pytest.raises(Unreadable, match="the key 'hash' twice"):
        read_receipts(text.encode())


AT = '"at":"2026-01-01T00:00:00Z"'
RESTORE = f'{{{AT},"backup_at":"2025-12-31T00:00:00Z","version":2}}'
LOOK = f'{{{AT},"by":{{"role":"referee","id":"r_one"}},"dispute":"d_1","version":2}}'


def with_text(key, text):
    export = export_of(played())
    export["texts"][key] = {"text": text, "salt": None}
    return signed(export)


def test_records_are_found():
    assert [one.version for one in verified(with_text("restore:1", RESTORE)).restores] == [2]
    assert [(id, one.by.id) for id, one in verified(with_text("look:1", LOOK)).looks] == [("m_test", "r_one")]


@pytest.mark.parametrize(("key", "text"), [("restore:1", RESTORE), ("look:1", LOOK)])
@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [('"version":', '"version":9,"version":', "twice"), ("Z", "", "the time"), ("{", "", "not JSON")],
)
def test_a_record_with_two_readings_is_not_sound(key, text, old, new, cause):
    with pytest.raises(Unsound, match=f"The record '{key}' of m_test .*{cause}"):
        verified(with_text(key, text.replace(old, new)))


def test_a_match_cannot_carry_parts_that_nothing_checks():
    export = export_of(played())
    with pytest.raises(Unsound, match="has `players`, which a match's export does not hold"):
        verified({**export, "players": [export]})


def test_a_signature_is_nothing_but_hex_digits():
    export = export_of(played())
    export["manifest"]["signature"] += " "
    with pytest.raises(Unsound, match="signature on the manifest"):
        verified(export)


def exported_before_its_end(by, checks):
    bench = Bench(checks=checks)
    export_time = bench.now
    bench.now += by
    bench.move(0, "roll")
    bench.move(0, "resign")
    bench.now = export_time
    return export_of(bench)


@pytest.mark.parametrize(("checks", "too_late"), [(2, timedelta(seconds=1)), (1, timedelta(seconds=901))])
def test_no_entry_is_dated_after_its_export(checks, too_late):
    assert verified(exported_before_its_end(too_late - timedelta(microseconds=1), checks)).heads
    with pytest.raises(Unsound, match=r"Entry 3 of m_test .* after the export .* 2026-01-01 00:00:00 UTC"):
        verified(exported_before_its_end(too_late, checks))


@pytest.mark.parametrize("time", ["", "soon", "2026-02-30T00:00:00Z", "2027-01-01T00:00:00", "2027-01-01"])
def test_an_export_needs_a_time(time):
    export = export_of(played())
    export["manifest"]["exported_at"] = time
    with pytest.raises(Unsound, match="The manifest of m_test has the time"):
        verified(signed(export))
