"""Two officials at two desks. What one confirms after the other has changed it is refused and shown afresh."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import press
from tests.support.tournaments import Cup
from tests.web.test_desk import closed, tab


@pytest.fixture
def desks(visit):
    """Opens a tournament at two desks. The second hears of no change by itself, as on stalled Wi-Fi."""

    def open(cup, first_tab="run", second_tab=None, stalled=False):
        first, second = (visit.desk() for _ in range(2))
        if stalled:
            second.context.route("**/live*", lambda route: route.abort())
        first.goto(f"/desk#t={cup.id}&tab={first_tab}")
        second.goto(f"/desk#t={cup.id}&tab={second_tab or first_tab}")
        return first, second

    return open


def in_dialog(page, name):
    page.get_by_role("dialog").get_by_role("button", name=name, exact=True).click()


def refused_as_changed(page):
    expect(page.locator(".refusal")).to_contain_text("changed while you were looking")


def open_series(page, name, nth=0):
    page.locator("button.series", has_text=name).nth(nth).click()


def preview_for(page, name, action):
    press(page, f"More: {name}")
    in_dialog(page, action)
    page.get_by_label("Reason (optional)").fill("Went home.")
    in_dialog(page, "Preview")
    return page.get_by_role("dialog").get_by_label("Preview")


@pytest.mark.parametrize("stalled", [False, True])
def test_the_second_of_two_results_does_not_overwrite_the_first(desks, api, stalled):
    cup = Cup(api, 2)
    first, second = desks(cup, stalled=stalled)
    for page, winner in ((first, 1), (second, 2)):
        press(page, "Enter result")
        page.get_by_label(f"Player {winner} won").check()
    second.get_by_label("Note (optional)").fill("Seen at the table.")
    press(first, "Save the result")
    closed(first)
    press(second, "Save the result")
    expect(second.locator(".refusal")).to_contain_text("It now has this result: Player 1 won.")
    assert cup.get()["champion"] == cup.ids[1]

    expect(second.get_by_label("Reason for the correction")).to_have_value("Seen at the table.")
    press(second, "Preview the correction")
    press(second, "Confirm the correction")
    closed(second)
    assert cup.get()["champion"] == cup.ids[2]


def test_a_score_is_not_saved_against_a_new_opponent_nor_a_result_taken_back_unseen(desks, api):
    cup = Cup(api, 4)
    cup.enter(1, 4)
    cup.enter(2, 3)
    first, second = desks(cup, "bracket", stalled=True)
    open_series(second, "Player 1", nth=1)
    second.get_by_label("Player 1 won").check()
    second.get_by_label("Score of Player 1").fill("3")
    second.get_by_label("Score of Player 2").fill("1")
    open_series(first, "Player 3")
    first.get_by_label("Player 3 won").check()
    first.get_by_label("Reason for the correction").fill("Misread.")
    press(first, "Preview the correction")
    expect(first.get_by_label("Preview")).to_contain_text("Final: Player 1 v Player 3")
    press(first, "Confirm the correction")
    closed(first)

    press(second, "Save the result")
    expect(second.get_by_role("dialog").locator("h2")).to_have_text("Final: Player 1 v Player 3")
    refused_as_changed(second)
    expect(second.get_by_label("Score of Player 1")).to_have_value("3")
    expect(second.get_by_label("Score of Player 3")).to_be_empty()
    assert cup.between(1, 3)["status"] == "ready"

    open_series(first, "Player 4")
    first.get_by_label("Not played yet").check()
    first.get_by_label("Reason for the correction").fill("Wrong slip.")
    press(first, "Preview the correction")
    expect(first.get_by_label("Preview")).to_contain_text("No later series has to be played again.")
    second.get_by_label("Score of Player 3").fill("2")
    press(second, "Save the result")
    closed(second)
    press(first, "Confirm the correction")
    refused_as_changed(first)
    expect(first.get_by_label("Preview").locator(".danger li")).to_have_text("Final: Player 1 v Player 3")
    expect(first.get_by_label("Reason for the correction")).to_have_value("Wrong slip.")
    assert cup.get()["status"] == "finished"


def test_a_check_in_stops_the_start_of_the_draw_that_was_shown(desks, api):
    cup = Cup(api, 4, start=False, options={"check_in": True})
    for seed in (1, 2):
        cup.post(f"/entrants/{cup.ids[seed]}/check-in")
    first, second = desks(cup, "run", "entrants", stalled=True)
    press(first, "Preview the start")
    expect(first.get_by_role("dialog")).to_contain_text("left out: Player 3 and Player 4.")
    press(second, "Check in: Player 3")
    expect(second.get_by_role("button", name="Undo: Player 3")).to_be_visible()
    press(first, "Start the tournament")
    refused_as_changed(first)
    expect(first.get_by_role("dialog")).to_contain_text("left out: Player 4.")
    assert cup.get()["status"] == "registration"

    # A change that leaves the draw as it is stops nothing.
    cup.post("/referees", {"name": "Rae"})
    press(first, "Start the tournament")
    closed(first)
    press(second, "Check in: Player 4")
    refused_as_changed(second)
    expect(second.get_by_role("button", name="Enter late: Player 4")).to_be_visible()
    assert [cup.pair(series) for series in cup.live()] == [(2, 3)]


def test_leaving_names_who_is_handed_a_win_and_is_refused_when_that_changes(desks, api):
    cup = Cup(api, 4)
    first, second = desks(cup, "entrants", "run")
    preview = preview_for(first, "Player 1", "Withdraw")
    expect(preview).to_contain_text("Semifinal: Player 4 wins by forfeit against Player 1")
    cup.enter(2, 3)
    second.locator(".call", has_text="Player 1 v Player 4").get_by_role("button").click()
    second.get_by_label("Player 1 won").check()
    press(second, "Save the result")
    closed(second)
    press(first, "Withdraw Player 1")
    refused_as_changed(first)
    expect(preview).to_contain_text("Final: Player 2 wins by forfeit against Player 1")
    expect(first.get_by_label("Reason (optional)")).to_have_value("Went home.")

    tab(second, "Entrants")
    expect(preview_for(second, "Player 2", "Disqualify")).to_contain_text("Final: Player 1 wins by forfeit")
    press(first, "Withdraw Player 1")
    closed(first)
    press(second, "Disqualify Player 2")
    refused_as_changed(second)
    expect(second.get_by_role("dialog")).to_contain_text("Player 2 stays champion")
    press(second, "Disqualify Player 2")
    closed(second)
    assert (cup.get()["champion"], cup.standings()[2]["status"]) == (cup.ids[2], "disqualified")
    tab(second, "Run")
    expect(second.locator(".champion")).to_contain_text("Disqualified, but")


def test_a_round_is_paired_and_unpaired_only_as_shown(desks, api):
    cup = Cup(api, 6, "swiss", options={"pairing": "manual"})
    cup.enter_all()
    first, second = desks(cup, "run", "entrants")
    press(first, "Pair round 2…")
    press(first, "Preview the pairings")
    expect(first.get_by_label("Preview")).to_contain_text("Player 6")
    preview_for(second, "Player 6", "Withdraw")
    press(second, "Withdraw Player 6")
    closed(second)
    press(first, "Pair round 2")
    refused_as_changed(first)
    expect(first.get_by_label("Preview")).not_to_contain_text("Player 6")
    assert cup.live() == []
    press(first, "Pair round 2")

    press(first, "Unpair round 2…")
    tab(second, "Run")
    press(second, "Unpair round 2…")
    press(second, "Unpair")
    closed(second)
    cup.post("/rounds", {"pairs": [[cup.ids[1], cup.ids[5]], [cup.ids[2], cup.ids[3]]], "bye": cup.ids[4]})
    press(first, "Unpair")
    refused_as_changed(first)
    expect(first.get_by_role("dialog")).to_contain_text("Player 1 v Player 5")
    assert len(cup.live()) == 2


def test_the_field_is_added_to_seeded_and_named_only_as_shown(desks, api):
    cup = Cup(api, 2, start=False)
    first, second = desks(cup, "entrants")

    def add(page, name):
        page.get_by_label("Names").fill(name)
        press(page, "Preview")
        expect(page.get_by_label("Preview")).to_contain_text(name)

    def names():
        return [entrant["name"] for entrant in cup.get()["entrants"]]

    add(first, "Ada")
    add(second, "Bo")
    press(second, "Add 1 entrant")
    expect(second.get_by_label("Names")).to_be_empty()
    press(first, "Add 1 entrant")
    refused_as_changed(first)
    expect(first.get_by_label("Preview").locator("td")).to_have_text(["1", "Ada", "4"])

    press(second, "Seed by a draw")
    press(first, "Add 1 entrant")
    expect(first.get_by_label("Names")).to_be_empty()
    press(first, "More: Ada")
    press(first, "Change the seed")
    first.get_by_label("Seed", exact=True).fill("1")
    first.keyboard.press("Enter")
    closed(first)
    in_dialog(second, "Seed by a draw")
    refused_as_changed(second)
    expect(second.get_by_role("dialog")).to_contain_text("seeds of 4 entrants")
    second.keyboard.press("Escape")
    assert names() == ["Ada", "Player 1", "Player 2", "Bo"]

    for page, name in ((first, "Bob"), (second, "Beau")):
        press(page, "More: Bo")
        press(page, "Correct or erase the name")
        page.get_by_label("Name", exact=True).fill(name)
    press(first, "Correct the name")
    closed(first)
    press(second, "Correct the name")
    refused_as_changed(second)
    expect(second.get_by_role("dialog")).to_contain_text("The name is now Bob.")
    assert names()[-1] == "Bob"
    press(second, "Correct the name")
    closed(second)
    assert names()[-1] == "Beau"


def test_setup_stations_and_cancelling_notice_the_other_desk(desks, api):
    cup = Cup(api, 2, start=False)
    cup.post("/stations", {"stations": [{"name": "Table 1"}]})
    first, second = desks(cup, "setup")
    first.get_by_label("Matches in a series").fill("3")
    second.get_by_label("Who may watch").select_option("private")
    press(second, "Save the setup")
    expect(second.locator("#toasts")).to_contain_text("saved")
    press(first, "Save the setup")
    refused_as_changed(first)
    expect(first.get_by_label("Who may watch")).to_have_value("private")
    press(first, "Save the setup")
    expect(second.get_by_label("Matches in a series")).to_have_value("3")
    assert cup.get()["visibility"] == "private"

    tab(first, "Stations and referees")
    press(first, "Close Table 1")
    expect(first.get_by_role("dialog")).to_contain_text("It is free.")
    tab(second, "Run")
    press(second, "Cancel the tournament…")
    second.get_by_label("Reason (optional)").fill("Too few came.")
    cup.post("/start")
    first.get_by_role("dialog").locator("[type=submit]").click()
    in_dialog(second, "Cancel the tournament")
    for page, words in ((first, "Final: Player 1 v Player 2 is there"), (second, "It is under way.")):
        refused_as_changed(page)
        expect(page.get_by_role("dialog")).to_contain_text(words)
    expect(second.get_by_label("Reason (optional)")).to_have_value("Too few came.")
    assert (cup.get()["status"], len(cup.get()["stations"])) == ("running", 1)
