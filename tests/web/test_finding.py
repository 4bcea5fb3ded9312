"""Finding a tournament on the home page, and an entrant in a tournament."""

from playwright.sync_api import expect

from tests.support.browser import overflows, press
from tests.support.client import Client
from tests.support.tournaments import Cup


def answer_for(page, name):
    page.get_by_label("Find an entrant").fill(name)
    return page.locator(".answer").first


def test_the_home_page_puts_running_tournaments_first_and_finds_the_rest(visit, start_server):
    api = Client(start_server())
    Cup(api, 2, name="Zürich Open", visibility="public")
    Cup(api, 2, name="Secret Open")
    for number in range(1, 14):
        Cup(api, 0, start=False, name=f"League {number}", visibility="public")
    page = visit.phone("/", server=api.server)
    names = page.locator("#tournaments h3")
    expect(names).to_have_text(["Zürich Open", *(f"League {number}" for number in range(13, 2, -1))])
    press(page, "Show more")
    expect(names).to_have_count(14)
    expect(page.get_by_role("button", name="Show more")).to_have_count(0)

    page.get_by_label("Find a tournament").fill("open ZURICH")
    expect(names).to_have_text(["Zürich Open"])
    names.click()
    expect(page.locator("h1")).to_have_text("Zürich Open")
    page.go_back()
    expect(names).to_have_text(["Zürich Open"])
    page.get_by_label("Find a tournament").fill("secret")
    expect(page.locator("#tournaments")).to_contain_text("No tournament has that name.")

    first = api.get("/v1/tournaments?q=league+1&limit=3", token=None)
    second = api.get(f"/v1/tournaments?q=league+1&limit=3&after={first['next']}", token=None)
    found = [one["name"] for one in first["tournaments"] + second["tournaments"]]
    assert (found, second["next"]) == ([f"League {number}" for number in (13, 12, 11, 10, 1)], None)


def test_a_name_is_answered_with_whom_next_and_where(visit, api):
    cup = Cup(api, 12, start=False)
    page = visit.phone(f"/t/{cup.id}")
    expect(answer_for(page, "player 1")).to_have_text("Player 1 is entered. The draw is made at the start.")
    cup.post("/stations", {"stations": [{"name": "Table 1"}]})
    cup.post("/start")
    cup.enter(5, 12)
    cup.post(f"/entrants/{cup.ids[11]}/withdraw")
    answers = {
        "Player 8": "plays Player 9 now, at Table 1.",
        "Player 7": "plays Player 10 next. They have not been called to a station yet.",
        "Player 1": "plays the winner of Player 8 v Player 9 next.",
        "Player 12": "has no more to play: shared rank 11.",
        "Player 11": "has withdrawn.",
    }
    for name, words in answers.items():
        expect(answer_for(page, name)).to_have_text(f"{name} {words}")
    assert not overflows(page)
    cup.enter_all()
    expect(answer_for(page, "Player 1")).to_have_text("Player 1 is the champion.")
    expect(answer_for(page, "Player 2")).to_have_text("Player 2 finished with rank 2.")
    page.keyboard.press("Enter")
    expect(page.locator("tr.found")).to_be_in_viewport()

    swiss = Cup(api, 3, "swiss")
    page.goto(f"/t/{swiss.id}")
    expect(answer_for(page, "Player 3")).to_have_text(
        "Player 3 has a bye, and waits for round 2 to be paired."
    )


def test_enter_goes_to_the_next_series_and_back_keeps_the_place(visit, api):
    cup = Cup(api, 32, game="pebble_poking")
    cup.win(3, 30)
    cup.win(14, 19)
    upcoming = cup.between(3, 14)
    page = visit.phone(f"/t/{cup.id}")
    expect(answer_for(page, "Player 14")).to_have_text("Player 14 plays Player 3 now.")
    page.keyboard.press("Enter")
    card = page.locator(f".series[data-key='{upcoming['id']}']")
    expect(card).to_be_in_viewport(ratio=1)
    place = card.bounding_box()

    card.click()
    page.wait_for_url(f"**/m/{upcoming['matches'][0]}*")
    page.go_back()
    expect(card).to_be_in_viewport(ratio=1)
    assert card.bounding_box() == place
    page.go_back()
    expect(page.locator(".answer")).to_be_in_viewport()
    expect(page.get_by_label("Find an entrant")).to_have_value("Player 14")
