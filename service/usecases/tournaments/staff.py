"""A tournament's referees and stations."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import asdict

from domain.refusal import invalid
from domain.stream import Record
from domain.tournament import commands as c
from domain.tournament.options import MAX_STATIONS
from domain.tournament.state import Tournament
from domain.words import name_key
from service.store.commands import Terms
from service.store.texts import Text
from service.usecases.access import Caller, as_organizer
from service.usecases.cairn import Cairn
from service.usecases.kinds.tournaments import NOUN
from service.usecases.players.linking import link_to
from service.usecases.signing import random_id
from service.usecases.tournaments.commanding import Accepted, accepted, load_if_visible, send_command
from service.usecases.tournaments.views import RefereeView, StationView, station_views
from service.usecases.words import Name, clean_name


class Named(Record, frozen=True):
    """A station has a name. A referee has a name, or is a `player` whose name they take, or both."""

    name: Name | None = None
    player: Annotated[str, Meta(max_length=100)] | None = None


class NewStations(Record, frozen=True):
    stations: Annotated[list[Named], Meta(min_length=1, max_length=MAX_STATIONS)]


class RefereeWithToken(RefereeView):
    token: str


class AddedReferee(Accepted, kw_only=True):
    id: str
    name: str
    token: str
    player: str | None = None


class StationsResult(Accepted, kw_only=True):
    # All of the tournament's stations.
    stations: list[StationView]


def referee_with_token(cairn: Cairn, state: Tournament, id: str, name: str) -> RefereeWithToken:
    token = cairn.tokens.issue("referee", state.id, id, state.referee_generations.get(id, 1))
    return RefereeWithToken(id, name, token, player=state.player_of(id))


async def add_referee(
    cairn: Cairn, caller: Caller, tournament_id: str, request: Named, terms: Terms
) -> AddedReferee:
    owner = as_organizer(caller, (await load_if_visible(cairn, caller, tournament_id)).state, NOUN).id
    id, given = random_id("r_"), request.name
    command = c.AddReferee(id)
    if request.player is not None:
        link = await link_to(cairn, owner, request.player)
        command, given = c.AddReferee(id, link.player, link.heard), given or link.name
    if given is None:
        raise invalid("A referee needs a `name`, or a `player` to take it from.")
    name = clean_name(given, "A referee's name")
    outcome = await send_command(cairn, caller, tournament_id, command, terms, [Text(name_key(id), name)])
    state = outcome.head.state
    referee = referee_with_token(cairn, state, state.referees[-1], name)
    return AddedReferee(**asdict(accepted(cairn, outcome, terms)), **asdict(referee))


async def remove_referee(
    cairn: Cairn, caller: Caller, tournament_id: str, referee_id: str, terms: Terms
) -> Accepted:
    return accepted(
        cairn, await send_command(cairn, caller, tournament_id, c.RemoveReferee(referee_id), terms), terms
    )


async def add_stations(
    cairn: Cairn, caller: Caller, tournament_id: str, request: NewStations, terms: Terms
) -> StationsResult:
    if any(station.name is None or station.player is not None for station in request.stations):
        raise invalid("A station has a `name` and nothing else.")
    names = {
        random_id("s_"): clean_name(station.name or "", "A station's name") for station in request.stations
    }

    async def check(state: Tournament) -> None:
        known = await cairn.texts.read(state.id, [name_key(id) for id in state.stations])
        taken = {name.casefold() for name in known.values()}
        for name in names.values():
            if name.casefold() in taken:
                raise invalid(f'Two stations cannot both be called "{name}".')
            taken.add(name.casefold())

    texts = [Text(name_key(id), name) for id, name in names.items()]
    outcome = await send_command(
        cairn, caller, tournament_id, c.AddStations(tuple(names)), terms, texts, check
    )
    stations = station_views(outcome.head.state, await cairn.texts.read(tournament_id))
    return StationsResult(**asdict(accepted(cairn, outcome, terms)), stations=stations)


async def remove_station(
    cairn: Cairn, caller: Caller, tournament_id: str, station_id: str, terms: Terms
) -> Accepted:
    return accepted(
        cairn, await send_command(cairn, caller, tournament_id, c.RemoveStation(station_id), terms), terms
    )
