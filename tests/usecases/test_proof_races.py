"""Audits and exports read a tournament and its matches one after another, while play goes on."""

import msgspec
import pytest

from service.config import Config
from service.usecases.access import SPECTATOR
from service.usecases.cairn import open_cairn
from service.usecases.proof import audits, bracket, exports
from tests.support.exports import verified
from tests.support.postgres import run
from tests.support.tournaments import Cup


def beside(server, use_case, cup):
    async def call():
        async with open_cairn(Config(server.database_url, bytes.fromhex(server.secret_key))) as cairn:
            return await use_case(cairn, SPECTATOR, cup.id)

    return run(call())


def after_first_call(monkeypatch, module, name, happen):
    original, pending = getattr(module, name), [happen]

    async def interrupted(*arguments):
        found = await original(*arguments)
        while pending:
            pending.pop()()
        return found

    monkeypatch.setattr(module, name, interrupted)


def a_new_referee_rules(cup, match):
    referee = cup.post("/referees", {"name": "Rae"})["token"]
    warning = {"type": "foul", "seat": 0, "offence": "magic", "penalty": "warning", "reason": "Sparks."}
    cup.api.post(f"{match}/rulings", warning, token=referee)


@pytest.mark.parametrize("new_referee", [False, True])
def test_an_audit_raises_no_alarm_over_what_happens_meanwhile(api, server, monkeypatch, new_referee):
    cup = Cup(api, 4, game="pebble_poking")
    api.get(cup.match(1, 4))
    later = cup.match(2, 3)

    def meanwhile():
        cup.win(1, 4)
        if new_referee:
            a_new_referee_rules(cup, later)

    after_first_call(monkeypatch, bracket, "check_stored", meanwhile)
    assert beside(server, audits.audit_tournament, cup).problem is None


def test_an_export_knows_a_referee_who_came_while_it_was_made(api, server, monkeypatch):
    cup = Cup(api, 2, game="pebble_poking")
    match = cup.win(1, 2)
    after_first_call(monkeypatch, exports, "_with_words", lambda: a_new_referee_rules(cup, match))
    export = msgspec.to_builtins(beside(server, exports.export_tournament, cup))
    assert verified(export).heads[1].version == 4


def test_an_export_follows_a_result_that_changed_while_it_was_made(api, server, monkeypatch):
    cup = Cup(api, 2, game="pebble_poking")
    match = cup.win(1, 2)
    ruling = {
        "type": "set_result",
        "winners": [1 - api.get(match)["result"]["winners"][0]],
        "reason": "Oops.",
    }
    after_first_call(monkeypatch, exports, "_with_words", lambda: api.post(f"{match}/rulings", ruling))
    export = msgspec.to_builtins(beside(server, exports.export_tournament, cup))
    assert (verified(export).heads[1].version, verified(export).ahead_of_bracket) == (4, [])
