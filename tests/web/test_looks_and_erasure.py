"""What changes a match's pages without an entry: a look at the cards, and an erased name."""

from playwright.sync_api import expect

from tests.support.browser import MARKUP, press
from tests.support.client import eventually
from tests.support.tournaments import Cup


def test_open_pages_tell_of_a_look_and_lose_an_erased_name_with_the_texts_that_hold_it(api, visit):
    cup = Cup(api, 2, game="yo_fish")
    match, referee = cup.match(1, 2), cup.post("/referees", {"name": "Rae"})
    api.post(f"{match}/ready")
    claim = {"version": 2, "claim": f"Player 2 peeked. {MARKUP}"}
    api.post(f"{match}/disputes", claim, token=cup.tokens[1])
    phone = visit.phone(f"/play#token={cup.tokens[1]}")
    watcher = visit.laptop(f"/m/{match.split('/')[-1]}")
    for page in (phone, watcher):
        expect(page.get_by_text("Paused for a dispute")).to_be_visible()

    desk = visit.desk(f"/desk#t={cup.id}&tab=disputes")
    expect(desk.get_by_text("Player 2 peeked.")).to_be_visible()
    assert api.get(match)["looks"] == []
    api.get(f"{match}/audit", token=referee["token"])
    for page in (phone, watcher):
        expect(page.get_by_text("Referee Rae was shown the players' hidden cards")).to_be_visible()

    desk.get_by_role("link", name="Entrants").click()
    press(desk, "More: Player 2")
    press(desk, "Correct or erase the name")
    desk.get_by_text("Erase the name", exact=True).click()
    texts = desk.get_by_role("group", name="Texts that hold the name")
    expect(texts).to_contain_text(claim["claim"])
    desk.get_by_label("Erase these texts too").check()
    api.post(f"{match}/rulings", {"type": "pause", "reason": "Looking for Player 2."})
    press(desk, "Erase for good")
    expect(desk.get_by_role("dialog")).to_contain_text("nothing was done")
    expect(texts).to_contain_text("Looking for Player 2.")
    for page in (phone, watcher):
        expect(page.locator("main")).to_contain_text("Looking for Player 2.")
    desk.get_by_label("Erase these texts too").check()
    press(desk, "Erase for good")
    expect(desk.get_by_role("dialog")).to_have_count(0)
    for page in (phone, watcher):
        expect(page.locator("main")).to_contain_text("[erased]")
        expect(page.locator("main")).not_to_contain_text("Player 2")
    assert "Player 2" not in watcher.title()


def test_a_seats_open_page_takes_its_corrected_name_and_loses_its_erased_one(api, visit):
    match, tokens = api.new_match("pebble_poking", ("Ada", "Dilys"))
    heading = visit.phone(f"/play#token={tokens[1]}").get_by_role("heading", level=1)
    expect(heading).to_have_text("Dilys")
    for name, shown in ((MARKUP, MARKUP), (None, "[erased]")):
        api.post(f"{match}/seats/1/name", {"name": name})
        expect(heading).to_have_text(shown)


def test_an_open_report_loses_an_erased_name_and_is_left_alone_until_then(api, visit):
    cup = Cup(api, 2, game="pebble_poking")
    match = cup.match(1, 2)
    api.post(f"{match}/disputes", {"version": 1, "claim": "Player 2 came late."}, token=cup.tokens[1])
    eventually(lambda: cup.between(1, 2)["disputed"])
    pages = [visit.laptop(f"/audit/{id}") for id in (cup.id, match.split("/")[-1])]
    for page in pages:
        page.clock.install()
        page.reload()
        expect(page.locator("main")).to_contain_text("Player 2 came late.")
        heading = page.locator("h1").element_handle()
        for _ in range(2):
            with page.expect_response(lambda answer: "/audit?" in answer.url) as asked:
                page.clock.run_for(30_000)
            asked.value.finished()
        assert heading.evaluate("heading => heading.isConnected")

    cup.post(f"/entrants/{cup.ids[2]}/name", {"name": None, "texts": True})
    for page in pages:
        page.clock.run_for(30_000)
        expect(page.locator("main")).to_contain_text("[erased]")
        expect(page.locator("main")).not_to_contain_text("Player 2")
        assert "Player 2" not in page.title()


def test_an_open_report_of_an_unplayed_match_takes_corrected_names_after_its_key_is_revoked(api, visit):
    cup, key = Cup(api, 2, game="pebble_poking"), api.post("/v1/keys", {"name": "Kim", "scope": "cohost"})
    page = visit.laptop(f"/desk#key={key['token']}")
    eventually(lambda: key["token"] in page.evaluate("JSON.stringify([localStorage, sessionStorage])"))
    page.clock.install()
    page.goto(f"{api.server.url}/audit/{cup.match(1, 2).split('/')[-1]}")
    expect(page.locator("h1")).to_contain_text("Player 2")
    assert api.send("DELETE", f"/v1/keys/{key['id']}").is_success

    cup.post(f"/entrants/{cup.ids[2]}/name", {"name": "Bo"})
    page.clock.run_for(30_000)
    expect(page.locator("h1")).to_contain_text("Bo")
    assert api.send("PATCH", cup.path, {"name": "Spring Cup"}).is_success
    page.clock.run_for(30_000)
    expect(page.get_by_role("link", name="Spring Cup")).to_be_visible()
