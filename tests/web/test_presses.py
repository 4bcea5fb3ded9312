"""A press that has begun is not lost when news arrives and the page is drawn again."""

import pytest
from playwright.sync_api import expect

from tests.support.playing import button, key_press, keyed, seated, shows


@pytest.mark.parametrize("way", ["enter", "space", "finger"])
def test_getting_ready_survives_the_opponent_getting_ready(api, visit, way):
    path, (ada, bo) = api.new_match(ready=False)
    page = seated(visit, ada)
    ready = button(page, "I'm ready")
    ready.hover()
    ready.focus()
    if way == "space":
        page.keyboard.down("Space")
    elif way == "finger":
        page.mouse.down()

    api.post(f"{path}/ready", token=bo)
    expect(page.locator(".latest")).to_have_text("Bo is ready.")
    if way == "enter":
        page.keyboard.press("Enter")
    elif way == "space":
        page.keyboard.up("Space")
    else:
        page.mouse.up()
    expect(page.get_by_text("Your move")).to_be_visible()


def test_a_late_answer_to_getting_ready_leaves_the_focus_on_a_move(api, visit):
    path, (ada, bo) = api.new_match("steregeopetriform", ready=False)
    page, held = seated(visit, ada), []
    page.route("**/ready", lambda route: held.append(route))
    with page.expect_request("**/ready") as sent:
        key_press(button(page, "I'm ready"))
    key = {"Idempotency-Key": sent.value.headers["idempotency-key"]}
    api.post(f"{path}/ready", sent.value.post_data_json, token=ada, headers=key)
    api.post(f"{path}/ready", token=bo)
    shows(page, 3)
    keyed(page, "rock").focus()
    held[0].continue_()
    expect(button(page, "Download receipts (1)")).to_be_visible()
    expect(keyed(page, "rock")).to_be_focused()


def test_a_control_that_is_kept_between_drawings_keeps_the_focus(visit):
    assert visit.phone("/rules").evaluate(
        """async () => {
            const { fill, h } = await import("/static/js/shell/dom.js");
            const [main, kept] = [document.querySelector("main"), h("button", "Kept")];
            fill(main, h("div", kept));
            kept.focus();
            fill(main, h("section", h("div", kept)));
            return document.activeElement === kept;
        }"""
    )
