"""Running the private PostgreSQL as a child that stops with Cairn and comes back when it is killed."""

import logging
import os
import shutil
import signal
import socket
import sys
import threading
import time
from collections.abc import Mapping
from contextlib import suppress
from typing import Self

from service.config import StartupError
from service.store.postgres import cluster
from service.store.postgres.account import account_for
from service.store.postgres.folder import DataFolder, FolderInUse, open_private, try_lock
from service.store.postgres.tether import Tether

log = logging.getLogger("cairn.postgres")

LONGEST_LOG_BYTES = 10_000_000
SHUTDOWN_SECONDS = 60
# The places of two lines in postmaster.pid.
PID_LINE, STATUS_LINE = 0, 7


def _pid_file(folder: DataFolder, line: int) -> str:
    try:
        return (folder.cluster / "postmaster.pid").read_text(errors="replace").splitlines()[line].strip()
    except (FileNotFoundError, IndexError):
        return ""


def _listens(folder: DataFolder) -> bool:
    with socket.socket(socket.AF_UNIX) as probe:
        return probe.connect_ex(str(cluster.socket_folder(folder) / cluster.SOCKET_NAME)) == 0


def is_ready(folder: DataFolder) -> bool:
    return _pid_file(folder, STATUS_LINE) in ("ready", "standby") and _listens(folder)


class PrivatePostgres:
    """Enter it while the folder is claimed. `durable=False` is for data that will be thrown away."""

    def __init__(
        self, folder: DataFolder, *, durable: bool = True, settings: Mapping[str, str] | None = None
    ) -> None:
        self.url = cluster.database_url(folder)
        self._folder = folder
        self._durable = durable
        self._settings = {
            "listen_addresses": "",
            "port": str(cluster.PORT),
            "unix_socket_permissions": "0700",
            "max_connections": "300",
            "fsync": "on" if durable else "off",
            # A failed statement's values may hold a match's secret.
            "log_error_verbosity": "terse",
            # systemd's RemoveIPC empties a user's part of /dev/shm at logout, after which no session could begin.
            "dynamic_shared_memory_type": "mmap",
            # Those are files, so this much is set aside in memory, where a full disk cannot deny it.
            "min_dynamic_shared_memory": "16MB",
            # There, fsync leaves data in the drive's own cache.
            **({"wal_sync_method": "fsync_writethrough"} if sys.platform == "darwin" else {}),
            **(settings or {}),
        }
        self._account = account_for(folder.cluster)
        self._stopping = threading.Event()
        self._changing = threading.Lock()
        self._keeper = threading.Thread(target=self._keep_running, name="postgres-keeper", daemon=True)

    @property
    def pid(self) -> int:
        return self._process.pid

    def __enter__(self) -> Self:
        self._folder.admit(self._account)
        self._programs = cluster.programs_for(self._folder, self._account)
        if not self._folder.has_database:
            cluster.create(self._folder, self._account, self._programs, self._durable)
        self._start()
        self._keeper.start()
        return self

    def __exit__(self, *_: object) -> None:
        with self._changing:
            self._stopping.set()
            self._process.send_signal(signal.SIGINT)  # PostgreSQL's fast shutdown
        self._keeper.join()
        self._remove_socket_folder()

    def _remove_socket_folder(self) -> None:
        if (sockets := cluster.socket_folder(self._folder)) != self._folder.cluster:
            shutil.rmtree(sockets, ignore_errors=True)

    def _start(self) -> None:
        lock = open_private(self._folder.cluster_lock)
        try:
            self._clear_remains(lock)
            self._spawn(lock)
        finally:
            os.close(lock)
        try:
            while not is_ready(self._folder):
                if self._process.poll() is not None:
                    raise StartupError(f"PostgreSQL did not start: {self._complaint()} ({self._folder.log})")
                time.sleep(0.01)
        except BaseException:
            self._process.send_signal(signal.SIGINT)
            self._process.wait()
            self._tether.release()
            self._remove_socket_folder()
            raise

    def _clear_remains(self, lock: int) -> None:
        """Wait out the server of a killed Cairn, and remove lock files whose ids may have been reused."""
        if not try_lock(lock):
            if _listens(self._folder):
                with suppress(ProcessLookupError, ValueError):
                    os.kill(int(_pid_file(self._folder, PID_LINE)), signal.SIGINT)
            if not try_lock(lock, SHUTDOWN_SECONDS):
                raise FolderInUse(f"an earlier PostgreSQL in {self._folder.path} has not stopped")
        if _listens(self._folder):
            raise FolderInUse(f"the data folder {self._folder.path} is in use by another PostgreSQL")
        (self._folder.cluster / "postmaster.pid").unlink(missing_ok=True)
        (cluster.socket_folder(self._folder) / f"{cluster.SOCKET_NAME}.lock").unlink(missing_ok=True)

    def _spawn(self, lock: int) -> None:
        folder = self._folder
        sockets = cluster.make_socket_folder(folder, self._account)
        settings = {**self._settings, "unix_socket_directories": str(sockets)}
        if folder.log.exists() and folder.log.stat().st_size > LONGEST_LOG_BYTES:
            folder.log.replace(folder.log.with_suffix(".log.old"))
        with open(open_private(folder.log, os.O_WRONLY | os.O_APPEND), "ab") as output:
            self._log_start = output.tell()
            self._process = self._account.spawn(
                [
                    self._programs / "postgres",
                    "-D",
                    folder.cluster,
                    *(f"--{k}={v}" for k, v in settings.items()),
                ],
                stdout=output,
                stderr=output,
                pass_fds=[lock],
            )
        self._tether = Tether(self._process.pid, "INT")

    def _complaint(self) -> str:
        lines = self._folder.log.read_bytes()[self._log_start :].decode(errors="replace").splitlines()
        grave = [line for line in lines if "FATAL:" in line or "PANIC:" in line]
        return (grave or lines or ["it gave no reason"])[0].split(":  ", 1)[-1]

    def _keep_running(self) -> None:
        while True:
            status = self._process.wait()
            self._tether.release()
            with self._changing:
                if self._stopping.is_set():
                    return
                log.error("PostgreSQL ended with status %s; starting it again", status)
                try:
                    self._start()
                    continue
                except (StartupError, OSError) as error:
                    log.error("%s", error)
            self._stopping.wait(1)
