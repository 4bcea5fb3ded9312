"""The routes send nothing but what the filter gives, which the other tests here search for leaks."""

import random
from itertools import islice

import pytest

from domain.games.interface import Names, Viewer
from domain.games.registry import GAMES
from domain.match.aggregate import MATCH
from domain.match.outbound import Onlooker, entry_view, match_view, replay_step
from tests.support.client import ORGANIZER
from tests.support.exports import verified
from tests.support.matches import NAMES, plain

MOVES = 9


def play_a_little(api, path, movers):
    """Stops short of the end, which shows everything."""
    chance = random.Random(0)
    for _ in range(MOVES):
        listed = [(token, move) for token in movers for move in api.get(path, token=token)["legal_moves"]]
        token, move = chance.choice(listed)
        if api.post(f"{path}/moves", move, token=token)["match"]["result"]:
            api.post(f"{path}/rulings", {"type": "rewind", "to_version": 1, "reason": "Once more."})
            api.post(f"{path}/ready")


def served(api, path, token):
    versions = range(1, api.get(path)["version"] + 1)
    with api.feed(f"{path}/live", token=token, headers={"Last-Event-ID": "0"}) as feed:
        live = [data for _, data in islice(feed, len(versions))]
    return {
        "views": [api.get(f"{path}?at={version}", token=token) for version in versions],
        "log": api.get(f"{path}/log", token=token)["entries"],
        "replay": api.get(f"{path}/replay", token=token)["steps"],
        "live": live,
    }


def filtered(export, onlooker, names):
    viewer, match, steps = Viewer(onlooker.seat), None, []
    for stored in export["entries"][:-1]:
        entry = MATCH.decode(match, stored["body"].encode())
        match = MATCH.apply(match, entry)
        steps.append(
            (entry_view(match.version, bytes.fromhex(stored["hash"]), entry, viewer, names), entry, match)
        )
    log, struck = [shown for shown, _, _ in steps], match.struck()
    views = [match_view(then, viewer, onlooker, names) for _, _, then in steps]
    replay = [replay_step(*step, viewer, step[0].version in struck) for step in steps]
    return plain({"views": views, "log": log, "replay": replay, "live": log})


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_views_log_replay_and_feed_are_filtered_for_whoever_asks(api, game):
    names = NAMES[: game.min_seats]
    path, tokens = api.new_match(game.id, names)
    play_a_little(api, path, [ORGANIZER] if game.has_scorekeeper else tokens)
    watchers = {Onlooker(): None, Onlooker(official=True): ORGANIZER}
    watchers |= {Onlooker(seat): token for seat, token in enumerate(tokens)}
    seen = {onlooker: served(api, path, token) for onlooker, token in watchers.items()}
    api.refused(409, "GET", f"{path}/export")

    api.post(f"{path}/rulings", {"type": "void", "reason": "Enough."})
    export = api.get(f"{path}/export")
    verified(export)
    words = {key: stored["text"] for key, stored in export["texts"].items()}
    words |= {f"name:{id}": name for id, name in export["names"].items()}
    for onlooker, answers in seen.items():
        assert answers == filtered(export, onlooker, Names(names, words))
