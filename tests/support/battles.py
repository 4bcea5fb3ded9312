"""Card sets and positions for the tests of the two battle games."""

import hashlib
import json
from collections import Counter

import pytest
from msgspec.structs import replace

from domain.card_sets.reading import read_card_set
from domain.games.battles.board import Fighter, Side
from domain.match.evolve import with_state
from domain.refusal import Refusal
from tests.support.matches import CARD_SETS, Bench, plain


def read(value, **options):
    return read_card_set(json.dumps(value).encode(), **options)


def shelved(value):
    """The id under which a Bench finds this set."""
    id = "c_" + hashlib.sha256(json.dumps(value).encode()).hexdigest()[:16]
    if id not in CARD_SETS:
        CARD_SETS[id] = read(value).card_set
    return id


class Position(Bench):
    """A match put into the middle of a turn. The two sides are made by `side`, and hold ids of `cards`."""

    def __init__(self, cards, ours, theirs, turn=3, **settings):
        id = shelved(cards)
        super().__init__(CARD_SETS[id].game, settings={"card_set": id, **settings})
        known = {card.id: card for card in CARD_SETS[id].cards}
        state = replace(self.state, cards=known, sides=(ours, theirs), phase="turn", turn=turn)
        self.match = with_state(self.match, state)

    @property
    def ours(self):
        return self.state.sides[0]

    @property
    def theirs(self):
        return self.state.sides[1]


def side(active, *bench, **piles):
    """Each fighter is a card's id or comes from `fighter`."""
    active, *bench = (fighter(one) if isinstance(one, str) else one for one in (active, *bench))
    return Side(brought=True, active=active, bench=tuple(bench), **_tupled(piles))


def fighter(card, since=0, **fields):
    return Fighter(card, since, **_tupled(fields))


def _tupled(fields):
    return {name: tuple(value) if isinstance(value, list) else value for name, value in fields.items()}


def team(side):
    """Each fighter's card and damage, the active first."""
    return [(one.card, one.damage) for _, one in side.fighters]


def refusal(bench, seat, move, /, **fields):
    before = bench.match
    with pytest.raises(Refusal) as raised:
        bench.move(seat, move, **fields)
    assert bench.match is before
    return raised.value


def outcome(bench):
    result = plain(bench.match.play.result)
    return result and (result["winners"], result["reason"])


def cards_of(side):
    """Every card of one side, wherever it is."""
    in_play = [card for _, one in side.fighters for card in (one.card, *one.under, *one.attached)]
    return Counter([*side.hand, *side.deck, *side.prizes, *side.discard, *in_play])


def energy_of(side):
    return Counter([*side.reserve, *(energy for _, one in side.fighters for energy in one.energy)])


def common_pokemon(name, hp, *attacks, **fields):
    """An invented card, as a card database would give it."""
    return {
        "id": f"inv1-{name.lower()}",
        "name": name,
        "supertype": "Pokémon",
        "subtypes": ["Basic"],
        "hp": str(hp),
        "types": ["Grass"],
        "attacks": [
            {"name": move, "cost": cost, "convertedEnergyCost": len(cost), "damage": damage, "text": text}
            for move, cost, damage, text in attacks
        ],
        "set": {"id": "inv1", "legalities": {"unlimited": "Legal"}},
        "images": {"small": "small.png"},
        **fields,
    }


def common_trainer(name, subtype, text):
    id = f"inv1-{name.lower()}"
    return {"id": id, "name": name, "supertype": "Trainer", "subtypes": [subtype], "rules": [text]}


COMMON_CARDS = [
    common_pokemon(
        "Sprigget",
        60,
        ("Poke", ["Colorless"], "10+", "On heads this does another 20."),
        ("Pelt", ["Colorless"], "20×", "Flip two coins, and count the heads."),
        weaknesses=[{"type": "Fire", "value": "×2"}],
        retreatCost=["Colorless"],
    ),
    common_pokemon(
        "Boughgét",
        90,
        ("Thump", ["Grass", "Colorless"], "30", ""),
        ("Stare", ["Free"], "", "Whoever is looked at dozes off."),
        subtypes=["Stage 1"],
        evolvesFrom="Sprigget",
        abilities=[{"name": "Bark", "text": "Attacks do 10 less to it.", "type": "Ability"}],
        resistances=[{"type": "Water", "value": "-20"}],
    ),
    common_pokemon(
        "Cindrake-GX",
        170,
        ("Huff", ["Colorless"], "50-", "Take off 10 for each bruise."),
        ("Bonfire-GX", ["Colorless"], "100", ""),
        subtypes=["Basic", "GX"],
        types=["Fire"],
        weaknesses=[{"type": "Grass", "value": "+20"}],
        rules=["Its fall is worth two prizes."],
    ),
    common_trainer("Tonic", "Item", "One of yours\ngets 30 better."),
    common_trainer("Orchard", "Stadium", "Everyone is 20 hardier."),
    common_trainer("Gardener", "Supporter", "Look for a seed."),
    {"id": "inv1-e", "name": "Grass Energy", "supertype": "Energy", "subtypes": ["Basic"]},
]
