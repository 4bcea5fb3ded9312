"""Pairing and unpairing a round of a Swiss or of heats at the organizer's word."""

from msgspec import field
from msgspec.structs import asdict, replace

from domain.refusal import invalid
from domain.stream import Record
from domain.tournament import commands as c
from domain.tournament.events import RoundPaired
from domain.tournament.heat import Heat
from domain.tournament.rounds import check_ready_to_pair, current_round
from domain.tournament.series import Series
from domain.tournament.state import Tournament
from service.store.commands import Order, Terms
from service.usecases.access import Caller, as_organizer
from service.usecases.cairn import Cairn
from service.usecases.kinds.tournaments import NOUN, TOURNAMENTS
from service.usecases.tournaments.commanding import Accepted, Effects, accepted, effects, send_command
from service.usecases.tournaments.entrants import Id
from service.usecases.tournaments.heat_views import HeatView, heat_views
from service.usecases.tournaments.matching import next_round
from service.usecases.tournaments.series_views import SeriesView, series_views


class RoundRequest(Record, frozen=True):
    """With no fields, Cairn makes the round. `pairs` and `bye`, or `tables` for heats, make the round by hand."""

    pairs: tuple[tuple[Id, Id], ...] | None = None
    bye: Id | None = None
    half_point_byes: tuple[Id, ...] = ()
    sitting_out: tuple[Id, ...] = ()
    tables: tuple[tuple[Id, ...], ...] | None = None


class RoundResult(Accepted, kw_only=True):
    # None when no legal round was left, so that the stage has ended.
    round: int | None
    series: list[SeriesView]
    heats: list[HeatView] = field(default_factory=list)


async def pair(
    cairn: Cairn, caller: Caller, tournament_id: str, request: RoundRequest, terms: Terms
) -> RoundResult:
    async def plan(state: Tournament) -> Order:
        actor = as_organizer(caller, state, NOUN)
        check_ready_to_pair(state)
        return Order(
            actor,
            c.PairRound(await _round_for(state, request), by_hand=bool(request.pairs or request.tables)),
        )

    outcome = await cairn.commands.execute(TOURNAMENTS, tournament_id, plan, terms)
    state = outcome.head.state
    # When no round was left, a next stage may have begun with one of its own.
    paired = current_round(state) if isinstance(state.news[0], RoundPaired) else []
    words = await cairn.texts.read(tournament_id)
    return RoundResult(
        **asdict(accepted(cairn, outcome, terms)),
        round=paired[0].round if paired else None,
        series=series_views(state, words, [each for each in paired if isinstance(each, Series)]),
        heats=heat_views(state, words, [each for each in paired if isinstance(each, Heat)]),
    )


async def _round_for(state: Tournament, request: RoundRequest) -> c.Round | None:
    found: c.Round | None = c.Round(request.pairs or (), request.bye, tables=request.tables or ())
    away = {*request.half_point_byes, *request.sitting_out}
    if request.pairs is None and request.tables is None:
        if request.bye is not None:
            raise invalid(
                "`bye` goes with `pairs`. To excuse an entrant, use half_point_byes or sitting_out."
            )
        found = await next_round(state, away)
    if found is None and away:
        raise invalid(f"Without those entrants, the rest {check_ready_to_pair(state).why_no_round}.")
    return found and replace(found, half_point_byes=request.half_point_byes, sitting_out=request.sitting_out)


async def unpair(cairn: Cairn, caller: Caller, tournament_id: str, round: int, terms: Terms) -> Effects:
    return effects(
        cairn, await send_command(cairn, caller, tournament_id, c.UnpairRound(round), terms), terms
    )
