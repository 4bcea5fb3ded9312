from domain.games.deck import DECK, SUITS
from domain.games.yazy_yeights import YazyDraw, YazyPass, YazyPlay
from tests.conformance.circle import CircleProfile


class YazyYeightsProfile(CircleProfile):
    quick = 15

    def settings(self, seats, chance):
        house = {rule: chance.random() < 0.5 for rule in ("twos_draw_two", "queens_skip", "aces_reverse")}
        return house | {"move_limit": chance.choice([30, 2000, 2000])}

    def on_the_table(self, state):
        return state.pile

    def check_step(self, before, move, after):
        gained = len(after.hands[before.turn]) - len(before.hands[before.turn])
        assert gained == {YazyPlay: -1, YazyDraw: 1, YazyPass: 0}[type(move)]

    def unlisted_moves(self, state, seat, chance):
        cards = [chance.choice(DECK), chance.choice(state.hands[seat]), "1X"]
        return [*(YazyPlay(card, chance.choice([None, *SUITS])) for card in cards), YazyDraw(), YazyPass()]
