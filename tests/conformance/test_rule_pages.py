import msgspec
import pytest

from domain.games.common_rules import rules_of
from domain.games.registry import GAMES
from scripts.rule_pages import FOLDER, pages
from tests.conformance.playout import API_WORDS


def test_the_rule_pages_are_current():
    stored = {path.name: path.read_text("utf-8") for path in FOLDER.iterdir()}
    assert stored == pages(), "write them with `python -m scripts.rule_pages`"


def test_a_ruling_is_set_apart_from_the_authors_rule():
    assert (
        "The higher roll attacks.\n\n> **Ruling:** Equal rolls are made again." in pages()["pebble_poking.md"]
    )


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_what_players_read_of_a_game_names_no_field(game):
    schema = msgspec.json.schema(game.settings_type)["$defs"][game.settings_type.__name__]
    settings = [one for one in schema["properties"].values() if not one.get("readOnly")]
    texts = [
        game.about,
        schema.get("description", ""),
        *(f"{one['title']} {one['description']}" for one in settings),
        *(f"{rule.text} {rule.ruling}" for rule in rules_of(game).values()),
    ]
    assert not API_WORDS.findall(" ".join(texts))
