from collections import Counter

import pytest

from domain.games.jokemon.starter import STARTER
from tests.support.battles import Position, fighter, outcome, refusal, shelved, side, team
from tests.support.matches import Bench

RECOIL = {"type": "damage", "amount": 100, "target": "self"}
CARDS = [
    {
        "kind": "jokemon",
        "name": "Gag",
        "hp": 50,
        "moves": [
            {"name": "Poke", "damage": 20},
            {"name": "Boom", "damage": 100, "effects": [RECOIL]},
            {"name": "Shove", "damage": 20, "effects": [{"type": "switch", "whose": "opponent"}]},
            {"name": "Quake", "damage": 60, "effects": [RECOIL | {"target": "whole_bench"}]},
        ],
    },
    {"kind": "jokemon", "name": "Pun", "hp": 30, "moves": [{"name": "Groan", "damage": 10}]},
    {"kind": "item", "name": "Pie", "effects": [{"type": "damage", "amount": 40}]},
    {"kind": "skill", "name": "Wit", "effects": [{"type": "damage_dealt", "amount": 10}]},
    {"kind": "tool", "name": "Hat", "effects": [{"type": "more_hp", "amount": 20}]},
    {"kind": "tool", "name": "Belt", "effects": [{"type": "slots", "kind": "tool", "count": 2}]},
]
PRIZES = ["pie", "wit", "hat"]


def team_of(*fighters, **piles):
    return side(*fighters, **{"prizes": PRIZES, "deck": ["pun", "pie"], **piles})


def position(ours, theirs=None, **options):
    return Position(CARDS, ours, theirs or team_of("gag"), **options)


def unstarted(seed=0, **settings):
    return Bench("jokemon", settings={"card_set": shelved(CARDS), **settings}, seed=seed)


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        ({"gag": 8}, "9 to 60 cards, not 8"),
        (["gag"] * 61, "9 to 60 cards, not 61"),
        (["gag"] * 700, "9 to 60 cards, not 700"),
        ({"gag": 4, "pie": 5}, "5 Jokemon or more, not 4"),
        ({"gag": 8, "riddle": 1}, "no card 'riddle'"),
    ],
)
def test_jo1_a_deck_has_a_size_and_enough_jokemon(cards, cause):
    refused = refusal(unstarted(), 0, "bring_deck", cards=cards)
    assert (refused.rule, refused.facts) == ("JO-1", {"field": "cards"}) and cause in refused.detail


def test_jo1_decks_are_shuffled_prizes_set_out_and_five_drawn():
    bench = unstarted()
    bench.move(0, "bring_deck", cards={"Gag": 5, "pie": 4})
    assert bench.view()["waiting_on"] == [1]
    bench.move(1, "bring_deck", cards=["gag"] * 30 + ["pun"] * 30)
    sides = bench.state.sides
    assert [(len(one.prizes), len(one.hand), len(one.deck)) for one in sides] == [(4, 5, 0), (4, 5, 51)]
    assert Counter(sides[0].prizes + sides[0].hand) == {"gag": 5, "pie": 4}
    assert sorted(sides[1].deck) != list(sides[1].deck)


def test_jo1_the_first_actives_are_chosen_in_secret_and_shown_together():
    bench = unstarted()
    bench.move(0, "bring_deck", cards={"gag": 5, "pie": 4})
    bench.move(1, "bring_deck", cards={"pun": 9})
    assert "pie" in bench.state.sides[0].hand
    assert refusal(bench, 0, "choose_active", card="pie").rule == "JO-1"
    assert refusal(bench, 0, "end_turn").rule == "JO-1"
    bench.move(0, "choose_active", card="gag")
    assert "gag" not in str([bench.view(1)["state"], [entry["events"] for entry in bench.log(1)]]).lower()
    assert refusal(bench, 0, "choose_active", card="gag").rule == "ALL-1"
    bench.move(1, "choose_active", card="pun")
    assert [team(one) for one in bench.state.sides] == [[("gag", 0)], [("pun", 0)]]
    assert (bench.state.turn, bench.view()["waiting_on"]) == (1, [0])


def test_jo1_nobody_waits_for_a_player_who_drew_no_jokemon():
    bench = unstarted(prizes=1)
    bench.move(0, "bring_deck", cards={"gag": 2, "pie": 58})
    bench.move(1, "bring_deck", cards={"pun": 9})
    assert bench.state.sides[0].hand == ("pie",) * 5
    bench.move(1, "choose_active", card="pun")
    assert (bench.state.turn, bench.state.sides[0].active) == (1, None)


def test_jo2_a_turn_opens_with_a_draw_and_an_empty_deck_does_no_harm():
    bench = position(team_of("gag", deck=[]))
    bench.move(0, "end_turn")
    assert (bench.theirs.hand, bench.theirs.deck) == (("pun",), ("pie",))
    bench.move(1, "end_turn")
    assert (bench.ours.hand, bench.state.turn, outcome(bench)) == ((), 5, None)


def test_jo2_only_the_very_first_turn_has_no_attack_or_retreat():
    bench = position(team_of("gag", "pun"), turn=1)
    assert [move["type"] for move in bench.view(0)["legal_moves"]] == ["end_turn"]
    assert refusal(bench, 0, "attack", move="Poke").rule == "JO-2"
    assert refusal(bench, 0, "retreat", to=1).rule == "JO-2"
    bench.move(0, "end_turn")
    bench.move(1, "attack", move="Poke")
    assert team(bench.ours) == [("gag", 20), ("pun", 0)]


def test_jo3_an_item_acts_and_is_discarded_and_the_turn_goes_on():
    bench = position(team_of("gag", hand=["pie", "pun"]))
    assert refusal(bench, 0, "play", card="hat").rule == "JO-3"
    bench.move(0, "play", card="pie")
    assert (bench.ours.hand, bench.ours.discard, team(bench.theirs)) == (("pun",), ("pie",), [("gag", 40)])
    assert bench.view()["waiting_on"] == [0]


def test_jo3_the_bench_holds_five():
    bench = position(team_of("gag", *["pun"] * 4, hand=["gag", "gag"]))
    bench.move(0, "play", card="gag")
    assert bench.ours.bench[4].card == "gag"
    assert refusal(bench, 0, "play", card="gag").rule == "JO-3"


def test_jo3_one_skill_and_one_tool_each_unless_a_card_makes_room():
    bench = position(team_of("gag", "pun", hand=["wit", "wit", "belt", *["hat"] * 4]))
    bench.move(0, "play", card="wit")
    bench.move(0, "play", card="hat")
    assert [refusal(bench, 0, "play", card=card).rule for card in ("wit", "hat")] == ["JO-3"] * 2
    for card in ("belt", "hat", "hat"):
        bench.move(0, "play", card=card, on=1)
    assert [refusal(bench, 0, "play", card="hat", on=on).rule for on in (1, 2)] == ["JO-3"] * 2
    ours = bench.view()["state"]["sides"][0]
    assert (ours["active"]["hp"], ours["bench"][0]["hp"]) == (70, 70)


def test_jo3_without_an_active_a_jokemon_must_be_played_first():
    bench = position(team_of(None, hand=["pie", "pun"]))
    assert bench.view(0)["legal_moves"] == [{"type": "play", "card": "pun", "seat": 0}]
    assert refusal(bench, 0, "play", card="pie").rule == refusal(bench, 0, "end_turn").rule == "JO-3"
    bench.move(0, "play", card="pun")
    assert bench.ours.active.card == "pun"


def test_jo4_an_attack_deals_its_damage_then_does_what_it_says_and_ends_the_turn():
    bench = position(team_of(fighter("gag", attached=["wit"])), team_of("gag", "pun", "pun"))
    assert refusal(bench, 0, "attack", move="Groan").rule == "JO-4"
    assert refusal(bench, 0, "attack", move="Poke", target=1).rule == "JO-4"
    assert refusal(bench, 0, "attack", move="Shove", target=3).rule == "JO-4"
    bench.move(0, "attack", move=2, target=2)
    assert team(bench.theirs) == [("pun", 0), ("pun", 0), ("gag", 30)]
    assert bench.view()["waiting_on"] == [1]


def test_jo4_an_attack_needs_an_active_on_both_sides():
    assert refusal(position(team_of("gag"), team_of(None)), 0, "attack", move="Poke").rule == "JO-4"
    assert refusal(position(team_of(None)), 0, "attack", move="Poke").rule == "JO-4"


def test_jo5_damage_equal_to_hp_leaves_a_jokemon_standing():
    bench = position(team_of("gag"), team_of(fighter("gag", damage=30)))
    bench.move(0, "attack", move="Poke")
    assert (team(bench.theirs), bench.view()["scores"]) == ([("gag", 50)], [0, 0])


def test_jo5_a_knockout_gives_the_top_prize_and_the_owner_picks_the_next_active():
    bench = position(team_of("gag"), team_of(fighter("gag", damage=51, attached=["hat"]), "gag", "pun"))
    bench.move(0, "attack", move="Poke")
    assert (bench.theirs.discard, bench.ours.hand, bench.view()["scores"]) == (
        ("gag", "hat"),
        ("pie",),
        [1, 0],
    )
    assert refusal(bench, 1, "end_turn").rule == refusal(bench, 1, "promote", place=3).rule == "JO-5"
    assert bench.theirs.hand == ()
    bench.move(1, "promote", place=2)
    assert (team(bench.theirs), bench.theirs.hand) == ([("pun", 0), ("gag", 0)], ("pun",))
    assert refusal(bench, 1, "promote", place=1).rule == "JO-5"


def test_jo5_after_a_knockout_by_an_item_the_turn_goes_on():
    bench = position(team_of("gag", hand=["pie"]), team_of("pun", "gag"))
    bench.move(0, "play", card="pie")
    assert refusal(bench, 0, "attack", move="Poke").rule == "ALL-1"
    bench.move(1, "promote", place=1)
    assert (bench.state.turn, bench.view()["waiting_on"]) == (3, [0])


@pytest.mark.parametrize("seat", [0, 1])
def test_jo5_when_both_actives_fall_the_player_whose_turn_it_is_picks_first(seat):
    bench = position(team_of("gag", "pun"), team_of("gag", "pun"), turn=3 + seat)
    bench.move(seat, "attack", move="Boom")
    assert refusal(bench, 1 - seat, "promote", place=1).rule == "ALL-1"
    bench.move(seat, "promote", place=1)
    bench.move(1 - seat, "promote", place=1)
    assert bench.state.turn == 4 + seat


def test_jo6_a_retreat_swaps_with_the_bench_and_ends_the_turn():
    bench = position(team_of(fighter("gag", damage=10), "pun"))
    assert [refusal(bench, 0, "retreat", to=to).rule for to in (0, 2)] == ["JO-6"] * 2
    bench.move(0, "retreat", to=1)
    assert (team(bench.ours), bench.view()["waiting_on"]) == ([("pun", 0), ("gag", 10)], [1])


@pytest.mark.parametrize(
    ("move", "ours", "theirs", "expected"),
    [
        ("Quake", team_of("gag", prizes=["pie"]), team_of("gag", "pun", "pun"), ([0], "prizes")),
        ("Boom", team_of("gag", prizes=["pie"]), team_of("gag", prizes=["pie"], points=2), ([], "prizes")),
        ("Quake", team_of("gag"), team_of("gag"), None),
        ("Quake", team_of("gag"), team_of("gag", deck=[], hand=["pun"]), None),
        ("Quake", team_of("gag"), team_of("gag", deck=["pie"], points=3), ([0], "no_jokemon")),
        ("Boom", team_of("gag", deck=[], prizes=["pie"]), team_of("gag"), ([0], "prizes")),
        ("Boom", team_of("gag", deck=[], points=1), team_of("gag", deck=[]), ([], "no_jokemon")),
        (
            "Boom",
            team_of("gag", deck=[], prizes=["pun", "pie"]),
            team_of("gag", deck=[]),
            ([0], "no_jokemon"),
        ),
    ],
)
def test_jo7_how_a_match_ends(move, ours, theirs, expected):
    bench = position(ours, theirs)
    bench.move(0, "attack", move=move)
    assert outcome(bench) == expected


def test_a_rewind_shuffles_deck_and_prizes_anew_and_leaves_the_hands():
    bench = Bench("jokemon")
    for seat, deck in enumerate(STARTER.decks):
        bench.move(seat, "bring_deck", deck=deck.name)
    dealt, version = bench.state.sides, bench.version
    bench.move(0, bench.view(0)["legal_moves"][0])
    bench.rule("rewind", to_version=version)
    bench.ready()
    for was, now in zip(dealt, bench.state.sides, strict=True):
        assert now.deck != was.deck and Counter(now.deck) == Counter(was.deck)
        assert (now.hand, Counter(now.prizes)) == (was.hand, Counter(was.prizes))


def test_only_the_decks_that_suit_the_prizes_are_offered():
    small = {"name": "Small", "cards": {"gag": 7}}
    id = shelved({"cards": CARDS, "decks": [small]})
    for prizes, offered in [(2, "Small"), (3, "Example deck"), (6, "Example deck")]:
        bench = Bench("jokemon", settings={"card_set": id, "prizes": prizes, "ready_decks": ["Forged"]})
        assert bench.view(0)["legal_moves"] == [{"type": "bring_deck", "deck": offered, "seat": 0}]
        bench.move(0, "bring_deck", deck=offered)


def test_jo1_a_sets_own_deck_may_have_the_name_of_the_example():
    gag = {"kind": "jokemon", "name": "Gag", "hp": 50}
    id = shelved({"cards": [gag], "decks": [{"name": "Example deck", "cards": {"gag": 7}}]})
    for prizes, offered, size in [(2, "Example deck", 7), (3, "Example deck 2", 12)]:
        bench = Bench("jokemon", settings={"card_set": id, "prizes": prizes})
        assert bench.state.settings.ready_decks == (offered,)
        bench.move(0, "bring_deck", deck=offered)
        assert len(bench.state.sides[0].deck) == size


@pytest.mark.parametrize("copies", [0, -1, 61, 10**15])
def test_jo1_a_wrong_number_of_copies_names_the_card(copies):
    refused = refusal(Bench("jokemon"), 0, "bring_deck", cards={"escapea": 9, "Glue Gnu": copies})
    assert refused.rule == "JO-1" and "Glue Gnu" in refused.detail and "1 to 60" in refused.detail
