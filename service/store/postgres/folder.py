"""The data folder: where it is, what it holds and who is using it."""

import fcntl
import os
import stat
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from service.config import StartupError
from service.store.postgres.account import Account


class FolderInUse(StartupError):
    pass


def default_location() -> Path:
    # Root's home is closed to the user that PostgreSQL runs as.
    if os.geteuid() == 0:
        return Path("/var/lib/cairn")
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share") / "cairn"


def open_private(path: Path, flags: int = os.O_RDWR) -> int:
    """A file for the owner of its folder alone, also when root makes it."""
    descriptor = os.open(path, flags | os.O_CREAT | os.O_NOFOLLOW, 0o600)
    if os.geteuid() == 0 and (owner := path.parent.stat().st_uid) != 0:
        os.fchown(descriptor, owner, -1)
    return descriptor


def try_lock(descriptor: int, patience: float = 0) -> bool:
    deadline = time.monotonic() + patience
    while True:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            if time.monotonic() >= deadline:
                return False
            time.sleep(0.02)
        else:
            return True


def sync_folder(path: Path) -> None:
    """Make a new name in this folder survive a power cut."""
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


class DataFolder:
    def __init__(self, path: Path) -> None:
        self.path = path.expanduser().resolve()
        self.key_file = self.path / "secret.key"
        self.cluster = self.path / "postgres"
        self.log = self.path / "postgres.log"
        # Held by every PostgreSQL process, so it is free exactly when the last one has gone.
        self.cluster_lock = self.path / "postgres.lock"
        self.programs = self.path / "postgres.programs"
        self.visitors_lock = self.path / "postgres.visitors"
        self._lock = self.path / "cairn.lock"

    @property
    def has_database(self) -> bool:
        return (self.cluster / "PG_VERSION").exists()

    @contextmanager
    def claimed(self) -> Iterator[None]:
        """Be the one process that runs this folder's PostgreSQL."""
        if self.path.exists() and not self.path.is_dir():
            raise StartupError(f"the data folder {self.path} is a file")
        self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock = open_private(self._lock)
        try:
            if not try_lock(lock):
                holder = os.read(lock, 20).decode(errors="replace").strip()
                raise FolderInUse(
                    f"the data folder {self.path} is in use by another Cairn (process {holder})"
                )
            os.ftruncate(lock, 0)
            os.write(lock, f"{os.getpid()}\n".encode())
            yield
        finally:
            os.close(lock)

    def admit(self, account: Account) -> None:
        """Let PostgreSQL's user through this folder. No parent is opened, nor a folder with others' files."""
        if account.can_reach(self.path):
            return
        ours = ("postgres", self.key_file.name, self._lock.name)
        shared = any(not entry.name.startswith(ours) for entry in self.path.iterdir())
        if shared or not account.can_reach(self.path.parent):
            closed = next(p for p in [*reversed(self.path.parents), self.path] if not account.can_reach(p))
            raise StartupError(
                f"as root, PostgreSQL runs as the user `{account.name}`, who cannot reach the data folder "
                f"{self.path} because {closed} is closed to them: choose another, like {default_location()}"
            )
        self.path.chmod(self.path.stat().st_mode | stat.S_IXGRP | stat.S_IXOTH)
