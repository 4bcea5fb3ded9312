"""What the commands that work on an export share."""

import sys
import unicodedata
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, NoReturn, TextIO, TypeVar

import typer

from domain.proof.reading import Unreadable

T = TypeVar("T")

NOT_SOUND = 1
UNREADABLE = 2

ExportFile = Annotated[
    Path, typer.Argument(metavar="EXPORT", help="A match's, a tournament's or a season's export.")
]


def say(line: str, to: TextIO | None = None) -> None:
    """Whatever an export holds, it cannot steer the terminal or start a line of its own."""
    safe = "".join(" " if unicodedata.category(mark) in ("Cc", "Zl", "Zp") else mark for mark in line)
    encoding = sys.stdout.encoding or "utf-8"
    print(safe.encode(encoding, "replace").decode(encoding), file=to)


def give_up(message: str) -> NoReturn:
    say(f"cairn: {message}", sys.stderr)
    raise typer.Exit(UNREADABLE)


def load(path: Path, read: Callable[[bytes], T]) -> T:
    try:
        return read(path.read_bytes())
    except OSError as error:
        give_up(f"cannot read {path}: {error.strerror}.")
    except Unreadable as error:
        give_up(f"{path} is {error}.")
