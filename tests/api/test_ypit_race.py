"""Two players race through a match of Ypit, each through a server process of their own."""

import json
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from tests.support.client import Client, succeeded
from tests.support.server import cairn

MOST_MOVES, MOST_MATCHES = 10_000, 10


def chosen(view):
    """Seat 0 gets the smaller pile whoever wins a round, which keeps the match short."""
    moves = view["legal_moves"]
    return moves[-1] if view["state"]["round_winner"] == 1 else moves[0]


def race(api, path, token, together):
    """Plays one seat to the end. Both seats read one version and then send at once, so every contest happens.

    Gives each move that was sent, with the version that it was chosen on and the response.
    """
    sent = []
    try:
        for _ in range(MOST_MOVES):
            view = api.get(path, token=token)
            if view["status"] == "finished":
                return sent
            together.wait()
            if view["legal_moves"]:
                move = chosen(view)
                sent.append((view["version"], move, api.send("POST", f"{path}/moves", move, token=token)))
            together.wait()
        raise AssertionError("the match never ended")
    except BaseException:
        together.abort()
        raise


def outcome(version, move, response, logged):
    """How a move fared, once its answer is checked against the log."""
    if response.status_code != 409:
        landed = succeeded(response)["receipt"]["version"]
        assert logged[landed]["command"]["move"] == move
        return "played second" if move["type"] == "play" and landed > version + 1 else "accepted"
    problem, ahead = response.json(), logged[version + 1]
    assert ahead["command"]["move"]["seat"] != move["seat"]
    if problem["rule"] == "YP-4":
        assert ahead["events"][-1]["type"] == "round_won"
        return "round over"
    assert problem["rule"] == "YP-2"
    assert (problem["pile"], problem["top"]) == (move["pile"], ahead["command"]["move"]["card"])
    return "lost the pile"


def verified_race(clients, folder):
    # Without the extra card, the match is over soonest.
    path, tokens = clients[0].new_match("ypit", settings={"pickup_cards": 0})
    together = threading.Barrier(2, timeout=60)
    with ThreadPoolExecutor(2) as pool:
        runs = [pool.submit(race, clients[seat], path, tokens[seat], together) for seat in (0, 1)]
        sent = [one for run in runs for one in run.result()]

    final, export = clients[0].get(path), clients[1].get(f"{path}/export", token=None)
    assert final == clients[1].get(path) and final["result"]["reason"] == "no_cards"
    logged = {entry["version"]: json.loads(entry["body"]) for entry in export["entries"]}
    outcomes = Counter(outcome(*one, logged) for one in sent)
    receipts = [response.json()["receipt"] for _, _, response in sent if response.is_success]
    assert sorted(receipt["version"] for receipt in receipts) == list(range(3, final["version"] + 1))

    export_file, receipts_file = folder / "match.json", folder / "receipts.json"
    export_file.write_text(json.dumps(export))
    receipts_file.write_text(json.dumps(receipts))
    key = clients[0].get("/v1/signing-key")["public_key"]
    done = cairn("verify", export_file, "--receipts", receipts_file, "--public-key", key)
    assert done.returncode == 0 and f"up to version {final['version']}." in done.stdout, done.stdout
    return outcomes


def test_two_clients_race_through_a_match_on_two_servers_and_it_verifies(api, server, start_server, tmp_path):
    clients, outcomes = (api, Client(start_server(database_url=server.database_url))), Counter()
    # The server shuffles, so now and then a whole match has no contested pile.
    for _ in range(MOST_MATCHES):
        outcomes += verified_race(clients, tmp_path)
        if outcomes["lost the pile"] and outcomes["played second"]:
            return
    raise AssertionError(f"no match had both kinds of race: {outcomes}")
