"""An earlier release's own code, taken from the repository's history."""

import os
import subprocess
import sys

import pytest

from tests.support.server import ROOT

COMMITS = {"0.1.0": "8b1e7a9"}


def unpack(version, folder):
    """Gives the command that stands for that release's `cairn`."""
    archive = ["git", "-C", ROOT, "archive", COMMITS[version], "domain", "service", "migrations"]
    try:
        packed = subprocess.run(archive, capture_output=True, check=True).stdout
    except (FileNotFoundError, subprocess.CalledProcessError):
        give_up = pytest.fail if os.environ.get("CAIRN_REQUIRE_PROGRAMS") else pytest.skip
        give_up(f"This needs git, and a clone whose history holds release {version}.")
    subprocess.run(["tar", "-x", "-C", folder], input=packed, check=True)
    return "env", f"PYTHONPATH={folder}", sys.executable, "-P", "-m", "service.cli.main"
