"""Entering a file's entrants in a tournament."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from email import message_from_bytes
from email.message import Message

from msgspec import UNSET, UnsetType
from msgspec.structs import asdict

from domain.refusal import Code, Refusal
from domain.tournament.aggregate import check_authority
from domain.tournament.commands import AddEntrants
from service.store.commands import Terms
from service.usecases.access import Caller
from service.usecases.cairn import Cairn
from service.usecases.entrant_files.reading import read_entrants
from service.usecases.entrant_files.shapes import FileReading, Hints
from service.usecases.tournaments.commanding import actor_for, load_if_visible
from service.usecases.tournaments.entrants import AddedEntrants, NewEntrant, add_entrants

MOST_FORM_PARTS = 20

# One file at a time, so that uploads can crowd out neither requests nor each other's memory.
_READER = ThreadPoolExecutor(1, "entrant-files")


class ImportedEntrants(AddedEntrants, kw_only=True):
    # Only when a file was sent.
    file: FileReading | UnsetType = UNSET


async def import_entrants(
    cairn: Cairn,
    caller: Caller,
    tournament_id: str,
    body: bytes,
    content_type: bytes,
    hints: Hints,
    terms: Terms,
    *,
    link: bool = False,
) -> ImportedEntrants:
    """All of them or none. The content type gives at most a charset: the bytes show what kind of file it is."""
    state = (await load_if_visible(cairn, caller, tournament_id)).state
    check_authority(state, AddEntrants(()), actor_for(caller, state))
    entrants, reading = await asyncio.get_running_loop().run_in_executor(
        _READER, _read, body, content_type, hints
    )
    added = await add_entrants(
        cairn, caller, tournament_id, entrants, terms, lambda index: f"line {reading.lines[index]}", link=link
    )
    added.warnings += reading.warnings
    return ImportedEntrants(**asdict(added), file=reading)


def _read(body: bytes, content_type: bytes, hints: Hints) -> tuple[list[NewEntrant], FileReading]:
    label = Message()
    label["content-type"] = content_type.decode("ascii", "ignore")
    if label.get_content_type() == "multipart/form-data":
        label, body = _file_in_form(body, content_type)
    if body.lstrip().removeprefix(b"[").lstrip().startswith(b"{") and b'":' in body[:200]:
        detail = "This looks like JSON. Send it with `Content-Type: application/json`."
        raise Refusal(Code.UNSUPPORTED_MEDIA_TYPE, detail)
    return read_entrants(body, hints, label.get_content_charset())


def _file_in_form(body: bytes, content_type: bytes) -> tuple[Message, bytes]:
    """A form's only field. Any other would be ignored, and `dry_run` must never be."""
    if body.lower().count(b"content-type:") <= MOST_FORM_PARTS:
        form = message_from_bytes(b"content-type: " + content_type + b"\r\n\r\n" + body)
        parts = [part for part in form.walk() if part is not form]
        if len(parts) == 1 and isinstance(content := parts[0].get_payload(decode=True), bytes):
            return parts[0], content
    raise Refusal(Code.MALFORMED, "A form must hold the file and nothing else. Options go in the query.")
