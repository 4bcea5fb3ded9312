import json

import pytest

from tests.support.battles import COMMON_CARDS
from tests.support.client import eventually
from tests.support.exports import verified
from tests.support.tournaments import Cup

SETS = "/v1/card-sets"
STARTERS = ["c_jokemon_starter", "c_pokemon_tcg_starter"]
MARKUP = "<script>alert('); DROP TABLE entries;--</script>"
JOKES = {
    "name": MARKUP,
    "cards": [
        {"kind": "jokemon", "id": "gag", "name": MARKUP, "hp": 10, "moves": [{"name": "Poke", "damage": 20}]},
        {"kind": "item", "name": "Left At Home", "effects": [{"type": "draw"}]},
    ],
}
PLAYERS = [{"name": "Ada"}, {"name": "Bo"}]


@pytest.fixture(scope="module")
def newcomer(server):
    """The key of an organizer with no sets but those of the listing test."""
    return next(
        word for word in server.cli("keys", "make", "Collector").stdout.split() if word.startswith("ck_")
    )


def play_out(api, path, tokens):
    view = api.get(path)
    while view["status"] == "playing":
        token = tokens[view["waiting_on"][0]]
        view = api.post(f"{path}/moves", api.get(path, token=token)["legal_moves"][0], token=token)["match"]
    return view


def test_a_set_is_uploaded_once_and_read_by_whoever_has_its_id(api):
    once = {"Idempotency-Key": "the jokes"}
    response = api.send("POST", SETS, JOKES, headers=once)
    uploaded = response.json()
    assert (response.status_code, uploaded["receipt"]["stream"]) == (201, uploaded["id"])
    assert api.post(SETS, JOKES, headers=once) == uploaded
    api.refused(422, "POST", SETS, JOKES | {"name": "Other"}, headers=once)

    read = api.get(f"{SETS}/{uploaded['id']}", token=None)
    assert read | {"notes": [], "receipt": uploaded["receipt"]} == uploaded
    assert (read["name"], read["game"], read["cards"][1]["text"]) == (MARKUP, "jokemon", "Draw 1.")
    assert api.post(SETS, read)["cards"] == read["cards"]
    api.refused(404, "GET", f"{SETS}/c_none")


def test_lists_hold_ones_own_sets_and_the_starters_but_nothing_refused_or_only_tried(api, newcomer):
    api.post(SETS, JOKES)
    tried = api.send("POST", f"{SETS}?dry_run=true", JOKES, token=newcomer)
    assert (tried.status_code, tried.json()["id"], tried.json()["card_count"]) == (200, None, 2)
    assert "receipt" not in tried.json()
    bad = {"cards": [*JOKES["cards"], {"kind": "item", "name": "Dud", "effects": [{"type": "revive"}]}]}
    problem = api.refused(400, "POST", SETS, bad, token=newcomer)
    assert (problem["card"], problem["field"]) == ("Dud", "effects[0]")
    jokes, creatures = (api.post(SETS, cards, token=newcomer)["id"] for cards in (JOKES, COMMON_CARDS))

    def listed(query, token=newcomer):
        page = api.get(f"{SETS}?{query}", token=token)
        further = listed(f"{query.split('&')[0]}&after={page['next']}") if page["next"] else []
        return [one["id"] for one in page["card_sets"]] + further

    for limit in (1, 2, 3, 4, 100):
        assert listed(f"limit={limit}") == [creatures, jokes, *STARTERS]
    assert listed("game=jokemon") == [jokes, STARTERS[0]]
    assert listed("", token=None) == STARTERS
    assert api.get(f"{SETS}/{STARTERS[0]}", token=None)["starter"]


def test_an_upload_needs_an_organizer_json_and_at_most_four_mebibytes(api):
    api.refused(401, "POST", SETS, JOKES, token=None)
    api.refused(403, "POST", SETS, JOKES, token=api.new_match()[1][0])
    api.refused(415, "POST", SETS, content=b"a,b", headers={"Content-Type": "text/csv"})
    text = json.dumps({"data": COMMON_CARDS}, ensure_ascii=False).ljust(2**21 - 1)
    headers = {"Content-Type": "application/json"}
    uploaded = api.post(f"{SETS}?name=Binder", content=text.encode("utf-16"), headers=headers)
    assert (uploaded["name"], uploaded["cards"][1]["name"]) == ("Binder", "Boughgét")
    api.refused(413, "POST", SETS, content=f"{text} ".encode("utf-16"), headers=headers)


@pytest.mark.parametrize("card_set", ["c_none", "m_none", "", STARTERS[1]])
def test_an_unknown_set_or_another_games_is_refused_at_creation(api, card_set):
    wanted = {"game": "jokemon", "settings": {"card_set": card_set}}
    cup = Cup(api, 2, game="jokemon", start=False)
    problems = [
        api.refused(400, "POST", "/v1/matches", wanted | {"players": PLAYERS}),
        api.refused(400, "POST", "/v1/tournaments", wanted | {"name": "Cup", "format": "swiss"}),
        cup.refused(400, "", wanted, method="PATCH"),
    ]
    assert all("`card_set`" in problem["detail"] for problem in problems)


def test_a_match_logs_the_cards_of_its_decks_and_no_others_and_verifies(api):
    path, tokens = api.new_match("jokemon", settings={"card_set": api.post(SETS, JOKES)["id"], "prizes": 1})
    deck = {"type": "bring_deck", "cards": {"gag": 6}}
    forged = [JOKES["cards"][0] | {"hp": 1000}]
    for wrong in (deck | {"definitions": forged}, deck | {"cards": {"escapea": 6}}, {"type": "bring_deck"}):
        assert api.refused(400, "POST", f"{path}/moves", wrong, token=tokens[0])["rule"] == "JO-1"
    api.refused(403, "POST", f"{path}/moves", deck | {"seat": 0})
    for token in tokens:
        api.post(f"{path}/moves", deck, token=token)
    assert play_out(api, path, tokens)["result"]["reason"] == "prizes"
    assert f"{MARKUP} is knocked out." in api.get(f"{path}/log")["entries"][-1]["text"]
    export = api.get(f"{path}/export")
    assert verified(export).heads[0].version == len(export["entries"])
    assert "Left At Home" not in json.dumps(export)


def test_a_tournament_is_played_with_imported_cards_and_their_example_kit(api):
    cup = Cup(api, 2, game="pokemon_tcg", settings={"card_set": api.post(SETS, COMMON_CARDS)["id"]})
    path = f"/v1/matches/{eventually(lambda: cup.series()[0]['matches'])[0]}"
    api.post(f"{path}/ready")
    tokens = {one["id"]: one["token"] for one in cup.get("/tokens")["entrants"]}
    view = play_out(api, path, [tokens[seat["entrant"]] for seat in api.get(path)["seats"]])
    assert (view["settings"]["ready_decks"], view["result"]["reason"]) == (["Example kit"], "no_pokemon")
    eventually(lambda: cup.get()["status"] == "finished")
    verified(cup.get("/export"))
