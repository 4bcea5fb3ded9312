"""From an .xlsx workbook to rows, within bounds that no crafted file can stretch."""

import io
import warnings
from collections.abc import Iterator
from contextlib import closing
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from domain.refusal import Code, Refusal, invalid
from service.usecases.entrant_files.cells import tidy
from service.usecases.entrant_files.decoding import unreadable
from service.usecases.entrant_files.layout import find_header
from service.usecases.entrant_files.shapes import MOST_COLUMNS, MOST_LINES, Hints, Row, too_many_lines

UNPACKED_BYTES = 24 * 2**20
MOST_TAGS = 1_000_000
MOST_PARTS = 500
MOST_SHEETS = 50
LAST_EXCEL_ROW = 2**20

# openpyxl warns of every feature that it drops, and none of them matters here.
warnings.filterwarnings("ignore", module=r"openpyxl\.")


class _MeteredArchive(ZipFile):
    """Counts every opening, since a workbook can point any number of sheets at the same large part."""

    bytes_left = 2 * UNPACKED_BYTES

    def open(self, name: Any, *arguments: Any, **options: Any) -> Any:
        self.bytes_left -= self.getinfo(getattr(name, "filename", name)).file_size
        if self.bytes_left < 0:
            raise _too_large()
        return super().open(name, *arguments, **options)


def is_zip(content: bytes) -> bool:
    return content.startswith(b"PK\x03\x04")


def read_sheet(content: bytes, hints: Hints) -> tuple[list[Row], str | None]:
    """The rows and name of the sheet asked for, else of the first with a header, else of the first in use."""
    # Slow to import, and seldom needed.
    from openpyxl.reader.excel import ExcelReader

    try:
        _check_archive(content)
        reader = ExcelReader(io.BytesIO(content), read_only=True, data_only=True, keep_links=False)
        with closing(_MeteredArchive(io.BytesIO(content))) as reader.archive:
            reader.read()
            return _choose(reader.wb.worksheets, hints)
    except Refusal:
        raise
    # A damaged workbook raises whatever the zip, XML or number parser underneath does.
    except Exception:
        raise unreadable("a damaged workbook") from None


def _too_large() -> Refusal:
    return Refusal(Code.TOO_LARGE, "The workbook is too large when unpacked. Save the list alone, or as CSV.")


def _check_archive(content: bytes) -> None:
    with ZipFile(io.BytesIO(content)) as archive:
        parts = archive.infolist()
        if not any(part.filename.startswith("xl/") and part.filename.endswith(".xml") for part in parts):
            raise unreadable("an archive or document, but not an .xlsx workbook")
        if len(parts) > MOST_PARTS or sum(part.file_size for part in parts) > UNPACKED_BYTES:
            raise _too_large()
        tags = 0
        for part in parts:
            if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise unreadable("a workbook packed in an unusual way")
            with archive.open(part) as packed:
                # In pieces, which keeps a part that lies about its size from being unpacked whole.
                while piece := packed.read(2**16):
                    tags += piece.count(b"<") - piece.count(b"</")
        if tags > MOST_TAGS:
            raise _too_large()


def _choose(sheets: list[Any], hints: Hints) -> tuple[list[Row], str | None]:
    if hints.sheet:
        for sheet in sheets:
            if sheet.title.casefold() == hints.sheet.casefold():
                return list(_rows(sheet)), sheet.title
        titles = ", ".join(f'"{sheet.title[:40]}"' for sheet in sheets[:MOST_SHEETS])
        raise invalid(f'The workbook has no sheet "{hints.sheet}". It has {titles}.')
    first: tuple[list[Row], str | None] = [], None
    for sheet in [sheet for sheet in sheets if sheet.sheet_state == "visible"][:MOST_SHEETS]:
        rows = list(_rows(sheet))
        if find_header(rows, hints.name_column) is not None:
            return rows, sheet.title
        if rows and not first[0]:
            first = rows, sheet.title
    return first


def _rows(sheet: Any) -> Iterator[Row]:
    # Some writers state a wrong size, which would cut the list short.
    sheet.reset_dimensions()
    previous = None
    for line, values in enumerate(sheet.iter_rows(max_col=MOST_COLUMNS, values_only=True), start=1):
        if line > LAST_EXCEL_ROW:
            raise too_many_lines()
        # The rows of a gap are all one object.
        if values is previous or values.count(None) == len(values):
            previous = values
            continue
        if line > MOST_LINES:
            raise too_many_lines()
        width = max(column for column, value in enumerate(values) if value is not None) + 1
        row = Row(line, [_text(value) for value in values[:width]])
        if row.filled:
            yield row


def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"
    return "" if value is None else tidy(str(value)[:1000].replace("_x000D_", " "))
