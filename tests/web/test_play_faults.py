"""The player's page when things go wrong: the network, a double tap, a bad link, a hostile name."""

import re

from playwright.sync_api import expect

from domain.games.registry import GAMES
from tests.support.browser import MARKUP, overflows
from tests.support.client import eventually
from tests.support.playing import Table, button, key_press, keyed, match_page, seated, shows
from tests.support.proxy import Proxy
from tests.support.tournaments import Cup

SHOW_BOARD = """async (view) => {
  const { loadBoard } = await import("/static/js/games/board.js");
  const draw = await loadBoard(view.game);
  document.querySelector(".live-board").replaceChildren(draw(view, { moves: view.legal_moves }));
}"""


def test_a_dropped_connection_shows_and_resumes_with_nothing_missed(api, visit, server):
    path, tokens = api.new_match("utensils")
    with Proxy(("127.0.0.1", server.port)) as wifi:
        page = seated(visit, tokens[0], server=wifi)
        api.play(path, 1)
        shows(page, 3)
        wifi.freeze()
        wifi.cut()
        expect(page.locator("#connection")).to_contain_text("Connection lost")

        api.play(path, 3)
        wifi.thaw()
        wifi.cut()
        shows(page, 6)
        expect(page.locator("#connection")).to_be_empty()
        told = [entry["text"] for entry in api.get(f"{path}/log")["entries"]]
        expect(page.locator(".story li > :last-child")).to_have_text(told[::-1])


def test_a_move_whose_answer_is_lost_is_made_once(api, visit):
    table = Table(api, visit, "pebble_poking", dice="table")
    page = table.sit()

    def tie_and_lose_the_answer(route):
        request = route.request
        api.post(
            f"{table.path}/moves",
            request.post_data_json,
            token=table.tokens[0],
            headers={"Idempotency-Key": request.headers["idempotency-key"]},
        )
        # After a tie, the very same move would be legal again.
        table.move(1, {"type": "roll", "value": 9})
        route.abort()

    page.route("**/moves", tie_and_lose_the_answer, times=1)
    key_press(keyed(page, "face-9"))
    key_press(keyed(page, "confirm"))
    expect(button(page, "Download receipts (1)")).to_be_visible()
    shows(page, 4)
    assert table.view()["version"] == 4


def test_a_double_tap_makes_one_move_even_when_the_answer_comes_between(api, visit):
    table = Table(api, visit, "pebble_poking", dice="table")
    table.move(1, {"type": "roll", "value": 1})
    page = table.sit()
    key_press(keyed(page, "face-8"))
    keyed(page, "confirm").hover()
    for count in (1, 2):
        page.mouse.down(click_count=count)
        page.mouse.up(click_count=count)
        shows(page, 4)
    expect(page.get_by_text("Roll your D20 for strength")).to_be_visible()
    assert table.made_by(keyed(page, "face-15"), keyed(page, "confirm"))["rolled"]["value"] == 15
    assert table.view()["version"] == 5


def test_a_tap_survives_the_other_player_moving_under_the_finger(api, visit):
    table = Table(api, visit, "steregeopetriform")
    page = table.sit()
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    keyed(page, "rock").hover()
    page.mouse.down()
    table.move(1, {"type": "throw", "sign": "scissors"})

    def heard():
        page.clock.run_for(1)
        return "Bo throws" in page.locator(".latest").inner_text()

    eventually(heard)
    page.mouse.up()
    expect(page.get_by_text("You win!")).to_be_visible()


def test_a_refusal_stands_in_words_beside_its_control(api, visit):
    table = Table(api, visit, "utensils")
    page = visit.phone()
    page.route("**/live", lambda route: route.abort())
    page.goto(f"/play#token={table.tokens[0]}")
    shows(page, 2)
    table.move(0)
    button(page, "Rearrange to 0 and 2").tap()
    expect(page.locator(".actions + [role=alert]")).to_contain_text("not waiting on Ada. (rule ALL-1)")


def test_links_that_do_not_work_say_what_to_do(api, visit):
    page = visit.phone("/play")
    expect(page.get_by_role("heading", name="Open your own link")).to_be_visible()
    path, tokens = api.new_match()
    page.goto(f"/play#token={tokens[0]}")
    expect(keyed(page, "pebble")).to_be_visible()
    assert "token" not in page.url

    api.post(f"{path}/seats/0/token")
    page.reload()
    expect(page.get_by_role("heading", name="This link does not work")).to_be_visible()
    page.goto('/m/"><b>nothing')
    expect(page.get_by_role("heading", name="No such match")).to_be_visible()


def test_hostile_and_long_names_stay_text_on_every_board(api, visit):
    names = [MARKUP, "W" * 100, "</bdi><script>alert(1)</script>"]
    path, tokens = api.new_match("utensils", names)
    page = seated(visit, tokens[0])

    def stays_text(selector):
        expect(page.locator(selector).filter(has_text=MARKUP)).to_be_visible()
        expect(page.locator("main :is(img, script)")).to_have_count(0)
        assert not overflows(page), page.locator(".board").get_attribute("class")

    stays_text("h1")
    page.goto(match_page(path))
    stays_text("h1")
    for game in GAMES.values():
        path, tokens = api.new_match(game.id, names[: game.max_seats])
        playing = api.get(path, token=tokens[0])
        # The end shows every hand.
        ended = api.post(f"{path}/rulings", {"type": "void", "reason": "Enough"})["match"]
        for view in (playing, ended):
            page.evaluate(SHOW_BOARD, view)
            stays_text(".board .seat-name")


def test_the_clock_is_the_servers_whatever_the_phone_thinks(api, visit):
    _, tokens = api.new_match(turn_seconds=600)
    page = visit.phone()
    page.clock.set_system_time("2001-01-01")
    page.goto(f"/play#token={tokens[0]}")
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"^(10:00|[89]:\d\d)$"))


def test_another_entrants_news_does_not_swallow_a_press_on_check_in(api, visit):
    cup = Cup(api, 2, game="pebble_poking", start=False, options={"check_in": True})
    phone = visit.phone(f"/play#token={cup.tokens[2]}")
    button(phone, "Check in").hover()
    # The page's next look is held back until the finger is down.
    held = []
    phone.route("**/v1/me", lambda route: held.append(route), times=1)
    cup.post(f"/entrants/{cup.ids[1]}/check-in")
    while not held:
        phone.wait_for_timeout(20)
    phone.mouse.down()
    with phone.expect_request_finished(lambda request: request.url.endswith("/v1/me")):
        held[0].continue_()
    phone.wait_for_timeout(100)
    phone.mouse.up()
    expect(phone.get_by_text("You are checked in")).to_be_visible()
