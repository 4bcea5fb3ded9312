from typing import get_args

import pytest

from domain.card_sets.starters import STARTERS
from domain.games.battles.effects import Effect, within
from domain.games.jokemon.starter import STARTER as JOKES
from tests.bench.endings import bot_for, play

NOT_ITS_OWN = {"jokemon": {"status", "revive"}, "pokemon_tcg": {"draw", "slots"}}
every_starter = pytest.mark.parametrize("starter", STARTERS.values(), ids=STARTERS)


def test_jokemon_has_thirty_cards_of_all_four_kinds_and_a_joke_on_each():
    assert len(JOKES.cards) >= 30 and all(card.flavor for card in JOKES.cards)
    assert {card.kind for card in JOKES.cards} == {"jokemon", "item", "skill", "tool"}


@every_starter
def test_each_ready_deck_uses_every_effect_of_its_game(starter):
    vocabulary = {effect.__struct_config__.tag for effect in get_args(Effect)} - NOT_ITS_OWN[starter.game]
    ready = starter.decks or starter.kits
    assert len(ready) == 2
    for deck in ready:
        cards = [card for card in starter.cards if card.id in deck.cards]
        sources = cards + [move for card in cards for move in getattr(card, "moves", ())]
        effects = [effect for source in sources for effect in within(source.effects)]
        assert {effect.__struct_config__.tag for effect in effects} == vocabulary
        assert {one.target for one in effects if one.__struct_config__.tag == "damage"} >= {"active", "self"}


@every_starter
def test_even_simple_bots_play_to_a_real_end(starter):
    for seed, bot in enumerate([lambda view, chance: view["legal_moves"][0], None, bot_for(starter.game)]):
        assert play(starter.game, seed, lambda seat, bot=bot: bot).play.result.reason != "move_limit"
