"""The public tournament page and its other views."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import MARKUP, overflows, press
from tests.support.client import Client
from tests.support.tournaments import Cup


@pytest.fixture(scope="module")
def large(server):
    return Cup(Client(server), 128, "double_elimination", options={"third_place": True})


def test_the_page_follows_results_and_calls_across_a_dropped_connection(visit, api):
    cup = Cup(api, 4)
    cup.post("/stations", {"stations": [{"name": MARKUP}]})
    page = visit.phone(f"/t/{cup.id}")
    expect(page.locator(".call")).to_have_text(f"{MARKUP}SemifinalPlayer 1 v Player 4")
    cup.enter(4, 1, scores=[1, 3])
    expect(page.locator(".call .who")).to_have_text("Player 2 v Player 3")
    expect(page.locator(".side.won")).to_have_text("4Player 43 won")

    page.context.set_offline(True)
    expect(page.locator("#connection")).to_contain_text("Connection lost")
    cup.enter_all()
    page.context.set_offline(False)
    expect(page.locator(".champion")).to_contain_text("Player 2")
    page.get_by_role("link", name="Standings").press("Enter")
    expect(page.locator("tbody th")).to_have_text(["Player 2", "Player 4", "Player 1", "Player 3"])


@pytest.mark.parametrize("format", ["round_robin", "swiss", "groups"])
def test_tables_show_every_series_and_fit_a_phone(visit, api, format):
    cup = Cup(api, 8, format)
    cup.post(f"/entrants/{cup.ids[1]}/name", {"name": "W" * 100})
    page = visit.phone(f"/t/{cup.id}")
    expect(page.locator(".series")).to_have_count(len(cup.series()))
    expect(page.locator("tbody tr")).to_have_count(8)
    assert not overflows(page)
    page.get_by_role("link", name="Now playing").click()
    expect(page.locator(".call:not(.waits)")).to_have_count(4)
    assert not overflows(page)


def test_one_of_128_entrants_is_found_and_the_bracket_is_cut_to_size(visit, large):
    page = visit.phone(f"/t/{large.id}")
    expect(page.locator(".series")).to_have_count(255)
    assert not overflows(page)
    page.get_by_label("Find an entrant").fill("player 127")
    expect(page.locator(".call.found .who")).to_have_text("Player 2 v Player 127")
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    expect(page.locator(".side.found")).to_be_in_viewport()
    page.get_by_role("button", name="Round 5").first.click()
    expect(page.get_by_role("region", name="Winners bracket").locator(".series")).to_have_count(9)


def test_print_holds_every_series_once_and_the_projector_every_entrant(visit, large):
    page = visit.laptop(f"/t/{large.id}/print", viewport={"width": 1920, "height": 1080})
    expect(page.locator(".series")).to_have_count(255)
    assert sorted(map(int, page.locator(".note :first-child").all_inner_texts())) == list(range(1, 256))

    page.goto(f"/t/{large.id}/screen")
    press(page, "Hold")
    seen = set()
    for slide in range(1, 9):
        expect(page.locator("footer")).to_contain_text(f"Slide {slide} of 8")
        expect(page.locator(".series").last).to_be_in_viewport(ratio=1)
        assert (
            page.locator(".name").first.evaluate("name => parseFloat(getComputedStyle(name).fontSize)") >= 16
        )
        seen.update(page.locator(".side:not(.open) .name").all_inner_texts())
        page.keyboard.press("ArrowRight")
    assert len(seen) == 128


def test_the_projector_invites_phones_to_an_address_they_reach(visit, api):
    cup = Cup(api, 2)
    page = visit.phone(f"/t/{cup.id}/screen", viewport={"width": 1280, "height": 720})
    code = page.get_by_role("img", name="QR code")
    assert code.evaluate("image => image.decode().then(() => image.naturalWidth)") > 0


def test_a_private_tournament_needs_a_token(visit, api):
    cup = Cup(api, 2, visibility="private")
    page = visit.phone(f"/t/{cup.id}")
    expect(page.locator("h1")).to_have_text("No tournament here")
    page.goto(f"/t/{cup.id}#token={cup.tokens[1]}")
    expect(page.locator("h1")).to_have_text("Cup")
    assert "#" not in page.url
    cup.enter(1, 2)
    expect(page.locator(".champion")).to_contain_text("Player 1")


def test_only_the_embedded_view_may_be_framed(api, large):
    for view in ("", "/print", "/screen", "/embed"):
        headers = api.send("GET", f"/t/{large.id}{view}").headers
        assert ("frame-ancestors 'none'" in headers["content-security-policy"]) == (view != "/embed")
        assert ("x-frame-options" in headers) == (view != "/embed")
