"""The service's signed word that a stream had a certain entry."""

import hashlib

from msgspec import Struct


class Receipt(Struct, frozen=True):
    stream: str
    version: int
    hash: str
    key_id: str
    signature: str


def receipt_message(stream: str, version: int, hash: str) -> bytes:
    return f"cairn-receipt-v1\n{stream}\n{version}\n{hash}".encode()


def key_id_of(public_key: str) -> str:
    return hashlib.sha256(bytes.fromhex(public_key)).hexdigest()[:16]
