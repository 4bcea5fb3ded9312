"""The bracket as a drawing that stands alone: no script, font or style comes from elsewhere."""

from collections.abc import Mapping
from itertools import groupby
from xml.sax.saxutils import escape

from service.usecases.tournaments.views import SeriesView

MARGIN = 24
BOX_WIDTH = 208
ROW_HEIGHT = 24
BOX_HEIGHT = 2 * ROW_HEIGHT
COLUMN_GAP = 40
BOX_GAP = 16
HEADING_HEIGHT = 32
NAME_LENGTH = 22

STYLE = (
    "text{font:13px system-ui,sans-serif;fill:#1c1917}.title{font-size:20px;font-weight:700}"
    ".round,.open{fill:#57534e}.round,.won{font-weight:700}.score{text-anchor:end}"
    ".box{fill:#fff;stroke:#78716c}path{fill:none;stroke:#a8a29e}"
)

Point = tuple[float, float]


def draw_bracket(title: str, series: list[SeriesView], names: Mapping[str, str]) -> str:
    corners: dict[str, Point] = {}
    parts = [_text("title", (MARGIN, MARGIN + 16), title)]
    top: float = MARGIN + HEADING_HEIGHT
    for section in _sections(series):
        top = _place(section, top, corners, parts)
    links = [(corners[each.id], corners[each.winner_to]) for each in series if each.winner_to]
    parts += [_connector(start, end) for start, end in links if end[0] > start[0]]
    parts += [_box(each, corners[each.id], names) for each in series]
    width = max((x for x, _ in corners.values()), default=BOX_WIDTH) + BOX_WIDTH + MARGIN
    size = f'width="{width:g}" height="{top:g}" viewBox="0 0 {width:g} {top:g}"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" {size}><title>{escape(title)}</title>'
        f'<style>{STYLE}</style><rect width="100%" height="100%" fill="#fff"/>{"".join(parts)}</svg>'
    )


def _sections(series: list[SeriesView]) -> list[list[SeriesView]]:
    order = ("group", "swiss", "winners", "third_place", "losers", "final")

    def section(each: SeriesView) -> tuple[int, int]:
        return order.index(each.bracket), each.group or 0

    in_order = sorted(series, key=lambda each: (section(each), each.round, each.position))
    return [list(members) for _, members in groupby(in_order, section)]


def _place(section: list[SeriesView], top: float, corners: dict[str, Point], parts: list[str]) -> float:
    """Lays out one column for each round, spread evenly over the tallest. Gives the next free height."""
    rounds = [list(members) for _, members in groupby(section, lambda each: each.round)]
    height = max(map(len, rounds)) * (BOX_HEIGHT + BOX_GAP)
    for column, round in enumerate(rounds):
        x = MARGIN + column * (BOX_WIDTH + COLUMN_GAP)
        parts.append(_text("round", (x, top + 20), round[0].title))
        for row, each in enumerate(round):
            corners[each.id] = x, top + HEADING_HEIGHT + (row + 0.5) * height / len(round) - BOX_HEIGHT / 2
    return top + HEADING_HEIGHT + height + BOX_GAP


def _connector(start: Point, end: Point) -> str:
    x, y = start[0] + BOX_WIDTH, start[1] + ROW_HEIGHT
    return f'<path d="M{x:g} {y:g}h{COLUMN_GAP / 2:g}V{end[1] + ROW_HEIGHT:g}H{end[0]:g}"/>'


def _box(series: SeriesView, corner: Point, names: Mapping[str, str]) -> str:
    x, y = corner
    parts = [
        f'<rect class="box" x="{x:g}" y="{y:g}" width="{BOX_WIDTH}" height="{BOX_HEIGHT}" rx="4"/>',
        f'<path d="M{x:g} {y + ROW_HEIGHT:g}h{BOX_WIDTH}"/>',
    ]
    for side, entrant in enumerate(series.entrants):
        baseline = y + side * ROW_HEIGHT + 17
        name = names[entrant] if entrant else series.placeholders[side] or ""
        style = "open" if entrant is None else "won" if entrant == series.winner else "name"
        shown = name if len(name) <= NAME_LENGTH else name[: NAME_LENGTH - 1] + "…"
        parts.append(_text(style, (x + 8, baseline), shown))
        if series.scores:
            parts.append(_text(f"{style} score", (x + BOX_WIDTH - 8, baseline), f"{series.scores[side]:g}"))
    return "".join(parts)


def _text(style: str, at: Point, text: str) -> str:
    return f'<text class="{style}" x="{at[0]:g}" y="{at[1]:g}">{escape(text)}</text>'
