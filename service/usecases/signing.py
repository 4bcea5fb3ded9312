"""All that comes from the server key: signatures, ids and tokens. Each use has a key of its own."""

import base64
import hashlib
import hmac
import os
from functools import lru_cache
from typing import Literal

from nacl.bindings import crypto_sign, crypto_sign_BYTES, crypto_sign_seed_keypair
from nacl.secret import SecretBox

from domain.proof.receipts import Receipt, key_id_of, receipt_message
from domain.stream import Record
from service.store.commands import Idempotency

_ROLE_MARKS: dict[str, Literal["player", "referee"]] = {"cp": "player", "cr": "referee"}


def _mac(key: bytes, *parts: str | bytes) -> bytes:
    pieces = [part.encode() if isinstance(part, str) else part for part in parts]
    return hmac.digest(key, b"".join([len(piece).to_bytes(4) + piece for piece in pieces]), hashlib.sha256)


def _word(raw: bytes) -> str:
    """Lower-case letters and digits, which survive any link, shell or spreadsheet."""
    return base64.b32encode(raw).decode().rstrip("=").lower()


def random_id(prefix: str, size: int = 10) -> str:
    return prefix + _word(os.urandom(size))


class Signer:
    def __init__(self, server_key: bytes) -> None:
        public, self._secret = crypto_sign_seed_keypair(_mac(server_key, "cairn-signing-key-v1"))
        self.public_key = public.hex()
        self.key_id = key_id_of(self.public_key)

    def sign(self, message: bytes) -> str:
        return crypto_sign(message, self._secret)[:crypto_sign_BYTES].hex()

    def receipt(self, stream: str, version: int, hash: bytes) -> Receipt:
        text = hash.hex()
        return Receipt(stream, version, text, self.key_id, self.sign(receipt_message(stream, version, text)))


class Ids:
    def __init__(self, server_key: bytes) -> None:
        self._key = _mac(server_key, "cairn-ids-v1")

    def derive(self, prefix: str, *parts: str | bytes) -> str:
        return prefix + _word(_mac(self._key, "id", *parts)[:15])

    def new_stream(self, prefix: str, idempotency: Idempotency | None) -> str:
        """A repeated request arrives at the stream that the first one made."""
        return self.derive(prefix, "stream", idempotency.key) if idempotency else random_id(prefix, 15)

    def match_key(self, tournament: str) -> str:
        """What the ids of a tournament's matches are derived from."""
        return _mac(self._key, "matches", tournament).hex()

    def idempotency(self, scope: tuple[str, ...], request: bytes) -> Idempotency:
        """Keyed, since a plain digest of a hidden move could be guessed."""
        return Idempotency(
            _mac(self._key, "key", *scope)[:16], _mac(self._key, "request", *scope, request)[:16]
        )

    def api_key(self, *parts: str | bytes) -> str:
        return "ck_" + _word(_mac(self._key, "derived api key", *parts)[:25])

    def key_digest(self, token: str) -> bytes:
        return _mac(self._key, "api key", token)


class WebhookSecrets:
    """The database alone gives away neither a webhook's secret nor its address, which can be a password."""

    def __init__(self, server_key: bytes) -> None:
        self._key = _mac(server_key, "cairn-webhook-secrets-v1")
        self._box = SecretBox(_mac(server_key, "cairn-webhook-addresses-v1"))

    def signing_secret(self, webhook: str) -> bytes:
        return _mac(self._key, webhook)

    def encrypt(self, url: str) -> bytes:
        return bytes(self._box.encrypt(url.encode()))

    def decrypt(self, address: bytes) -> str:
        return self._box.decrypt(address).decode()


class Pass(Record, frozen=True):
    """What a player's or a referee's token says. It holds while `generation` is the stream's for that id."""

    role: Literal["player", "referee"]
    stream: str
    id: str
    generation: int


class Tokens:
    def __init__(self, server_key: bytes) -> None:
        self._key = _mac(server_key, "cairn-tokens-v1")
        self.read = lru_cache(maxsize=10_000)(self._read)

    def issue(self, role: Literal["player", "referee"], stream: str, id: str, generation: int) -> str:
        claim = f"c{role[0]}.{stream}.{id}.{generation}"
        return f"{claim}.{self._tag(claim)}"

    def _tag(self, claim: str) -> str:
        return _word(_mac(self._key, claim)[:20])

    def _read(self, token: str) -> Pass | None:
        claim, _, tag = token.rpartition(".")
        if claim.count(".") != 3 or not hmac.compare_digest(tag.encode(), self._tag(claim).encode()):
            return None
        mark, stream, id, generation = claim.split(".")
        return Pass(_ROLE_MARKS[mark], stream, id, int(generation))
