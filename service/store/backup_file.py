"""The backup format: gzipped lines that any later Cairn can read, on any PostgreSQL.

{"format": "cairn-backup", "version": 1, "schema": ..., ...}
{"table": ..., "columns": [...]}      for each table,
its rows, as COPY's text format
\\.
{"sha256": ...}                       of all the lines before it
"""

import gzip
import hashlib
import os
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from io import BufferedIOBase
from pathlib import Path
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta, Struct

from service.config import StartupError
from service.store.postgres.folder import sync_folder

T = TypeVar("T")

FORMAT = "cairn-backup"
VERSION = 1
END_OF_ROWS = b"\\.\n"
GZIP_MAGIC = b"\x1f\x8b"
LONGEST_HEADER = 2**16
LONGEST_ROW = 2**26
BATCH_BYTES = 2**18


class Label(Struct, frozen=True):
    """What every version of the format begins with."""

    format: str
    version: int


class Header(Label, frozen=True):
    id: str
    made_at: datetime
    # The migration that the rows belong to. A restore loads them there, and migrates onward.
    schema: str
    public_key: str | None
    secret_key: Annotated[str, Meta(pattern="^[0-9a-f]{64}$")] | None


class Table(Struct, frozen=True):
    table: str
    columns: list[str]


class End(Struct, frozen=True):
    sha256: str


class Writer:
    def __init__(self, file: BufferedIOBase) -> None:
        self._file = file
        self._digest = hashlib.sha256()

    def write(self, data: bytes) -> None:
        self._digest.update(data)
        self._file.write(data)

    def record(self, record: Header | Table | End) -> None:
        self.write(msgspec.json.encode(record) + b"\n")

    def end(self) -> None:
        self.record(End(self._digest.hexdigest()))


@contextmanager
def writing(path: Path) -> Iterator[Writer]:
    """The file appears whole or not at all, with mode 0600. It replaces an earlier backup, and nothing else."""
    path = path.resolve()
    if not path.parent.is_dir():
        raise StartupError(f"there is no folder {path.parent}")
    if path.exists() and not (path.is_file() and (path.stat().st_size == 0 or _is_backup(path))):
        raise StartupError(f"{path} exists and is not a Cairn backup: choose another name")
    descriptor, draft = tempfile.mkstemp(dir=path.parent, prefix=".cairn-backup-")
    try:
        with open(descriptor, "wb") as file:
            with gzip.GzipFile("", "wb", compresslevel=3, fileobj=file) as packed:
                writer = Writer(packed)
                yield writer
                writer.end()
            file.flush()
            os.fsync(descriptor)
        os.replace(draft, path)
        sync_folder(path.parent)
    finally:
        Path(draft).unlink(missing_ok=True)


class Reader:
    def __init__(self, path: Path, file: BufferedIOBase) -> None:
        self._path = path
        self._file = file
        self._digest = hashlib.sha256()
        line = self._line(LONGEST_HEADER)
        try:
            label = msgspec.json.decode(line, type=Label)
        except (ValueError, RecursionError):
            label = None
        if label is None or label.format != FORMAT:
            raise StartupError(f"{path} is not a Cairn backup")
        if label.version > VERSION:
            raise StartupError(f"{path} was made by a newer Cairn, in format {label.version}")
        self.header = self._decode(line, Header)

    def tables(self) -> Iterator[tuple[Table, Iterator[bytes]]]:
        """Each table with its rows, in batches. Damage is raised by the end at the latest."""
        while True:
            expected, line = self._digest.hexdigest(), self._line(LONGEST_HEADER)
            if not line.startswith(b'{"table"'):
                break
            yield self._decode(line, Table), self._rows()
        if self._decode(line, End).sha256 != expected or not line.endswith(b"\n") or self._line(1):
            raise self._damaged()

    def _rows(self) -> Iterator[bytes]:
        batch = bytearray()
        while (line := self._line(LONGEST_ROW)) != END_OF_ROWS:
            if not line.endswith(b"\n"):
                raise self._damaged()
            batch += line
            if len(batch) >= BATCH_BYTES:
                yield bytes(batch)
                batch.clear()
        yield bytes(batch)

    def _line(self, limit: int) -> bytes:
        try:
            line = self._file.readline(limit)
        except (EOFError, gzip.BadGzipFile, zlib.error):
            raise self._damaged() from None
        self._digest.update(line)
        return line

    def _decode(self, line: bytes, kind: type[T]) -> T:
        try:
            return msgspec.json.decode(line, type=kind)
        except (ValueError, RecursionError):
            raise self._damaged() from None

    def _damaged(self) -> StartupError:
        return StartupError(f"{self._path} is damaged or cut short")


@contextmanager
def reading(path: Path) -> Iterator[Reader]:
    with path.open("rb") as file:
        # A browser may have unpacked it.
        is_packed = file.peek(2).startswith(GZIP_MAGIC)
        yield Reader(path, gzip.GzipFile(fileobj=file) if is_packed else file)


def _is_backup(path: Path) -> bool:
    try:
        with reading(path):
            return True
    except StartupError:
        return False


def checked_header(path: Path) -> Header:
    """Reads the whole file, so that a bad one is refused before anything is made."""
    if path.exists() and not path.is_file():
        raise StartupError(f"{path} is not a file")
    with reading(path) as reader:
        for _, rows in reader.tables():
            for _ in rows:
                pass
        return reader.header
