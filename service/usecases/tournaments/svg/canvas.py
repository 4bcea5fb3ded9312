"""Shapes, text that fits, and blocks to arrange. Only presentation attributes, which any CSP allows."""

import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple
from xml.sax.saxutils import escape

# Nothing is told by colour alone, so that a black and white print says the same.
INK = "#1c1917"
MUTED = "#57534e"
LINE = "#8a847e"
SHADE = "#efedea"
PAPER = "#fff"

FONTS = "Helvetica, Arial, 'Liberation Sans', sans-serif"
SIZE = 13
SMALL = 10
ROW = 22
GAP = 24
_NOT_IN_XML = {"\ufffe": "\ufffd", "\uffff": "\ufffd"}

_LONGEST_JOINED = 1_000_000


class Block(NamedTuple):
    width: float
    height: float
    markup: str
    # The rest of a very long markup. To copy it whole would hold up other requests, even from a thread.
    more: tuple[str, ...] = ()

    @property
    def pieces(self) -> tuple[str, ...]:
        return self.markup, *self.more

    def pieces_at(self, x: float, y: float) -> tuple[str, ...]:
        return f'<g transform="translate({x:.0f} {y:.0f})">', *self.pieces, "</g>"

    def at(self, x: float, y: float) -> str:
        return "".join(self.pieces_at(x, y))


def _joined(width: float, height: float, pieces: list[str]) -> Block:
    if sum(map(len, pieces)) < _LONGEST_JOINED:
        return Block(width, height, "".join(pieces))
    return Block(width, height, "", tuple(pieces))


def stack(blocks: Iterable[Block], gap: float = GAP) -> Block:
    parts: list[str] = []
    width, y = 0.0, 0.0
    for block in blocks:
        if block.height:
            parts += block.pieces_at(0, y)
            width, y = max(width, block.width), y + block.height + gap
    return _joined(width, max(0, y - gap), parts)


def flow(blocks: Sequence[Block], most_width: float, gap: float = GAP, line_gap: float = GAP) -> Block:
    """Side by side, wrapping like words."""
    parts: list[str] = []
    width, x, top, bottom = 0.0, 0.0, 0.0, 0.0
    for block in blocks:
        if x and x + block.width > most_width:
            x, top = 0, bottom + line_gap
        parts += block.pieces_at(x, top)
        width, bottom = max(width, x + block.width), max(bottom, top + block.height)
        x += block.width + gap
    return _joined(width, bottom, parts)


def heading(words: str, size: int = 16, fill: str = INK, bold: bool = True) -> Block:
    return Block(size * ems(words), size * 1.3, text(0, size, words, size=size, fill=fill, bold=bold))


def text(
    x: float,
    y: float,
    words: str,
    *,
    size: float = SIZE,
    fill: str = INK,
    bold: bool = False,
    anchor: str = "",
) -> str:
    attributes = (
        (f' font-size="{size:.3g}"' if size != SIZE else "")
        + (f' fill="{fill}"' if fill != INK else "")
        + (' font-weight="bold"' if bold else "")
        + (f' text-anchor="{anchor}"' if anchor else "")
    )
    return f'<text x="{x:.0f}" y="{y:.0f}"{attributes}>{escape(words, _NOT_IN_XML)}</text>'


def fitted(
    x: float, y: float, words: str, room: float, *, size: float = SIZE, fill: str = INK, bold: bool = False
) -> str:
    """Smaller if it must be, and cut in the middle only then: long names tend to differ at their ends."""
    size = min(size, room / max(ems(words), 1))
    if size >= SMALL:
        return text(x, y, words, size=size, fill=fill, bold=bold)
    spare = room / SMALL - ems("…")
    start, end = (
        words[: _fitting(words, spare * 0.7)],
        words[len(words) - _fitting(words[::-1], spare * 0.3) :],
    )
    cut = text(x, y, f"{start.rstrip()}…{end.lstrip()}", size=SMALL, fill=fill, bold=bold)
    return f"<g><title>{escape(words)}</title>{cut}</g>"


def _fitting(words: str, room: float) -> int:
    return sum(used <= room for used in accumulate(map(_ems_of, words)))


@lru_cache(maxsize=2**14)
def ems(words: str) -> float:
    """A generous guess at the width in bold, since the viewer's fonts are not known."""
    return sum(map(_ems_of, words))


def _ems_of(character: str) -> float:
    if unicodedata.category(character) in ("Mn", "Me", "Cf"):
        return 0
    if character >= "\U0001f000" or unicodedata.category(character) == "So":
        return 1.3
    if unicodedata.east_asian_width(character) in "WF" or character in "MWmw@%…—ЖШЩЮМЫФжшщюмыфÆŒæœ":
        return 1.02
    if character in " .,:;'!|iIjlft()-":
        return 0.34
    return 0.78 if character.isupper() else 0.61 if character.isascii() else 0.68


def rectangle(x: float, y: float, width: float, height: float, fill: str = "none", stroke: str = "") -> str:
    outline = f' stroke="{stroke}"' if stroke else ""
    return f'<rect x="{x:.0f}" y="{y:.0f}" width="{width:.0f}" height="{height:.0f}" fill="{fill}"{outline}/>'


def path(steps: str) -> str:
    return f'<path d="{steps}" fill="none" stroke="{LINE}"/>'


def figure(value: float) -> str:
    return f"{value:.10g}"
