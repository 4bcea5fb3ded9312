from collections import Counter

from msgspec.structs import replace

from domain.games.deck import DECK, RANK_OF, RANKS
from domain.games.yo_fish import AskForRank, RankHandedOver
from tests.conformance.circle import CircleProfile


class YoFishProfile(CircleProfile):
    quick = 12
    golden_moves = 80

    def settings(self, seats, chance):
        return {"ask_any": chance.random() < 0.5, "move_limit": chance.choice([30, 2000, 2000])}

    def on_the_table(self, state):
        return [card for rank in sum(state.books, ()) for card in DECK if RANK_OF[card] == rank]

    def check(self, state):
        super().check(state)
        assert all(4 not in Counter(map(RANK_OF.get, hand)).values() for hand in state.hands)
        assert state.hands[state.turn]

    def unlisted_moves(self, state, seat, chance):
        return [AskForRank(chance.randrange(7), chance.choice(RANKS)) for _ in range(3)]

    def twin_event(self, event, viewer, chance):
        if isinstance(event, RankHandedOver) and not (viewer.knows(event.seat) or viewer.knows(event.to)):
            cards = [card for card in DECK if RANK_OF[card] == event.rank]
            return replace(event, cards=tuple(chance.sample(cards, event.count)))
        return super().twin_event(event, viewer, chance)
