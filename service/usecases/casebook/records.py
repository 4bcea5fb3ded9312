"""An official's record: plain counts of their rulings, with no verdict on them."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Annotated, Any

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from domain.refusal import Refusal, not_found
from domain.stream import Record
from domain.words import ERASED, name_key
from service.store.aside import FEW, aside_if
from service.store.casebook import Reach, Search
from service.usecases.access import Caller, reads_for
from service.usecases.cairn import Cairn
from service.usecases.casebook.searching import offices_of, search_for
from service.usecases.kinds.players import PLAYERS
from service.usecases.kinds.tournaments import TOURNAMENTS
from service.usecases.players.directory import name_shown_to, present_entries

_REFEREE_PREFIX = "r_"


class RecordQuery(Record, frozen=True):
    season: Annotated[str, Meta(max_length=100, description="Count only this season's events.")] | None = None


class PlayerCalls(Struct, kw_only=True):
    # Null for someone who is linked to no player. They are counted in each event apart.
    player: str | None
    entrant: str | None = None
    name: str
    called_for: int = field(default=0, name="for")
    against: int = 0


class OfficialRecord(Struct, kw_only=True):
    id: str
    name: str
    rulings: int = 0
    # How many of those were appealed, and how many no longer stand.
    appealed: int = 0
    overturned: int = 0
    # By name.
    players: list[PlayerCalls] = []
    # The tournaments in which they ruled.
    tournaments: list[str] = []


class _People(Struct):
    """What is needed to say who is who."""

    # By any id that a player has had: their present id and name.
    players: Mapping[str, tuple[str, str]]
    # By event and key.
    texts: Mapping[tuple[str, str], str]

    def official(self, row: Any) -> str:
        id: str = self.players[row["maker"]][0] if row["maker"] in self.players else row["signatory"]
        return id


async def record_of(cairn: Cairn, caller: Caller, id: str, query: RecordQuery) -> OfficialRecord:
    search = await search_for(cairn, caller, season=query.season)
    search = replace(search, officials=await offices_of(cairn, id), clock=False)
    counts, calls = await cairn.casebook.counts(search), await cairn.casebook.calls(search)
    name = await _name_of(cairn, caller, id, search.reach, has_ruled=bool(counts))
    people = await _people(cairn, counts, calls)
    return await aside_if(len(calls) > FEW, partial(_record, id, name, counts, calls, people))


async def records_in(cairn: Cairn, owner: str, tournaments: Sequence[str]) -> list[OfficialRecord]:
    """Of everyone who ruled in these, by name. One who is known to be a player has one record for all events."""
    search = Search(reach=Reach(public=False, owner=None, events=tournaments), clock=False)
    counts, calls = await cairn.casebook.counts(search), await cairn.casebook.calls(search)
    people, keys = await _people(cairn, counts, calls), await cairn.keys.names_of(owner)

    def name(row: Any) -> str:
        if row["maker"] in people.players:
            return people.players[row["maker"]][1]
        key = name_key(row["signatory"])
        return people.texts.get((row["event"], key)) or keys.get(key, ERASED)

    def records() -> list[OfficialRecord]:
        made, called = _by_official(counts, people), _by_official(calls, people)
        every = (_record(id, name(rows[0]), rows, called[id], people) for id, rows in made.items())
        return sorted(every, key=lambda one: (one.name.casefold(), one.id))

    return await aside_if(len(calls) > FEW, records)


def _no_such_official() -> Refusal:
    return not_found("There is no such official.")


async def _name_of(cairn: Cairn, caller: Caller, id: str, reach: Reach, *, has_ruled: bool) -> str:
    """Refuses an id that the caller could not have met."""
    if id.startswith(PLAYERS.prefix):
        player = (await present_entries(cairn, [id])).get(id)
        is_foreign = player is not None and caller.role == "organizer" and caller.id != player.owner
        if player is None or player.discarded or (is_foreign and not has_ruled):
            raise _no_such_official()
        return (player.name or ERASED) if has_ruled else await name_shown_to(cairn, caller, player)
    if id.startswith(_REFEREE_PREFIX):
        if (event := await cairn.casebook.event_of(name_key(id), reach)) is None:
            raise _no_such_official()
        return (await cairn.texts.read(event, [name_key(id)])).get(name_key(id), ERASED)
    organizer = await cairn.keys.holder_of(id)
    if organizer is None or not (has_ruled or reads_for(caller, organizer)):
        raise _no_such_official()
    return (await cairn.keys.names_of(organizer)).get(name_key(id), ERASED)


async def _people(cairn: Cairn, counts: Sequence[Any], calls: Sequence[Any]) -> _People:
    def wanted() -> tuple[set[str], list[tuple[str, str]]]:
        places = {(row["event"], name_key(row["signatory"])) for row in counts}
        places |= {(row["event"], name_key(row["person"])) for row in calls}
        return {
            *filter(None, (row["maker"] for row in counts)),
            *filter(None, (row["player"] for row in calls)),
        }, list(places)

    players, places = await aside_if(len(calls) > FEW, wanted)
    present = await present_entries(cairn, players)
    return _People(
        {id: (one.id, one.name or ERASED) for id, one in present.items()}, await cairn.texts.across(places)
    )


def _by_official(rows: Sequence[Any], people: _People) -> dict[str, list[Any]]:
    grouped = defaultdict(list)
    for row in rows:
        grouped[people.official(row)].append(row)
    return grouped


def _record(
    id: str, name: str, counts: Sequence[Any], calls: Sequence[Any], people: _People
) -> OfficialRecord:
    players: dict[object, PlayerCalls] = {}
    for row in calls:
        event, person = row["event"], row["person"]
        if row["player"] in people.players:
            player, called = people.players[row["player"]]
            line = players.setdefault(player, PlayerCalls(player=player, name=called))
        else:
            called = people.texts.get((event, name_key(person)), ERASED)
            entrant = person if event.startswith(TOURNAMENTS.prefix) else None
            line = players.setdefault((event, person), PlayerCalls(player=None, entrant=entrant, name=called))
        line.called_for += row["called_for"]
        line.against += row["called_against"]
    return OfficialRecord(
        id=id,
        name=name,
        rulings=sum(row["rulings"] for row in counts),
        appealed=sum(row["appealed"] for row in counts),
        overturned=sum(row["overturned"] for row in counts),
        players=sorted(players.values(), key=lambda one: one.name.casefold()),
        tournaments=sorted({row["event"] for row in counts if row["event"].startswith(TOURNAMENTS.prefix)}),
    )
