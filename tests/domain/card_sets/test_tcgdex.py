import json

import pytest

from domain.card_sets.reading import read_card_set
from domain.refusal import Refusal

PUP = {"category": "Pokemon", "id": "x-1", "localId": "1", "name": "Cinderpup", "hp": 50, "stage": "Basic"}
HOUND = PUP | {
    "id": "x-2",
    "name": "Cinderhound",
    "stage": "Stage1",
    "suffix": "TAG TEAM-GX",
    "evolveFrom": "Cinderpup",
    "types": ["Fire"],
    "retreat": 2,
    "abilities": [{"type": "Ability", "name": "Warm", "effect": "It glows."}],
    "attacks": [{"name": "Singe", "cost": ["Fire"], "damage": "30+", "effect": "Flip a coin."}],
    "weaknesses": [{"type": "Water", "value": "×2"}],
}
YARD = {"category": "Trainer", "name": "Yard", "trainerType": "Stadium", "effect": "It is wide."}


def read(value):
    return read_card_set(json.dumps(value).encode()).card_set.cards


def test_whole_cards_load_in_a_list_or_alone():
    pup, hound, yard = read([PUP, HOUND, YARD, {"category": "Energy", "name": "Fire Energy"}])
    assert read(PUP) == (pup,)
    assert (hound.evolves_from, hound.retreat_cost, hound.mark) == ("Cinderpup", 2, "GX")
    (move,) = hound.moves
    assert (move.damage, move.damage_sign, move.text, hound.text) == (
        30,
        "+",
        "Flip a coin.",
        "Warm: It glows.",
    )
    assert (yard.__struct_config__.tag, yard.text) == ("terrain", "It is wide.")


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        (
            {"name": "Set", "cardCount": {}, "cards": [{"id": "x-1", "localId": "1", "name": "A"}]},
            "TCGdex's brief",
        ),
        ([YARD | {"category": "Dresseur"}], "TCGdex's cards load in English"),
        ([PUP | {"stage": "Stage1"}], "`evolveFrom`"),
        ([PUP | {"retreat": 99}], "`retreat`"),
        ([{"name": "Bolt", "mana_cost": "{R}"}], "Cairn's format.*common Pokémon format.*TCGdex's"),
    ],
)
def test_a_refusal_speaks_in_the_files_own_terms(value, cause):
    with pytest.raises(Refusal, match=cause):
        read(value)
