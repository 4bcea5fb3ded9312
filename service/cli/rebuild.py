"""`cairn rebuild`"""

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from service.cli.storage import DatabaseUrl, DataDir, configured, run
from service.config import Config
from service.usecases.cairn import Cairn, open_cairn
from service.usecases.rebuild import count_streams, rebuild


def progress_bar() -> Progress:
    return Progress(*Progress.get_default_columns(), MofNCompleteColumn(), console=Console(stderr=True))


async def rebuild_with_progress(cairn: Cairn) -> int:
    done = 0
    with progress_bar() as bar:
        total = await count_streams(cairn)
        task = bar.add_task("Rebuilding", total=total)
        async for _ in rebuild(cairn):
            done += 1
            # A running server may add streams meanwhile.
            bar.update(task, completed=done, total=max(done, total))
    return done


async def _rebuild(config: Config) -> int:
    async with open_cairn(config) as cairn:
        return await rebuild_with_progress(cairn)


def command(data_dir: DataDir = None, database_url: DatabaseUrl = None) -> None:
    with configured(data_dir, database_url) as config:
        streams = run(_rebuild(config))
    print(f"Rebuilt the projections of {streams:,} {'stream' if streams == 1 else 'streams'}.")
