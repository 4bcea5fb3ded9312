from msgspec.structs import replace

from domain.games.battles.events import BattleCardsDrawn
from domain.games.interface import put
from domain.games.jokemon import events
from domain.games.jokemon.starter import STARTER
from tests.conformance.battles import BattleProfile, any_card, forged
from tests.conformance.profile import redealt

IDS = [card.id for card in STARTER.cards]


class JokemonProfile(BattleProfile):
    has_deck = True

    def settings(self, seats, chance):
        return {
            "prizes": chance.choice([1, 1, 2, 2, 3, 4, 5, 6]),
            "move_limit": chance.choice([40, 2000, 2000]),
            "as_written": chance.random() < 0.5,
        }

    def check(self, state):
        super().check(state)
        if state.phase != "bringing":
            assert all(side.points + len(side.prizes) == state.settings.prizes for side in state.sides)

    def unlisted_moves(self, state, seat, chance):
        if state.phase == "bringing":
            return [{"type": "bring_deck", "cards": chance.choices(IDS, k=chance.randint(5, 62))}]
        aim = {"on": chance.choice([None, 0, 1, 3]), "target": chance.choice([None, None, 0, 2])}
        return [
            {"type": "play", "card": chance.choice([*state.sides[seat].hand, *IDS[:2]]), **aim},
            {"type": "attack", "move": chance.randrange(3), **aim},
            {"type": "end_turn"},
            {"type": "choose_active", "card": chance.choice(IDS)},
            {
                "type": chance.choice(["retreat", "promote"]),
                chance.choice(["to", "place"]): chance.randrange(4),
            },
        ]

    def twin(self, state, viewer, chance):
        for seat, side in enumerate(state.sides):
            if viewer.knows(seat):
                deck, prizes = redealt([side.deck, side.prizes], chance)
                side = replace(side, deck=deck, prizes=prizes)
            else:
                hand, deck, prizes = side.hand, side.deck, side.prizes
                if state.phase == "bringing":
                    deck += deck[: chance.randrange(3)]
                # That a seat is awaited for its first active does tell that it holds a Jokemon.
                if state.phase != "choosing":
                    hand, deck, prizes = redealt([hand, deck, prizes], chance)
                state, (hand, deck, prizes) = forged(state, [hand, deck, prizes], chance)
                chosen = side.chosen and chance.choice([card for card in hand if state.can_lead(card)])
                side = replace(side, hand=hand, deck=deck, prizes=prizes, chosen=chosen)
            state = replace(state, sides=put(state.sides, seat, side))
        return state

    def twin_event(self, event, viewer, chance):
        if isinstance(event, events.JokemonShuffled):
            prizes, deck = redealt([event.prizes, event.deck], chance)
            return replace(event, prizes=prizes, deck=deck)
        if viewer.knows(event.seat):
            return event
        if isinstance(event, events.DeckBrought):
            return replace(event, cards=event.cards[1:], definitions=event.definitions[1:])
        if isinstance(event, BattleCardsDrawn):
            return replace(event, cards=tuple(any_card(chance) for _ in event.cards))
        if isinstance(event, events.PrizeTaken):
            return replace(event, card=any_card(chance))
        return super().twin_event(event, viewer, chance)
