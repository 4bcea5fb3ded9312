"""One queue of every dispute that awaits an official, in matches and tournaments alike."""

from contextlib import suppress
from datetime import datetime
from functools import partial
from typing import Any

from msgspec import Struct

from domain.match.state import Match
from domain.refusal import forbidden, invalid
from domain.tournament.state import Tournament
from domain.words import name_key, sealed_key
from service.store.aside import FEW, aside_if
from service.store.damage import Damaged
from service.store.kinds import Kind
from service.store.log import LAST_VERSION
from service.store.summaries import Filter
from service.usecases.access import Caller, unauthenticated
from service.usecases.cairn import Cairn
from service.usecases.kinds.matches import MATCHES
from service.usecases.kinds.tournaments import TOURNAMENTS
from service.usecases.matches.people import names_of
from service.usecases.officials.naming import words_with_officials
from service.usecases.paging import ListQuery
from service.usecases.proof.dispute_views import dispute_views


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
    disputes: list[QueuedDispute] = []
    for id in await _disputed(cairn, TOURNAMENTS, Filter(owner=owner, stream=caller.stream, disputed=True)):
        with suppress(Damaged):
            disputes += await _of_tournament(cairn, (await cairn.log.read(TOURNAMENTS, id)).state)
    for id in await _disputed(cairn, MATCHES, Filter(owner=owner, tournament=caller.stream, disputed=True)):
        with suppress(Damaged):
            disputes += await _of_match(cairn, (await cairn.log.read(MATCHES, id)).state)
    return _page(sorted(disputes, key=_place), query)


async def _disputed(cairn: Cairn, kind: Kind[Any], wanted: Filter) -> list[str]:
    rows, _ = await cairn.summaries.page(kind, [wanted], None, LAST_VERSION)
    return [row["stream"] for row in rows]


async def _of_tournament(cairn: Cairn, state: Tournament) -> list[QueuedDispute]:
    if not state.undecided:
        return []
    words = await words_with_officials(cairn, state.id, state.owner)
    views = await aside_if(len(state.undecided) > FEW, partial(dispute_views, state, words, only_open=True))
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


async def _of_match(cairn: Cairn, match: Match) -> list[QueuedDispute]:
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
        for one in (match.disputes[place] for place in match.open_disputes.values())
    ]


def _place(dispute: QueuedDispute) -> str:
    """Sorts by time. As a cursor it still works once its dispute has closed."""
    return f"{dispute.at:%Y%m%d%H%M%S%f}.{dispute.id}"


def _page(disputes: list[QueuedDispute], query: ListQuery) -> DisputeQueue:
    if query.after is not None:
        if not query.after.partition(".")[0].isdigit():
            raise invalid("`after` must be the `next` of an earlier page.")
        disputes = [one for one in disputes if _place(one) > query.after]
    page = disputes[: query.limit]
    return DisputeQueue(page, _place(page[-1]) if len(disputes) > query.limit else None)
