"""What goes into the reading of a file, and what comes out."""

from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from domain.refusal import Refusal, invalid
from domain.stream import Record

MOST_LINES = 100_000
MOST_COLUMNS = 256

Separator = Literal["tab", "semicolon", "comma", "pipe", "spaces", "none"]
Use = Literal["name", "seed", "rating", "external_id", "status"]
Reason = Literal["title", "header", "comment", "no_name", "footer", "note", "not_attending"]


def _hint(description: str) -> Meta:
    return Meta(min_length=1, max_length=300, description=description)


class _NamedHints(Record, frozen=True, kw_only=True):
    """By keyword only, so that the released hints keep their positions."""

    external_id_column: Annotated[str, _hint("A heading, a number from 1, or `none`.")] | None = None
    status_column: Annotated[str, _hint("It says who is not coming. `none` enters everyone.")] | None = None


class Hints(_NamedHints, frozen=True):
    """Each settles what would otherwise be worked out from the file."""

    name_column: Annotated[str, _hint("A heading, or a number from 1. `2,1` joins two columns.")] | None = (
        None
    )
    seed_column: Annotated[str, _hint("A heading, a number from 1, or `none`.")] | None = None
    rating_column: Annotated[str, _hint("A heading, a number from 1, or `none`.")] | None = None
    separator: Separator | None = None
    encoding: Annotated[str, _hint("Such as `windows-1251` or `shift_jis`.")] | None = None
    sheet: Annotated[str, _hint("The name of a workbook's sheet.")] | None = None


class Row(NamedTuple):
    # Where it starts in the file, from 1.
    line: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class FileColumn(Struct):
    number: int
    heading: str | None
    example: str
    taken_as: Use | None


class PassedOver(Struct):
    line: int
    reason: Reason
    text: str


class FileReading(Struct):
    """How a file was understood. None of it is stored."""

    encoding: str | None
    separator: Separator | None
    sheet: str | None
    columns: list[FileColumn]
    # The first hundred. Empty lines are not listed.
    passed_over: list[PassedOver]
    # The line of each entrant, in their order.
    lines: list[int]
    # What was left out, and what was read one way and could be read another.
    warnings: list[str] = []


def bad_line(line: int, cause: str) -> Refusal:
    return invalid(f"In line {line}, {cause}", line=line)


def too_many_lines() -> Refusal:
    return invalid(f"The file has more than {MOST_LINES:,} lines.")
