"""What a serving process does besides answering requests."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

from domain.refusal import Refusal
from service.store import uptime
from service.usecases.around_damage import keep_setting_aside
from service.usecases.cairn import Cairn
from service.usecases.catalogue import JOB_HANDLERS
from service.usecases.kinds.registry import KINDS
from service.usecases.matches.clocks import restart_clocks_after_outages
from service.usecases.projecting import fill_projections
from service.usecases.webhooks.delivering import deliver_for_good

log = logging.getLogger(__name__)


@asynccontextmanager
async def running(cairn: Cairn) -> AsyncIterator[None]:
    # Before any command, so that no turn seems to have begun in an outage.
    with suppress(Refusal):
        await uptime.up_since(cairn.database)
    loops: list[Callable[[], Awaitable[None]]] = [
        lambda: cairn.jobs.work(lambda job: JOB_HANDLERS[job.kind](cairn, job)),
        lambda: uptime.beat(cairn.database),
        lambda: restart_clocks_after_outages(cairn),
        lambda: fill_projections(cairn, KINDS),
        lambda: deliver_for_good(cairn),
        lambda: keep_setting_aside(cairn),
        cairn.heads.poll,
        cairn.log.damage.poll,
        cairn.marks.keep_marking,
    ]
    tasks = [asyncio.create_task(_for_good(loop)) for loop in loops]
    try:
        yield
    finally:
        await stop(tasks)
        # Stopping must not wait for a database that is away.
        marking = asyncio.create_task(cairn.marks.mark_all())
        await asyncio.wait([marking], timeout=1)
        await stop([marking])


async def stop(tasks: list[asyncio.Task[None]]) -> None:
    """A cancellation is lost if the connection that it interrupts fails just then, so it is repeated."""
    while tasks := [task for task in tasks if task.cancel()]:
        await asyncio.wait(tasks, timeout=0.2)


async def _for_good(loop: Callable[[], Awaitable[None]]) -> None:
    """Until it returns, which most never do."""
    while True:
        try:
            return await loop()
        except Exception:
            log.exception("a background task failed and will start again")
            await asyncio.sleep(1)
