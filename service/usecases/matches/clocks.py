"""The job that comes due when a seat's time is up."""

from domain.match.commands import CheckClock
from domain.stream import SYSTEM
from service.store.commands import Order
from service.store.jobs import Claimed
from service.store.uptime import up_since
from service.usecases.cairn import Cairn
from service.usecases.matches.kind import MATCHES


async def check_clock(cairn: Cairn, job: Claimed) -> None:
    order = Order(SYSTEM, CheckClock(await up_since(cairn.database)))
    await cairn.commands.execute(MATCHES, job.stream, lambda _: order)
