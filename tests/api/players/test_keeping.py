"""Players are backed up, rebuilt, checked and found damaged like any other stream."""

from tests.support.client import Client, eventually
from tests.support.damage import alter
from tests.support.exports import verified
from tests.support.players import cup_of, join, make_players, open_cup, path_of, works
from tests.support.postgres import sql
from tests.support.seasons import Season
from tests.support.server import SECRET_KEY, cairn


def restored_from(backup, databases):
    url = databases.create()
    restored = cairn("restore", backup, env={"CAIRN_DATABASE_URL": url, "CAIRN_SECRET_KEY": SECRET_KEY})
    assert restored.returncode == 0, restored.stderr
    return url


def test_players_outlast_a_restore_and_damage_to_one_stops_no_other(start_server, databases, tmp_path):
    api = Client(start_server())
    ana, ben, cy = make_players(api, "Ana", "Ben", "Cy")
    played, door = cup_of(api, [ana, ben], visibility="private"), open_cup(api, capacity=1)
    played.enter_all()
    newcomer, junk = join(door, "Ana"), join(door, "Junk")
    door.post("/sign-ups/clear", {"entrants": [junk["entrant"]]})
    api.post(f"{path_of(newcomer)}/merge", {"into": ana["id"]})
    played.post(f"/entrants/{played.ids[2]}/token")
    api.post(f"{path_of(ben)}/name", {"name": None})
    for cup in (played, door):
        verified(cup.get("/export"))
    reads = [
        "/v1/players",
        *(path_of(each) + route for each in (ana, ben) for route in ("", "/results", "/receipt")),
    ]
    before = [api.get(path) for path in reads]
    assert api.server.cli("backup", tmp_path / "backup").returncode == 0
    revoked = api.post(f"{path_of(cy)}/token")["token"]

    url = restored_from(tmp_path / "backup", databases)
    copy, entries = Client(start_server(database_url=url)), "SELECT count(*) FROM entries"
    eventually(lambda: not sql(url, "SELECT FROM jobs"))
    assert sql(url, entries)[0][0] == sql(api.server.database_url, entries)[0][0] - 1
    assert [copy.get(path) for path in reads] == before
    assert [works(copy, each["token"]) for each in (ana, ben, newcomer, junk)] == [True, False, False, False]
    copy.post(f"{path_of(cy)}/token")
    assert not works(copy, revoked)

    alter(url, ben["id"], 2)
    alter(url, played.id, 3)
    sql(url, "UPDATE player_links SET part = 'waiting' WHERE stream = $1", door.id)
    checked = copy.server.cli("check")
    said = checked.stdout + checked.stderr
    assert checked.returncode == 1 and all(id in said for id in (ben["id"], played.id, door.id))
    assert not any(id in said for id in (ana["id"], cy["id"], newcomer["player"], junk["player"]))
    eventually(lambda: copy.send("GET", path_of(ben)).status_code == 409)
    assert copy.refused(409, "POST", f"{path_of(ben)}/confirm")["stream"] == ben["id"]
    assert [each["damaged"] for each in copy.get("/v1/me", token=ana["token"])["events"]] == [False, True]
    copy.refused(409, "GET", played.path, token=ana["token"])
    copy.refused(404, "GET", played.path, token=copy.get(f"{path_of(cy)}/token")["token"])

    assert copy.post(f"{path_of(ana)}/name", {"name": None})["warnings"]
    assert copy.get(door.path)["entrants"][0]["name"] == "[erased]"


def test_a_player_who_is_restored_damaged_is_neither_unknown_nor_erased(start_server, databases, tmp_path):
    season = Season(api := Client(start_server()))
    season.finished(["Ana", "Ben"])
    ana, door = season.player("Ana"), open_cup(api)
    alter(api.server.database_url, ana["id"], 1)
    assert api.server.cli("backup", tmp_path / "backup").returncode == 0
    api.server = start_server(database_url=restored_from(tmp_path / "backup", databases))

    for route in ("", "/results"):
        assert api.refused(409, "GET", path_of(ana) + route)["stream"] == ana["id"]
    assert door.refused(409, "/entrants", {"entrants": [{"player": ana["id"]}]})["code"] == "damaged"
    eventually(lambda: season.table() == [(1, "Ana", 10), (2, "Ben", 6)])
