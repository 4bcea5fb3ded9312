"""`cairn replay`"""

import typer

from domain.proof.narration import narrate
from domain.proof.reading import read_export
from domain.proof.stream_check import Unsound
from domain.proof.verify import verify
from service.cli.offline import NOT_SOUND, ExportFile, load, say


def command(export_file: ExportFile) -> None:
    export = load(export_file, read_export)
    try:
        verify(export)
    except Unsound as unsound:
        say(f"Not sound, so not replayed. {unsound}")
        raise typer.Exit(NOT_SOUND) from None
    for line in narrate(export):
        say(line)
