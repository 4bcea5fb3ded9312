"""Making a season, changing it, and choosing its events."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import asdict, replace

from domain.proof.receipts import Receipt
from domain.refusal import forbidden, not_found
from domain.season import stream as s
from domain.stream import Record, Visibility
from domain.tournament.state import Tournament
from domain.words import name_key
from service.store.commands import Order, Outcome, Terms
from service.store.damage import Damaged
from service.store.texts import Text
from service.usecases.access import Caller, as_organizer, owns, reads_for
from service.usecases.cairn import Cairn
from service.usecases.damage import origin_of
from service.usecases.kinds.seasons import SEASONS
from service.usecases.kinds.tournaments import TOURNAMENTS
from service.usecases.seasons.events import check_may_see, no_such_season, private_among
from service.usecases.seasons.reading import own_names
from service.usecases.words import Name, clean_name

_HIDDEN_BY_PRIVATE_EVENTS = (
    "While it holds a private event, only that event's players and officials can see the season."
)


class NewSeason(Record, frozen=True):
    name: Name
    points_by_rank: s.PointsByRank
    best: s.Best | None = None
    visibility: Visibility = "unlisted"


class SeasonChange(Record, frozen=True):
    """What is left out stays as it is. A null `name` erases it, and a null `best` counts every event."""

    name: Name | UnsetType | None = UNSET
    points_by_rank: s.PointsByRank | UnsetType = UNSET
    best: s.Best | UnsetType | None = UNSET
    visibility: Visibility | UnsetType = UNSET


class ChosenTournament(Record, frozen=True):
    tournament: Annotated[str, Meta(max_length=100)]


class SeasonResult(Struct, kw_only=True):
    id: str
    version: int
    receipt: Receipt
    name: str
    points_by_rank: tuple[float, ...]
    best: int | None
    visibility: Visibility
    # In the order in which they were added.
    tournaments: tuple[str, ...]
    warnings: list[str]


async def create_season(cairn: Cairn, caller: Caller, request: NewSeason, terms: Terms) -> SeasonResult:
    actor = as_organizer(caller)
    id = cairn.ids.new_stream(SEASONS.prefix, terms.idempotency)
    setup = s.SeasonSetup(request.points_by_rank, request.best, request.visibility)
    order = Order(actor, s.CreateSeason(id, setup), [_name(id, request.name)])
    return await _result(cairn, await cairn.commands.create(SEASONS, id, order, terms))


async def change_season(
    cairn: Cairn, caller: Caller, season_id: str, change: SeasonChange, terms: Terms
) -> SeasonResult:
    given = {
        field: value for field, value in asdict(change).items() if value is not UNSET and field != "name"
    }
    texts = [] if change.name is UNSET else [_name(season_id, change.name)]

    async def command(season: s.Season) -> s.ChangeSeason:
        name: Literal["kept", "corrected", "erased"] = "kept"
        for text in texts:
            if text.text != (await cairn.texts.read(season_id, [text.key])).get(text.key):
                name = "erased" if text.text is None else "corrected"
        return s.ChangeSeason(replace(season.setup, **given), name)

    outcome = await _execute(cairn, caller, season_id, command, terms, texts)
    season = outcome.head.state
    is_hidden = season.visibility != "private" and await private_among(cairn, season.tournaments)
    return await _result(cairn, outcome, [_HIDDEN_BY_PRIVATE_EVENTS] if is_hidden else [])


async def add_tournament(
    cairn: Cairn, caller: Caller, season_id: str, tournament_id: str, terms: Terms
) -> SeasonResult:
    async def command(season: s.Season) -> s.AddTournament:
        return s.AddTournament((await _own_tournament(cairn, caller, tournament_id)).id)

    outcome = await _execute(cairn, caller, season_id, command, terms)
    warnings: list[str] = []
    with suppress(Damaged):
        warnings = _warnings(outcome.head.state, await _own_tournament(cairn, caller, tournament_id))
    return await _result(cairn, outcome, warnings)


async def remove_tournament(
    cairn: Cairn, caller: Caller, season_id: str, tournament_id: str, terms: Terms
) -> SeasonResult:
    async def command(season: s.Season) -> s.RemoveTournament:
        return s.RemoveTournament(tournament_id)

    return await _result(cairn, await _execute(cairn, caller, season_id, command, terms))


async def _own_tournament(cairn: Cairn, caller: Caller, tournament_id: str) -> Tournament:
    try:
        head = await cairn.log.find(TOURNAMENTS, tournament_id)
    except Damaged as damaged:
        origin = await origin_of(cairn, tournament_id, damaged.version)
        if origin is None or owns(caller, origin):
            raise
        head = None
    if head is None or not owns(caller, head.state):
        raise not_found("You have no such tournament.")
    return head.state


def _warnings(season: s.Season, tournament: Tournament) -> list[str]:
    warnings = []
    if tournament.visibility == "private" and season.visibility != "private":
        warnings.append(_HIDDEN_BY_PRIVATE_EVENTS)
    if tournament.visibility == "unlisted" and season.visibility == "public":
        warnings.append("This event is unlisted, and the public season shows it to everyone.")
    if unlinked := sum(tournament.player_of(id) is None for id in tournament.entrants):
        warnings.append(f"Entrants who are linked to no player, and so are not in the table: {unlinked:,}.")
    return warnings


async def _execute(
    cairn: Cairn,
    caller: Caller,
    season_id: str,
    command: Callable[[s.Season], Awaitable[s.SeasonCommand]],
    terms: Terms,
    texts: Sequence[Text] = (),
) -> Outcome[s.Season]:
    async def plan(season: s.Season) -> Order:
        if caller.role == "organizer" and not reads_for(caller, season.owner):
            raise no_such_season()
        await check_may_see(cairn, caller, season)
        order = Order(as_organizer(caller), await command(season), texts)
        if caller.plays_as:
            await _check_impartial(cairn, caller, season, order.command)
        return order

    return await cairn.commands.execute(SEASONS, season_id, plan, terms)


async def _check_impartial(cairn: Cairn, caller: Caller, season: s.Season, command: s.SeasonCommand) -> None:
    """A co-host who plays cannot change what makes up their own place in the table."""
    events = list(season.tournaments)
    if isinstance(command, s.AddTournament | s.RemoveTournament):
        with suppress(Damaged):
            if (await cairn.log.read(TOURNAMENTS, command.tournament)).state.status == "registration":
                return
        events.append(command.tournament)
    elif replace(command.setup, visibility=season.visibility) == season.setup:
        return
    for each in await cairn.rosters.appearances([caller.plays_as or ""]):
        if each.tournament in events and each.part == "entrant" and each.status != "registration":
            raise forbidden("You play in this season, so another official has to change what counts in it.")


def _name(season_id: str, name: str | None) -> Text:
    return Text(name_key(season_id), None if name is None else clean_name(name, "A season's name"))


async def _result(cairn: Cairn, outcome: Outcome[s.Season], warnings: Sequence[str] = ()) -> SeasonResult:
    head, season = outcome.head, outcome.head.state
    return SeasonResult(
        id=season.id,
        version=head.version,
        receipt=cairn.signer.receipt(head.stream, head.version, head.hash),
        name=(await own_names(cairn, [season.id]))[season.id],
        **asdict(season.setup),
        tournaments=season.tournaments,
        warnings=list(warnings),
    )
