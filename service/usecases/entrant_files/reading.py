"""From a file to its entrants."""

import re

from domain.refusal import Refusal, invalid
from domain.tournament.options import MAX_ENTRANTS
from service.usecases.entrant_files import attendance, decoding, delimited, figures, layout, notes, workbook
from service.usecases.entrant_files.cells import EMAIL, as_name, could_be_name, is_data, says_nothing
from service.usecases.entrant_files.columns import Choice, Table
from service.usecases.entrant_files.shapes import FileReading, Hints, PassedOver, Reason, Row, bad_line
from service.usecases.spreadsheets import unguarded
from service.usecases.tournaments.entrants import NewEntrant
from service.usecases.words import clean_name

MOST_PASSED_OVER = 100

_COMMENT = re.compile(r"#+ \D|// ")
_FOOTER = re.compile(
    r"(?:(?:grand )?totals?|count|average|summe|gesamt|anzahl)"
    r"(?: (?:entrants|players|participants))?[:= ]*\d*(?: rows)?"
    r"|(?:total:? )?\(?\d+ (?:entrants|players|participants|rows|records)\)?(?: in total)?"
    r"|(?:exported|generated|printed) (?:on|at|by|from) .*",
    re.I,
)
_WAITING_LIST = re.compile(r"(?:wait(?:ing)?[ -]?list|reserves|substitutes|warteliste):?", re.I)
_ENDS_IN_A_RATING = re.compile(r"(.*\S) [(\[]?(?:[1-3]?\d{3}|unrated|unr\.?)[)\]]?", re.I)
_ROUNDED = re.compile(r"\d[.,]\d+[eE]\+\d+")
# A title or a header is no entrant to anyone, so passing over one earns no warning.
_WHY_LEFT_OUT = {
    "no_name": "it has no name",
    "comment": "it reads as a comment",
    "footer": "it reads as a footer",
    "note": 'it reads as a note, "{}"',
    "not_attending": 'it says that they are not coming, "{}"',
}
_FORMULA_ERROR = re.compile(r"#(?:N/A|REF!|VALUE!|NAME\?|DIV/0!|NULL!|NUM!|ERROR!|SPILL!)")


def read_entrants(
    content: bytes, hints: Hints, charset: str | None = None
) -> tuple[list[NewEntrant], FileReading]:
    reading = FileReading(None, None, None, [], [], [])
    if workbook.is_zip(content):
        rows, reading.sheet = workbook.read_sheet(content, hints)
    else:
        text, reading.encoding = decoding.decode(content, hints.encoding, charset)
        rows, reading.separator = delimited.read_rows(text, hints)
    table, doubtful = _table(rows, hints, reading)
    if not hints.name_column and (sides := table.pairing_columns()):
        choice, named = Choice(tuple(sides)), _named_in_pairings(table, sides)
    else:
        choice = table.choose(hints)
        named = _named_rows(table, choice, reading)
    if not named:
        nobody_comes = any(each.reason == "not_attending" for each in reading.passed_over)
        advice = " All are marked as not coming. To enter them anyway, set status_column=none."
        raise invalid(f"The file has no entrants.{advice if nobody_comes else ''}")
    if len(named) > MAX_ENTRANTS:
        raise invalid(
            f"A tournament takes {MAX_ENTRANTS:,} entrants at most, and the file has {len(named):,}."
        )
    reading.columns = table.described(choice)
    reading.lines = [row.line for row, _ in named]
    reading.passed_over.sort(key=lambda each: each.line)
    reading.warnings = _left_out(reading) + [
        f'Line {row.line} is entered, but may be a note: "{name[:100]}".'
        for row, name in named
        if row in doubtful
    ]
    if choice.rating is None and _end_in_ratings([name for _, name in named]):
        reading.warnings.append(
            f'The names are taken whole, such as "{named[0][1][:100]}". '
            "If they end in ratings, put a comma or a tab before each rating."
        )
    del reading.passed_over[MOST_PASSED_OVER:]
    return _entrants(named, table, choice, reading), reading


def _end_in_ratings(names: list[str]) -> bool:
    """Only a doubt, since a tag can end in a number. "Table 101" and "Table 102" raise none."""
    stems = {found[1] for name in names if (found := _ENDS_IN_A_RATING.fullmatch(name[:100]))}
    return len(stems) > max(1, len(names) / 2)


def _left_out(reading: FileReading) -> list[str]:
    unused = [each for each in reading.columns if each.taken_as is None and each.example]
    names = [f'The column "{each.heading}"' if each.heading else f"Column {each.number}" for each in unused]
    lines = [
        f"Line {each.line} is left out: {_WHY_LEFT_OUT[each.reason].format(each.text)}."
        for each in reading.passed_over
        if each.reason in _WHY_LEFT_OUT
    ]
    if (more := len(lines) - MOST_PASSED_OVER) > 0:
        lines[MOST_PASSED_OVER:] = [f"Further lines that are left out: {more:,}."]
    return [f"{name} is not used." for name in names] + lines


def _pass_over(reading: FileReading, row: Row, reason: Reason) -> None:
    reading.passed_over.append(PassedOver(row.line, reason, ", ".join(row.filled)[:100]))


def _table(rows: list[Row], hints: Hints, reading: FileReading) -> tuple[Table, list[Row]]:
    """And its rows that may be notes."""
    at = layout.find_header(rows, hints.name_column)
    header = None if at is None else rows[at]
    start = at or 0
    while header is None and start < min(len(rows), layout.TOP_ROWS) and layout.is_title(rows, start):
        start += 1
    for row in rows[:start]:
        _pass_over(reading, row, "title")
    body = []
    for row in rows[start:]:
        if header and row.cells == header.cells:
            _pass_over(reading, row, "header")
        elif _COMMENT.match(row.cells[0]) and (len(row.filled) == 1 or not any(map(is_data, row.filled))):
            _pass_over(reading, row, "comment")
        elif len(row.filled) == 1 and _WAITING_LIST.fullmatch(row.filled[0]):
            raise bad_line(row.line, "a waiting list begins. Delete it, or only this line to enter everyone.")
        else:
            body.append(row)
    _drop_footers(body, reading)
    sure, doubtful = notes.notes_below(body)
    for row in sure:
        _pass_over(reading, row, "note")
        body.remove(row)
    _drop_footers(body, reading)
    if not body:
        raise invalid(
            f"The file has no entrants{f' under the header in line {header.line}' if header else ''}."
        )
    if header and len(header.cells) > 1 and reading.separator in ("comma", "semicolon"):
        for row in body:
            if any(row.cells[len(header.cells) :]):
                cause = f"there are {len(row.cells)} cells, and the header has {len(header.cells)}."
                raise bad_line(
                    row.line, f"{cause} Put quotation marks around text with a {reading.separator}."
                )
    return Table(header, body), doubtful


def _drop_footers(body: list[Row], reading: FileReading) -> None:
    while len(body) > 1 and _is_footer(body[-1], body[-2]):
        _pass_over(reading, body.pop(), "footer")


def _is_footer(row: Row, above: Row) -> bool:
    first, *rest = row.filled
    # The bare word could be somebody's tag.
    stands_out = bool(rest) or not first.isalpha() or len(above.filled) > 1
    return bool(_FOOTER.fullmatch(first)) and stands_out and not any(map(could_be_name, rest))


def _named_in_pairings(table: Table, sides: list[int]) -> list[tuple[Row, str]]:
    first_seen: dict[str, Row] = {}
    for row in table.body:
        for side in sides:
            first_seen.setdefault(as_name(row.cell(side)), row)
    return [(row, name) for name, row in first_seen.items() if name]


def _named_rows(table: Table, choice: Choice, reading: FileReading) -> list[tuple[Row, str]]:
    cells = [" ".join(filter(None, map(row.cell, choice.name))) for row in table.body]
    if len(table.header.filled) < 2:
        cells = layout.without_markers(cells)
    last = max((row.line for row, cell in zip(table.body, cells, strict=True) if cell), default=0)
    named = []
    for row, cell in zip(table.body, cells, strict=True):
        said = [
            row.cell(at)
            for at in choice.statuses
            if attendance.is_not_coming(table.header.cell(at), row.cell(at))
        ]
        if said:
            _pass_over(reading, Row(row.line, [as_name(cell), said[0]]), "not_attending")
        elif name := as_name(cell):
            named.append((row, name))
        elif cell:
            raise bad_line(row.line, "the name is an e-mail address, which Cairn does not keep. Give a name.")
        elif _is_unused(row, below_the_list=row.line > last):
            _pass_over(reading, row, "no_name")
        else:
            columns = " and ".join(str(column + 1) for column in choice.name)
            raise bad_line(row.line, f"there is no name in column {columns}. Fill it in, or set name_column.")
    return named


def _is_unused(row: Row, below_the_list: bool) -> bool:
    """A numbered line of a sign-up sheet that nobody took, or a remark under the list."""
    filled = [cell for cell in row.filled if cell.casefold() not in ("false", "0", "-")]
    if len(filled) != 1:
        return not filled
    return not EMAIL.search(filled[0]) and (below_the_list or not could_be_name(filled[0].rstrip(".")))


def _entrants(
    named: list[tuple[Row, str]], table: Table, choice: Choice, reading: FileReading
) -> list[NewEntrant]:
    rows = [row for row, _ in named]
    names = [_checked(name, row.line, reading) for row, name in named]
    seeds, ratings = _seeds(rows, table, choice.seed), _ratings(rows, table, choice.rating, reading)
    ids = [_external_id(row, choice.external_id) for row in rows]
    return list(map(NewEntrant, names, seeds, ratings, ids))


def _seeds(rows: list[Row], table: Table, column: int | None) -> list[int | None]:
    if column is None:
        return [None] * len(rows)
    if table.holds_ranks(column):
        return figures.seeds_from_ranks([row.cell(column) for row in rows], [row.line for row in rows])
    return [figures.read_seed(row.cell(column), row.line) for row in rows]


def _ratings(rows: list[Row], table: Table, column: int | None, reading: FileReading) -> list[float | None]:
    if column is None:
        return [None] * len(rows)
    cells = [row.cell(column) for row in rows]
    if not table.header.cells:
        # Nobody said that these are ratings, so a word among them is no reason to refuse the list.
        words = [at for at, cell in enumerate(cells) if not (says_nothing(cell) or figures.is_rating(cell))]
        for at in words[:MOST_PASSED_OVER]:
            reading.warnings.append(f'In line {rows[at].line}, "{cells[at][:40]}" is taken as no rating.')
        cells = [cell if figures.is_rating(cell) else "" for cell in cells]
    usual = "," if reading.separator == "semicolon" else "."
    mark = figures.decimal_mark(cells, usual, table.header.cell(column))
    ratings = [figures.read_rating(cell, row.line, mark) for cell, row in zip(cells, rows, strict=True)]
    if figures.read_two_ways(cells):
        cell, rating = next(pair for pair in zip(cells, ratings, strict=True) if pair[1] is not None)
        reading.warnings.append(f'The rating "{cell}" is read as {rating:g}, and the others likewise.')
    return ratings


def _external_id(row: Row, column: int | None) -> str | None:
    cell = "" if column is None else unguarded(row.cell(column))
    # Federations' lists give 0 for someone who has none.
    if says_nothing(cell) or cell == "0":
        return None
    if _ROUNDED.fullmatch(cell) or _FORMULA_ERROR.fullmatch(cell):
        cause = f'a spreadsheet has turned the external id into "{cell}". Format that column as text'
        raise bad_line(row.line, f"{cause}, or leave external ids out with external_id_column=none.")
    try:
        return clean_name(cell, "the external id")
    except Refusal as refusal:
        raise bad_line(row.line, refusal.detail) from None


def _checked(name: str, line: int, reading: FileReading) -> str:
    if reading.encoding == decoding.GUESSED and decoding.looks_garbled(name):
        raise bad_line(
            line,
            f'the name reads "{name[:40]}", so the file seems to be neither UTF-8 nor Windows-1252. Save it as '
            "UTF-8, or set encoding, for example to windows-1250, windows-1251, gbk, shift_jis or macintosh.",
        )
    if _FORMULA_ERROR.fullmatch(name):
        raise bad_line(line, f"the name is the spreadsheet error {name}.")
    try:
        return clean_name(name, "the name")
    except Refusal as refusal:
        raise bad_line(line, refusal.detail) from None
