from scripts.rule_pages import FOLDER, pages


def test_the_rule_pages_are_current():
    stored = {path.name: path.read_text("utf-8") for path in FOLDER.iterdir()}
    assert stored == pages(), "write them with `python -m scripts.rule_pages`"


def test_a_ruling_is_set_apart_from_the_authors_rule():
    assert (
        "The higher roll attacks.\n\n> **Ruling:** Equal rolls are made again." in pages()["pebble_poking.md"]
    )
