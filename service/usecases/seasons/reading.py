"""Watching a season: its events, table, ratings over time and log."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from functools import partial
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from domain.match.outbound import NamesItsActor
from domain.proof.export import Gap
from domain.proof.receipts import Receipt
from domain.refusal import invalid, not_found
from domain.season.ratings import Rating
from domain.season.results import EventResults
from domain.season.sentences import tell
from domain.season.stream import SEASON, Season, SeasonEvent
from domain.season.table import Appearance, appearances
from domain.stream import Actor, Record, Visibility
from domain.tournament.state import Status
from domain.words import ERASED, name_key
from service.store.aside import FEW, aside_if
from service.usecases.access import Caller, reads_for
from service.usecases.cairn import Cairn
from service.usecases.paging import LogQuery
from service.usecases.players.directory import events_of, names_of_players, resolve
from service.usecases.seasons.events import SeasonNow, now_if_visible, private_among, season_if_visible
from service.usecases.seasons.tallies import Tally, tally_of
from service.usecases.spreadsheets import Cell

_PLOTTED_BY_DEFAULT = 5
_MOST_PLOTTED = 20
_HIDDEN = "a private event"


class SeasonTournament(Struct, kw_only=True):
    id: str
    name: str
    # These are null in a damaged one.
    game: str | None = None
    status: Status | None = None
    visibility: Visibility | None = None
    # Its `starts_at`, or else when it started.
    at: datetime | None = None
    entrant_count: int = 0
    # Entrants who are linked to no player, and so are not in the table.
    unlinked: int = 0
    damaged: bool = False


class SeasonView(Struct, kw_only=True):
    id: str
    version: int
    # Changes whenever the view, the table or the ratings do.
    revision: str
    name: str
    points_by_rank: tuple[float, ...]
    best: int | None
    visibility: Visibility
    rating_version: int
    created_at: datetime
    # In the order in which they count.
    tournaments: list[SeasonTournament]


class SeasonStanding(Struct, kw_only=True, gc=False):
    rank: int
    player: str
    name: str
    points: float
    rating: Rating
    # Finished events in which they have a place, and how many of those make up their points.
    events: int
    counted: int
    # Series and heats behind the rating.
    results: int


class SeasonStandings(Struct):
    revision: str
    standings: list[SeasonStanding]
    # Damaged events, which are left out.
    gaps: list[Gap]


class RatingsQuery(Record, frozen=True):
    players: Annotated[
        str,
        Meta(
            max_length=2_000, description=f"Up to {_MOST_PLOTTED} ids, with commas. By default the leaders."
        ),
    ] = ""


class PlayerRatings(Struct):
    player: str
    name: str
    events: list[Appearance]


class SeasonRatings(Struct):
    players: list[PlayerRatings]


class SeasonEntry(NamesItsActor, kw_only=True):
    version: int
    at: datetime
    actor: Actor
    events: tuple[SeasonEvent, ...]
    text: str
    hash: str


class SeasonLog(Struct):
    entries: list[SeasonEntry]
    next: int | None


async def own_names(cairn: Cairn, streams: Sequence[str]) -> dict[str, str]:
    """Of seasons and tournaments."""
    words = await cairn.texts.across([(id, name_key(id)) for id in streams])
    return {id: words.get((id, name_key(id)), ERASED) for id in streams}


async def view_season(cairn: Cairn, caller: Caller, season_id: str) -> SeasonView:
    now = await now_if_visible(cairn, caller, season_id)
    tally, standings = await _standings(cairn, now)
    season = now.head.state
    names = await own_names(cairn, [season.id, *season.tournaments])
    sound = [_event_view(event.results, names) for event in tally.events]
    damaged = [SeasonTournament(id=gap.stream, name=names[gap.stream], damaged=True) for gap in now.gaps]
    return SeasonView(
        id=season.id,
        version=now.head.version,
        revision=standings.revision,
        name=names[season.id],
        points_by_rank=season.setup.points_by_rank,
        best=season.setup.best,
        visibility=season.visibility,
        rating_version=season.rating_version,
        created_at=season.created_at,
        tournaments=sound + damaged,
    )


def _event_view(event: EventResults, names: Mapping[str, str]) -> SeasonTournament:
    return SeasonTournament(
        id=event.id,
        name=names[event.id],
        game=event.game,
        status=event.status,
        visibility=event.visibility,
        at=event.at,
        entrant_count=event.entrant_count,
        unlinked=event.unlinked,
    )


async def view_standings(cairn: Cairn, caller: Caller, season_id: str) -> SeasonStandings:
    return (await _standings(cairn, await now_if_visible(cairn, caller, season_id)))[1]


async def _standings(cairn: Cairn, now: SeasonNow) -> tuple[Tally, SeasonStandings]:
    async def make() -> tuple[Tally, SeasonStandings]:
        tally = await tally_of(now)
        names = await names_of_players(cairn, [line.player for line in tally.lines])
        return tally, await aside_if(len(names) > 10 * FEW, partial(_named, now, tally, names))

    # Afresh, since a player's name changes with no entry in any event.
    return await cairn.shared.afresh((_standings, now.digest), make)


def _named(now: SeasonNow, tally: Tally, names: Mapping[str, str]) -> SeasonStandings:
    rows = [
        SeasonStanding(**msgspec.structs.asdict(line), name=names.get(line.player, ERASED))
        for line in tally.lines
    ]
    revision = hashlib.sha256(now.digest + msgspec.json.encode([row.name for row in rows])).hexdigest()
    return SeasonStandings(revision[:16], rows, now.gaps)


def standings_rows(standings: SeasonStandings) -> Iterator[list[Cell]]:
    yield ["Rank", "Name", "Points", "Rating", "Deviation", "Events", "Counted", "Results", "Player"]
    for row in standings.standings:
        rating = round(row.rating.mu, 6), round(row.rating.sigma, 6)
        yield [row.rank, row.name, row.points, *rating, row.events, row.counted, row.results, row.player]


async def view_ratings(cairn: Cairn, caller: Caller, season_id: str, query: RatingsQuery) -> SeasonRatings:
    now = await now_if_visible(cairn, caller, season_id)
    tally = await tally_of(now)
    asked = [id.strip() for id in query.players.split(",") if id.strip()]
    if len(asked) > _MOST_PLOTTED:
        raise invalid(f"`players` takes {_MOST_PLOTTED} at most, and this names {len(asked)}.")
    present, ranked = await resolve(cairn, asked), [line.player for line in tally.lines]
    players = list(dict.fromkeys(present[id] for id in asked)) or ranked[:_PLOTTED_BY_DEFAULT]
    if not set(players) <= set(ranked):
        raise not_found("This season has no such player.")
    names, setup = await names_of_players(cairn, players), now.head.state.setup
    return SeasonRatings(
        [PlayerRatings(id, names.get(id, ERASED), appearances(setup, tally.events, id)) for id in players]
    )


async def newest_receipt(cairn: Cairn, caller: Caller, season_id: str) -> Receipt:
    head = await season_if_visible(cairn, caller, season_id)
    return cairn.signer.receipt(head.stream, head.version, head.hash)


async def read_log(cairn: Cairn, caller: Caller, season_id: str, query: LogQuery) -> SeasonLog:
    head = await season_if_visible(cairn, caller, season_id)
    through, following = query.window(head.version)
    names = await event_names(cairn, caller, head.state)
    return SeasonLog(await entries_of(cairn, head.state, names, query.after, through), following)


async def event_names(cairn: Cairn, caller: Caller, season: Season) -> dict[str, str]:
    """Of all that were ever in the season. Seeing the season gives no right to a private one that has left it."""
    names = await own_names(cairn, [*season.tournaments, *season.removed])
    if season.removed and not reads_for(caller, season.owner):
        hidden = await private_among(cairn, season.removed) - await events_of(cairn, caller)
        names |= dict.fromkeys(hidden, _HIDDEN)
    return names


async def entries_of(
    cairn: Cairn, season: Season, names: Mapping[str, str], after: int, through: int
) -> list[SeasonEntry]:
    rows = await cairn.log.rows(season.id, after, through)
    officials = await cairn.keys.names_of(season.owner)

    def shown() -> list[SeasonEntry]:
        return [
            SeasonEntry(
                version=row.version,
                at=(entry := SEASON.decode(None, row.body)).at,
                actor=entry.actor,
                actor_name=officials.get(name_key(entry.actor.signatory), ERASED),
                events=entry.events,
                text=tell(entry.events, names.__getitem__),
                hash=row.hash.hex(),
            )
            for row in rows
        ]

    return await aside_if(len(rows) > FEW, shown)
