"""The replay and the audit of a match with joint dice."""

from playwright.sync_api import expect

from tests.support.joint import Phones
from tests.support.playing import match_page


def test_a_roll_is_one_step(api, visit):
    phones = Phones.of_new_match(api, settings={"points_to_win": 1})
    phones.roll(0)
    api.post(f"{phones.path}/rulings", {"type": "rewind", "to_version": 5, "reason": "Again"})
    phones.ready()
    phones.finish()
    steps = api.get(f"{phones.path}/replay")["steps"]

    def shows(place):
        expect(page.locator(".step-caption")).to_contain_text(f"Step {steps[place]['version']} of")
        expect(page.locator(".sentence")).to_contain_text(steps[place]["text"])

    # A link to the pending move leads to its roll.
    page = visit.laptop(f"{match_page(phones.path)}#v=6")
    shows(4)
    expect(page.locator(".steps li")).to_have_count(len(steps))
    expect(page.locator(".steps [aria-current] s")).to_have_text(steps[4]["text"])
    for key, place in (("ArrowLeft", 3), ("ArrowRight", 4), ("End", -1), ("ArrowLeft", -2)):
        page.keyboard.press(key)
        shows(place)
    page.get_by_role("slider").fill("5")
    shows(4)
    expect(page.locator(".die:not(.unrolled)")).to_have_count(1)


def test_the_audit_lists_a_die_that_was_thrown_away(api, visit):
    phones = Phones.of_new_match(api, names=("<b>Ada</b>", "Bo"))
    phones.post(0, "moves", {"type": "roll"})
    phones.post(1, "moves", {"type": "resign"})
    page = visit.phone(phones.path.replace("/v1/matches", "/audit"))
    section = page.locator("section", has=page.get_by_role("heading", name="How far the dice")).last
    expect(section).to_contain_text("can drop a link")
    expect(section.get_by_role("listitem")).to_contain_text("Link 2 of <b>Ada</b> and Bo was not recorded.")
