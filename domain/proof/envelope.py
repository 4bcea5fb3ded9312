"""What an export must be around its entries: made after them, with no stray parts, and with readable records."""

from collections.abc import Iterator
from datetime import datetime, timedelta

import msgspec

from domain.match.looks import LOOK_PREFIX
from domain.proof.export import Export, StoredEntry
from domain.proof.one_reading import Ambiguous, read_json, read_time
from domain.proof.restores import RESTORE_PREFIX, in_utc
from domain.proof.stream_check import Unsound
from domain.stream import Checks

# Release 0.1.0 dated entries and exports by the clock of whichever machine served them.
_GRACE_UNDER_FIRST_CHECKS = timedelta(minutes=15)
_PARTS_BY_KIND = {
    "match": (),
    "player": (),
    "tournament": ("matches", "gaps"),
    "season": ("tournaments", "players", "table", "gaps"),
}
_TIMES_BY_RECORD = {RESTORE_PREFIX: ("at", "backup_at"), LOOK_PREFIX: ("at",)}


class _Dated(msgspec.Struct):
    at: datetime
    checks: Checks = 1


def nested(export: Export) -> Iterator[tuple[Export, Export]]:
    """Every export within this one, after the one that holds it."""
    for inner in (*(export.matches or ()), *(export.tournaments or ()), *(export.players or ())):
        yield export, inner
        yield from nested(inner)


def check_envelope(export: Export, stream: str, kind: str) -> None:
    """For an export whose entries and manifest have passed, as have those of every export that belongs in it."""
    for part in ("matches", "tournaments", "players", "table", "gaps"):
        if getattr(export, part) not in (None, ()) and part not in _PARTS_BY_KIND[kind]:
            raise Unsound(f"the export of {stream} has `{part}`, which a {kind}'s export does not hold")
    _check_records(export, stream)
    try:
        exported_at = read_time(export.manifest.exported_at)
    except Ambiguous as ambiguous:
        raise Unsound(f"the manifest of {stream} has {ambiguous}") from None
    for each in (export, *(inner for _, inner in nested(export))):
        _check_made_by(each, exported_at, stream)


def _check_records(export: Export, stream: str) -> None:
    for key, stored in export.texts.items():
        for prefix, times in _TIMES_BY_RECORD.items():
            if key.startswith(prefix) and stored.text is not None:
                try:
                    record = read_json(stored.text)
                    for field in times:
                        read_time(record.get(field) if isinstance(record, dict) else None)
                except Ambiguous as ambiguous:
                    raise Unsound(f"the record {key!r:.100} of {stream} has {ambiguous}") from None
                except (ValueError, RecursionError):
                    raise Unsound(f"the record {key!r:.100} of {stream} is not JSON") from None


def _check_made_by(export: Export, exported_at: datetime, outer: str) -> None:
    # Neither times nor checks go back, so if any entry is too late then the last one is.
    if _is_after(export.entries[-1], exported_at):
        first = next(entry for entry in export.entries if _is_after(entry, exported_at))
        why = (
            f"it is dated {in_utc(_dated(first).at)}, after the export of {outer} was made at "
            f"{in_utc(exported_at)}. One of the times is false. If the service's clock was wrong, "
            "export it again"
        )
        raise Unsound(why, export.manifest.heads[0].stream, first.version)


def _is_after(entry: StoredEntry, exported_at: datetime) -> bool:
    dated = _dated(entry)
    grace = _GRACE_UNDER_FIRST_CHECKS if dated.checks < 2 else timedelta()
    # An export's time is cut to seconds.
    return dated.at.replace(microsecond=0) - exported_at > grace


def _dated(entry: StoredEntry) -> _Dated:
    return msgspec.json.decode(entry.body, type=_Dated)
