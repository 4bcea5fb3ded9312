"""A round that pairs itself."""

from domain.refusal import Refusal, wrong_state
from domain.stream import SYSTEM
from domain.tournament.commands import PairRound
from domain.tournament.rounds import pairs_itself_now
from domain.tournament.state import Tournament
from service.store.commands import Order
from service.store.jobs import Claimed
from service.usecases.cairn import Cairn
from service.usecases.kinds.tournaments import TOURNAMENTS
from service.usecases.tournaments.matching import next_round


async def pair_round(cairn: Cairn, job: Claimed) -> None:
    await pair_if_due(cairn, job.stream)


async def pair_if_due(cairn: Cairn, tournament_id: str) -> None:
    not_due = wrong_state("No round is due.")

    async def plan(state: Tournament) -> Order:
        if not pairs_itself_now(state):
            raise not_due
        return Order(SYSTEM, PairRound(await next_round(state)))

    try:
        await cairn.commands.execute(TOURNAMENTS, tournament_id, plan)
    except Refusal as refusal:
        if refusal is not not_due:
            raise
