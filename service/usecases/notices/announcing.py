"""The job that puts an entry's notices into its organizer's feed."""

from service.store.jobs import Claimed
from service.usecases.cairn import Cairn


async def announce(cairn: Cairn, job: Claimed) -> None:
    organizer = job.payload["organizer"]
    if (posted := await cairn.notices.post(organizer, job.stream)) is not None:
        cairn.heads.note(organizer, posted.newest)
        if posted.has_deliveries:
            cairn.deliveries.wake()
