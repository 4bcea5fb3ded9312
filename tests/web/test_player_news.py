"""What a phone and a match's page say of a series, a ruling and a final place."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import overflows
from tests.support.playing import as_official, button, key_press, match_page, seated
from tests.support.tournaments import Cup

API_WORDS = re.compile(r"`|\b[a-z]+_[a-z0-9_]+\b|\bseat \d|\d ms\b")
LONG_NAMES = {1: "Maximiliane Featherstone", 2: "Hiroshi Rasmussen-Okonkwo"}


def is_cut(locator):
    return locator.evaluate(
        "(box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight + 4"
    )


def test_a_series_is_told_above_the_board_and_each_match_can_be_reached(api, visit):
    options = {"matches_per_series": 3, "turn_seconds": 600}
    cup = Cup(api, 2, game="utensils", start=False, options=options)
    for seed, name in LONG_NAMES.items():
        cup.post(f"/entrants/{cup.ids[seed]}/name", {"name": name})
    cup.post("/stations", {"stations": [{"name": "Window table"}]})
    cup.post("/start")
    phone = seated(visit, cup.tokens[1], viewport={"width": 375, "height": 553})
    expect(phone.locator(".series-line")).to_have_text("Match 1 of 3")

    first = cup.match(1, 2)
    seat = api.get(first, token=cup.tokens[1])["you"]
    api.post(f"{first}/rulings", {"type": "forfeit", "seats": [seat], "reason": "Ten minutes late."})
    expect(phone.locator(".series-line")).to_have_text("Match 2 of 3, you trail 0–1")
    expect(phone.locator(".last-match")).to_contain_text("Ten minutes late.")

    second = cup.match(1, 2)
    api.post(f"{second}/ready")
    if api.get(second, token=cup.tokens[1])["legal_moves"]:
        api.play(second, 1)
    phone.reload()
    expect(phone.locator(".standing")).to_contain_text(f"Waiting for \u2068{LONG_NAMES[2]}")
    expect(phone.locator(".last-match")).to_contain_text("Ten minutes late.")
    assert phone.locator(".live-board").bounding_box()["y"] <= 150
    assert not (overflows(phone) or is_cut(phone.locator("h1")) or is_cut(phone.locator(".standing strong")))

    phone.get_by_role("link", name="Rules").click()
    phone.get_by_role("link", name="Back to your match").click()
    expect(phone.locator(".series-line")).to_have_text("Match 2 of 3, you trail 0–1")

    cup.win(2, 1)
    watcher = visit.laptop(match_page(second))
    expect(watcher.get_by_role("navigation", name="This series")).to_contain_text("won the series 2–0")
    watcher.get_by_role("link", name="Match 1").click()
    expect(watcher.locator(".standing")).to_contain_text("By forfeit")
    expect(watcher.locator(".correction")).to_have_count(0)
    cup.enter(1, 2, reason="The wrong phones were used.")
    for page in (watcher, phone):
        expect(page.locator(".correction")).to_contain_text(f"{LONG_NAMES[1]}\u2069 wins it")


def test_a_result_under_appeal_is_not_final_and_a_reopened_match_is_brought_into_view(api, visit):
    cup = Cup(api, 2, game="utensils", options={"matches_per_series": 3})
    first = cup.match(1, 2)
    api.post(f"{first}/ready")
    seat = api.get(first, token=cup.tokens[1])["you"]
    api.post(f"{first}/rulings", {"type": "forfeit", "seats": [seat], "reason": "Late."})
    phone = seated(visit, cup.tokens[1], viewport={"width": 375, "height": 553})
    key_press(button(phone, "See it"))
    watcher = visit.laptop(match_page(first))
    expect(watcher.locator(".sentence")).to_contain_text("Late.")
    expect(watcher.locator(".analysis")).to_have_count(0)

    key_press(button(phone, "Appeal"))
    expect(button(phone, "Send to the officials")).to_be_in_viewport(ratio=1)
    phone.get_by_label("What went wrong?").fill("I was there.")
    key_press(button(phone, "Send to the officials"))
    for page in (phone, watcher):
        expect(page.locator(".standing")).to_contain_text("Not final: an official will rule on an appeal.")

    button(phone, "Save your link").scroll_into_view_if_needed()
    (appeal,) = api.get(first)["open_disputes"]
    rewind = {"type": "rewind", "to_version": 2, "dispute": appeal["id"], "reason": "So.", "cascade": True}
    api.post(f"{first}/rulings", rewind)
    expect(button(phone, "I'm ready")).to_be_in_viewport()
    expect(button(phone, "(void)")).to_be_visible()
    expect(phone.locator(".last-match")).to_have_count(0)


def test_a_player_who_has_left_a_table_that_plays_on_is_told_so(api, visit):
    _, tokens = api.new_match("utensils", ("Ada", "Bo", "Cy"))
    phone = seated(visit, tokens[0], viewport={"width": 375, "height": 553})
    key_press(button(phone, "Resign"))
    key_press(button(phone.get_by_role("dialog"), "Resign"))
    expect(phone.get_by_text("You are out of this match")).to_be_in_viewport()


def test_a_scorekeepers_phone_shows_three_teams_on_its_first_screen(api, visit):
    path, _ = api.new_match("jailers", (LONG_NAMES[1], "Reds", "Blues"))
    phone = as_official(visit, path, viewport={"width": 375, "height": 553})
    expect(button(phone, "Blues #3")).to_be_in_viewport(ratio=1)


def test_a_held_finalist_is_told_why_and_no_place_is_final_during_an_appeal(api, visit):
    cup = Cup(api, 4, game="utensils")
    semifinal = cup.match(1, 4)
    seat = api.get(semifinal, token=cup.tokens[4])["you"]
    forfeit = api.post(f"{semifinal}/rulings", {"type": "forfeit", "seats": [seat], "reason": "Late."})
    cup.win(2, 3)
    finalist, loser = seated(visit, cup.tokens[2]), seated(visit, cup.tokens[4])

    claim = {"version": 1, "claim": "The wrong table."}
    dispute = api.post(f"{semifinal}/disputes", claim, token=cup.tokens[4])["dispute"]["id"]
    why = "On hold: \u2068Player 4\u2069 has disputed a match (Semifinal)"
    expect(finalist.locator(".whereabouts")).to_contain_text(why)
    api.post(f"{semifinal}/rulings", {"type": "dismiss", "dispute": dispute, "reason": "No."})
    expect(finalist.locator(".whereabouts")).not_to_contain_text("On hold")
    cup.win(2, 1)
    expect(loser.get_by_text("You finished 3rd")).to_be_visible()

    key_press(button(loser, "Raise a dispute"))
    loser.get_by_label("About").select_option(str(forfeit["match"]["version"]))
    loser.get_by_label("What went wrong?").fill("I was there.")
    key_press(button(loser, "Send to the officials"))
    for phone in (loser, finalist):
        expect(phone.locator(".whereabouts h2")).to_have_text("The result is not final")
    expect(loser.locator(".whereabouts")).to_contain_text("As it stands you are 3rd.")

    # The organizer's answer to an appeal is the last word.
    (appeal,) = api.get(semifinal)["open_disputes"]
    api.post(f"{semifinal}/rulings", {"type": "dismiss", "dispute": appeal["id"], "reason": "It stands."})
    expect(loser.locator(".notice.ruling")).to_contain_text("It stands.")
    expect(button(loser, "Appeal")).to_have_count(0)
    expect(finalist.get_by_text("You are the champion!")).to_be_visible()
    key_press(button(loser, "Raise a dispute"))
    loser.get_by_label("About").select_option(str(forfeit["match"]["version"]))
    expect(loser.get_by_role("dialog")).to_contain_text("which is final")
    expect(button(loser, "Send to the officials")).to_be_disabled()


def test_a_champion_is_told_that_the_title_is_void_until_it_is_won_again(api, visit):
    cup = Cup(api, 4, game="utensils")
    semifinal = cup.win(2, 3)
    cup.win(1, 4)
    cup.win(1, 2)
    phone, void = seated(visit, cup.tokens[1]), "Your title is void."
    expect(phone.get_by_text("You are the champion!")).to_be_visible()

    winners = [api.get(semifinal, token=cup.tokens[3])["you"]]
    ruling = {"type": "set_result", "winners": winners, "reason": "The wrong phone.", "cascade": True}
    api.post(f"{semifinal}/rulings", ruling)
    expect(phone.get_by_text(void)).to_be_visible()
    expect(phone.get_by_text("You are the champion!")).to_have_count(0)
    expect(seated(visit, cup.tokens[1]).get_by_text(void)).to_be_visible()

    cup.win(1, 3)
    expect(phone.get_by_text("You are the champion!")).to_be_visible()
    expect(phone.get_by_text(void)).to_have_count(0)


@pytest.mark.parametrize("format", ["single_elimination", "round_robin", "swiss"])
@pytest.mark.parametrize("how", ["correct", "reopen"])
def test_any_loss_of_a_title_is_told_to_its_holder_alone(api, format, how):
    cup = Cup(api, 2, format)
    cup.enter(1, 2)
    if how == "correct":
        cup.enter(2, 1, reason="The wrong way round.")
    else:
        cup.post(f"/series/{cup.between(1, 2)['id']}/reopen", {"reason": "Loaded dice."})
    assert cup.get()["champion"] != cup.ids[1]
    assert [api.get("/v1/me", token=cup.tokens[seed])["title_void"] for seed in (1, 2)] == [True, False]


def test_the_pages_of_a_judged_match_have_none_of_the_apis_words(api, visit):
    cup = Cup(api, 2, game="pebble_poking")
    match = cup.match(1, 2)
    foul = {"type": "foul", "seat": 0, "offence": "bad_manners", "penalty": "warning", "reason": "Tut."}
    version = api.post(f"{match}/rulings", foul | {"rule": "PP-2"})["match"]["version"]
    api.post(f"{match}/erase", {"version": version})
    cup.enter(1, 2, reason="Played on paper.")
    cup.post(f"/entrants/{cup.ids[2]}/name", {"name": None})
    id = match.split("/")[-1]
    page = visit.desk(f"/desk#match={id}")
    for path in (
        f"/desk#match={id}",
        f"/m/{id}",
        f"/audit/{id}",
        f"/audit/{cup.id}",
        f"/play#token={cup.tokens[1]}",
    ):
        page.goto(path)
        expect(page.locator("main")).to_contain_text("for bad manners")
        assert API_WORDS.findall(page.locator("main").inner_text()) == [], path
