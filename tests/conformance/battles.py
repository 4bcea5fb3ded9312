"""What the profiles of Jokemon and the online Pokémon TCG share."""

from msgspec.structs import replace

from domain.games.battles import events
from domain.games.battles.moves import Bring, ChooseActive
from tests.conformance.profile import Profile
from tests.support.battles import cards_of, energy_of


class BattleProfile(Profile):
    quick = 6

    def check(self, state):
        for side in state.sides:
            assert len(side.bench) <= 5
            assert all(0 <= one.damage <= state.hp(one) for _, one in side.fighters)
            assert not any(one.conditions for one in side.bench)
        assert state.phase != "between_turns" or state.promoting is not None

    def check_step(self, before, move, after):
        for was, now in zip(before.sides, after.sides, strict=True):
            if was.brought:
                assert (cards_of(now), energy_of(now)) == (cards_of(was), energy_of(was))
            assert now.points >= was.points

    def is_secret(self, state, move):
        """The second deck shows the size of both, and the second choice shows both choices."""
        other = state.sides[1 - move.seat]
        if isinstance(move, Bring):
            return not other.brought
        undecided = other.chosen is None and any(map(state.can_lead, other.hand))
        return isinstance(move, ChooseActive) and undecided

    def twin_events(self, entry_events, before, viewer, chance):
        return [self.twin_event(event, viewer, chance) for event in entry_events]

    def twin_event(self, event, viewer, chance):
        if isinstance(event, events.ActiveChosen) and not viewer.knows(event.seat):
            return replace(event, card=any_card(chance))
        return event


def any_card(chance):
    return events.NamedCard(f"id {chance.random()}", f"name {chance.random()}")


def forged(state, piles, chance):
    """The state with further cards, and piles of those: each card is like the old one but for its id and name."""
    cards, others = dict(state.cards), []
    for pile in piles:
        others.append(tuple(f"{id} {chance.randrange(3)}" for id in pile))
        cards |= {new: replace(cards[id], id=new, name=new) for id, new in zip(pile, others[-1], strict=True)}
    return replace(state, cards=cards), others
