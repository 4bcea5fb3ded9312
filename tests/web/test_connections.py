"""Stalled networks, lost answers, and a browser's six connections."""

import time

import httpx
from playwright.sync_api import expect

from tests.support.client import eventually
from tests.support.playing import Table, button, key_press, keyed, match_page, seated, shows
from tests.support.proxy import Proxy
from tests.support.tournaments import Cup


def hurry_until(page, check):
    """Runs the page's timers faster than time passes."""
    eventually(lambda: page.clock.run_for(1000) or check())


def test_a_feed_speaks_as_often_as_it_is_asked_to(api):
    cup = Cup(api, 2, game="utensils")
    for path in (cup.path, cup.match(1, 2)):
        api.refused(400, "GET", f"{path}/live?heartbeat=0.1")
        started = time.monotonic()
        url = f"{api.server.url}{path}/live?heartbeat=1"
        with httpx.stream("GET", url, timeout=60, trust_env=False) as feed:
            assert ": still here" in feed.iter_lines()
        # Unasked, it would have been silent for 15 seconds.
        assert 1 <= time.monotonic() - started < 14


def test_a_stall_shows_within_five_seconds_while_a_clock_runs(api, visit, server):
    path, tokens = api.new_match("utensils", turn_seconds=600)
    with Proxy(("127.0.0.1", server.port)) as wifi:
        page = visit.phone(server=wifi)
        page.clock.install()
        page.clock.pause_at(time.time() + 60)
        with page.expect_response("**/live?heartbeat=*"):
            page.goto(f"/play#token={tokens[1]}")
        expect(page.locator(".standing")).to_contain_text("Waiting for")
        wifi.freeze()
        api.play(path, 1)
        page.clock.run_for(4900)
        expect(page.locator("#connection")).to_contain_text("a clock may be running")

        # The old connections stay mute, and the page has to find new ones.
        wifi.thaw()
        hurry_until(page, page.get_by_text("Your move").is_visible)
        page.clock.resume()
        expect(page.locator("#connection")).to_be_empty()


def test_a_move_that_the_feed_shows_needs_no_answer(api, visit):
    table = Table(api, visit, "pebble_poking")
    page = table.sit()
    page.clock.install()

    def lose_the_answer(route):
        key = {"Idempotency-Key": route.request.headers["idempotency-key"]}
        api.post(f"{table.path}/moves", route.request.post_data_json, token=table.tokens[0], headers=key)
        route.abort()

    page.route("**/moves", lose_the_answer)
    key_press(keyed(page, "pebble"))
    shows(page, 3)
    hurry_until(page, button(page, "Download receipts (1)").is_visible)
    expect(page.get_by_role("alert")).to_have_count(0)
    expect(page.locator("#connection")).to_be_empty()
    assert table.view()["version"] == 3


def test_without_a_network_a_move_stays_in_doubt_until_the_log_says(api, visit):
    table = Table(api, visit, "steregeopetriform")
    page = visit.phone()
    page.clock.install()
    page.route("**/live", lambda route: None)
    page.goto(f"/play#token={table.tokens[0]}")
    shows(page, 2)
    arrives, tries = False, []

    def no_network(route):
        tries.append(route.request.url)
        if arrives and route.request.method == "POST":
            key = {"Idempotency-Key": route.request.headers["idempotency-key"]}
            api.post(f"{table.path}/moves", route.request.post_data_json, token=table.tokens[0], headers=key)
        route.abort()

    def move_and_wait_out_the_retries():
        tries.clear()
        page.route("**/{moves,receipt}", no_network)
        key_press(keyed(page, "rock"))
        expect(page.locator("#connection")).to_contain_text("Finding out whether that arrived")
        hurry_until(page, lambda: tries[-1].endswith("/receipt"))
        expect(page.locator(".live-board")).to_have_attribute("aria-busy", "true")
        expect(page.get_by_role("alert")).to_have_count(0)
        page.unroute("**/{moves,receipt}")
        hurry_until(page, page.locator(".live-board:not([aria-busy])").is_visible)

    move_and_wait_out_the_retries()
    expect(page.get_by_role("alert")).to_contain_text("nothing was done. You can try again.")
    arrives = True
    move_and_wait_out_the_retries()
    shows(page, 3)
    expect(page.get_by_role("alert")).to_have_count(0)
    expect(button(page, "Download receipts (1)")).to_be_visible()
    assert table.view()["version"] == 3


def test_a_players_move_that_the_page_had_missed_is_not_taken_for_their_dispute(api, visit):
    table = Table(api, visit, "pebble_poking")
    page, feeds, disputes = visit.phone(), [], []
    page.route("**/live", lambda route: feeds.append(route))
    page.route("**/disputes", lambda route: disputes.append(route), times=1)
    page.goto(f"/play#token={table.tokens[0]}")
    shows(page, 2)
    table.move(0)
    key_press(button(page, "Raise a dispute"))
    page.get_by_label("What went wrong?").fill("My roll does not show.")
    with page.expect_request("**/disputes"):
        key_press(button(page, "Send to the officials"))
    feeds[-1].continue_()
    shows(page, 3)
    expect(page.get_by_role("dialog")).to_be_visible()
    disputes[0].continue_()
    expect(page.locator(".standing")).to_contain_text("Paused for a dispute")


def test_seven_windows_of_one_browser_all_stay_live(api, visit, server):
    cup = Cup(api, 4, game="utensils")
    first = seated(visit, cup.tokens[1])

    def window(path):
        page = first.context.new_page()
        page.goto(path)
        return page

    phones = {1: first} | {seed: window(f"/play#token={cup.tokens[seed]}") for seed in (2, 3, 4)}
    desk = window(f"/desk#t={cup.id}&tab=disputes&key={server.organizer_key}")
    projector, watcher = window(f"/t/{cup.id}/screen"), window(match_page(cup.match(1, 4)))
    facts = (
        "[isSecureContext, document.hidden, performance.getEntriesByType('navigation')[0].nextHopProtocol]"
    )
    assert all(page.evaluate(facts) == [False, False, "http/1.1"] for page in first.context.pages)

    for seed, phone in phones.items():
        expect(phone.get_by_role("heading", level=1)).to_have_text(f"Player {seed}")
        key_press(button(phone, "I'm ready"))
    for phone in phones.values():
        expect(phone.locator(".story")).to_contain_text("Play starts.")
    match = cup.win(1, 4)
    expect(first.get_by_text("You win!")).to_be_visible()
    expect(watcher.locator(".standing")).to_contain_text("By resignation")
    api.post(f"{match}/disputes", {"version": 2, "claim": "Too quick."}, token=cup.tokens[4])
    expect(desk.get_by_text("Too quick.")).to_be_visible()
    cup.post(f"/entrants/{cup.ids[2]}/name", {"name": "Renamed"})
    expect(projector.get_by_text("Renamed").first).to_be_visible()

    # A connection that is given back goes to a window that had to poll.
    with watcher.expect_request(f"**{match}/live"):
        for phone in phones.values():
            phone.goto("/rules")
