"""What disputes and rulings in its matches do to a tournament."""

import random
from concurrent.futures import ThreadPoolExecutor

from domain.stream import Actor
from domain.tournament.commands import EnterResult
from service.config import Config
from service.store.commands import Order
from service.usecases.cairn import open_cairn
from service.usecases.tournaments.kind import TOURNAMENTS
from tests.support.client import Client, eventually
from tests.support.postgres import run, sql
from tests.support.tournaments import Cup, no_jobs_running

GAME = "pebble_poking"


def award(cup, match, seed, **fields):
    seat = next(seat["seat"] for seat in cup.api.get(match)["seats"] if seat["entrant"] == cup.ids[seed])
    return cup.api.post(
        f"{match}/rulings", {"type": "set_result", "winners": [seat], "reason": "Miscounted", **fields}
    )


def test_the_next_request_sees_a_hold_and_a_reseating_without_waiting_for_jobs(start_server):
    api = Client(server := start_server())
    cup = Cup(api, 4, game=GAME)
    semifinal = cup.win(1, 4)
    cup.win(2, 3)
    final = cup.match(1, 2)
    api.get(final)
    with no_jobs_running(server):
        dispute = api.post(f"{semifinal}/disputes", {"version": 2, "claim": "No"}, token=cup.tokens[4])[
            "dispute"
        ]
        assert (cup.between(1, 2)["held"], api.get(final)["status"]) == (True, "paused")
        assert api.get("/v1/me", token=cup.tokens[2])["called"] is False
        assert award(cup, semifinal, 4, dispute=dispute["id"])["affected"] == []
        assert (api.get(final)["status"], api.get(cup.match(2, 4))["status"]) == ("void", "waiting")


def test_a_ruling_pairs_an_unstarted_swiss_round_anew(api):
    cup = Cup(api, 4, "swiss", GAME)
    first = cup.win(1, 3)
    cup.win(2, 4)
    old = cup.match(1, 2)
    award(cup, first, 3)
    assert [cup.pair(series) for series in cup.live()] == [(2, 3), (1, 4)]
    assert api.get(old)["status"] == "void"


def test_a_match_voided_by_a_ruling_is_played_again(api):
    cup = Cup(api, 2, game=GAME)
    first = cup.win(2, 1)
    api.post(f"{first}/rulings", {"type": "void", "reason": "Loaded dice"})
    assert [f"/v1/matches/{id}" for id in cup.between(1, 2)["matches"]] == [cup.win(1, 2)] != [first]
    assert cup.get()["champion"] == cup.ids[1]


def test_the_audit_tells_of_a_first_move_that_lost_its_race(start_server):
    api = Client(server := start_server())
    cup = Cup(api, 4, game=GAME)
    cup.enter(1, 4)
    cup.enter(2, 3)
    semifinal, final, match = cup.between(1, 4)["id"], cup.between(1, 2)["id"], cup.match(1, 2)
    api.post(f"{match}/ready")

    async def correct_without_looking():
        async with open_cairn(Config(server.database_url, bytes.fromhex(server.secret_key))) as cairn:
            command = EnterResult(semifinal, cup.ids[4], reason="00" * 32)
            await cairn.commands.execute(
                TOURNAMENTS, cup.id, lambda t: Order(Actor("organizer", t.owner), command)
            )

    with no_jobs_running(server):
        api.play(match, moves=1)
        run(correct_without_looking())

    eventually(lambda: api.get(match)["status"] == "void")
    correction = eventually(lambda: [one for one in cup.get("/audit")["corrections"] if one["affected"]])[0]
    assert correction["affected"] == [final]
    assert [(one["started"], one["raced"]) for one in correction["voided_matches"]] == [(True, True)]


def stir(cup, api, seed, steps=40):
    """Anything that people might do, through one process. Refusals are fine, and failures are not."""
    dice = random.Random(seed)
    for _ in range(steps):
        series = dice.choice([each for each in cup.series() if each["matches"]] or cup.series())
        match = f"/v1/matches/{dice.choice(series['matches'] or ['m_none'])}"
        entrant, why = f"{cup.path}/entrants/{cup.ids[dice.randint(1, 6)]}", {"reason": "So"}
        forced = why | {"cascade": dice.random() < 0.7}
        requests = dice.choice(
            [
                *[
                    [
                        (f"{match}/ready", None),
                        (f"{match}/moves", {"type": "resign", "seat": dice.randint(0, 1)}),
                    ]
                ]
                * 5,
                [(f"{match}/ready", None), (f"{match}/moves", {"type": "roll", "seat": 0})],
                [(f"{match}/rulings", {"type": "set_result", "winners": [dice.randint(0, 1)], **forced})],
                [(f"{match}/rulings", {"type": "rewind", "to_version": 1, **forced})],
                [(f"{match}/rulings", {"type": "void", **forced})],
                [
                    (
                        f"{cup.path}/series/{series['id']}/result",
                        {"winner": dice.choice(series["entrants"]), **forced},
                    )
                ],
                [(f"{entrant}/disqualify", why), (f"{entrant}/reinstate", why)],
                [(f"{cup.path}/pause", None), (f"{cup.path}/resume", None)],
            ]
        )
        for path, body in requests:
            response = api.send("POST", path, body)
            assert response.status_code < 500, (path, body, response.text)


def test_matches_and_brackets_agree_after_two_processes_are_stirred_at_once(start_server):
    first = start_server()
    servers = [first, start_server(database_url=first.database_url)]
    clients = [Client(server) for server in servers]
    for format in ("double_elimination", "swiss", "groups"):
        cup = Cup(clients[0], 6, format, GAME)
        with ThreadPoolExecutor() as pool:
            for stirring in [pool.submit(stir, cup, clients[seed % 2], seed) for seed in range(3)]:
                stirring.result()
        eventually(lambda: not sql(first.database_url, "SELECT FROM jobs"))

        listed = clients[1].get("/v1/matches", params={"tournament": cup.id, "limit": 1000})["matches"]
        statuses = {match["id"]: match["status"] for match in listed if match["status"] != "void"}
        assert set(statuses) == {id for series in cup.series() for id in series["matches"]}
        in_play = {id for id, status in statuses.items() if status in ("waiting", "playing")}
        assert in_play == {series["matches"][-1] for series in cup.live()}
        assert cup.get("/audit")["problem"] is None
    assert not any("a job failed" in server.output for server in servers)
