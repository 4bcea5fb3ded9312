"""What a single cell holds."""

import re

from service.usecases.spreadsheets import unguarded

LONGEST_WITH_ADDRESS = 400

# Each part is bounded, so that a search stays linear.
_ADDRESS = r"[\w.%+'-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){0,5}\.[^\W\d_]{2,24}"
EMAIL = re.compile(rf"[<(\[]?(?:mailto:)?{_ADDRESS}[>)\]]?")
_FIGURES = re.compile(
    r"[-+#($€£]{0,2}\d[\d\s.,:/'()+TZ%$€£-]{0,40}(?:[ap]m)?(?: [A-Z]{3}[-+\d:]{0,6})?", re.I
)
_CAIRN_ID = re.compile(r"[a-z]_[a-z2-7]{24}")
_TICKS = {"true", "false", "yes", "no", "x", "y", "n", "paid", "unpaid", "ja", "nein", "oui", "non", "✓", "✔"}
_NOTHING = {
    "",
    "-",
    "--",
    "–",
    "—",
    "?",
    "n/a",
    "#n/a",
    "na",
    "nan",
    "none",
    "null",
    "tbd",
    "nr",
    "unr",
    "unrated",
    "unseeded",
    "unranked",
    "unr.",
    "ur",
    "n.a.",
    "not rated",
    "no rating",
}
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u2060\u00ad\u200e\u200f\u202a\u202c"))
_TEXT_FORMULA = re.compile(r'="([^"]*)"')


def tidy(cell: str) -> str:
    cell = " ".join((cell if cell.isascii() else cell.translate(_INVISIBLE)).split())
    return formula[1] if (formula := _TEXT_FORMULA.fullmatch(cell)) else cell


def says_nothing(cell: str) -> bool:
    return cell.casefold() in _NOTHING


def is_data(cell: str) -> bool:
    """A number, date, telephone number, link, e-mail address or id of Cairn's: neither a name nor a heading."""
    if _CAIRN_ID.fullmatch(cell):
        return True
    return bool(_FIGURES.fullmatch(cell) or EMAIL.fullmatch(cell) or cell.startswith(("http://", "https://")))


def could_be_name(cell: str) -> bool:
    return not (says_nothing(cell) or is_data(cell) or cell.casefold() in _TICKS)


def as_name(cell: str) -> str:
    """Without an address that was typed beside it, as in `Ada <ada@example.org>`."""
    if "@" in cell and len(cell) < LONGEST_WITH_ADDRESS and EMAIL.search(cell):
        return EMAIL.sub("", cell).strip(' ,;:|/-–—"')
    return unguarded(cell)
