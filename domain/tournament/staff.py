"""Appointing referees, and ending the tokens that a former official has seen."""

from domain.refusal import wrong_state
from domain.tournament import events as e
from domain.tournament.commands import AddReferee
from domain.tournament.draft import Draft


def add_referee(draft: Draft, command: AddReferee) -> None:
    state, player = draft.state, command.player
    if player is not None and player in map(state.player_of, state.referees):
        raise wrong_state("That player is a referee of this tournament already.")
    draft.emit(e.RefereeAdded(command.referee))
    if player is not None:
        draft.emit(e.PlayerLinked(command.referee, player, command.heard))


def replace_tokens(draft: Draft) -> None:
    state = draft.state
    for entrant in state.in_order_of_entry():
        if state.player_of(entrant.id) is None:
            draft.emit(e.EntrantTokenReplaced(entrant.id))
    for referee in state.referees:
        draft.emit(e.RefereeTokenReplaced(referee))
