"""Linking entrants to players afterwards, so that old events count for them."""

from msgspec import Struct
from msgspec.structs import asdict

from domain.stream import Record
from domain.tournament import commands as c
from domain.tournament.events import PlayerLinked
from domain.tournament.impartiality import check_may_see_tokens
from domain.tournament.state import Tournament
from domain.words import external_id_key, name_key
from service.store.commands import Order, Terms
from service.usecases.access import Caller, as_organizer
from service.usecases.cairn import Cairn
from service.usecases.kinds.tournaments import NOUN, TOURNAMENTS
from service.usecases.large_tournaments import is_large
from service.usecases.players.directory import resolve
from service.usecases.players.linking import check_merges, find_players, link_to, naming
from service.usecases.players.messages import hastened, tell_players
from service.usecases.players.roster import PlayerId
from service.usecases.tournaments.commanding import Accepted, accepted, events_of, load_if_visible
from service.usecases.tournaments.views import name_of


class PlayerChoice(Record, frozen=True):
    # Null unlinks.
    player: PlayerId | None


class LinkedEntrant(Accepted, kw_only=True):
    entrant: str
    player: str | None


class EntrantLink(Struct):
    entrant: str
    name: str
    # In a dry run, null for one who would be made.
    player: str | None
    made: bool


class LinkedEntrants(Accepted, kw_only=True):
    linked: list[EntrantLink]
    warnings: list[str]


async def _owner(cairn: Cairn, caller: Caller, tournament_id: str) -> str:
    return as_organizer(caller, (await load_if_visible(cairn, caller, tournament_id)).state, NOUN).id


def _check_no_rivals(caller: Caller, state: Tournament) -> None:
    """An official who plays could link a rival's entrant to a player whose token they hold."""
    if state.status not in ("finished", "cancelled"):
        check_may_see_tokens(state, caller.plays_as)


async def link_entrant(
    cairn: Cairn, caller: Caller, tournament_id: str, entrant: str, choice: PlayerChoice, terms: Terms
) -> LinkedEntrant:
    async def plan(state: Tournament) -> Order:
        link = c.NewLink(state.entrant(entrant).id, None)
        if choice.player is not None:
            _check_no_rivals(caller, state)
            found = await link_to(cairn, state.owner, choice.player)
            await check_merges(cairn, state, [found.player])
            link = c.NewLink(entrant, found.player, found.heard)
        return Order(as_organizer(caller, state, NOUN), c.LinkPlayers((link,)), lengthy=is_large(state))

    async with cairn.rosters.locked(await _owner(cairn, caller, tournament_id)):
        outcome = await cairn.commands.execute(TOURNAMENTS, tournament_id, plan, terms)
    player = outcome.head.state.player_of(entrant)
    return LinkedEntrant(**asdict(accepted(cairn, outcome, terms)), entrant=entrant, player=player)


async def link_all(cairn: Cairn, caller: Caller, tournament_id: str, terms: Terms) -> LinkedEntrants:
    warnings: list[str] = []

    async def plan(state: Tournament) -> Order:
        _check_no_rivals(caller, state)
        links, warnings[:] = await _links_for(cairn, state)
        return Order(as_organizer(caller, state, NOUN), c.LinkPlayers(links), lengthy=is_large(state))

    async with cairn.rosters.locked(await _owner(cairn, caller, tournament_id)):
        outcome = await cairn.commands.execute(TOURNAMENTS, tournament_id, plan, terms)
        made = [event for event in events_of(outcome) if isinstance(event, PlayerLinked)]
        if outcome.logged:
            await hastened(tell_players(cairn, outcome.head.state, [each.person for each in made]))
    words = await cairn.texts.read(tournament_id)
    linked = [
        EntrantLink(
            entrant=each.person,
            name=name_of(words, each.person),
            player=each.player if each.heard or outcome.logged else None,
            made=not each.heard,
        )
        for each in made
    ]
    return LinkedEntrants(**asdict(accepted(cairn, outcome, terms)), linked=linked, warnings=warnings)


async def _links_for(cairn: Cairn, state: Tournament) -> tuple[tuple[c.NewLink, ...], list[str]]:
    """For the entrants who have a name and no player."""
    words = await cairn.texts.read(state.id)
    ids = [
        each.id
        for each in state.in_order_of_entry()
        if each.id not in state.links and name_key(each.id) in words
    ]
    found = await find_players(
        cairn, state.owner, [(name_of(words, id), words.get(external_id_key(id))) for id in ids]
    )
    taken = set((await resolve(cairn, list(state.by_player))).values())
    links, doubled = [], []
    for id, link in zip(ids, found.links, strict=True):
        if link is not None and link.player in taken:
            doubled.append(name_of(words, id))
        elif link is not None:
            taken.add(link.player)
            links.append(c.NewLink(id, link.player, link.heard))
    if doubled:
        found.warnings.append(naming("Not linked, since their player has another entrant here", doubled))
    return tuple(links), found.warnings
