"""The casebook: rulings across events, newest first. Words are looked up at each read, so erasure reaches them."""

import re
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Annotated, Any

import msgspec
from msgspec import UNSET, Meta, Struct
from msgspec.structs import replace

from domain.games.interface import Names
from domain.match.commands import SetResult
from domain.match.events import deed_of, title_of
from domain.refusal import invalid
from domain.stream import Actor
from domain.words import ERASED, name_key, sealed_key
from service.store.aside import FEW, aside_if
from service.store.casebook import Place
from service.usecases.access import Caller
from service.usecases.cairn import Cairn
from service.usecases.casebook.searching import entrants_behind, offices_of, search_for
from service.usecases.kinds.ruling_rows import RulingDetails
from service.usecases.kinds.tournaments import TOURNAMENTS
from service.usecases.officials.persons import Person, person_of
from service.usecases.paging import ListQuery
from service.usecases.players.directory import resolve

_Id = Annotated[str, Meta(max_length=100)]
_EPOCH, _TICK = datetime(1970, 1, 1, tzinfo=UTC), timedelta(microseconds=1)
_CURSOR = re.compile(r"([0-9]{1,17})\.([a-z0-9_]+)\.([0-9]{1,9})")

_ACTS = {
    "enter_result": "enters the result",
    "enter_ranks": "enters the places of a heat",
    "reopen_series": "reopens the series",
    "reopen_heat": "reopens the heat",
    "disqualify": "disqualifies {people}",
    "withdraw": "withdraws {people}",
    "reinstate": "reinstates {people}",
    "name_qualifiers": "names who goes on from stage {subject}",
    "move_window": "moves the window for play",
    "dismiss": "dismisses the dispute",
    "hold": "makes later play wait for the dispute",
}

_decode_details = msgspec.json.Decoder(RulingDetails).decode


class RulingQuery(ListQuery, frozen=True, kw_only=True):
    season: _Id | None = None
    tournament: _Id | None = None
    game: _Id | None = None
    rule: _Id | None = None
    official: Annotated[_Id, Meta(description="A player's, referee's, key's or organizer's id.")] | None = (
        None
    )
    player: Annotated[_Id, Meta(description="A player's or an entrant's id.")] | None = None
    type: _Id | None = None
    mine: Annotated[bool, Meta(description="Leave out other people's public events.")] = False
    clock: Annotated[bool, Meta(description="With false, only rulings that an official made.")] = True


class RulingParty(Struct):
    # Null in a match that is no tournament's.
    entrant: str | None
    player: str | None
    name: str


class ListedRuling(Struct, kw_only=True):
    """It is entry `version` of the match or, without one, of the tournament."""

    match: str | None
    tournament: str | None
    tournament_name: str | None
    series: str | None
    version: int
    game: str
    type: str
    rule: str | None
    at: datetime
    by: Person
    text: str
    # Each is null once erased. The claim is that of the dispute which it decided.
    reason: str | None
    dispute: str | None
    claim: str | None
    players: list[RulingParty]
    appealed: bool
    # The entry that overturned it, or that upheld an appeal against it.
    overturned_in: int | None
    # The page of its moment: in the match's replay, or in the tournament's audit report.
    url: str


class RulingList(Struct):
    rulings: list[ListedRuling]
    next: str | None


async def list_rulings(cairn: Cairn, caller: Caller, query: RulingQuery) -> RulingList:
    after = None if query.after is None else _place(query.after)
    search = replace(
        await search_for(cairn, caller, season=query.season, tournament=query.tournament, mine=query.mine),
        game=query.game,
        rule=query.rule and query.rule.upper(),
        type=query.type,
        officials=await offices_of(cairn, query.official) if query.official else None,
        people=await entrants_behind(cairn, query.player) if query.player else None,
        clock=query.clock,
    )
    rows = await cairn.casebook.page(search, after, query.limit + 1)
    page, is_long = rows[: query.limit], len(rows) > FEW
    places, people = await aside_if(is_long, partial(_wanted, page))
    texts, linked = await cairn.texts.across(places), await cairn.rosters.players_behind(people)
    present = await resolve(cairn, set(linked.values()))
    keys = {owner: await cairn.keys.names_of(owner) for owner in {row["owner"] for row in page}}

    def shown() -> list[ListedRuling]:
        players = {place: present[player] for place, player in linked.items()}
        return [_listed(row, texts, keys[row["owner"]], players) for row in page]

    return RulingList(await aside_if(is_long, shown), _cursor(page[-1]) if len(rows) > len(page) else None)


def _cursor(row: Any) -> str:
    return f"{(row['at'] - _EPOCH) // _TICK}.{row['stream']}.{row['entry']}"


def _place(cursor: str) -> Place:
    if (found := _CURSOR.fullmatch(cursor)) is None:
        raise invalid("`after` must be the `next` of an earlier page.")
    return Place(_EPOCH + int(found[1]) * _TICK, found[2], int(found[3]))


def _wanted(rows: Sequence[Any]) -> tuple[list[tuple[str, str]], set[tuple[str, str]]]:
    """The texts that these rows need, and their entrants, each with its stream."""
    people = {(row["event"], id) for row in rows for id in row["people"]}
    named = people | {(row["event"], row[column]) for row in rows for column in ("event", "official")}
    sealed = {
        (row["stream"], sealed_key(seal)) for row in rows for seal in (row["reason"], row["claim"]) if seal
    }
    return [*sealed, *((event, name_key(id)) for event, id in named)], people


def _listed(
    row: Any,
    texts: Mapping[tuple[str, str], str],
    keys: Mapping[str, str],
    players: Mapping[tuple[str, str], str],
) -> ListedRuling:
    stream, event, entry = row["stream"], row["event"], row["entry"]
    tournament = event if event.startswith(TOURNAMENTS.prefix) else None
    by, own_key = (
        Actor(row["role"], row["official"], key=row["official_key"] or UNSET),
        name_key(row["official"]),
    )
    words = {own_key: texts[event, own_key]} if (event, own_key) in texts else keys
    names = Names([texts.get((event, name_key(id)), ERASED) for id in row["people"]], words)
    return ListedRuling(
        match=None if stream == tournament else stream,
        tournament=tournament,
        tournament_name=texts.get((event, name_key(event)), ERASED) if tournament else None,
        series=row["series"],
        version=entry,
        game=row["game"],
        type=row["type"],
        rule=row["rule"],
        at=row["at"],
        by=person_of(by, words),
        text=_sentence(row, by, names),
        reason=texts.get((stream, sealed_key(row["reason"] or ""))),
        dispute=row["dispute"],
        claim=texts.get((stream, sealed_key(row["claim"] or ""))),
        players=[
            RulingParty(id if tournament else None, players.get((event, id)), name)
            for id, name in zip(row["people"], names.seats, strict=True)
        ],
        appealed=row["appealed"],
        overturned_in=row["overturned_in"],
        url=f"/audit/{stream}#entry-{entry}" if stream == tournament else f"/m/{stream}#v={entry}",
    )


def _sentence(row: Any, by: Actor, names: Names) -> str:
    details = _decode_details(row["details"])
    if (ruling := details.ruling) is not None:
        deed = deed_of(ruling, names)
        if isinstance(ruling, SetResult):
            deed += f" as a win for {names.listed(ruling.winners)}" if ruling.winners else " as a draw"
        return f"{title_of(by, names)} {deed}."
    if details.subject is None:
        return "Time runs out."
    deed = _ACTS[row["type"]].format(people=", ".join(names.seats), subject=details.subject.id)
    if row["type"] == "enter_result" and details.winner is not None:
        deed += f" as a win for {names[row['people'].index(details.winner)]}"
    return f"{title_of(by, names)} {deed}."
