"""The desk keeps what was typed, and speaks in people's words."""

import re

from playwright.sync_api import expect

from tests.support.browser import MARKUP, press
from tests.support.tournaments import Cup
from tests.web.test_desk import closed, shown_id, tab

API_WORDS = re.compile(
    r"`|\$\.|\b[a-z]+_[a-z\d]+|\bcascade\b|\baffected\b|\b[0-9a-f]{8}-\w|undefined|\bnull\b"
)


def api_words_on(page):
    return API_WORDS.findall(page.locator("body").inner_text())


def test_unsaved_setup_outlasts_other_tabs_and_a_rename_and_back_closes_a_dialog(visit, api):
    cup = Cup(api, 2, start=False)
    page = visit.desk(f"/desk#t={cup.id}&tab=setup")
    page.get_by_label("Round robin").check()
    tab(page, "Entrants")
    page.get_by_label("Names").fill("Ada")
    tab(page, "Run")
    press(page, "Preview the start")
    expect(page.get_by_role("dialog")).to_contain_text("Setup has changes that are not saved.")
    page.go_back()
    closed(page)
    expect(page.get_by_role("heading", name="Before the start")).to_be_visible()

    press(page, "Rename the tournament")
    page.get_by_role("dialog").get_by_label("Name").fill(MARKUP)
    page.keyboard.press("Enter")
    closed(page)
    expect(page.locator("h1")).to_have_text(MARKUP)
    tab(page, "Entrants")
    expect(page.get_by_label("Names")).to_have_value("Ada")
    tab(page, "Setup Not saved")
    press(page, "Save the setup")
    expect(page.get_by_text("Not saved")).to_have_count(0)
    assert (cup.get()["name"], cup.get()["format"]) == (MARKUP, "round_robin")


def test_the_desk_plays_games_as_written_unless_told_otherwise(visit, api):
    page = visit.desk()
    for game, as_written in (("jokemon", True), ("janken_kadodo", False)):
        page.goto("/desk#new=tournament")
        page.get_by_label("Name", exact=True).fill("Cup")
        page.get_by_label("Game", exact=True).select_option(game)
        choice = page.get_by_role("checkbox", name=re.compile("wrote|written"))
        expect(choice).to_be_checked()
        choice.set_checked(as_written)
        press(page, "Create tournament")
        assert api.get(f"/v1/tournaments/{shown_id(page, 't')}")["settings"]["as_written"] is as_written
        tab(page, "Setup")
        expect(choice).to_be_checked(checked=as_written)


def test_no_form_refusal_or_log_shows_the_words_of_the_api(visit, api):
    cup = Cup(api, 4, game="pebble_poking", start=False, options={"matches_per_series": 3})
    page = visit.desk(f"/desk#t={cup.id}&tab=setup")
    for game in api.get("/v1/games")["games"]:
        if game["min_seats"] <= 2:
            page.get_by_label("Game", exact=True).select_option(game["id"])
            expect(page.locator(f"form a[href='/rules/{game['id']}']")).to_be_visible()
            assert api_words_on(page) == []

    tab(page, "Entrants")
    lists = {
        "Ada,Lovelace\nBo,Diddley\nCy,Young": "Choose the name column below",
        "Name,Seed\nAda,top\nBo,9": "choose None as the seed column below",
        "Name,Club\nAda,North\n,South\nBo,East": "choose another name column below",
    }
    for names, advice in lists.items():
        page.get_by_label("Names").fill(names)
        press(page, "Preview")
        expect(page.locator(".refusal")).to_contain_text(advice)
        assert api_words_on(page) == []

    cup.post("/start")
    cup.win(1, 4)
    cup.enter_all()
    tab(page, "Bracket")
    page.locator("button.series", has_text="Player 4").click()
    page.get_by_label("Player 4 won").check()
    page.get_by_label("Matches of Player 1").fill("2")
    page.get_by_label("Matches of Player 4").fill("3")
    page.get_by_label("Reason for the correction").fill("Misread.")
    press(page, "Preview the correction")
    expect(page.get_by_role("dialog").locator(".refusal")).to_contain_text(
        "A best of 3 cannot have 5 matches."
    )
    page.get_by_label("Matches of Player 1").fill("1")
    page.get_by_label("Matches of Player 4").fill("2")
    press(page, "Preview the correction")
    expect(page.get_by_role("button", name="Correct, and void those series")).to_be_visible()
    assert api_words_on(page) == []
    press(page, "Correct, and void those series")
    closed(page)
    tab(page, "Records")
    expect(page.get_by_text("Misread.")).to_be_visible()
    assert api_words_on(page) == []
    for path in ("", "#tab=standings", "#tab=calls", "/print", "/screen"):
        page.goto(f"/t/{cup.id}{path}")
        expect(page.locator("h1").first).to_have_text("Cup")
        assert api_words_on(page) == []
