import re

import httpx

from tests.support.server import SECRET_KEY, cairn


def test_keys_are_made_listed_replaced_and_revoked_beside_a_server(server, refusal):
    made = server.cli("keys", "make", "[bold]Zoë")
    key_id, organizer = re.search(r"Key (\S+) for organizer (\S+)\.", made.stderr).groups()
    second = server.cli("keys", "make", "Zoë again", "--organizer", organizer)
    token = second.stdout.strip()
    assert organizer in httpx.get(f"{server.url}/v1/me", headers={"Authorization": f"Bearer {token}"}).text

    second_id = re.search(r"Key (\S+)", second.stderr)[1]
    before_the_subcommand = ("keys", "--database-url", server.database_url, "revoke", second_id)
    assert cairn(*before_the_subcommand, env={"CAIRN_SECRET_KEY": SECRET_KEY}).returncode == 0

    listed = server.cli("keys").stdout
    assert re.search(rf"{key_id} +{organizer} .* \[bold\]Zoë\n", listed)
    assert re.search(rf"{second_id} .* revoked ", listed)
    assert token not in listed
    assert "no key has" in refusal(server.cli("keys", "revoke", "nothing"))


def test_a_mistyped_folder_is_not_made(data_dir, refusal):
    assert "no Cairn data" in refusal(cairn("keys", "make", "--data-dir", data_dir))
    assert not data_dir.exists()
