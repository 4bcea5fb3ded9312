"""Heats round by round, each as a box with a line for every seat."""

from collections.abc import Sequence
from itertools import groupby

from service.usecases.tournaments.heat_views import HeatView
from service.usecases.tournaments.svg import canvas
from service.usecases.tournaments.svg.boxes import CAPTION, SPACING, Boxes
from service.usecases.tournaments.svg.canvas import INK, LINE, MUTED, ROW, SHADE, SIZE, SMALL, Block
from service.usecases.tournaments.svg.tables import PAGE_WIDTH

_SEAT_WIDTH = 32
_FIGURE_WIDTH = 48


def draw_heats(heats: Sequence[HeatView], boxes: Boxes) -> Block:
    blocks = []
    for number, round in groupby(heats, key=lambda heat: heat.round):
        drawn = canvas.flow([_heat(heat, boxes) for heat in round], PAGE_WIDTH, line_gap=2 * SPACING)
        blocks.append(canvas.stack([canvas.heading(f"Round {number}", SIZE), drawn], SPACING))
    return canvas.flow(blocks, PAGE_WIDTH)


def _heat(heat: HeatView, boxes: Boxes) -> Block:
    names_end = _SEAT_WIDTH + boxes.name_width + 12
    width, height = names_end + 2 * _FIGURE_WIDTH, ROW * (len(heat.entrants) + 1)
    middles = (_SEAT_WIDTH / 2, names_end + _FIGURE_WIDTH / 2, names_end + _FIGURE_WIDTH * 1.5)
    lines = "".join(f"M0 {CAPTION + y}h{width}" for y in range(ROW, height, ROW))
    parts = [
        canvas.fitted(0, CAPTION - 3, _caption(heat), width, size=SMALL, fill=MUTED),
        canvas.rectangle(0, CAPTION, width, ROW, SHADE),
        canvas.rectangle(0, CAPTION, width, height, stroke=LINE),
        canvas.path(f"{lines}M{names_end} {CAPTION}v{height}"),
    ]
    for x, heading in zip(middles, ("Seat", "Place", "Points"), strict=True):
        parts.append(canvas.text(x, CAPTION + 15, heading, size=SMALL, bold=True, anchor="middle"))
    for seat, entrant in enumerate(heat.entrants):
        y, has_left = CAPTION + (seat + 1) * ROW + 15, entrant in heat.absent
        place = "left" if has_left else str(heat.ranks[seat]) if heat.ranks else ""
        points = canvas.figure(round(heat.points[seat], 2)) if heat.points else ""
        fill, won = MUTED if has_left else INK, place == "1"
        name = boxes.names[entrant]
        parts.append(canvas.fitted(_SEAT_WIDTH + 6, y, name, boxes.name_width, fill=fill, bold=won))
        for x, cell in zip(middles, (str(seat + 1), place, points), strict=True):
            parts.append(canvas.text(x, y, cell, fill=fill, bold=won, anchor="middle") if cell else "")
    return Block(width, CAPTION + height, "".join(parts))


def _caption(heat: HeatView) -> str:
    notes = [f"Heat {heat.position}"]
    if heat.disputed:
        notes.append("disputed")
    if heat.overdue:
        notes.append("overdue")
    if heat.station and heat.status != "finished":
        notes.append(heat.station)
    return " · ".join(notes)
