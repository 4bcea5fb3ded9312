"""A real `cairn serve` process."""

import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from service.store.postgres.tether import Tether

ROOT = Path(__file__).parents[2]
CAIRN = (sys.executable, "-m", "service.cli.main")
SECRET_KEY = "5e" * 32
ORGANIZER_KEY = "organizer-key-for-the-tests"
PATIENCE_SECONDS = 90


def environment(variables):
    """Ours without its CAIRN_ variables, and then those given. None leaves one out."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("CAIRN_")}
    # Many tests start a process, and each would otherwise compile the project again.
    merged = inherited | {"PYTHONPATH": ROOT, "PYTHONDONTWRITEBYTECODE": None} | variables
    return {name: str(value) for name, value in merged.items() if value is not None}


def cairn(*arguments, env=None, cwd=None, command=CAIRN):
    """Run one command to its end. The result has returncode, stdout and stderr."""
    return subprocess.run(
        [*command, *map(str, arguments)],
        env=environment(env or {}),
        cwd=cwd,
        capture_output=True,
        text=True,
        timeout=PATIENCE_SECONDS,
    )


class Server:
    """On `database_url`, or on a private PostgreSQL in `data_dir`. It keeps its port across restarts."""

    def __init__(
        self,
        database_url=None,
        *,
        data_dir=None,
        secret_key=SECRET_KEY,
        organizer_key=ORGANIZER_KEY,
        rate_limit=0,
        args=(),
        env=None,
        command=CAIRN,
    ):
        self.database_url = database_url
        self.data_dir = data_dir
        self.secret_key = secret_key
        self.organizer_key = organizer_key
        self.port = 0
        self.process = None
        self._command = [*command, "serve", *map(str, args)]
        self._output = b""
        self._env = {
            "CAIRN_DATABASE_URL": database_url,
            "CAIRN_DATA_DIR": data_dir,
            "CAIRN_SECRET_KEY": secret_key,
            "CAIRN_ORGANIZER_KEY": organizer_key,
            "CAIRN_RATE_LIMIT": rate_limit,
            "CAIRN_WEBHOOK_ALLOW": "127.0.0.0/8",
        } | (env or {})

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def output(self):
        """All that the latest process has printed, on either stream."""
        if self.process is not None:
            self._output = os.pread(self._log.fileno(), os.fstat(self._log.fileno()).st_size, 0)
        return self._output.decode(errors="replace")

    def cli(self, *arguments):
        """Run another `cairn` command on this server's data."""
        return cairn(*arguments, env=self._env)

    def launch(self):
        """Start without waiting, so that several can start together. Follow it with `start`."""
        self._log = tempfile.TemporaryFile()  # noqa: SIM115
        self.process = subprocess.Popen(
            self._command,
            env=environment({"CAIRN_PORT": self.port} | self._env),
            cwd="/",
            stdin=subprocess.DEVNULL,
            stdout=self._log,
            stderr=self._log,
        )
        self._tether = Tether(self.process.pid, "TERM")
        return self

    def start(self):
        if self.process is None:
            self.launch()
        self.port = int(self.wait_for(r"Cairn is serving at http://\S+:(\d+)\s")[1])
        return self

    def wait_for(self, pattern, seconds=PATIENCE_SECONDS):
        """The first match of a regular expression in the output."""
        deadline = time.monotonic() + seconds
        while True:
            ended = self.process.poll() is not None
            if found := re.search(pattern, self.output):
                return found
            if ended or time.monotonic() > deadline:
                self.kill()
                raise AssertionError(f"cairn serve never printed {pattern!r}:\n{self.output}")
            time.sleep(0.02)

    def stop(self):
        """SIGTERM. Gives the exit status."""
        if self.process is None:
            return None
        self.process.terminate()
        try:
            self.process.wait(PATIENCE_SECONDS)
        finally:
            status = self.kill()
        return status

    def kill(self):
        """SIGKILL."""
        if self.process is None:
            return None
        self.process.kill()
        status = self.process.wait()
        self._tether.release()
        self._output = self.output.encode()
        self._log.close()
        self.process = None
        return status

    def restart(self):
        self.stop()
        return self.start()
