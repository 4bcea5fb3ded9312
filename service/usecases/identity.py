"""Telling a caller who their token is."""

from typing import Literal

from msgspec.structs import asdict

from domain.words import name_key
from service.usecases.access import Caller, Scope, unauthenticated
from service.usecases.cairn import Cairn
from service.usecases.kinds.tournaments import TOURNAMENTS
from service.usecases.matches.people import names_of
from service.usecases.matches.reading import load_match_if_visible
from service.usecases.tournaments.views import name_of
from service.usecases.tournaments.whereabouts import Whereabouts, whereabouts


class Me(Whereabouts):
    role: Literal["organizer", "referee", "player"]
    id: str
    name: str | None
    tournament: str | None = None
    entrant: str | None = None
    # For an organizer's key: its id, and what it may do. `name` is then the key's.
    key: str | None = None
    scope: Scope | None = None


async def who_is(cairn: Cairn, caller: Caller) -> Me:
    if caller.role == "spectator":
        raise unauthenticated()
    if caller.stream is None:
        name = (await cairn.keys.names_of(caller.id)).get(name_key(caller.key or caller.id))
        return Me(caller.role, caller.id, name, key=caller.key, scope=caller.scope)
    if caller.stream.startswith(TOURNAMENTS.prefix):
        name = name_of(await cairn.texts.read(caller.stream, [name_key(caller.id)]), caller.id)
        if caller.role == "referee":
            return Me(caller.role, caller.id, name, caller.stream)
        state = (await cairn.log.read(TOURNAMENTS, caller.stream)).state
        where = await whereabouts(cairn, state, caller.id)
        return Me(caller.role, caller.id, name, caller.stream, caller.id, **asdict(where))
    head, onlooker = await load_match_if_visible(cairn, caller, caller.stream)
    names = await names_of(cairn, head.state)
    return Me(caller.role, caller.id, names[onlooker.seat or 0], match=head.stream, seat=onlooker.seat)
