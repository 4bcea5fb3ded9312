"""Lasting players as a test uses them."""

from contextlib import contextmanager

from tests.support.postgres import sql
from tests.support.tournaments import Cup


def make_players(api, *names):
    return [api.post("/v1/players", {"name": name}) for name in names]


def path_of(player):
    return f"/v1/players/{player.get('player') or player['id']}"


def cup_of(api, players, format="single_elimination", start=True, **fields):
    """A `Cup` whose entrants are these players, in order of seed."""
    cup = Cup(api, 0, format, start=False, **fields)
    entered = cup.post("/entrants", {"entrants": [{"player": player["id"]} for player in players]})[
        "entrants"
    ]
    cup.ids = {entrant["seed"]: entrant["id"] for entrant in entered}
    cup.tokens = {entrant["seed"]: entrant["token"] for entrant in entered}
    cup.seeds = {id: seed for seed, id in cup.ids.items()}
    if start:
        cup.post("/start")
    return cup


def open_cup(api, visibility="unlisted", **options):
    return Cup(api, 0, start=False, visibility=visibility, options={"sign_up": "open", **options})


def join(cup, name, **options):
    return cup.post("/sign-ups", {"name": name}, token=None, **options)


def works(api, token):
    return api.send("GET", "/v1/me", token=token).status_code == 200


@contextmanager
def refusing(server, kind, holding=""):
    """The database takes no entry for this kind of stream, as if the process had died before writing one."""
    sql(
        server.database_url,
        """CREATE OR REPLACE FUNCTION cut_short() RETURNS trigger LANGUAGE plpgsql
        AS $$ BEGIN RAISE EXCEPTION 'cut short' USING ERRCODE = 'query_canceled'; END $$""",
    )
    when = f"WHEN (starts_with(NEW.stream, '{kind}_') AND strpos(NEW.body::text, '{holding}') > 0)"
    sql(
        server.database_url,
        f"CREATE TRIGGER cut BEFORE INSERT ON entries FOR EACH ROW {when} EXECUTE FUNCTION cut_short()",
    )
    try:
        yield
    finally:
        sql(server.database_url, "DROP TRIGGER cut ON entries")
