"""“Check this match”, as a player and a spectator meet it."""

import json
import re

from playwright.sync_api import expect

from tests.support.boards import SMALL_PHONE
from tests.support.browser import MARKUP, overflows, press
from tests.support.exports import edit_body, rehashed, signed
from tests.support.joint import Phones
from tests.support.playing import button, key_press, keyed, match_page, seated, shows


def check(page, verdict):
    """Gives the dialog."""
    key_press(button(page, "Check this match"))
    sheet = page.get_by_role("dialog", name="Check this match")
    expect(sheet.locator(".verdict")).to_have_attribute("data-verdict", verdict)
    expect(sheet.locator(".verdict")).to_be_in_viewport(ratio=1)
    assert not overflows(page)
    assert sheet.evaluate("(sheet) => sheet.scrollWidth <= sheet.clientWidth")
    return sheet


def test_a_phone_on_plain_http_holds_the_record_to_what_two_tabs_sent_before_a_reload(api, visit):
    path, tokens = api.new_match(names=(MARKUP, "Bo"), ready=False)
    page = seated(visit, tokens[0], viewport=SMALL_PHONE)
    assert page.evaluate("crypto.subtle") is None
    other_tab = page.context.new_page()
    other_tab.goto("/play")
    key_press(button(page, "I'm ready"))
    shows(page, 2)
    api.post(f"{path}/ready", token=tokens[1])
    shows(other_tab, 3)
    key_press(keyed(other_tab, "pebble"))
    expect(button(other_tab, "Download receipts (2)")).to_be_visible()
    other_tab.close()
    loaded = page.evaluate("performance.getEntriesByType('resource').map(({name}) => name)")
    assert any("/play/seat.js" in name for name in loaded)
    assert not any("/check/" in name or "check.css" in name for name in loaded)

    sheet = check(page, "running")
    expect(sheet.locator(".passed")).to_contain_text("2 receipts and 1 die")
    expect(sheet.locator(".unchecked")).to_contain_text("Until the match ends")
    api.post(f"{path}/moves", {"type": "resign"}, token=tokens[1])
    page.reload()
    expect(button(page, "Download receipts (3)")).to_be_visible()
    sheet = check(page, "sound")
    expect(sheet.locator(".passed")).to_contain_text("3 receipts, 1 nonce, 1 move and 1 die")
    expect(sheet.locator(".passed")).to_contain_text("follow the rules of Pebble Poking")
    expect(sheet.locator(".unchecked")).to_contain_text("with one player's help, choose them")
    expect(sheet.locator(".unchecked")).to_contain_text("this page came over plain HTTP")
    expect(sheet.locator(".verdict")).to_contain_text(
        "Not checked: whether the server knew the dice; signatures."
    )
    with page.expect_download() as saved:
        press(sheet, "Save your receipts")
    assert [one["version"] for one in json.loads(saved.value.path().read_text())] == [2, 4, 5]
    press(sheet, "Close")

    # The operator holds the key, and so can sign another history that is sound in itself.
    export = api.get(f"{path}/export")
    edit_body(export, 3, lambda body: body.update(salt="other"))
    page.route("**/export", lambda route: route.fulfill(json=signed(rehashed(export))))
    sheet = check(page, "wrong")
    expect(sheet).to_contain_text("Entry 4 is wrong. Your receipt gives it another hash")
    page.unroute("**/export")
    with page.expect_download() as saved:
        press(sheet, "Save the record")
    assert json.loads(saved.value.path().read_text()) == export

    api.post(f"{path}/rulings", {"type": "rewind", "to_version": 3, "reason": "Again."})
    api.post(f"{path}/ready")
    api.post(f"{path}/moves", {"type": "resign"}, token=tokens[0])
    page.goto(match_page(path))
    sheet = check(page, "doubtful")
    expect(sheet.locator(".doubt")).to_contain_text("This browser did not send entry 8.")
    expect(sheet).to_contain_text(MARKUP)


def test_a_spectator_checks_a_match_with_joint_dice_and_its_signature(api, visit):
    phones = Phones.of_new_match(api, settings={"points_to_win": 1})
    phones.post(0, "moves", {"type": "roll"})
    phones.link(0)
    api.post(f"{phones.path}/rulings", {"type": "restart_dice", "reason": "A lost phone."})
    phones.ready()
    phones.finish()
    page = visit.laptop(match_page(phones.path))
    sheet = check(page, "sound")
    expect(sheet.locator(".passed")).to_contain_text(
        re.compile(r"Each of the \d+ dice .* a link from each player")
    )
    expect(sheet.locator(".passed")).to_contain_text(api.get("/v1/signing-key")["key_id"])
    expect(sheet.locator(".unchecked")).to_contain_text(
        re.compile("Entry 8 threw away .Ada.'s roll.* from .Bo")
    )
    expect(sheet.locator(".unchecked")).to_contain_text("This browser holds nothing from playing this match.")
    expect(sheet).not_to_contain_text("server dice")


def test_a_browser_keeps_the_notes_of_its_last_30_matches(visit):
    kept = visit.phone("/rules").evaluate(
        """async () => {
          const { ownRecord, Recorder } = await import("/static/js/match/own_record.js");
          const matches = Array.from({ length: 33 }, (_, number) => `m_${number}`);
          for (const [number, match] of matches.entries()) {
            Date.now = () => 995 + number;
            new Recorder(match).sending({ seat: 0, route: "ready", body: { nonce: match }, after: 1 });
          }
          new Recorder("m_next");
          return matches.filter((match) => ownRecord(match).sent.length);
        }"""
    )
    assert kept == [f"m_{number}" for number in range(3, 33)]
