"""What is slow to reach the database, or to come back from it, leads to no wrong answer."""

import asyncio

import pytest

from domain.refusal import Code, Refusal
from service.config import Config
from service.store.damage import MISSING, Damage, Damaged
from service.usecases.cairn import open_cairn
from service.usecases.matches import opening
from tests.support.postgres import run, sql
from tests.support.server import SECRET_KEY


def in_cairn(database_url, use):
    async def call():
        async with open_cairn(Config(database_url, bytes.fromhex(SECRET_KEY))) as cairn:
            return await use(cairn)

    return run(call())


def test_a_match_whose_opening_is_held_up_is_not_called_unknown(database_url, monkeypatch):
    monkeypatch.setattr(opening, "PATIENCE_SECONDS", 0.1)

    async def refusal(cairn):
        with pytest.raises(Refusal) as refused:
            await opening.opened(cairn, "m_late")
        return refused.value.code

    assert in_cairn(database_url, refusal) == Code.NOT_FOUND
    sql(
        database_url,
        "INSERT INTO jobs (stream, version, kind, payload, due_at, run_at)"
        """ VALUES ('t_1', 1, 'direct', '{"m_late": {}}', now(), now())""",
    )
    assert in_cairn(database_url, refusal) == Code.UNAVAILABLE


class LateAnswers:
    """A database whose reads are answered only after something else has happened."""

    def __init__(self, database):
        self._database, self.has_read, self.may_answer = database, asyncio.Event(), asyncio.Event()

    async def fetch(self, query, *arguments):
        rows = await self._database.fetch(query, *arguments)
        if query.startswith("SELECT"):
            self.has_read.set()
            await self.may_answer.wait()
        return rows


def test_a_poll_from_before_a_finding_does_not_undo_it(database_url):
    async def overtake(cairn):
        damage = Damage(late := LateAnswers(cairn.database), lambda stream: None)
        await damage.note(Damaged("m_repaired", 2, MISSING))
        polling = asyncio.create_task(damage.refresh())
        await late.has_read.wait()
        await damage.note(Damaged("m_new", 1, MISSING))
        await damage.note_sound("m_repaired")
        late.may_answer.set()
        await polling
        assert damage.known == {"m_new": 1}

        await cairn.database.fetch("DELETE FROM damage")
        await damage.refresh()
        assert damage.known == {}

    in_cairn(database_url, overtake)
