"""`cairn keys`"""

import sys
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from service.cli.storage import DatabaseUrl, DataDir, configured, run
from service.config import Config, StartupError
from service.usecases.cairn import Cairn, open_cairn

T = TypeVar("T")

command = typer.Typer()


def _with_cairn(
    context: typer.Context,
    data_dir: Path | None,
    database_url: str | None,
    work: Callable[[Cairn], Awaitable[T]],
) -> T:
    async def opened(config: Config) -> T:
        async with open_cairn(config) as cairn:
            return await work(cairn)

    # The options may stand before the subcommand or after it. Both places fall back on the same variables.
    before = context.obj
    with configured(before.get("data_dir", data_dir), before.get("database_url", database_url)) as config:
        return run(opened(config))


@command.callback(invoke_without_command=True)
def _keys(context: typer.Context, data_dir: DataDir = None, database_url: DatabaseUrl = None) -> None:
    context.obj = {
        name: value
        for name, value in {"data_dir": data_dir, "database_url": database_url}.items()
        if (source := context.get_parameter_source(name)) and source.name == "COMMANDLINE"
    }
    if context.invoked_subcommand is None:
        list_keys(context, data_dir, database_url)


@command.command("list")
def list_keys(context: typer.Context, data_dir: DataDir = None, database_url: DatabaseUrl = None) -> None:
    """List the keys. The keys themselves are not stored, and cannot be shown again."""
    keys = _with_cairn(context, data_dir, database_url, lambda cairn: cairn.keys.all())
    rows = [("ID", "ORGANIZER", "MADE", "STATUS", "SCOPE", "NAME")]
    for key in keys:
        status = f"revoked {key.revoked_at:%Y-%m-%d}" if key.revoked_at else "active"
        name = "".join(letter if letter.isprintable() else " " for letter in key.name)
        rows.append((key.id, key.organizer, f"{key.created_at:%Y-%m-%d}", status, key.scope, name))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(map(str.ljust, row, widths)).rstrip())


@command.command()
def make(
    context: typer.Context,
    name: Annotated[str, typer.Argument(help="Whose key it is.")] = "Organizer",
    organizer: Annotated[
        str | None, typer.Option(metavar="ID", help="One more key for this organizer, to replace another.")
    ] = None,
    data_dir: DataDir = None,
    database_url: DatabaseUrl = None,
) -> None:
    """Make a key with full power, for a new organizer unless one is named. Only the key goes to standard output."""
    key, token = _with_cairn(context, data_dir, database_url, lambda cairn: cairn.keys.make(name, organizer))
    print(f"Key {key.id} for organizer {key.organizer}. It is shown only this once:", file=sys.stderr)
    print(token)


@command.command()
def revoke(
    context: typer.Context,
    key_id: Annotated[str, typer.Argument(metavar="ID", help="From `cairn keys list`.")],
    data_dir: DataDir = None,
    database_url: DatabaseUrl = None,
) -> None:
    """Revoke a key. Every process refuses it within five seconds."""
    if not _with_cairn(context, data_dir, database_url, lambda cairn: cairn.keys.revoke(key_id)):
        raise StartupError("no key has that id: `cairn keys list` shows them")
    print(f"Revoked key {key_id}.")
