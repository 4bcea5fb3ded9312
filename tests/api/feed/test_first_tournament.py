"""docs/first-tournament.md, run as it stands."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from tests.support.client import eventually
from tests.support.receiver import DISCORD_PATH
from tests.support.server import ROOT
from tests.support.tournaments import Cup


def blocks(language):
    return "".join(
        re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs/first-tournament.md").read_text(), re.S)
    )


def test_the_page_leads_to_a_champion_and_two_working_announcers(org, receiver, tmp_path):
    if not (shutil.which("curl") and shutil.which("jq")) and not os.environ.get("CAIRN_REQUIRE_PROGRAMS"):
        pytest.skip("curl and jq are not both installed")
    given = {
        "PATH": os.environ["PATH"],
        "URL": org.server.url,
        "KEY": org.key,
        "DISCORD": receiver.url + DISCORD_PATH,
    }
    script = blocks("sh") + "printenv BOT_KEY"
    done = subprocess.run(["sh", "-ec", script], env=given, capture_output=True, text=True, timeout=120)
    *printed, key = done.stdout.splitlines()
    assert (done.stderr, printed) == ("", ["The test arrived.", "1. Ada", "2. Bo", "3. Cy", "3. Di"])

    def announced(count):
        command, variables = [sys.executable, "-c", blocks("python")], {"URL": org.server.url, "BOT_KEY": key}
        with subprocess.Popen(
            command, env=variables, cwd=tmp_path, stdout=subprocess.PIPE, encoding="utf-8"
        ) as bot:
            try:
                lines = [bot.stdout.readline().rstrip() for _ in range(count)]
                last, newest = tmp_path / "last-event.txt", org.events()[-1]["id"]
                eventually(lambda: last.exists() and last.read_text() == newest)
                return lines
            finally:
                bot.terminate()

    told = blocks("text").splitlines()
    assert announced(len(told)) == told
    messages = [request.json for request in receiver.taken(1 + len(told))[1:]]
    assert [message["content"].partition(" <")[0] for message in messages] == told
    assert messages[1]["allowed_mentions"]["users"] == ["100000000000000001"]
    Cup(org, 2)
    assert announced(2)[0] == "Cup starts with 2 entrants."
