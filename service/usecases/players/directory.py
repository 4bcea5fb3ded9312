"""Who is who, for many players at once."""

from collections.abc import Collection, Mapping

from domain.words import ERASED, name_key
from service.store.rosters import Appearance, RosterEntry
from service.usecases.access import Caller, reads_for
from service.usecases.cairn import Cairn
from service.usecases.kinds.players import PLAYERS


def present_in(roster: Mapping[str, RosterEntry], id: str) -> RosterEntry:
    """The player whom this one was merged into in the end, or else this one."""
    entry, passed = roster[id], {id}
    while entry.merged_into is not None and entry.merged_into in roster and entry.merged_into not in passed:
        entry = roster[entry.merged_into]
        passed.add(entry.id)
    return entry


async def present_entries(cairn: Cairn, ids: Collection[str]) -> dict[str, RosterEntry]:
    """By the id that was asked for. Unknown ones are missing."""
    roster: dict[str, RosterEntry] = {}
    wanted = set(ids)
    while found := await cairn.rosters.entries(wanted):
        roster |= found
        wanted = {each.merged_into for each in found.values() if each.merged_into} - roster.keys()
    return {id: present_in(roster, id) for id in ids if id in roster}


async def resolve(cairn: Cairn, ids: Collection[str]) -> dict[str, str]:
    found = await present_entries(cairn, ids)
    return {id: found[id].id if id in found else id for id in ids}


async def names_of_players(cairn: Cairn, ids: Collection[str]) -> dict[str, str]:
    found = await present_entries(cairn, ids)
    # A restore leaves a damaged player out of the roster, and keeps their name.
    unlisted = [(id, name_key(id)) for id in ids if id not in found]
    kept = await cairn.texts.across(unlisted) if unlisted else {}
    return {id: (found[id].name if id in found else kept.get((id, name_key(id)))) or ERASED for id in ids}


async def check_not_damaged(cairn: Cairn, id: str) -> None:
    """Also for one whom the roster lacks, as it does a player who was damaged when they were restored."""
    await cairn.log.find(PLAYERS, id)


async def merged_into(cairn: Cairn, ids: Collection[str]) -> dict[str, str]:
    """Everyone who was merged into one of these, also by way of others, and into which."""
    ends = newest = {id: id for id in ids}
    while newest:
        sources = await cairn.rosters.merged_into(newest)
        newest = {each.id: ends[each.merged_into or ""] for each in sources if each.id not in ends}
        ends = ends | newest
    return {source: end for source, end in ends.items() if source != end}


async def appearances_of(cairn: Cairn, player: str) -> list[Appearance]:
    """Where they have a place or wait for one, with the events that a merge has yet to reach."""
    found = await cairn.rosters.appearances([player, *await merged_into(cairn, [player])])
    return [each for each in found if each.takes_part]


async def name_shown_to(cairn: Cairn, caller: Caller, player: RosterEntry) -> str:
    """A sign-up's player id is in its tournament's log, and must not lead to the name that the log keeps back."""
    if player.name is None:
        return ERASED
    if player.confirmed or caller.player == player.id or reads_for(caller, player.owner):
        return player.name
    has_place = any(each.part == "entrant" for each in await appearances_of(cairn, player.id))
    return player.name if has_place else "Someone"


async def entrants_of(cairn: Cairn, caller: Caller) -> dict[str, str]:
    """By tournament, whom a token stands for: a player's entrants, or the one holder of any other token."""
    if caller.player is None:
        return {} if caller.stream is None else {caller.stream: caller.id}
    found = await cairn.rosters.appearances([caller.player])
    return {each.tournament: each.person for each in found if each.part == "entrant"}


async def events_of(cairn: Cairn, caller: Caller) -> set[str]:
    return set(await entrants_of(cairn, caller))
