import asyncio
from contextlib import suppress

from service.usecases.background import stop
from tests.support.postgres import run


def test_a_task_that_loses_its_cancellation_is_stopped_all_the_same():
    async def deaf_once():
        with suppress(asyncio.CancelledError):
            await asyncio.Event().wait()
        await asyncio.Event().wait()

    async def scenario():
        task = asyncio.create_task(deaf_once())
        await asyncio.sleep(0)
        await asyncio.wait_for(stop([task]), 30)
        return task.cancelled()

    assert run(scenario())
