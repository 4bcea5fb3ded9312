"""Entrants and referees who point at players. A player has one entrant in a tournament at most."""

from collections.abc import Iterable

from domain.refusal import invalid, wrong_state
from domain.tournament import events as e
from domain.tournament.commands import FollowPlayer, LinkPlayers
from domain.tournament.draft import Draft
from domain.tournament.state import Tournament
from domain.words import name_key


def check_not_taking_part(state: Tournament, players: Iterable[str]) -> None:
    seen = set()
    for player in players:
        if player in seen:
            raise invalid(f"Player {player} is listed twice, and can have only one entrant in a tournament.")
        seen.add(player)
        if (holder := state.by_player.get(player)) is not None:
            where = "an entrant" if holder in state.entrants else "a sign-up that waits for a place"
            raise wrong_state(f"Player {player} already has {where} in this tournament.", entrant=holder)


def link(draft: Draft, command: LinkPlayers) -> None:
    for each in command.links:
        if draft.state.player_of(draft.state.entrant(each.entrant).id) != each.player:
            check_not_taking_part(draft.state, [each.player] if each.player else [])
            draft.emit(e.PlayerLinked(each.entrant, each.player, each.heard))


def follow(draft: Draft, command: FollowPlayer) -> None:
    """Nothing follows from what was heard before, or from a player whom the person is linked to no more."""
    state, person = draft.state, command.person
    known = state.links.get(person)
    if known is None or known.player != command.player or known.heard >= command.heard:
        return
    if command.name is not None:
        draft.emit(e.TextAmended(name_key(person), erased=command.name == "erased"))
    if person in state.entrants and (command.new_token or command.into):
        draft.emit(e.EntrantTokenReplaced(person, with_player=True))
    if command.into is None:
        draft.emit(e.PlayerFollowed(person, command.heard))
    elif state.takes_part(person) and command.into in state.by_player:
        # A merge is refused if the two share a tournament. Should one slip through, the other keeps the player.
        draft.emit(e.PlayerLinked(person, None, 0))
    else:
        draft.emit(e.PlayerMerged(person, command.player, command.into, command.into_heard))
