"""A tournament as it is shown."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from itertools import pairwise
from typing import Any, Literal

import msgspec
from msgspec import UNSET, Struct, UnsetType

from domain.games.registry import game_for
from domain.refusal import not_found
from domain.stream import Visibility
from domain.tournament.byes import coming_byes
from domain.tournament.contest import ByeKind, DecidedBy
from domain.tournament.options import Format, Options, Tiebreak
from domain.tournament.series import NOBODY, Bracket, Outcome, Scores, Series, SeriesStatus
from domain.tournament.sign_ups import places_left
from domain.tournament.stage import Stage
from domain.tournament.standings import champion, entrants_of, standings
from domain.tournament.state import Entrant, EntrantStatus, Place, Status, Tournament
from domain.tournament.titles import round_title
from domain.words import DESCRIPTION_KEY, ERASED, name_key
from domain.words import external_id_key as external_id_key
from service.usecases.tournaments.stage_views import StageView, stage_views, stages_of

# A tournament's texts by key.
Words = Mapping[str, str]

_MOST_NAMED = 6


def name_of(words: Words, id: str) -> str:
    """Of the tournament itself, an entrant, a referee or a station."""
    return words.get(name_key(id), ERASED)


class ByeView(Struct):
    round: int
    kind: ByeKind


class _WithByes(Struct, kw_only=True):
    """Apart from the rest only so that the released arguments of the subclasses keep their places."""

    # Those that are booked for rounds still to be paired.
    byes: list[ByeView] = []
    player: str | None = None


class EntrantView(_WithByes):
    id: str
    name: str
    seed: int | None
    status: EntrantStatus
    rating: float | None
    group: int | None
    # Shown to officials only.
    external_id: str | UnsetType | None = UNSET


class _MayBeAPlayer(Struct, kw_only=True):
    player: str | None = None


class RefereeView(_MayBeAPlayer):
    id: str
    name: str


class StationView(Struct):
    id: str
    name: str
    # The series or the heat that is played there.
    series: str | None


class _StagedView(Struct, kw_only=True):
    """Apart from the rest only so that the released arguments of the subclasses keep their places."""

    stages: list[StageView] = []
    # The running stage, or the last one that ran.
    stage: int | None = None
    # Why a finished tournament has no champion.
    no_champion: str | None = None
    rules_version: int = 1
    game_version: int = 1
    description: str | None = None
    starts_at: datetime | None = None
    # A player's token is good for this organizer's events only.
    organizer: str | None = None
    # Within `capacity`, if there is one.
    places_left: int | None = None
    # The length of the waiting list.
    waiting: int = 0
    # Sign-ups that wait for approval.
    pending: int = 0


class TournamentView(_StagedView):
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
    # Of the running stage, if it goes round by round: how many rounds are paired, and how many are planned.
    round: int | None
    rounds: int | None
    entrants: list[EntrantView]
    referees: list[RefereeView]
    stations: list[StationView]


class SeriesView(Struct, gc=False):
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
    decided_by: DecidedBy | None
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
    bye_kind: ByeKind | None = None
    # Its window on the calendar. It is overdue once that has closed, until it has a result.
    opens_at: datetime | None = None
    closes_at: datetime | None = None
    overdue: bool = False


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
    # The furthest that the entrant played in.
    stage: int | None = None
    # To the next stage: for certain once this table is complete, and until then as it stands.
    goes_on: bool = False


def entrant_view(
    entrant: Entrant,
    seed: int | None,
    words: Words,
    official: bool,
    byes: Sequence[ByeView] = (),
    player: str | None = None,
) -> EntrantView:
    external_id = words.get(external_id_key(entrant.id)) if official else UNSET
    name = name_of(words, entrant.id)
    return EntrantView(
        entrant.id,
        name,
        seed,
        entrant.status,
        entrant.rating,
        entrant.group,
        external_id,
        byes=list(byes),
        player=player,
    )


def bye_views(state: Tournament, entrant: str) -> list[ByeView]:
    return [ByeView(bye.round, bye.kind) for bye in coming_byes(state, entrant)]


def tournament_view(state: Tournament, words: Words, official: bool) -> TournamentView:
    setup, seeds, stages, winner = state.setup, state.seeds(), stage_views(state), champion(state)
    running = stages[max(0, state.stage_number - 1)]
    return TournamentView(
        id=state.id,
        name=name_of(words, state.id),
        version=state.version,
        status=state.status,
        game=setup.game,
        format=setup.format,
        settings=settings_in_words(state, words),
        options=setup.options,
        visibility=setup.visibility,
        created_at=state.created_at,
        champion=winner,
        round=running.round,
        rounds=running.rounds,
        entrants=[
            entrant_view(
                each, seeds[each.id], words, official, bye_views(state, each.id), state.player_of(each.id)
            )
            for each in state.in_order_of_seed()
        ],
        referees=[RefereeView(id, name_of(words, id), player=state.player_of(id)) for id in state.referees],
        stations=station_views(state, words),
        stages=stages,
        stage=state.stage_number or None,
        no_champion=_why_no_champion(state, words) if state.status == "finished" and not winner else None,
        rules_version=state.rules_version,
        game_version=setup.game_version,
        description=words.get(DESCRIPTION_KEY),
        starts_at=setup.starts_at,
        organizer=state.owner,
        places_left=places_left(state),
        waiting=len(state.waiting),
        pending=len(state.applicants) - len(state.waiting),
    )


def _why_no_champion(state: Tournament, words: Words) -> str:
    if state.stage.first_round:
        return "Nobody came to play the final."
    if len(state.stage.groups) > 1:
        return "Each group has its own winner."
    *others, last = (name_of(words, row.entrant) for row in standings(state) if row.rank == 1)
    level = (
        f"{', '.join(others)} and {last}" if len(others) < _MOST_NAMED else f"{len(others) + 1:,} entrants"
    )
    return f"{level} are level on points{' and on every tiebreak' if state.stage.tiebreaks else ''}."


def settings_in_words(state: Tournament, words: Words) -> dict[str, Any]:
    if not state.opens_matches:
        return {}
    game = game_for(state.setup.game, state.setup.game_version)
    settings = game.join_words(msgspec.convert(state.setup.settings, game.settings_type), words)
    return dict(msgspec.json.decode(msgspec.json.encode(settings)))


def station_views(state: Tournament, words: Words) -> list[StationView]:
    return [StationView(id, name_of(words, id), state.occupied.get(id)) for id in state.stations]


def series_views(state: Tournament, words: Words, series: list[Series] | None = None) -> list[SeriesView]:
    """Of these series, or of all in playing order."""
    berths = {
        stage.places[seed - 1]: f"Group {group}, place {rank}" if before.groups else f"Place {rank}"
        for before, stage in pairwise(state.stages)
        for group, seeds in enumerate(stage.placement if stage.places else (), start=1)
        for rank, seed in enumerate(seeds, start=1)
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
        id=series.id,
        number=series.number,
        stage=series.stage,
        bracket=series.bracket,
        group=series.group,
        round=series.round,
        title=round_title(state, series),
        position=series.position,
        entrants=(first, second),
        placeholders=(_placeholder(state, series, 0, berths), _placeholder(state, series, 1, berths)),
        status=series.status,
        outcome=result.outcome if result else None,
        winner=result.winner if result else None,
        scores=scores,
        score_unit="matches" if series.best_of > 1 else "points",
        best_of=series.best_of,
        decided_by=result.by if result else None,
        matches=[state.match_id(match.slot) for match in series.standing_matches],
        station=name_of(words, series.station) if series.station else None,
        disputed=series.is_disputed,
        held=series.id in state.held,
        winner_to=series.winner_to,
        loser_to=series.loser_to,
        revision=series.revision,
        bye_kind=series.bye_kind,
        opens_at=series.window.opens_at if series.window else None,
        closes_at=series.window.closes_at if series.window else None,
        overdue=series.is_overdue,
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


def standing_views(state: Tournament, words: Words, stage: int | None = None) -> list[StandingView]:
    """Of the whole tournament, or of one stage with its own seeds. A stage that has not started has no rows."""
    seeds: Mapping[str, int | None] = state.seeds()
    chosen: Stage | None = None
    if stage is not None:
        if not 1 <= stage <= (count := len(stages_of(state))):
            raise not_found(f"There is no stage {stage}: this tournament has {count}.")
        if stage > state.stage_number:
            return []
        chosen = state.stages[stage - 1]
        seeds = {id: seed for seed, id in enumerate(entrants_of(state, chosen), start=1)}
    return [
        StandingView(
            rank=row.rank,
            entrant=row.entrant,
            name=name_of(words, row.entrant),
            points=plain_number(row.points),
            tiebreaks=[TiebreakValue(id, plain_number(value)) for id, value in row.tiebreaks],
            seed=seeds[row.entrant],
            status=state.entrants[row.entrant].status,
            wins=row.wins,
            draws=row.draws,
            losses=row.losses,
            group=row.group,
            group_rank=row.group_rank,
            stage=row.stage,
            goes_on=row.goes_on,
        )
        for row in standings(state, chosen)
    ]


def plain_number(value: float) -> float:
    """3 rather than 3.0."""
    return int(value) if value == int(value) else value
