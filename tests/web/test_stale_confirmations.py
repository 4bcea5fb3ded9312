"""Two browsers at once: what is confirmed in one has been changed from the other."""

from playwright.sync_api import expect

from tests.support.browser import press
from tests.support.playing import button, key_press, seated, shows
from tests.support.server import ORGANIZER_KEY


def at_the_desk(visit, path, *, live=True):
    """Without `live` it hears of no change, like a page whose feed is a moment behind."""
    page = visit.laptop()
    if not live:
        page.route("**/live", lambda route: None)
    page.goto(f"/desk#match={path.split('/')[-1]}&key={ORGANIZER_KEY}")
    return page


def preview(page, type, reason="As seen."):
    page.get_by_label("Ruling", exact=True).select_option(type)
    page.get_by_label("Reason", exact=True).fill(reason)
    press(page, "Preview the ruling")
    effect = page.get_by_role("region", name="Preview")
    expect(effect).to_be_visible()
    return effect


def write_dispute(phone, version):
    key_press(button(phone, "Raise a dispute"))
    phone.get_by_label("About").select_option(str(version))
    phone.get_by_label("What went wrong?").fill("It was cocked.")


def rulings(api, path):
    return [ruling["type"] for ruling in api.get(f"{path}/audit")["rulings"]]


def test_the_rewind_form_follows_a_dispute_that_arrives(api, visit):
    path, tokens = api.new_match(settings={"points_to_win": 20})
    api.play(path, 12)
    desk, phone = at_the_desk(visit, path), seated(visit, tokens[0])
    effect = preview(desk, "rewind")
    expect(desk.get_by_label("Last entry to keep")).to_have_value("13")

    write_dispute(phone, 5)
    key_press(button(phone, "Send to the officials"))
    expect(desk.get_by_label("Last entry to keep")).to_have_value("4")
    expect(desk.get_by_text("Ada has disputed entry 5 meanwhile")).to_be_visible()
    expect(effect).to_be_hidden()

    desk.get_by_label("Last entry to keep").fill("9")
    press(desk, "Preview the ruling")
    expect(effect).to_contain_text("Entry 5, which is the one in dispute, is kept.")
    press(desk, "Make the ruling")
    expect(desk.locator(".judging .entries s").first).to_be_visible()
    struck = [step["text"] for step in api.get(f"{path}/replay")["steps"] if step["struck"]]
    assert len(struck) == 5
    expect(phone.locator(".story s")).to_have_text(struck[::-1])
    phone.reload()
    expect(phone.locator(".story s")).to_have_text(struck[::-1])


def test_a_ruling_is_made_only_on_what_its_preview_showed(api, visit):
    path, tokens = api.new_match()
    api.play(path, 4)
    desk, phone = at_the_desk(visit, path, live=False), seated(visit, tokens[0])
    effect = preview(desk, "rewind")
    write_dispute(phone, 4)
    key_press(button(phone, "Send to the officials"))
    expect(phone.get_by_text("Paused for a dispute")).to_be_visible()

    press(desk, "Make the ruling")
    expect(desk.get_by_role("alert")).to_contain_text("nothing was done")
    expect(desk.get_by_label("Last entry to keep")).to_have_value("3")
    expect(effect).to_contain_text("entries 4 to 7")
    assert rulings(api, path) == []
    press(desk, "Make the ruling")
    expect(desk.get_by_role("heading", name="Ruling: rewind")).to_be_visible()

    # Moves change nothing about a pause.
    api.post(f"{path}/ready")
    preview(desk, "pause")
    api.play(path, 2)
    press(desk, "Make the ruling")
    expect(desk.get_by_role("heading", name="Ruling: pause")).to_be_visible()

    # Two officials: the second neither repeats the first unawares nor records a dispute that was just ruled on.
    other = at_the_desk(visit, path, live=False)
    press(other, "Record a dispute")
    other.get_by_label("Their claim").fill("Unfair.")
    preview(desk, "void", "Abandoned.")
    press(desk, "Make the ruling")
    expect(desk.get_by_role("heading", name="Ruling: void")).to_be_visible()
    press(other, "Record the dispute")
    expect(other.get_by_role("dialog")).to_contain_text("nothing was done")
    expect(other.get_by_role("dialog")).to_contain_text("Abandoned.")
    assert api.get(path)["open_disputes"] == []


def test_a_dispute_and_a_resignation_wait_for_a_second_look(api, visit):
    path, tokens = api.new_match()
    api.play(path, 2)
    desk, phone = at_the_desk(visit, path), seated(visit, tokens[0])
    dialog = phone.get_by_role("dialog")

    def call_a_foul_on_bo():
        desk.get_by_label("Ruling", exact=True).select_option("foul")
        desk.get_by_role("radio", name="Bo").check()
        desk.get_by_label("Offence").fill("Sleight of hand")
        desk.get_by_label("Penalty").select_option("point")
        desk.get_by_label("Reason", exact=True).fill("I saw it too.")
        press(desk, "Preview the ruling")
        press(desk, "Make the ruling")
        expect(desk.get_by_label("Reason", exact=True)).to_be_empty()

    write_dispute(phone, 4)
    call_a_foul_on_bo()
    key_press(button(phone, "Send to the officials"))
    expect(dialog.get_by_role("alert")).to_contain_text("nothing was done")
    expect(dialog.locator("blockquote")).to_contain_text("foul on Bo for sleight of hand")
    expect(phone.get_by_label("What went wrong?")).to_have_value("It was cocked.")
    assert api.get(path)["open_disputes"] == []
    key_press(button(dialog, "Close"))

    key_press(button(phone, "Resign"))
    expect(dialog).to_contain_text("Ada\u2069 1")
    call_a_foul_on_bo()
    key_press(button(dialog, "Resign"))
    expect(dialog.get_by_role("alert")).to_contain_text("nothing was done")
    expect(dialog).to_contain_text("Ada\u2069 2")
    assert api.get(path)["result"] is None

    # A roll that leaves the score alone does not stand in the way.
    shows(phone, api.play(path, 1)[-1]["match"]["version"])
    key_press(button(dialog, "Resign"))
    expect(phone.get_by_text("By resignation")).to_be_visible()


def test_a_ruling_that_is_slow_to_show_takes_nothing_from_the_next(api, visit):
    path, _ = api.new_match()
    desk, held = at_the_desk(visit, path, live=False), []
    preview(desk, "pause")
    desk.route("**/audit", lambda route: held.append(route), times=1)
    with desk.expect_request("**/audit"):
        press(desk, "Make the ruling")
    effect = preview(desk, "void", "Abandoned.")
    held[0].continue_()
    expect(desk.get_by_role("heading", name="Ruling: pause")).to_be_visible()
    expect(effect).to_be_visible()
    expect(desk.get_by_text("A ruling was made meanwhile")).to_be_hidden()
    press(desk, "Make the ruling")
    expect(desk.get_by_role("heading", name="Ruling: void")).to_be_visible()

    # Another official's ruling still does.
    live = at_the_desk(visit, path)
    effect = preview(live, "set_result")
    api.post(f"{path}/rulings", {"type": "overturn", "version": 4, "reason": "Too soon."})
    expect(live.get_by_text("A ruling was made meanwhile, in entry 5")).to_be_visible()
    expect(effect).to_be_hidden()


def test_a_preview_goes_with_the_fields_that_a_late_answer_clears(api, visit):
    path, _ = api.new_match()
    desk, held = at_the_desk(visit, path), []
    preview(desk, "rewind")
    desk.route("**/rulings", lambda route: held.append((route, route.fetch())), times=1)
    press(desk, "Make the ruling")
    expect(desk.get_by_role("heading", name="Ruling: rewind")).to_be_visible()
    again = preview(desk, "rewind")
    ((route, answer),) = held
    route.fulfill(response=answer)
    expect(desk.get_by_label("Reason", exact=True)).to_be_empty()
    expect(again).to_be_hidden()
    assert rulings(api, path) == ["rewind"]


def test_words_are_erased_once(api, visit):
    path, _ = api.new_match()
    api.post(f"{path}/rulings", {"type": "pause", "reason": "Ada Lovelace is ill."})
    first, second = at_the_desk(visit, path), at_the_desk(visit, path)
    for desk in (first, second):
        key_press(button(desk, "Erase the reason"))
        expect(desk.get_by_role("dialog")).to_contain_text("Ada Lovelace is ill.")
    key_press(button(first, "Erase", exact=True))
    expect(first.get_by_text("The words were erased.")).to_be_visible()
    key_press(button(second, "Erase", exact=True))
    expect(second.get_by_role("alert")).to_contain_text("Somebody else has erased these words")
    assert api.get(path)["version"] == 4
