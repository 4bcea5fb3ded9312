"""A season as a kind of stream. It lists tournaments and says how places score, and holds no result itself."""

from collections.abc import Sequence
from datetime import datetime
from typing import Annotated, Literal, assert_never

from msgspec import Meta, json
from msgspec.structs import replace

from domain.refusal import forbidden, limit_reached, not_found, wrong_state
from domain.stream import Aggregate, AnyEntry, Context, Entry, Record, Tagged, Visibility

MOST_TOURNAMENTS = 500
# Of each of these in a season's whole life. Removing is bounded by adding.
MOST_ADDITIONS = 2_000
MOST_CHANGES = 1_000

RatingVersion = Literal[1]
PointsByRank = Annotated[
    tuple[Annotated[float, Meta(ge=0, le=1_000_000)], ...],
    Meta(min_length=1, max_length=4_096, description="From first place down. Later places score nothing."),
]
Best = Annotated[int, Meta(ge=1, le=MOST_TOURNAMENTS, description="Count only so many events of a player.")]


class SeasonSetup(Record, frozen=True):
    points_by_rank: PointsByRank
    best: Best | None = None
    visibility: Visibility = "unlisted"


class CreateSeason(Tagged, tag="create", frozen=True):
    id: str
    setup: SeasonSetup
    rating_version: RatingVersion = 1


class ChangeSeason(Tagged, tag="change", frozen=True):
    setup: SeasonSetup
    # The name itself is kept beside the log.
    name: Literal["kept", "corrected", "erased"] = "kept"


class AddTournament(Tagged, tag="add_tournament", frozen=True):
    tournament: str


class RemoveTournament(Tagged, tag="remove_tournament", frozen=True):
    tournament: str


class SeasonCreated(Tagged, tag="season_created", frozen=True):
    id: str
    owner: str
    setup: SeasonSetup
    rating_version: RatingVersion


class SeasonConfigured(Tagged, tag="season_configured", frozen=True):
    setup: SeasonSetup


class SeasonRenamed(Tagged, tag="season_renamed", frozen=True):
    erased: bool


class TournamentAdded(Tagged, tag="tournament_added", frozen=True):
    tournament: str


class TournamentRemoved(Tagged, tag="tournament_removed", frozen=True):
    tournament: str


SeasonCommand = CreateSeason | ChangeSeason | AddTournament | RemoveTournament
SeasonEvent = SeasonCreated | SeasonConfigured | SeasonRenamed | TournamentAdded | TournamentRemoved


class Season(Record, frozen=True):
    id: str
    owner: str
    created_at: datetime
    setup: SeasonSetup
    rating_version: RatingVersion
    # In the order in which they were added, which has no bearing on the table.
    tournaments: tuple[str, ...] = ()
    # Those that were in it once and are not now.
    removed: tuple[str, ...] = ()
    is_name_erased: bool = False
    additions: int = 0
    changes: int = 0

    @property
    def visibility(self) -> Visibility:
        return self.setup.visibility


def _decide(season: Season | None, command: SeasonCommand, context: Context) -> Sequence[SeasonEvent]:
    actor = context.actor
    if actor.role != "organizer" or (season is not None and actor.id != season.owner):
        raise forbidden("Only the organizer of this season may do that.")
    if season is None:
        if not isinstance(command, CreateSeason):
            raise not_found("There is no such season.")
        return [SeasonCreated(command.id, actor.id, command.setup, command.rating_version)]
    match command:
        case CreateSeason():
            raise wrong_state("This season exists already.")
        case ChangeSeason():
            return _change(season, command)
        case AddTournament(tournament):
            return _add(season, tournament)
        case RemoveTournament(tournament):
            if tournament not in season.tournaments:
                raise not_found("This season has no such tournament.")
            return [TournamentRemoved(tournament)]
        case _:
            assert_never(command)


def _change(season: Season, command: ChangeSeason) -> list[SeasonEvent]:
    events: list[SeasonEvent] = [] if command.setup == season.setup else [SeasonConfigured(command.setup)]
    if command.name == "corrected" or (command.name == "erased" and not season.is_name_erased):
        events.append(SeasonRenamed(erased=command.name == "erased"))
    # No limit keeps words from being erased, or a season from being hidden.
    always = (SeasonRenamed(erased=True), SeasonConfigured(replace(season.setup, visibility="private")))
    if season.changes >= MOST_CHANGES and any(event not in always for event in events):
        raise limit_reached(f"A season can be changed {MOST_CHANGES:,} times at most.", MOST_CHANGES)
    return events


def _add(season: Season, tournament: str) -> list[SeasonEvent]:
    if tournament in season.tournaments:
        return []
    if len(season.tournaments) >= MOST_TOURNAMENTS:
        raise limit_reached(f"A season holds {MOST_TOURNAMENTS} tournaments at most.", MOST_TOURNAMENTS)
    if season.additions >= MOST_ADDITIONS:
        detail = f"Tournaments can be added to a season {MOST_ADDITIONS:,} times at most."
        raise limit_reached(detail, MOST_ADDITIONS)
    return [TournamentAdded(tournament)]


def _apply(season: Season | None, entry: AnyEntry) -> Season:
    if season is None:
        (created,) = entry.events
        return Season(created.id, created.owner, entry.at, created.setup, created.rating_version)
    for event in entry.events:
        season = _evolve(season, event)
    return replace(season, changes=season.changes + isinstance(entry.command, ChangeSeason))


def _evolve(season: Season, event: SeasonEvent) -> Season:
    match event:
        case SeasonCreated():
            raise ValueError("a season is created once")
        case SeasonConfigured(setup):
            return replace(season, setup=setup)
        case SeasonRenamed(erased):
            return replace(season, is_name_erased=erased)
        case TournamentAdded(id):
            return replace(
                season,
                tournaments=(*season.tournaments, id),
                removed=_without(season.removed, id),
                additions=season.additions + 1,
            )
        case TournamentRemoved(id):
            return replace(
                season, tournaments=_without(season.tournaments, id), removed=(*season.removed, id)
            )


def _without(ids: tuple[str, ...], id: str) -> tuple[str, ...]:
    return tuple(each for each in ids if each != id)


_ENTRY = json.Decoder(Entry[SeasonCommand, SeasonEvent])

SEASON: Aggregate[Season] = Aggregate(lambda _, body: _ENTRY.decode(body), _decide, _apply)
