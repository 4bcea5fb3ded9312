"""The JavaScript checks fail new files, and leave the older ones alone."""

import subprocess
import sys

import pytest

from tests.support.server import ROOT, environment

SOUND = "/** @param {number} count */\nexport const twice = (count) => 2 * count;\n"
UNTYPED = "export const twice = (count) => 2 * count;\n"
SLOPPY = "export const same = Math.random() == 1;\n"
OLD_FILE = "service/web/static/js/home.js"


@pytest.mark.skipif(not (ROOT / "node_modules").exists(), reason="`make lint-js` installs the tools")
@pytest.mark.parametrize(
    ("files", "fault"),
    [
        ({"service/new.js": SOUND, "tests/new.js": UNTYPED}, None),
        ({"service/new.js": 'import "./web/static/js/home.js";\n', OLD_FILE: UNTYPED + SLOPPY}, None),
        ({"service/new.js": UNTYPED}, "implicitly has an 'any' type"),
        ({"tests/new.js": SLOPPY}, "noDoubleEquals"),
    ],
)
def test_which_files_are_checked(tmp_path, files, fault):
    (tmp_path / "node_modules").symlink_to(ROOT / "node_modules")
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    command = [sys.executable, "-m", "scripts.check_js"]
    checked = subprocess.run(command, cwd=tmp_path, env=environment({}), capture_output=True, text=True)
    assert checked.returncode == (1 if fault else 0), checked.stdout + checked.stderr
    assert fault is None or fault in checked.stdout + checked.stderr
