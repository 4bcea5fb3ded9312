"""Moves in the games without cards, made with each one's own controls."""

import re

from playwright.sync_api import expect

from tests.support.playing import Table, as_official, button, key_press, keyed, shows


def test_the_pebble_is_poked_to_roll_and_a_perk_is_spent(api, visit):
    table = Table(api, visit, "pebble_poking")
    page = table.sit()
    rolled = table.made_by(button(page, "Poke the pebble to roll for agility"))["rolled"]
    expect(page.locator(".duellist.seat-0").get_by_role("img", name="agility")).to_contain_text(
        str(rolled["value"])
    )
    expect(keyed(page, "pebble")).to_be_focused()

    table.play_until(lambda move: move["type"] == "substitute")
    assert table.made_by(button(page, "Spend a perk to reroll"))["substituted"]["seat"] == 0
    expect(page.locator(".duellist.seat-0").get_by_role("img", name="2 left")).to_be_visible()


def test_table_dice_are_entered_by_their_face(api, visit):
    table = Table(api, visit, "pebble_poking", dice="table", points_to_win=1)
    page = table.sit()
    assert table.made_by(keyed(page, "face-17"), keyed(page, "confirm"))["rolled"]["value"] == 17
    table.move(1, {"type": "roll", "value": 2})
    table.made_by(keyed(page, "face-3"), keyed(page, "confirm"))
    spending = button(page, "Spend a perk"), keyed(page, "face-20"), keyed(page, "confirm")
    assert table.made_by(*spending)["substituted"]["value"] == 20
    table.move(1, {"type": "roll", "value": 19})
    table.move(1, {"type": "keep"})
    expect(page.get_by_text("Poked!")).to_be_visible()
    expect(page.get_by_text("You win!")).to_be_visible()


def test_utensils_hands_attack_and_rearrange(api, visit):
    table = Table(api, visit, "utensils", ("Ada", "Bo", "Cy"))
    page = table.sit()
    hit = table.made_by(button(page, "Ada's right hand"), button(page, "Hit Cy's left hand"))["hand_attacked"]
    assert (hit["hand"], hit["target"], hit["target_hand"]) == ("right", 2, "left")
    expect(page.get_by_role("img", name="Cy's left hand, 2 fingers")).to_be_visible()
    table.move(1, {"type": "rearrange", "left": 2, "right": 0})
    table.move(2, {"type": "rearrange", "left": 3, "right": 0})
    table.made_by(button(page, "Rearrange to 0 and 2"))
    assert table.view()["state"]["hands"][0] == [0, 2]


def test_a_sign_stays_secret_until_both_have_thrown(api, visit):
    table = Table(api, visit, "steregeopetriform")
    table.move(1, {"type": "throw", "sign": "rock"})
    page = table.sit()
    expect(page.locator(".duel")).to_contain_text("Thrown in secret")
    expect(page.locator(".duel")).not_to_contain_text("✊")
    assert table.made_by(button(page, "(paper)"))["signs_shown"]["winner"] == 0
    expect(page.locator(".duel")).to_contain_text("✊")


def test_the_scorekeeper_runs_jailers_with_both_timers(api, visit):
    path, _ = api.new_match("jailers", ("Wardens", "Reds", "Blues"), ready=False)
    page = as_official(visit, path)
    key_press(button(page, "Ready everyone"))

    def enter(*names):
        version = api.get(path)["version"]
        for name in names:
            key_press(button(page, name, exact=True))
        shows(page, version + 1)

    expect(button(page, "Reds #2")).to_be_visible()
    enter("Reds #2", "Picks it up")
    enter("Reaches base")
    enter("Puts it back")
    expect(page.get_by_role("timer", name="Wait at the spot")).to_contain_text(
        re.compile(r"[1-8]\.\d s|Over")
    )
    enter("Wardens #1", "Tag Blues #3")
    expect(page.get_by_role("img", name="Blues #3, in jail")).to_be_visible()
    enter("Reds #1", "Jailbreak")
    assert (api.get(path)["scores"], api.get(path)["state"]["jailed"]) == ([0, 1, 0], [])

    # An entry dated an hour ahead holds the match's clock there, so the timers stand still however slow this runs.
    api.post(f"{path}/moves", {"type": "pick_up", "person": [1, 0], "at_ms": 3_600_000})
    expect(page.get_by_role("timer", name="safe time")).to_contain_text("3.0 s")
    key_press(button(page, "Blues #1"))
    key_press(button(page, "Tag Reds #1"))
    expect(page.get_by_role("alert")).to_contain_text("rule JU-4")
    api.post(f"{path}/moves", {"type": "tag", "person": [0, 0], "target": [1, 0]})
    expect(page.get_by_role("timer", name="Wait at the spot")).to_contain_text("10.0 s")
