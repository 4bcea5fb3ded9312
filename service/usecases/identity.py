"""Telling a caller who their token is."""

from typing import Literal

from msgspec import field
from msgspec.structs import asdict

from domain.refusal import not_found
from domain.words import name_key
from service.usecases.access import Caller, Scope, unauthenticated
from service.usecases.cairn import Cairn
from service.usecases.home import OpenEvent, OwnEvent, open_events, own_events
from service.usecases.keys import TRUST_SECONDS
from service.usecases.kinds.players import PLAYERS
from service.usecases.kinds.tournaments import TOURNAMENTS
from service.usecases.matches.people import names_of
from service.usecases.matches.reading import load_match_if_visible
from service.usecases.tournaments.commanding import load_if_visible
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
    # The lasting player behind this token or key.
    player: str | None = None
    # For a player's own token.
    organizer: str | None = None
    events: list[OwnEvent] = field(default_factory=list)
    open: list[OpenEvent] = field(default_factory=list)


async def who_is(cairn: Cairn, caller: Caller) -> Me:
    if caller.role == "spectator":
        raise unauthenticated()
    if caller.stream is None:
        name = (await cairn.keys.names_of(caller.id)).get(name_key(caller.key or caller.id))
        return Me(caller.role, caller.id, name, key=caller.key, scope=caller.scope, player=caller.plays_as)
    if caller.stream == caller.player:
        return await _player(cairn, caller.stream)
    if caller.stream.startswith(TOURNAMENTS.prefix):
        name = name_of(await cairn.texts.read(caller.stream, [name_key(caller.id)]), caller.id)
        state = (await cairn.log.read(TOURNAMENTS, caller.stream)).state
        if caller.role == "referee":
            return Me(caller.role, caller.id, name, caller.stream, player=state.player_of(caller.id))
        where = await whereabouts(cairn, state, caller.id)
        return Me(
            caller.role,
            caller.id,
            name,
            caller.stream,
            caller.id,
            player=state.player_of(caller.id),
            **asdict(where),
        )
    head, onlooker = await load_match_if_visible(cairn, caller, caller.stream)
    names = await names_of(cairn, head.state)
    return Me(caller.role, caller.id, names[onlooker.seat or 0], match=head.stream, seat=onlooker.seat)


async def _player(cairn: Cairn, id: str) -> Me:
    owner = (await cairn.log.read(PLAYERS, id, TRUST_SECONDS)).state.owner
    name, events = name_of(await cairn.texts.read(id, [name_key(id)]), id), await own_events(cairn, id)
    joined = {each.tournament for each in events if each.status != "withdrawn"}
    to_join = await open_events(cairn, owner, joined=joined)
    return Me("player", id, name, player=id, organizer=owner, events=events, open=to_join)


async def entrant_in(cairn: Cairn, caller: Caller, tournament_id: str) -> Me:
    await load_if_visible(cairn, caller, tournament_id)
    if (caller.role, caller.stream) != ("player", tournament_id):
        raise not_found("This token is not that of an entrant of this tournament.")
    return await who_is(cairn, caller)
