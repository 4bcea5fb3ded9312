"""A board never strands its player, and no single tap gives away more than it says."""

import re
from itertools import cycle

import pytest
from playwright.sync_api import expect

from domain.games.registry import GAMES
from tests.conformance.playout import API_WORDS
from tests.support.boards import LONG_NAMES, SMALL_PHONE
from tests.support.playing import (
    Table,
    button,
    key_press,
    keyed,
    match_page,
    seated,
    shows,
    until_it_comes_up,
)
from tests.support.tournaments import Cup


def order_of_orbs(table, seat, *targets):
    hand = table.view(seat)["state"]["teams"][seat]["private"]["hand"]
    attacks = [{"card": card, "target": target} for card, target in zip(hand, targets, strict=False)]
    table.move(seat, {"type": "order", "attacks": attacks})


@pytest.mark.parametrize("cause", ["attacked both", "the other resigned"])
def test_an_orbs_team_with_nobody_to_attack_sends_an_empty_order(api, visit, cause):
    table = Table(api, visit, "orbs", ("Ada", "Bo", "Cy"))
    page = table.sit()
    order_of_orbs(table, 0, *([1, 2] if cause == "attacked both" else [1]))
    order_of_orbs(table, 1, 2)
    order_of_orbs(table, 2, 1)
    if cause == "the other resigned":
        table.move(2, {"type": "resign"})
    expect(page.locator(".prompt")).to_contain_text("You may attack nobody")
    assert table.made_by(button(page, "Send the order"))["order_sent"]["order"]["attacks"] == []


def test_a_board_that_cannot_be_drawn_says_so_and_its_player_can_dispute_and_resign(api, visit):
    table = Table(api, visit, "utensils")
    page = visit.phone()
    broken = 'export const styles = []; export function draw() { throw new Error("a broken board"); }'
    page.route(
        "**/games/utensils.js", lambda route: route.fulfill(body=broken, content_type="text/javascript")
    )
    page.goto(f"/play#token={table.tokens[0]}")
    expect(page.get_by_role("group", name="Board").get_by_role("alert")).to_contain_text("could not be drawn")

    dialog = page.get_by_role("dialog")
    key_press(button(page, "Raise a dispute"))
    dialog.locator("textarea").fill("I have no board.")
    key_press(dialog.locator("[type=submit]"))
    expect(page.get_by_text("Paused for a dispute")).to_be_visible()
    (dispute,) = table.view()["open_disputes"]
    api.post(f"{table.path}/rulings", {"type": "dismiss", "dispute": dispute["id"], "reason": "Play on"})
    expect(page.get_by_text("Paused for a dispute")).to_be_hidden()
    key_press(button(page, "Resign"))
    key_press(button(dialog, "Resign"))
    expect(page.get_by_text("By resignation")).to_be_visible()
    assert visit.faults and all("a broken board" in fault for fault in visit.faults)
    page.close()
    visit.faults.clear()


def test_ypit_says_to_shift_when_nothing_else_is_legal(api, visit):
    for _ in range(50):
        table, _ = until_it_comes_up(api, visit, "ypit", lambda move: move["type"] == "shift", move_limit=150)
        while (moves := table.view()["legal_moves"]) and moves[0]["type"] == "play":
            table.move(0, moves[0])
        if moves and moves[0]["type"] == "shift":
            break
    page = table.sit()
    expect(page.locator(".prompt")).to_have_text(
        "Nothing fits the piles. Tap a card to shift it to an empty stack."
    )
    shift, ways = moves[0], [move for move in moves if move["card"] == moves[0]["card"]]
    stack = [stack["top"] for stack in table.view()["state"]["stacks"][0]].index(shift["card"])
    taps = [keyed(page, f"stack-0-{one}") for one in (stack, shift["to"])[: min(len(ways), 2)]]
    assert table.made_by(*taps)["card_shifted"]["card"] == shift["card"]


def test_poking_the_pebble_again_does_not_keep_the_roll(api, visit):
    table, _ = until_it_comes_up(api, visit, "pebble_poking", lambda move: move["type"] == "keep")
    page = table.sit()
    expect(page.locator(".prompt")).to_contain_text(f"You rolled {table.view()['state']['pending']}")
    page.locator('[data-key="pebble"]').dispatch_event("click")
    assert "substituted" in table.made_by(button(page, "Spend a perk"))


def test_a_table_die_can_be_corrected_until_it_is_confirmed(api, visit):
    table = Table(api, visit, "pebble_poking", dice="table")
    page = table.sit()
    taps = keyed(page, "face-7"), keyed(page, "face-17"), button(page, "Confirm 17 for agility")
    assert table.made_by(*taps)["rolled"]["value"] == 17


def test_a_new_hand_of_orbs_is_confirmed_and_leaves_the_purchases_chosen(api, visit):
    table = Table(api, visit, "orbs", ("Ada", "Bo", "Cy"))
    page = table.sit()
    shopping = button(page, "First aid kit"), keyed(page, "boxes-more")
    second_thoughts = keyed(page, "redraw"), button(page, "Keep this hand")
    assert "hand_redrawn" in table.made_by(
        *shopping, *second_thoughts, keyed(page, "redraw"), button(page, "Pay 5")
    )
    expect(page.get_by_role("alert")).to_have_count(0)
    sent = table.made_by(keyed(page, "card-0"), button(page, "Aim at Bo"), button(page, "paying 6"))
    assert sent["order_sent"]["order"]["purchases"] == {
        "shield": False,
        "lunch_boxes": 1,
        "first_aid_kit": True,
    }


def test_a_statement_starts_with_as_many_coins_as_the_card_flips(api, visit):
    coins = {
        "Flip 2 coins. 20 damage for each heads.": "2",
        "Flip three coins. 20 damage for each heads.": "3",
        "Flip a coin. 20 damage on heads.": "1",
        "Flip a coin until you get tails. 20 damage for each heads.": "",
    }
    moves = [
        {"name": f"Move {n}", "damage": 20, "damage_sign": "×", "text": text} for n, text in enumerate(coins)
    ]
    cards = [{"kind": "pokemon", "id": "puddle", "name": "Puddle", "hp": 200, "moves": moves}]
    card_set = api.post("/v1/card-sets", {"name": "Coins", "game": "pokemon_tcg", "cards": cards})["id"]
    table = Table(api, visit, "pokemon_tcg", card_set=card_set)
    table.play_until(lambda move: move["type"] == "attack")
    page = table.sit()
    for number, count in enumerate(coins.values()):
        key_press(button(page, f"Move {number} 20×"))
        expect(page.get_by_label("Coins", exact=True)).to_have_value(count)
        key_press(button(page, "Close"))
        expect(page.locator("dialog")).to_have_count(0)


def test_janken_as_written_has_a_deck_to_prepare_a_swap_to_answer_and_a_short_word_on_the_round(api, visit):
    table = Table(api, visit, "janken_kadodo", LONG_NAMES[:2], as_written=True)
    page = table.page = seated(visit, table.tokens[0], viewport=SMALL_PHONE)
    key_press(keyed(page, "watamate_paper-less"))
    expect(button(page, "Add 1 card")).to_be_disabled()
    expect(keyed(page, "watame_rock-more")).to_have_attribute("aria-disabled", "true")
    prepared = table.made_by(keyed(page, "watamate_rock-more"), button(page, "Play with this deck"))
    assert [prepared["deck_prepared"]["cards"].count(f"watamate_{sign}") for sign in ("rock", "paper")] == [
        7,
        5,
    ]
    table.move(1, {"type": "prepare_deck", "deck": {"watamate_scissors": 24}})
    for seat in (0, 1):
        table.move(seat, {"type": "pick_specials", "specials": ["card_swap", "blind_play"]})
    table.move(1, {"type": "declare"})

    table.made_by(button(page, "Card Swap"), button(page, "Use Card Swap"))
    expect(page.locator(".taking").get_by_role("img", name="Watamate Scissors")).to_have_count(2)
    hand = table.view()["state"]["sides"][0]["playable"]
    swapped = table.made_by(keyed(page, "hand-0"), keyed(page, "hand-8"), button(page, "Give these two"))
    assert swapped["cards_swapped"]["gave"] == [hand[0], hand[8]]

    table.move(1)
    shows(page, table.move(0)["match"]["version"])
    said = re.compile(
        r"^(.{15,25} takes round 1, \d to \d\. Round 2 begins|Round 1 is drawn.{9} It is played again)\.$"
    )
    expect(page.locator(".latest")).to_have_text(said)
    page.goto(match_page(table.path))
    expect(page.locator(".sentence")).to_have_text(said)


@pytest.mark.parametrize(
    ("game", "wanted"), [("pebble_poking", "keep"), ("jokemon", "attack"), ("yo_fish", "ask")]
)
def test_the_next_move_is_on_the_first_screen_in_a_tournament(api, visit, game, wanted):
    cup = Cup(api, 2, game=game, start=False, options={"matches_per_series": 3, "turn_seconds": 600})
    for seed in (1, 2):
        cup.post(f"/entrants/{cup.ids[seed]}/name", {"name": LONG_NAMES[seed]})
    cup.post("/stations", {"stations": [{"name": "Window table"}]})
    cup.post("/start")
    path = cup.match(1, 2)
    api.post(f"{path}/ready")
    for token in cycle(cup.tokens[seed] for seed in (1, 2)):
        view = api.get(path, token=token)
        assert view["status"] == "playing"
        if any(move["type"] == wanted for move in view["legal_moves"]):
            break
        if view["legal_moves"]:
            api.post(f"{path}/moves", view["legal_moves"][0], token=token)

    page = seated(visit, token, viewport=SMALL_PHONE)
    expect(page.locator(".series-line")).to_have_text("Match 1 of 3")
    if game == "yo_fish":
        keyed(page, f"rank-{view['legal_moves'][0]['rank']}").dispatch_event("click")
    controls = page.locator(".board :is(.prompt, .actions:not(.footnote) button)").all()
    assert len(controls) > 1 and page.evaluate("scrollY") == 0
    for control in controls:
        expect(control).to_be_in_viewport(ratio=1)


def test_no_rule_page_uses_the_apis_words(visit):
    page = visit.phone(viewport=SMALL_PHONE)
    for path in ("/rules", *(f"/rules/{game}" for game in GAMES)):
        page.goto(path)
        assert not API_WORDS.findall(page.locator("main").inner_text()), path
        expect(page.locator("main code")).to_have_count(0)
    page.get_by_role("link", name="these settings").click()
    expect(page.get_by_text("energy_moves", exact=True)).to_be_visible()
    page.go_back()
    page.get_by_role("link", name="moves", exact=True).click()
    expect(page.get_by_role("heading", name="GameMove")).to_be_visible()
