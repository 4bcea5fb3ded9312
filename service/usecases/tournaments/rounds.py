"""Pairing and unpairing a Swiss round at the organizer's word."""

from msgspec.structs import asdict

from domain.refusal import invalid
from domain.stream import Record
from domain.tournament import commands as c
from domain.tournament.formats import swiss
from domain.tournament.state import Tournament
from service.store.commands import Order, Terms
from service.usecases.access import Caller, as_organizer
from service.usecases.cairn import Cairn
from service.usecases.tournaments.commanding import Accepted, Effects, accepted, effects, give
from service.usecases.tournaments.entrants import Id
from service.usecases.tournaments.kind import NOUN, TOURNAMENTS
from service.usecases.tournaments.matching import next_round
from service.usecases.tournaments.views import SeriesView, series_views


class RoundRequest(Record, frozen=True):
    """With no fields, everyone is paired by score. `pairs` and `bye` make the whole round by hand."""

    pairs: tuple[tuple[Id, Id], ...] | None = None
    bye: Id | None = None
    half_point_byes: tuple[Id, ...] = ()
    sitting_out: tuple[Id, ...] = ()


class RoundResult(Accepted, kw_only=True):
    # None when no legal round was left, so that the Swiss has ended.
    round: int | None
    series: list[SeriesView]


async def pair(
    cairn: Cairn, caller: Caller, tournament_id: str, request: RoundRequest, terms: Terms
) -> RoundResult:
    async def plan(state: Tournament) -> Order:
        actor = as_organizer(caller, state, NOUN)
        swiss.check_ready_to_pair(state)
        return Order(actor, c.PairRound(await _round_for(state, request)))

    outcome = await cairn.commands.execute(TOURNAMENTS, tournament_id, plan, terms)
    state = outcome.head.state
    paired = [] if state.rounds_exhausted else swiss.current_round(state)
    return RoundResult(
        **asdict(accepted(cairn, outcome, terms)),
        round=len(state.rounds) if paired else None,
        series=series_views(state, await cairn.texts.read(tournament_id), paired),
    )


async def _round_for(state: Tournament, request: RoundRequest) -> c.Round | None:
    pairs, bye = request.pairs, request.bye
    if pairs is None:
        if bye is not None:
            raise invalid(
                "`bye` goes with `pairs`. To excuse an entrant, use half_point_byes or sitting_out."
            )
        away = {*request.half_point_byes, *request.sitting_out}
        found = await next_round(state, away)
        if found is None and away:
            raise invalid(
                "Without those entrants, the rest cannot be paired without a rematch or a second bye."
            )
        if found is None:
            return None
        pairs, bye = found.pairs, found.bye
    return c.Round(pairs, bye, request.half_point_byes, request.sitting_out)


async def unpair(cairn: Cairn, caller: Caller, tournament_id: str, round: int, terms: Terms) -> Effects:
    return effects(cairn, await give(cairn, caller, tournament_id, c.UnpairRound(round), terms), terms)
