import os
import re
import shutil
import subprocess

import pytest

from tests.support.server import ROOT


def test_the_curl_lines_play_a_whole_match(server):
    if not (shutil.which("curl") and shutil.which("jq")) and not os.environ.get("CAIRN_REQUIRE_PROGRAMS"):
        pytest.skip("curl and jq are not both installed")
    (script,) = [
        block
        for block in re.findall(r"```sh\n(.*?)```", (ROOT / "README.md").read_text(), re.S)
        if "curl" in block
    ]
    variables = {"PATH": os.environ["PATH"], "URL": server.url, "KEY": server.organizer_key}
    done = subprocess.run(["sh", "-ec", script], env=variables, capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.startswith("playing\nA match is set up for Ada and Bo.")
    assert re.search(r"(Ada|Bo) wins the match\.\n$", done.stdout)
