"""How the events of links and sign-ups change a tournament."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Any, assert_never

from msgspec.structs import replace

from domain.tournament import events as e
from domain.tournament.commands import Newcomer
from domain.tournament.people import Link, Rush, SignUp, SignUpStatus
from domain.tournament.state import Tournament


def evolve_people(state: Tournament, event: e.PeopleEvent) -> Tournament:
    match event:
        case e.PlayerLinked(person, player, heard):
            return _link(state, person, Link(player, heard) if player else None)
        case e.PlayerMerged(person, _, into, heard):
            return _link(state, person, Link(into, heard, cleared=state.links[person].cleared))
        case e.PlayerFollowed(person, heard):
            return _change_link(state, person, heard=heard)
        case e.SignedUp(id, player, heard, at):
            number, rush = state.signed_up + 1, rush_at(state, at)
            state = replace(
                state,
                sign_ups=state.sign_ups.insert(id, SignUp(id, number, at, is_newcomer=not heard)),
                signed_up=number,
                rush=replace(rush, count=rush.count + 1),
            )
            return _link(state, id, Link(player, heard))
        case e.SignUpQueued(id):
            return _with_status(state, id, "waiting")
        case e.SignUpEnded(id):
            return note_gone(state, id)
        case e.SignUpsCleared(ids):
            for id in ids:
                state = note_gone(state, id)
                state = replace(
                    state, sign_ups=state.sign_ups.remove(id), entrants=state.entrants.discard(id)
                )
                state = _change_link(state, id, cleared=True)
            return state
        case _:
            assert_never(event)


def rush_at(state: Tournament, now: datetime) -> Rush:
    return state.rush if state.rush and now - state.rush.since < timedelta(minutes=1) else Rush(now, 0)


def note_entered(state: Tournament, newcomers: Iterable[Newcomer]) -> Tournament:
    for new in newcomers:
        state = _with_status(state, new.id, "entered")
        if new.player is not None:
            state = _link(state, new.id, Link(new.player, new.heard))
    return state


def note_gone(state: Tournament, id: str) -> Tournament:
    return _free_player(_with_status(state, id, "left"), id)


def note_token_replaced(state: Tournament, event: e.EntrantTokenReplaced) -> Tournament:
    return state if event.with_player else _change_link(state, event.entrant, replaced_in=state.version + 1)


def _link(state: Tournament, person: str, link: Link | None) -> Tournament:
    state = _free_player(state, person)
    if link is None:
        return replace(state, links=state.links.discard(person))
    taken = state.by_player.insert(link.player, person) if state.takes_part(person) else state.by_player
    return replace(state, links=state.links.insert(person, link), by_player=taken)


def _free_player(state: Tournament, person: str) -> Tournament:
    player = state.player_of(person)
    if player is None or state.by_player.get(player) != person:
        return state
    return replace(state, by_player=state.by_player.remove(player))


def _change_link(state: Tournament, person: str, **fields: Any) -> Tournament:
    if (link := state.links.get(person)) is None:
        return state
    return replace(state, links=state.links.insert(person, replace(link, **fields)))


def _with_status(state: Tournament, id: str, status: SignUpStatus) -> Tournament:
    if (sign_up := state.sign_ups.get(id)) is None:
        return state
    waiting = (
        tuple(each for each in state.waiting if each != id) if sign_up.status == "waiting" else state.waiting
    )
    changed = replace(sign_up, status=status, was_entered=sign_up.was_entered or status == "entered")
    return replace(
        state,
        sign_ups=state.sign_ups.insert(id, changed),
        waiting=(*waiting, id) if status == "waiting" else waiting,
    )
