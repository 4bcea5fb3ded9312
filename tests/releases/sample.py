"""A little of everything that Cairn stores, made through the API, for a release to freeze."""

from domain.games.registry import GAMES
from tests.support import challonge
from tests.support.client import eventually
from tests.support.joint import Phones
from tests.support.players import join, open_cup
from tests.support.postgres import sql
from tests.support.receiver import sink
from tests.support.seasons import Season
from tests.support.tournaments import Cup

# Links in answers begin with it, whatever port the server has.
ENVIRONMENT = {"CAIRN_PUBLIC_URL": "http://club.test"}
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


def staged_cups(api):
    stages = [{"format": "swiss", "options": {"rounds": 2}, "advance": 4}, {"format": "double_elimination"}]
    cut = Cup(api, 7, "stages", stages=stages, description="Bring a pencil.")
    cut.enter_all()
    tables = Cup(api, 7, "heats", options={"table_size": 4, "rounds": 2})
    while heats := tables.heats(status="ready"):
        tables.rank(heats[0])
    schedule = {"first_round_at": "2800-01-01T00:00:00Z", "round_seconds": 604_800}
    return [cut, tables, Cup(api, 3, "round_robin", options={"schedule": schedule})]


def contested_cup(api):
    """Reports that differ, a referee's ruling, and an appeal that the organizer upholds for good."""
    cup = Cup(api, 2, options={"self_report": True})
    referee, series = cup.post("/referees", {"name": "Rae"})["token"], cup.between(1, 2)["id"]
    for seed in (1, 2):
        reported = cup.post(f"/series/{series}/reports", {"winner": cup.ids[seed]}, token=cup.tokens[seed])
    ruling = {"winner": cup.ids[1], "dispute": reported["dispute"]["id"], "reason": "The sheet says so."}
    cup.post(f"/series/{series}/result", ruling, token=referee)
    appeal = cup.post("/disputes", {"series": series, "claim": "Wrong sheet."}, token=cup.tokens[2])
    cup.enter(2, 1, dispute=appeal["dispute"]["id"], reason="It was.", final=True)
    return cup


def joint_match(api):
    phones = Phones.of_new_match(api)
    phones.post(0, "moves", {"type": "roll"})
    api.post(f"{phones.path}/rulings", {"type": "restart_dice", "reason": "A lost phone."})
    phones.ready()
    phones.finish()
    return phones.path


def played_season(api):
    season = Season(api, best=2)
    cups = [season.finished(names) for names in (["Ann", "Ben", "Cy"], ["Cy", "Ann", "Benjamin"])]
    api.post(f"/v1/players/{season.player('Benjamin')['id']}/merge", {"into": season.player("Ben")["id"]})
    imported = api.post("/v1/imports/challonge?link=true", challonge.double(5).file)["id"]
    api.post(f"{season.path}/tournaments", {"tournament": imported})
    eventually(lambda: len(season.table()) == 8)
    return season, [*(cup.path for cup in cups), f"/v1/tournaments/{imported}"]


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
    full = open_cup(api, capacity=2)
    signed_up = [join(full, name) for name in ("Dee", "Eli", "Fay")]
    season, events = played_season(api)
    events += [cup.path for cup in (*cups, *staged_cups(api), contested_cup(api), full)]
    matches.append(joint_match(api))
    keys = [api.post("/v1/keys", {"name": scope.title(), "scope": scope}) for scope in ("cohost", "read")]
    # Nobody signs up after this, so no test of a later release sends anything to that address.
    webhook = api.post("/v1/webhooks", {"url": sink(), "types": ["sign_up.received"]})["id"]
    running, tokens = api.new_match()
    repeat = {"path": f"{running}/moves", "body": {"type": "roll"}, "headers": {"Idempotency-Key": "frozen"}}
    receipt = api.post(**repeat, token=tokens[0])["receipt"]
    cards = f"/v1/card-sets/{api.post('/v1/card-sets', CARDS)['id']}"
    eventually(
        lambda: not sql(api.server.database_url, "SELECT FROM jobs WHERE due_at < now() + interval '1 day'")
    )

    reads = [
        cards,
        *matches,
        *(path + route for path in events for route in ("", "/bracket", "/standings")),
        *(season.path + route for route in ("", "/standings")),
        *(f"/v1/players/{season.player('Ben')['id']}{route}" for route in ("", "/results")),
        f"{full.path}/sign-ups",
        f"/v1/webhooks/{webhook}",
        "/v1/events?limit=20",
        "/v1/rulings",
    ]
    tokens_given = [each["token"] for each in (*keys, *signed_up)]
    return {
        "answers": {path: api.get(path) for path in reads},
        "exports": [api.get(f"{path}/export") for path in (*matches, *events, season.path)],
        "bearers": {token: api.get("/v1/me", token=token) for token in tokens_given},
        "running": {"path": running, "tokens": tokens, "repeat": repeat, "receipt": receipt},
    }
