"""A season on a spectator's phone and on the desk."""

from playwright.sync_api import expect

from tests.support.browser import MARKUP, overflows, press
from tests.support.seasons import Season
from tests.web.test_desk_stale import in_dialog, refused_as_changed

SMALL = {"width": 375, "height": 553}
LONG = "Hiroshi Rasmussen-Featherstonehaugh"


def test_a_spectator_finds_a_season_follows_it_and_loses_it_when_it_is_hidden(api, visit):
    season = Season(api, name=f"Winter {MARKUP}", visibility="public", best=1)
    season.finished(["Ann", LONG, MARKUP], name="January")
    february = season.event([MARKUP, "Ann"], name="February")
    page = visit.phone("/", viewport=SMALL)
    page.locator(f'a[href="/s/{season.id}"]').click()
    names = page.locator("tbody th")
    expect(names).to_have_text(["Ann", LONG, MARKUP])
    expect(names.last).to_be_in_viewport(ratio=1)
    rating = season.rows()["Ann"]["rating"]
    expect(page.locator("tbody tr").first).to_contain_text(f"{rating['mu']:.1f} ± {rating['sigma']:.1f}")
    expect(page.get_by_text("how unsure the estimate is")).to_be_visible()
    assert not overflows(page)

    february.enter(1, 2)
    expect(names.last).to_have_text(LONG)
    with page.expect_download() as download:
        press(page, "Table for a spreadsheet")
    assert LONG in download.value.path().read_text()

    page.get_by_role("link", name="Ann", exact=True).click()
    expect(page.locator(".rating-plot circle")).to_have_count(2)
    expect(page.locator(".rating-plot polygon")).to_have_count(1)
    expect(page.get_by_role("row", name="February")).to_contain_text("2nd(6)")
    page.get_by_label("Add a player to the plot").select_option(label=LONG)
    expect(page.locator(".rating-plot polyline")).to_have_count(2)
    assert not overflows(page)

    page.get_by_role("link", name="Audit").click()
    expect(page.get_by_text("are sound")).to_be_visible()
    page.get_by_role("link", name="Events").click()
    expect(page.get_by_role("link", name="February")).to_have_attribute("href", f"/t/{february.id}")
    api.send("PATCH", season.path, {"visibility": "private"})
    expect(page.get_by_role("heading", name="No season here")).to_be_visible()


def test_the_desk_makes_a_season_and_seeds_from_it_and_stale_confirmations_are_refused(api, visit):
    roster = Season(api)
    january = roster.finished(["Ann", "Bo", "Cy"], name="January", add=False)
    february = roster.event(["New", "Cy", "Bo", "Ann"], name="February", start=False, add=False)
    page = visit.desk()
    page.get_by_role("link", name="New season").click()
    page.get_by_label("Name").fill("Spring")
    page.get_by_label("Points for each place").fill("5 3 one")
    press(page, "Create the season")
    expect(page.locator(".refusal")).to_contain_text("a number for each place")
    page.get_by_label("Points for each place").fill("5, 3, 1")
    press(page, "Create the season")

    def choose(cup):
        press(page, "Add an event")
        page.get_by_role("dialog").get_by_label("Event").select_option(cup.id)

    choose(january)
    expect(page.get_by_role("dialog")).to_contain_text("count at once")
    in_dialog(page, "Add to the season")
    expect(page.locator("tbody th")).to_have_text(["Ann", "Bo", "Cy"])
    choose(february)
    expect(page.get_by_role("dialog")).to_contain_text("It is unlisted")
    api.send("PATCH", february.path, {"visibility": "private"})
    in_dialog(page, "Add to the season")
    refused_as_changed(page)
    expect(page.get_by_role("dialog")).to_contain_text("It is private")
    in_dialog(page, "Add to the season")
    expect(page.get_by_text("Only those who may see February")).to_be_visible()

    path = f"/v1/seasons/{page.url.partition('#season=')[2]}"
    press(page, "Set-up")
    page.get_by_label("Best events that count").fill("3")
    api.send("PATCH", path, {"points_by_rank": [9, 3, 1]})
    in_dialog(page, "Save")
    refused_as_changed(page)
    expect(page.get_by_label("Points for each place")).to_have_value("9, 3, 1")
    assert api.get(path)["best"] is None
    in_dialog(page, "Close")

    page.goto(f"/desk#t={february.id}&tab=entrants")
    press(page, "Seed by a season")
    seeds = page.get_by_role("region", name="New seeds").locator("bdi")
    expect(seeds).to_have_text(["Ann", "Bo", "Cy"])
    january.enter(2, 1, reason="Entered the wrong way round.")
    in_dialog(page, "Seed by this table")
    refused_as_changed(page)
    expect(seeds).to_have_text(["Bo", "Ann", "Cy"])
    in_dialog(page, "Seed by this table")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert [entrant["name"] for entrant in february.get()["entrants"]] == ["Bo", "Ann", "Cy", "New"]

    page.get_by_role("link", name="All your events").click()
    page.get_by_role("link", name="Spring").first.click()
    press(page, "Remove January")
    in_dialog(page, "Remove from the season")
    expect(page.get_by_text("The table begins when")).to_be_visible()
