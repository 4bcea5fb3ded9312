"""The battle games: building a deck or a kit, playing from the hand, and stating what prose does."""

from playwright.sync_api import expect

from tests.support.browser import MARKUP
from tests.support.playing import Table, button, key_press, keyed, until_it_comes_up


def card_set(api, game, cards):
    return api.post("/v1/card-sets", {"name": "Club cards", "game": game, "cards": cards})["id"]


def test_a_jokemon_deck_is_built_and_a_refused_one_is_kept_for_mending(api, visit):
    mime = {"kind": "jokemon", "id": "mime", "name": MARKUP, "hp": 30, "flavor": f"</p>{MARKUP}"}
    mime["moves"] = [{"name": "<b>Wall</b>", "damage": 10}]
    table = Table(api, visit, "jokemon", prizes=1, card_set=card_set(api, "jokemon", [mime]))
    page = table.sit()
    dialog = page.get_by_role("dialog")
    more, bring = keyed(dialog, "mime-more"), button(dialog, "Bring this deck")
    for control in (button(page, "Build a deck"), more, more, bring):
        key_press(control)
    expect(dialog.get_by_role("alert")).to_contain_text("not 2")
    assert table.made_by(more, more, more, more, bring)["deck_brought"]["cards"] == ["mime"] * 6

    table.move(1)
    key_press(keyed(page, "hand-0-0"))
    expect(dialog).to_contain_text(f"</p>{MARKUP}")
    expect(dialog).to_contain_text("<b>Wall</b>")
    assert "active_chosen" in table.made_by(button(dialog, "Start with this one"))
    table.move(1)
    assert table.made_by(keyed(page, "hand-0-0"), button(dialog, "Put on the bench"))["fielded"]["place"] == 1
    table.made_by(button(page, "End the turn"))
    table.move(1, {"type": "end_turn"})
    assert table.made_by(button(page, "<b>Wall</b> 10"))["attacked"]["seat"] == 0
    table.move(1, {"type": "end_turn"})
    assert "switched" in table.made_by(keyed(page, "place-0-1"), button(dialog, "Retreat to"))
    expect(page.locator("main img")).to_have_count(0)


def test_a_ready_deck_is_brought_and_a_benched_jokemon_promoted(api, visit):
    table = Table(api, visit, "jokemon")
    offered = table.view()["legal_moves"][1]["deck"]
    assert "deck_brought" in table.made_by(button(table.sit(), offered))

    table, move = until_it_comes_up(api, visit, "jokemon", lambda move: move["type"] == "promote")
    page, benched = table.sit(), table.view()["state"]["sides"][0]["bench"][move["place"] - 1]
    table.made_by(keyed(page, f"place-0-{move['place']}"), button(page, "Make it the active"))
    assert table.view()["state"]["sides"][0]["active"]["card"] == benched["card"]


def test_a_pokemon_kit_is_built_and_prose_is_stated(api, visit):
    flurry = {
        "name": "Flurry",
        "damage": 20,
        "damage_sign": "×",
        "cost": ["Water"],
        "text": f"Flip 2. {MARKUP}",
    }
    cards = [
        {"kind": "pokemon", "id": "puddle", "name": "Puddle", "hp": 200, "moves": [flurry]},
        {"kind": "heal", "id": "tea", "name": "Tea", "text": "Heal 30 damage."},
    ]
    table = Table(api, visit, "pokemon_tcg", card_set=card_set(api, "pokemon_tcg", cards))
    page = table.sit()
    dialog = page.get_by_role("dialog")
    key_press(button(page, "Build a kit"))
    dialog.get_by_label("Heal card").select_option("tea")
    dialog.get_by_label("Energy 1").select_option("Water")
    kit = table.made_by(keyed(dialog, "puddle-more"), button(dialog, "Bring this kit"))["kit_brought"]["kit"]
    assert kit == {"heal": "tea", "pokemon": ["puddle"], "energies": ["Water", *["Grass"] * 4]}

    table.move(1)
    table.move(0)
    table.move(1)
    moved = table.made_by(keyed(page, "place-0-0"), button(dialog, "Water from the reserve"))
    assert moved["energy_moved"]["energy"] == "Water"
    table.made_by(button(page, "End the turn"))

    # On the opponent's turn.
    key_press(button(page, "Tea, Heal, can be used"))
    key_press(button(dialog, "Play", exact=True))
    dialog.get_by_label("Add an effect: its kind").select_option("heal")
    key_press(button(dialog, "Add an effect"))
    dialog.get_by_label("Amount").fill("30")
    (heal,) = table.made_by(button(dialog, "State it and play"))["effect_stated"]["effects"]
    assert (heal["type"], heal["amount"]) == ("heal", 30)

    table.move(1, {"type": "end_turn"})
    key_press(button(page, "Flurry 20×"))
    expect(dialog.locator("blockquote")).to_have_text(flurry["text"])
    dialog.get_by_label("Coins", exact=True).fill("2")
    tails = button(dialog, "Add an effect for tails")
    (coin,) = table.made_by(tails, button(dialog, "State it and play"))["effect_stated"]["effects"]
    assert (coin["times"], coin["heads"][0]["amount"], coin["tails"][0]["amount"]) == (2, 20, 10)
    expect(page.locator(".latest")).to_contain_text(MARKUP)
