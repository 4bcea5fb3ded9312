"""A byte changes on the disk itself, where PostgreSQL's own checksum finds it first."""

from tests.support.client import Client
from tests.support.damage import id_in

NONCE = "a nonce that is stored only once"


def test_a_page_that_fails_its_checksum_is_damage_and_can_still_be_backed_up(
    start_server, data_dir, tmp_path
):
    server = start_server(data_dir=data_dir)
    api = Client(server)
    broken, _ = api.new_match(ready=False)
    api.post(f"{broken}/ready", {"nonce": NONCE})
    # Enough to fill that page, so that the last of them lies on another.
    *_, sound = (api.new_match()[0] for _ in range(12))
    server.stop()
    (table,) = (file for file in data_dir.glob("*/base/*/*") if NONCE.encode() in file.read_bytes())
    table.write_bytes(table.read_bytes().replace(NONCE.encode(), NONCE.upper().encode(), 1))

    server.start()
    assert api.refused(409, "GET", broken)["stream"] == id_in(broken)
    assert api.get(f"{broken}/audit")["verified"] is False
    assert api.play(sound, 1)
    done = server.cli("backup", tmp_path / "cup.backup")
    assert done.returncode == 0, done.stderr
    assert id_in(broken) in done.stdout and "Log entries: 27." in done.stdout
