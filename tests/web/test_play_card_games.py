"""Moves in the games with hands of cards, made with each one's own controls."""

from playwright.sync_api import expect

from tests.support.playing import Table, button, keyed, until_it_comes_up


def test_janken_specials_are_picked_and_declared_and_five_cards_placed(api, visit):
    table = Table(api, visit, "janken_kadodo")
    page = table.sit()
    table.made_by(button(page, "Card Swap"), button(page, "Force Play"), button(page, "Take these two"))
    table.move(1)
    hand = table.view()["state"]["sides"][0]["playable"]
    swap = button(page, "Card Swap"), keyed(page, "hand-0"), keyed(page, "hand-8"), keyed(page, "confirm")
    assert table.made_by(*swap)["declared"]["declaration"]["cards"] == [hand[0], hand[8]]
    table.move(1, {"type": "declare"})

    hand = table.view()["state"]["sides"][0]["playable"]
    laid = [keyed(page, f"hand-{index}") for index in (8, 1, 6, 3, 4)]
    changed = keyed(page, "column-2"), keyed(page, "hand-0")
    placed = table.made_by(*laid, *changed, button(page, "Lay them face down"))["cards_placed"]
    assert placed["cards"] == [hand[index] for index in (8, 0, 6, 3, 4)]


def test_a_janken_special_names_its_column(api, visit):
    table = Table(api, visit, "janken_kadodo")
    table.move(0, {"type": "pick_specials", "specials": ["force_play", "blind_play"]})
    table.move(1)
    page = table.sit()
    declared = table.made_by(button(page, "Force Play"), keyed(page, "in-4"))["declared"]["declaration"]
    assert (declared["special"], declared["column"]) == ("force_play", 4)


def test_an_orbs_order_holds_its_attacks_and_its_shopping(api, visit):
    table = Table(api, visit, "orbs", ("Ada", "Bo", "Cy"))
    page = table.sit()
    hand = sorted(
        table.made_by(button(page, "New hand"), button(page, "Pay 5 orbs"))["hand_redrawn"]["cards"]
    )
    expect(button(page, "Shield")).to_be_disabled()
    expect(button(page, "Send the order")).to_be_disabled()
    aims = keyed(page, "card-5"), button(page, "Aim at Cy"), keyed(page, "card-0"), button(page, "Aim at Bo")
    shopping = button(page, "First aid kit"), keyed(page, "boxes-more"), keyed(page, "boxes-more")
    assert table.made_by(*aims, *shopping, button(page, "Send the order, paying 7"))["order_sent"][
        "order"
    ] == {
        "attacks": [{"card": hand[5], "target": 2}, {"card": hand[0], "target": 1}],
        "purchases": {"shield": False, "lunch_boxes": 2, "first_aid_kit": True},
    }


def test_yo_fish_asks_a_player_for_a_rank(api, visit):
    table = Table(api, visit, "yo_fish", ("Ada", "Bo", "Cy"))
    page = table.sit()
    rank = table.view()["legal_moves"][-1]["rank"]
    asked = table.made_by(keyed(page, f"rank-{rank}"), button(page, "Ask Cy"))["asked"]
    assert (asked["target"], asked["rank"]) == (2, rank)


def test_a_yazy_eight_asks_for_its_suit(api, visit):
    table, move = until_it_comes_up(api, visit, "yazy_yeights", lambda move: move.get("suit"))
    page = table.sit()
    played = table.made_by(keyed(page, f"card-{move['card']}"), button(page, "Hearts", exact=True))
    assert (played["card_played"]["card"], played["card_played"]["suit"]) == (move["card"], "hearts")


def test_a_yazy_player_with_nothing_to_play_draws(api, visit):
    table, _ = until_it_comes_up(api, visit, "yazy_yeights", lambda move: move["type"] == "draw")
    page = table.sit()
    drawn = table.made_by(button(page, "Nothing fits"))["card_drawn"]
    assert drawn["card"] in table.view()["state"]["hands"][0]["cards"]


def test_ypit_spits_plays_and_takes_a_pile(api, visit):
    table = Table(api, visit, "ypit")
    page = table.sit()
    assert "spit_called" in table.made_by(button(page, "Spit!"))

    move = table.play_until(lambda move: move["type"] == "play")
    view = table.view()
    stack = [stack["top"] for stack in view["state"]["stacks"][0]].index(move["card"])
    ways = [way for way in view["legal_moves"] if way.get("card") == move["card"]]
    taps = [keyed(page, f"stack-0-{stack}"), *([keyed(page, f"pile-{move['pile']}")] if ways[1:] else [])]
    played = table.made_by(*taps)["card_played"]
    assert (played["card"], played["pile"]) == (move["card"], move["pile"])

    table, _ = until_it_comes_up(api, visit, "ypit", lambda move: move["type"] == "take", move_limit=150)
    page = table.sit()
    assert table.made_by(keyed(page, "pile-1"))["piles_taken"]["pile"] == 1
