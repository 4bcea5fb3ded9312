"""A tournament as a whole: creating it, setting it up, starting, pausing and cancelling it."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Annotated, Any

import msgspec
from msgspec import UNSET, Meta, UnsetType
from msgspec.structs import asdict, replace

from domain.games.registry import game_for
from domain.proof.receipts import Receipt
from domain.refusal import invalid, wrong_state
from domain.stream import Record, Visibility
from domain.tournament import commands as c
from domain.tournament.formats.registry import takes_stages
from domain.tournament.options import (
    MAX_STAGES,
    REPORTED,
    Format,
    Moment,
    Options,
    StageSetup,
    TournamentSetup,
    check_time,
)
from domain.tournament.seating import table_range
from domain.tournament.state import RULES_VERSION, Tournament
from domain.words import DESCRIPTION_KEY, name_key
from service.store.commands import Order, Outcome, Terms
from service.store.texts import Text
from service.usecases.access import Caller, as_organizer
from service.usecases.cairn import Cairn
from service.usecases.card_sets.material import settings_to_log
from service.usecases.kinds.tournaments import NOUN, TOURNAMENTS
from service.usecases.large_tournaments import is_large, without_stalling
from service.usecases.tournaments import views
from service.usecases.tournaments.commanding import (
    hasten_after,
    receipt_for,
    seal_reason,
    send_command,
    version_after,
)
from service.usecases.tournaments.heat_views import HeatView, heat_views
from service.usecases.tournaments.ignored import (
    warnings_about,
    warnings_about_calendar,
    warnings_about_clocks,
)
from service.usecases.tournaments.series_views import SeriesView, series_views
from service.usecases.words import Name, clean_name, clean_paragraphs

GameId = Annotated[str, Meta(max_length=100)]
GameSettings = Annotated[dict[str, Any], Meta(title="GameSettings")]
Reason = Annotated[str, Meta(min_length=1, max_length=2000)]
Description = Annotated[str, Meta(max_length=2000, description="Plain text, for those who come to play.")]
Stages = Annotated[
    tuple[StageSetup, ...], Meta(description=f'For the format "stages": {MAX_STAGES} at most.')
]

_CHANGEABLE_WHILE_RUNNING = {"rounds", "turn_seconds", "ready_seconds"}


class NewTournament(Record, frozen=True):
    name: Name
    game: GameId
    format: Format
    settings: GameSettings | None = None
    options: Options | None = None
    visibility: Visibility = "unlisted"
    stages: Stages | None = None
    description: Description | None = None
    # Only shown: the tournament starts when its organizer says so.
    starts_at: Moment | None = None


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
    # Null removes either.
    description: Description | UnsetType | None = UNSET
    starts_at: Moment | UnsetType | None = UNSET


# One released schema serves several routes, so it has the fields of all of them.
class WithReason(Record, frozen=True):
    reason: Reason | None = None
    dispute: (
        Annotated[str, Meta(max_length=100, description="Only for `/reinstate`: the one that it upholds.")]
        | None
    ) = None
    final: Annotated[
        bool,
        Meta(
            description="Only for `/disqualify` and `/reinstate`, from the organizer. No referee can then undo it."
        ),
    ] = False


class TournamentResult(views.TournamentView):
    receipt: Receipt | UnsetType = UNSET
    # What was given and is ignored.
    warnings: list[str] = msgspec.field(default_factory=list)


class StartResult(TournamentResult, kw_only=True):
    # Those who had not checked in.
    absent: list[str]
    # Only in a dry run: the bracket as it would be.
    series: list[SeriesView] | UnsetType = UNSET
    heats: list[HeatView] | UnsetType = UNSET


async def create_tournament(
    cairn: Cairn, caller: Caller, request: NewTournament, terms: Terms, sent: bytes = b"{}"
) -> TournamentResult:
    """`sent` is the request's JSON, which alone tells an option that was given from one left at its default."""
    return await create_with(cairn, caller, request, terms, sent=sent)


async def create_with(
    cairn: Cairn,
    caller: Caller,
    request: NewTournament,
    terms: Terms,
    *,
    sent: bytes = b"{}",
    stations: tuple[str, ...] = (),
    entrants: tuple[c.Newcomer, ...] = (),
    texts: Sequence[Text] = (),
) -> TournamentResult:
    """With these stations and entrants from its first entry. `texts` has their names."""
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
        starts_at=_in_utc(request.starts_at),
    )
    setup, words = await _with_checked_settings(cairn, setup)
    words += _own_words(id, request.name, request.description or UNSET)
    command = c.Create(
        id, setup, cairn.ids.match_key(id), RULES_VERSION, stations=stations, entrants=entrants
    )
    order = Order(actor, command, [*words, *texts], lengthy=bool(entrants))
    outcome = await cairn.commands.create(TOURNAMENTS, id, order, terms)
    return replace(await tournament_result(cairn, outcome, terms), warnings=_warnings(cairn, setup, sent))


async def configure(
    cairn: Cairn, caller: Caller, tournament_id: str, change: SetupChange, terms: Terms, sent: bytes = b"{}"
) -> TournamentResult:
    words = _own_words(tournament_id, change.name, change.description)
    amended = tuple(c.AmendText(text.key, erased=text.text is None) for text in words)
    rest = replace(change, name=None, description=UNSET, starts_at=UNSET)
    only_shown = rest == SetupChange() != change
    is_for_the_day = replace(rest, options=None) == SetupChange() and (
        set() < set(change.options or ()) <= _CHANGEABLE_WHILE_RUNNING
    )

    async def plan(state: Tournament) -> Order:
        actor = as_organizer(caller, state, NOUN)
        if only_shown or (is_for_the_day and state.status != "registration"):
            return Order(actor, _adjustment(state, change, amended), words, lengthy=is_large(state))
        setup, texts = await _with_checked_settings(cairn, await _changed(cairn, state, change))
        return Order(actor, c.Configure(setup), texts + words)

    outcome = await cairn.commands.execute(TOURNAMENTS, tournament_id, plan, terms)
    await hasten_after(cairn, outcome, is_sweeping=True)
    state = outcome.head.state
    if state.status == "registration":
        warnings = [] if only_shown else _warnings(cairn, state.setup, sent)
    else:
        warnings = warnings_about_clocks(state.setup) if set(change.options or ()) - {"rounds"} else []
    return replace(await tournament_result(cairn, outcome, terms), warnings=warnings)


def _warnings(cairn: Cairn, setup: TournamentSetup, sent: bytes) -> list[str]:
    now = cairn.database.clock.now()
    return warnings_about(setup, sent) + warnings_about_calendar(setup, now) + warnings_about_clocks(setup)


def _own_words(tournament_id: str, name: str | None, description: str | UnsetType | None) -> list[Text]:
    words = [Text(name_key(tournament_id), clean_name(name, "The tournament's name"))] if name else []
    if description is not UNSET:
        words.append(Text(DESCRIPTION_KEY, clean_paragraphs(description or "", "The description")))
    return words


def _in_utc(at: datetime | None) -> datetime | None:
    check_time(at, "starts_at")
    return at and at.astimezone(UTC)


def _adjustment(state: Tournament, change: SetupChange, amended: tuple[c.AmendText, ...]) -> c.Command:
    if change == SetupChange(change.name):
        return amended[0]
    named, options = change.options or {}, _changed_options(state.options, change)
    if "rounds" in named and options.rounds is None:
        raise wrong_state("Once the tournament has started, `rounds` is a number.")
    return c.Adjust(
        rounds=options.rounds if "rounds" in named else None,
        clocks=options.clocks if set(named) - {"rounds"} else None,
        starts_at=UNSET if change.starts_at is UNSET else _in_utc(change.starts_at),
        amended=amended,
    )


def _changed_options(old: Options, change: SetupChange) -> Options:
    try:
        return msgspec.convert(msgspec.to_builtins(old) | (change.options or {}), Options)
    except msgspec.ValidationError as error:
        raise invalid(f"In the options: {error}.") from None


async def _changed(cairn: Cairn, state: Tournament, change: SetupChange) -> TournamentSetup:
    """With its settings in words, and not yet checked."""
    old = state.setup
    game = change.game or old.game
    kept = views.settings_in_words(state, await cairn.texts.read(state.id)) if game == old.game else {}
    new = replace(
        old,
        game=game,
        format=change.format or old.format,
        settings=kept | (change.settings or {}),
        options=_changed_options(old.options, change),
        starts_at=old.starts_at if change.starts_at is UNSET else _in_utc(change.starts_at),
        visibility=change.visibility or old.visibility,
        game_version=old.game_version if game == old.game else _newest_version(game),
    )
    if change.stages is not None:
        return replace(new, stages=change.stages)
    return new if takes_stages(new) else replace(new, stages=())


async def start(cairn: Cairn, caller: Caller, tournament_id: str, terms: Terms) -> StartResult:
    outcome = await send_command(cairn, caller, tournament_id, c.Start(), terms)
    result = await tournament_result(cairn, outcome, terms)
    absent = [entrant.id for entrant in result.entrants if entrant.status == "absent"]
    if not terms.dry_run:
        return StartResult(**asdict(result), absent=absent)
    state, words = outcome.head.state, await cairn.texts.read(tournament_id)
    preview = await without_stalling(state, lambda: series_views(state, words))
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
    outcome = await send_command(cairn, caller, tournament_id, command(seal), terms, texts)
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
