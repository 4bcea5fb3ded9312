"""Corrections, a rebuild, a restore and damage, on a server of their own."""

import gzip
import random
from collections import Counter

import pytest

from domain.proof.stream_check import Unsound
from service.store.connect import connected
from tests.support.client import Client, eventually
from tests.support.damage import alter
from tests.support.exports import verified
from tests.support.postgres import run, sql
from tests.support.seasons import Season
from tests.support.server import ROOT, SECRET_KEY, cairn

NAMES = ["Ann", "Bo", "Cy", "Di", "Eli"]


def clean_and_corrected(api, seed):
    """Two seasons that end with the same results, the second by way of wrong ones and in another order."""
    dice, clean, messy, corrections = random.Random(seed), Season(api, best=2), Season(api, best=2), []
    for month in 1, 2, 3:
        names, fields = (
            dice.sample(NAMES, 3),
            {"format": "round_robin", "starts_at": f"2030-0{month}-01T00:00:00Z"},
        )
        right, wrong = clean.event(names, **fields), messy.event(names, add=False, **fields)
        corrections.append(lambda wrong=wrong: messy.add(wrong))
        for pair in (1, 2), (1, 3), (2, 3):
            result = dice.sample(pair, 2)
            right.enter(*result)
            if dice.random() < 0.6:
                wrong.enter(*result[::-1])
            corrections.append(lambda wrong=wrong, result=result: wrong.enter(*result, reason="Put right."))
    stray = messy.finished(dice.sample(NAMES, 2))
    for correct in dice.sample([*corrections, lambda: messy.remove(stray)], len(corrections) + 1):
        correct()
        messy.table()
    return clean, messy


def test_a_corrected_season_equals_a_clean_one_also_after_a_rebuild_and_a_restore(
    start_server, databases, tmp_path
):
    server = start_server()
    pairs = [clean_and_corrected(Client(server), seed) for seed in range(3)]
    wanted = [clean.rows() for clean, _ in pairs]
    assert [messy.rows() for _, messy in pairs] == wanted
    assert server.cli("backup", tmp_path / "backup").returncode == 0

    for emptied in "UPDATE event_results SET results = NULL", "DELETE FROM summaries WHERE kind = 'season'":
        sql(server.database_url, emptied)
    assert "run `cairn rebuild`" in server.cli("check").stdout
    assert server.cli("rebuild").returncode == 0
    assert server.cli("check").returncode == 0
    server.restart()
    assert [messy.rows() for _, messy in pairs] == wanted
    assert len(Client(server).get("/v1/seasons")["seasons"]) == 6

    url = databases.create(migrated=False)
    restored = cairn(
        "restore", tmp_path / "backup", "--database-url", url, env={"CAIRN_SECRET_KEY": SECRET_KEY}
    )
    assert restored.returncode == 0, restored.stderr
    season = pairs[0][1]
    season.api = Client(start_server(database_url=url))
    assert season.rows() == wanted[0]
    assert len(verified(season.get("/export")).restores) == len(season.get("/audit")["restores"]) == 1


def test_a_damaged_event_is_a_gap_and_a_damaged_season_is_refused(start_server):
    api = Client(server := start_server())
    season = Season(api)
    sound, broken = season.finished(["Ann", "Bo"]), season.finished(["Bo", "Cy"])
    assert season.table()[0] == (1, "Bo", 16)
    alter(server.database_url, broken.id, 3)
    audit, gaps = season.get("/audit", token=None), [{"stream": broken.id, "version": 3}]
    assert (audit["verified"], audit["gaps"]) == (False, gaps)
    assert season.table(token=None) == [(1, "Ann", 10), (2, "Bo", 6)]
    assert season.get("/standings")["gaps"] == gaps
    assert [(one["id"], one["damaged"]) for one in season.get()["tournaments"]] == [
        (sound.id, False),
        (broken.id, True),
    ]
    with pytest.raises(Unsound, match=f"gaps.*{broken.id} from entry 3.*nothing else is wrong"):
        verified(season.get("/export"))
    season.remove(broken)
    assert verified(season.get("/export"))

    merged = season.player("Ann")["id"]
    api.post(f"/v1/players/{merged}/merge", {"into": season.player("Anne")["id"]})
    assert eventually(lambda: season.get("/audit")["merges"]) and season.get("/audit")["verified"]
    alter(server.database_url, merged, 1)
    audit, gaps = season.get("/audit"), [{"stream": merged, "version": 1}]
    assert (audit["verified"], audit["gaps"], season.get("/export")["gaps"]) == (False, gaps, gaps)

    alter(server.database_url, season.id, 3)
    audit = season.get("/audit")
    assert (audit["verified"], audit["version"]) == (False, 2)
    for route in "", "/standings", "/export":
        assert api.refused(409, "GET", season.path + route)["stream"] == season.id
    assert api.get("/v1/seasons")["seasons"][0]["damaged"]


def test_events_stored_by_the_first_release_count_once_their_entrants_are_linked(start_server, databases):
    dump = gzip.decompress((ROOT / "tests/releases/0.1.0/database.sql.gz").read_bytes()).decode()

    async def load():
        async with connected(url) as connection:
            await connection.execute(dump)

    url = databases.create(migrated=False)
    run(load())
    api = Client(start_server(database_url=url))
    season, wanted = Season(api, points_by_rank=[5, 2, 1]), Counter()
    for cup in api.get("/v1/tournaments?mine=true&status=finished")["tournaments"]:
        path = f"/v1/tournaments/{cup['id']}"
        api.post(f"{season.path}/tournaments", {"tournament": cup["id"]})
        api.post(f"{path}/link")
        players = {one["id"]: one["player"] for one in api.get(path)["entrants"]}
        for row in api.get(f"{path}/standings")["standings"]:
            wanted[players[row["entrant"]]] += {1: 5, 2: 2, 3: 1}.get(row["rank"], 0)
    standings = season.get("/standings")["standings"]
    assert len(season.get()["tournaments"]) > 1 and all(row["results"] for row in standings[:2])
    assert {row["player"]: row["points"] for row in standings} == wanted
    assert len(verified(season.get("/export")).relinks) == len(season.get("/audit")["late_links"]) > 0
