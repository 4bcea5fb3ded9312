"""Card sets and positions for the tests of the two battle games."""

import hashlib
import json
from collections import Counter

from domain.card_sets.reading import read_card_set
from tests.support.matches import CARD_SETS


def read(value, **options):
    return read_card_set(json.dumps(value).encode(), **options)


def shelved(value):
    """The id under which a Bench finds this set."""
    id = "c_" + hashlib.sha256(json.dumps(value).encode()).hexdigest()[:16]
    if id not in CARD_SETS:
        CARD_SETS[id] = read(value).card_set
    return id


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
    common_trainer("Tonic", "Item", "One of yours gets 30 better."),
    common_trainer("Orchard", "Stadium", "Everyone is 20 hardier."),
    common_trainer("Gardener", "Supporter", "Look for a seed."),
    {"id": "inv1-e", "name": "Grass Energy", "supertype": "Energy", "subtypes": ["Basic"]},
]
