"""A tournament as it is shown."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any, Literal

import msgspec
from msgspec import UNSET, Struct, UnsetType

from domain.games.registry import game_for
from domain.stream import Visibility
from domain.tournament.options import Format, Options, Tiebreak
from domain.tournament.series import NOBODY, Bracket, Outcome, Scores, Series, SeriesStatus
from domain.tournament.standings import champion, standings
from domain.tournament.state import Entrant, EntrantStatus, Place, Status, Tournament
from domain.tournament.titles import round_title
from domain.words import ERASED, name_key

# A tournament's texts by key.
Words = Mapping[str, str]


def external_id_key(entrant: str) -> str:
    return f"external:{entrant}"


def name_of(words: Words, id: str) -> str:
    """Of the tournament itself, an entrant, a referee or a station."""
    return words.get(name_key(id), ERASED)


class EntrantView(Struct):
    id: str
    name: str
    seed: int | None
    status: EntrantStatus
    rating: float | None
    group: int | None
    # Shown to officials only.
    external_id: str | UnsetType | None = UNSET


class RefereeView(Struct):
    id: str
    name: str


class StationView(Struct):
    id: str
    name: str
    series: str | None


class TournamentView(Struct):
    id: str
    name: str
    version: int
    status: Status
    game: str
    format: Format
    settings: dict[str, Any]
    options: Options
    visibility: Visibility
    created_at: datetime
    champion: str | None
    # Of a Swiss: how many rounds are paired, and how many are planned.
    round: int | None
    rounds: int | None
    entrants: list[EntrantView]
    referees: list[RefereeView]
    stations: list[StationView]


class SeriesView(Struct):
    id: str
    # Its place in the playing order.
    number: int
    stage: int
    bracket: Bracket
    group: int | None
    round: int
    title: str
    # From the top of its round, counting from 1.
    position: int
    entrants: tuple[str | None, str | None]
    # What to show for a seat without an entrant, such as "Bye" or "Winner of 3".
    placeholders: tuple[str | None, str | None]
    status: SeriesStatus
    outcome: Outcome | None
    winner: str | None
    scores: Scores | None
    score_unit: Literal["points", "matches"]
    best_of: int
    decided_by: Literal["matches", "hand", "rules"] | None
    matches: list[str]
    # The station's name.
    station: str | None
    disputed: bool
    # It waits for a dispute in an earlier series.
    held: bool
    winner_to: str | None
    loser_to: str | None
    # Grows when its entrants or its result change.
    revision: int = 1


class TiebreakValue(Struct):
    id: Tiebreak
    value: float


class StandingView(Struct):
    rank: int
    entrant: str
    name: str
    points: float
    tiebreaks: list[TiebreakValue]
    seed: int | None
    status: EntrantStatus
    wins: int
    draws: int
    losses: int
    group: int | None
    group_rank: int | None


def entrant_view(entrant: Entrant, seed: int | None, words: Words, official: bool) -> EntrantView:
    external_id = words.get(external_id_key(entrant.id)) if official else UNSET
    name = name_of(words, entrant.id)
    return EntrantView(entrant.id, name, seed, entrant.status, entrant.rating, entrant.group, external_id)


def tournament_view(state: Tournament, words: Words, official: bool) -> TournamentView:
    setup, seeds = state.setup, state.seeds()
    return TournamentView(
        state.id,
        name_of(words, state.id),
        state.version,
        state.status,
        setup.game,
        setup.format,
        settings_in_words(state, words),
        setup.options,
        setup.visibility,
        state.created_at,
        champion(state),
        len(state.rounds) if state.planned_rounds else None,
        state.planned_rounds or None,
        [entrant_view(each, seeds[each.id], words, official) for each in state.in_order_of_seed()],
        [RefereeView(id, name_of(words, id)) for id in state.referees],
        station_views(state, words),
    )


def settings_in_words(state: Tournament, words: Words) -> dict[str, Any]:
    if not state.opens_matches:
        return {}
    game = game_for(state.setup.game)
    settings = game.join_words(msgspec.convert(state.setup.settings, game.settings_type), words)
    return dict(msgspec.json.decode(msgspec.json.encode(settings)))


def station_views(state: Tournament, words: Words) -> list[StationView]:
    return [StationView(id, name_of(words, id), state.occupied.get(id)) for id in state.stations]


def series_views(state: Tournament, words: Words, series: list[Series] | None = None) -> list[SeriesView]:
    """Of these series, or of all in playing order."""
    berths = {
        place: f"Group {group}, place {rank}"
        for group, places in enumerate(state.berths, start=1)
        for rank, place in enumerate(places, start=1)
    }
    chosen = state.all_series() if series is None else series
    return [_series_view(state, each, words, berths) for each in chosen]


def _series_view(state: Tournament, series: Series, words: Words, berths: Mapping[Place, str]) -> SeriesView:
    result = series.result
    first, second = (None if seat == NOBODY else seat for seat in series.seats)
    scores = result.scores if result else None
    if result is None and series.best_of > 1 and series.has_started:
        scores = series.wins(series.standing_matches)
    return SeriesView(
        series.id,
        series.number,
        series.stage,
        series.bracket,
        series.group,
        series.round,
        round_title(state, series),
        series.position,
        (first, second),
        (_placeholder(state, series, 0, berths), _placeholder(state, series, 1, berths)),
        series.status,
        result.outcome if result else None,
        result.winner if result else None,
        scores,
        "matches" if series.best_of > 1 else "points",
        series.best_of,
        result.by if result else None,
        [state.match_id(match.slot) for match in series.standing_matches],
        name_of(words, series.station) if series.station else None,
        series.is_disputed,
        series.id in state.held,
        series.winner_to,
        series.loser_to,
        series.revision,
    )


def _placeholder(state: Tournament, series: Series, side: int, berths: Mapping[Place, str]) -> str | None:
    seat, source = series.seats[side], series.sources[side]
    if seat == NOBODY:
        return "Not needed" if series.seats == (NOBODY, NOBODY) else "Bye"
    if seat is not None:
        return None
    if series.is_reset:
        return "If needed"
    if source is None:
        return berths[series.id, side]
    return f"{source.takes.capitalize()} of {state.series[source.series].number}"


def standing_views(state: Tournament, words: Words) -> list[StandingView]:
    seeds = state.seeds()
    return [
        StandingView(
            row.rank,
            row.entrant,
            name_of(words, row.entrant),
            _plain(row.points),
            [TiebreakValue(id, _plain(value)) for id, value in row.tiebreaks],
            seeds[row.entrant],
            state.entrants[row.entrant].status,
            row.wins,
            row.draws,
            row.losses,
            row.group,
            row.group_rank,
        )
        for row in standings(state)
    ]


def _plain(value: float) -> float:
    """3 rather than 3.0."""
    return int(value) if value == int(value) else value
