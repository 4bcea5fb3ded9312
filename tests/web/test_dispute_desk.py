"""Deciding disputes at the desk, and the report of it."""

from playwright.sync_api import expect

from tests.support.browser import MARKUP, press
from tests.support.tournaments import Cup


def preview(page, reason="As seen."):
    page.get_by_label("Reason", exact=True).fill(reason)
    press(page, "Preview the ruling")
    return page.get_by_role("region", name="Preview")


def choose(page, type):
    page.get_by_label("Ruling", exact=True).select_option(type)


def test_a_ruling_shows_its_cascade_and_reaches_the_report(visit, api):
    cup = Cup(api, 4, game="pebble_poking", visibility="private")
    match = cup.win(1, 4)
    cup.win(2, 3)
    cup.win(1, 2)
    page = visit.desk(f"/desk#t={cup.id}&tab=disputes")
    expect(page.get_by_text("No dispute is open.")).to_be_visible()
    dispute = {"version": api.get(match)["version"], "claim": MARKUP, "rule": "ALL-3"}
    api.post(f"{match}/disputes", dispute, token=cup.tokens[4])

    page.get_by_role("link").filter(has_text=MARKUP).click()
    expect(page.locator(".is-open .in-question")).to_contain_text("Player 4 resigns")
    expect(page.locator(".is-open .cited")).to_contain_text("You may resign")
    expect(page.locator(".is-open .board")).to_be_visible()
    choose(page, "set_result")
    page.get_by_role("checkbox", name="Player 4").check()
    effect = preview(page, "Somebody else had the phone.")
    expect(effect).to_contain_text("Won by Player 4")
    expect(effect.locator(".danger li")).to_have_text("Final: Player 1 v Player 2")
    expect(effect).to_contain_text("Player 1 loses the title.")
    expect(effect).to_contain_text("Final: Player 4 v Player 2")
    assert api.get(f"{match}/audit")["rulings"] == []
    press(page, "Rule, and void those series")
    expect(page.locator(".is-open")).to_have_count(0)
    assert cup.between(2, 4)["status"] == "ready"

    page.goto(f"/audit/{cup.id}")
    report = page.locator("main")
    for words in ("The record verifies", MARKUP, "Somebody else had the phone.", "had started: Final"):
        expect(report).to_contain_text(words)


def test_every_type_of_ruling_is_made_from_the_form(visit, api):
    path, tokens = api.new_match()
    api.play(path, 2)
    api.post(f"{path}/disputes", {"version": 3, "claim": "Not fair."}, token=tokens[0])
    page = visit.desk(f"/desk#match={path.split('/')[-1]}")

    def foul():
        page.get_by_role("radio", name="Bo").check()
        page.get_by_label("Offence").fill("Magic")
        page.get_by_label("Penalty").select_option("point")

    particulars = {
        "dismiss": None,
        "foul": foul,
        "pause": None,
        "resume": None,
        "rewind": lambda: page.get_by_label("Last entry to keep").fill("3"),
        "forfeit": lambda: page.get_by_role("checkbox", name="Ada").check(),
        "overturn": None,
        "void": None,
    }
    for count, (type, fill_in) in enumerate(particulars.items(), start=1):
        choose(page, type)
        if fill_in:
            fill_in()
        preview(page)
        press(page, "Make the ruling")
        expect(page.get_by_role("heading", name="Ruling:")).to_have_count(count)
        expect(page.get_by_role("region", name="Preview")).to_be_hidden()

    rulings = api.get(f"{path}/audit")["rulings"]
    assert [ruling["type"] for ruling in rulings] == list(particulars)
    assert (rulings[1]["rule"], rulings[1]["after"]["scores"]) == ("PP-5", [1, 0])
    assert rulings[4]["ruling"]["to_version"] == 3
    assert rulings[5]["after"]["result"]["winners"] == [1]
    assert rulings[5]["overturned_in"] == rulings[6]["version"]

    page.get_by_role("link", name="Audit report").click()
    expect(page.locator(".verdict")).to_contain_text("The record verifies")
    expect(page.locator(".case")).to_have_count(1 + len(particulars))


def test_what_is_being_typed_outlasts_a_live_update(visit, api):
    path, tokens = api.new_match("yo_fish")
    page = visit.desk(f"/desk#match={path.split('/')[-1]}")
    choose(page, "rewind")
    page.get_by_label("Last entry to keep").fill("99")
    page.get_by_label("Reason", exact=True).fill("Half a sentence")
    api.post(f"{path}/disputes", {"version": 2, "claim": "A misdeal."}, token=tokens[1])
    expect(page.locator(".is-open .board")).to_be_visible()
    expect(page.get_by_label("Reason", exact=True)).to_be_focused()
    expect(page.get_by_label("Reason", exact=True)).to_have_value("Half a sentence")
    press(page, "Preview the ruling")
    expect(page.locator(".ruling-form .refusal")).to_contain_text("99")
