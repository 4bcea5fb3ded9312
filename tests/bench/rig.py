"""What the benchmarks share: a durable PostgreSQL, the servers, and a way to print findings."""

import os
import platform
import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path

from service.store.postgres.folder import DataFolder
from service.store.postgres.server import PrivatePostgres
from tests.support.client import eventually
from tests.support.postgres import Databases, reachable_folder, sql
from tests.support.server import ROOT, Server


class Rig:
    def __init__(self, stack, postgres_url):
        self._stack = stack
        self.postgres_url = postgres_url
        self.databases = Databases(postgres_url)

    def cairn(self, database_url=None):
        server = Server(database_url or self.databases.create()).start()
        self._stack.callback(server.stop)
        return server

    def other(self, *arguments, **variables):
        """The peer or the ceiling. Gives its port."""
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        # Not as __main__: the peer stores its events under their module's name.
        script = "import sys; from tests.bench.peer import serve; serve(*sys.argv[1:])"
        command = [sys.executable, "-c", script, str(port), *arguments]
        process = subprocess.Popen(command, cwd=ROOT, env=os.environ | variables)
        self._stack.callback(process.wait)
        self._stack.callback(process.terminate)
        eventually(lambda: _listens(port))
        return port

    def delay_commits(self, microseconds):
        for setting in (f"commit_delay = {microseconds}", "commit_siblings = 0"):
            sql(self.postgres_url, f"ALTER SYSTEM SET {setting}")
        sql(self.postgres_url, "SELECT pg_reload_conf()")


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def rig():
    with reachable_folder() as path, ExitStack() as stack:
        folder = DataFolder(path)
        stack.enter_context(folder.claimed())
        url = stack.enter_context(PrivatePostgres(folder)).url
        version, fsync, commit = sql(
            url,
            "SELECT current_setting('server_version'), current_setting('fsync'), current_setting('synchronous_commit')",
        )[0]
        assert (fsync, commit) == ("on", "on")
        print(
            f"{os.cpu_count()} cores, {_processor()}, Python {platform.python_version()}, PostgreSQL {version}"
        )
        yield Rig(stack, url)


def _processor():
    info = Path("/proc/cpuinfo")
    lines = info.read_text().splitlines() if info.exists() else []
    return next(
        (line.partition(": ")[2] for line in lines if line.startswith("model name")), platform.machine()
    )


def verdict(what, figure, met):
    print(f"{'met   ' if met else 'MISSED'} {what}: {figure}", flush=True)
