import gzip
import random
import stat
from types import SimpleNamespace

import httpx
import pytest

from service.config import Config, StartupError
from service.store import backup_file
from service.store.backup import KEPT_TABLES
from service.usecases import backup
from service.usecases.kinds.registry import KINDS
from tests.support.postgres import run, sql
from tests.support.server import ORGANIZER_KEY, SECRET_KEY, Server, cairn

ORGANIZER = {"Authorization": f"Bearer {ORGANIZER_KEY}"}
# Each would end a row or a table if it were not escaped.
MATCH = {"game": "pebble_poking", "players": [{"name": "\\."}, {"name": "Zoë \\N 🪨"}]}
WITH_KEY = {"CAIRN_SECRET_KEY": SECRET_KEY}


@pytest.fixture(scope="module")
def source(databases, tmp_path_factory):
    """A running server with one ended and one running match, and its backups."""
    server = Server(databases.create()).start()
    folder = tmp_path_factory.mktemp("backups")
    with httpx.Client(base_url=server.url, headers=ORGANIZER) as http:
        made = [http.post("/v1/matches", json=MATCH).json() for _ in range(2)]
        ended, running = (f"/v1/matches/{each['match']['id']}" for each in made)
        for match in (ended, running):
            http.post(f"{match}/ready").raise_for_status()
        http.post(f"{ended}/moves", json={"type": "resign", "seat": 0}).raise_for_status()
    bare, keyed = folder / "bare.backup", folder / "keyed.backup"
    said = server.cli("backup", bare).stdout
    assert server.cli("backup", keyed, "--with-key").returncode == 0
    yield SimpleNamespace(
        server=server,
        ended=ended,
        running=running,
        tokens=made[1]["tokens"],
        bare=bare,
        keyed=keyed,
        said=said,
    )
    server.stop()


def test_a_backup_is_private_and_holds_the_key_only_when_asked(source):
    assert stat.S_IMODE(source.bare.stat().st_mode) == 0o600
    assert "is needed to restore" in source.said
    assert SECRET_KEY.encode() not in gzip.decompress(source.bare.read_bytes())
    assert SECRET_KEY.encode() in gzip.decompress(source.keyed.read_bytes())


def test_a_round_trip_keeps_everything_but_the_secret_of_a_running_match(source, data_dir, start_server):
    restored = cairn("restore", source.keyed, "--data-dir", data_dir)
    assert restored.returncode == 0, restored.stderr
    copy = start_server(data_dir=data_dir, secret_key=None, organizer_key=None)

    def both(path):
        answers = [httpx.get(server.url + path, headers=ORGANIZER) for server in (source.server, copy)]
        return [answer.raise_for_status().json() for answer in answers]

    for path in ("", "/replay", "/receipt"):
        before, after = both(source.ended + path)
        assert before == after
    before, after = both("/v1/matches?status=finished")
    assert before == after and len(after["matches"]) == 1

    # A version may mean another entry after a restore, so it is no longer enough for a 304.
    known = {
        "If-None-Match": httpx.get(source.server.url + source.running, headers=ORGANIZER).headers["etag"]
    }
    assert "-" not in known["If-None-Match"]
    assert "-" in httpx.get(copy.url + source.running, headers=ORGANIZER | known).headers["etag"]

    before, after = both(source.running)
    assert (before["status"], after["status"]) == ("playing", "waiting")
    assert before["commitment"] != after["commitment"]
    player = {"Authorization": f"Bearer {source.tokens[0]}"}
    assert httpx.post(f"{copy.url}{source.running}/ready", headers=player).status_code == 200


def test_without_the_right_key_nothing_is_made(source, data_dir, refusal):
    restore = ("restore", source.bare, "--data-dir", data_dir)
    assert "server key is needed" in refusal(cairn(*restore))
    assert "another server key" in refusal(cairn(*restore, env={"CAIRN_SECRET_KEY": "77" * 32}))
    assert not data_dir.exists()


def test_a_database_in_use_is_refused(source):
    with pytest.raises(StartupError, match="not empty"):
        run(backup.load(source.server.database_url, source.bare))


def test_a_restore_that_was_cut_short_cannot_serve_until_it_is_run_again(source, database_url, refusal):
    async def crash(cairn):
        raise KeyError("power cut")

    run(backup.load(database_url, source.bare))
    with pytest.raises(KeyError):
        run(backup.resume(Config(database_url, bytes.fromhex(SECRET_KEY)), crash))
    assert "not finished" in refusal(
        cairn("serve", "--port", 0, "--database-url", database_url, env=WITH_KEY)
    )
    with pytest.raises(StartupError, match="not empty"):
        run(backup.load(database_url, source.keyed))

    again = cairn("restore", source.bare, "--database-url", database_url, env=WITH_KEY)
    assert "ready again: 1." in again.stdout
    assert cairn("keys", "--database-url", database_url, env=WITH_KEY).returncode == 0


@pytest.mark.parametrize("unpack", [bytes, gzip.decompress])
def test_any_cut_or_changed_byte_is_found(source, tmp_path, unpack):
    whole, path, chance = unpack(source.bare.read_bytes()), tmp_path / "copy", random.Random(1)
    path.write_bytes(whole)
    assert backup.examine(path) == backup.examine(source.bare)
    # gzip's first ten bytes hold a time and such, which mean nothing here.
    places = chance.sample(range(10, len(whole) - 10), 100)
    cut = [whole[:place] for place in (0, 1, len(whole) - 1, *places)]
    changed = [whole[:place] + bytes([whole[place] ^ 0x55]) + whole[place + 1 :] for place in places]
    for damaged in [*cut, *changed, whole + whole]:
        path.write_bytes(damaged)
        with pytest.raises(StartupError):
            backup.examine(path)


def test_damage_that_is_found_while_loading_leaves_no_row(source, tmp_path, database_url):
    path = tmp_path / "cut"
    path.write_bytes(gzip.decompress(source.bare.read_bytes())[:-200])
    with pytest.raises(StartupError, match="damaged or cut short"):
        run(backup.load(database_url, path))
    assert [sql(database_url, f"SELECT FROM {table}") for table in KEPT_TABLES] == [[]] * len(KEPT_TABLES)


def test_a_backup_replaces_only_a_backup_and_only_once_it_is_whole(source, tmp_path):
    path = tmp_path / "notes"
    path.write_text("my notes\n")
    with pytest.raises(StartupError, match="not a Cairn backup"), backup_file.writing(path):
        pass
    path.write_bytes(source.bare.read_bytes())
    with pytest.raises(KeyError), backup_file.writing(path):
        raise KeyError("disk full")
    assert path.read_bytes() == source.bare.read_bytes()
    assert run(backup.back_up(source.server.database_url, path, None)) == 5
    assert list(tmp_path.iterdir()) == [path]


def test_every_table_is_either_backed_up_or_known_to_be_remade(database_url):
    tables = {
        row[0] for row in sql(database_url, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
    }
    projected = {projection.table.name for kind in KINDS for projection in kind.projections}
    remade = {"alembic_version", "summaries", "projections", "jobs", "uptime", *projected}
    # A restore sends no old event.
    left_behind = {"deliveries", "delivery_attempts"}
    assert tables - set(KEPT_TABLES) == remade | left_behind
