from msgspec.structs import replace

from domain.games.interface import put
from domain.games.pokemon_tcg.events import KitBrought
from tests.conformance.battles import BattleProfile, forged
from tests.support.battles import COMMON_CARDS, energy_of, shelved
from tests.support.matches import CARD_SETS

STATEMENTS = [
    {"type": "damage", "amount": 40},
    {"type": "damage", "amount": 30, "target": "bench"},
    {"type": "damage", "amount": 30, "target": "self"},
    {
        "type": "coin",
        "times": 2,
        "heads": [{"type": "switch", "whose": "opponent"}],
        "tails": [{"type": "revive"}],
    },
    {"type": "switch"},
    {"type": "status", "condition": "confused"},
    {"type": "status", "condition": "asleep", "target": "self"},
    {"type": "heal", "amount": 30, "target": "team", "cure": True},
    {"type": "discard"},
    {"type": "discard", "what": "attached"},
    {"type": "more_hp", "amount": 30},
    {"type": "damage_taken", "amount": -10},
    {"type": "draw"},
]


class PokemonProfile(BattleProfile):
    def settings(self, seats, chance):
        return {
            "card_set": chance.choice([None, shelved(COMMON_CARDS)]),
            "energy_moves": chance.choice([1, 1, 2, 5]),
            "move_limit": chance.choice([40, 2000, 2000]),
        }

    def check(self, state):
        super().check(state)
        for side in state.sides:
            assert energy_of(side).total() == 5 * side.brought
            assert not any(side.fallen.count(card) > side.discard.count(card) for card in side.fallen)
            assert all(one.damage < state.hp(one) for _, one in side.fighters)
            assert (
                not side.active or len({"asleep", "confused", "paralyzed"} & {*side.active.conditions}) <= 1
            )

    def choose(self, state, moves, chance):
        """Each type of move is as likely as another, or moving energy about would crowd out the rest."""
        kind = chance.choice(list(dict.fromkeys(map(type, moves))))
        return chance.choice([move for move in moves if type(move) is kind])

    def unlisted_moves(self, state, seat, chance):
        ids = [card.id for card in CARD_SETS[state.settings.card_set].cards]
        if state.phase == "bringing":
            kit = {
                "heal": chance.choice([None, *ids]),
                "pokemon": chance.choices(ids, k=chance.randint(1, 3)),
            }
            return [{"type": "bring_kit", "energies": ["Grass"] * chance.choice([4, 5, 5, 5]), **kit}]
        aim = {
            "on": chance.choice([None, None, 0, 1, 3]),
            "target": chance.choice([None, None, None, 0, 1]),
            "effects": chance.choice([None, chance.sample(STATEMENTS, 2)]),
        }
        card = chance.choice([*state.sides[seat].hand, ids[0]])
        return [
            {"type": chance.choice(["play", "bench", "evolve"]), "card": card, **aim},
            {"type": "attack", "move": chance.randrange(3), **aim},
            {"type": "retreat", "to": chance.randrange(3), "pay": chance.choice([None, [], ["Grass"]])},
            {"type": "move_energy", "energy": "Grass", "to": chance.randrange(3), "source": aim["on"]},
        ]

    def twin(self, state, viewer, chance):
        for seat, side in enumerate(state.sides):
            if not viewer.knows(seat):
                state, (hand,) = forged(state, [side.hand], chance)
                chosen = side.chosen and chance.choice([card for card in hand if state.can_lead(card)])
                side = replace(side, hand=hand, chosen=chosen)
                if state.phase == "bringing":
                    side = replace(side, hand=hand + hand[:1], reserve=("Metal",) * len(side.reserve))
                state = replace(state, sides=put(state.sides, seat, side))
        return state

    def twin_event(self, event, viewer, chance):
        if isinstance(event, KitBrought) and not viewer.knows(event.seat):
            return replace(event, kit=replace(event.kit, pokemon=()), definitions=event.definitions[1:])
        return super().twin_event(event, viewer, chance)
