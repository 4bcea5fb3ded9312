"""Round robins and Swiss: the standings as a table, and the series round by round."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from service.usecases.tournaments.scores import shown_scores
from service.usecases.tournaments.series_views import SeriesView
from service.usecases.tournaments.standing_views import StandingView
from service.usecases.tournaments.svg import canvas
from service.usecases.tournaments.svg.boxes import SPACING, Boxes, mark
from service.usecases.tournaments.svg.canvas import GAP, LINE, MUTED, ROW, SHADE, SIZE, Block
from service.usecases.tournaments.svg.trees import in_rounds

PAGE_WIDTH = 1120
# A longer list continues in a table beside it.
LONGEST_TABLE = 32
LONGEST_ROUND_IN_A_COLUMN = 8

TIEBREAK_HEADINGS = {
    "head_to_head": "H2H",
    "score_difference": "+/−",
    "scores_for": "For",
    "buchholz": "Buch.",
    "buchholz_cut_1": "Cut 1",
    "sonneborn_berger": "S-B",
    "wins": "Wins",
    "median_buchholz": "Median",
}


class Column(NamedTuple):
    heading: str
    # None is shaded out.
    cells: Sequence[str | None]
    bold: bool = False


def draw_entrants(rows: Sequence[StandingView], boxes: Boxes) -> Block:
    tables = [
        _table(part, Column("Seed", [str(row.seed or "") for row in part]), [], boxes)
        for part in _parts(rows)
    ]
    return canvas.flow(tables, PAGE_WIDTH)


def draw_standings(rows: Sequence[StandingView], boxes: Boxes) -> Block:
    tables = [_table(part, _ranks(part), _totals(part), boxes) for part in _parts(rows)]
    return canvas.flow(tables, PAGE_WIDTH + 2 * GAP)


def draw_crosstable(rows: Sequence[StandingView], series: Sequence[SeriesView], boxes: Boxes) -> Block:
    """Each line gives an entrant's results against the others, whose columns go by seed."""
    met = defaultdict(list)
    for each in series:
        for side in (0, 1):
            if each.outcome:
                met[each.entrants[side], each.entrants[1 - side]].append(_result(each, side))
    against = [
        Column(
            f"v {other.seed}",
            [None if row is other else ", ".join(met[row.entrant, other.entrant]) for row in rows],
        )
        for other in rows
    ]
    seeds = Column("Seed", [str(row.seed) for row in rows])
    return _table(rows, _ranks(rows), [seeds, *against, *_totals(rows)], boxes)


def draw_rounds(series: Sequence[SeriesView], boxes: Boxes) -> Block:
    blocks = []
    for round in in_rounds(series):
        width = PAGE_WIDTH if len(round) > LONGEST_ROUND_IN_A_COLUMN else 0
        drawn = canvas.flow([boxes.draw(each) for each in round], width, line_gap=SPACING)
        blocks.append(canvas.stack([canvas.heading(f"Round {round[0].round}", SIZE), drawn], SPACING))
    return canvas.flow(blocks, PAGE_WIDTH)


def _parts(rows: Sequence[StandingView]) -> list[Sequence[StandingView]]:
    return [rows[start : start + LONGEST_TABLE] for start in range(0, len(rows), LONGEST_TABLE)]


def _result(series: SeriesView, side: int) -> str:
    if shown_scores(series) and series.outcome in ("played", "draw"):
        return f"{mark(series, side)}–{mark(series, 1 - side)}"
    return mark(series, side)


def _ranks(rows: Sequence[StandingView]) -> Column:
    return Column("Rank", [str(row.group_rank or row.rank) for row in rows])


def _totals(rows: Sequence[StandingView]) -> list[Column]:
    values = [{each.id: canvas.figure(round(each.value, 2)) for each in row.tiebreaks} for row in rows]
    tiebreaks = dict.fromkeys(id for each in values for id in each)
    going = [Column("Goes on", ["Yes" if row.goes_on else "" for row in rows])]
    return [
        Column("Points", [canvas.figure(round(row.points, 2)) for row in rows], bold=True),
        *(Column(TIEBREAK_HEADINGS[id], [each.get(id, "") for each in values]) for id in tiebreaks),
        *(going if any(row.goes_on for row in rows) else []),
    ]


def _table(rows: Sequence[StandingView], first: Column, rest: list[Column], boxes: Boxes) -> Block:
    height = ROW * (len(rows) + 1)
    columns = [_column(first), _names(rows, boxes), *map(_column, rest)]
    body = canvas.flow(columns, float("inf"), gap=0)
    lines = "".join(f"M0 {y}h{body.width:.0f}" for y in range(ROW, height, ROW))
    markup = canvas.rectangle(0, 0, body.width, ROW, SHADE) + "".join(body.pieces) + canvas.path(lines)
    return Block(body.width, height, markup + canvas.rectangle(0, 0, body.width, height, stroke=LINE))


def _names(rows: Sequence[StandingView], boxes: Boxes) -> Block:
    parts = [canvas.text(6, 15, "Entrant", size=11, bold=True)]
    notes = [
        f" ({row.status})" if row.status in ("absent", "withdrawn", "disqualified") else "" for row in rows
    ]
    room = boxes.name_width + max([24, *(round(SIZE * canvas.ems(note)) for note in notes)])
    for line, (row, note) in enumerate(zip(rows, notes, strict=True), start=1):
        parts.append(
            canvas.fitted(6, line * ROW + 15, row.name + note, room, fill=MUTED if note else canvas.INK)
        )
    width, height = room + 12, ROW * (len(rows) + 1)
    return Block(width, height, "".join(parts) + canvas.path(f"M{width} 0v{height}"))


def _column(column: Column) -> Block:
    widest = max(11 * canvas.ems(column.heading), *(SIZE * canvas.ems(cell or "") for cell in column.cells))
    width, height = max(40, round(widest) + 10), ROW * (len(column.cells) + 1)
    parts = [canvas.text(width / 2, 15, column.heading, size=11, bold=True, anchor="middle")]
    for line, cell in enumerate(column.cells, start=1):
        if cell is None:
            parts.append(canvas.rectangle(0, line * ROW, width, ROW, "#d6d3d1"))
        elif cell:
            parts.append(canvas.text(width / 2, line * ROW + 15, cell, bold=column.bold, anchor="middle"))
    return Block(width, height, "".join(parts) + canvas.path(f"M{width} 0v{height}"))
