"""A tournament as a whole: creating it, setting it up, starting, pausing and cancelling it."""

from typing import Annotated, Any

import msgspec
from msgspec import UNSET, Meta, UnsetType
from msgspec.structs import asdict

from domain.games.registry import game_for
from domain.proof.receipts import Receipt
from domain.refusal import invalid
from domain.stream import Record, Visibility
from domain.tournament import commands as c
from domain.tournament.options import REPORTED, Format, Options, TournamentSetup
from domain.tournament.state import Tournament
from domain.words import name_key
from service.store.commands import Order, Outcome, Terms
from service.store.texts import Text
from service.usecases.access import Caller, as_organizer
from service.usecases.cairn import Cairn
from service.usecases.card_sets.material import settings_to_log
from service.usecases.tournaments import views
from service.usecases.tournaments.commanding import give, receipt_for, seal_reason, version_after
from service.usecases.tournaments.kind import NOUN, TOURNAMENTS
from service.usecases.tournaments.large import without_stalling
from service.usecases.words import Name, clean_name

GameId = Annotated[str, Meta(max_length=100)]
GameSettings = Annotated[dict[str, Any], Meta(title="GameSettings")]
Reason = Annotated[str, Meta(min_length=1, max_length=2000)]


class NewTournament(Record, frozen=True):
    name: Name
    game: GameId
    format: Format
    settings: GameSettings | None = None
    options: Options | None = None
    visibility: Visibility = "unlisted"


class SetupChange(Record, frozen=True):
    """What is left out stays as it is. So do the options and settings that are not named."""

    name: Name | None = None
    game: GameId | None = None
    format: Format | None = None
    settings: GameSettings | None = None
    options: dict[str, Any] | None = None
    visibility: Visibility | None = None


class WithReason(Record, frozen=True):
    reason: Reason | None = None


class TournamentResult(views.TournamentView):
    receipt: Receipt | UnsetType = UNSET


class StartResult(TournamentResult, kw_only=True):
    # Those who had not checked in.
    absent: list[str]
    # Only in a dry run: the bracket as it would be.
    series: list[views.SeriesView] | UnsetType = UNSET


async def create_tournament(
    cairn: Cairn, caller: Caller, request: NewTournament, terms: Terms
) -> TournamentResult:
    actor = as_organizer(caller)
    id = cairn.ids.new_stream(TOURNAMENTS.prefix, terms.idempotency)
    settings, texts = await _checked_settings(cairn, request.game, request.settings or {})
    options, word_keys = request.options or Options(), tuple(text.key for text in texts)
    setup = TournamentSetup(request.game, request.format, settings, options, request.visibility, word_keys)
    texts.append(Text(name_key(id), clean_name(request.name, "The tournament's name")))
    command = c.Create(id, setup, cairn.ids.match_key(id))
    outcome = await cairn.commands.create(TOURNAMENTS, id, Order(actor, command, texts), terms)
    return await tournament_result(cairn, outcome, terms)


async def configure(
    cairn: Cairn, caller: Caller, tournament_id: str, change: SetupChange, terms: Terms
) -> TournamentResult:
    name = [Text(name_key(tournament_id), clean_name(change.name, "The name"))] if change.name else []

    async def plan(state: Tournament) -> Order:
        actor, old = as_organizer(caller, state, NOUN), state.setup
        if name and change == SetupChange(change.name):
            return Order(actor, c.AmendText(name[0].key, erased=False), name)
        game = change.game or old.game
        kept = views.settings_in_words(state, await cairn.texts.read(state.id)) if game == old.game else {}
        settings, texts = await _checked_settings(cairn, game, kept | (change.settings or {}))
        try:
            options = msgspec.convert(msgspec.to_builtins(old.options) | (change.options or {}), Options)
        except msgspec.ValidationError as error:
            raise invalid(f"In the options: {error}.") from None
        format, visibility = change.format or old.format, change.visibility or old.visibility
        setup = TournamentSetup(game, format, settings, options, visibility, tuple(t.key for t in texts))
        return Order(actor, c.Configure(setup), texts + name)

    outcome = await cairn.commands.execute(TOURNAMENTS, tournament_id, plan, terms)
    return await tournament_result(cairn, outcome, terms)


async def start(cairn: Cairn, caller: Caller, tournament_id: str, terms: Terms) -> StartResult:
    outcome = await give(cairn, caller, tournament_id, c.Start(), terms)
    result = await tournament_result(cairn, outcome, terms)
    absent = [entrant.id for entrant in result.entrants if entrant.status == "absent"]
    if not terms.dry_run:
        return StartResult(**asdict(result), absent=absent)
    state, words = outcome.head.state, await cairn.texts.read(tournament_id)
    preview = await without_stalling(state, lambda: views.series_views(state, words))
    return StartResult(**asdict(result), absent=absent, series=preview)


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


async def _checked_settings(
    cairn: Cairn, game_id: str, raw: dict[str, Any]
) -> tuple[dict[str, Any], list[Text]]:
    if game_id == REPORTED:
        if raw:
            raise invalid("A reported game is played elsewhere, so it has no settings.")
        return {}, []
    game = game_for(game_id)
    if not game.min_seats <= 2 <= game.max_seats:
        raise invalid(
            f"A tournament's series are between two entrants, and {game.name} "
            f"is for {game.min_seats} to {game.max_seats} seats."
        )
    settings, words = await settings_to_log(cairn, game, raw, 2)
    return settings, [Text(key, clean_name(text, "A word in the settings")) for key, text in words.items()]
