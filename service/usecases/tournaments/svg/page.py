"""The whole drawing: a title, the tables, and then the elimination."""

from base64 import b64encode
from collections import defaultdict
from hashlib import sha256
from xml.sax.saxutils import escape

from domain.tournament.standings import champion
from domain.tournament.state import Tournament
from service.usecases.tournaments.svg import canvas, tables, trees
from service.usecases.tournaments.svg.boxes import Boxes
from service.usecases.tournaments.svg.canvas import FONTS, INK, MUTED, PAPER, SIZE, Block
from service.usecases.tournaments.views import (
    SeriesView,
    StandingView,
    Words,
    name_of,
    series_views,
    standing_views,
)

MARGIN = 24
SECTION_GAP = 36

# Browsers cut a wide drawing off at the paper's edge, and no attribute can say otherwise for print alone.
PRINT_STYLE = "@media print{svg:root{max-width:100%;height:auto}}"
POLICY = f"default-src 'none'; style-src 'sha256-{b64encode(sha256(PRINT_STYLE.encode()).digest()).decode()}'"


def draw_tournament(state: Tournament, words: Words) -> str:
    series = series_views(state, words)
    boxes = Boxes({id: name_of(words, id) for id in state.entrants}, state.seeds(), series)
    elimination = canvas.stack(trees.draw_elimination(series, boxes), SECTION_GAP)
    if elimination.height and state.setup.format == "groups":
        elimination = canvas.stack([canvas.heading("Playoff"), elimination], 8)
    body = canvas.stack([*_tables(state, words, series, boxes), elimination], SECTION_GAP)
    title = name_of(words, state.id)
    size = round(max(SIZE, min(22, max(body.width, 600) / canvas.ems(title))))
    top = [canvas.heading(title, size), canvas.heading(_summary(state), SIZE, MUTED, bold=False)]
    if winner := champion(state):
        top.append(canvas.heading(f"Champion: {boxes.names[winner]}", SIZE))
    page = canvas.stack([canvas.stack(top, 4), body])
    width, height = round(page.width) + 2 * MARGIN, round(page.height) + 2 * MARGIN
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="{FONTS}" font-size="{SIZE}" fill="{INK}">'
        f"<title>{escape(title)}</title><style>{PRINT_STYLE}</style>{canvas.rectangle(0, 0, width, height, PAPER)}"
        # Half a pixel over, lines of one pixel are sharp.
        f'<g transform="translate({MARGIN}.5 {MARGIN}.5)">{page.markup}</g></svg>'
    )


def _summary(state: Tournament) -> str:
    count = len(state.entrants)
    format = state.setup.format.replace("_", " ").capitalize()
    return (
        f"{format} · {count:,} entrant{'' if count == 1 else 's'} · {state.status} · version {state.version}"
    )


def _tables(state: Tournament, words: Words, series: list[SeriesView], boxes: Boxes) -> list[Block]:
    if state.field_size and state.setup.format in ("single_elimination", "double_elimination"):
        return []
    rows = standing_views(state, words)
    if not state.field_size:
        return [tables.draw_entrants(sorted(rows, key=lambda row: row.seed or 0), boxes)]
    if state.setup.format == "swiss":
        return [tables.draw_standings(rows, boxes), tables.draw_rounds(series, boxes)]
    members: dict[int | None, list[StandingView]] = defaultdict(list)
    schedules: dict[int | None, list[SeriesView]] = defaultdict(list)
    has_groups = state.setup.format == "groups"
    for row in sorted(rows, key=lambda row: (row.group or 0, row.group_rank or row.rank)):
        if state.entrants[row.entrant].in_field:
            members[row.group if has_groups else None].append(row)
    for each in series:
        if each.bracket == "group":
            schedules[each.group if has_groups else None].append(each)
    blocks = []
    for group, table in members.items():
        parts = [
            tables.draw_crosstable(table, schedules[group], boxes),
            tables.draw_rounds(schedules[group], boxes),
        ]
        blocks.append(canvas.stack([canvas.heading(f"Group {group}"), *parts] if group else parts, 12))
    return blocks
