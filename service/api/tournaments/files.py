"""Routes for a tournament as files: the drawing, and tables for spreadsheets."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Annotated, Literal
from urllib.parse import quote

from msgspec import Meta

from domain.tournament.state import Tournament
from service.api.operation import Call, Document, operation
from service.usecases.paging import AtQuery
from service.usecases.spreadsheets import Cell, write_csv
from service.usecases.tournaments import sheets
from service.usecases.tournaments.reading import for_a_crowd
from service.usecases.tournaments.svg.page import POLICY, drawing_in_pieces
from service.usecases.tournaments.views import Words, name_of

SVG = "image/svg+xml"
CSV = "text/csv"


class SheetQuery(AtQuery, frozen=True):
    # Excel expects semicolons in countries that write decimal commas.
    separator: Literal["comma", "semicolon"] = "comma"


class StandingsSheetQuery(SheetQuery, frozen=True):
    stage: Annotated[int, Meta(ge=1, description="One stage's table, and not the whole event's.")] | None = (
        None
    )


@operation("GET", "/v1/tournaments/{id}/bracket.svg", produces=SVG)
async def get_bracket_svg(call: Call, id: str, query: AtQuery) -> Document:
    """Every stage as a drawing: its tree, or its tables and rounds."""
    return await for_a_crowd(call.cairn, call.caller, id, query.at, _drawing)


@operation("GET", "/v1/tournaments/{id}/standings.csv", produces=CSV)
async def get_standings_csv(call: Call, id: str, query: StandingsSheetQuery) -> Document:
    """The standings for a spreadsheet."""
    sheet = _Sheet("standings", sheets.standings_rows, query.separator, query.stage)
    return await for_a_crowd(call.cairn, call.caller, id, query.at, sheet)


@operation("GET", "/v1/tournaments/{id}/results.csv", produces=CSV)
async def get_results_csv(call: Call, id: str, query: SheetQuery) -> Document:
    """Every series and heat with its result, for a spreadsheet."""
    sheet = _Sheet("results", sheets.results_rows, query.separator)
    return await for_a_crowd(call.cairn, call.caller, id, query.at, sheet)


def _drawing(state: Tournament, words: Words, official: bool) -> Document:
    # Unlike a join of text, a long join of bytes lets other threads run.
    content = b"".join([piece.encode() for piece in drawing_in_pieces(state, words)])
    return Document(content, SVG, {"content-security-policy": POLICY})


@dataclass(frozen=True)
class _Sheet:
    """Equal sheets are made once for all who ask."""

    what: str
    rows: Callable[..., Iterator[list[Cell]]]
    separator: str
    stage: int | None = None

    def __call__(self, state: Tournament, words: Words, official: bool) -> Document:
        rows = self.rows(state, words, self.stage) if self.stage else self.rows(state, words)
        suffix = f"-stage-{self.stage}" if self.stage else ""
        return csv_document(
            rows, self.separator, title=name_of(words, state.id), what=self.what, suffix=suffix
        )


def csv_document(
    rows: Iterator[list[Cell]], separator: str, *, title: str, what: str, suffix: str = ""
) -> Document:
    content = write_csv(rows, separator == "semicolon")
    name = "-".join([*re.findall(r"\w+", title[:60]), what]) + suffix
    disposition = f"attachment; filename=\"{what}.csv\"; filename*=UTF-8''{quote(name)}.csv"
    return Document(content, f"{CSV}; charset=utf-8", {"content-disposition": disposition})
