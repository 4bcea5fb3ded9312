"""The organizer's roster: searching it, and who in it may be one person."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct

from domain.refusal import invalid
from service.store.aside import FEW, aside_if
from service.store.rosters import RosterEntry
from service.usecases.access import Caller, check_any_key
from service.usecases.cairn import Cairn
from service.usecases.paging import ListQuery
from service.usecases.players.names import alike_name, searchable

MOST_SUGGESTIONS = 200


class PlayerQuery(ListQuery, frozen=True, kw_only=True):
    q: Annotated[
        str,
        Meta(max_length=100, description="Words of the name or external id, in any order, case and accents."),
    ] = ""
    confirmed: bool | None = None


class ListedPlayer(Struct):
    id: str
    name: str
    external_id: str | None
    confirmed: bool
    created_at: datetime
    event_count: int


class PlayerList(Struct):
    players: list[ListedPlayer]
    next: str | None


class SuggestedMerge(Struct):
    player: ListedPlayer
    into: ListedPlayer


class SuggestedMerges(Struct):
    merges: list[SuggestedMerge]


def _listed(entry: RosterEntry, events: set[str]) -> ListedPlayer:
    return ListedPlayer(
        entry.id, entry.name or "", entry.external_id, entry.confirmed, entry.created_at, len(events)
    )


async def list_players(cairn: Cairn, caller: Caller, query: PlayerQuery) -> PlayerList:
    """Names are compared here, since what PostgreSQL takes for the same letter depends on its locale."""
    check_any_key(caller)
    roster = await cairn.rosters.of(caller.id)
    found = await aside_if(len(roster) > FEW, lambda: _search(roster, query))
    page = found[: query.limit]
    events = await cairn.rosters.events_of([each.id for each in page])
    following = page[-1].id if len(found) > query.limit else None
    return PlayerList([_listed(each, events[each.id]) for each in page], following)


def _search(roster: Sequence[RosterEntry], query: PlayerQuery) -> list[RosterEntry]:
    order = {each.id: (searchable(each.name or ""), each.id) for each in roster}
    if query.after is not None and query.after not in order:
        raise invalid("`after` must be the `next` of an earlier page.")
    after, words = order.get(query.after or "", ("", "")), searchable(query.q).split()

    def is_wanted(entry: RosterEntry) -> bool:
        text = f"{order[entry.id][0]} {searchable(entry.external_id or '')}"
        return query.confirmed in (None, entry.confirmed) and all(word in text for word in words)

    wanted = (each for each in roster if each.is_listed and order[each.id] > after and is_wanted(each))
    return sorted(wanted, key=lambda each: order[each.id])


async def suggest_merges(cairn: Cairn, caller: Caller) -> SuggestedMerges:
    check_any_key(caller)
    roster = await cairn.rosters.of(caller.id)
    groups = await aside_if(len(roster) > FEW, lambda: _namesakes(roster))
    events = await cairn.rosters.events_of([each.id for group in groups for each in group])

    def may_be_one(one: RosterEntry, other: RosterEntry) -> bool:
        return not (events[one.id] & events[other.id] or (one.external_id and other.external_id))

    merges = []
    for group in groups:
        for place, player in enumerate(group[:MOST_SUGGESTIONS]):
            if into := next((each for each in group[:place] if may_be_one(player, each)), None):
                merges.append(
                    SuggestedMerge(_listed(player, events[player.id]), _listed(into, events[into.id]))
                )
    merges.sort(key=lambda each: each.player.created_at, reverse=True)
    return SuggestedMerges(merges[:MOST_SUGGESTIONS])


def _namesakes(roster: Sequence[RosterEntry]) -> list[list[RosterEntry]]:
    """In each group the confirmed come first, and then the older."""
    groups = defaultdict(list)
    for each in sorted(roster, key=lambda each: (not each.confirmed, each.created_at, each.id)):
        if each.is_listed and each.name:
            groups[alike_name(each.name)].append(each)
    return [group for group in groups.values() if len(group) > 1]
