"""Each release's database, backup and exports open whole in this one."""

import gzip
import json
from pathlib import Path

import pytest

from service.store.connect import connected
from tests.releases.sample import ENVIRONMENT
from tests.support.client import Client
from tests.support.exports import SIGNER, verified
from tests.support.postgres import run
from tests.support.server import SECRET_KEY, cairn

RELEASES = sorted(Path(__file__).parent.glob("[0-9]*"))


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture
def expected(release):
    return json.loads(gzip.decompress((release / "expected.json.gz").read_bytes()))


def as_far_as(old, new):
    """`new` without the fields that have been added since `old`."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {name: as_far_as(old[name], new[name]) for name in old if name in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(as_far_as, old, new))
    return new


def assert_answers(server, expected):
    for path, answer in expected["answers"].items():
        assert as_far_as(answer, Client(server).get(path)) == answer, path
    for token, bearer in expected.get("bearers", {}).items():
        assert as_far_as(bearer, Client(server).get("/v1/me", token=token)) == bearer
    checked = server.cli("check")
    assert checked.returncode == 0, checked.stdout


def test_there_is_a_release_to_open():
    assert RELEASES


def test_its_exports_verify(expected):
    for export in expected["exports"]:
        assert verified(export, public_key=SIGNER.public_key).heads[0].version == len(export["entries"])


def test_its_database_opens_and_play_goes_on(release, expected, databases, start_server):
    url = databases.create(migrated=False)

    async def load():
        async with connected(url) as connection:
            await connection.execute(gzip.decompress((release / "database.sql.gz").read_bytes()).decode())

    run(load())
    server = start_server(database_url=url, env=ENVIRONMENT)
    assert_answers(server, expected)
    api, running = Client(server), expected["running"]
    assert api.post(**running["repeat"], token=running["tokens"][0])["receipt"] == running["receipt"]
    assert api.play(running["path"])[-1]["match"]["status"] == "finished"
    assert verified(api.get(running["path"] + "/export"), [running["receipt"]]).receipts_matched == 1


def test_its_backup_is_restored(release, expected, databases, start_server):
    url = databases.create(migrated=False)
    restored = cairn(
        "restore", release / "cairn.backup", "--database-url", url, env={"CAIRN_SECRET_KEY": SECRET_KEY}
    )
    assert restored.returncode == 0, restored.stderr
    assert_answers(start_server(database_url=url, env=ENVIRONMENT), expected)
