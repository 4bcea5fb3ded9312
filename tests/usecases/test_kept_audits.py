"""An audit verifies only what has changed since the last, and says what an audit from nothing would say."""

import asyncio
from collections import Counter
from functools import partial

import msgspec
import pytest

from domain.proof.stream_check import StreamCheck
from service.config import Config
from service.usecases import sharing
from service.usecases.access import SPECTATOR
from service.usecases.cairn import open_cairn
from service.usecases.proof import audits, chronicle, findings, verdicts
from service.usecases.tournaments import history
from tests.support.client import Client, eventually
from tests.support.damage import ONE, alter, delete, id_in, tamper
from tests.support.postgres import run, sql
from tests.support.server import Server
from tests.support.tournaments import Cup

WARNING = {"type": "foul", "seat": 0, "offence": "magic", "penalty": "warning", "reason": "Sparks."}


@pytest.fixture(scope="module")
def server(databases):
    server = Server(databases.create()).start()
    yield server
    server.stop()


@pytest.fixture
def cup(server):
    """1 has beaten 4, in a match with a ruling. 2 and 3 are still to play."""
    cup = Cup(Client(server), 4, game="pebble_poking")
    cup.judged = cup.match(1, 4)
    cup.api.post(f"{cup.judged}/rulings", WARNING)
    cup.win(1, 4)
    cup.api.get(cup.match(2, 3))
    return cup


@pytest.fixture
def verified(monkeypatch):
    """How many entries of each stream this process has verified."""
    counts, take = Counter(), StreamCheck.take

    def counted(check, *arguments):
        counts[check.stream] += 1
        return take(check, *arguments)

    monkeypatch.setattr(StreamCheck, "take", counted)
    return counts


def audit(server, stream):
    """In this process, which keeps what it has verified from one call to the next."""

    async def call():
        async with open_cairn(Config(server.database_url, bytes.fromhex(server.secret_key))) as cairn:
            use_case = audits.audit_match if stream.startswith("m_") else audits.audit_tournament
            return await use_case(cairn, SPECTATOR, stream)

    return msgspec.json.decode(msgspec.json.encode(run(call())))


def audit_from_nothing(server, stream):
    for kept in (
        verdicts._tournaments,
        verdicts._sound_matches,
        chronicle._kept,
        findings._kept,
        history._bookmarks,
    ):
        kept.clear()
    return audit(server, stream)


def test_only_what_has_changed_is_verified_again(server, cup, verified, monkeypatch):
    first, match = audit(server, cup.id), id_in(cup.judged)
    assert first["verified"] and len(verified) == 3
    assert audit(server, match)["verified"]

    verified.clear()
    with monkeypatch.context() as unused:
        unused.delattr(chronicle, "change_in")
        assert audit(server, match)["verified"]
        unused.delattr(findings, "dossier_of")
        assert audit(server, cup.id) == first
    assert not verified

    cup.api.post(f"{cup.match(2, 3)}/rulings", WARNING)
    cup.post("/referees", {"name": "Rae"})
    assert len(audit(server, cup.id)["rulings"]) == 2
    assert verified == {cup.id: 1, id_in(cup.match(2, 3)): 2}


def changes_to(server, cup):
    def rename(name):
        cup.post(f"/entrants/{cup.ids[1]}/name", {"name": name})

    return [
        lambda: cup.enter(2, 3, reason="Played outside."),
        lambda: rename("Ada"),
        lambda: rename(None),
        lambda: rename("Bo"),
        lambda: cup.api.post(
            f"{cup.judged}/disputes", {"version": 2, "claim": "No sparks."}, token=cup.tokens[4]
        ),
        lambda: cup.api.post(f"{cup.judged}/rulings", {"type": "void", "reason": "Again.", "cascade": True}),
        lambda: cup.api.post(f"{cup.judged}/erase", {"version": 2}),
        lambda: sql(server.database_url, "UPDATE keys SET name = 'Olga'"),
    ]


def test_a_kept_audit_follows_every_change(server, cup):
    earlier = audit(server, cup.id)
    for change in changes_to(server, cup):
        change()
        eventually(lambda: not sql(server.database_url, "SELECT FROM jobs"))
        kept = audit(server, cup.id)
        assert earlier != kept == audit_from_nothing(server, cup.id)
        assert kept["verified"]
        earlier = kept


def test_spectators_share_one_answer_until_anything_changes(server, cup, monkeypatch):
    monkeypatch.setattr(sharing, "KEPT_SECONDS", 600)
    changes = [
        lambda: cup.api.post(f"{cup.judged}/rulings", WARNING),
        *changes_to(server, cup)[:-1],
        lambda: alter(server.database_url, id_in(cup.judged), 2),
    ]

    async def watch():
        async with open_cairn(Config(server.database_url, bytes.fromhex(server.secret_key))) as cairn:
            ask = partial(audits.audit_tournament, cairn, SPECTATOR, cup.id)
            earlier = await ask()
            assert await ask() is earlier
            for change in changes:
                await asyncio.to_thread(change)
                await asyncio.to_thread(eventually, lambda: not sql(server.database_url, "SELECT FROM jobs"))
                latest = await ask()
                assert latest != earlier
                earlier = latest
            assert not latest.verified

    run(watch())


def change_a_hash(url, stream):
    tamper(url, f"UPDATE entries SET hash = sha256(hash) {ONE}", stream, 2)


def forge_the_last(url, stream):
    """With a hash that fits."""
    ((last,),) = sql(url, "SELECT max(version) FROM entries WHERE stream = $1", stream)
    alter(url, stream, last, '"at":"2', '"at":"1')
    previous = "(SELECT hash FROM entries WHERE stream = $1 AND version = $2 - 1)"
    tamper(url, f"UPDATE entries SET hash = sha256({previous} || textsend(body::text)) {ONE}", stream, last)


SPOILERS = {
    "a body": lambda url, stream: alter(url, stream, 2),
    "a hash": change_a_hash,
    "a middle entry": lambda url, stream: delete(url, stream, 2),
    "the end": lambda url, stream: tamper(
        url, "DELETE FROM entries WHERE stream = $1 AND version > 2", stream
    ),
    "a forgery": forge_the_last,
    "a reason": lambda url, stream: sql(
        url, "UPDATE texts SET text = 'No.' WHERE stream = $1 AND salt > ''", stream
    ),
}


@pytest.mark.parametrize("spoiled", SPOILERS)
def test_what_has_verified_stops_verifying_once_it_is_spoiled(server, cup, verified, spoiled):
    cup.enter(2, 3, reason="Played outside.")
    eventually(lambda: not sql(server.database_url, "SELECT FROM jobs"))
    match = id_in(cup.judged)
    assert audit(server, cup.id)["verified"] and audit(server, match)["verified"]

    SPOILERS[spoiled](server.database_url, match)
    assert not audit(server, match)["verified"]
    verified.clear()
    assert match in audit(server, cup.id)["problem"]
    assert set(verified) == {match}

    SPOILERS[spoiled](server.database_url, cup.id)
    assert f" of {cup.id} is wrong" in audit(server, cup.id)["problem"]
