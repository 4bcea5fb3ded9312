"""The desk says what follows from a change for the whole event, and where anyone stands."""

from playwright.sync_api import expect

from tests.support.browser import press
from tests.support.tournaments import Cup
from tests.web.test_desk import closed, tab
from tests.web.test_desk_stale import in_dialog, preview_for


def correct(page, series, outcome):
    tab(page, "Bracket")
    page.locator(f"[data-key='{series['id']}']").click()
    page.get_by_label(outcome).check()
    page.get_by_label("Reason for the correction").fill("Wrong slip.")
    press(page, "Preview the correction")
    return page.get_by_role("region", name="Preview")


def test_previews_name_who_goes_on_and_who_is_champion(visit, api):
    final = {"format": "single_elimination", "options": {"matches_per_series": 3}}
    cup = Cup(api, 4, "stages", stages=[{"format": "swiss", "options": {"rounds": 1}, "advance": 2}, final])
    cup.enter(1, 3)
    page = visit.desk(f"/desk#t={cup.id}&tab=entrants")
    preview = preview_for(page, "Player 4", "Withdraw")
    expect(preview).to_contain_text("This ends Swiss, and starts Final.In: Player 1 and Player 2")
    page.keyboard.press("Escape")
    cup.enter(2, 4)

    tab(page, "Run")
    page.get_by_label("Find a series by name").fill("player 3")
    expect(page.locator(".answer")).to_have_text("Player 3 did not go on from Swiss: shared rank 3.")
    page.get_by_label("Find a series by name").fill("player 1")
    press(page, "Enter result")
    page.get_by_label("Player 1 won").check()
    for scores, refusal in (
        (("1.5", "0.5"), "A best of 3 cannot end 1.5–0.5."),
        (("1", "2"), "Player 1 is marked as the winner, but has 1 against 2."),
    ):
        for seed, score in enumerate(scores, start=1):
            page.get_by_label(f"Matches of Player {seed}").fill(score)
        press(page, "Save the result")
        expect(page.locator(".refusal")).to_contain_text(refusal)
    page.keyboard.press("Escape")
    cup.enter(1, 2)
    expect(page.locator(".champion")).to_be_visible()

    preview = correct(page, cup.between(1, 2), "Player 2 won")
    expect(preview).to_contain_text("Player 1 loses the title. Player 2 becomes champion.")
    page.keyboard.press("Escape")
    preview = correct(page, cup.between(2, 4), "Player 4 won")
    expect(preview).to_contain_text("The tournament is open again. Player 1 loses the title.")
    expect(preview).to_contain_text("This changes who goes on to Final.In: Player 4Out: Player 2")
    in_dialog(page, "Correct, and void those series")
    closed(page)
    assert list(map(cup.pair, cup.live())) == [(1, 4)]

    tab(page, "Records")
    with page.expect_download() as download:
        press(page, "Standings of Swiss (CSV)")
    assert download.value.path().read_bytes() == api.send("GET", f"{cup.path}/standings.csv?stage=1").content


def test_the_first_sheet_holds_more_than_the_list_of_stages_and_heats_say_how_they_score(visit, api):
    cup = Cup(api, 48, "stages", stages=[{"format": "heats", "advance": 4}, {"format": "heats"}])
    page = visit.laptop(f"/t/{cup.id}/print")
    expect(page.locator(".sheet").first.locator("h2")).to_have_text(["Stages", "Heats · Round 1"])
    expect(page.locator(".scoring")).to_contain_text("A place scores a point for each entrant below it")
    page.goto(f"/t/{cup.id}/screen")
    expect(page.locator(".floor > section h2")).to_contain_text("Heats · Round 1")
