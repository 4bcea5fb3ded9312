"""A disk that can be filled: a small file system where this machine lets one be mounted, and else a stand-in."""

import errno
import shutil
import subprocess
from contextlib import contextmanager

from tests.support.postgres import reachable_folder, sql

ROOM = "2g"
MARGIN_BYTES = 40 * 2**20

REFUSE_ENTRIES = """
    CREATE OR REPLACE FUNCTION disk_is_full() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
        RAISE disk_full USING MESSAGE = 'could not extend file: No space left on device';
    END $$
"""


def _mount(*arguments):
    return (
        bool(shutil.which("mount"))
        and not subprocess.run(["mount", *arguments], capture_output=True).returncode
    )


class Disk:
    """Put a data folder in `path`. `is_real` says whether that is a file system of its own."""

    def __init__(self, path, is_real):
        self.path, self.is_real = path, is_real

    def full(self, database_url):
        """A context. On a real disk, writes go on for as long as they fit into pages that exist."""
        return self._filled() if self.is_real else no_room_for_entries(database_url)

    @contextmanager
    def _filled(self):
        filler = self.path / "filler"
        # Shrunk first, so that there is little to fill.
        assert _mount("-o", f"remount,size={shutil.disk_usage(self.path).used + MARGIN_BYTES}", self.path)
        try:
            with filler.open("wb", buffering=0) as file:
                try:
                    while True:
                        file.write(bytes(2**20))
                except OSError as error:
                    if error.errno != errno.ENOSPC:
                        raise
            yield
        finally:
            filler.unlink()
            assert _mount("-o", f"remount,size={ROOM}", self.path)


@contextmanager
def fillable_disk():
    with reachable_folder() as path:
        is_real = _mount("-t", "tmpfs", "-o", f"size={ROOM},mode=755", "tmpfs", path)
        try:
            yield Disk(path, is_real)
        finally:
            if is_real:
                subprocess.run(["umount", "--lazy", path], check=True)


@contextmanager
def no_room_for_entries(database_url):
    """As on a full disk, new entries fail with PostgreSQL's own error, while rows that change in place do not."""
    sql(database_url, REFUSE_ENTRIES)
    sql(
        database_url,
        "CREATE TRIGGER no_room BEFORE INSERT ON entries FOR EACH ROW EXECUTE FUNCTION disk_is_full()",
    )
    try:
        yield
    finally:
        sql(database_url, "DROP TRIGGER no_room ON entries")
