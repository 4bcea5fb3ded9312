"""A player's events and results, as far as the caller may see them."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from datetime import datetime
from typing import Annotated, Literal

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from domain.refusal import invalid, not_found
from domain.stream import Record
from domain.tournament.state import Status
from domain.words import ERASED, name_key
from service.store.aside import FEW, aside_if
from service.store.rosters import Appearance, RosterEntry
from service.usecases.access import Caller, reads_for
from service.usecases.cairn import Cairn
from service.usecases.kinds.player_rows import Played
from service.usecases.kinds.tournaments import Details
from service.usecases.paging import ListQuery
from service.usecases.players.directory import (
    appearances_of,
    check_not_damaged,
    events_of,
    merged_into,
    name_shown_to,
    present_entries,
)

Outcome = Literal["win", "draw", "loss"]
_Season = Annotated[str, Meta(max_length=100, description="Also show the events of this season.")]

_decode_played = msgspec.json.Decoder(Played).decode


class HistoryQuery(Record, frozen=True):
    season: _Season | None = None


class ResultsQuery(ListQuery, frozen=True, kw_only=True):
    against: Annotated[str, Meta(max_length=100, description="Another player.")] | None = None
    season: _Season | None = None


class PlayerEvent(Struct):
    tournament: str
    name: str
    # Null until the tournament is finished.
    rank: int | None
    game: str
    status: Status
    starts_at: datetime | None
    entrant: str


class MergedPlayer(Struct):
    id: str
    name: str


class PlayerView(Struct):
    id: str
    name: str
    events: list[PlayerEvent]
    version: int
    # Shown to the organizer only.
    confirmed: bool | UnsetType = UNSET
    external_id: str | UnsetType | None = UNSET
    merged: list[MergedPlayer] | UnsetType = UNSET


class Rival(Struct):
    entrant: str
    player: str | None
    name: str
    rank: int


class PlayerResult(Struct, kw_only=True):
    tournament: str
    tournament_name: str
    series: str | None
    heat: str | None
    title: str
    outcome: Outcome
    # It was not played, and counts neither as a win nor as a loss.
    forfeit: bool
    # The player's own first, and then those of `opponents`.
    scores: list[int | float] | None
    rank: int
    opponents: list[Rival]


class PlayerResults(Struct):
    results: list[PlayerResult]
    wins: int
    draws: int
    losses: int
    next: str | None


class _Meeting(Struct):
    event: Appearance
    number: int
    played: Played
    outcome: Outcome
    forfeit: bool


def starts_at(event: Appearance) -> datetime | None:
    return msgspec.json.decode(event.details, type=Details).starts_at


def newest_first(events: Collection[Appearance]) -> list[Appearance]:
    return sorted(
        events, key=lambda each: (starts_at(each) or each.created_at, each.tournament), reverse=True
    )


async def tournament_names(cairn: Cairn, ids: Collection[str]) -> dict[str, str]:
    names = await cairn.texts.across([(id, name_key(id)) for id in ids])
    return {id: names.get((id, name_key(id)), ERASED) for id in ids}


async def _known_player(cairn: Cairn, caller: Caller, id: str) -> RosterEntry:
    player = (await present_entries(cairn, [id])).get(id)
    if player is None:
        await check_not_damaged(cairn, id)
    if player is None or player.discarded or (caller.role == "organizer" and caller.id != player.owner):
        raise not_found("There is no such player.")
    await check_not_damaged(cairn, player.id)
    return player


async def _visible_events(
    cairn: Cairn, caller: Caller, player: RosterEntry, in_season: Collection[str]
) -> list[Appearance]:
    entered = [each for each in await appearances_of(cairn, player.id) if each.part == "entrant"]
    if not reads_for(caller, player.owner):
        known = {*await events_of(cairn, caller), *in_season}
        entered = [each for each in entered if each.listed or each.tournament in known]
    return newest_first(entered)


async def view_player(cairn: Cairn, caller: Caller, id: str, in_season: Collection[str] = ()) -> PlayerView:
    """`in_season` has the events of a season that the caller named and may see."""
    player = await _known_player(cairn, caller, id)
    events = await _visible_events(cairn, caller, player, in_season)
    names = await tournament_names(cairn, [each.tournament for each in events])
    shown = [
        PlayerEvent(
            tournament=each.tournament,
            name=names[each.tournament],
            rank=each.rank,
            game=each.game,
            status=each.status,
            starts_at=starts_at(each),
            entrant=each.person,
        )
        for each in events
    ]
    view = PlayerView(player.id, await name_shown_to(cairn, caller, player), shown, player.version)
    if reads_for(caller, player.owner):
        sources = await cairn.rosters.entries(await merged_into(cairn, [player.id]))
        view.confirmed, view.external_id = player.confirmed, player.external_id
        view.merged = [MergedPlayer(id, sources[id].name or ERASED) for id in sorted(sources)]
    return view


async def read_results(
    cairn: Cairn, caller: Caller, id: str, query: ResultsQuery, in_season: Collection[str] = ()
) -> PlayerResults:
    player = await _known_player(cairn, caller, id)
    events, rivals = await _visible_events(cairn, caller, player, in_season), None
    if query.against is not None:
        other = await _known_player(cairn, caller, query.against)
        if other.id == player.id:
            raise invalid("`against` names the player themselves.")
        rivals = {each.tournament: each.person for each in await appearances_of(cairn, other.id)}
        events = [each for each in events if each.tournament in rivals]
    rows = await cairn.rosters.results([(each.tournament, each.person) for each in events])
    meetings = await aside_if(len(rows) > FEW, lambda: _meetings(events, rows, rivals))
    counts = Counter(each.outcome for each in meetings if not each.forfeit)
    rest = _after(meetings, events, query.after)
    page = rest[: query.limit]
    following = f"{page[-1].event.tournament}.{page[-1].number}" if len(rest) > query.limit else None
    return PlayerResults(await _shown(cairn, page), counts["win"], counts["draw"], counts["loss"], following)


def _meetings(
    events: Sequence[Appearance], rows: Sequence[tuple[str, int, str]], rivals: Mapping[str, str] | None
) -> list[_Meeting]:
    """Newest first. With `rivals`, only those with that entrant of each tournament, and judged against them."""
    places = {each.tournament: place for place, each in enumerate(events)}
    meetings = []
    for tournament, number, text in sorted(rows, key=lambda row: (places[row[0]], -row[1])):
        event, played = events[places[tournament]], _decode_played(text)
        others = [
            id for id in played.entrants if id != event.person and (not rivals or id == rivals[tournament])
        ]
        if others:
            ranks = dict(zip(played.entrants, played.ranks, strict=True))
            own, best, is_absent = (
                ranks[event.person],
                min(map(ranks.__getitem__, others)),
                event.person in played.absent,
            )
            outcome: Outcome = "loss" if is_absent or own > best else "draw" if own == best else "win"
            forfeit = is_absent or set(others) <= set(played.absent)
            meetings.append(_Meeting(event, number, played, outcome, forfeit))
    return meetings


def _after(meetings: list[_Meeting], events: Sequence[Appearance], cursor: str | None) -> list[_Meeting]:
    if cursor is None:
        return meetings
    places = {each.tournament: place for place, each in enumerate(events)}
    tournament, _, number = cursor.partition(".")
    if tournament not in places or not (number.isascii() and number.isdigit()):
        raise invalid("`after` must be the `next` of an earlier page.")
    last = (places[tournament], -int(number))
    return [each for each in meetings if (places[each.event.tournament], -each.number) > last]


async def _shown(cairn: Cairn, page: Sequence[_Meeting]) -> list[PlayerResult]:
    people = {(each.event.tournament, id) for each in page for id in each.played.entrants}
    names = await cairn.texts.across([(tournament, name_key(id)) for tournament, id in people])
    players = await cairn.rosters.players_behind(people)
    titles = await tournament_names(cairn, {each.event.tournament for each in page})
    results = []
    for each in page:
        tournament, played = each.event.tournament, each.played
        own = played.entrants.index(each.event.person)
        others = [(seat, id) for seat, id in enumerate(played.entrants) if seat != own]
        scores = played.scores
        results.append(
            PlayerResult(
                tournament=tournament,
                tournament_name=titles[tournament],
                series=None if played.is_heat else played.id,
                heat=played.id if played.is_heat else None,
                title=played.title,
                outcome=each.outcome,
                forfeit=each.forfeit,
                scores=[scores[own], *(scores[seat] for seat, _ in others)] if scores else None,
                rank=played.ranks[own],
                opponents=[
                    Rival(
                        entrant=id,
                        player=players.get((tournament, id)),
                        name=names.get((tournament, name_key(id)), ERASED),
                        rank=played.ranks[seat],
                    )
                    for seat, id in others
                ],
            )
        )
    return results
