"""Finding the texts that hold the name of an entrant, a referee, a seat or a player."""

from collections.abc import Collection
from contextlib import suppress
from typing import Literal

from msgspec import Struct

from domain.match.looks import LOOK_PREFIX
from domain.match.state import seat_id
from domain.proof.restores import RESTORE_PREFIX
from domain.refusal import not_found, wrong_state
from domain.words import DESCRIPTION_KEY, ERASED, NAME_PREFIX, SEALED_PREFIX, external_id_key, name_key
from service.store.aside import FEW, aside_if
from service.store.damage import Damaged
from service.usecases.access import Caller, as_organizer
from service.usecases.cairn import Cairn
from service.usecases.erasure.matching import holds_name, holds_part_of_name
from service.usecases.kinds.matches import MATCHES
from service.usecases.kinds.players import PLAYERS
from service.usecases.kinds.tournaments import TOURNAMENTS
from service.usecases.matches.opening import opened
from service.usecases.matches.people import names_of, tournament_of
from service.usecases.players.directory import merged_into
from service.usecases.players.messages import former_name_key
from service.usecases.players.roster import as_owner
from service.usecases.tournaments.commanding import load_if_visible

_Kind = Literal["claim", "reason", "description", "title", "station", "setting", "damaged"]
_STATION_PREFIX = name_key("s_")
_NO_PROSE = (NAME_PREFIX, external_id_key(""), LOOK_PREFIX, RESTORE_PREFIX)


class Mention(Struct, frozen=True):
    """`title` is a tournament's name, `setting` a word in a game's settings, and `damaged` a text of a damaged log."""

    id: str
    stream: str
    # The tournament's name, or the match's players.
    where: str
    kind: _Kind
    text: str
    # False if it holds only a part of the name, which may be somebody else's.
    whole: bool
    # Only claims, reasons and descriptions are.
    erasable: bool


class Mentions(Struct):
    # Of the stream that takes the erasure.
    version: int
    # What was looked for.
    names: list[str]
    texts: list[Mention]


class Bearer(Struct, frozen=True):
    """Someone whose name is kept in `stream`, and may be in the texts of `events` and their matches."""

    stream: str
    version: int
    names: Collection[str]
    events: Collection[str]


async def person_in(cairn: Cairn, caller: Caller, tournament_id: str, person: str, noun: str) -> Bearer:
    """`noun` is "entrant" or "referee". One who has been removed is still named."""
    head = await load_if_visible(cairn, caller, tournament_id)
    as_organizer(caller, head.state, TOURNAMENTS.noun)
    rows = await cairn.texts.rows(tournament_id, [name_key(person)])
    if not (rows and person.startswith(f"{noun[0]}_")):
        raise not_found(f"This tournament has no such {noun}.")
    return Bearer(head.stream, head.version, [row.text for row in rows if row.text], [head.stream])


async def seat_in(cairn: Cairn, caller: Caller, match_id: str, seat: int) -> Bearer:
    head = await opened(cairn, match_id)
    as_organizer(caller, head.state, MATCHES.noun, tournament_of(head.state))
    if seat >= head.state.setup.seats:
        raise not_found(f"This match has no seat {seat}.")
    if head.state.setup.berth:
        raise wrong_state("This seat bears an entrant's name. Change it in the tournament.")
    names = await cairn.texts.read(match_id, [name_key(seat_id(seat))])
    return Bearer(head.stream, head.version, list(names.values()), [head.stream])


async def player_called(cairn: Cairn, caller: Caller, id: str) -> Bearer:
    """By every name that they have had, those of their entrants and of whoever was merged into them too."""
    head = await cairn.log.read(PLAYERS, id)
    as_owner(caller, head.state)
    ids = [id, *await merged_into(cairn, [id])]
    appearances = await cairn.rosters.appearances(ids)
    places = [(each.tournament, name_key(each.person)) for each in appearances]
    for each in ids:
        renamed_in = (await cairn.log.read(PLAYERS, each)).state.renamed_in
        places += [(each, key) for key in (name_key(each), *map(former_name_key, renamed_in))]
    names = set((await cairn.texts.across(places)).values())
    return Bearer(id, head.version, sorted(names), {each.tournament for each in appearances})


async def mentions_of(cairn: Cairn, bearer: Bearer) -> Mentions:
    texts = await cairn.texts.with_matches(bearer.events) if bearer.names else {}

    def search() -> list[tuple[str, str, str, bool]]:
        prose = ((*place, text) for place, text in texts.items() if _is_prose(*place))
        tried = ((stream, key, text, holds_name(text, bearer.names)) for stream, key, text in prose)
        return [found for found in tried if found[3] or holds_part_of_name(found[2], bearer.names)]

    mentions = []
    for stream, key, text, whole in await aside_if(len(texts) > FEW, search):
        where, kind = await _described(cairn, stream, key)
        mentions.append(
            Mention(
                id=f"{stream}:{key}",
                stream=stream,
                where=where or texts.get((stream, name_key(stream)), ERASED),
                kind=kind,
                text=text,
                whole=whole,
                erasable=kind in ("claim", "reason", "description"),
            )
        )
    return Mentions(bearer.version, list(bearer.names), mentions)


def _is_prose(stream: str, key: str) -> bool:
    return key == name_key(stream) or key.startswith(_STATION_PREFIX) or not key.startswith(_NO_PROSE)


async def _described(cairn: Cairn, stream: str, key: str) -> tuple[str | None, _Kind]:
    """A match's players, and what the text is."""
    with suppress(Damaged):
        if stream.startswith(MATCHES.prefix):
            match = (await cairn.log.read(MATCHES, stream)).state
            players = " v ".join((await names_of(cairn, match)).seats)
            return players, _kind_of(key, {dispute.claim for dispute in match.disputes})
        state = (await cairn.log.read(TOURNAMENTS, stream)).state
        dockets = (state.dockets[subject] for subject in state.ruled_on)
        return None, _kind_of(key, {dispute.claim for docket in dockets for dispute in docket.disputes})
    return stream, "damaged"


def _kind_of(key: str, claims: Collection[str | None]) -> _Kind:
    if key.startswith(SEALED_PREFIX):
        return "claim" if key.removeprefix(SEALED_PREFIX) in claims else "reason"
    if key.startswith(NAME_PREFIX):
        return "station" if key.startswith(_STATION_PREFIX) else "title"
    return "description" if key == DESCRIPTION_KEY else "setting"
