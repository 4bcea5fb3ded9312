"""Remarks typed under a list, which must not become entrants unnoticed."""

import re
from itertools import pairwise

from service.usecases.entrant_files.cells import is_data
from service.usecases.entrant_files.shapes import Row

_MOST_NOTES = 20

_PARTICLE = re.compile(r"v[ao]n|de[rnl]?|della|d[aiou]|d[ao]s|l[ae]|[ae]l|bin|ibn|te[rn]|zu|y|e")
_LABELLED = re.compile(r"\W{0,3}(?:notes?|nb|n\.b\.|ps|p\.s\.|remarks?|reminder|important|hinweis)\s?:", re.I)


def notes_below(body: list[Row]) -> tuple[list[Row], list[Row]]:
    """The last rows that are surely notes, and those that may be. Only the first are left out.

    A sure one reads as a sentence where no name does, and also stands apart or lacks the table's other cells.
    """
    start = len(body)
    while start > max(1, len(body) - _MOST_NOTES) and _is_bare(body[start - 1]):
        start -= 1
    is_spaced = 2 * sum(map(_has_gap, pairwise(body))) > len(body)
    gaps = [] if is_spaced else [at for at in range(start, len(body)) if _has_gap((body[at - 1], body[at]))]
    first_sentence = next((at for at in range(start, len(body)) if _is_sentence(body[at])), len(body))
    # In a list of bare names a gap may part two groups, so the notes begin at the last gap before a sentence.
    begin = max((at for at in gaps if at <= first_sentence), default=first_sentence)
    above, below = body[:begin], body[begin:]
    is_table = 2 * sum(len(row.filled) > 1 for row in above) > len(above)
    if any(_reads_as_sentence(cell) for row in above for cell in row.filled[:1]):
        return [], below if is_table else []
    sentences = [row for row in below if _is_sentence(row)]
    if begin in gaps and (is_table or sentences):
        return sentences, [row for row in below if row not in sentences]
    bare = [row for row in sentences if is_table and len(row.filled) == 1]
    return bare, [row for row in sentences if row not in bare]


def _has_gap(rows: tuple[Row, Row]) -> bool:
    return rows[1].line > rows[0].line + 1


def _is_bare(row: Row) -> bool:
    """One cell, or a sentence that its own commas have cut up."""
    return len(row.filled) == 1 or (_reads_as_sentence(row.filled[0]) and not any(map(is_data, row.filled)))


def _is_sentence(row: Row) -> bool:
    return _reads_as_sentence(row.filled[0])


def _reads_as_sentence(text: str) -> bool:
    words = text.split()
    plain = [
        word for word in words[1:] if word.islower() and not _PARTICLE.fullmatch(word) and "@" not in word
    ]
    is_long_enough = len(words) > 3 or (len(words) == 3 and not text.islower())
    return bool(_LABELLED.match(text)) or (is_long_enough and len(plain) >= 2)
