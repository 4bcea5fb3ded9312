"""Exports of a `Bench`, and what a forger would do to one."""

import hashlib
import json

import msgspec

from domain.proof.export import SECOND_FORMAT, StoredText, StreamHead, manifest_message, words_digest
from domain.proof.reading import read_export, read_receipts
from domain.proof.verify import verify
from domain.words import NAME_PREFIX, SEALED_PREFIX
from service.usecases.signing import Signer
from tests.support.matches import SALT, plain
from tests.support.server import SECRET_KEY

SIGNER = Signer(bytes.fromhex(SECRET_KEY))


def export_of(bench):
    """In plain values, as the API would answer."""
    words = bench.words.items()
    export = {
        "format": SECOND_FORMAT,
        "public_key": SIGNER.public_key,
        "entries": [{"body": body.decode()} for body in bench.bodies],
        "names": {key.removeprefix(NAME_PREFIX): text for key, text in words if key.startswith(NAME_PREFIX)},
        "texts": {
            key: {"text": text, "salt": SALT if key.startswith(SEALED_PREFIX) else None}
            for key, text in words
            if not key.startswith(NAME_PREFIX)
        },
        "manifest": {"exported_at": f"{bench.now:%Y-%m-%dT%H:%M:%SZ}", "heads": [{"stream": bench.match.id}]},
    }
    return signed(rehashed(export))


def receipt_of(bench, version):
    return plain(SIGNER.receipt(bench.match.id, version, bench.hashes[version - 1]))


def edit_body(export, version, change):
    """`change` alters the entry's decoded body in place."""
    body = json.loads(export["entries"][version - 1]["body"])
    change(body)
    export["entries"][version - 1]["body"] = json.dumps(body, separators=(",", ":"))


def rehashed(export):
    """With versions and hashes that fit the bodies."""
    hash = bytes(32)
    for version, entry in enumerate(export["entries"], 1):
        hash = hashlib.sha256(hash + entry["body"].encode()).digest()
        entry.update(version=version, hash=hash.hex())
    return export


def signed(export, signer=SIGNER):
    """With a manifest that fits the rest."""
    manifest = export["manifest"]
    heads = [
        StreamHead(part["manifest"]["heads"][0]["stream"], len(part["entries"]), part["entries"][-1]["hash"])
        for part in (export, *export.get("matches", ()))
    ]
    digest = words_digest(export["names"], msgspec.convert(export["texts"], dict[str, StoredText]))
    signature = signer.sign(manifest_message(manifest["exported_at"], digest, heads))
    manifest.update(heads=plain(heads), words_digest=digest, key_id=signer.key_id, signature=signature)
    export["public_key"] = signer.public_key
    return export


def verified(export, receipts=(), public_key=None):
    """The findings. Raises Unsound."""
    return verify(
        read_export(json.dumps(export).encode()), read_receipts(json.dumps(receipts).encode()), public_key
    )
