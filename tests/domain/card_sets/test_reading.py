import codecs
import json
import os
import re
from copy import deepcopy
from pathlib import Path

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from domain.card_sets.reading import read_card_set
from domain.card_sets.starters import STARTERS
from domain.games.battles.cards import CardMove, CardSet, PokemonCard, Resistance, Weakness
from domain.games.jokemon import decks
from domain.games.pokemon_tcg import kits
from domain.refusal import Refusal
from tests.support.battles import COMMON_CARDS, common_pokemon, read
from tests.support.matches import Bench, plain

GAG = {"kind": "jokemon", "name": "Gag", "hp": 50, "moves": [{"name": "Poke", "damage": 20}]}
HIT = {"type": "damage", "amount": 10}
COMMON_TEXT = json.dumps(COMMON_CARDS, ensure_ascii=False, indent=1)


def refusal_of(content, **options):
    with pytest.raises(Refusal) as raised:
        read_card_set(content if isinstance(content, bytes) else json.dumps(content).encode(), **options)
    return raised.value


def item(*effects):
    return {"kind": "item", "name": "Odd", "effects": effects}


def coin(*heads, times=1):
    return {"type": "coin", "heads": heads, "times": times}


def odd_pokemon(**fields):
    return common_pokemon("Odd", 50) | fields


def test_the_common_format_is_read_field_by_field():
    reading = read(COMMON_CARDS)
    sprigget, boughget, cindrake, *trainers = reading.card_set.cards
    assert boughget == PokemonCard(
        id="inv1-boughgét",
        name="Boughgét",
        hp=90,
        text="Bark: Attacks do 10 less to it.",
        types=("Grass",),
        evolves_from="Sprigget",
        moves=(
            CardMove("Thump", 30, cost=("Grass", "Colorless")),
            CardMove("Stare", 0, "Whoever is looked at dozes off."),
        ),
        resistances=(Resistance("Water", 20),),
    )
    assert [(move.damage, move.damage_sign) for move in sprigget.moves] == [(10, "+"), (20, "×")]
    assert (sprigget.retreat_cost, sprigget.weaknesses) == (1, (Weakness("Fire", times=2),))
    assert (cindrake.mark, [move.gx for move in cindrake.moves], cindrake.text) == ("GX", [False, True], "")
    assert cindrake.weaknesses[0].worsened(30) == 50
    assert [card.kind for card in trainers] == ["heal", "terrain", "supporter"]
    assert reading.card_set.game == "pokemon_tcg" and "Grass Energy" in reading.notes[0]


@pytest.mark.parametrize(
    "content",
    [
        codecs.BOM_UTF8 + COMMON_TEXT.encode(),
        COMMON_TEXT.encode("utf-16"),
        COMMON_TEXT.encode("utf-16-be"),
        COMMON_TEXT.encode("cp1252"),
        COMMON_TEXT.replace("\n", "\r\n").encode(),
        COMMON_TEXT.replace("é", "e\u0301").replace("×", "x").replace("-20", "−20").encode(),
        COMMON_TEXT.replace('"60"', "60").replace("Pokémon", "Pokemon").replace('"Fire"', '"fire"').encode(),
        f'{{"data": {COMMON_TEXT}, "page": 1, "pageSize": 250, "totalCount": 7}}'.encode(),
        f'{{"cards": {COMMON_TEXT}}}'.encode(),
        COMMON_TEXT.replace('"60"', "60.0")
        .replace("Stage 1", "Stage\xa01")
        .replace("Flip two", "Flip\xa0two")
        .encode(),
        f'{{"data": {{"cards": {COMMON_TEXT}}}}}'.encode(),
        json.dumps([{"evolvesFrom": None, "attacks": None, **card} for card in COMMON_CARDS * 2]).encode(),
    ],
    ids=range(12),
)
def test_a_file_as_people_have_it_reads_like_a_clean_one(content):
    assert read_card_set(content).card_set == read(COMMON_CARDS).card_set


def test_a_single_card_and_the_formats_first_version_are_read():
    assert read({"data": COMMON_CARDS[0]}).card_set.cards == read(COMMON_CARDS).card_set.cards[:1]
    stadium = {"name": "Yard", "supertype": "Trainer", "subtype": "Stadium", "hp": "None", "text": ["Wide."]}
    _, yard = read({"cards": [COMMON_CARDS[0], stadium]}).card_set.cards
    assert (yard.id, yard.kind, yard.text) == ("yard", "terrain", "Wide.")


def test_an_evolution_without_its_basic_is_kept_with_a_note():
    assert read(COMMON_CARDS[1:3]).notes == ["What these evolve from is not in the set: Boughgét."]


def test_cards_without_ids_get_free_ones_and_typed_effects_get_words():
    cards = read([GAG, GAG, GAG | {"id": "gag-2"}, item(coin(HIT))]).card_set.cards
    assert [card.id for card in cards] == ["gag", "gag-3", "gag-2", "odd"]
    assert cards[3].text == "Flip a coin (heads: deal 10 to the opposing active)."


@pytest.mark.parametrize("starter", STARTERS.values(), ids=STARTERS)
def test_a_starter_set_passes_as_an_upload(starter):
    assert read(plain(starter) | {"id": "c_old", "card_count": 1}).card_set == starter


@pytest.mark.parametrize(
    ("card", "field", "cause"),
    [
        (GAG | {"name": "Odd", "hp": 0}, "hp", ">= 1"),
        (GAG | {"name": "Odd", "hp": "lots"}, "hp", "expected `int`, got `str`"),
        (GAG | {"name": "Odd", "hp": None}, "hp", "missing"),
        (GAG | {"name": "Odd", "efects": []}, "efects", "no such field"),
        (GAG | {"name": "Odd", "kind": "spell"}, "kind", "none of: jokemon, item, skill, tool"),
        ({"name": "Odd"}, "kind", "missing"),
        (GAG | {"name": "Odd", "kind": "pokemon"}, "kind", "this set is for jokemon"),
        (GAG | {"name": "Odd", "id": "first"}, "id", "an earlier card"),
        (GAG | {"name": "Odd", "text": "\x00"}, "text", "U+0000"),
        (GAG | {"name": "Odd", "flavor": "\x1b[2J"}, "flavor", "U+001B"),
        (GAG | {"name": "Odd", "moves": [{"name": "A\nB"}]}, "moves[0].name", "one line"),
        (GAG | {"name": "Odd", "moves": [{"name": "A"}] * 2}, "moves[1].name", "two moves"),
        (
            GAG | {"name": "Odd", "moves": [{"name": "A", "cost": ["Fire"]}]},
            "moves[0].cost",
            "only a Pokémon",
        ),
        (item({"type": "explode"}), "effects[0].type", "none of: damage, heal"),
        (item(HIT | {"amount": 1001}), "effects[0].amount", "<= 1000"),
        (item(HIT, {"type": "revive"}), "effects[1]", "jokemon has no `revive`"),
        (item(coin({"type": "status", "condition": "asleep"})), "effects[0].heads[0]", "no `status`"),
        (item({"type": "more_hp", "amount": 10}), "effects[0]", "stays in play"),
        (
            item(coin({"type": "slots", "kind": "tool"})) | {"kind": "tool"},
            "effects[0].heads[0]",
            "on a coin",
        ),
        (item(*[HIT] * 21), "effects", "more than 20"),
        (item(coin(coin(coin(coin(HIT))))), "effects[0].heads[0].heads[0].heads[0]", "more than 3 deep"),
        (item(coin(coin(HIT, times=5), times=10)), "effects", "110 flips and effects"),
    ],
)
def test_a_bad_card_is_refused_with_its_name_its_field_and_the_cause(card, field, cause):
    refused = refusal_of([GAG | {"id": "first"}, card])
    assert refused.detail.startswith(f"Card 2 ('Odd'), field `{field}`: ") and cause in refused.detail
    assert (refused.code, refused.facts) == ("invalid", {"card": "Odd", "number": 2, "field": field})


def test_effects_may_reach_their_limits():
    cards = [item(*[HIT] * 20), item(coin(coin(coin(HIT)))), item(coin(*[HIT] * 9, times=10))]
    assert len(read([GAG, *cards]).card_set.cards) == 4


@pytest.mark.parametrize(
    ("card", "field", "cause"),
    [
        (odd_pokemon(hp="many"), "hp", "'many' is not a whole number"),
        (odd_pokemon(hp="0"), "hp", ">= 1"),
        (odd_pokemon(hp=None), "hp", "missing"),
        (odd_pokemon(supertype="Wizard"), "supertype", "none of"),
        (odd_pokemon(supertype=None), "supertype", "missing"),
        (odd_pokemon(subtypes=["Stage 1"]), "evolvesFrom", "missing"),
        (odd_pokemon(subtypes=["Stage 1"], evolvesFrom="Odd"), "evolvesFrom", "from itself"),
        (odd_pokemon(retreatCost=["Cheese"]), "retreatCost[0]", "'Cheese' is none of: Grass"),
        (odd_pokemon(attacks=[{"name": "A", "damage": "lots"}]), "attacks[0].damage", "'lots' is not damage"),
        (odd_pokemon(attacks=[{"name": "A", "damage": -10}]), "attacks[0].damage", "is not damage"),
        (odd_pokemon(attacks=[{"name": "A", "text": "\x07"}]), "attacks[0].text", "U+0007"),
        (
            odd_pokemon(weaknesses=[{"type": "Fire", "value": "very"}]),
            "weaknesses[0].value",
            "not a weakness",
        ),
        (
            odd_pokemon(resistances=[{"type": "Fire", "value": "×2"}]),
            "resistances[0].value",
            "not a resistance",
        ),
        (odd_pokemon(id="inv1-sprigget"), "id", "an earlier card"),
        ({"kind": "heal", "name": "Odd", "effects": [{"type": "draw"}]}, "effects[0]", "no `draw`"),
    ],
)
def test_a_bad_pokemon_card_is_refused_in_the_words_of_its_own_format(card, field, cause):
    detail = refusal_of([COMMON_CARDS[0], card]).detail
    assert detail.startswith(f"Card 2 ('Odd'), field `{field}`: ") and cause in detail


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b'[{"kind": "item"\n"name": "Gag"}]', "line 2, column 1"),
        (b"[" * 33 + b"]" * 33, "nested more than 32"),
        (b"[" * 100_000, "nested more than 32"),
        (b"[" + b"1" * 5000 + b"]", "far too long"),
        (b'[{"name": "\\ud800"}]', "half of a character"),
        (b'[{"name": "Gag", "hp": 1, "hp": 2}]', "'hp' of 'Gag' is given twice"),
        (codecs.BOM_UTF16_LE + b"[", "not valid utf-16"),
        ({"name": "Nothing"}, "a list of cards"),
        ([], "1 to 10,000 cards"),
        ([GAG] * 10_001, "has 10,001"),
        ([GAG, 7], "Card 2: a card is a JSON object"),
        ([item(HIT)], "no Jokemon"),
        (COMMON_CARDS[1:2], "no Basic"),
        (COMMON_CARDS[-1:], "only Energy"),
        ({"cards": [GAG], "dekcs": []}, "`dekcs`: there is no such field"),
        ({"cards": [GAG], "game": "orbs"}, "jokemon, pokemon_tcg"),
        ({"cards": [GAG], "kits": [{"name": "K"}]}, "has `decks`, not `kits`"),
        (
            {"cards": [GAG], "decks": [{"name": "D", "cards": {"gag": 5}}]},
            "Deck 1 ('D'), field `cards`: for 1 prize",
        ),
        ({"cards": [GAG], "decks": [{"name": "D", "cards": {"gag": 6}}] * 2}, "Deck 2 ('D'), field `name`"),
        ({"cards": [GAG], "decks": [{"name": "D", "cards": ["pun"]}]}, "no card 'pun'"),
        ({"cards": [GAG, GAG], "decks": [{"name": "D", "cards": {"GAG": 9}}]}, "give one's id: gag, gag-2"),
        ({"cards": COMMON_CARDS, "kits": [{"name": "K", "heal": "Gardener"}]}, "Kit 1 ('K'), field `heal`"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_set_is_refused_with_the_cause(content, cause):
    assert cause in refusal_of(content).detail


def test_the_query_names_the_set_and_its_game():
    assert read({"name": "Old", "cards": [GAG]}, name="New", game="jokemon").card_set.name == "New"
    assert "this set is for pokemon_tcg" in refusal_of([GAG], game="pokemon_tcg").detail
    assert "another game" in refusal_of({"game": "jokemon", "cards": [GAG]}, game="pokemon_tcg").detail


def is_refused_or_playable(content):
    try:
        card_set = read_card_set(content).card_set
    except Refusal as refusal:
        assert refusal.code in ("invalid", "malformed") and len(refusal.detail) < 2000
        msgspec.json.encode([refusal.detail, refusal.facts])
        return
    assert msgspec.json.decode(msgspec.json.encode(card_set), type=CardSet) == card_set
    cards = {card.id: card for card in card_set.cards}
    if card_set.game == "jokemon":
        decks.check_deck(decks.example_deck(card_set).cards, cards, prizes=6)
    else:
        kits.check_kit(kits.example_kit(card_set), cards)


JSON_VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text()
    | st.sampled_from(["Fire", "30", "GX"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
    max_leaves=4,
)
SAMPLES = [
    {"cards": COMMON_CARDS, "kits": [{"name": "K", "ex": "Cindrake-GX", "energies": ["Fire"] * 5}]},
    plain({"name": "S", "cards": [GAG, item(coin(HIT))], "decks": [{"name": "D", "cards": {"gag": 9}}]}),
]
quickly = settings(
    max_examples=int(os.environ.get("READER_EXAMPLES", 150)), derandomize=True, deadline=None, database=None
)


@quickly
@given(st.binary(), st.integers(0, len(COMMON_TEXT)), st.integers(0, 3), st.booleans())
def test_any_bytes_give_a_playable_set_or_a_refusal(noise, at, cut, alone):
    sample = COMMON_TEXT.encode()
    is_refused_or_playable(noise if alone else sample[:at] + noise + sample[at + cut :])


@quickly
@given(st.sampled_from(range(len(SAMPLES))), st.integers(0, 10**6), JSON_VALUES)
def test_any_value_in_any_field_gives_a_playable_set_or_a_refusal(sample, place, value):
    spoilt = deepcopy(SAMPLES[sample])
    places = list(places_in(spoilt))
    holder, key = places[place % len(places)]
    holder[key] = value
    is_refused_or_playable(json.dumps(spoilt).encode())


def places_in(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places_in(value[key])


def test_the_examples_in_the_manual_hold():
    page = (Path(__file__).parents[3] / "docs/card-sets.md").read_text("utf-8")
    upload, _, problem, brought = re.findall(r"```json\n(.*?)```", page, re.S)
    assert read_card_set(upload.encode()).card_set.decks[0].name == "Rainy Day"
    spoilt = upload.replace('"damage_taken", "amount": -10', '"revive"')
    assert refusal_of(spoilt.encode()).detail == json.loads(problem)["detail"]
    for move in map(json.loads, re.split(r"\n(?=\{)", brought)):
        assert Bench("jokemon" if move["type"] == "bring_deck" else "pokemon_tcg").move(0, move)
