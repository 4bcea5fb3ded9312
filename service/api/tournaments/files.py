"""Routes for a tournament as files: the drawing, and tables for spreadsheets."""

import asyncio
import re
from collections.abc import Callable, Iterator
from typing import Literal
from urllib.parse import quote

from domain.tournament.state import Tournament
from service.api.operation import Call, Document, operation
from service.usecases.paging import AtQuery
from service.usecases.spreadsheets import Cell, write_csv
from service.usecases.tournaments import sheets
from service.usecases.tournaments.reading import state_and_words
from service.usecases.tournaments.svg.page import POLICY, draw_tournament
from service.usecases.tournaments.views import Words, name_of

SVG = "image/svg+xml"
CSV = "text/csv"


class SheetQuery(AtQuery, frozen=True):
    # Excel expects semicolons in countries that write decimal commas.
    separator: Literal["comma", "semicolon"] = "comma"


@operation("GET", "/v1/tournaments/{id}/bracket.svg", produces=SVG)
async def get_bracket_svg(call: Call, id: str, query: AtQuery) -> Document:
    """The bracket as a drawing, with the tables of a round robin, a Swiss or groups."""
    state, words = await state_and_words(call.cairn, call.caller, id, query.at)
    drawing = await asyncio.to_thread(draw_tournament, state, words)
    return Document(drawing.encode(), SVG, {"content-security-policy": POLICY})


@operation("GET", "/v1/tournaments/{id}/standings.csv", produces=CSV)
async def get_standings_csv(call: Call, id: str, query: SheetQuery) -> Document:
    """The standings for a spreadsheet."""
    return await _sheet(call, id, query, "standings", sheets.standings_rows)


@operation("GET", "/v1/tournaments/{id}/results.csv", produces=CSV)
async def get_results_csv(call: Call, id: str, query: SheetQuery) -> Document:
    """Every series and its result, for a spreadsheet."""
    return await _sheet(call, id, query, "results", sheets.results_rows)


async def _sheet(
    call: Call,
    id: str,
    query: SheetQuery,
    what: str,
    rows: Callable[[Tournament, Words], Iterator[list[Cell]]],
) -> Document:
    state, words = await state_and_words(call.cairn, call.caller, id, query.at)
    content = await asyncio.to_thread(write_csv, rows(state, words), query.separator == "semicolon")
    name = "-".join([*re.findall(r"\w+", name_of(words, id)[:60]), what])
    disposition = f"attachment; filename=\"{what}.csv\"; filename*=UTF-8''{quote(name)}.csv"
    return Document(content, f"{CSV}; charset=utf-8", {"content-disposition": disposition})
