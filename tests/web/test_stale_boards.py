"""Two browsers at one match: what one has half chosen is refused and refreshed when the other changes its ground."""

import pytest
from playwright.sync_api import expect

from tests.support.playing import Table, button, key_press, keyed, seated, shows

CHANGED = "The table changed"
CARDS = [
    {"kind": "pokemon", "id": "fern", "name": "Fern", "hp": 90, "moves": [{"name": "Nip", "damage": 40}]},
    {"kind": "pokemon", "id": "moss", "name": "Moss", "hp": 90, "moves": [{"name": "Nip", "damage": 40}]},
    {"kind": "heal", "id": "tonic", "name": "Tonic", "effects": [{"type": "heal", "amount": 30}]},
    {"kind": "heal", "id": "tea", "name": "Tea", "text": "Heal 30 damage."},
    {"kind": "heal", "id": "gust", "name": "Gust", "effects": [{"type": "switch", "whose": "opponent"}]},
]


def battle(api, visit, heal):
    """Ada's Fern is active and hurt, and her Moss is benched. It is her turn, and Bo holds a Gust."""
    card_set = api.post("/v1/card-sets", {"name": "Garden", "game": "pokemon_tcg", "cards": CARDS})["id"]
    table = Table(api, visit, "pokemon_tcg", card_set=card_set)
    for seat, card in enumerate((heal, "gust")):
        kit = {"pokemon": ["fern", "moss"], "heal": card, "energies": ["Grass"] * 5}
        table.move(seat, {"type": "bring_kit", **kit})
    for seat in (0, 1):
        table.move(seat, {"type": "choose_active", "card": "fern"})
    table.move(0, {"type": "bench", "card": "moss"})
    table.move(0, {"type": "end_turn"})
    table.move(1, {"type": "attack", "move": "Nip"})
    return table


def force_a_switch(table, visit):
    bo = seated(visit, table.tokens[1])
    key_press(button(bo, "Gust, Heal"))
    key_press(button(bo.get_by_role("dialog"), "Play"))
    expect(bo.locator("dialog")).to_have_count(0)
    assert table.view()["state"]["sides"][0]["active"]["name"] == "Moss"


def without_a_feed(table, visit):
    """A phone that has not heard of anything since it opened."""
    page = table.page = visit.phone()
    page.route("**/live", lambda route: route.abort())
    page.goto(f"/play#token={table.tokens[0]}")
    shows(page, table.view()["version"])
    return page


@pytest.mark.parametrize("has_heard", [True, False])
def test_a_heal_card_heals_the_one_that_its_button_named(api, visit, has_heard):
    table = battle(api, visit, "tonic")
    ada = table.sit() if has_heard else without_a_feed(table, visit)
    dialog = ada.get_by_role("dialog")
    key_press(button(ada, "Tonic, Heal"))
    force_a_switch(table, visit)
    version = table.view()["version"]
    if has_heard:
        shows(ada, version)

    key_press(button(dialog, "Play on Fern"))
    expect(dialog.get_by_role("alert")).to_contain_text(CHANGED)
    assert table.view()["version"] == version
    healed = table.made_by(button(dialog, "Play on Fern"))["healed"]
    assert (healed["card"]["name"], healed["amount"]) == ("Fern", 30)


def test_a_statement_keeps_what_was_typed_and_asks_again_for_its_aim(api, visit):
    table = battle(api, visit, "tea")
    ada = table.sit()
    dialog = ada.get_by_role("dialog")
    key_press(button(ada, "Tea, Heal"))
    key_press(button(dialog, "Play", exact=True))
    dialog.get_by_label("Add an effect: its kind").select_option("heal")
    key_press(button(dialog, "Add an effect"))
    dialog.get_by_label("Amount").fill("30")
    aim = dialog.get_by_label("My Pokémon to heal")
    aim.select_option(label="Fern (active)")
    force_a_switch(table, visit)

    key_press(button(dialog, "State it and play"))
    expect(dialog.get_by_role("alert")).to_contain_text(CHANGED)
    aim.select_option(label="Fern (bench 1)")
    healed = table.made_by(button(dialog, "State it and play"))["healed"]
    assert (healed["card"]["name"], healed["amount"]) == ("Fern", 30)


def test_an_attack_is_not_made_by_a_fighter_that_the_page_did_not_show(api, visit):
    table = battle(api, visit, "tonic")
    ada = without_a_feed(table, visit)
    force_a_switch(table, visit)
    version = table.view()["version"]
    key_press(button(ada, "Nip 40"))
    expect(ada.locator(".board").get_by_role("alert")).to_contain_text(CHANGED)
    expect(keyed(ada, "place-0-0")).to_contain_text("Moss")
    assert table.view()["version"] == version


def test_an_orbs_order_outlasts_a_rivals_order_but_not_its_targets_leaving(api, visit):
    table = Table(api, visit, "orbs", ("Ada", "Bo", "Cy", "Di"))
    ada, bo = table.sit(), seated(visit, table.tokens[1])
    for page, rival in ((ada, "Bo"), (bo, "Cy")):
        key_press(keyed(page, "card-0"))
        key_press(button(page, f"Aim at {rival}"))
    key_press(button(bo, "Send the order"))
    shows(ada, 3)
    expect(button(ada, "aimed at Bo")).to_be_visible()

    key_press(button(bo, "Resign"))
    key_press(button(bo.get_by_role("dialog"), "Resign"))
    expect(ada.locator(".board").get_by_role("alert")).to_contain_text(CHANGED)
    expect(button(ada, "Send the order")).to_be_disabled()


def test_a_table_die_outlasts_the_other_players_roll_but_is_not_taken_for_a_later_one(api, visit):
    table = Table(api, visit, "pebble_poking", dice="table", perks=0)
    ada, bo = without_a_feed(table, visit), seated(visit, table.tokens[1])
    key_press(keyed(ada, "face-12"))
    for key in ("face-3", "confirm"):
        key_press(keyed(bo, key))
    shows(bo, 3)
    key_press(keyed(ada, "confirm"))
    shows(ada, 4)

    # Meanwhile the whole turn is entered from elsewhere, and Ada is to roll for strength once more.
    key_press(keyed(ada, "face-20"))
    for seat, value in ((0, 15), (1, 2), (0, 9), (1, 4)):
        table.move(seat, {"type": "roll", "value": value})
    key_press(button(ada, "Confirm 20 for strength"))
    expect(ada.locator(".board").get_by_role("alert")).to_contain_text(CHANGED)
    expect(ada.get_by_text("Roll your D20 for strength")).to_be_visible()
    assert table.view()["version"] == 8
