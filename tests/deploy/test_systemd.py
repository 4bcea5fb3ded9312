import configparser
import secrets
import socket
import sys

import httpx
import pytest

from tests.support.server import PATIENCE_SECONDS, ROOT


@pytest.mark.skipif(sys.platform != "linux", reason="systemd is Linux's")
@pytest.mark.parametrize(("abstract", "workers"), [(False, 1), (True, 2)])
def test_the_unit_waits_for_word_that_the_main_process_sends_once_it_serves(
    start_server, data_dir, abstract, workers
):
    unit = configparser.ConfigParser(strict=False)
    unit.read(ROOT / "deploy/cairn.service")
    assert unit["Service"]["Type"] == "notify"

    address = f"@cairn-test-{secrets.token_hex(8)}" if abstract else str(data_dir)
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as manager:
        manager.bind(address.replace("@", "\0"))
        manager.setsockopt(socket.SOL_SOCKET, socket.SO_PASSCRED, 1)
        manager.settimeout(PATIENCE_SECONDS)
        server = start_server(wait=False, args=["--workers", workers], env={"NOTIFY_SOCKET": address})
        message, ((_, _, sender),), *_ = manager.recvmsg(100, 100)
    assert "Cairn is serving" in server.output
    assert (message, int.from_bytes(sender[:4], sys.byteorder)) == (b"READY=1", server.process.pid)
    assert httpx.get(f"{server.start().url}/readyz").status_code == 200
