"""What card databases really hold, shown on invented cards."""

import pytest

from domain.games.battles.cards import Resistance, Weakness
from domain.games.battles.effects import DamageEffect, HealEffect
from domain.refusal import Refusal
from tests.support.battles import Position, common_pokemon, common_trainer, fighter, read, side, team

TAP = ("Tap", ["Grass"], "20", "")


def card(*attacks, **fields):
    return read([common_pokemon("Odd", 50, *attacks, **fields)]).card_set.cards[0]


def test_what_a_record_lists_twice_counts_once():
    twice = common_pokemon(
        "Odd",
        90,
        TAP,
        TAP,
        types=["Grass", "Grass"],
        weaknesses=[{"type": "Grass", "value": "×2"}] * 2,
        resistances=[{"type": "Grass", "value": "-10"}] * 2,
    )
    bench = Position([twice], side(fighter("inv1-odd", energy=["Grass"])), side("inv1-odd"))
    bench.move(0, "attack", move="Tap")
    assert team(bench.theirs) == [("inv1-odd", 30)]
    assert bench.state.cards["inv1-odd"].types == ("Grass",)


@pytest.mark.parametrize(
    ("value", "weakness"), [("20", Weakness("Fire", plus=20)), (2, Weakness("Fire", times=2))]
)
def test_a_weakness_may_lack_its_sign(value, weakness):
    assert card(weaknesses=[{"type": "Fire", "value": value}]).weaknesses == (weakness,)


def test_a_resistance_may_lack_its_value():
    assert card(resistances=[{"type": "Fire"}]).resistances == (Resistance("Fire", 20),)


def test_a_dash_is_no_cost():
    odd = card(("Tap", ["[-]"], "10", ""), retreatCost=["-"])
    assert (odd.moves[0].cost, odd.retreat_cost) == ((), 0)


def test_a_trait_is_text_and_a_union_counts_as_an_ex():
    odd = card(ancientTrait={"name": "Old Hide", "text": "It is tough."}, subtypes=["V-UNION"])
    assert (odd.text, odd.mark) == ("Old Hide: It is tough.", "EX")


def test_typed_effects_and_the_legendary_mark_may_be_added_to_a_record():
    hit = {"type": "damage", "amount": 10}
    odd = common_pokemon("Odd", 50, legendary=True, attacks=[{"name": "Tap", "effects": [hit]}])
    tonic = common_trainer("Tonic", "Item", "Feel better.") | {"effects": [{"type": "heal", "amount": 30}]}
    first, second = read([odd, tonic]).card_set.cards
    assert (first.legendary, first.moves[0].effects) == (True, (DamageEffect(10),))
    assert second.effects == (HealEffect(30),)
    hit["amount"] = 0
    with pytest.raises(Refusal, match=r"'Odd'.*`attacks\[0\].effects\[0\].amount`"):
        read([odd])


@pytest.mark.parametrize("spelt", ["Odd’s Pal ♀", "Odd's-Pal♀"])
def test_pk3_an_evolution_finds_its_basic_however_the_name_is_punctuated(spelt):
    basics = [common_pokemon("Odd's Pal ♀", 50), common_pokemon("Odd's Pal ♂", 50)]
    reading = read([*basics, common_pokemon("Even", 80, subtypes=["Stage 1"], evolvesFrom=spelt)])
    hers, his, even = reading.card_set.cards
    assert (even.goes_on(hers), even.goes_on(his), reading.notes) == (True, False, [])


def test_pk9_a_trainer_without_its_text_can_still_be_stated():
    cards = [common_pokemon("Odd", 50), {"name": "Tonic", "supertype": "Trainer", "subtypes": ["Item"]}]
    bench = Position(cards, side(fighter("inv1-odd", damage=40), hand=["tonic"]), side("inv1-odd"))
    bench.move(0, "play", card="tonic", effects=[{"type": "heal", "amount": 30}])
    assert team(bench.ours) == [("inv1-odd", 10)]
