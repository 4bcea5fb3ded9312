"""docs/match-log.md names all that a match stores, and the example in docs/pebble-poking-log.md is true."""

import json
import re
from typing import get_args

import pytest

from domain.games.pebble_poking import PebbleEvent, PebbleMove, PebbleSettings
from domain.match.commands import CommandButMove, Ready, Ruling, Setup
from domain.match.events import MatchEvent
from domain.messages import Directions
from domain.stream import Actor
from tests.support import matches
from tests.support.matches import Bench, player
from tests.support.server import ROOT

PAGES = {
    name: (ROOT / f"docs/{name}.md").read_text("utf-8")
    for name in ("match-log", "pebble-poking-log", "joint-dice")
}


@pytest.mark.parametrize("kinds", [CommandButMove, Ruling, MatchEvent, PebbleMove, PebbleEvent])
def test_every_type_and_field_is_named(kinds):
    code = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", "\n".join(PAGES.values())))))
    for kind in (*get_args(kinds), Setup, Directions, Actor, PebbleSettings):
        assert {kind.__struct_config__.tag or "type", *kind.__struct_fields__} - code == set(), kind


class OnesFirst:
    """In place of the bench's randomness: the first secret is that of the test vectors."""

    def __init__(self, seed):
        self.byte = 0

    def randbytes(self, size):
        self.byte += 1
        return bytes([self.byte]) * size


def as_shown(event):
    if event["type"] in ("secret_committed", "ruling_made", "match_ended"):
        return event["type"]
    return " ".join(value if isinstance(value, str) else json.dumps(value) for value in event.values())


def test_the_example_is_what_the_code_gives(monkeypatch):
    monkeypatch.setattr(matches.random, "Random", OnesFirst)
    bench = Bench(ready=False)
    monkeypatch.undo()
    bench.send(player(0), Ready(nonce="ada"))
    bench.send(player(1), Ready())
    for seat, move in [(0, "roll"), (1, "roll"), (1, "roll"), (1, "keep"), (0, "roll"), (0, "substitute")]:
        bench.move(seat, move)
    bench.rule("foul", seat=0, offence="magic", penalty="point")
    bench.rule("overturn", version=10)
    bench.move(0, "resign")

    page, bodies = PAGES["pebble-poking-log"], [json.loads(body) for body in bench.bodies]
    rows = re.findall(r"^\| \d+ \|.*\| (\d+) \| (.*) \|$", page, re.M)
    assert [re.findall(r"`([^`]+)`", events) for _, events in rows] == [
        [as_shown(event) for event in body["events"]] for body in bodies
    ]
    steps = [matches.MATCH.fold(bench.bodies[:version]).dice_step for version in range(1, len(bodies))]
    assert [int(step) for step, _ in rows] == [0, *steps]
    assert json.loads(page.split("```json")[1].strip("`\n")) | {"salt": ""} == bodies[-1] | {"salt": ""}
