"""Freeze what this release stores, for every later one to open. `python -m tests.releases.freeze`

It writes a folder named after the version, and never one that exists: a released fixture is not made again.
"""

import gzip
import json
import subprocess
import sys
import tomllib
from pathlib import Path

from service.store.postgres.programs import find_programs
from tests.releases import surface
from tests.releases.sample import ENVIRONMENT, fill
from tests.support.client import Client
from tests.support.postgres import Databases, any_postgres
from tests.support.server import ROOT, Server

FOLDER = Path(__file__).parent


def main():
    folder = FOLDER / tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    if folder.exists():
        sys.exit(f"{folder} exists. Raise the version first.")
    with any_postgres() as url:
        databases = Databases(url)
        server = Server(databases.create(), env=ENVIRONMENT).start()
        try:
            expected = fill(Client(server))
            folder.mkdir()
            server.cli("backup", folder / "cairn.backup").check_returncode()
            options = ["--inserts", "--no-owner", "--no-privileges", "--exclude-table-data=uptime"]
            dump = subprocess.check_output(
                [find_programs().folder / "pg_dump", *options, server.database_url]
            )
        finally:
            server.stop()
            databases.drop_all()
    # Lines with a backslash first are for psql alone.
    statements = b"".join(line for line in dump.splitlines(keepends=True) if not line.startswith(b"\\"))
    (folder / "database.sql.gz").write_bytes(gzip.compress(statements, mtime=0))
    (folder / "expected.json.gz").write_bytes(gzip.compress(json.dumps(expected).encode(), mtime=0))
    surface.freeze(folder.name)


if __name__ == "__main__":
    main()
