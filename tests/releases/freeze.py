"""Freeze what this release stores, for every later one to open. `python -m tests.releases.freeze`

It writes a folder named after the version, and never one that exists: a released fixture is not made again.
"""

import gzip
import json
import subprocess
import sys
import tomllib
from pathlib import Path

from domain.games.registry import GAMES
from service.store.postgres.programs import find_programs
from tests.releases import surface
from tests.support.client import Client, eventually
from tests.support.postgres import Databases, any_postgres, sql
from tests.support.server import ROOT, Server
from tests.support.tournaments import Cup

FOLDER = Path(__file__).parent
CARDS = {
    "name": "Tiny",
    "cards": [{"kind": "jokemon", "name": "Late Bus", "hp": 70, "moves": [{"name": "Puddle", "damage": 20}]}],
}


def matches_of_every_game(api):
    for game in GAMES.values():
        path, tokens = api.new_match(game.id, ("Zoë", "陈伟", "O'Neil")[: game.min_seats])
        for _ in range(6):
            for token in (api.server.organizer_key,) if game.has_scorekeeper else tokens:
                if moves := api.get(path, token=token)["legal_moves"]:
                    api.post(f"{path}/moves", moves[0], token=token)
        while api.get(path)["status"] == "playing":
            api.post(f"{path}/moves", {"type": "resign"}, token=tokens.pop())
        yield path


def judged_cup(api):
    cup = Cup(api, 4, game="pebble_poking", options={"third_place": True})
    referee = cup.post("/referees", {"name": "Rae"})["token"]
    match = cup.win(1, 4)
    dispute = api.post(f"{match}/disputes", {"version": 3, "claim": "A slip."}, token=cup.tokens[4])[
        "dispute"
    ]
    rewind = {"type": "rewind", "to_version": 2, "dispute": dispute["id"], "reason": "Agreed."}
    api.post(f"{match}/rulings", rewind, token=referee)
    cup.win(4, 1)
    cup.post(f"/entrants/{cup.ids[3]}/name", {"name": None})
    return cup


def fill(api):
    """What a later release must answer, and what must still work in it."""
    matches, cups = list(matches_of_every_game(api)), [judged_cup(api)]
    for format in ("double_elimination", "round_robin", "swiss", "groups"):
        cup = Cup(api, 8 if format == "groups" else 5, format, start=False)
        cup.post("/seeding", {"by": "draw"})
        cup.post("/start")
        cup.post(f"/entrants/{cup.ids[2]}/withdraw", {"reason": "Bus."})
        cup.enter_all()
        cups.append(cup)
    running, tokens = api.new_match()
    repeat = {"path": f"{running}/moves", "body": {"type": "roll"}, "headers": {"Idempotency-Key": "frozen"}}
    receipt = api.post(**repeat, token=tokens[0])["receipt"]
    cards = f"/v1/card-sets/{api.post('/v1/card-sets', CARDS)['id']}"
    eventually(lambda: not sql(api.server.database_url, "SELECT FROM jobs"))

    reads = [cards, *matches, *(cup.path + route for cup in cups for route in ("", "/bracket", "/standings"))]
    return {
        "answers": {path: api.get(path) for path in reads},
        "exports": [api.get(f"{path}/export") for path in (*matches, *(cup.path for cup in cups))],
        "running": {"path": running, "tokens": tokens, "repeat": repeat, "receipt": receipt},
    }


def main():
    folder = FOLDER / tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    if folder.exists():
        sys.exit(f"{folder} exists. Raise the version first.")
    with any_postgres() as url:
        databases = Databases(url)
        server = Server(databases.create()).start()
        try:
            expected = fill(Client(server))
            folder.mkdir()
            server.cli("backup", folder / "cairn.backup").check_returncode()
            options = ["--inserts", "--no-owner", "--no-privileges", "--exclude-table-data=uptime"]
            dump = subprocess.check_output(
                [find_programs().folder / "pg_dump", *options, server.database_url]
            )
        finally:
            server.stop()
            databases.drop_all()
    # Lines with a backslash first are for psql alone.
    statements = b"".join(line for line in dump.splitlines(keepends=True) if not line.startswith(b"\\"))
    (folder / "database.sql.gz").write_bytes(gzip.compress(statements, mtime=0))
    (folder / "expected.json.gz").write_bytes(gzip.compress(json.dumps(expected).encode(), mtime=0))
    surface.freeze(folder.name)


if __name__ == "__main__":
    main()
