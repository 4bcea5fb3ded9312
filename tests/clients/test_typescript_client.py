"""The types that openapi-typescript makes with its default options, and Redocly's lint."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support.server import ROOT

HERE = Path(__file__).parent
OFFLINE = {"REDOCLY_TELEMETRY": "off", "REDOCLY_SUPPRESS_UPDATE_NOTICE": "true"}


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("typescript")
    for file in (HERE / "package.json", HERE / "calls.ts", ROOT / "openapi.yaml"):
        shutil.copy(file, folder)

    def run(command):
        ran = subprocess.run(
            command.split(), cwd=folder, env=os.environ | OFFLINE, capture_output=True, text=True
        )
        assert ran.returncode == 0, ran.stdout + ran.stderr
        return ran

    run("npm install --silent --no-audit --no-fund --no-package-lock")
    return run


def test_valid_calls_compile_and_mistakes_do_not(run):
    made = run("node_modules/.bin/openapi-typescript openapi.yaml -o cairn.ts")
    assert made.stderr == "" and "⚠" not in made.stdout
    run("node_modules/.bin/tsc --noEmit --strict --skipLibCheck --target es2022 --module nodenext calls.ts")


def test_redocly_finds_no_error(run):
    assert "Your API description is valid" in run("node_modules/.bin/redocly lint openapi.yaml").stderr
