"""Seeds and ratings, however a country writes its numbers."""

import re
import unicodedata
from collections.abc import Sequence

from service.usecases.entrant_files.cells import says_nothing
from service.usecases.entrant_files.shapes import bad_line

HIGHEST_SEED = 1_000_000
HIGHEST_RATING = 1e9

_SEED = re.compile(r"['#]?\s?(\d{1,3}(?:[,. ]\d{3})|\d{1,7})(?:[.,]0{0,2}|st|nd|rd|th)?", re.I)
_SCIENTIFIC = re.compile(r"\d(?:\.\d+)?[eE]\+?\d{1,2}")
_DECORATION = re.compile(r"[\s'’]|[?*pP]$")
_EITHER_WAY = re.compile(r"[-+]?[1-9]\d{0,2}[.,]\d{3}")
_WITH_MARK = {
    ".": re.compile(r"[-+]?(?:\d{1,3}(?:,\d{3})+|\d*)(?:\.\d*)?(?:[eE][-+]?\d+)?"),
    ",": re.compile(r"[-+]?(?:\d{1,3}(?:\.\d{3})+|\d*)(?:,\d*)?(?:[eE][-+]?\d+)?"),
}


def read_seed(cell: str, line: int) -> int | None:
    if says_nothing(cell) or cell == "0":
        return None
    found = _SEED.fullmatch(f"{float(cell):.15g}" if _SCIENTIFIC.fullmatch(cell) else cell)
    if found and 1 <= (seed := int(re.sub(r"\D", "", found[1]))) <= HIGHEST_SEED:
        return seed
    cause = f'the seed "{cell[:40]}" is not a whole number from 1 to {HIGHEST_SEED:,}.'
    raise bad_line(line, f"{cause} Correct it, or leave seeds out with seed_column=none.")


def decimal_mark(cells: Sequence[str], usual: str) -> str:
    """For a column of ratings. `1,500` can be read two ways, so its neighbours decide, or else `usual`."""
    numbers = [_bare(cell) for cell in cells if not says_nothing(cell)]
    unclear = [number for number in numbers if _EITHER_WAY.fullmatch(number)]
    for number in numbers:
        marks = [mark for mark, form in _WITH_MARK.items() if form.fullmatch(number)]
        if len(marks) == 1:
            return marks[0]
    if unclear and any(number.isdecimal() and len(number) > 2 for number in numbers):
        return "." if "," in unclear[0] else ","
    return usual


def read_rating(cell: str, line: int, mark: str) -> float | None:
    if says_nothing(cell):
        return None
    number = _bare(cell)
    for decimal in (mark, "," if mark == "." else "."):
        if _WITH_MARK[decimal].fullmatch(number) and re.match(r"[-+]?[.,]?\d", number):
            rating = float(number.replace("," if decimal == "." else ".", "").replace(",", "."))
            if abs(rating) <= HIGHEST_RATING:
                return rating
    cause = f'the rating "{cell[:40]}" is not a number of at most a billion.'
    raise bad_line(line, f"{cause} Correct it, or leave ratings out with rating_column=none.")


def _bare(cell: str) -> str:
    """Without the spaces between thousands, or the sign of a provisional rating."""
    return _DECORATION.sub("", unicodedata.normalize("NFKC", cell)).replace("−", "-")
