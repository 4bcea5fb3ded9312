"""From text to rows."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from domain.refusal import Refusal
from service.usecases.entrant_files.cells import could_be_name, tidy
from service.usecases.entrant_files.headings import exact_meaning, meaning_of
from service.usecases.entrant_files.layout import BARE_MARKER, SAMPLE_ROWS, find_header
from service.usecases.entrant_files.shapes import (
    MOST_COLUMNS,
    MOST_LINES,
    Hints,
    Row,
    Separator,
    bad_line,
    too_many_lines,
)

LONGEST_LINE = 50_000
MOST_LINES_IN_A_CELL = 3

# In order of preference: a comma between semicolons is likelier a decimal mark than the other way round.
DELIMITERS: dict[Separator, str] = {"tab": "\t", "semicolon": ";", "comma": ",", "pipe": "|"}

_LINE_END = re.compile(r"\r{0,2}\n|[\r\x0b\x0c\x85\u2028\u2029]")
_DECLARATION = re.compile(r'"?sep=(.)"?[,;\t ]*', re.I)
_RULE = re.compile(r"[-=_*+|:~ ]{3,}|```\w*|[,; ]+")
_QUOTED = re.compile(r'"((?:[^"]|"")*)"')


def read_rows(text: str, hints: Hints) -> tuple[list[Row], Separator]:
    """The rows that hold anything."""
    lines = _LINE_END.split(text, MOST_LINES)
    if len(lines) > MOST_LINES:
        raise too_many_lines()
    for number, line in enumerate(lines, start=1):
        if len(line) > LONGEST_LINE:
            raise bad_line(
                number, f"there are {len(line):,} characters. Put each entrant on a line of their own."
            )
    separator = hints.separator
    if declared := _DECLARATION.fullmatch(lines[0]):
        lines[0] = ""
        separator = separator or next(
            (name for name, mark in DELIMITERS.items() if mark == declared[1]), None
        )
    separator = separator or _separator_of(lines, hints.name_column)
    if sum(bool(line.strip()) for line in lines) == 1 and not hints.name_column:
        for row in _rows(lines, separator, LONGEST_LINE):
            if _is_run_of_names(row.filled):
                return [Row(row.line, [name]) for name in row.filled], separator
    return list(_rows(lines, separator)), separator


def _is_run_of_names(cells: list[str]) -> bool:
    """As in `Ada, Bo, Cy`. Two could be a last and a first name."""
    return len(cells) > 2 and all(could_be_name(cell) and not exact_meaning(cell) for cell in cells)


def _separator_of(lines: list[str], name_column: str | None) -> Separator:
    samples = {
        name: _sample(lines, name) for name, mark in DELIMITERS.items() if any(mark in x for x in lines)
    }
    samples["spaces"] = _sample(lines, "spaces")
    headed = {name: _headings_found(rows, name_column) for name, rows in samples.items()}
    if headed["spaces"] < 2:
        del headed["spaces"], samples["spaces"]
    if any(headed.values()):
        return max(headed, key=headed.__getitem__)
    # Word processors put a tab after a list's numbers and bullets.
    tabbed = [row.cells for row in samples.get("tab", []) if len(row.cells) > 1]
    if all(len(cells) == 2 and BARE_MARKER.fullmatch(cells[0]) for cells in tabbed):
        samples.pop("tab", None)
    whole = _sample(lines, "none")
    if "tab" not in samples and (header := find_header(whole, name_column)) is not None:
        # Under a lone heading a comma belongs to the name, unless all that it sets off is numbers and the like.
        below = whole[header].line
        tails = {name: [row for row in rows if row.line > below] for name, rows in samples.items()}
        return next((name for name, rows in tails.items() if _sets_off_data(rows)), "none")
    shares = {name: _share_split(rows, name) for name, rows in samples.items()}
    best = max(shares, key=shares.__getitem__, default=None)
    return best if best and shares[best] > 0.5 else "none"


def _sample(lines: list[str], separator: Separator) -> list[Row]:
    rows: list[Row] = []
    # If this is the separator, the full reading refuses in its turn.
    with suppress(Refusal):
        for row in islice(_rows(lines, separator), SAMPLE_ROWS):
            rows.append(row)
    return rows


def _headings_found(rows: list[Row], name_column: str | None) -> float:
    header = find_header(rows, name_column)
    if header is None or len(rows[header].cells) < 2:
        return 0
    cells = rows[header].filled
    return sum(1 if exact_meaning(cell) else 0.5 if meaning_of(cell) else 0.001 for cell in cells)


def _sets_off_data(rows: list[Row]) -> bool:
    split = [row for row in rows if len(row.cells) > 1]
    return bool(split) and all(sum(map(could_be_name, row.cells)) <= 1 for row in split)


def _share_split(rows: list[Row], separator: Separator) -> float:
    split = [row for row in rows if len(row.cells) > 1]
    if not split:
        return 0
    share = len(split) / len(rows)
    if separator == "tab" or _sets_off_data(rows):
        return max(share, 0.6) + (separator == "tab") * share
    # "Sponsor | Tag" is how many players write their name.
    return 0 if separator == "pipe" and all(len(row.cells) == 2 for row in split) else share


def _rows(lines: list[str], separator: Separator, width: int = MOST_COLUMNS) -> Iterator[Row]:
    for line, cells in _records(lines, separator):
        row = Row(line, [tidy(cell) for cell in cells[:width]])
        if row.filled and not _RULE.fullmatch(lines[line - 1]):
            yield row


def _records(lines: list[str], separator: Separator) -> Iterator[tuple[int, list[str]]]:
    if separator not in DELIMITERS:
        for number, line in _whole_cells(lines):
            cells = re.split(r"\s{2,}", line.strip()) if separator == "spaces" else [line]
            yield number, [_unquoted(cell) for cell in cells]
        return
    mark = DELIMITERS[separator]
    reader = csv.reader((line + "\n" for line in lines), delimiter=mark, skipinitialspace=True, strict=True)
    while (start := reader.line_num + 1) <= len(lines):
        try:
            yield start, next(reader)
        except csv.Error:
            if reader.line_num > start:
                raise bad_line(start, "a quotation mark opens and is not closed.") from None
            # Typed by hand, as in `"Ace" Adler, 3`.
            yield start, [_unquoted(cell) for cell in re.findall(_loose_cell(mark), lines[start - 1] + mark)]


def _whole_cells(lines: list[str]) -> Iterator[tuple[int, str]]:
    """Numbered lines. A sheet of one column has no separator, but still quotes a cell with line breaks."""
    start = 0
    while start < len(lines):
        length = 1
        if lines[start].startswith('"') and lines[start].count('"') % 2:
            spans = range(2, MOST_LINES_IN_A_CELL + 1)
            length = next((n for n in spans if _QUOTED.fullmatch(" ".join(lines[start : start + n]))), 1)
        yield start + 1, " ".join(lines[start : start + length])
        start += length


def _loose_cell(mark: str) -> str:
    return rf'( *"[^"]*" *|[^{mark}]*)[{mark}]'


def _unquoted(cell: str) -> str:
    return quoted[1].replace('""', '"') if (quoted := _QUOTED.fullmatch(cell.strip())) else cell
