"""Where a table starts: its header, and the titles above it."""

import re
from collections.abc import Sequence

from service.usecases.entrant_files.cells import could_be_name, is_data, says_nothing
from service.usecases.entrant_files.headings import Meaning, exact_meaning, key_of, meaning_of
from service.usecases.entrant_files.shapes import Row

TOP_ROWS = 30
SAMPLE_ROWS = 200
LONGEST_TITLE = 1_000

_BULLET = r"(?:[-*+–—]\s+(?:\[[ xX]?\]\s*)?|[•◦▪‣●○■·☐☑\uf0b7]\s*)"
_NUMBER = r"(?:\(?#?\d{1,5}\s?(?:[.):](?!\d)|[、．）]|[-–—]\s)\s*|#\d{1,5}\s+)"
_MARKER = re.compile(rf"(?:{_BULLET}|{_NUMBER})(?=\S)")
BARE_MARKER = re.compile(r"\d{1,5}[.)]|[-*•◦▪·\uf0b7]")
_COUNTED = re.compile(r"(\d{1,5}) (.+)")
_ABOUT_A_LIST = re.compile(
    r"\b(?:entrants|participants|attendees|(?:player|entry|entrant) list|list of|roster|sign-? ?ups|registrations"
    r"|teilnehmer(?:liste)?|exported|generated)\b"
    r"|\b(?:cup|tournament|championships?|invitational|turnier)[ #\d]*$|\b(?:open|league) 20\d\d$",
    re.I,
)
_ABOUT_AN_EVENT = re.compile(
    r"\b(?:cup|open|league|championships?|weekly|night|season|players|teams|list|report|tournament|turnier|tournoi|torneo"
    r"|20\d\d)\b",
    re.I,
)


def find_header(rows: Sequence[Row], name_column: str | None = None) -> int | None:
    """The index of the row that reads most like headings."""
    wanted = key_of(name_column) if name_column and not name_column.replace(",", "").isdigit() else None
    marks = {index: _mark(rows, index, wanted) for index in range(min(len(rows), TOP_ROWS))}
    best = max(marks, key=marks.__getitem__, default=None)
    return best if best is not None and any(marks[best]) else _header_by_contrast(rows)


def _mark(rows: Sequence[Row], index: int, wanted: str | None) -> tuple[int, ...]:
    """Higher is more like a header, and all zeros is none."""
    row = rows[index]
    filled = row.filled
    named = any(key_of(cell) == wanted for cell in filled) if wanted else False
    below = [other for other in rows[index + 1 : index + 11] if other.cells != row.cells]
    # A word that runs down its column, such as the role "Player", is a value.
    headings = [
        cell
        for column, cell in enumerate(row.cells)
        if cell and 2 * sum(other.cell(column) == cell for other in below) <= len(below)
    ]
    known = [meaning for cell in headings if (meaning := exact_meaning(cell))]
    if not named and len(known) < 2 and not _is_plain_header(rows, index, headings, known):
        return (0,)
    return named, len(known), len(filled), len(filled) == 1 and known == [Meaning.NAME] and index


def _is_plain_header(rows: Sequence[Row], index: int, headings: list[str], known: list[Meaning]) -> bool:
    """With one familiar word at most, the row could as well be an entrant called Nick or No Name."""
    filled, above = rows[index].filled, rows[:index]
    if any(map(is_data, filled)) or [cell.casefold() for cell in headings if exact_meaning(cell)] == ["nick"]:
        return False
    untitled = [
        row for at, row in enumerate(above) if len(row.filled) >= len(filled) and not is_title(rows, at)
    ]
    if len(filled) > 1:
        return not untitled and any(map(meaning_of, headings))
    if key_of(filled[0]) in ("name", "names", "playername", "fullname"):
        return len(untitled) < 2 or (len(untitled) < 4 and all(" " in row.filled[0] for row in untitled))
    if key_of(filled[0]).removesuffix("s") in ("player", "entrant", "participant", "gamertag"):
        return len(untitled) < 2
    meaning = meaning_of(filled[0])
    if meaning == Meaning.QUESTION:
        return not untitled and ("your" in filled[0].casefold() or filled[0].endswith(("?", ":")))
    if known and known[0] <= Meaning.TEAM:
        return not untitled or (
            known[0] <= Meaning.NAME and rows[index].line > above[-1].line + 1 and index < 3
        )
    if known:
        return not untitled and len(rows) > index + 1 and is_data(rows[index + 1].filled[0])
    return not untitled and meaning in (Meaning.TAG, Meaning.NAME)


def _header_by_contrast(rows: Sequence[Row]) -> int | None:
    """Unfamiliar headings show by standing over a column of numbers or addresses."""
    index = next((at for at, row in enumerate(rows[:TOP_ROWS]) if len(row.filled) > 1), None)
    if index is None or any(map(is_data, rows[index].filled)):
        return None
    if not all(is_title(rows, at) for at in range(index)):
        return None
    for column, cell in enumerate(rows[index].cells):
        values = [row.cell(column) for row in rows[index + 1 : SAMPLE_ROWS]]
        values = [value for value in values if not says_nothing(value)]
        if could_be_name(cell) and len(values) > 1 and all(map(is_data, values)):
            return index
    return None


def is_title(rows: Sequence[Row], index: int) -> bool:
    """Losing an entrant is worse than showing a title as one, so a title must give itself away."""
    row, below = rows[index], rows[index + 1 : index + SAMPLE_ROWS]
    if len(row.filled) != 1 or not below or _MARKER.match(text := row.filled[0]):
        return False
    if len(text) > LONGEST_TITLE:
        return False
    if text.endswith(":") or (" " in text and _ABOUT_A_LIST.search(text)):
        return True
    set_apart = below[0].line > row.line + 1 and (len(below) < 2 or below[1].line == below[0].line + 1)
    over_a_table = all(len(other.filled) > 1 for other in below[-3:]) and len(below) > 1
    if _ABOUT_AN_EVENT.search(text) and (set_apart or over_a_table):
        return True
    over_a_list = len(below) > 1 and all(_MARKER.match(other.filled[0]) for other in below)
    return over_a_list or (set_apart and over_a_table)


def without_markers(names: list[str]) -> list[str]:
    """Numbers and bullets go only if the list has them throughout: `1. FC Köln` is a name."""
    marked = sum(bool(_MARKER.match(name) or BARE_MARKER.fullmatch(name)) for name in names)
    numbers = {found[0] for name in names if (found := _MARKER.match(name))}
    if 2 * marked > len(names) and not (numbers == {"1. "} and any(" FC " in name for name in names)):
        return ["" if BARE_MARKER.fullmatch(name) else _unmarked(name) for name in names]
    counted = [found for name in names if (found := _COUNTED.fullmatch(name))]
    if len(names) > 1 and [int(found[1]) for found in counted] == list(range(1, len(names) + 1)):
        return [found[2] for found in counted]
    return names


def _unmarked(name: str) -> str:
    return name[found.end() :] if (found := _MARKER.match(name)) else name
