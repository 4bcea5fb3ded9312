import os
import signal
import stat
import subprocess
import sys
import time

import pytest

from service.config import StartupError
from service.store.postgres import cluster
from service.store.postgres.folder import DataFolder, FolderInUse, open_private, try_lock
from service.store.postgres.server import PrivatePostgres, is_ready
from tests.support.postgres import reachable_folder, sql
from tests.support.server import environment

as_root = pytest.mark.skipif(os.geteuid() != 0, reason="only root runs PostgreSQL as another user")

HOLD = """
import sys, time, pathlib
from service.store.postgres.folder import DataFolder
from service.store.postgres.server import PrivatePostgres
folder = DataFolder(pathlib.Path(sys.argv[1]))
with folder.claimed(), PrivatePostgres(folder):
    print("ready", flush=True)
    sys.stdin.read()
"""


@pytest.fixture(scope="module")
def folder():
    """With one row in it, and a path that no socket could have."""
    with reachable_folder() as parent:
        folder = DataFolder(parent / ("Zoë's cup, 100% " + "long " * 20) / "data")
        with folder.claimed(), PrivatePostgres(folder, durable=False) as postgres:
            sql(postgres.url, "CREATE TABLE kept AS SELECT 7 AS n")
        yield folder


def kept(postgres):
    return sql(postgres.url, "SELECT n FROM kept")[0]["n"]


def all_processes_end(folder):
    with open(open_private(folder.cluster_lock)) as lock:
        return try_lock(lock.fileno(), 30)


def test_it_is_durable_private_and_leaves_nothing_running(folder):
    sockets = cluster.socket_folder(folder)
    with folder.claimed(), PrivatePostgres(folder) as postgres:
        assert kept(postgres) == 7
        shown = [sql(postgres.url, f"SHOW {name}")[0][0] for name in ("fsync", "synchronous_commit")]
        assert shown == ["on", "on"]
        assert sql(postgres.url, "SHOW listen_addresses")[0][0] == ""
        assert stat.S_IMODE(sockets.stat().st_mode) == 0o700
        assert folder.cluster.stat().st_uid != 0
    assert all_processes_end(folder)
    assert not sockets.exists()


def test_a_killed_postgres_comes_back(folder):
    with folder.claimed(), PrivatePostgres(folder) as postgres:
        killed = postgres.pid
        os.kill(killed, signal.SIGKILL)
        deadline = time.monotonic() + 30
        while (postgres.pid == killed or not is_ready(folder)) and time.monotonic() < deadline:
            time.sleep(0.02)
        assert kept(postgres) == 7


def test_it_stops_when_its_owner_is_killed_and_the_folder_is_free_again(folder):
    command = [sys.executable, "-c", HOLD, folder.path]
    with subprocess.Popen(
        command, env=environment({}), stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as owner:
        assert owner.stdout.readline() == b"ready\n"
        with pytest.raises(FolderInUse, match=f"process {owner.pid}"), folder.claimed():
            pass
        owner.kill()
    assert all_processes_end(folder)
    with folder.claimed(), PrivatePostgres(folder) as postgres:
        assert kept(postgres) == 7


def test_a_pid_file_from_before_a_reboot_is_not_believed(folder):
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as bystander:
        (folder.cluster / "postmaster.pid").write_text(f"{bystander.pid}\n")
        with folder.claimed(), PrivatePostgres(folder) as postgres:
            assert kept(postgres) == 7
        assert bystander.poll() is None


def test_a_failed_start_gives_the_reason_of_postgres(folder):
    broken = PrivatePostgres(folder, settings={"shared_buffers": "plenty"})
    with pytest.raises(StartupError, match=r"did not start: invalid value.*plenty"), folder.claimed(), broken:
        pass
    assert not cluster.socket_folder(folder).exists()


def test_a_folder_keeps_to_its_major_version(data_dir):
    folder = DataFolder(data_dir)
    folder.cluster.mkdir(parents=True)
    (folder.cluster / "PG_VERSION").write_text("99\n")
    with pytest.raises(StartupError, match="made by PostgreSQL 99"), PrivatePostgres(folder):
        pass


@as_root
@pytest.mark.parametrize("inside", ["data", "."])
def test_root_opens_up_neither_a_parent_nor_a_folder_of_other_files(data_dir, inside):
    data_dir.mkdir(mode=0o700)
    (data_dir / "diary.txt").touch()
    folder = DataFolder(data_dir / inside)
    with (
        pytest.raises(StartupError, match=f"{data_dir} is closed"),
        folder.claimed(),
        PrivatePostgres(folder),
    ):
        pass
    assert stat.S_IMODE(data_dir.stat().st_mode) == 0o700


@pytest.mark.skipif(sys.platform != "linux", reason="it goes by Linux's PostgreSQL lacking that method")
def test_on_macos_it_is_told_to_write_through_the_drives_cache(folder, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        postgres = PrivatePostgres(folder)
    with (
        folder.claimed(),
        pytest.raises(StartupError, match=r"wal_sync_method.*fsync_writethrough"),
        postgres,
    ):
        pass
