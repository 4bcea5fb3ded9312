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
from service.usecases.access import Caller
from service.usecases.cairn import Cairn
from service.usecases.signing import random_id
from service.usecases.tournaments.commanding import Accepted, accepted, send_command
from service.usecases.tournaments.views import RefereeView, StationView, station_views
from service.usecases.words import Name, clean_name


class Named(Record, frozen=True):
    name: Name


class NewStations(Record, frozen=True):
    stations: Annotated[list[Named], Meta(min_length=1, max_length=MAX_STATIONS)]


class RefereeWithToken(RefereeView):
    token: str


class AddedReferee(Accepted, kw_only=True):
    id: str
    name: str
    token: str


class StationsResult(Accepted, kw_only=True):
    # All of the tournament's stations.
    stations: list[StationView]


def referee_with_token(cairn: Cairn, state: Tournament, id: str, name: str) -> RefereeWithToken:
    return RefereeWithToken(id, name, cairn.tokens.issue("referee", state.id, id, 1))


async def add_referee(
    cairn: Cairn, caller: Caller, tournament_id: str, request: Named, terms: Terms
) -> AddedReferee:
    id, name = random_id("r_"), clean_name(request.name, "A referee's name")
    outcome = await send_command(
        cairn, caller, tournament_id, c.AddReferee(id), terms, [Text(name_key(id), name)]
    )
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
    names = {random_id("s_"): clean_name(station.name, "A station's name") for station in request.stations}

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
