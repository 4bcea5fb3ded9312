"""What tournaments and players tell each other. Each message is a job that compares whole states, so it can repeat.

A player whom an entrant is the first to name is made here, after the tournament's entry. So a refused entry makes
nobody, and after a crash the job makes whoever is missing.
"""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Iterable, Mapping
from functools import partial
from typing import Literal

from domain import player as p
from domain.player import Player
from domain.refusal import Refusal
from domain.stream import SYSTEM
from domain.tournament.commands import FollowPlayer
from domain.tournament.state import Tournament
from domain.words import external_id_key, name_key
from service.store.commands import Order
from service.store.damage import Damaged
from service.store.jobs import Claimed
from service.store.texts import Text
from service.usecases.cairn import Cairn
from service.usecases.kinds.players import PLAYERS
from service.usecases.kinds.tournaments import TOURNAMENTS
from service.usecases.large_tournaments import is_large
from service.usecases.players.names import is_name_taken, same_name

_MADE_AT_ONCE = 100
# Half of the pool, so that requests go on.
_STEPS_AT_ONCE = 4


def former_name_key(version: int) -> str:
    """For the name that a player had before this entry, by which the entrants who still bear it are told."""
    return f"former:{version}"


def erasure(player: Player) -> list[Text]:
    keys = [name_key(player.id), external_id_key(player.id), *map(former_name_key, player.renamed_in)]
    return [Text(key, None) for key in keys]


async def hastened(job: Awaitable[None]) -> bool:
    """Does a committed entry's job before answering. If that fails, the job itself is still to come."""
    try:
        await job
    except Refusal:
        return False
    return True


async def run_to_players(cairn: Cairn, job: Claimed) -> None:
    await tell_players(cairn, (await cairn.log.read(TOURNAMENTS, job.stream)).state, job.payload)


async def run_to_events(cairn: Cairn, job: Claimed) -> None:
    await tell_events(cairn, job.stream)


async def tell_players(cairn: Cairn, state: Tournament, people: Collection[str]) -> None:
    """Brings these people's players and the tournament up to date with each other."""
    links = {id: state.links[id] for id in people if id in state.links}
    known = await cairn.rosters.entries([link.player for link in links.values()])
    unmade = [id for id, link in links.items() if link.player not in known and not link.heard]
    for first in range(0, len(unmade), _MADE_AT_ONCE):
        some = unmade[first : first + _MADE_AT_ONCE]
        words = await cairn.texts.read(
            state.id, [key(id) for id in some for key in (name_key, external_id_key)]
        )
        await asyncio.gather(*(_make(cairn, state, id, words) for id in some))

    async def exchange(person: str) -> None:
        link = links[person]
        if link.replaced_in:
            await _order(cairn, link.player, p.ReplaceToken(person, link.replaced_in))
        if link.cleared and not (await cairn.rosters.events_of([link.player]))[link.player]:
            await _order(cairn, link.player, p.Discard())
        await tell_events(cairn, link.player)

    behind = {
        id
        for id, link in links.items()
        if link.player in known and known[link.player].changed_in > link.heard
    }
    done = {id for id, each in known.items() if each.discarded}
    due = (
        id
        for id, link in links.items()
        if link.player not in done and (link.replaced_in or link.cleared or id in behind)
    )
    await _despite_damage(partial(exchange, id) for id in due)


async def _make(cairn: Cairn, state: Tournament, person: str, words: Mapping[str, str]) -> None:
    id = state.links[person].player
    texts = [Text(key(id), words[key(person)]) for key in (name_key, external_id_key) if key(person) in words]
    is_vouched_for = person not in state.sign_ups and not state.links[person].cleared
    command = p.Create(id, state.owner, confirmed=is_vouched_for, erased=name_key(person) not in words)
    await cairn.commands.create(PLAYERS, id, Order(SYSTEM, command, texts))


async def _order(cairn: Cairn, id: str, command: p.Command) -> None:
    def plan(player: Player) -> Order:
        return Order(SYSTEM, command, erasure(player) if isinstance(command, p.Erase | p.Discard) else ())

    await cairn.commands.execute(PLAYERS, id, plan)


async def tell_events(cairn: Cairn, id: str) -> None:
    """Carries a new name, an erasure, a new token or a merge to wherever the player is linked."""
    player = (await cairn.log.read(PLAYERS, id)).state
    if player.erased:
        await cairn.keys.erase_names(player.owner, [id])
    steps = [
        partial(_follow, cairn, each.tournament, each.person, player)
        for each in await cairn.rosters.appearances([id])
    ]
    await _despite_damage([*steps, partial(_follow_merges, cairn, player)])


async def _follow_merges(cairn: Cairn, player: Player) -> None:
    for source in await cairn.rosters.merged_into([player.id]) if player.erased_in else ():
        await _erase_with(cairn, source.id, player)
    if player.merged_into is not None:
        if player.confirmed:
            await _order(cairn, player.merged_into, p.Confirm())
        await _erase_with(cairn, player.id, (await cairn.log.read(PLAYERS, player.merged_into)).state)


async def _erase_with(cairn: Cairn, source_id: str, target: Player) -> None:
    source = (await cairn.log.read(PLAYERS, source_id)).state
    if target.erased_in > source.merge_heard and not source.erased:
        await _order(cairn, source_id, p.Erase())
        await tell_events(cairn, source_id)


async def _follow(cairn: Cairn, tournament_id: str, person: str, player: Player) -> None:
    async def plan(state: Tournament) -> Order:
        link = state.links.get(person)
        if link is None or link.cleared or link.player != player.id or link.heard >= player.changed_in:
            return Order(SYSTEM, FollowPlayer(person, player.id, heard=0))
        name: Literal["corrected", "erased"] | None = None
        texts = []
        if player.erased_in > link.heard:
            name, texts = "erased", [Text(name_key(person), None), Text(external_id_key(person), None)]
        elif new_name := await _new_name(cairn, state, person, player):
            name, texts = "corrected", [Text(name_key(person), new_name)]
        command = FollowPlayer(
            person,
            player.id,
            heard=player.version,
            name=name,
            new_token=any(
                each.version > link.heard and each.entrant != person for each in player.replacements
            ),
            into=player.merged_into,
            into_heard=player.merge_heard,
        )
        return Order(SYSTEM, command, texts, lengthy=is_large(state))

    outcome = await cairn.commands.execute(TOURNAMENTS, tournament_id, plan)
    if outcome.logged and player.merged_into is not None:
        await tell_players(cairn, outcome.head.state, [person])


async def _new_name(cairn: Cairn, state: Tournament, person: str, player: Player) -> str | None:
    """An entrant who goes by a name of their own keeps it, and so does one whose new name is taken here."""
    unheard = [version for version in player.renamed_in if version > state.links[person].heard]
    if not unheard:
        return None
    own, words = await cairn.texts.read(player.id), await cairn.texts.read(state.id, [name_key(person)])
    new, old = own.get(name_key(player.id)), words.get(name_key(person))
    former = {same_name(own[key]) for key in map(former_name_key, unheard) if key in own}
    if new is None or old is None or same_name(old) not in former:
        return None
    is_taken = state.takes_part(person) and await is_name_taken(cairn, state, new, besides=person)
    return None if is_taken else new


async def _despite_damage(steps: Iterable[Callable[[], Awaitable[None]]]) -> None:
    """A damaged stream holds up no other. It is raised at the end, so that the job is kept for its repair."""
    left, found = iter(steps), []

    async def work() -> None:
        for step in left:
            try:
                await step()
            except Damaged as damaged:
                found.append(damaged)

    await asyncio.gather(*(work() for _ in range(_STEPS_AT_ONCE)))
    if found:
        raise found[0]
