"""The whole drawing: a title, and then each stage in order."""

from base64 import b64encode
from hashlib import sha256
from textwrap import wrap
from xml.sax.saxutils import escape

from domain.tournament.standings import champion
from domain.tournament.state import Tournament
from domain.words import DESCRIPTION_KEY
from service.usecases.tournaments.heat_views import heat_views
from service.usecases.tournaments.series_views import series_views
from service.usecases.tournaments.stage_views import StageView, stage_views
from service.usecases.tournaments.standing_views import standing_views
from service.usecases.tournaments.svg import canvas, tables
from service.usecases.tournaments.svg.boxes import Boxes
from service.usecases.tournaments.svg.calendar import draw_calendar, in_utc
from service.usecases.tournaments.svg.canvas import FONTS, INK, MUTED, PAPER, SIZE, Block
from service.usecases.tournaments.svg.stages import SECTION_GAP, draw_stage, stage_notes
from service.usecases.tournaments.views import Words, name_of, why_no_champion

MARGIN = 24
_LETTERS_IN_A_LINE = 90

# Browsers cut a wide drawing off at the paper's edge, and no attribute can say otherwise for print alone.
PRINT_STYLE = "@media print{svg:root{max-width:100%;height:auto}}"
POLICY = f"default-src 'none'; style-src 'sha256-{b64encode(sha256(PRINT_STYLE.encode()).digest()).decode()}'"


def draw_tournament(state: Tournament, words: Words) -> str:
    return "".join(drawing_in_pieces(state, words))


def drawing_in_pieces(state: Tournament, words: Words) -> tuple[str, ...]:
    stages = stage_views(state)
    body = canvas.stack(_sections(state, words, stages), SECTION_GAP)
    title = name_of(words, state.id)
    size = round(max(SIZE, min(22, max(body.width, 600) / canvas.ems(title))))
    top = [canvas.heading(title, size), canvas.heading(_summary(state, stages), SIZE, MUTED, bold=False)]
    if starts_at := state.setup.starts_at:
        top.append(canvas.heading(f"Start: {in_utc(starts_at)}", SIZE, MUTED, bold=False))
    for paragraph in words.get(DESCRIPTION_KEY, "").splitlines():
        top += [canvas.heading(line, SIZE, bold=False) for line in wrap(paragraph, _LETTERS_IN_A_LINE)]
    if winner := champion(state):
        top.append(canvas.heading(f"Champion: {name_of(words, winner)}", SIZE))
    elif state.status == "finished":
        why = f"No champion. {why_no_champion(state, words)}"
        top += [canvas.heading(line, SIZE) for line in wrap(why, _LETTERS_IN_A_LINE)]
    page = canvas.stack([canvas.stack(top, 4), body])
    width, height = round(page.width) + 2 * MARGIN, round(page.height) + 2 * MARGIN
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="{FONTS}" font-size="{SIZE}" fill="{INK}">'
        f"<title>{escape(title)}</title><style>{PRINT_STYLE}</style>{canvas.rectangle(0, 0, width, height, PAPER)}"
        # Half a pixel over, lines of one pixel are sharp.
        f'<g transform="translate({MARGIN}.5 {MARGIN}.5)">',
        *page.pieces,
        "</g></svg>",
    )


def _summary(state: Tournament, stages: list[StageView]) -> str:
    count = len(state.entrants)
    plan = ", then ".join(stage.name for stage in stages)
    return f"{plan} · {count:,} entrant{'' if count == 1 else 's'} · {state.status} · version {state.version}"


def _sections(state: Tournament, words: Words, stages: list[StageView]) -> list[Block]:
    names = {id: name_of(words, id) for id in state.entrants}
    if not state.field_size:
        rows = sorted(standing_views(state, words), key=lambda row: row.seed or 0)
        return [tables.draw_entrants(rows, Boxes(names, state.seeds(), []))]
    all_series, all_heats = series_views(state, words), heat_views(state, words)
    has_stages, sections = len(stages) > 1, []
    for stage in stages:
        series = [each for each in all_series if each.stage == stage.number]
        heats = [each for each in all_heats if each.stage == stage.number]
        rows = standing_views(state, words, stage.number if has_stages else None) if stage.has_table else []
        # A later stage seeds its entrants afresh.
        fresh = dict.fromkeys(names) | {id: seed for seed, id in enumerate(stage.entrants, start=1)}
        boxes = Boxes(names, fresh if stage.number > 1 else state.seeds(), series)
        notes = ["Not started"] * (stage.status == "pending") + stage_notes(stage)
        parts = [canvas.heading(stage.name, 18)] if has_stages else []
        if notes:
            parts.append(canvas.heading(" · ".join(notes), SIZE, MUTED, bold=False))
        parts.append(draw_calendar([*series, *heats]))
        parts.append(draw_stage(stage, rows=rows, series=series, heats=heats, boxes=boxes))
        sections.append(canvas.stack(parts, 8))
    return sections
