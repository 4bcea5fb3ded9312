"""One service with damage and running matches is backed up, goes on, and is restored."""

import gzip
import json
from datetime import UTC, datetime
from types import SimpleNamespace

import pytest

from domain.proof.stream_check import Unsound
from tests.support.client import Client
from tests.support.damage import ONE, alter, delete, id_in, tamper
from tests.support.exports import verified
from tests.support.joint import Phones
from tests.support.postgres import sql
from tests.support.server import SECRET_KEY, Server, cairn
from tests.support.stories import dispute, rule
from tests.support.tournaments import Cup

WITH_KEY = {"CAIRN_SECRET_KEY": SECRET_KEY}
RESIGN = {"type": "resign", "seat": 0}
MATCH = {"game": "pebble_poking", "players": [{"name": "Ada"}, {"name": "Bo"}]}
STORED = "SELECT version, hash, textsend(body::text) FROM entries WHERE stream = $1 ORDER BY version"


def ended(api):
    path, _ = api.new_match()
    api.play(path, 2)
    api.post(f"{path}/moves", RESIGN)
    return path


def issue_tokens(api, scene):
    """Every way to a new token."""
    created = api.post("/v1/matches", MATCH, headers={"Idempotency-Key": "lost with the backup"})
    return [
        *(api.post(f"{scene.dice}/seats/0/token")["token"] for _ in range(2)),
        *(scene.cup.post(f"/entrants/{scene.cup.ids[3]}/token")["token"] for _ in range(2)),
        scene.cup.post("/referees", {"name": "Late"})["token"],
        *created["tokens"],
    ]


def make_no_json(url, stream, version):
    """As a flipped bit on a disk without checksums would."""
    sql(url, "CREATE CAST (bytea AS json) WITHOUT FUNCTION")
    tamper(url, f"UPDATE entries SET body = $3::bytea::json {ONE}", stream, version, b'{"at\xff')
    sql(url, "DROP CAST (bytea AS json)")


@pytest.fixture(scope="module")
def scene(databases, tmp_path_factory):
    source, scene = Server(databases.create()).start(), SimpleNamespace()
    api, url, file = Client(source), source.database_url, tmp_path_factory.mktemp("restore") / "cup.backup"
    scene.sound, *spoilt = (ended(api) for _ in range(5))
    scene.dice, _ = api.new_match()
    scene.cards, scene.card_tokens = api.new_match("yo_fish")
    scene.undealt, _ = api.new_match("yo_fish", ready=False)
    scene.looked_at, tokens = api.new_match("yo_fish")
    claim = dispute(api, scene.looked_at, tokens[0], 2)
    api.get(f"{scene.looked_at}/audit")
    rule(api, scene.looked_at, "set_result", winners=[0], dispute=claim)
    scene.looks = api.get(scene.looked_at)["looks"]
    scene.phones = Phones.of_new_match(api)
    scene.phones.post(0, "moves", {"type": "roll"})
    scene.phones.link(0)
    scene.cup = cup = Cup(api, 4, game="yo_fish")
    scene.referee = cup.post("/referees", {"name": "Rae"})["token"]
    scene.semifinal = cup.match(1, 4)
    api.post(f"{scene.semifinal}/ready")

    scene.damaged = dict(zip(map(id_in, spoilt), (3, 2, 5, 4), strict=True))
    for spoil, (stream, version) in zip(
        (lambda *where: alter(*where, "rolled", "rollex"), delete, delete, make_no_json),
        scene.damaged.items(),
        strict=True,
    ):
        spoil(url, stream, version)
    scene.backed_up = source.cli("backup", file)

    scene.lost_receipt = api.post(f"{scene.dice}/moves", RESIGN)["receipt"]
    api.post(f"{scene.cards}/moves", RESIGN, token=scene.card_tokens[0])
    cup.win(1, 4)
    cup.win(2, 3)
    scene.lost_final = api.get(f"{cup.match(1, 2)}/receipt")
    scene.lost_tokens = issue_tokens(api, scene)
    source.stop()

    scene.source_url, scene.url, scene.began = url, databases.create(migrated=False), datetime.now(UTC)
    scene.restored = cairn("restore", file, "--database-url", scene.url, env=WITH_KEY)
    assert scene.restored.returncode == 0, scene.restored.stderr
    scene.server = Server(scene.url).start()
    scene.api = cup.api = Client(scene.server)
    yield scene
    scene.server.stop()


def test_backup_and_restore_name_each_damaged_stream_and_bring_back_the_rest(scene):
    for done in (scene.backed_up, scene.restored):
        assert done.returncode == 0
        named = [line.split()[:4] for line in done.stdout.splitlines() if line.startswith("  Entry ")]
        assert {stream: int(version) for _, version, _, stream in named} == scene.damaged
    for stream, version in scene.damaged.items():
        assert scene.api.refused(409, "GET", f"/v1/matches/{stream}")["version"] == version
    assert verified(scene.api.get(f"{scene.sound}/export")).heads[0].version == 5


def test_the_damaged_bytes_are_kept(scene):
    *readable, no_json = scene.damaged
    for stream in readable:
        assert sql(scene.url, STORED, stream) == sql(scene.source_url, STORED, stream)
    kept = json.loads(sql(scene.url, STORED, no_json)[3][2])
    assert bytes.fromhex(kept["damaged_copy_text"]) == b'{"at\xff'


def test_officials_are_warned_of_hands_that_were_dealt_before_the_backup_and_restart_them(scene):
    api, exposed = scene.api, sorted(map(id_in, (scene.cards, scene.semifinal)))
    assert [
        line[2:].partition(":")[0] for line in scene.restored.stdout.splitlines() if line.startswith("  m_")
    ] == exposed
    api.post(f"{scene.undealt}/ready")
    api.post(f"{scene.cards}/ready")

    def alerted(query="", **options):
        return [
            one["match"]
            for one in api.get(f"/v1/alerts{query}", **options)["alerts"]
            if one["type"] == "exposed"
        ]

    assert alerted() == exposed
    assert [api.get(f"{match}/audit")["exposed"] for match in (scene.cards, scene.undealt)] == [True, False]
    assert (alerted("?limit=1"), alerted(f"?after={exposed[0]}")) == (exposed[:1], exposed[1:])
    assert alerted(token=scene.referee) == [id_in(scene.semifinal)]
    assert alerted(f"?match={id_in(scene.cards)}", token=scene.referee) == []
    rival = scene.server.cli("keys", "make", "Rival").stdout.strip()
    assert alerted(f"?tournament={scene.cup.id}", token=rival) == []

    shown = api.get(scene.cards, token=scene.card_tokens[0])
    restart = {"type": "rewind", "to_version": 1, "reason": "The hands were seen."}
    api.post(f"{scene.cards}/rulings", restart)
    api.post(f"{scene.semifinal}/rulings", restart, token=scene.referee)
    api.post(f"{scene.cards}/ready")
    dealt = api.get(scene.cards, token=scene.card_tokens[0])
    assert dealt["commitment"] != shown["commitment"] and dealt["state"] != shown["state"]
    assert alerted() == []


def test_a_die_that_was_pending_in_the_backup_is_thrown_away_and_listed(scene):
    [draw] = scene.api.get(f"{scene.phones.path}/audit")["thrown_away"]
    assert (draw["cause"], draw["seat"], draw["not_recorded"]) == ("restore", 0, [1])
    assert "when the operator restored a backup" in draw["text"]
    assert scene.api.get(scene.phones.path)["anchors"] == [None, None]


def test_a_look_at_hidden_cards_is_kept(scene):
    assert scene.api.get(scene.looked_at)["looks"] == scene.looks != []


def test_no_token_is_issued_twice(scene):
    tokens = issue_tokens(scene.api, scene)
    assert len({*tokens, *scene.lost_tokens}) == 2 * len(tokens)
    for token in scene.lost_tokens:
        scene.api.refused(401, "GET", "/v1/me", token=token)
    assert scene.api.get("/v1/me", token=tokens[1])["seat"] == 0


def test_a_newer_receipt_still_conflicts_and_the_restore_is_named_as_a_claim(scene, tmp_path):
    api = scene.api
    api.post(f"{scene.dice}/ready")
    api.play(scene.dice)
    (restore,) = api.get(f"{scene.dice}/audit")["restores"]
    at = datetime.fromisoformat(restore["at"])
    assert datetime.fromisoformat(restore["backup_at"]) < scene.began < at and restore["version"] == 2
    claim = f"The operator claims a restore at {at:%Y-%m-%d %H:%M:%S} UTC"

    export, receipts = tmp_path / "match.json", tmp_path / "receipts.json"
    export.write_text(json.dumps(exported := api.get(f"{scene.dice}/export")))
    receipts.write_text(json.dumps([scene.lost_receipt]))
    alone, held = cairn("verify", export), cairn("verify", export, "--receipts", receipts)
    assert (alone.returncode, held.returncode) == (0, 1)
    assert claim in alone.stdout and claim in held.stdout and "was rewritten" in held.stdout

    # Nobody but the key's holder can take the claim away, or make one.
    with pytest.raises(Unsound, match="not those that its manifest was signed over"):
        verified(exported | {"texts": {}})
    (text,) = exported["texts"].values()
    text["text"] = text["text"].replace('"version":2', '"version":1')
    with pytest.raises(Unsound) as unsound:
        verified(exported, [scene.lost_receipt])
    assert "restore" not in str(unsound.value)


def test_a_tournaments_restore_is_named_for_a_match_that_was_opened_again_since(scene):
    cup = scene.cup
    cup.enter(1, 4, cascade=True, reason="As it was played.")
    cup.enter(2, 3, cascade=True, reason="As it was played.")
    final = cup.win(1, 2)
    assert id_in(final) == scene.lost_final["stream"]
    assert len(cup.get("/audit")["restores"]) == 1
    assert [one["version"] for one in scene.api.get(f"{final}/audit")["restores"]] == [0]
    for path in (final, cup.path):
        with pytest.raises(Unsound, match=f"claims a restore .* held nothing of {id_in(final)}"):
            verified(scene.api.get(f"{path}/export"), [scene.lost_final])


def test_the_next_backup_holds_the_restore_and_the_damage(scene, tmp_path):
    done = scene.server.cli("backup", tmp_path / "next")
    assert all(stream in done.stdout for stream in scene.damaged)
    assert f"\n{id_in(scene.sound)}\trestore:".encode() in gzip.decompress((tmp_path / "next").read_bytes())
