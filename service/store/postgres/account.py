"""Who PostgreSQL runs as. It refuses to run as root."""

import os
import pwd
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from service.config import StartupError


@dataclass(frozen=True, slots=True)
class Account:
    uid: int
    gid: int

    @property
    def is_ours(self) -> bool:
        return self.uid == os.geteuid()

    @property
    def name(self) -> str:
        try:
            return pwd.getpwuid(self.uid).pw_name
        except KeyError:
            return str(self.uid)

    def spawn(self, command: Sequence[str | Path], **options: Any) -> subprocess.Popen[bytes]:
        """Start a program in a session of its own, so that Ctrl-C reaches Cairn first."""
        if not self.is_ours:
            options |= {"user": self.uid, "group": self.gid, "extra_groups": []}
        # The operator's PG variables, locale and secrets are not meant for this server.
        kept = {name: os.environ[name] for name in ("PATH", "LD_LIBRARY_PATH") if name in os.environ}
        return subprocess.Popen(
            command,
            env=kept | {"LC_ALL": "C"},
            cwd="/",
            stdin=subprocess.DEVNULL,
            start_new_session=True,
            **options,
        )

    def can_reach(self, path: Path) -> bool:
        return self.is_ours or self.spawn(["/bin/sh", "-c", 'test -x "$1"', "sh", path]).wait() == 0

    def make_private_folder(self, path: Path) -> None:
        path.mkdir(mode=0o700)
        if not self.is_ours:
            os.chown(path, self.uid, self.gid)


def account_for(cluster: Path) -> Account:
    """Ourselves; or as root the owner of the cluster, and for a new one an unprivileged user."""
    if os.geteuid() != 0:
        return Account(os.geteuid(), os.getegid())
    if cluster.exists() and (status := cluster.stat()).st_uid != 0:
        return Account(status.st_uid, status.st_gid)
    for name in ("cairn", "postgres", "nobody"):
        try:
            user = pwd.getpwnam(name)
        except KeyError:
            continue
        return Account(user.pw_uid, user.pw_gid)
    raise StartupError("PostgreSQL cannot run as root, and there is no user `cairn`, `postgres` or `nobody`")
