"""Whether a text holds somebody's name."""

import re
from collections.abc import Collection

from service.usecases.players.names import searchable

_SHORTEST_PART = 3
# From Thai on come the scripts that leave no space between words.
_FIRST_UNSPACED = "\u0e00"


def holds_name(text: str, names: Collection[str]) -> bool:
    """As words of its own, whatever the case and accents: "Al" is in "al's turn", and not in "also"."""
    plain = searchable(text)
    return any(_stands_in(plain, searchable(name)) for name in names)


def holds_part_of_name(text: str, names: Collection[str]) -> bool:
    """Such as "Ada" of "Ada Reed". The part may be somebody else's."""
    parts = {part for name in names for part in re.findall(r"[^\W\d_]+", searchable(name))}
    if holds_name(text, [part for part in parts if len(part) >= _SHORTEST_PART]):
        return True
    # Two letters count only as a name is written, so that "An" and "So" are not found in every other text.
    short = {part for name in names for part in re.findall(r"[^\W\d_]+", name) if len(part) == 2}
    return any(_stands_in(text, part.capitalize()) for part in short.difference(names))


def _stands_in(text: str, name: str) -> bool:
    places = (found.start() for found in re.finditer(f"(?={re.escape(name)})", text)) if name else ()
    return any(_is_edge(text, start) and _is_edge(text, start + len(name)) for start in places)


def _is_edge(text: str, place: int) -> bool:
    pair = text[max(place - 1, 0) : place + 1]
    return not (0 < place < len(text) and pair.isalnum() and max(pair) < _FIRST_UNSPACED)
