import socket
import subprocess
import sys
from pathlib import Path

import pytest

from service.cli.server_key import find_key, require_key, save_key
from service.cli.storage import Storage
from service.config import StartupError
from service.store.connect import connect
from service.store.postgres.folder import DataFolder
from tests.support.postgres import run
from tests.support.server import environment

URL = "postgresql://cairn@db.example.org/cairn"


@pytest.fixture(autouse=True)
def no_variables(monkeypatch):
    for name in ("CAIRN_SECRET_KEY", "CAIRN_DATA_DIR", "CAIRN_DATABASE_URL"):
        monkeypatch.delenv(name, raising=False)


def test_a_flag_beats_a_variable(monkeypatch, tmp_path):
    assert Storage.chosen(tmp_path, URL).folder is None
    monkeypatch.setenv("CAIRN_DATABASE_URL", URL)
    assert Storage.chosen(tmp_path, URL).folder.path == tmp_path.resolve()
    monkeypatch.setenv("CAIRN_DATA_DIR", str(tmp_path))
    assert Storage.chosen(tmp_path, URL).folder is None
    assert Storage.chosen(Path("other"), URL).folder.path.name == "other"


def test_a_key_file_reads_the_same_after_an_editor_has_saved_it(tmp_path):
    folder, key = DataFolder(tmp_path), bytes(range(32))
    save_key(folder, key)
    assert find_key(folder) == key
    folder.key_file.write_bytes(b"\xef\xbb\xbf" + key.hex().upper().encode() + b"\r\n")
    assert find_key(folder) == key
    folder.key_file.write_text(key.hex()[:-1])
    with pytest.raises(StartupError, match="damaged"):
        find_key(folder)


def test_the_variable_takes_hex_or_a_long_phrase(monkeypatch):
    monkeypatch.setenv("CAIRN_SECRET_KEY", "ab" * 32)
    assert require_key(None) == b"\xab" * 32
    monkeypatch.setenv("CAIRN_SECRET_KEY", "abcdbcdecdefdefgefghfghighijhijkijkljklmklmnlmnomnopnopq")
    assert require_key(None).hex() == "248d6a61d20638b8e5c026930c3e6039a33ce45964ff2167f6ecedd419db06c1"
    monkeypatch.setenv("CAIRN_SECRET_KEY", "short")
    with pytest.raises(StartupError, match=r"32 characters.*token_hex"):
        require_key(None)


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://ada:hunter2@{place}/cup",
        "postgresql://ada@{place}/cup?password=hunter2",
        "postgresql://ada:hunter2/x@{place}/cup",
        "postgresql://ada:x@hunter2@{place}/cup",
        "postgresql://ada:hunter2?x@{place}/cup",
        "postgresql://ada:hunter2#x@{place}/cup",
        "postgresql://ada:[hunter2@{place}/cup",
        "postgresql://ada:hunter2@{place}/cup?sslmode=maybe",
        "mysql://ada:hunter2@{place}/cup",
        "password=hunter2",
    ],
)
def test_no_failure_to_connect_shows_the_password(url):
    with socket.socket() as closed, pytest.raises(StartupError, match="database") as failure:
        closed.bind(("127.0.0.1", 0))
        run(connect(url.format(place=f"127.0.0.1:{closed.getsockname()[1]}")))
    assert "hunter2" not in str(failure.value)


def test_the_list_of_commands_loads_nothing_heavy():
    script = "import sys, service.cli.main as main; main.command_line(None); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], env=environment({}), text=True).split()
    assert not {"litestar", "asyncpg", "uvicorn", "sqlalchemy", "httpx"} & set(loaded)
