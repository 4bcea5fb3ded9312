"""Seeds and ratings, however a country writes its numbers."""

import re
import unicodedata
from collections.abc import Sequence

from service.usecases.entrant_files.cells import says_nothing
from service.usecases.entrant_files.shapes import bad_line

HIGHEST_SEED = 1_000_000
HIGHEST_RATING = 1e9
_HIGHEST_ELO = 3_500

_YEARS = range(1920, 2040)
_TIED = re.compile(r"^[=T]-?|=$|[-–]\d+$")
_UNRATED = re.compile(r"unrated|unr\.?|not rated|no rating", re.I)
# Scales that run to about ten, with three decimals.
_WITH_DECIMALS = re.compile(r"dupr|utr|utpr|ntrp", re.I)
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


def seeds_from_ranks(cells: Sequence[str], lines: Sequence[int]) -> list[int | None]:
    """Seeds must differ, so those who share a rank keep the order of the file."""
    ranks = [read_seed(_TIED.sub("", cell), line) for cell, line in zip(cells, lines, strict=True)]
    ranked = sorted((rank, at) for at, rank in enumerate(ranks) if rank)
    seeds = {at: seed for seed, (_, at) in enumerate(ranked, 1)}
    return [seeds.get(at) for at in range(len(ranks))]


def is_rating(cell: str) -> bool:
    return any(form.fullmatch(_bare(cell)) for form in _WITH_MARK.values()) and any(map(str.isdigit, cell))


def look_like_ratings(cells: Sequence[str]) -> bool:
    """For a column without a heading. Ages, years of birth and ticket numbers must not pass."""
    given = [cell for cell in cells if not says_nothing(cell)]
    mark = decimal_mark(given, ".")
    numbers = [number for cell in given if (number := _number(cell, mark)) is not None]
    if 2 * len(numbers) <= len(given):
        return False
    if any(_UNRATED.fullmatch(cell) for cell in cells):
        return True
    are_years = all(number in _YEARS for number in numbers)
    are_counted = max(numbers) - min(numbers) == len(set(numbers)) - 1 and len(numbers) > 1
    return all(number == 0 or 100 <= number <= _HIGHEST_ELO for number in numbers) and not (
        are_years or are_counted
    )


def read_two_ways(cells: Sequence[str]) -> bool:
    """Every number is like `1.500`, so that none settles what the mark in it is."""
    numbers = [_bare(cell) for cell in cells if not says_nothing(cell)]
    return bool(numbers) and all(map(_EITHER_WAY.fullmatch, numbers))


def decimal_mark(cells: Sequence[str], usual: str, heading: str = "") -> str:
    """For a column of ratings. `1,500` can be read two ways: its neighbours decide, or its size, or `usual`."""
    numbers = [_bare(cell) for cell in cells if not says_nothing(cell)]
    unclear = [number for number in numbers if _EITHER_WAY.fullmatch(number)]
    for number in numbers:
        marks = [mark for mark, form in _WITH_MARK.items() if form.fullmatch(number)]
        if len(marks) == 1:
            return marks[0]
    if unclear and any(number.isdecimal() and len(number) > 2 for number in numbers):
        return "." if "," in unclear[0] else ","
    if read_two_ways(cells):
        if _WITH_DECIMALS.search(heading):
            return "," if "," in unclear[0] else "."
        if all(int(re.sub(r"\D", "", number)) <= _HIGHEST_ELO for number in unclear):
            return "." if "," in unclear[0] else ","
    return usual


def read_rating(cell: str, line: int, mark: str) -> float | None:
    if says_nothing(cell):
        return None
    if (rating := _number(cell, mark)) is not None:
        return rating
    cause = f'the rating "{cell[:40]}" is not a number of at most a billion.'
    raise bad_line(line, f"{cause} Correct it, or leave ratings out with rating_column=none.")


def _number(cell: str, mark: str) -> float | None:
    number = _bare(cell)
    for decimal in (mark, "," if mark == "." else "."):
        if _WITH_MARK[decimal].fullmatch(number) and re.match(r"[-+]?[.,]?\d", number):
            rating = float(number.replace("," if decimal == "." else ".", "").replace(",", "."))
            if abs(rating) <= HIGHEST_RATING:
                return rating
    return None


def _bare(cell: str) -> str:
    """Without the spaces between thousands, or the sign of a provisional rating."""
    return _DECORATION.sub("", unicodedata.normalize("NFKC", cell)).replace("−", "-")
