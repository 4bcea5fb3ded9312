"""What an organizer does to their players."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import asdict

from domain import player as p
from domain.player import Player
from domain.proof.receipts import Receipt
from domain.refusal import forbidden, invalid, wrong_state
from domain.stream import Actor, Record
from domain.tournament.people import Link
from domain.words import ERASED, external_id_key, name_key
from service.store.commands import Order, Outcome, Terms
from service.store.damage import Damaged
from service.store.texts import Text
from service.usecases.access import Caller, as_organizer, reads_for
from service.usecases.cairn import Cairn
from service.usecases.kinds.players import NOUN, PLAYERS
from service.usecases.kinds.tournaments import TOURNAMENTS
from service.usecases.players.directory import appearances_of, present_entries
from service.usecases.players.linking import link_to
from service.usecases.players.messages import erasure, former_name_key, hastened, tell_events
from service.usecases.words import Name, NewName, clean_name

PlayerId = Annotated[str, Meta(max_length=100)]

_UNFINISHED = "Not all of their events could be reached yet. Cairn goes on trying until they are."


class NewPlayer(Record, frozen=True):
    name: Name
    external_id: Name | None = None


class Merging(Record, frozen=True):
    into: PlayerId


class PlayerToken(Struct):
    id: str
    token: str


class ChangedPlayer(Struct, kw_only=True):
    id: str
    name: str
    confirmed: bool
    warnings: list[str]
    version: int
    receipt: Receipt


class PlayerWithToken(ChangedPlayer, kw_only=True):
    token: str


def token_of(cairn: Cairn, player: Player) -> str:
    return cairn.tokens.issue("player", player.id, p.HOLDER, player.generation)


async def token_after(cairn: Cairn, entrant: str, link: Link) -> str | None:
    """The player's token that followed this replacement of their entrant's, and never a newer one."""
    try:
        head = await cairn.log.read(PLAYERS, link.player)
    except Damaged:
        return None
    followed = head.state.replacement_after(entrant, link.replaced_in)
    if followed is None or followed.replaced_in != link.replaced_in:
        return None
    return token_of(cairn, (await cairn.log.at(PLAYERS, head, followed.version)).state)


def as_owner(caller: Caller, player: Player) -> Actor:
    """To those who play in the organizer's events, the roster is no secret but is out of bounds."""
    if caller.role in ("player", "referee"):
        raise forbidden("This needs an organizer's key.")
    return as_organizer(caller, player, NOUN)


async def create_player(cairn: Cairn, caller: Caller, request: NewPlayer, terms: Terms) -> PlayerWithToken:
    actor, id = as_organizer(caller), cairn.ids.new_stream(PLAYERS.prefix, terms.idempotency)
    name = clean_name(request.name)
    external_id = request.external_id and clean_name(request.external_id, "An external id")
    texts = [Text(name_key(id), name), *([Text(external_id_key(id), external_id)] if external_id else [])]
    order = Order(actor, p.Create(id, actor.id, confirmed=True), texts)
    async with cairn.rosters.locked(actor.id):
        others = [each for each in await cairn.rosters.called(actor.id, name, external_id) if each.id != id]
        holder = next((each for each in others if external_id and each.external_id == external_id), None)
        if holder is not None:
            present = (await present_entries(cairn, [holder.id]))[holder.id]
            raise invalid(f'The external id "{external_id}" is that of {present.name}.', player=present.id)
        outcome = await cairn.commands.create(PLAYERS, id, order, terms)
    is_namesake = any(each.is_listed for each in others)
    warnings = [f'Another player is called "{name}". If it is one person, merge the two.'] * is_namesake
    return await _with_token(cairn, outcome, warnings)


async def _change(
    cairn: Cairn,
    caller: Caller,
    id: str,
    plan: Callable[[Player], Awaitable[tuple[p.Command, Sequence[Text]]]],
    terms: Terms,
) -> Outcome[Player]:
    async def order(player: Player) -> Order:
        return Order(as_owner(caller, player), *await plan(player))

    # First, since a repeated request is answered whatever the plan refuses.
    as_owner(caller, (await cairn.log.read(PLAYERS, id)).state)
    return await cairn.commands.execute(PLAYERS, id, order, terms)


async def _plain(cairn: Cairn, caller: Caller, id: str, command: p.Command, terms: Terms) -> Outcome[Player]:
    async def plan(player: Player) -> tuple[p.Command, Sequence[Text]]:
        return command, erasure(player) if isinstance(command, p.Erase) else ()

    return await _change(cairn, caller, id, plan, terms)


async def _carried_to_events(cairn: Cairn, id: str) -> list[str]:
    return [] if await hastened(tell_events(cairn, id)) else [_UNFINISHED]


async def confirm(cairn: Cairn, caller: Caller, id: str, terms: Terms) -> ChangedPlayer:
    return await _changed(cairn, await _plain(cairn, caller, id, p.Confirm(), terms), [])


async def replace_token(cairn: Cairn, caller: Caller, id: str, terms: Terms) -> PlayerWithToken:
    await _check_no_rival(cairn, caller, id)
    outcome = await _plain(cairn, caller, id, p.ReplaceToken(), terms)
    return await _with_token(cairn, outcome, await _carried_to_events(cairn, id))


async def read_token(cairn: Cairn, caller: Caller, id: str) -> PlayerToken:
    player = (await cairn.log.read(PLAYERS, id)).state
    as_owner(caller, player)
    await _check_no_rival(cairn, caller, id)
    p.check_present(player)
    return PlayerToken(id, token_of(cairn, player))


async def _check_no_rival(cairn: Cairn, caller: Caller, id: str) -> None:
    """With a rival's token, an official who plays could see their hand or resign for them."""
    if caller.plays_as not in (None, id):
        for tournament in await _shared_events(cairn, caller.plays_as or "", id):
            state = (await cairn.log.read(TOURNAMENTS, tournament)).state
            if state.status not in ("finished", "cancelled"):
                raise forbidden("You and this player are in the same event. Another official must do it.")


async def newest_receipt(cairn: Cairn, caller: Caller, id: str) -> Receipt:
    head = await cairn.log.read(PLAYERS, id)
    if caller.player != id and not reads_for(caller, head.state.owner):
        as_owner(caller, head.state)
    return cairn.signer.receipt(id, head.version, head.hash)


async def rename(cairn: Cairn, caller: Caller, id: str, new: NewName, terms: Terms) -> ChangedPlayer:
    if new.name is None:
        outcome = await _plain(cairn, caller, id, p.Erase(), terms)
        return await _changed(cairn, outcome, await _carried_to_events(cairn, id))
    name = clean_name(new.name)

    async def plan(player: Player) -> tuple[p.Command, Sequence[Text]]:
        former = (await cairn.texts.read(id, [name_key(id)])).get(name_key(id))
        return p.Rename(), [Text(name_key(id), name), Text(former_name_key(player.version + 1), former)]

    outcome = await _change(cairn, caller, id, plan, terms)
    warnings = await _carried_to_events(cairn, id)
    places = [(each.tournament, name_key(each.person)) for each in await appearances_of(cairn, id)]
    if others := sum(shown != name for shown in (await cairn.texts.across(places)).values()):
        warnings.append(
            f"Events in which their entrant keeps another name, being its own or the new one taken: {others:,}."
        )
    return await _changed(cairn, outcome, warnings)


async def merge(cairn: Cairn, caller: Caller, id: str, request: Merging, terms: Terms) -> ChangedPlayer:
    async def plan(player: Player) -> tuple[p.Command, Sequence[Text]]:
        p.check_present(player)
        target = await link_to(cairn, player.owner, request.into)
        if caller.plays_as in (id, target.player):
            raise forbidden("That changes which results are your own. Another official must do it.")
        # The target's token would play for the source's entrants.
        await _check_no_rival(cairn, caller, id)
        if target.player != id:
            await _check_never_met(cairn, id, target.player)
        return p.Merge(target.player, target.heard), ()

    owner = as_owner(caller, (await cairn.log.read(PLAYERS, id)).state).id
    async with cairn.rosters.locked(owner):
        outcome = await _change(cairn, caller, id, plan, terms)
    return await _changed(cairn, outcome, await _carried_to_events(cairn, id))


async def _shared_events(cairn: Cairn, one: str, other: str) -> list[str]:
    ours, theirs = [{each.tournament for each in await appearances_of(cairn, id)} for id in (one, other)]
    return sorted(ours & theirs)


async def _check_never_met(cairn: Cairn, source: str, target: str) -> None:
    if shared := await _shared_events(cairn, source, target):
        name = (await cairn.texts.read(shared[0], [name_key(shared[0])])).get(name_key(shared[0]), ERASED)
        raise wrong_state(
            f'Both players are in "{name}", so they cannot be one person. '
            "If they are, remove or unlink one of their entrants there first.",
            tournaments=shared,
        )


async def _changed(cairn: Cairn, outcome: Outcome[Player], warnings: list[str]) -> ChangedPlayer:
    """The receipt is for the entry. The rest tells of the player as they are, or of whom they were merged into."""
    head = outcome.head
    present = (await present_entries(cairn, [head.stream]))[head.stream]
    return ChangedPlayer(
        id=present.id,
        name=present.name or ERASED,
        confirmed=present.confirmed,
        warnings=warnings,
        version=head.version,
        receipt=cairn.signer.receipt(head.stream, head.version, head.hash),
    )


async def _with_token(cairn: Cairn, outcome: Outcome[Player], warnings: list[str]) -> PlayerWithToken:
    changed = await _changed(cairn, outcome, warnings)
    return PlayerWithToken(**asdict(changed), token=token_of(cairn, outcome.head.state))
