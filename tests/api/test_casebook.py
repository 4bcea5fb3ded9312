"""Rulings across events, and officials' records."""

from types import SimpleNamespace
from uuid import uuid4

import pytest

from tests.support.client import Client, eventually
from tests.support.damage import id_in
from tests.support.postgres import sql
from tests.support.seasons import Season
from tests.support.stories import dispute, named_cup, rule
from tests.support.tournaments import Cup

FOUL = {"seat": 0, "offence": "magic", "penalty": "warning"}


@pytest.fixture(scope="module")
def league(server):
    """Rae referees two events of a season, under two ids that name one player."""
    api, tag = Client(server), uuid4().hex[:6]
    season = Season(api)
    names = {name: f"{name} {tag}" for name in ("Ada", "Bo", "Rae", "Kim")}
    ids = {name: season.player(full)["id"] for name, full in names.items()}
    pair = [names["Ada"], names["Bo"]]
    pebbles, chess = season.event(pair, game="pebble_poking"), season.event(pair)
    first, second = (cup.post("/referees", {"name": "Rae", "player": ids["Rae"]}) for cup in (pebbles, chess))
    kim = api.post("/v1/keys", {"name": "Kim", "scope": "cohost"})

    match = pebbles.match(1, 2)
    foul = rule(api, match, "foul", "Sparks.", first["token"], **FOUL)
    appeal = dispute(api, match, pebbles.tokens[1], foul, "A torch.")
    rule(api, match, "overturn", "A torch it was.", kim["token"], version=foul, dispute=appeal)
    claim = dispute(api, match, pebbles.tokens[2], 1, "Wrong seats.")
    rule(api, match, "dismiss", "They are right.", first["token"], dispute=claim, rule="ALL-6")

    series = chess.between(1, 2)["id"]
    chess.post(
        f"/series/{series}/result", {"winner": chess.ids[2], "reason": "Told so."}, token=second["token"]
    )
    appeal = chess.post("/disputes", {"series": series, "claim": "I won."}, token=chess.tokens[1])["dispute"]
    chess.post("/rulings", {"type": "dismiss", "dispute": appeal["id"], "reason": "No proof."})
    return SimpleNamespace(**locals())


def reasons(api, query, **options):
    return [one["reason"] for one in api.get(f"/v1/rulings?{query}", **options)["rulings"]]


def test_every_filter(league):
    api, ids, season = league.api, league.ids, f"season={league.season.id}"
    every = ["No proof.", "Told so.", "They are right.", "A torch it was.", "Sparks."]
    wanted = {
        season: every,
        f"player={ids['Ada']}": every,
        f"player={ids['Rae']}": [],
        f"player={league.chess.ids[1]}": every[:2],
        f"tournament={league.pebbles.id}": every[2:],
        f"{season}&tournament=t_nowhere": [],
        f"{season}&game=reported": every[:2],
        f"{season}&rule=pp-5": ["Sparks."],
        f"{season}&type=dismiss": ["No proof.", "They are right."],
        f"official={ids['Rae']}": ["Told so.", "They are right.", "Sparks."],
        f"official={league.second['id']}": ["Told so."],
        f"official={league.kim['id']}": ["A torch it was."],
        "official=p_nobody": [],
    }
    assert {query: reasons(api, query) for query in wanted} == wanted


def test_a_ruling_is_worded_and_linked_to_its_moment(league):
    dismissal, entered, _, overturn, foul = league.api.get(f"/v1/rulings?season={league.season.id}")[
        "rulings"
    ]
    ada, bo = league.pair
    assert foul["text"] == f"Referee Rae calls a foul on {ada} for magic, with a warning."
    assert foul["url"] == f"/m/{id_in(league.match)}#v={league.foul}"
    assert (foul["appealed"], foul["overturned_in"]) == (True, overturn["version"])
    assert (overturn["claim"], overturn["text"][:21]) == ("A torch.", "Co-host Kim overturns")
    assert [one["player"] for one in foul["players"]] == [league.ids["Ada"], league.ids["Bo"]]
    assert entered["text"] == f"Referee Rae enters the result as a win for {bo}."
    assert (dismissal["match"], dismissal["tournament_name"], dismissal["claim"]) == (None, "Cup", "I won.")
    assert dismissal["url"] == f"/audit/{league.chess.id}#entry-{dismissal['version']}"


def test_pages_hold_each_ruling_once(league):
    api, query, pages = league.api, f"/v1/rulings?season={league.season.id}&limit=2", []
    while not pages or pages[-1]["next"]:
        pages.append(api.get(query + (f"&after={pages[-1]['next']}" if pages else "")))
    assert [len(page["rulings"]) for page in pages] == [2, 2, 1]
    assert [one["reason"] for page in pages for one in page["rulings"]] == reasons(
        api, f"season={league.season.id}"
    )
    assert "`next`" in api.refused(400, "GET", f"{query}&after=yesterday")["detail"]


def test_a_record_counts_and_the_seasons_audit_gathers_it(league):
    api, ids, (ada, bo) = league.api, league.ids, league.pair

    def counts(id, **options):
        record = api.get(f"/v1/officials/{id}?season={league.season.id}", **options)
        calls = {one["name"]: (one["for"], one["against"]) for one in record["players"]}
        return record["name"], record["rulings"], record["appealed"], record["overturned"], calls

    assert counts(ids["Rae"], token=None) == (league.names["Rae"], 3, 2, 1, {ada: (1, 2), bo: (2, 1)})
    assert counts(league.second["id"]) == ("Rae", 1, 1, 0, {ada: (0, 1), bo: (1, 0)})
    assert counts(league.kim["id"], token=None) == ("Kim", 1, 0, 0, {ada: (1, 0), bo: (0, 1)})
    assert counts(ids["Kim"]) == (league.names["Kim"], 0, 0, 0, {})
    gathered = league.season.get("/audit", token=None)["officials"]
    assert [one["name"] for one in gathered] == ["Kim", "Organizer", league.names["Rae"]]
    assert gathered == [api.get(f"/v1/officials/{one['id']}?season={league.season.id}") for one in gathered]


def test_a_stranger_learns_nothing_of_unlisted_events(league):
    api, ids = league.api, league.ids
    for query in (f"player={ids['Ada']}", f"official={ids['Rae']}", f"official={league.kim['id']}"):
        assert reasons(api, query, token=None) == []
    assert api.get(f"/v1/officials/{ids['Rae']}", token=None)["rulings"] == 0
    for id in (league.first["id"], league.kim["id"], "p_nobody", "nonsense"):
        api.refused(404, "GET", f"/v1/officials/{id}", token=None)
    assert (
        len(reasons(api, f"official={ids['Rae']}", token=league.season.player(league.pair[0])["token"])) == 3
    )
    assert reasons(api, f"official={ids['Rae']}", token=league.second["token"]) == ["Told so."]
    assert len(reasons(api, f"tournament={league.chess.id}", token=None)) == 2


def test_visibility_is_checked_at_each_read(api):
    cup, season = named_cup(api, "reported", start=False, visibility="public"), Season(api)
    season.add(cup)
    cup.post(f"/entrants/{cup.ids[4]}/disqualify", {"reason": "Rude."}, token=cup.referee["token"])
    by_referee = f"official={cup.referee['id']}"
    assert reasons(api, by_referee, token=None) == ["Rude."]
    assert reasons(api, f"{by_referee}&mine=true", token=None) == []
    assert api.send("PATCH", cup.path, {"visibility": "private"}).is_success
    assert reasons(api, by_referee, token=None) == reasons(api, f"tournament={cup.id}", token=None) == []
    api.refused(404, "GET", f"/v1/rulings?season={season.id}", token=None)
    assert reasons(api, by_referee) == reasons(api, by_referee, token=cup.tokens[1]) == ["Rude."]


def test_erasure_reaches_it_and_an_upheld_appeal_counts_as_an_overturn(api):
    path, tokens = api.new_match(names=("Zelda", "Bo"))
    forfeit = rule(api, path, "forfeit", "Zelda left.", seats=[0])
    appeal = dispute(api, path, tokens[0], forfeit, "I was here.")
    answer = rule(api, path, "rewind", "So she was.", to_version=forfeit - 1, dispute=appeal)
    api.post(f"{path}/seats/0/name", {"name": None})
    for version in (forfeit, forfeit + 1):
        api.post(f"{path}/erase", {"version": version})
    rewind, erased = api.get("/v1/rulings?mine=true", token=tokens[1])["rulings"]
    assert (erased["text"], erased["reason"]) == ("The organizer rules a forfeit against [erased].", None)
    assert (erased["overturned_in"], rewind["claim"], rewind["reason"]) == (answer, None, "So she was.")


def test_a_referee_is_overturned_only_by_what_goes_against_the_ruling(api):
    cup = named_cup(api, "reported")
    referee, series = cup.referee["token"], cup.between(1, 4)["id"]

    def appeal(seed):
        raised = cup.post("/disputes", {"series": series, "claim": "No."}, token=cup.tokens[seed])
        return {"dispute": raised["dispute"]["id"], "reason": "As seen."}

    def record():
        counts = api.get(f"/v1/officials/{cup.referee['id']}")
        return counts["rulings"], counts["overturned"]

    cup.enter(4, 1)
    cup.post(f"/series/{series}/reopen", appeal(1), token=referee)
    cup.post(f"/series/{series}/result", {"winner": cup.ids[1]}, token=referee)
    assert record() == (1, 0)
    cup.enter(1, 4, scores=[2, 1], **appeal(4))
    assert record() == (2, 0)
    cup.enter(4, 1, reason="A video turned up.")
    assert record() == (2, 1)

    series = cup.between(2, 3)["id"]
    cup.enter(2, 3)
    cup.post(f"/series/{series}/reopen", appeal(3), token=referee)
    cup.enter(2, 3, **appeal(2))
    assert record() == (3, 2)


def test_closing_a_dispute_in_a_match_that_its_tournament_voided_is_no_call(api):
    cup = Cup(api, 2, game="pebble_poking")
    rae, match = cup.post("/referees", {"name": "Rae"}), cup.match(1, 2)
    result = f"/series/{cup.between(1, 2)['id']}/result"
    cup.post(result, {"winner": cup.ids[1]})
    eventually(lambda: api.get(match)["status"] == "void")
    claim = dispute(api, match, cup.tokens[2], 1, "I won.")
    cup.post(result, {"winner": cup.ids[2], "reason": "So they did."}, token=rae["token"])
    rule(api, match, "dismiss", "The series is corrected.", rae["token"], dispute=claim)
    record = api.get(f"/v1/officials/{rae['id']}")
    assert (record["rulings"], record["players"]) == (1, [])


def test_streams_without_rows_get_them_by_themselves_and_from_a_rebuild(start_server, databases):
    url = databases.create()
    server = start_server(database_url=url)
    cup = named_cup(Client(server))
    rule(cup.api, cup.match(1, 4), "foul", **FOUL)
    cup.post(f"/entrants/{cup.ids[3]}/disqualify", {"reason": "Rude."})
    listed = cup.api.get("/v1/rulings")
    assert len(listed["rulings"]) == 2

    sql(url, "DELETE FROM rulings")
    assert server.cli("check").returncode == 1
    assert server.cli("rebuild").returncode == 0
    assert cup.api.get("/v1/rulings") == listed

    # As the last release left it.
    server.stop()
    sql(url, "DELETE FROM rulings")
    sql(url, "DELETE FROM projections WHERE name = 'rulings'")
    api = Client(start_server(database_url=url))
    eventually(lambda: api.get("/v1/rulings") == listed)


def test_what_a_rebuild_has_filled_is_checked_and_not_filled_again(start_server):
    server = start_server()
    url, cup = server.database_url, named_cup(Client(server))
    rule(cup.api, cup.match(1, 4), "foul", **FOUL)
    eventually(lambda: not sql(url, "SELECT FROM jobs WHERE at_once"))
    server.stop()
    progress = "SELECT kind, name, version, filled_through FROM projections ORDER BY 1, 2"
    filled = sql(url, progress)
    sql(url, "DELETE FROM projections WHERE kind = 'match' AND name = 'rulings'")
    sql(url, "UPDATE projections SET filled_through = '' WHERE name = 'summaries'")

    assert server.cli("rebuild").returncode == 0
    assert sql(url, progress) == filled
    sql(url, "DELETE FROM rulings")
    assert server.cli("check").returncode == 1

    sql(url, "UPDATE projections SET version = 99, filled_through = ''")
    later = sql(url, progress)
    assert server.cli("rebuild").returncode == 0
    assert sql(url, progress) == later
