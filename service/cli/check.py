"""`cairn check`"""

import typer

from service.cli.offline import NOT_SOUND, say
from service.cli.rebuild import progress_bar
from service.cli.storage import DatabaseUrl, DataDir, configured, run
from service.config import Config
from service.usecases.cairn import open_cairn
from service.usecases.proof.check import check_streams
from service.usecases.rebuild import count_streams


async def _check(config: Config) -> tuple[int, int]:
    checked = faulty = 0
    async with open_cairn(config) as cairn:
        with progress_bar() as bar:
            total = await count_streams(cairn)
            task = bar.add_task("Checking", total=total)
            async for fault in check_streams(cairn):
                checked += 1
                bar.update(task, completed=checked, total=max(checked, total))
                if fault is not None:
                    faulty += 1
                    say(fault)
    return checked, faulty


def command(data_dir: DataDir = None, database_url: DatabaseUrl = None) -> None:
    """Verify every stream in the database, each bracket against its matches, and the projections."""
    with configured(data_dir, database_url) as config:
        checked, faulty = run(_check(config))
    if faulty:
        say(f"Not sound: {faulty:,} of {checked:,} streams.")
        raise typer.Exit(NOT_SOUND)
    say(f"Sound. Streams checked: {checked:,}.")
