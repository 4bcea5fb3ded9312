"""Whole tournaments whose matches are played through the API."""

from xml.etree import ElementTree

from tests.support.client import Client, eventually
from tests.support.postgres import sql
from tests.support.tournaments import Cup, no_jobs_running

GAME = "pebble_poking"

# brackets-manager 1.11.1 for 13 entrants when the better seed always wins: round, seed, seed.
THIRTEEN = [
    *[(1, 8, 9), (1, 4, 13), (1, 5, 12), (1, 7, 10), (1, 6, 11)],
    *[(2, 1, 8), (2, 4, 5), (2, 2, 7), (2, 3, 6), (3, 1, 4), (3, 2, 3), (4, 1, 2)],
]


def play_for_the_better_seed(cup, series):
    """Each player rolls real dice with their own token, and the better seed's are always higher."""
    path = f"/v1/matches/{series['matches'][-1]}"
    seeds = [cup.seeds[seat["entrant"]] for seat in cup.api.get(path)["seats"]]
    for seed in seeds:
        view = cup.api.post(f"{path}/ready", token=cup.tokens[seed])["match"]
    while view["status"] == "playing":
        seed = seeds[view["waiting_on"][0]]
        roll = {"type": "roll", "value": 20 if seed == min(seeds) else 1}
        view = cup.api.post(f"{path}/moves", roll, token=cup.tokens[seed])["match"]


def test_thirteen_players_play_to_a_champion(api):
    cup = Cup(api, 13, game=GAME, settings={"dice": "table", "perks": 0})
    for round in range(1, 5):
        for series in cup.series(round=round, status="ready"):
            play_for_the_better_seed(cup, series)
        eventually(lambda round=round: all(s["status"] == "finished" for s in cup.series(round=round)))

    played = cup.series(outcome="played")
    assert [(series["round"], *cup.pair(series)) for series in played] == THIRTEEN
    assert [cup.pair(series) for series in cup.series(outcome="bye")] == [(1,), (2,), (3,)]
    assert {tuple(sorted(series["scores"])) for series in played} == {(0, 3)}
    assert (cup.get()["status"], cup.get()["champion"]) == ("finished", cup.ids[1])
    assert [row["rank"] for row in cup.standings().values()] == [1, 2, 3, 3, 5, 5, 5, 5, 9, 9, 9, 9, 9]
    assert cup.get("/log")["entries"][-1]["text"].endswith(
        "Series 15 (Final): Player 1 beats Player 2 3–0. Player 1 wins the tournament."
    )
    assert len(api.get("/v1/matches", params={"tournament": cup.id})["matches"]) == 12

    drawing = api.send("GET", f"{cup.path}/bracket.svg")
    assert drawing.headers["content-type"] == "image/svg+xml"
    assert {f"Player {seed}" for seed in cup.ids} <= set(ElementTree.fromstring(drawing.content).itertext())


def test_a_longer_series_alternates_the_starting_seat_and_tells_players_where_they_are(api):
    cup = Cup(api, 2, game=GAME, options={"matches_per_series": 3})
    starters = []
    for winner, loser in [(2, 1), (1, 2), (2, 1)]:
        me = api.get("/v1/me", token=cup.tokens[1])
        assert f"/v1/matches/{me['match']}" == cup.match(1, 2)
        assert (me["opponent"]["name"], me["title"], me["called"]) == ("Player 2", "Final", True)
        starters.append((api.get(cup.win(winner, loser))["seats"][0]["name"], me["seat"]))
    assert starters == [("Player 1", 0), ("Player 2", 1), ("Player 1", 0)]
    series = cup.between(1, 2)
    assert (series["scores"], series["score_unit"], len(series["matches"])) == ([1, 2], "matches", 3)
    assert api.get("/v1/me", token=cup.tokens[1])["series"] is None


def test_after_a_kill_every_move_is_there_and_the_bracket_goes_on(start_server):
    server = start_server()
    api = Client(server)
    cup = Cup(api, 4, game=GAME)
    first, second = cup.match(1, 4), cup.match(2, 3)
    api.post(f"{first}/ready")
    api.post(f"{second}/ready")
    receipts = [result["receipt"] for result in api.play(second, moves=3)]
    # The kill falls between the end of a match and the bracket hearing of it.
    with no_jobs_running(server):
        api.post(f"{first}/moves", {"type": "resign"}, token=cup.tokens[4])
        assert cup.between(1, 4)["winner"] is None
        server.kill()
    server.start()

    assert [entry["hash"] for entry in api.get(f"{second}/log")["entries"][-3:]] == [
        r["hash"] for r in receipts
    ]
    cup.win(3, 2)
    cup.win(3, 1)
    assert cup.get()["champion"] == cup.ids[3]
    events = [event["type"] for entry in cup.get("/log")["entries"] for event in entry["events"]]
    assert (events.count("match_opened"), events.count("series_decided")) == (3, 3)


def test_the_answers_are_the_same_after_the_projections_are_emptied_and_rebuilt(start_server):
    server = start_server()
    api = Client(server)
    cup = Cup(api, 5, game=GAME, visibility="public")
    cup.win(5, 4)
    cup.enter(2, 3)

    def answers():
        eventually(lambda: not sql(server.database_url, "SELECT FROM jobs"))
        paths = [cup.path + route for route in ("", "/bracket", "/standings", "/log", "/receipt", "/tokens")]
        return [api.get(path) for path in (*paths, "/v1/tournaments", "/v1/matches")]

    before = answers()
    sql(server.database_url, "TRUNCATE summaries, jobs")
    assert api.get("/v1/tournaments")["tournaments"] == []
    assert server.cli("rebuild").returncode == 0
    assert answers() == before
    cup.win(5, 1)
    assert cup.between(5, 2)["status"] == "ready"


def test_the_live_feed_resumes_and_follows(api):
    cup = Cup(api, 2)
    with api.feed(f"{cup.path}/live", token=None, headers={"Last-Event-ID": "2"}) as feed:
        assert next(feed) == (3, cup.get("/log", params={"after": 2})["entries"][0])
        receipt = cup.enter(2, 1, scores=[1, 2])["receipt"]
        version, entry = next(feed)
    assert (version, entry["hash"]) == (receipt["version"], receipt["hash"])
    assert entry["text"] == "Series 1 (Final): Player 2 beats Player 1 2–1. Player 2 wins the tournament."
