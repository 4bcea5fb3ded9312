import pytest

from tests.support.battles import COMMON_CARDS, Position, fighter, outcome, refusal, shelved, side, team
from tests.support.matches import Bench


def creature(name, hp=100, **fields):
    moves = [{"name": "Tap", "damage": 20}, *fields.pop("moves", [])]
    return {"kind": "pokemon", "name": name, "hp": hp, "moves": moves, **fields}


def afflicting(condition):
    return {"name": condition, "effects": [{"type": "status", "condition": condition}]}


CARDS = [
    creature(
        "Ember",
        types=["Fire"],
        retreat_cost=1,
        moves=[
            {"name": "Blaze", "damage": 40, "cost": ["Fire", "Colorless"]},
            {"name": "Snipe", "effects": [{"type": "damage", "amount": 30, "target": "bench"}]},
            {
                "name": "Burst",
                "damage": 200,
                "effects": [{"type": "damage", "amount": 200, "target": "self"}],
            },
        ],
    ),
    creature("Flame", 150, evolves_from="Ember"),
    creature("Inferno", 200, evolves_from="Flame"),
    creature("Leaf", weaknesses=[{"type": "Fire"}]),
    creature("Reed", weaknesses=[{"type": "Fire", "plus": 10}]),
    creature("Pond", resistances=[{"type": "Fire", "minus": 30}]),
    creature("Swamp", weaknesses=[{"type": "Fire"}], resistances=[{"type": "Fire", "minus": 30}]),
    creature("Witch", moves=map(afflicting, ["poisoned", "burned", "asleep", "paralyzed", "confused"])),
    creature("Big", mark="EX"),
    creature("Grand", mark="GX", moves=[{"name": "Finale", "damage": 10, "gx": True}]),
    creature("Myth", legendary=True),
    creature("Both", legendary=True, mark="EX"),
    {"kind": "heal", "name": "Salve", "effects": [{"type": "heal", "amount": 30}]},
    {"kind": "terrain", "name": "Hill", "effects": [{"type": "more_hp", "amount": 20}]},
    {
        "kind": "terrain",
        "name": "Kiln",
        "effects": [{"type": "damage_dealt", "amount": 10, "for_type": "Fire"}],
    },
    {"kind": "supporter", "name": "Coach"},
]
KIT = {"legendary": "myth", "ex": "big", "heal": "salve", "terrain": "hill", "energies": ["Fire"] * 5}


def position(ours, theirs=None, **options):
    return Position(CARDS, ours, theirs or side("witch"), **options)


def unstarted():
    return Bench("pokemon_tcg", settings={"card_set": shelved(CARDS)})


@pytest.mark.parametrize(
    ("change", "field", "cause"),
    [
        ({"heal": "coach"}, "heal", "Coach is a Supporter"),
        ({"pokemon": ["coach"]}, "pokemon", "Coach is a Supporter"),
        ({"heal": "hill"}, "heal", "not a heal card"),
        ({"terrain": "salve"}, "terrain", "not a terrain card"),
        ({"pokemon": ["salve"]}, "pokemon", "not a Pokémon"),
        ({"ex": "ember"}, "ex", "neither an EX nor a GX"),
        ({"pokemon": ["grand"]}, "pokemon", "just one such card"),
        ({"legendary": "both"}, "legendary", "just one such card"),
        ({"ex": "both"}, "ex", "just one such card"),
        ({"pokemon": ["myth"]}, "pokemon", "is legendary"),
        ({"legendary": "ember", "pokemon": ["ember"]}, "pokemon", "this kit's legendary"),
        ({"pokemon": ["ember"] * 9}, "pokemon", "at most 12 cards, not 13"),
        ({"legendary": None, "ex": None, "pokemon": ["flame"]}, "pokemon", "one Basic"),
        ({"energies": ["Fire"] * 4}, "energies", "5 energies, not 4"),
        ({"energies": ["Fire"] * 6}, "energies", "5 energies, not 6"),
        ({"ex": "nobody"}, "ex", "no card 'nobody'"),
        ({"kit": "Example kit"}, "kit", "either"),
    ],
)
def test_pk1_a_kit_that_breaks_a_limit_is_refused(change, field, cause):
    refused = refusal(unstarted(), 0, "bring_kit", **KIT | change)
    assert (refused.rule, refused.facts) == ("PK-1", {"field": field}) and cause in refused.detail


def test_pk1_the_kit_is_the_hand_and_basics_are_chosen_in_secret():
    bench = unstarted()
    bench.move(0, "bring_kit", **KIT, pokemon=["Ember"] * 7 + ["flame"])
    bench.move(1, "bring_kit", pokemon=["leaf"], energies=["Fire", "Water", "Metal", "Fairy", "Grass"])
    assert [len(one.hand) for one in bench.state.sides] == [12, 1]
    assert refusal(bench, 0, "choose_active", card="flame").rule == "PK-1"
    assert refusal(bench, 0, "play", card="hill").rule == "PK-1"
    bench.move(0, "choose_active", card="myth")
    assert "myth" not in str([bench.view(1)["state"], bench.log(1)]).lower()
    bench.move(1, "choose_active", card="leaf")
    assert [team(one) for one in bench.state.sides] == [[("myth", 0)], [("leaf", 0)]]
    bench.move(0, "end_turn")
    assert [len(one.hand) for one in bench.state.sides] == [11, 0]


def test_pk2_only_basics_are_benched_and_only_five():
    bench = position(side("ember", *["leaf"] * 4, hand=["flame", "pond", "pond"]))
    assert refusal(bench, 0, "bench", card="flame").rule == "PK-2"
    bench.move(0, "bench", card="pond")
    assert refusal(bench, 0, "bench", card="pond").rule == "PK-2"


def test_pk2_a_retreat_is_paid_for_once_a_turn_and_does_not_end_it():
    bench = position(side(fighter("ember", energy=["Water", "Fire"]), "leaf", "ember"))
    assert [refusal(bench, 0, "retreat", to=1, pay=pay).rule for pay in ([], ["Metal"])] == ["PK-2"] * 2
    bench.move(0, "retreat", to=1, pay=["Water"])
    assert (bench.ours.active.card, bench.ours.bench[0].energy, bench.ours.reserve) == (
        "leaf",
        ("Fire",),
        ("Water",),
    )
    assert refusal(bench, 0, "retreat", to=2).rule == "PK-2"
    bench.move(0, "attack", move="Tap")
    bench.move(1, "end_turn")
    bench.move(0, "retreat", to=2)
    assert refusal(position(side("ember", "leaf")), 0, "retreat", to=1).rule == "PK-2"


def test_pk2_only_the_starting_player_may_not_attack_at_first():
    bench = position(side("ember"), turn=1)
    assert refusal(bench, 0, "attack", move="Tap").rule == "PK-2"
    bench.move(0, "end_turn")
    bench.move(1, "attack", move="Tap")
    assert (team(bench.ours), bench.view()["waiting_on"]) == ([("ember", 20)], [0])


def test_pk3_an_evolution_keeps_damage_and_energy_and_waits_a_turn():
    ember = fighter("ember", damage=30, energy=["Fire"])
    bench = position(side(ember, hand=["ember", "flame", "flame", "inferno"]))
    assert refusal(bench, 0, "evolve", card="inferno", on=0).rule == "PK-3"
    bench.move(0, "evolve", card="flame", on=0)
    assert bench.ours.active == fighter("flame", since=3, under=["ember"], damage=30, energy=["Fire"])
    assert refusal(bench, 0, "evolve", card="inferno", on=0).rule == "PK-3"
    bench.move(0, "bench", card="ember")
    assert refusal(bench, 0, "evolve", card="flame", on=1).rule == "PK-3"
    bench.move(0, "end_turn")
    bench.move(1, "end_turn")
    bench.move(0, "evolve", card="inferno", on=0)
    bench.move(0, "evolve", card="flame", on=1)
    assert team(bench.ours) == [("inferno", 30), ("flame", 0)]


@pytest.mark.parametrize("seat", [0, 1])
def test_pk3_nothing_evolves_in_its_players_first_turn(seat):
    ready = side("ember", hand=["flame"])
    assert refusal(position(ready, ready, turn=1 + seat), seat, "evolve", card="flame", on=0).rule == "PK-3"


def test_pk4_energy_moves_are_counted_by_the_turn():
    bench = position(side("ember", "leaf", reserve=["Fire", "Water"]), energy_moves=2)
    for wrong in [
        {"energy": "Metal", "to": 0},
        {"energy": "Fire", "to": 2},
        {"energy": "Fire", "to": 0, "source": 1},
    ]:
        assert refusal(bench, 0, "move_energy", **wrong).rule == "PK-4"
    bench.move(0, "move_energy", energy="Fire", to=1)
    assert refusal(bench, 0, "move_energy", energy="Fire", to=1, source=1).rule == "PK-4"
    bench.move(0, "move_energy", energy="Fire", to=0, source=1)
    assert (bench.ours.active.energy, bench.ours.bench[0].energy, bench.ours.reserve) == (
        ("Fire",),
        (),
        ("Water",),
    )
    assert refusal(bench, 0, "move_energy", energy="Water", to=0).rule == "PK-4"
    bench.move(0, "end_turn")
    bench.move(1, "end_turn")
    bench.move(0, "move_energy", energy="Water", to=0)


def test_pk4_a_knocked_out_pokemons_energy_goes_back_to_the_reserve():
    bench = position(side("ember"), side(fighter("pond", damage=90, energy=["Water"]), "leaf"))
    bench.move(0, "attack", move="Burst")
    assert bench.theirs.reserve == ("Water",)


@pytest.mark.parametrize("energy", [[], ["Fire"], ["Water", "Water"], ["Colorless", "Colorless"]])
def test_pk5_an_attack_needs_its_energy(energy):
    assert refusal(position(side(fighter("ember", energy=energy))), 0, "attack", move="Blaze").rule == "PK-5"


@pytest.mark.parametrize(
    ("defender", "move", "damage"),
    [("witch", 1, 40), ("leaf", 1, 80), ("reed", 1, 50), ("pond", 1, 10), ("pond", 0, 0), ("swamp", 1, 50)],
)
def test_pk5_weakness_applies_and_then_resistance(defender, move, damage):
    bench = position(side(fighter("ember", energy=["Water", "Fire"])), side(defender))
    bench.move(0, "attack", move=move, target=0)
    assert (team(bench.theirs), bench.ours.active.energy) == ([(defender, damage)], ("Water", "Fire"))


@pytest.mark.parametrize("target", [1, 2])
def test_pk5_the_bench_is_hit_only_by_a_move_that_reaches_it_and_knows_no_weakness(target):
    bench = position(side("ember"), side("witch", "leaf", "pond"))
    assert refusal(bench, 0, "attack", move="Tap", target=target).rule == "PK-5"
    bench.move(0, "attack", move="Snipe", target=target)
    assert [damage for _, damage in team(bench.theirs)] == [30 * (place == target) for place in range(3)]


def test_pk5_each_player_has_one_gx_attack():
    bench = position(side("grand"), side("grand"))
    bench.move(0, "attack", move="Finale")
    bench.move(1, "attack", move="Finale")
    assert refusal(bench, 0, "attack", move="Finale").rule == "PK-5"


def test_pk6_heal_and_terrain_cards_are_played_in_the_opponents_turn_too():
    bench = position(side("ember"), side("witch", fighter("leaf", damage=50), hand=["salve", "hill", "pond"]))
    assert {move["card"] for move in bench.view(1)["legal_moves"]} == {"salve", "hill"}
    assert refusal(bench, 1, "bench", card="pond").rule == "ALL-1"
    assert refusal(bench, 1, "play", card="pond").rule == "PK-6"
    bench.move(1, "play", card="salve", on=1)
    bench.move(1, "play", card="hill")
    assert (team(bench.theirs)[1], bench.theirs.discard) == (("leaf", 20), ("salve", "hill"))
    assert refusal(bench, 1, "play", card="salve").rule == "PK-6"
    assert bench.view()["waiting_on"] == [0]


def test_pk6_a_terrain_holds_for_both_players_until_the_next():
    bench = position(side("ember", hand=["kiln"]), side(fighter("witch", damage=90), "witch", hand=["hill"]))
    bench.move(1, "play", card="hill")
    assert [one["active"]["hp"] for one in bench.view()["state"]["sides"]] == [120, 120]
    bench.move(0, "attack", move="Tap")
    bench.move(0, "play", card="kiln")
    assert bench.view()["scores"] == [1, 0]
    bench.move(1, "promote", place=1)
    bench.move(1, "attack", move="Tap")
    bench.move(0, "attack", move="Tap")
    assert (team(bench.ours), team(bench.theirs)) == ([("ember", 20)], [("witch", 30)])


def afflicted(condition):
    """Seat 1's turn, just after seat 0 gave its active the condition."""
    bench = position(side("witch"), side("witch", "leaf"))
    bench.move(0, "attack", move=condition)
    return bench


def test_pk7_poison_takes_ten_after_every_turn():
    bench = afflicted("poisoned")
    bench.move(1, "end_turn")
    assert bench.theirs.active.damage == 20


def test_pk7_a_burn_takes_twenty_and_then_heads_cures_it(coins):
    coins("TH")
    bench = afflicted("burned")
    bench.move(1, "end_turn")
    bench.move(0, "end_turn")
    assert (bench.theirs.active.damage, bench.theirs.active.conditions) == (40, ())


@pytest.mark.parametrize(("condition", "flips"), [("asleep", "TH"), ("paralyzed", "")])
def test_pk7_sleep_and_paralysis_stop_attack_and_retreat_until_they_end(coins, condition, flips):
    coins(flips)
    bench = afflicted(condition)
    assert refusal(bench, 1, "attack", move="Tap").rule == refusal(bench, 1, "retreat", to=1).rule == "PK-7"
    bench.move(1, "end_turn")
    assert bench.theirs.active.conditions == ()


@pytest.mark.parametrize(("flip", "damages"), [("H", (20, 0)), ("T", (0, 30))])
def test_pk7_a_confused_attacker_flips(coins, flip, damages):
    coins(flip)
    bench = afflicted("confused")
    bench.move(1, "attack", move="Tap")
    assert ((bench.ours.active.damage, bench.theirs.active.damage), bench.state.turn) == (damages, 5)


@pytest.mark.parametrize(
    ("old", "new"), [("asleep", "confused"), ("confused", "paralyzed"), ("paralyzed", "confused")]
)
def test_pk7_sleep_confusion_and_paralysis_replace_each_other(old, new):
    bench = position(side("witch"), side(fighter("leaf", conditions=["poisoned", old])))
    bench.move(0, "attack", move=new)
    assert bench.theirs.active.conditions == ("poisoned", new)


@pytest.mark.parametrize("move", [{"type": "retreat", "to": 1}, {"type": "evolve", "card": "flame", "on": 0}])
def test_pk7_the_bench_and_evolving_cure_everything(move):
    sick = fighter("ember", energy=["Fire"], conditions=["poisoned", "burned", "confused"])
    bench = position(side(sick, "leaf", hand=["flame"]))
    bench.move(0, move)
    assert [one.conditions for _, one in bench.ours.fighters] == [(), ()]


@pytest.mark.parametrize(
    ("card", "damage", "points"), [("witch", 79, 0), ("witch", 80, 1), ("big", 80, 2), ("grand", 80, 2)]
)
def test_pk8_damage_equal_to_hp_knocks_out_and_an_ex_or_gx_is_worth_two(card, damage, points):
    bench = position(side("witch"), side(fighter(card, damage=damage), "leaf"))
    bench.move(0, "attack", move="Tap")
    assert bench.view()["scores"] == [points, 0]


def test_pk8_an_active_that_falls_between_turns_is_replaced_before_the_next():
    dying = fighter("flame", damage=140, under=["ember"], conditions=["poisoned"])
    bench = position(side(dying, "leaf"), side(dying, "leaf"))
    bench.move(0, "end_turn")
    assert (bench.ours.discard, bench.ours.fallen) == (("ember", "flame"), ("ember",))
    assert refusal(bench, 0, "end_turn").rule == "PK-8"
    assert refusal(bench, 1, "promote", place=1).rule == "ALL-1"
    bench.move(0, "promote", place=1)
    bench.move(1, "promote", place=1)
    assert (bench.state.turn, bench.view()["scores"]) == (4, [1, 1])


@pytest.mark.parametrize(
    ("ours", "theirs", "expected"),
    [
        (side("ember", "leaf", points=4), side("witch", "leaf"), None),
        (side("ember", "leaf", points=4), side("big", "leaf"), ([0], "points")),
        (side("ember", "leaf"), side("witch", hand=["leaf"], points=3), ([0], "no_pokemon")),
        (side("ember", points=2), side("witch"), ([], "no_pokemon")),
        (side("ember", "leaf", points=5), side("big", "leaf", points=5), ([], "points")),
        (side("ember", points=5), side("witch", "leaf"), ([], "points")),
    ],
)
def test_pk8_how_a_match_ends(ours, theirs, expected):
    bench = position(ours, theirs)
    bench.move(0, "attack", move="Burst")
    assert outcome(bench) == expected


def test_a_foul_can_cost_a_prize_point():
    bench = position(side("ember", points=5))
    bench.rule("foul", seat=1, offence="other", penalty="point")
    assert outcome(bench) == ([0], "points")


def with_prose(hand=()):
    ours = side(
        fighter("inv1-sprigget", damage=40, energy=["Grass"] * 2), hand=[f"inv1-{card}" for card in hand]
    )
    return Position(COMMON_CARDS, ours, side(fighter("inv1-cindrake-gx", energy=["Fire"])))


def test_pk9_a_statement_is_carried_out_and_logged_beside_the_text(coins):
    coins("H")
    bench = with_prose()
    bench.move(
        0, "attack", move="Poke", effects=[{"type": "coin", "heads": [{"type": "damage", "amount": 20}]}]
    )
    assert bench.theirs.active.damage == 10 + 20 + 20
    assert (
        "Poke reads “On heads this does another 20.” "
        "Ada states: Flip a coin (heads: deal 20 to the opposing active). Ada flips heads."
    ) in bench.log(1)[-1]["text"]
    bench.dispute(1, bench.version, rule="PK-9")
    assert bench.view()["status"] == "paused"


def test_pk9_no_statement_is_logged_as_no_effect():
    bench = with_prose(["tonic"])
    bench.move(0, "play", card="inv1-tonic")
    assert "Tonic reads “One of yours gets 30 better.” Ada states: No effect." in bench.log()[-1]["text"]


def test_pk9_multiplied_damage_must_be_stated_and_is_not_dealt_besides(coins):
    coins("T")
    bench = with_prose()
    assert refusal(bench, 0, "attack", move="Pelt").rule == "PK-9"
    bench.move(0, next(move for move in bench.view(0)["legal_moves"] if move.get("move") == "Pelt"))
    assert bench.theirs.active.damage == 0


def test_pk9_a_stated_terrain_and_a_stated_ability_last():
    bench = with_prose(["orchard", "boughgét", "tonic"])
    bench.move(0, "play", card="inv1-tonic", effects=[{"type": "heal", "amount": 30}])
    bench.move(0, "play", card="inv1-orchard", effects=[{"type": "more_hp", "amount": 20}])
    bench.move(0, "evolve", card="inv1-boughgét", on=0, effects=[{"type": "damage_taken", "amount": -10}])
    for _ in range(2):
        bench.move(0, "end_turn")
        bench.move(1, "attack", move="Huff", effects=[{"type": "damage", "amount": 50}])
    active = bench.view()["state"]["sides"][0]["active"]
    assert (active["hp"], active["damage"]) == (90 + 20, 40 - 30 + 2 * (50 - 10))


def test_pk9_nothing_is_stated_for_typed_or_plain_cards_or_beyond_the_vocabulary():
    more = [{"type": "damage", "amount": 900}]
    assert refusal(position(side("ember")), 0, "attack", move="Tap", effects=more).rule == "PK-9"
    assert (
        refusal(position(side("ember", hand=["salve"])), 0, "play", card="salve", effects=more).rule == "PK-9"
    )
    for effects in ([{"type": "draw"}], more * 21, [{"type": "more_hp", "amount": 10}]):
        refused = refusal(with_prose(), 0, "attack", move="Poke", effects=effects)
        assert (refused.code, refused.rule) == ("invalid", "PK-9")
