"""The part of a profile that games with hands around one stock have in common."""

from msgspec.structs import replace

from domain.games.deck import DECK, DrawnFromStock, HandDealtFromStock, StockShuffled, in_order
from tests.conformance.profile import Profile, redealt


class CircleProfile(Profile):
    has_deck = True

    def on_the_table(self, state):
        """The cards that are in neither a hand nor the stock."""
        raise NotImplementedError

    def check(self, state):
        assert sorted([*sum(state.hands, ()), *state.stock, *self.on_the_table(state)]) == sorted(DECK)
        assert not any(state.hands[seat] for seat in state.left)

    def twin(self, state, viewer, chance):
        unknown = {seat: hand for seat, hand in enumerate(state.hands) if not viewer.knows(seat)}
        stock, *hands = redealt([state.stock, *unknown.values()], chance)
        others = dict(zip(unknown, map(in_order, hands), strict=True))
        hands = tuple(others.get(seat, hand) for seat, hand in enumerate(state.hands))
        return replace(state, stock=stock, hands=hands)

    def twin_events(self, events, before, viewer, chance):
        return [self.twin_event(event, viewer, chance) for event in events]

    def twin_event(self, event, viewer, chance):
        if isinstance(event, StockShuffled) or (
            isinstance(event, HandDealtFromStock) and not viewer.knows(event.seat)
        ):
            return replace(event, cards=tuple(chance.sample(DECK, event.count)))
        if isinstance(event, DrawnFromStock) and not viewer.knows(event.seat):
            return replace(event, card=chance.choice(DECK))
        return event
