"""What release 0.1.0 counted, and damage that it backed up without a word."""

import subprocess

from tests.support.client import Client
from tests.support.damage import alter, id_in
from tests.support.released import unpack
from tests.support.server import SECRET_KEY, cairn
from tests.support.tournaments import Cup


def test_its_replaced_tokens_and_its_backup_of_a_damaged_log_are_restored(databases, start_server, tmp_path):
    command = unpack("0.1.0", tmp_path)
    released = start_server(database_url=databases.create(migrated=False), command=command)
    api = Client(released)
    (path, first), (broken, _), cup = api.new_match(), api.new_match(), Cup(api, 2)
    routes = (f"{path}/seats/0/token", f"{cup.path}/entrants/{cup.ids[1]}/token")
    revoked, counted = [first[0], cup.tokens[1]], [api.post(route)["token"] for route in routes]
    api.play(broken, 2)
    alter(released.database_url, id_in(broken), 3, "rolled", "rollex")
    old, new = tmp_path / "old.backup", tmp_path / "new.backup"
    saved = subprocess.run([*command, "backup", old, "--database-url", released.database_url], cwd="/")
    assert saved.returncode == 0
    lost = [api.post(route)["token"] for route in routes]
    # This release backs up a database that it has not migrated.
    assert (
        f"Entry 3 of {id_in(broken)}" in cairn("backup", new, "--database-url", released.database_url).stdout
    )
    released.stop()

    url = databases.create(migrated=False)
    restored = cairn("restore", old, "--database-url", url, env={"CAIRN_SECRET_KEY": SECRET_KEY})
    assert restored.returncode == 0 and f"Entry 3 of {id_in(broken)}" in restored.stdout
    api = Client(start_server(database_url=url))

    def statuses(tokens):
        return {api.send("GET", "/v1/me", token=token).status_code for token in tokens}

    assert (statuses([*counted, first[1]]), statuses(revoked + lost)) == ({200}, {401})
    fresh = [api.post(route)["token"] for route in routes]
    assert (statuses(fresh), statuses(revoked + counted + lost)) == ({200}, {401})
    assert [api.get(f"{one}/audit")["verified"] for one in (path, cup.path, broken)] == [True, True, False]
