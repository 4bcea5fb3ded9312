"""Telling a caller who their token is."""

from typing import Literal

from msgspec import Struct

from service.usecases.access import Caller, unauthenticated
from service.usecases.cairn import Cairn
from service.usecases.matches.people import names_of
from service.usecases.matches.reading import watched


class Me(Struct):
    role: Literal["organizer", "referee", "player"]
    id: str
    name: str | None
    match: str | None = None
    seat: int | None = None


async def who_is(cairn: Cairn, caller: Caller) -> Me:
    if caller.role == "spectator":
        raise unauthenticated()
    if caller.stream is None:
        return Me(caller.role, caller.id, await cairn.keys.name_of(caller.id))
    head, onlooker = await watched(cairn, caller, caller.stream)
    names = await names_of(cairn, head.state)
    return Me(caller.role, caller.id, names[onlooker.seat or 0], head.stream, onlooker.seat)
