"""Each forgery has its hashes recomputed, and is tried with the old manifest and with one signed anew."""

import copy
import hashlib
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from domain.games.pebble_poking import AttackWon
from domain.proof.reading import Unreadable, read_export
from domain.proof.stream_check import Unsound
from service.usecases.signing import Signer
from tests.support.exports import SIGNER, edit_body, export_of, receipt_of, rehashed, signed, verified
from tests.support.matches import Bench


def played(seed=1, **settings):
    bench = Bench(settings=settings, seed=seed)
    while moves := bench.view(official=True)["legal_moves"]:
        bench.move(moves[0]["seat"], moves[0] | ({"value": bench.random.randint(1, 20)} if settings else {}))
    return bench


BENCH = played()
LAST = BENCH.version
ROLL = 5


def change_a_roll(export):
    edit_body(export, ROLL, lambda body: body["events"][0].update(value=body["events"][0]["value"] % 20 + 1))


def drop_an_entry(export):
    del export["entries"][ROLL - 1]


def drop_the_last_entry(export):
    export["entries"].pop()


def add_an_entry(export):
    export["entries"].insert(ROLL - 1, dict(export["entries"][ROLL - 2]))


def reorder_entries(export):
    entries = export["entries"]
    entries[2], entries[3] = entries[3], entries[2]


def move_out_of_turn(export):
    def change(body):
        seat = 1 - body["actor"]["for_seat"]
        body["actor"].update(id=f"seat_{seat}", for_seat=seat)
        body["command"]["move"]["seat"] = body["events"][0]["seat"] = seat

    edit_body(export, ROLL, change)


def move_for_another(export):
    edit_body(export, ROLL, lambda body: body["actor"].update(id=f"seat_{1 - body['actor']['for_seat']}"))


def use_another_secret(export):
    edit_body(export, 1, lambda body: body["events"][1].update(secret="ab" * 32))


def commit_to_another_secret(export):
    commitment = hashlib.sha256(b"\xab" * 32).hexdigest()
    edit_body(export, 1, lambda body: body["events"][1].update(secret="ab" * 32, commitment=commitment))


def change_a_nonce(export):
    def change(body):
        body["command"]["nonce"] = body["events"][0]["nonce"] = body["events"][1]["nonce"] = "other"

    edit_body(export, 2, change)


def change_the_winner(export):
    edit_body(export, LAST, lambda body: body["events"][-1]["result"]["ranks"].reverse())


def go_back_in_time(export):
    edit_body(export, ROLL, lambda body: body.update(at="2020-01-01T00:00:00Z"))


@pytest.mark.parametrize("holds_the_key", [False, True])
@pytest.mark.parametrize(
    ("forge", "version", "why"),
    [
        (change_a_roll, ROLL, "the rules and the dice give"),
        (drop_an_entry, ROLL, "refused by PP-4"),
        (drop_the_last_entry, LAST, "cut short"),
        (add_an_entry, ROLL, "refused"),
        (reorder_entries, 3, "the rules and the dice give"),
        (move_out_of_turn, ROLL, "refused by ALL-1"),
        (move_for_another, ROLL, "no such part"),
        (use_another_secret, 1, "does not fit its commitment"),
        (commit_to_another_secret, 3, "the rules and the dice give"),
        (change_a_nonce, 3, "the rules and the dice give"),
        (change_the_winner, LAST, "the rules and the dice give"),
        (go_back_in_time, ROLL, "its time"),
    ],
)
def test_the_rules_and_the_dice_name_the_first_wrong_entry(forge, version, why, holds_the_key):
    export = export_of(BENCH)
    forge(export)
    rehashed(export)
    with pytest.raises(Unsound, match=why) as caught:
        verified(signed(export) if holds_the_key else export)
    assert caught.value.version == version


def test_the_true_export_is_sound_with_every_receipt():
    receipts = [receipt_of(BENCH, version) for version in range(LAST, 0, -1)]
    findings = verified(export_of(BENCH), receipts, SIGNER.public_key)
    assert (findings.heads[0].version, findings.receipts_matched) == (LAST, LAST)


def test_a_body_changed_without_its_hash_breaks_the_chain():
    export = export_of(BENCH)
    edit_body(export, ROLL, lambda body: body.update(salt="00"))
    with pytest.raises(Unsound, match=f"Entry {ROLL} .* its hash"):
        verified(export)


def test_swapped_names_break_the_manifest():
    export = export_of(BENCH)
    export["names"] = {"seat_0": "Bo", "seat_1": "Ada"}
    with pytest.raises(Unsound, match="names or texts"):
        verified(export)
    export["manifest"]["words_digest"] = signed(copy.deepcopy(export))["manifest"]["words_digest"]
    with pytest.raises(Unsound, match="signature"):
        verified(export)


def test_only_a_receipt_catches_a_whole_match_played_again_by_the_keys_holder():
    other = export_of(played(seed=2))
    assert verified(other).receipts_matched == 0
    with pytest.raises(Unsound, match=r"Entry 4 .* receipt gives it another hash"):
        verified(other, [receipt_of(BENCH, 4)])


def test_a_changed_table_die_needs_the_key_and_then_a_receipt_catches_it():
    bench = played(dice="table", perks=0)
    export = export_of(bench)
    # Agility may tie first. Raising the roll that won it changes nothing else.
    decided = next(at for at, entry in enumerate(bench.entries) if type(entry.events[-1]) is AttackWon)
    version = decided + bench.entries[decided].events[-1].seat

    def change(body):
        body["command"]["move"]["value"] = body["events"][0]["value"] = 20

    assert bench.entries[version - 1].events[0].value != 20
    edit_body(export, version, change)
    with pytest.raises(Unsound, match="manifest gives it another hash"):
        verified(rehashed(export))
    with pytest.raises(Unsound, match="one since entry 2 was rewritten"):
        verified(signed(export), [receipt_of(bench, 2), receipt_of(bench, 9)])


def test_a_receipt_shows_that_a_ruling_was_cut_off():
    bench = played()
    before = export_of(bench)
    bench.rule("void")
    with pytest.raises(Unsound, match=f"Entry {LAST + 1} .* cut short"):
        verified(before, [receipt_of(bench, LAST + 1)])


def test_an_export_signed_under_another_key_fails_a_pin_and_a_receipt():
    export = signed(export_of(BENCH), Signer(b"k" * 32))
    with pytest.raises(Unsound, match="under the key"):
        verified(export, public_key=SIGNER.public_key)
    with pytest.raises(Unsound, match="not signed by the key"):
        verified(export, [receipt_of(BENCH, 3)])


def test_receipts_for_another_match_vouch_for_nothing():
    other = SIGNER.receipt("m_other", 1, bytes(32))
    with pytest.raises(Unsound, match="None of the receipts"):
        verified(export_of(BENCH), [{name: getattr(other, name) for name in other.__struct_fields__}])


@pytest.mark.parametrize(
    ("stored", "why"), [({"text": "Another reason."}, "not the one"), ({"text": None}, "gone")]
)
def test_a_reason_cannot_be_changed_or_quietly_erased_even_with_the_key(stored, why):
    bench = played()
    bench.rule("void")
    export = export_of(bench)
    next(iter(export["texts"].values())).update(stored)
    with pytest.raises(Unsound, match=why):
        verified(signed(export))


def test_a_time_that_overflows_the_clock_is_reported_and_never_raises():
    bench = Bench(turn_seconds=60)
    bench.rule("void")
    export = export_of(bench)
    edit_body(export, 2, lambda body: body.update(at="9999-12-31T23:59:59Z"))
    with pytest.raises(Unsound, match=r"Entry 2 .* makes no sense"):
        verified(signed(rehashed(export)))


def paths_in(value, path=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (*path, key)
            yield from paths_in(value[key], (*path, key))


JUNK = st.sampled_from([None, True, -1, 0, 7, 2**70, 1.5, "", "x", "zz" * 32, [], [[]], {}, {"type": "roll"}])


def put_junk(value, data):
    *parents, last = data.draw(st.sampled_from(list(paths_in(value))))
    for key in parents:
        value = value[key]
    junk = data.draw(JUNK.filter(lambda junk: junk != value[last]))
    value[last] = junk


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.data())
def test_any_change_to_an_export_is_reported_and_never_raises(data):
    export = export_of(BENCH)
    if data.draw(st.booleans()):
        edit_body(export, data.draw(st.sampled_from([1, 2, 3, LAST])), lambda body: put_junk(body, data))
        rehashed(export)
    else:
        del export["texts"]
        put_junk(export, data)
        export["texts"] = {}
    with pytest.raises((Unsound, Unreadable)):
        verified(export)


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.binary(max_size=200) | st.text().map(lambda text: json.dumps({"format": text}).encode()))
def test_arbitrary_bytes_are_unreadable(raw):
    with pytest.raises(Unreadable):
        read_export(raw)
