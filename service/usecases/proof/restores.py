"""The restores that a stream has been through."""

from domain.proof.restores import RESTORE_PREFIX, Restore, restores_in
from service.usecases.cairn import Cairn


async def restores_of(cairn: Cairn, stream: str, tournament: str | None = None) -> list[Restore]:
    """`tournament` is the one that a match belongs to."""
    inherited = await cairn.texts.starting_with(tournament, RESTORE_PREFIX) if tournament else None
    return restores_in(await cairn.texts.starting_with(stream, RESTORE_PREFIX), inherited)
