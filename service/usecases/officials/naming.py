"""Showing whose key or token made an entry."""

from collections.abc import Iterable, Mapping

from msgspec import UNSET, UnsetType

from domain.match.outbound import EntryView
from domain.match.state import Match
from domain.stream import Actor
from domain.words import ERASED, name_key
from service.usecases.cairn import Cairn


def name_of_actor(actor: Actor, words: Mapping[str, str]) -> str | UnsetType:
    return words.get(name_key(actor.signatory), ERASED) if actor.is_official else UNSET


async def words_with_officials(cairn: Cairn, stream: str, organizer: str) -> dict[str, str]:
    """A stream's words, and the names of its organizer's keys."""
    return await cairn.texts.read(stream) | await cairn.keys.names_of(organizer)


async def name_officials_in(cairn: Cairn, match: Match, entries: Iterable[EntryView]) -> None:
    """Those whom the match's words lack. It comes afterwards, so that players' moves cost no query."""
    acts = [(entry, entry.actor.key or entry.actor.id or "") for entry in entries if not entry.actor_name]
    acts = [(entry, id) for entry, id in acts if id and entry.actor.role in ("organizer", "referee")]
    words: dict[str, str] = {}
    if any(entry.actor.role == "organizer" for entry, _ in acts):
        words |= await cairn.keys.names_of(match.owner)
    referees = {name_key(id) for entry, id in acts if entry.actor.role == "referee"}
    if referees and match.setup.berth:
        words |= await cairn.texts.read(match.setup.berth.tournament, list(referees))
    for entry, id in acts:
        entry.actor_name = words.get(name_key(id), ERASED)
