"""One stage of the drawing: its tables and rounds, or its elimination."""

from collections import defaultdict
from collections.abc import Sequence

from service.usecases.tournaments.heat_views import HeatView
from service.usecases.tournaments.series_views import SeriesView
from service.usecases.tournaments.stage_views import StageView
from service.usecases.tournaments.standing_views import StandingView
from service.usecases.tournaments.svg import canvas, tables, trees
from service.usecases.tournaments.svg.boxes import Boxes
from service.usecases.tournaments.svg.canvas import Block
from service.usecases.tournaments.svg.heats import draw_heats

SECTION_GAP = 36


def draw_stage(
    stage: StageView,
    *,
    rows: Sequence[StandingView],
    series: Sequence[SeriesView],
    heats: Sequence[HeatView],
    boxes: Boxes,
) -> Block:
    if not stage.has_table:
        return canvas.stack(trees.draw_elimination(series, boxes), SECTION_GAP)
    if stage.round_by_round:
        parts = [tables.draw_standings(rows, boxes), tables.draw_rounds(series, boxes)]
        return canvas.stack([*parts, draw_heats(heats, boxes)], SECTION_GAP)
    members: dict[int | None, list[StandingView]] = defaultdict(list)
    schedules: dict[int | None, list[SeriesView]] = defaultdict(list)
    field = set(stage.entrants)
    for row in sorted(rows, key=lambda row: (row.group or 0, row.group_rank or row.rank)):
        if row.entrant in field:
            members[row.group].append(row)
    for each in series:
        schedules[each.group if stage.groups else None].append(each)
    blocks = []
    for group, table in members.items():
        parts = [
            tables.draw_crosstable(table, schedules[group], boxes),
            tables.draw_rounds(schedules[group], boxes),
        ]
        blocks.append(canvas.stack([canvas.heading(f"Group {group}"), *parts] if group else parts, 12))
    return canvas.stack(blocks, SECTION_GAP)


def stage_notes(stage: StageView) -> list[str]:
    """Who goes on, and what a result scores if that is not the usual."""
    notes, options = [], stage.options
    if stage.advance:
        where = " of each group" if (len(stage.groups) or options.groups or 1) > 1 else ""
        notes.append(
            f"The best {stage.advance}{where} go on" if stage.advance > 1 else f"The winner{where} goes on"
        )
        notes[-1] += " (marked as the table stands)" if stage.status == "running" else ""
    if points := options.points:
        win, draw, loss = map(canvas.figure, (points.win, points.draw, points.loss))
        notes.append(f"A win scores {win}, a draw {draw} and a loss {loss}")
    if options.points_by_rank:
        notes.append(f"Places score {', '.join(map(canvas.figure, options.points_by_rank))}")
    return notes
