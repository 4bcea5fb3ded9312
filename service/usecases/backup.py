"""Backing up a running service, and restoring into an empty one."""

from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from pathlib import Path

from service.config import Config, StartupError
from service.store import backup, backup_file
from service.store.backup_file import Header
from service.store.damage import Damaged
from service.store.migrate import current_revision, migrate, revisions
from service.usecases.alerts import Alert, all_exposed
from service.usecases.cairn import Cairn, open_cairn
from service.usecases.matches.restore import reseed_running_matches
from service.usecases.rebuild import SomeDamaged
from service.usecases.signing import Signer, random_id


def key_fits(header: Header, key: bytes) -> bool:
    # A database that was never served has no key yet.
    return header.public_key in (None, Signer(key).public_key)


async def back_up(
    url: str, path: Path, key: bytes | None, report: Callable[[Damaged], None] | None = None
) -> int:
    """The file holds `key` if one is given. Gives the number of entries, and reports each damaged stream."""
    if (schema := await current_revision(url)) is None:
        raise StartupError("the database holds no Cairn data to back up")
    await backup.require_no_unfinished_restore(url)
    header = Header(
        format=backup_file.FORMAT,
        version=backup_file.VERSION,
        id=random_id("b_"),
        made_at=datetime.now(UTC),
        schema=schema,
        public_key=await backup.public_key_of(url),
        secret_key=key.hex() if key else None,
    )
    if key and not key_fits(header, key):
        raise StartupError(
            "this database was set up with another server key, so this one is no use in a backup"
        )
    with backup_file.writing(path) as writer:
        return await backup.copy_out(url, header, writer, report)


def examine(path: Path) -> Header:
    """The header of a backup that is whole, and that this Cairn can restore."""
    header = backup_file.checked_header(path)
    if header.schema not in revisions():
        raise StartupError(f"{path} was made by a newer Cairn, with schema {header.schema}")
    return header


async def load(url: str, path: Path) -> None:
    """The first half of a restore. Nothing can serve from the database until `resume` has ended."""
    with backup_file.reading(path) as reader:
        await backup.copy_in(url, reader)
    await migrate(url)


async def resume(config: Config, rebuild: Callable[[Cairn], Awaitable[int]]) -> tuple[int, int]:
    """The second half, which may be repeated. Gives the numbers of sound streams and of matches with new secrets."""
    async with open_cairn(config) as cairn:
        try:
            rebuilt = await rebuild(cairn)
        except SomeDamaged as some:
            rebuilt = some.rebuilt
        await cairn.notices.begin_epoch()
        reseeded = await reseed_running_matches(cairn)
    await backup.finish_restore(config.database_url)
    return rebuilt, reseeded


async def aftermath(config: Config) -> tuple[dict[str, int], list[Alert]]:
    """After `resume`: each damaged stream with its damaged entry, and the matches whose secrets may be known."""
    async with open_cairn(config) as cairn:
        await cairn.log.damage.refresh()
        return cairn.log.damage.known, await all_exposed(cairn)
