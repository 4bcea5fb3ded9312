"""What every page has from the shell: refusals in people's words, dialogs and Back, and the tokens of links."""

from playwright.sync_api import expect

from tests.support.client import eventually
from tests.support.playing import button, key_press, match_page, seated
from tests.support.tournaments import Cup

REFUSED = """async ([key, path, body, headers]) => {
  const { Api } = await import("/static/js/shell/api.js");
  return new Api(key).post(path, body, { headers }).catch((refusal) => refusal.detail);
}"""
PLAIN = "async (words) => (await import('/static/js/shell/plain_words.js')).plainWords(words)"


def test_the_servers_refusals_are_put_in_peoples_words(api, visit):
    page, (match, _) = visit.phone("/rules"), api.new_match()
    cup = Cup(api, 4)
    cup.enter_all()
    result = f"{cup.path}/series/{cup.between(1, 4)['id']}/result"
    ruling = f"{match}/rulings"

    def said(path, body, headers=None):
        return page.evaluate(REFUSED, [api.server.organizer_key, path, body, headers or {}])

    assert said(result, {"winner": cup.ids[1], "scores": [-1, 0]}) == "Scores (number 1) must be at least 0."
    assert said(result, {"winner": cup.ids[4], "reason": "Wrong"}).startswith("This would void play")
    assert said(ruling, {"type": "pause"}) == "Reason must be filled in."
    assert said(ruling, {"type": "pause", "reason": ""}) == "Reason cannot be empty."
    assert (
        said(ruling, {"type": "pause", "reason": "x" * 2001}) == "Reason must have at most 2,000 characters."
    )
    rewind = {"type": "rewind", "reason": "Why not"}
    assert said(ruling, rewind | {"to_version": 1.5}) == "Last entry to keep must be a whole number."
    assert said(ruling, rewind | {"to_version": 9}) == "There is no entry 9: this match is at entry 2."
    assert said(ruling, rewind | {"to_version": 1}, {"If-Match": '"1"'}).startswith("This has changed")
    for words, plain in {
        "The carrier is protected until 25225 ms.": "The carrier is protected until 25.3 seconds.",
        "`lunch_boxes` must be from 0 to 3.": "Lunch boxes must be from 0 to 3.",
        f"The name of {cup.ids[1]} was erased.": "The name of an entrant was erased.",
        'Another entrant is called "dark_lord".': 'Another entrant is called "dark_lord".',
    }.items():
        assert page.evaluate(PLAIN, words) == plain


def test_back_closes_a_dialog_and_a_closed_one_costs_no_step(api, visit):
    _, tokens = api.new_match()
    page = visit.phone("/rules")
    page.goto(f"/play#token={tokens[0]}")
    key_press(button(page, "Resign"))
    page.evaluate("history.back()")
    expect(page.get_by_role("dialog")).to_have_count(0)
    for _ in range(2):
        key_press(button(page, "Resign"))
        key_press(button(page, "Keep playing"))
        expect(page.locator("dialog")).to_have_count(0)
    page.evaluate("history.back()")
    page.wait_for_url("**/rules")


def test_a_link_replaces_a_working_key_only_when_told_to(api, visit):
    cup = Cup(api, 2)
    referee = cup.post("/referees", {"name": "Rhea"})["token"]
    page = visit.desk()
    expect(page.locator(".desk-bar")).to_contain_text("Organizer")

    def in_a_new_tab(path):
        tab = page.context.new_page()
        tab.goto(path)
        return tab

    page.goto(f"/desk#key={referee}")
    expect(page.locator(".desk-bar")).to_contain_text("Referee: Rhea")
    expect(page.locator(".remembering")).to_contain_text("The browser remembers an organizer’s key")
    key_press(button(page, "Keep the earlier one"))
    key_press(button(page, "Sign out"))
    expect(page.locator(".desk-bar")).to_contain_text("Organizer")

    key_press(button(in_a_new_tab(f"/desk#key={referee}"), "Remember this one instead"))
    expect(in_a_new_tab("/desk").locator(".desk-bar")).to_contain_text("Referee: Rhea")


def test_a_player_saves_their_link_and_only_a_dead_or_spent_one_is_replaced_unasked(api, visit):
    path, (ada, bo) = api.new_match()
    page = seated(visit, ada)
    expect(page.get_by_text("Safari may delete them after a week")).to_be_visible()
    key_press(button(page, "Save your link"))
    with page.expect_download() as download:
        key_press(button(page, "Save it as a file"))
    link = download.value.path().read_text().strip()
    expect(page.get_by_label("Your link", exact=True)).to_have_value(link)
    expect(visit.phone(link).get_by_role("heading", level=1)).to_have_text("Ada")

    def remembered():
        return page.evaluate("JSON.parse(localStorage['cairn.token'])")

    page.goto(f"/play#token={bo}")
    expect(page.locator(".remembering")).to_contain_text("Ada")
    assert remembered() == ada
    expect(page.get_by_role("heading", level=1)).to_have_text("Bo")
    assert page.locator(".remembering").bounding_box()["y"] > page.locator(".board").bounding_box()["y"]
    replaced = api.post(f"{path}/seats/0/token")["token"]
    page.goto(f"/play#token={replaced}")
    expect(page.get_by_role("heading", level=1)).to_have_text("Ada")
    eventually(lambda: remembered() == replaced)

    api.post(f"{path}/moves", {"type": "resign"}, token=bo)
    _, (next_week, _) = api.new_match(names=("Cy", "Di"))
    page.goto(f"/play#token={next_week}")
    expect(page.get_by_role("heading", level=1)).to_have_text("Cy")
    eventually(lambda: remembered() == next_week)


def test_a_token_in_a_link_reaches_a_private_tournaments_matches(api, visit):
    cup = Cup(api, 4, game="utensils", visibility="private")
    match = match_page(cup.match(1, 4))
    page = visit.laptop(match)
    expect(page.get_by_role("heading", name="No such match")).to_be_visible()
    page.goto(f"/t/{cup.id}#token={cup.tokens[2]}")
    expect(page.get_by_role("heading", name="Cup")).to_be_visible()
    page.goto(match)
    page.get_by_role("link", name="Audit").click()
    expect(page.get_by_text("The record verifies")).to_be_visible()

    page = visit.laptop(f"{match}#token={cup.tokens[2]}")
    page.get_by_role("link", name="Tournament").click()
    expect(page.get_by_role("heading", name="Cup")).to_be_visible()
