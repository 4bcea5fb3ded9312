"""Which rulings a caller may see, and which an id stands for."""

from contextlib import suppress

from service.store.casebook import Reach, Search
from service.store.damage import Damaged
from service.usecases.access import Caller, may_watch
from service.usecases.cairn import Cairn
from service.usecases.kinds.players import PLAYERS
from service.usecases.kinds.tournaments import TOURNAMENTS
from service.usecases.players.directory import events_of, merged_into, present_entries
from service.usecases.seasons.events import tournaments_of


async def search_for(
    cairn: Cairn, caller: Caller, *, season: str | None, tournament: str | None = None, mine: bool = False
) -> Search:
    """What is public, the caller's own, or in a season or tournament that they named and may see."""
    known, events = await events_of(cairn, caller), None
    if season is not None:
        events = list(await tournaments_of(cairn, caller, season))
        known |= set(events)
    if tournament is not None:
        events = [tournament] if events is None or tournament in events else []
        with suppress(Damaged):
            head = await cairn.log.find(TOURNAMENTS, tournament)
            known |= {tournament} if head and may_watch(caller, head.state) else set()
    owner = caller.id if caller.role == "organizer" else None
    return Search(reach=Reach(public=not mine, owner=owner, events=sorted(known)), events=events)


async def entrants_behind(cairn: Cairn, id: str) -> list[str]:
    """A player's, through every merge. Any other id is taken for an entrant's."""
    if not id.startswith(PLAYERS.prefix):
        return [id]
    _, players = await _same_person(cairn, id)
    return [each.person for each in await cairn.rosters.appearances(players)]


async def offices_of(cairn: Cairn, id: str) -> list[str]:
    """The id and, for a player's, those of the referees and keys that name them."""
    if not id.startswith(PLAYERS.prefix):
        return [id]
    owner, players = await _same_person(cairn, id)
    keys = [key.id for key in await cairn.keys.of(owner) if key.player in players]
    return [*players, *keys, *(each.person for each in await cairn.rosters.appearances(players))]


async def _same_person(cairn: Cairn, id: str) -> tuple[str, list[str]]:
    """Their organizer, and every player that they are."""
    if (player := (await present_entries(cairn, [id])).get(id)) is None:
        return "", []
    return player.owner, [player.id, *await merged_into(cairn, [player.id])]
