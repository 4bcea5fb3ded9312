"""Work that many ask for at once is done once."""

import asyncio
from itertools import count

from service.config import Config
from service.store import locks
from service.usecases.cairn import open_cairn
from service.usecases.kinds.matches import MATCHES
from service.usecases.sharing import Shared
from tests.support.filling import short_matches, store_matches
from tests.support.postgres import run
from tests.support.server import SECRET_KEY


def test_those_who_ask_during_a_run_share_the_next():
    async def ask():
        shared, began, may_end, runs = Shared(), asyncio.Event(), asyncio.Event(), []

        async def make():
            runs.append(number := len(runs) + 1)
            began.set()
            await may_end.wait()
            if number == 1:
                raise LookupError
            return number

        first = asyncio.create_task(shared.afresh("key", make))
        await began.wait()
        leaving, *later = (asyncio.create_task(shared.afresh("key", make)) for _ in range(4))
        for _ in range(5):
            await asyncio.sleep(0)
        assert runs == [1]
        leaving.cancel()
        may_end.set()
        failed, *shares = await asyncio.gather(first, *later, return_exceptions=True)
        return type(failed), shares, await shared.afresh("key", make)

    assert run(ask()) == (LookupError, [2, 2, 2], 3)


def test_only_what_is_kept_while_asked_outlasts_its_time(monkeypatch):
    async def ask():
        shared, timers, made = Shared(), [], count(1)
        monkeypatch.setattr(asyncio.get_running_loop(), "call_later", lambda _, *call: timers.append(call))

        async def make():
            return next(made)

        def let_time_pass():
            due, timers[:] = list(timers), []
            for function, *arguments in due:
                function(*arguments)

        async def both():
            return await shared.once("plain", make), await shared.once("asked", make, while_asked=True)

        assert await both() == await both() == (1, 2)
        let_time_pass()
        assert await both() == (3, 2)
        let_time_pass()
        let_time_pass()
        assert await both() == (4, 5)

    run(ask())


def test_readers_wait_for_one_fold_however_long_it_takes(database_url, monkeypatch):
    (id,) = store_matches(database_url, short_matches(1))
    monkeypatch.setattr(locks, "PATIENCE_SECONDS", 0)

    async def read():
        async with open_cairn(Config(database_url, bytes.fromhex(SECRET_KEY))) as cairn:
            return await asyncio.gather(*(cairn.log.read(MATCHES, id) for _ in range(6)))

    heads = run(read())
    assert all(head is heads[0] for head in heads)
