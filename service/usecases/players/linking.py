"""Finding the players whom entrants are to point at. A name proves nothing, so only confirmed names are used."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence

from msgspec import Struct

from domain.refusal import not_found, wrong_state
from domain.tournament.links import check_not_taking_part
from domain.tournament.state import Tournament
from service.store.aside import FEW, aside_if
from service.store.rosters import RosterEntry
from service.usecases.cairn import Cairn
from service.usecases.kinds.players import PLAYERS
from service.usecases.players.directory import check_not_damaged, merged_into, present_entries, present_in
from service.usecases.players.names import same_name
from service.usecases.signing import random_id

_MOST_NAMED = 10


class Linked(Struct, frozen=True):
    player: str
    # The player's version, or 0 for one who is yet to be made.
    heard: int = 0
    name: str | None = None


class Found(Struct):
    # In the order asked for. None where it is unclear who is meant.
    links: list[Linked | None]
    warnings: list[str]


def new_player() -> Linked:
    return Linked(random_id(PLAYERS.prefix, 15))


def _linked(entry: RosterEntry) -> Linked:
    return Linked(entry.id, entry.version, entry.name)


async def links_to(cairn: Cairn, owner: str, ids: Collection[str]) -> dict[str, Linked]:
    """By the id that was given, which may be of a player who has since been merged."""
    found = await present_entries(cairn, [id for id in ids if "\0" not in id])
    for id in ids:
        if id not in found:
            await check_not_damaged(cairn, id)
        if id not in found or found[id].owner != owner or found[id].discarded:
            raise not_found(f"There is no such player: {id}.")
        if found[id].erased:
            raise wrong_state(f"Player {id} was erased. Give them a name first, or make a new player.")
    return {id: _linked(entry) for id, entry in found.items()}


async def link_to(cairn: Cairn, owner: str, player: str) -> Linked:
    return (await links_to(cairn, owner, [player]))[player]


async def check_merges(cairn: Cairn, state: Tournament, players: Collection[str]) -> None:
    """The rules see a merge only once its job has reached the tournament."""
    if state.by_player:
        check_not_taking_part(state, await merged_into(cairn, players))


async def find_players(cairn: Cairn, owner: str, people: Sequence[tuple[str, str | None]]) -> Found:
    """For each name and external id: a known player, or else a new one."""
    roster = await cairn.rosters.of(owner)
    return await aside_if(len(roster) + len(people) > FEW, lambda: _find(roster, people))


def _find(entries: Iterable[RosterEntry], people: Sequence[tuple[str, str | None]]) -> Found:
    roster = {each.id: each for each in entries}
    by_external_id: dict[str, RosterEntry] = {}
    by_name: dict[str, set[RosterEntry]] = defaultdict(set)
    unconfirmed = set()
    # One who was merged away is still found by their name and id, and leads to the player they became.
    for each in roster.values():
        present = present_in(roster, each.id)
        if each.name is None or not present.is_listed:
            continue
        if each.external_id is not None:
            by_external_id[each.external_id] = present
        if each.confirmed:
            by_name[same_name(each.name)].add(present)
        elif each is present:
            unconfirmed.add(same_name(each.name))

    links: list[Linked | None] = []
    doubts: dict[str, list[str]] = defaultdict(list)
    for name, external_id in people:
        namesakes = by_name.get(same_name(name), set())
        fitting = [each for each in namesakes if external_id is None or each.external_id is None]
        if external_id is not None and external_id in by_external_id:
            links.append(_linked(by_external_id[external_id]))
        elif len(fitting) == 1:
            links.append(_linked(fitting[0]))
        elif fitting:
            links.append(None)
            doubts["Not linked, since several confirmed players have the name"].append(name)
        else:
            links.append(new_player())
            if namesakes:
                doubts["Made anew, since the player of that name has another external id"].append(name)
            elif same_name(name) in unconfirmed:
                why = "Made anew, since the player of that name is not confirmed. If it is one person, merge the two"
                doubts[why].append(name)
    return Found(links, [naming(why, names) for why, names in doubts.items()])


def naming(why: str, names: Sequence[str]) -> str:
    more = f" and {len(names) - _MOST_NAMED:,} more" if len(names) > _MOST_NAMED else ""
    return f"{why}: {', '.join(names[:_MOST_NAMED])}{more}."
