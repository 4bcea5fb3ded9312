"""The disputes about a tournament's own acts that concern one entrant. Every phone asks, so most cost nothing."""

from msgspec import Struct

from domain.tournament.docket import Docket
from service.store.aside import FEW, aside_if
from service.usecases.access import Caller
from service.usecases.cairn import Cairn
from service.usecases.officials.naming import words_with_officials
from service.usecases.proof.dispute_views import ActView, TournamentDisputeView, act_view, dispute_view
from service.usecases.tournaments.commanding import load_if_visible
from service.usecases.tournaments.whereabouts import Disputable, disputable_by


class EntrantCases(Struct):
    # Oldest first.
    tournament_disputes: list[TournamentDisputeView]
    tournament_rulings: list[ActView]
    # Newest first.
    may_dispute: list[Disputable]


async def cases_of_entrant(cairn: Cairn, caller: Caller, tournament_id: str, entrant: str) -> EntrantCases:
    state = (await load_if_visible(cairn, caller, tournament_id)).state
    may_dispute = await disputable_by(cairn, state, state.entrant(entrant).id)
    dockets = [each for each in map(state.dockets.__getitem__, state.ruled_on) if _concerns(each, entrant)]
    if not dockets:
        return EntrantCases([], [], may_dispute)
    words = await words_with_officials(cairn, state.id, state.owner)

    def cases() -> EntrantCases:
        disputes = (dispute_view(state, words, one) for docket in dockets for one in docket.disputes)
        rulings = (
            act_view(state, words, docket, act) for docket in dockets for act in docket.acts if act.dispute
        )
        return EntrantCases(
            sorted(disputes, key=lambda one: one.raised_in),
            sorted(rulings, key=lambda one: one.version),
            may_dispute,
        )

    return await aside_if(sum(len(docket.disputes) for docket in dockets) > FEW, cases)


def _concerns(docket: Docket, entrant: str) -> bool:
    is_party = any(entrant in (one.entrant, *one.seats) for one in docket.disputes)
    return is_party or any(entrant in act.entrants for act in docket.acts)
