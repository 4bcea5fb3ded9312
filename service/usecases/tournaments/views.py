"""A tournament as it is shown."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import TYPE_CHECKING, Any

import msgspec
from msgspec import UNSET, Struct, UnsetType

from domain.games.registry import game_for
from domain.released import moved_from
from domain.stream import Visibility
from domain.tournament.byes import coming_byes
from domain.tournament.contest import ByeKind
from domain.tournament.options import Format, ImportSource, Options
from domain.tournament.sign_ups import places_left
from domain.tournament.standings import champion, standings
from domain.tournament.state import Entrant, EntrantStatus, Status, Tournament
from domain.words import DESCRIPTION_KEY, ERASED, name_key
from domain.words import external_id_key as external_id_key
from service.usecases.tournaments.stage_views import StageView, stage_views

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
    # The ids of the open disputes about its own acts.
    disputes: list[str] = []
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
    imported_from: ImportSource | None = None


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
        no_champion=why_no_champion(state, words) if state.status == "finished" and not winner else None,
        disputes=[one.id for one in state.open_disputes()],
        rules_version=state.rules_version,
        game_version=setup.game_version,
        description=words.get(DESCRIPTION_KEY),
        starts_at=setup.starts_at,
        imported_from=setup.imported_from,
        organizer=state.owner,
        places_left=places_left(state),
        waiting=len(state.waiting),
        pending=len(state.applicants) - len(state.waiting),
    )


def why_no_champion(state: Tournament, words: Words) -> str:
    if state.stage.is_bracket:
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


def plain_number(value: float) -> float:
    """3 rather than 3.0."""
    return int(value) if value == int(value) else value


if not TYPE_CHECKING:
    __getattr__ = moved_from(__name__)
