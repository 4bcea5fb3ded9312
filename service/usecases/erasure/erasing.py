"""Erasing the texts that hold a name, and then the name."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from msgspec.structs import replace

from domain.match import commands as match_commands
from domain.match.state import Match
from domain.refusal import invalid, wrong_state
from domain.tournament.commands import AmendText
from service.store.commands import PLAIN, Order, Terms
from service.store.texts import Text
from service.usecases.access import Caller, as_organizer
from service.usecases.cairn import Cairn
from service.usecases.erasure.mentions import Bearer, Mention, mentions_of
from service.usecases.kinds.matches import MATCHES
from service.usecases.matches.people import tournament_of
from service.usecases.matches.play import command
from service.usecases.tournaments.commanding import send_command
from service.usecases.words import NewName

_Answer = TypeVar("_Answer")


async def renamed_with_texts(
    cairn: Cairn,
    caller: Caller,
    new: NewName,
    terms: Terms,
    *,
    find: Callable[[], Awaitable[Bearer]],
    rename: Callable[[NewName, Terms], Awaitable[_Answer]],
) -> _Answer:
    """The name goes last, since the texts are found by it: a request that was cut short can be sent again."""
    if not new.texts:
        return await rename(new, terms)
    if new.name is not None:
        raise invalid("`texts` goes with erasing a name, so `name` must be null.")
    bearer = await find()
    is_repeat = terms.idempotency and await cairn.log.entry_with_key(bearer.stream, terms.idempotency.key)
    if is_repeat or terms.unmet_by(bearer.version):
        return await rename(new, terms)
    chosen = await _chosen(cairn, bearer, new.texts)
    # Rehearsed first, so that a refusal erases nothing.
    for each_terms in (Terms(dry_run=True), PLAIN):
        for mention in chosen:
            await _erase(cairn, caller, mention, each_terms)
    return await rename(new, replace(terms, if_match=None) if chosen else terms)


async def _chosen(cairn: Cairn, bearer: Bearer, wanted: bool | list[str]) -> list[Mention]:
    found = {mention.id: mention for mention in (await mentions_of(cairn, bearer)).texts}
    if isinstance(wanted, bool):
        return [mention for mention in found.values() if mention.whole and mention.erasable]
    for id in wanted:
        if id in found and not found[id].erasable:
            raise wrong_state(f"Only a claim, a reason or a description can be erased, and {id} is none.")
        if id not in found and not await _is_erased(cairn, id):
            raise invalid(f"`texts` lists {id}, which is no text that holds this name. Nothing was erased.")
    return [found[id] for id in dict.fromkeys(wanted) if id in found]


async def _is_erased(cairn: Cairn, id: str) -> bool:
    stream, _, key = id.partition(":")
    return any(row.text is None for row in await cairn.texts.rows(stream, [key]))


async def _erase(cairn: Cairn, caller: Caller, mention: Mention, terms: Terms) -> None:
    text = Text(mention.id.partition(":")[2], None)

    def plan(match: Match) -> Order:
        actor = as_organizer(caller, match, MATCHES.noun, tournament_of(match))
        return Order(actor, match_commands.AmendText(text.key, erased=True), [text])

    if mention.stream.startswith(MATCHES.prefix):
        await command(cairn, mention.stream, plan, terms, caller)
    else:
        await send_command(
            cairn, caller, mention.stream, AmendText(text.key, erased=True), terms, texts=[text]
        )
