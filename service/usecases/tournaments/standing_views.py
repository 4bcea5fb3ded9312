"""Standings as they are shown."""

from collections.abc import Mapping

from msgspec import Struct

from domain.refusal import not_found
from domain.tournament.options import Tiebreak
from domain.tournament.stage import Stage
from domain.tournament.standings import entrants_of, standings
from domain.tournament.state import EntrantStatus, Tournament
from service.usecases.tournaments.stage_views import stages_of
from service.usecases.tournaments.views import Words, name_of, plain_number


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
