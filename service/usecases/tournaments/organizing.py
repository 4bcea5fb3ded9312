"""A tournament as a whole: creating it, setting it up, starting, pausing and cancelling it."""

from typing import Annotated, Any

import msgspec
from msgspec import UNSET, Meta, UnsetType
from msgspec.structs import asdict, replace

from domain.games.registry import game_for
from domain.proof.receipts import Receipt
from domain.refusal import invalid
from domain.stream import Record, Visibility
from domain.tournament import commands as c
from domain.tournament.formats.registry import takes_stages
from domain.tournament.options import MAX_STAGES, REPORTED, Format, Options, StageSetup, TournamentSetup
from domain.tournament.seating import table_range
from domain.tournament.state import RULES_VERSION, Tournament
from domain.words import name_key
from service.store.commands import Order, Outcome, Terms
from service.store.texts import Text
from service.usecases.access import Caller, as_organizer
from service.usecases.cairn import Cairn
from service.usecases.card_sets.material import settings_to_log
from service.usecases.tournaments import views
from service.usecases.tournaments.commanding import give, receipt_for, seal_reason, version_after
from service.usecases.tournaments.heat_views import HeatView, heat_views
from service.usecases.tournaments.ignored import warnings_about
from service.usecases.tournaments.kind import NOUN, TOURNAMENTS
from service.usecases.tournaments.large import without_stalling
from service.usecases.words import Name, clean_name

GameId = Annotated[str, Meta(max_length=100)]
GameSettings = Annotated[dict[str, Any], Meta(title="GameSettings")]
Reason = Annotated[str, Meta(min_length=1, max_length=2000)]
Stages = Annotated[
    tuple[StageSetup, ...], Meta(description=f'For the format "stages": {MAX_STAGES} at most.')
]


class NewTournament(Record, frozen=True):
    name: Name
    game: GameId
    format: Format
    settings: GameSettings | None = None
    options: Options | None = None
    visibility: Visibility = "unlisted"
    stages: Stages | None = None


class SetupChange(Record, frozen=True):
    """What is left out stays as it is. So do the options and settings that are not named."""

    name: Name | None = None
    game: GameId | None = None
    format: Format | None = None
    settings: GameSettings | None = None
    options: dict[str, Any] | None = None
    visibility: Visibility | None = None
    # Replaces the whole list.
    stages: Stages | None = None


class WithReason(Record, frozen=True):
    reason: Reason | None = None


class TournamentResult(views.TournamentView):
    receipt: Receipt | UnsetType = UNSET
    # What was given and is ignored.
    warnings: list[str] = msgspec.field(default_factory=list)


class StartResult(TournamentResult, kw_only=True):
    # Those who had not checked in.
    absent: list[str]
    # Only in a dry run: the bracket as it would be.
    series: list[views.SeriesView] | UnsetType = UNSET
    heats: list[HeatView] | UnsetType = UNSET


async def create_tournament(
    cairn: Cairn, caller: Caller, request: NewTournament, terms: Terms, sent: bytes = b"{}"
) -> TournamentResult:
    """`sent` is the request's JSON, which alone tells an option that was given from one left at its default."""
    actor = as_organizer(caller)
    id = cairn.ids.new_stream(TOURNAMENTS.prefix, terms.idempotency)
    setup = TournamentSetup(
        game=request.game,
        format=request.format,
        settings=request.settings or {},
        options=request.options or Options(),
        visibility=request.visibility,
        stages=request.stages or (),
        game_version=_newest_version(request.game),
    )
    setup, texts = await _with_checked_settings(cairn, setup)
    texts.append(Text(name_key(id), clean_name(request.name, "The tournament's name")))
    command = c.Create(id, setup, cairn.ids.match_key(id), RULES_VERSION)
    outcome = await cairn.commands.create(TOURNAMENTS, id, Order(actor, command, texts), terms)
    return replace(await tournament_result(cairn, outcome, terms), warnings=warnings_about(setup, sent))


async def configure(
    cairn: Cairn, caller: Caller, tournament_id: str, change: SetupChange, terms: Terms, sent: bytes = b"{}"
) -> TournamentResult:
    name = [Text(name_key(tournament_id), clean_name(change.name, "The name"))] if change.name else []
    only_renames = bool(name) and change == SetupChange(change.name)

    async def plan(state: Tournament) -> Order:
        actor = as_organizer(caller, state, NOUN)
        if only_renames:
            return Order(actor, c.AmendText(name[0].key, erased=False), name)
        setup, texts = await _with_checked_settings(cairn, await _changed(cairn, state, change))
        return Order(actor, c.Configure(setup), texts + name)

    outcome = await cairn.commands.execute(TOURNAMENTS, tournament_id, plan, terms)
    warnings = [] if only_renames else warnings_about(outcome.head.state.setup, sent)
    return replace(await tournament_result(cairn, outcome, terms), warnings=warnings)


async def _changed(cairn: Cairn, state: Tournament, change: SetupChange) -> TournamentSetup:
    """With its settings in words, and not yet checked."""
    old = state.setup
    game = change.game or old.game
    kept = views.settings_in_words(state, await cairn.texts.read(state.id)) if game == old.game else {}
    try:
        options = msgspec.convert(msgspec.to_builtins(old.options) | (change.options or {}), Options)
    except msgspec.ValidationError as error:
        raise invalid(f"In the options: {error}.") from None
    new = replace(
        old,
        game=game,
        format=change.format or old.format,
        settings=kept | (change.settings or {}),
        options=options,
        visibility=change.visibility or old.visibility,
        game_version=old.game_version if game == old.game else _newest_version(game),
    )
    if change.stages is not None:
        return replace(new, stages=change.stages)
    return new if takes_stages(new) else replace(new, stages=())


async def start(cairn: Cairn, caller: Caller, tournament_id: str, terms: Terms) -> StartResult:
    outcome = await give(cairn, caller, tournament_id, c.Start(), terms)
    result = await tournament_result(cairn, outcome, terms)
    absent = [entrant.id for entrant in result.entrants if entrant.status == "absent"]
    if not terms.dry_run:
        return StartResult(**asdict(result), absent=absent)
    state, words = outcome.head.state, await cairn.texts.read(tournament_id)
    preview = await without_stalling(state, lambda: views.series_views(state, words))
    return StartResult(**asdict(result), absent=absent, series=preview, heats=heat_views(state, words))


async def change_status(
    cairn: Cairn,
    caller: Caller,
    tournament_id: str,
    command: type[c.Pause | c.Resume | c.Cancel],
    reason: str | None,
    terms: Terms,
) -> TournamentResult:
    seal, texts = seal_reason(reason)
    outcome = await give(cairn, caller, tournament_id, command(seal), terms, texts)
    return await tournament_result(cairn, outcome, terms)


async def tournament_result(cairn: Cairn, outcome: Outcome[Tournament], terms: Terms) -> TournamentResult:
    state = outcome.head.state
    words = await cairn.texts.read(state.id)
    view = await without_stalling(state, lambda: views.tournament_view(state, words, official=True))
    view.version = version_after(outcome)
    return TournamentResult(**asdict(view), receipt=receipt_for(cairn, outcome, terms))


def _newest_version(game_id: str) -> int:
    return 1 if game_id == REPORTED else game_for(game_id).rules_version


async def _with_checked_settings(cairn: Cairn, setup: TournamentSetup) -> tuple[TournamentSetup, list[Text]]:
    """The setup with its settings as they are logged, and the words that were taken out of them."""
    if setup.game == REPORTED:
        if setup.settings:
            raise invalid("A reported game is played elsewhere, so it has no settings.")
        return replace(setup, word_keys=()), []
    game = game_for(setup.game, setup.game_version)
    # Settings that fit no table are refused for the smallest. Whether the stages fit the game is for the rules.
    seats = next(iter(table_range(setup)), game.min_seats)
    settings, words = await settings_to_log(cairn, game, setup.settings, seats)
    texts = [Text(key, clean_name(text, "A word in the settings")) for key, text in words.items()]
    return replace(setup, settings=settings, word_keys=tuple(words)), texts
