"""Watching a tournament: its view, bracket, standings, log and live feed."""

from collections.abc import AsyncGenerator, Awaitable, Callable
from datetime import datetime
from functools import cache, partial
from typing import Annotated, TypeVar

from msgspec import Meta, Struct

from domain.match.outbound import NamesItsActor
from domain.proof.receipts import Receipt
from domain.stream import Actor, AnyEntry
from domain.tournament.commands import seal_in
from domain.tournament.events import Event
from domain.tournament.sentences import tell
from domain.tournament.series import Series
from domain.tournament.state import Tournament
from domain.words import ERASED, name_key, sealed_key
from service.store.aside import aside_if
from service.store.log import Head
from service.usecases.access import Caller, oversees
from service.usecases.cairn import Cairn
from service.usecases.feeds import HEARTBEAT_SECONDS
from service.usecases.large_tournaments import is_large
from service.usecases.officials.naming import name_of_actor, words_with_officials
from service.usecases.paging import AtQuery, LogQuery
from service.usecases.tournaments import history, views
from service.usecases.tournaments.commanding import load_if_visible
from service.usecases.tournaments.heat_views import HeatView, heat_views
from service.usecases.tournaments.series_views import SeriesView, series_views
from service.usecases.tournaments.standing_views import StandingView, standing_views
from service.usecases.tournaments.views import Words, name_of

T = TypeVar("T")


class BracketView(Struct):
    version: int
    series: list[SeriesView]
    heats: list[HeatView] = []


class StandingsView(Struct):
    version: int
    standings: list[StandingView]
    stage: int | None = None


class StandingsQuery(AtQuery, frozen=True):
    stage: (
        Annotated[int, Meta(ge=1, le=1_000, description="One stage's table, not the whole event's.")] | None
    ) = None


class TournamentEntry(NamesItsActor):
    version: int
    at: datetime
    actor: Actor
    events: tuple[Event, ...]
    text: str
    reason: str | None
    hash: str


class TournamentLog(Struct):
    entries: list[TournamentEntry]
    next: int | None


async def state_and_words(
    cairn: Cairn, caller: Caller, tournament_id: str, at: int | None = None
) -> tuple[Tournament, Words]:
    """For whoever may watch. The words are today's at any version, so an erased name stays erased."""
    head = await history.as_of(cairn, await load_if_visible(cairn, caller, tournament_id), at)
    return head.state, await cairn.texts.read(tournament_id)


async def for_a_crowd(
    cairn: Cairn,
    caller: Caller,
    tournament_id: str,
    at: int | None,
    show: Callable[[Tournament, Words, bool], T],
) -> T:
    """After each entry a whole room asks again, so those who pass the same `show` share what it makes.

    Words change only with an entry, so the head's hash is key enough.
    """
    head = await load_if_visible(cairn, caller, tournament_id)
    official = oversees(caller, head.state)

    async def make() -> T:
        then = await history.as_of(cairn, head, at)
        words = await cairn.texts.read(tournament_id)
        return await aside_if(is_large(then.state), partial(show, then.state, words, official))

    return await cairn.shared.once((show, head.hash, at, official), make)


def _bracket(state: Tournament, words: Words, official: bool) -> BracketView:
    return BracketView(state.version, series_views(state, words), heat_views(state, words))


@cache
def _standings_of(stage: int | None) -> Callable[[Tournament, Words, bool], StandingsView]:
    """The same function for the same stage, so that a crowd shares its answer."""
    return lambda state, words, _: StandingsView(state.version, standing_views(state, words, stage), stage)


async def view_tournament(
    cairn: Cairn, caller: Caller, tournament_id: str, at: int | None = None
) -> views.TournamentView:
    return await for_a_crowd(cairn, caller, tournament_id, at, views.tournament_view)


async def view_bracket(
    cairn: Cairn, caller: Caller, tournament_id: str, at: int | None = None
) -> BracketView:
    return await for_a_crowd(cairn, caller, tournament_id, at, _bracket)


async def view_series(cairn: Cairn, caller: Caller, tournament_id: str, series_id: str) -> SeriesView:
    state = (await load_if_visible(cairn, caller, tournament_id)).state
    return await one_series(cairn, state, state.find_series(series_id))


async def one_series(cairn: Cairn, state: Tournament, series: Series) -> SeriesView:
    words = await cairn.texts.read(state.id, [name_key(series.station)]) if series.station else {}
    return series_views(state, words, [series])[0]


async def view_standings(
    cairn: Cairn, caller: Caller, tournament_id: str, at: int | None = None, stage: int | None = None
) -> StandingsView:
    return await for_a_crowd(cairn, caller, tournament_id, at, _standings_of(stage))


async def newest_receipt(cairn: Cairn, caller: Caller, tournament_id: str) -> Receipt:
    head = await load_if_visible(cairn, caller, tournament_id)
    return cairn.signer.receipt(head.stream, head.version, head.hash)


async def read_log(cairn: Cairn, caller: Caller, tournament_id: str, query: LogQuery) -> TournamentLog:
    head = await load_if_visible(cairn, caller, tournament_id)
    through, following = query.window(head.version)
    return TournamentLog(
        await _entries(cairn, tournament_id, head.state.owner, query.after, through), following
    )


async def follow_tournament(
    cairn: Cairn,
    caller: Caller,
    tournament_id: str,
    after: int,
    recheck: Callable[[], Awaitable[object]],
    heartbeat: float = HEARTBEAT_SECONDS,
) -> AsyncGenerator[bytes]:
    head = await load_if_visible(cairn, caller, tournament_id)
    history.bookmark(head)

    async def still_allowed() -> None:
        await recheck()
        # Until it starts, a tournament can be made private under a follower.
        if head.state.status == "registration":
            await load_if_visible(cairn, caller, tournament_id)

    render = partial(_entries, cairn, tournament_id, head.state.owner)
    return cairn.feeds.follow(tournament_id, after, head.version, None, render, still_allowed, heartbeat)


def reason_in(entry: AnyEntry, words: Words) -> str | None:
    seal = seal_in(entry.command)
    return words.get(sealed_key(seal), ERASED) if seal else None


async def _entries(
    cairn: Cairn, tournament_id: str, owner: str, after: int, through: int
) -> list[TournamentEntry]:
    words = await words_with_officials(cairn, tournament_id, owner)

    def shown(before: Tournament | None, head: Head[Tournament]) -> TournamentEntry:
        entry = head.entry
        text = tell(before, head.state, entry.events, partial(name_of, words))
        reason = reason_in(entry, words)
        return TournamentEntry(
            version=head.version,
            at=entry.at,
            actor=entry.actor,
            events=entry.events,
            text=text,
            reason=reason,
            hash=head.hash.hex(),
            actor_name=name_of_actor(entry.actor, words),
        )

    return await history.gather(cairn, tournament_id, after, through, shown)
