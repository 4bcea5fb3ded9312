"""Who a caller is to a match, and what the people in it are called."""

from domain.games.interface import Names
from domain.match.looks import looks_in
from domain.match.outbound import Onlooker, names_in
from domain.match.state import Match
from domain.refusal import forbidden
from domain.stream import Actor
from domain.words import name_key
from service.usecases.access import Caller, actor_of, check_may_watch, officiates, unauthenticated
from service.usecases.cairn import Cairn

NOUN = "match"


def tournament_of(match: Match) -> str | None:
    return match.setup.berth.tournament if match.setup.berth else None


def onlooker_for(caller: Caller, match: Match) -> Onlooker:
    """Refuses whoever may not watch."""
    tournament, occupants = tournament_of(match), match.occupants
    if caller.role == "player" and caller.stream == (tournament or match.id) and caller.id in occupants:
        return Onlooker(occupants.index(caller.id))
    check_may_watch(caller, match, NOUN, tournament)
    return Onlooker(official=officiates(caller, match, tournament))


def actor_for(caller: Caller, match: Match, seat: int | None) -> Actor:
    """A player of this match in their own seat, or an official acting for `seat`."""
    if caller.role == "spectator":
        raise unauthenticated()
    onlooker = onlooker_for(caller, match)
    if onlooker.official:
        return actor_of(caller, seat)
    if onlooker.seat is None:
        raise forbidden("This token belongs to no player or official of this match.")
    return Actor("player", caller.id, onlooker.seat)


def officials_in(match: Match) -> set[Actor]:
    actors = [*(one.by for one in match.decisions), *(one.by for one in match.disputes)]
    return {Actor(actor.role, actor.id, key=actor.key) for actor in actors if actor.is_official}


async def names_of(cairn: Cairn, match: Match, max_age: float = 0.0, *, movers: bool = False) -> Names:
    """The match's own words, with the names that its tournament and the keys hold for it.

    `movers` adds those of the officials who sent moves.
    """
    # Once there are claims and reasons, a newer entry may need one that was not there a moment ago.
    settled = max_age and not (match.decisions or match.disputes)
    words = cairn.texts.recall(match.id, max_age) if settled else None
    if words is None:
        words = await cairn.texts.read(match.id)
        officials = officials_in(match) | {look.by for look in looks_in(words)}
        if movers:
            officials |= {move.by for move in match.official_moves}
        if (berth := match.setup.berth) is not None:
            people = [*berth.entrants, *(official.id for official in officials)]
            words |= await cairn.texts.read(berth.tournament, [name_key(person) for person in people])
        if any(official.role == "organizer" for official in officials):
            words |= await cairn.keys.names_of(match.owner)
        cairn.texts.remember(match.id, words)
    return names_in(match, words)
