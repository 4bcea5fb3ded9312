"""CSV for spreadsheets, which would run a name such as `=1+1` and turn `007` into 7."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

Cell = str | float | None

# Apostrophes in front count too, so that taking one off always gives the text back.
_NOT_TAKEN_AS_TEXT = re.compile(r"'*(?:[-=+@＝＋－＠\t\r]|[.$(]?\d[\d.,:/ %)-]*(?:[eE][-+]?\d+)?$)")


def guarded(text: str) -> str:
    return f"'{text}" if _NOT_TAKEN_AS_TEXT.match(text) else text


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _NOT_TAKEN_AS_TEXT.match(cell) else cell


def write_csv(rows: Iterable[Sequence[Cell]], semicolons: bool = False) -> bytes:
    """With semicolons come decimal commas. Excel takes the file for UTF-8 only by its byte order mark."""

    def written(cell: Cell) -> str:
        if cell is None or isinstance(cell, str):
            return guarded(cell or "")
        return f"{cell:.15g}".replace(".", "," if semicolons else ".")

    out = io.StringIO()
    csv.writer(out, delimiter=";" if semicolons else ",").writerows(map(written, row) for row in rows)
    return out.getvalue().encode("utf-8-sig")
