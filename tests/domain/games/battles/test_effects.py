"""Each effect of the vocabulary, played as a card or a move."""

import pytest

from tests.support.battles import Position, fighter, refusal, side, team

TAP = {"name": "Tap", "damage": 20}


def damage(amount, target="active"):
    return {"type": "damage", "amount": amount, "target": target}


def jokemon_table(*effects, kind="item", ours=None, theirs=None):
    """Seat 0 holds `it`, a card with these effects, and its `a` has them as the move `Use`."""
    use = {"name": "Use", "damage": 20, "effects": effects if kind == "item" else []}
    cards = [
        {"kind": kind, "name": "It", "effects": effects},
        *({"kind": "jokemon", "name": name, "hp": 200, "moves": [TAP, use]} for name in "abc"),
        {"kind": "skill", "name": "Wit"},
        {"kind": "tool", "name": "Hat", "effects": [{"type": "more_hp", "amount": 20}]},
    ]
    piles = {"hand": ["it"], "deck": ["b", "c"], "prizes": ["c", "c"]}
    return Position(cards, side(*ours or "abc", **piles), side(*theirs or "abc", **piles))


def pokemon_table(*effects, ours=None, theirs=None, **piles):
    cards = [
        {"kind": "heal", "name": "It", "effects": effects},
        *({"kind": "pokemon", "name": name, "hp": 200, "types": ["Fire"], "moves": [TAP]} for name in "abc"),
    ]
    return Position(cards, side(*ours or "abc", hand=["it"], **piles), side(*theirs or "abc"))


def damages(bench):
    return [[one.damage for _, one in each.fighters] for each in bench.state.sides]


both_games = pytest.mark.parametrize("table", [jokemon_table, pokemon_table])


@both_games
@pytest.mark.parametrize(
    ("target", "aim", "expected"),
    [
        ("active", {}, [[0, 0, 0], [30, 0, 0]]),
        ("bench", {}, [[0, 0, 0], [0, 30, 0]]),
        ("bench", {"target": 2}, [[0, 0, 0], [0, 0, 30]]),
        ("whole_bench", {}, [[0, 0, 0], [0, 30, 30]]),
        ("self", {}, [[30, 0, 0], [0, 0, 0]]),
        ("self", {"on": 2}, [[0, 0, 30], [0, 0, 0]]),
    ],
)
def test_damage(table, target, aim, expected):
    bench = table(damage(30, target))
    bench.move(0, "play", card="it", **aim)
    assert damages(bench) == expected


@both_games
@pytest.mark.parametrize(("target", "left"), [("self", [50, 0]), ("team", [20, 0])])
def test_heal_takes_off_no_more_damage_than_there_is(table, target, left):
    hurt = [fighter("a", damage=50), fighter("b", damage=10)]
    bench = table({"type": "heal", "amount": 30, "target": target}, ours=hurt, theirs=hurt)
    bench.move(0, "play", card="it", on=1)
    assert damages(bench) == [left, [50, 10]]


@pytest.mark.parametrize(("cure", "left"), [(True, ()), (False, ("poisoned", "asleep"))])
def test_heal_cures_only_if_it_says_so(cure, left):
    sick = fighter("a", conditions=["poisoned", "asleep"])
    bench = pokemon_table({"type": "heal", "amount": 10, "cure": cure}, ours=[sick])
    bench.move(0, "play", card="it")
    assert bench.ours.active.conditions == left


@pytest.mark.parametrize(("count", "hand"), [(1, ("b",)), (5, ("b", "c"))])
def test_draw_takes_from_the_top_as_far_as_the_deck_goes(count, hand):
    bench = jokemon_table({"type": "draw", "count": count})
    bench.move(0, "play", card="it")
    assert bench.ours.hand == hand
    assert bench.log(1)[-1]["events"][-1] == {"type": "drew", "seat": 0, "count": len(hand), "cards": None}


def test_discard_from_either_hand():
    bench = jokemon_table(
        {"type": "draw", "count": 2}, {"type": "discard", "whose": "own"}, {"type": "discard"}
    )
    bench.move(0, "play", card="it")
    assert sorted(bench.ours.hand + bench.ours.discard[1:]) == ["b", "c"] and len(bench.ours.hand) == 1
    assert (bench.theirs.hand, bench.theirs.discard) == ((), ("it",))


def test_discard_takes_the_newest_attachment_and_lost_hp_can_knock_out():
    worn = fighter("a", damage=210, attached=["wit", "hat"])
    bench = jokemon_table({"type": "discard", "what": "attached"}, theirs=[worn, "b"])
    bench.move(0, "play", card="it")
    assert (bench.theirs.discard, bench.view()["scores"]) == (("hat", "a", "wit"), [1, 0])


def test_discarded_energy_goes_back_to_the_reserve():
    charged = [fighter("a", energy=["Fire", "Water", "Metal"])]
    bench = pokemon_table({"type": "discard", "whose": "own", "what": "attached", "count": 2}, ours=charged)
    bench.move(0, "play", card="it")
    assert (bench.ours.active.energy, bench.ours.reserve) == (("Fire",), ("Water", "Metal"))


@both_games
def test_switch_either_side(table):
    bench = table({"type": "switch"}, {"type": "switch", "whose": "opponent"})
    bench.move(0, "play", card="it", on=2)
    assert ["".join(card for card, _ in team(each)) for each in bench.state.sides] == ["cba", "bac"]


def test_a_moves_own_fighter_is_followed_through_a_switch():
    effects = {"type": "switch"}, damage(10, "self"), {"type": "switch", "whose": "opponent"}, damage(50)
    bench = jokemon_table(*effects)
    bench.move(0, "attack", move="Use", on=2, target=2)
    assert team(bench.ours) == [("c", 0), ("b", 0), ("a", 10)]
    assert team(bench.theirs) == [("c", 50), ("b", 0), ("a", 20)]


@both_games
def test_each_flip_of_a_coin_takes_its_branch(table, coins):
    coins("HTHTT")
    again = {"type": "coin", "heads": [damage(10, "self")]}
    bench = table({"type": "coin", "times": 3, "heads": [damage(30)], "tails": [again]})
    bench.move(0, "play", card="it")
    assert damages(bench) == [[10, 0, 0], [30, 0, 0]]


@both_games
def test_changed_damage_from_a_card_that_leaves_holds_for_one_attack(table):
    bench = table({"type": "damage_dealt", "amount": 15}, {"type": "damage_taken", "amount": -50})
    bench.move(0, "play", card="it")
    seen = []
    for seat in (0, 1, 0, 1):
        bench.move(seat, "attack", move="Tap")
        seen.append(bench.state.sides[1 - seat].active.damage)
    assert seen == [35, 0, 55, 20]


def test_changed_damage_from_a_tool_holds_while_it_is_attached():
    effects = {"type": "damage_dealt", "amount": -5}, {"type": "damage_taken", "amount": 10}
    bench = jokemon_table(*effects, kind="tool")
    bench.move(0, "play", card="it")
    for seat in (0, 1, 0, 1):
        bench.move(seat, "attack", move="Tap")
    assert damages(bench) == [[60, 0, 0], [30, 0, 0]]


def test_an_attack_with_its_coins_is_one_blow(coins):
    coins("HH")
    bench = jokemon_table(
        {"type": "coin", "times": 2, "heads": [damage(10)]}, theirs=[fighter("a", next_taken=-25)]
    )
    bench.move(0, "attack", move="Use")
    assert bench.theirs.active.damage == 20 + 10 + 10 - 25


@pytest.mark.parametrize(("for_type", "bonus"), [("Fire", 10), ("Water", 0)])
def test_a_modifier_may_be_for_one_type(for_type, bonus):
    bench = pokemon_table({"type": "damage_dealt", "amount": 10, "for_type": for_type})
    bench.move(0, "play", card="it")
    assert bench.ours.active.next_dealt == bonus


def test_more_hp_and_slots_hold_and_other_effects_of_a_skill_act_once():
    effects = {"type": "more_hp", "amount": 30}, {"type": "slots", "kind": "skill"}, {"type": "draw"}
    bench = jokemon_table(*effects, kind="skill")
    bench.move(0, "play", card="it", on=1)
    assert ([bench.state.hp(one) for _, one in bench.ours.fighters], bench.ours.hand) == (
        [200, 230, 200],
        ("b",),
    )


@pytest.mark.parametrize(("target", "seat"), [("active", 1), ("self", 0)])
def test_status(target, seat):
    bench = pokemon_table({"type": "status", "condition": "confused", "target": target})
    bench.move(0, "play", card="it")
    assert [each.active.conditions for each in bench.state.sides] == [
        ("confused",) * (one == seat) for one in (0, 1)
    ]


@pytest.mark.parametrize(("named", "back"), [("b", "b"), (None, "c")])
def test_revive_brings_back_a_knocked_out_basic(named, back):
    bench = pokemon_table({"type": "revive"}, ours="a", discard=["a", "b", "c"], fallen=["b", "c"])
    assert refusal(bench, 0, "play", card="it", revive="a").rule == "PK-6"
    bench.move(0, "play", card="it", revive=named)
    assert team(bench.ours) == [("a", 0), (back, 0)] and back not in bench.ours.discard + bench.ours.fallen


def test_revive_needs_room_on_the_bench():
    bench = pokemon_table({"type": "revive"}, ours="aaaaaa", discard=["b"], fallen=["b"])
    bench.move(0, "play", card="it")
    assert bench.ours.fallen == ("b",)


def test_effects_with_nothing_to_act_on_do_nothing():
    effects = [damage(10, target) for target in ("active", "bench", "whole_bench", "self")]
    effects += [{"type": "switch"}, {"type": "switch", "whose": "opponent"}, {"type": "heal", "amount": 10}]
    effects += [{"type": "discard", "what": "attached"}, {"type": "discard", "whose": "own"}]
    bench = jokemon_table(*effects, {"type": "damage_dealt", "amount": 10}, ours=[None], theirs=[None])
    assert [type(event).__name__ for event in bench.move(0, "play", card="it")] == ["BattleCardPlayed"]
