"""Where a command finds its data: --data-dir or --database-url."""

import asyncio
import os
import secrets
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, TypeVar

import asyncpg
import typer

from domain.refusal import Refusal
from service.cli.server_key import find_key, require_key, save_key
from service.config import Config, StartupError
from service.store.backup import require_no_unfinished_restore
from service.store.connect import describe
from service.store.migrate import require_current
from service.store.postgres.folder import DataFolder, default_location
from service.store.postgres.server import PrivatePostgres
from service.store.postgres.visit import visit

T = TypeVar("T")

DataDir = Annotated[
    Path | None,
    typer.Option(
        envvar="CAIRN_DATA_DIR",
        metavar="DIR",
        show_default=str(default_location()),
        help="The folder of the private PostgreSQL and the server key.",
    ),
]
DatabaseUrl = Annotated[
    str | None,
    typer.Option(
        envvar="CAIRN_DATABASE_URL",
        metavar="URL",
        help="Use this PostgreSQL instead. The server key is then CAIRN_SECRET_KEY.",
    ),
]


@dataclass(frozen=True, slots=True)
class Storage:
    """A data folder, or else an external database."""

    folder: DataFolder | None
    external_url: str = field(default="", repr=False)

    @classmethod
    def chosen(cls, data_dir: Path | None, database_url: str | None) -> "Storage":
        # A flag beats a variable. Between equals, the URL wins.
        folder_variable = os.environ.get("CAIRN_DATA_DIR")
        folder_flag = data_dir is not None and (not folder_variable or data_dir != Path(folder_variable))
        if database_url is None or (folder_flag and database_url == os.environ.get("CAIRN_DATABASE_URL")):
            return cls(DataFolder(data_dir or default_location()))
        describe(database_url)
        return cls(None, database_url)

    def __str__(self) -> str:
        return str(self.folder.path) if self.folder else describe(self.external_url)

    @contextmanager
    def hosted(self, *, make_key: bool = True) -> Iterator[str]:
        """The database's URL. A data folder is made if it is new, and no other Cairn may be running in it."""
        if self.folder is None:
            yield self.external_url
            return
        with self.folder.claimed():
            if make_key and not self.folder.has_database and find_key(self.folder) is None:
                save_key(self.folder, secrets.token_bytes(32))
            with PrivatePostgres(self.folder) as postgres:
                yield postgres.url

    @contextmanager
    def visited(self) -> Iterator[str]:
        """The URL of a database that exists already, whether or not a server is running on it."""
        if self.folder is None:
            yield self.external_url
            return
        if not self.folder.has_database:
            raise StartupError(
                f"there is no Cairn data in {self}: "
                "give --data-dir or --database-url, or run `cairn serve` first"
            )
        with visit(self.folder) as url:
            yield url


@contextmanager
def configured(data_dir: Path | None, database_url: str | None) -> Iterator[Config]:
    """What a command needs for `open_cairn`, beside a running server or without one."""
    storage = Storage.chosen(data_dir, database_url)
    with storage.visited() as url:
        key = require_key(storage.folder)
        run(require_current(url))
        run(require_no_unfinished_restore(url))
        yield Config(url, key)


def run(work: Coroutine[Any, Any, T]) -> T:
    """asyncio.run, with a refusal or a failure of the database as one line."""
    try:
        return asyncio.run(work)
    except Refusal as refusal:
        raise StartupError(refusal.detail) from None
    except (asyncpg.PostgresError, asyncpg.InterfaceError) as error:
        raise StartupError(f"the database failed: {str(error).partition(chr(10))[0]}") from None
