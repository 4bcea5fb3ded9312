"""Stopping a child when this process dies, however it dies."""

import subprocess


class Tether:
    """A shell that waits on a pipe from us. The kernel closes the pipe even after `kill -9`."""

    def __init__(self, pid: int, signal_name: str) -> None:
        self._shell = subprocess.Popen(
            ["/bin/sh", "-c", 'read -r _; kill -s "$1" "$2"', "cairn-tether", signal_name, str(pid)],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            cwd="/",
            start_new_session=True,
        )

    def release(self) -> None:
        """Call this once the child has ended, before its id can go to another process."""
        self._shell.kill()
        self._shell.communicate()
