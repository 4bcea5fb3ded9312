"""The match page: watching, running a match as an official, and the replay."""

from playwright.sync_api import expect

from tests.support.playing import Table, as_official, button, key_press, keyed, match_page, shows


def at_step(page, version):
    expect(page.locator(".step-caption")).to_contain_text(f"Step {version} of")


def test_a_spectator_follows_play_and_sees_hands_only_at_the_end(api, visit):
    table = Table(api, visit, "yo_fish")
    # Even in a browser that holds a player's token.
    page = table.sit()
    page.goto(match_page(table.path))
    table.move(0)
    shows(page, 3)
    expect(page.locator(".sentence")).to_contain_text("Ada asks Bo")
    expect(page.locator(".board .corner, .board button")).to_have_count(0)

    key_press(button(page, "Step back"))
    table.move(1, {"type": "resign"})
    expect(page.locator(".step-caption")).to_contain_text("Step 2 of 4")
    dealt = api.get(f"{table.path}?at=2")["state"]["hands"]
    expect(page.locator(".board .corner")).to_have_count(sum(hand["count"] for hand in dealt))


def test_an_official_readies_everyone_and_moves_for_a_seat(api, visit):
    path, _ = api.new_match(ready=False)
    page = as_official(visit, path)
    key_press(button(page, "Ready everyone"))
    key_press(button(page.get_by_role("group", name="Move for"), "Bo"))
    key_press(keyed(page, "pebble"))
    shows(page, 3)
    actor = api.get(f"{path}/log")["entries"][2]["actor"]
    assert (actor["role"], actor["for_seat"]) == ("organizer", 1)


def test_the_replay_steps_scrubs_plays_and_links_to_a_moment(api, visit):
    path, _ = api.new_match("pebble_poking", settings={"points_to_win": 2})
    api.play(path)
    told = [entry["text"] for entry in api.get(f"{path}/log")["entries"]]
    page = visit.laptop(f"{match_page(path)}#v=4")
    expect(page.locator(".sentence")).to_have_text(told[3])
    for key, version in (("ArrowRight", 5), ("Home", 1), ("End", len(told)), ("ArrowLeft", len(told) - 1)):
        page.keyboard.press(key)
        expect(page.locator(".sentence")).to_have_text(told[version - 1])
        at_step(page, version)

    page.get_by_role("slider").fill("3")
    expect(page.locator(".die:not(.unrolled)")).to_have_count(1)
    page.wait_for_url("**#v=3")
    page.get_by_role("slider").fill(str(len(told) - 2))
    key_press(button(page, "Speed"))
    page.get_by_role("slider").press("Space")
    at_step(page, len(told))
    expect(button(page, "Play", exact=True)).to_be_visible()


def test_disputes_rulings_struck_moves_and_blunders_are_marked(api, visit):
    table = Table(api, visit, "utensils")
    page = visit.phone(match_page(table.path))
    table.move(0)
    raised = api.post(
        f"{table.path}/disputes", {"version": 3, "claim": "<i>Too soon</i>"}, token=table.tokens[1]
    )
    ruling = {"type": "rewind", "to_version": 2, "reason": "Again", "dispute": raised["dispute"]["id"]}
    api.post(f"{table.path}/rulings", ruling)
    expect(page.locator(".steps s")).to_have_count(1)
    button(page, "dispute at step 4").tap()
    expect(page.locator(".sentence")).to_contain_text("<i>Too soon</i>")
    key_press(button(page, "See step 3"))
    expect(page.locator(".sentence s")).to_be_visible()
    expect(page.locator(".struck-board")).to_be_visible()
    expect(button(page, "ruling at step 5")).to_be_visible()

    api.post(f"{table.path}/ready")
    api.play(table.path)
    steps = api.get(f"{table.path}/replay")["steps"]
    blunders = [step["version"] for step in steps if step["blunder"]]
    expect(button(page, "blunder at step")).to_have_count(len(blunders))
    key_press(button(page, f"blunder at step {blunders[0]}", exact=True))
    expect(page.locator(".analysis")).to_contain_text("Before this blunder: Bo wins in")
    page.get_by_role("slider").fill("2")
    expect(page.locator(".analysis")).to_have_text("With best play: Bo wins in 26 moves.")
