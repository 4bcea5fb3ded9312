"""`cairn backup`"""

import signal
import sys
from pathlib import Path
from typing import Annotated

import typer

from service.cli.server_key import VARIABLE, key_from_environment, require_key
from service.cli.storage import DatabaseUrl, DataDir, Storage, run
from service.store.damage import Damaged
from service.usecases.backup import back_up


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="An earlier backup there is replaced.")],
    with_key: Annotated[bool, typer.Option("--with-key", help="Put the server key in the file too.")] = False,
    data_dir: DataDir = None,
    database_url: DatabaseUrl = None,
) -> None:
    storage = Storage.chosen(data_dir, database_url)
    kept_in = VARIABLE if storage.folder is None or key_from_environment() else storage.folder.key_file
    # So that a backup that is stopped removes its draft.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    damaged: list[Damaged] = []
    with storage.visited() as url:
        entries = run(back_up(url, file, require_key(storage.folder) if with_key else None, damaged.append))
    print(f"Backed up to {file}. Log entries: {entries:,}.")
    if with_key:
        print("It holds the server key: whoever reads it can sign receipts and make players' tokens.")
    else:
        print(f"The server key is not in it, and is needed to restore it: keep a copy of {kept_in}.")
    if damaged:
        print(f"Warning: damaged streams, which are in the backup as they are: {len(damaged):,}.")
        for one in damaged:
            print(f"  {one.finding}")
