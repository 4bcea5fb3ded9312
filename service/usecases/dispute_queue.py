"""One queue of every dispute that awaits an official, in matches and tournaments alike."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from functools import partial
from typing import Any

from msgspec import Struct, json

from domain.refusal import forbidden, invalid
from domain.words import name_key, sealed_key
from service.store.aside import FEW, aside_if
from service.store.damage import Damaged
from service.store.kinds import Kind
from service.store.log import LAST_VERSION, is_id_of
from service.store.summaries import Filter
from service.usecases.access import Caller, unauthenticated
from service.usecases.cairn import Cairn
from service.usecases.kinds.matches import MATCHES, Details, raised_at
from service.usecases.kinds.tournaments import TOURNAMENTS
from service.usecases.matches.people import names_of
from service.usecases.officials.naming import words_with_officials
from service.usecases.paging import ListQuery
from service.usecases.proof.dispute_views import dispute_view

# The time and id of each of a stream's open disputes.
_Raised = Sequence[tuple[datetime, str]]


class QueuedDispute(Struct, kw_only=True, gc=False):
    id: str
    # Null for a match that belongs to none.
    tournament: str | None
    tournament_name: str | None
    # Null for a dispute about the tournament's own act.
    match: str | None
    series: str | None
    at: datetime
    player: str
    claim: str | None
    appeal: bool
    # False for that of a disqualified entrant, until an official says otherwise.
    holds: bool
    text: str


class DisputeQueue(Struct):
    disputes: list[QueuedDispute]
    next: str | None


async def list_open_disputes(cairn: Cairn, caller: Caller, query: ListQuery) -> DisputeQueue:
    """Oldest first. It shows no hidden card, so reading it is no look at one."""
    if caller.role == "spectator":
        raise unauthenticated()
    if caller.role == "player":
        raise forbidden("The queue of disputes is for officials.")
    owner = caller.id if caller.role == "organizer" else None
    if query.after is not None and not query.after.partition(".")[0].isdigit():
        raise invalid("`after` must be the `next` of an earlier page.")
    own = await _disputed(cairn, TOURNAMENTS, Filter(owner=owner, stream=caller.stream, disputed=True))
    rows = await _disputed(cairn, MATCHES, Filter(owner=owner, tournament=caller.stream, disputed=True))
    raised = await aside_if(len(rows) > FEW, lambda: {row["stream"]: _raised_in(row) for row in rows})
    # A row that the last release wrote does not list its disputes until it has been remade.
    for id in [id for id, listed in raised.items() if not listed]:
        with suppress(Damaged):
            raised[id] = raised_at((await cairn.log.read(MATCHES, id)).state)
    for row in own:
        with suppress(Damaged):
            state = (await cairn.log.read(TOURNAMENTS, row["stream"])).state
            raised[state.id] = [(one.at, one.id) for one in state.undecided.values()]
    is_long = sum(map(len, raised.values())) > FEW
    wanted, next_page = await aside_if(is_long, partial(_page, raised, query))

    disputes: list[QueuedDispute] = []
    for stream, ids in wanted.items():
        with suppress(Damaged):
            of_stream = _of_match if is_id_of(MATCHES, stream) else _of_tournament
            disputes += await of_stream(cairn, stream, ids)
    return DisputeQueue(sorted(disputes, key=lambda one: (one.at, one.id)), next_page)


async def _disputed(cairn: Cairn, kind: Kind[Any], wanted: Filter) -> list[Any]:
    rows, _ = await cairn.summaries.page(kind, [wanted], None, LAST_VERSION)
    return rows


def _raised_in(row: Any) -> _Raised:
    return json.decode(row["details"], type=Details).open_disputes


def _page(raised: dict[str, _Raised], query: ListQuery) -> tuple[dict[str, set[str]], str | None]:
    """The ids of the page's disputes by stream, and the next cursor, which works once its dispute has closed too."""
    places = ((f"{at:%Y%m%d%H%M%S%f}.{id}", stream, id) for stream in raised for at, id in raised[stream])
    later = sorted(place for place in places if place[0] > (query.after or ""))
    wanted = defaultdict(set)
    for _, stream, id in later[: query.limit]:
        wanted[stream].add(id)
    return wanted, later[query.limit - 1][0] if len(later) > query.limit else None


async def _of_tournament(cairn: Cairn, id: str, wanted: set[str]) -> list[QueuedDispute]:
    state = (await cairn.log.read(TOURNAMENTS, id)).state
    words = await words_with_officials(cairn, state.id, state.owner)
    disputes = [state.undecided[each] for each in wanted if each in state.undecided]
    views = await aside_if(len(disputes) > FEW, lambda: [dispute_view(state, words, one) for one in disputes])
    return [
        QueuedDispute(
            id=one.id,
            tournament=state.id,
            tournament_name=words.get(name_key(state.id)),
            match=None,
            series=one.series,
            at=one.at,
            player=one.player,
            claim=one.claim,
            appeal=one.appeal,
            holds=one.holds,
            text=one.text,
        )
        for one in views
    ]


async def _of_match(cairn: Cairn, id: str, wanted: set[str]) -> list[QueuedDispute]:
    match = (await cairn.log.read(MATCHES, id)).state
    berth, names, tournament, name = match.setup.berth, await names_of(cairn, match), None, None
    if berth is not None:
        key = name_key(berth.tournament)
        name = (await cairn.texts.read(berth.tournament, [key])).get(key)
        with suppress(Damaged):
            tournament = (await cairn.log.read(TOURNAMENTS, berth.tournament)).state
    players = names.listed(range(match.setup.seats))
    return [
        QueuedDispute(
            id=one.id,
            tournament=berth.tournament if berth else None,
            tournament_name=name,
            match=match.id,
            series=berth.slot.series if berth else None,
            at=one.at,
            player=names[one.seat],
            claim=names.words.get(sealed_key(one.claim)),
            appeal=one.appeal,
            holds=tournament is None or one.id not in tournament.not_holding,
            text=f"{names[one.seat]} {'appeals against' if one.appeal else 'disputes'} entry {one.version} "
            f"of the match of {players}.",
        )
        for one in (match.disputes[place] for each, place in match.open_disputes.items() if each in wanted)
    ]
