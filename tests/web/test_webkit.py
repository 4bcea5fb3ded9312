"""Half of all phones run WebKit."""

import re

from selenium.common import StaleElementReferenceException
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.expected_conditions import element_to_be_clickable
from selenium.webdriver.support.wait import WebDriverWait

from service.web.assets import FOLDER
from tests.support.client import eventually
from tests.support.joint import Phones
from tests.support.webkit import webkit

WATCH_FOR_FAULTS = """
window.faults = [];
for (const type of ["error", "unhandledrejection", "securitypolicyviolation"])
  addEventListener(type, (event) => faults.push(`${type}: ${event.message ?? event.reason}`));
"""


def test_a_pebble_poking_match_is_played_to_its_end(api, server, tmp_path):
    settings = {"points_to_win": 1}
    path, (ada, bo) = api.new_match(ready=False, settings=settings, turn_seconds=600)
    api.post(f"{path}/ready", token=bo)
    with webkit(tmp_path) as browser:
        wait = WebDriverWait(browser, 60, 0.05, [StaleElementReferenceException]).until
        taps = 0

        def find(selector):
            return wait(lambda _: browser.find_element(By.CSS_SELECTOR, selector))

        def reads(selector, words):
            wait(lambda _: words in browser.find_element(By.CSS_SELECTOR, selector).text)

        def tap(key):
            """On alternate sides, since two quick taps on one spot are taken for a double tap."""
            nonlocal taps
            taps += 1
            version = api.get(path)["version"]
            find(f'.live-board[data-version="{version}"]:not([aria-busy])')
            control = find(f'button[data-key="{key}"]')
            ActionChains(browser, 0).move_to_element_with_offset(
                control, 25 * (-1) ** taps, 0
            ).click().perform()
            eventually(lambda: api.get(path)["version"] > version)

        browser.set_window_size(450, 900)
        browser.get(f"{server.url}/play#token={ada}")
        assert "AppleWebKit/605" in browser.execute_script("return navigator.userAgent")
        browser.execute_script(WATCH_FOR_FAULTS)
        tap("ready")
        while not (view := api.get(path, token=ada))["result"]:
            if view["legal_moves"]:
                tap("keep" if any(move["type"] == "keep" for move in view["legal_moves"]) else "pebble")
            else:
                api.post(f"{path}/moves", api.get(path, token=bo)["legal_moves"][0], token=bo)
        reads(".standing", "You win!" if view["result"]["winners"] == [0] else "wins")
        assert taps >= 3

        browser.find_element(By.XPATH, "//button[.='Raise a dispute']").click()
        find("dialog[open]")
        browser.execute_script("history.back()")
        wait(lambda _: not browser.find_elements(By.CSS_SELECTOR, "dialog"))
        assert browser.execute_script("return faults") == []

        browser.refresh()
        reads("main", "Download receipts")
        kept = re.search(r"Download receipts \((\d+)\)", find("main").text)
        assert int(kept[1]) >= taps
        browser.execute_script("arguments[0].click()", find('button[data-key="check"]'))
        reads(".verdict", "This match checks out")
        reads(".findings.passed", "1 nonce")


def test_joint_dice_are_played_across_a_reload(api, server, tmp_path):
    phones = Phones.of_new_match(api, ready=False)
    phones.anchor(1)
    with webkit(tmp_path) as browser:
        wait = WebDriverWait(browser, 60, 0.05, [StaleElementReferenceException]).until

        def tap(selector):
            wait(element_to_be_clickable((By.CSS_SELECTOR, selector))).click()

        def give_the_last_link():
            eventually(lambda: phones.view()["links_owed"] == [1])
            return phones.link(1)["match"]["version"]

        browser.set_window_size(450, 900)
        browser.get(f"{server.url}/play#token={phones.tokens[0]}")
        tap('[data-key="ready"]')
        give_the_last_link()
        browser.refresh()
        phones.post(1, "moves", {"type": "roll"})
        tap(f'.live-board[data-version="{give_the_last_link()}"] [data-key="pebble"]')
        assert give_the_last_link() == 11
        phones.post(1, "moves", {"type": "resign"})
        wait(lambda _: "The record agrees" in browser.find_element(By.CSS_SELECTOR, ".joint-dice").text)


def test_what_cannot_be_selected_cannot_on_ios_either():
    sheets = {sheet.name: sheet.read_text() for sheet in FOLDER.rglob("*.css")}
    blocks = [
        (name, block) for name, text in sheets.items() for block in text.split("}") if "user-select" in block
    ]
    assert blocks
    assert [name for name, block in blocks if "-webkit-user-select" not in block] == []
