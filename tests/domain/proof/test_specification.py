"""docs/verification.md: its vectors hold, and a verifier written from its words alone accepts a real export."""

import hashlib
import hmac
import json
import re

from nacl.signing import SigningKey, VerifyKey

from domain.dice import Dice, commitment_to
from domain.proof.export import StoredText, words_digest
from domain.proof.receipts import key_id_of, receipt_message
from domain.stream import GENESIS, chain, seal
from tests.support.server import ROOT

SECRET, NONCES = "01" * 32, ("ada", None)
GAME_EVENTS = ("rolled", "kept", "substituted", "point_awarded")


def u32(number):
    return number.to_bytes(4)


def word(secret, nonces, step, n):
    seats = b"".join(u32(len(raw)) + raw for raw in ((nonce or "").encode() for nonce in nonces))
    message = b"cairn-dice-v1\n" + seats + u32(step) + u32(n)
    return int.from_bytes(hmac.digest(bytes.fromhex(secret), message, "sha256")[:4])


def test_the_vectors_on_the_page_are_what_the_code_gives():
    page = (ROOT / "docs/verification.md").read_text().partition("## Test vectors")[2]
    key, hash = SigningKey(b"\x02" * 32), chain(GENESIS, b"{}").hex()
    numbers = [
        [word(SECRET, NONCES, 0, n) for n in range(3)],
        [Dice(SECRET, NONCES, step).roll(20) for step in range(5)],
        Dice(SECRET, NONCES).shuffled(range(6)),
        Dice(SECRET, NONCES).sample(range(6), 2),
    ]
    assert re.findall(r"`([^`]+)` \|$", page, re.M) == [
        commitment_to(SECRET),
        *(" ".join(map(str, row)) for row in numbers),
        hash,
        seal("00" * 16, "Zoë"),
        words_digest({"seat_0": "Zoë", "seat_1": None}, {"spot": StoredText("oak", None)}),
        key.verify_key.encode().hex(),
        key_id_of(key.verify_key.encode().hex()),
        key.sign(receipt_message("m_test", 1, hash)).signature.hex(),
    ]


def test_a_verifier_written_from_the_page_accepts_a_real_export(api):
    path, tokens = api.new_match(names=("Zoë", "Bo"), ready=False)
    api.post(f"{path}/ready", {"nonce": "né"}, token=tokens[1])
    api.post(f"{path}/ready")
    api.play(path, 2)
    api.post(
        f"{path}/rulings",
        {"type": "foul", "seat": 0, "offence": "magic", "penalty": "warning", "reason": "Hm."},
    )
    api.play(path, 4)
    api.post(f"{path}/rulings", {"type": "rewind", "to_version": 4, "reason": "Again."})
    api.post(f"{path}/ready", {"nonce": "both"})
    api.play(path)
    export = api.get(f"{path}/export")

    hash, rolls = bytes(32), 0
    for entry in export["entries"]:
        hash = hashlib.sha256(hash + entry["body"].encode()).digest()
        events = json.loads(entry["body"])["events"]
        for event in events:
            if event["type"] == "secret_committed":
                secret, nonces, step = event["secret"], [None, None], 0
            elif event["type"] == "seat_ready":
                nonces[event["seat"]] = event["nonce"]
            elif event["type"] in ("rolled", "substituted"):
                assert event["value"] == word(secret, nonces, step, 0) % 20 + 1
                rolls += 1
            elif event["type"] == "ruling_made":
                stored = export["texts"]["sealed:" + event["ruling"]["reason"]]
                sealed = hashlib.sha256(bytes.fromhex(stored["salt"]) + stored["text"].encode())
                assert sealed.hexdigest() == event["ruling"]["reason"]
        step += any(event["type"] in GAME_EVENTS for event in events)
    assert rolls > 12

    fields = [field for id, name in sorted(export["names"].items()) for field in ("name", id, name, None)]
    for key, stored in sorted(export["texts"].items()):
        fields += ["text", key, stored["text"], stored["salt"]]
    written = "".join("-\n" if field is None else f"{len(field.encode())}:{field}\n" for field in fields)
    digest = hashlib.sha256(f"cairn-words-v1\n{written}".encode()).hexdigest()
    head = f"{path.rpartition('/')[2]} {len(export['entries'])} {hash.hex()}"
    message = "\n".join(["cairn-manifest-v1", export["manifest"]["exported_at"], digest, head])
    VerifyKey(bytes.fromhex(export["public_key"])).verify(
        message.encode(), bytes.fromhex(export["manifest"]["signature"])
    )
