"""`cairn restore`"""

from pathlib import Path
from typing import Annotated

import typer

from service.cli.offline import say
from service.cli.rebuild import rebuild_with_progress
from service.cli.server_key import VARIABLE, find_key, key_from_environment, save_key
from service.cli.storage import DatabaseUrl, DataDir, Storage, run
from service.config import Config, StartupError
from service.store.backup_file import Header
from service.store.postgres.folder import DataFolder
from service.usecases.alerts import Alert
from service.usecases.backup import aftermath, examine, key_fits, load, resume


def _key_for(header: Header, folder: DataFolder | None) -> bytes:
    key = key_from_environment() or bytes.fromhex(header.secret_key or "") or find_key(folder)
    if key is None:
        other_way = f", or copy it to {folder.key_file}" if folder else ""
        raise StartupError(
            f"the server key is needed, and is not in this backup: give it in {VARIABLE}{other_way}"
        )
    if not key_fits(header, key):
        source = VARIABLE if folder is None or key_from_environment() else folder.key_file
        raise StartupError(f"this backup was made under another server key than the one in {source}")
    return key


def _warn(damaged: dict[str, int], exposed: list[Alert]) -> None:
    if damaged:
        print(f"Warning: damaged streams, which are kept as they are and cannot be served: {len(damaged):,}.")
        for stream, version in sorted(damaged.items()):
            print(f"  Entry {version} of {stream} is damaged or missing.")
    if exposed:
        print(
            "Warning: running matches whose hands or other secrets may have been made public after the backup: "
            f"{len(exposed):,}. Their officials are warned at the desk, and can restart them there."
        )
        for alert in exposed:
            say(f"  {alert.match}: {' v '.join(alert.players)}")


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="From `cairn backup`.")],
    data_dir: DataDir = None,
    database_url: DatabaseUrl = None,
) -> None:
    storage = Storage.chosen(data_dir, database_url)
    folder, header = storage.folder, examine(file)
    key = _key_for(header, folder)
    with storage.hosted(make_key=False) as url:
        run(load(url, file))
        if folder and header.secret_key and find_key(folder) != key:
            # `cairn migrate` may have left a key here that nothing was signed with. Even so, it is kept.
            if folder.key_file.exists():
                folder.key_file.replace(folder.key_file.with_suffix(".key.old"))
            save_key(folder, key)
        streams, reseeded = run(resume(Config(url, key), rebuild_with_progress))
        damaged, exposed = run(aftermath(Config(url, key)))
    print(f"Restored the backup of {header.made_at:%Y-%m-%d %H:%M} UTC into {storage}. Streams: {streams:,}.")
    if reseeded:
        print(f"Unfinished matches with a new secret, whose players must say ready again: {reseeded:,}.")
    _warn(damaged, exposed)
    if key_from_environment():
        print(f"Serve it with the same {VARIABLE}.")
    elif folder is None:
        print(f"To serve it, set {VARIABLE} to the `secret_key` in the first line of the unzipped backup.")
