"""The replay of an ended Pebble Poking match: the plot, the costly choices, and luck against choices."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import MARKUP, overflows
from tests.support.playing import button, match_page

# Seat 0 attacks, throws away a 19 and pokes anyway. Seat 1 keeps a 3 that loses the match.
ALL_BUT_THE_LAST = [(0, "roll", 20), (1, "roll", 1), (0, "roll", 19), (0, "substitute", 11), (1, "roll", 3)]
ONE_POINT = {"dice": "table", "points_to_win": 1, "perks": 1}


def test_an_ended_match_is_explained_and_a_running_one_is_not(api, visit):
    path, _ = api.new_match(names=("Ada", MARKUP), settings=ONE_POINT)
    for seat, move, value in ALL_BUT_THE_LAST:
        api.post(f"{path}/moves", {"type": move, "seat": seat, "value": value})
    page = visit.phone(match_page(path))
    plot, card, note = (page.locator(name) for name in (".chance-plot", ".luck-and-choices", ".chance-note"))
    expect(page.locator(".step-caption")).to_contain_text("Step 7 of 7")
    expect(plot).to_have_count(0)
    expect(card).to_be_hidden()

    api.post(f"{path}/moves", {"type": "keep", "seat": 1})
    expect(plot.locator(".reading")).to_have_text(["Ada 100%", f"{MARKUP} 0%"])
    better = "Spending a perk to roll again was better: 25.0% to win, instead of 0%."
    expect(note).to_have_text(f"{MARKUP} kept the 3 for defense. {better}")
    expect(card).to_contain_text("Ada won mostly through the luck of the dice.")
    split = api.get(f"{path}/analysis")["split"]
    figures = [f"+{split['luck']:.1%}", f"−{-split['choices'][0]:.1%}", "+25.0%"]
    expect(card.locator("td.number")).to_have_text(["50.0%", *figures, "100%"])
    expect(card.locator("li")).to_have_count(2)
    assert not overflows(page)

    button(page, "Costly choice by Ada at step 6").tap()
    expect(note).to_contain_text("Ada spent a perk on the 19 for strength. Keeping the 19 was better")
    page.get_by_role("slider").fill("7")
    expect(plot.locator(".reading").first).to_have_text("Ada 75.0%")
    drawing = plot.get_by_role("img")
    drawing.tap(position={"x": 2, "y": 5})
    expect(page.locator(".step-caption")).to_contain_text("Step 1 of 8")
    expect(plot.locator(".reading").first).to_have_text("Ada 50.0%")
    dot, area = plot.locator(".cursor-dot").bounding_box(), drawing.bounding_box()
    centre = (dot["x"] + dot["width"] / 2, dot["y"] + dot["height"] / 2)
    assert centre == pytest.approx((area["x"], area["y"] + area["height"] / 2), abs=1)

    api.post(f"{path}/rulings", {"type": "rewind", "to_version": 7, "reason": "A slip of the finger"})
    expect(plot).to_have_count(0)
    expect(card).to_be_hidden()
    expect(note).to_be_hidden()

    api.post(f"{path}/moves", {"type": "resign", "seat": 0})
    expect(card).to_contain_text("through the resignation.")
    expect(card.locator("li")).to_have_count(1)
    expect(plot.locator(".taken-back")).to_have_count(1)


def test_the_page_says_when_a_match_is_beyond_the_analysis(api, visit):
    path, _ = api.new_match(settings={"perks": 1000})
    api.post(f"{path}/moves", {"type": "resign", "seat": 0})
    page = visit.phone(match_page(path))
    expect(page.locator(".luck-and-choices")).to_contain_text("up to 65 perks each, and this match had 1000")
    expect(page.locator(".chance-plot")).to_have_count(0)


def test_voiding_a_match_is_not_told_as_a_gain_or_a_win(api, visit):
    path, _ = api.new_match(settings=ONE_POINT)
    for seat, move, value in ALL_BUT_THE_LAST:
        api.post(f"{path}/moves", {"type": move, "seat": seat, "value": value})
    api.post(f"{path}/moves", {"type": "keep", "seat": 1})
    api.post(f"{path}/rulings", {"type": "set_result", "winners": [1], "reason": "A loaded die."})
    page = visit.phone(match_page(path))
    note, last_row = page.locator(".chance-note"), page.locator(".causes tr").last
    expect(note).to_have_text("Not by play: +100.0% for Bo.")
    expect(last_row).to_contain_text("At the end")

    api.post(f"{path}/rulings", {"type": "void", "reason": "Both dice were loaded."})
    expect(note).to_have_text("A void match has no winner. The chances are where play left them.")
    expect(last_row).to_contain_text("Where play left it")
