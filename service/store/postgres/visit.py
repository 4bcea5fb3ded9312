"""A short command's use of a data folder: the PostgreSQL that is running there, or else one of its own."""

import fcntl
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from service.store.postgres import cluster
from service.store.postgres.folder import DataFolder, FolderInUse, open_private
from service.store.postgres.server import PrivatePostgres, is_ready

PATIENCE_SECONDS = 60


@contextmanager
def visit(folder: DataFolder) -> Iterator[str]:
    deadline = time.monotonic() + PATIENCE_SECONDS
    with ExitStack() as stack:
        visitors = stack.enter_context(open(open_private(folder.visitors_lock)))
        while True:
            fcntl.flock(visitors, fcntl.LOCK_SH)
            try:
                stack.enter_context(folder.claimed())
            except FolderInUse:
                if is_ready(folder):
                    break
                if time.monotonic() > deadline:
                    raise
                fcntl.flock(visitors, fcntl.LOCK_UN)
                time.sleep(0.05)
            else:
                stack.enter_context(PrivatePostgres(folder))
                # Other commands may have come to use this server: it stops after the last of them.
                stack.callback(fcntl.flock, visitors, fcntl.LOCK_EX)
                break
        yield cluster.database_url(folder)
