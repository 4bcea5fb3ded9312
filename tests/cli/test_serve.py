import os
import re
import signal
import socket
import stat
import subprocess

import httpx
import pytest

from tests.support.client import eventually
from tests.support.postgres import sql
from tests.support.server import SECRET_KEY, cairn

MATCH = {"game": "pebble_poking", "players": [{"name": "Ada"}, {"name": "Bo"}]}


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def new_match(server, key):
    made = httpx.post(f"{server.url}/v1/matches", json=MATCH, headers=bearer(key))
    assert made.status_code == 201, made.text
    return f"{server.url}/v1/matches/{made.json()['match']['id']}"


def is_listening(server):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", server.port)) == 0


def test_the_life_of_a_data_folder(start_server, data_dir, refusal):
    server = start_server(data_dir=data_dir, secret_key=None, organizer_key=None)
    key = re.search(r"only this once:\s+(\S+)", server.output)[1]
    assert f"{server.url}/desk#key={key}\n" in server.output
    assert stat.S_IMODE((data_dir / "secret.key").stat().st_mode) == 0o600
    match = new_match(server, key)

    assert f"in use by another Cairn (process {server.process.pid})" in refusal(
        server.cli("serve", "--port", 0)
    )
    assert "1 stream" in server.cli("rebuild").stdout

    os.kill(int((data_dir / "postgres/postmaster.pid").read_text().split()[0]), signal.SIGKILL)
    server.wait_for("starting it again")
    eventually(lambda: httpx.post(f"{match}/ready", headers=bearer(key)).status_code in (200, 409))

    server.kill()
    server.start()
    assert key not in server.output and f"{server.url}/desk\n" in server.output
    assert httpx.get(match).json()["status"] == "playing"

    assert server.stop() == 0
    assert not (data_dir / "postgres/postmaster.pid").exists()
    assert "active" in server.cli("keys").stdout

    (data_dir / "secret.key").unlink()
    assert "secret.key is missing" in refusal(server.cli("serve", "--port", 0))
    assert not (data_dir / "secret.key").exists()


def test_sigterm_ends_open_feeds_cleanly(start_server):
    server = start_server(args=["--public-url", "https://cup.example.org/"])
    assert "https://cup.example.org/desk\n" in server.output
    assert server.organizer_key not in server.output
    with httpx.stream("GET", f"{new_match(server, server.organizer_key)}/live", timeout=30) as feed:
        assert server.stop() == 0
        feed.read()  # raises if the stream was cut rather than ended
    assert "graceful shutdown exceeded" not in server.output


def test_a_worker_is_replaced_and_none_outlives_the_server(start_server):
    server = start_server(env={"CAIRN_WORKERS": 2})
    match = new_match(server, server.organizer_key)

    def workers():
        listed = subprocess.run(
            ["pgrep", "-P", str(server.process.pid), "-f", "spawn_main"], capture_output=True
        )
        return set(map(int, listed.stdout.split()))

    first = workers()
    assert len(first) == 2
    os.kill(min(first), signal.SIGKILL)
    eventually(lambda: len(workers() - first) == 1)
    assert httpx.get(match, timeout=30).status_code == 200
    server.kill()
    eventually(lambda: not is_listening(server))


def test_a_busy_port_is_refused_before_anything_is_made(data_dir, refusal):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert f"{port}: the port is in use" in refusal(
            cairn("serve", "--port", port, "--data-dir", data_dir)
        )
    assert not data_dir.exists()


def test_an_unreachable_database_is_named_without_its_password(refusal):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        place = f"127.0.0.1:{closed.getsockname()[1]}/cup"
        url = f"postgresql://ada:hunter2@{place}"
        result = cairn("serve", "--port", 0, "--database-url", url, env={"CAIRN_SECRET_KEY": SECRET_KEY})
    assert f"cannot reach the database at {place}" in refusal(result)
    assert "hunter2" not in result.stdout + result.stderr


@pytest.mark.parametrize(
    ("variables", "cause"),
    [
        ({}, "token_hex"),
        ({"CAIRN_SECRET_KEY": "77" * 32}, "another server key"),
        ({"CAIRN_ORGANIZER_KEY": "short"}, "20 characters"),
        ({"CAIRN_RATE_LIMIT": "-1"}, "CAIRN_RATE_LIMIT"),
        ({"CAIRN_WEBHOOK_ALLOW": "localhost"}, "CAIRN_WEBHOOK_ALLOW"),
    ],
)
def test_a_missing_or_wrong_setting_is_one_line(server, refusal, variables, cause):
    assert cause in refusal(cairn("serve", "--port", 0, "--database-url", server.database_url, env=variables))


def test_a_database_of_a_newer_cairn_is_left_alone(database_url, refusal):
    sql(database_url, "UPDATE alembic_version SET version_num = '9999'")
    assert "newer Cairn" in refusal(cairn("migrate", "--database-url", database_url))
