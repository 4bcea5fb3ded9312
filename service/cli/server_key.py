"""The server key: CAIRN_SECRET_KEY, or a file in the data folder."""

import hashlib
import os
import re

from service.config import StartupError
from service.store.postgres.folder import DataFolder, open_private, sync_folder

VARIABLE = "CAIRN_SECRET_KEY"
SHORTEST = 32
HOW_TO_MAKE = 'make one with `python3 -c "import secrets; print(secrets.token_hex(32))"` and keep it'


def key_from_environment() -> bytes | None:
    """64 hex digits are the key itself. Other text, such as a password manager makes, is hashed."""
    text = os.environ.get(VARIABLE, "").strip()
    if not text:
        return None
    if len(text) < SHORTEST:
        raise StartupError(f"{VARIABLE} needs {SHORTEST} characters or more: {HOW_TO_MAKE}")
    return _from_hex(text) or hashlib.sha256(os.fsencode(text)).digest()


def _from_hex(text: str) -> bytes | None:
    return bytes.fromhex(text) if re.fullmatch(r"[0-9a-fA-F]{64}", text) else None


def find_key(folder: DataFolder | None) -> bytes | None:
    if key := key_from_environment():
        return key
    if folder is None or not folder.key_file.exists():
        return None
    if key := _from_hex(folder.key_file.read_text("utf-8-sig", errors="replace").strip()):
        return key
    raise StartupError(f"{folder.key_file} is damaged: a server key is 64 hex digits")


def require_key(folder: DataFolder | None) -> bytes:
    if key := find_key(folder):
        return key
    if folder is None:
        raise StartupError(
            f"--database-url needs the server key in {VARIABLE}: for a new database, {HOW_TO_MAKE}"
        )
    raise StartupError(f"the server key {folder.key_file} is missing: put it back, or give it in {VARIABLE}")


def save_key(folder: DataFolder, key: bytes) -> None:
    draft = folder.key_file.with_name(f"{folder.key_file.name}.new")
    with open(open_private(draft, os.O_WRONLY | os.O_TRUNC), "w") as file:
        file.write(f"{key.hex()}\n")
        file.flush()
        os.fsync(file.fileno())
    draft.replace(folder.key_file)
    sync_folder(folder.path)
