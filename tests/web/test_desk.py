"""An organizer and a referee at the desk."""

import json
import re

from playwright.sync_api import expect

from tests.support.browser import MARKUP, press
from tests.support.tournaments import Cup


def tab(page, name):
    page.get_by_role("navigation", name="Sections").get_by_role("link", name=name).click()


def closed(page):
    expect(page.get_by_role("dialog")).to_have_count(0)


def shown_id(page, kind):
    page.wait_for_url(re.compile(f"#{kind}="))
    return re.search(rf"#{kind}=(\w+)", page.url)[1]


def test_signing_in_keeps_the_key_out_of_the_address_and_survives_a_broken_link(visit, api):
    page = visit.laptop("/desk")
    page.get_by_label("Organizer’s key").fill("not-the-key-of-this-server")
    page.keyboard.press("Enter")
    expect(page.locator("form .refusal")).to_be_visible()

    page.goto(f"/desk#key={api.server.organizer_key}")
    expect(page.get_by_role("heading", name="Your events")).to_be_visible()
    assert page.url.endswith("/desk")
    other = page.context.new_page()
    other.goto("/desk#key=cut-short")
    expect(other.get_by_role("heading", name="Sign in")).to_be_visible()
    other.reload()
    press(other, "Sign out")
    expect(other.get_by_role("heading", name="Sign in")).to_be_visible()
    assert other.evaluate("localStorage.getItem('cairn.key')") == "null"


def test_the_form_sets_every_option_and_the_setup_tab_keeps_them(visit, api):
    page = visit.desk("/desk#new=tournament")
    page.get_by_label("Name", exact=True).fill("Autumn Groups")
    page.get_by_label("Points to win").fill("2")
    page.get_by_label("Dice").select_option(label="Table")
    page.get_by_label("Groups and playoff").check()
    page.get_by_label("Playoff", exact=True).select_option("double_elimination")
    page.get_by_label("Everyone meets").select_option(label="Twice")
    page.get_by_label("Grand final reset").uncheck()
    page.get_by_label("Require check-in").check()
    page.get_by_label("Choose the tiebreaks").check()
    page.get_by_label("Tiebreak 1").select_option("scores_for")
    numbers = {"Groups": 2, "Go on from each group": 1, "Matches in a series": 3, "Seconds for a turn": 60}
    for label, number in numbers.items():
        page.get_by_label(label, exact=True).fill(str(number))
    press(page, "Add a round")
    page.get_by_label("Round", exact=True).select_option("losers:#")
    page.get_by_label("Best of", exact=True).fill("5")
    page.get_by_label("Who may watch").select_option("private")
    page.get_by_role("button", name="Create tournament").dblclick()

    path = f"/v1/tournaments/{shown_id(page, 't')}"
    made = api.get(path)
    wanted = {
        "groups": 2,
        "advance": 1,
        "matches_per_series": 3,
        "turn_seconds": 60,
        "playoff": "double_elimination",
        "legs": 2,
        "reset": False,
        "check_in": True,
        "tiebreaks": ["scores_for"],
        "matches_by_round": {"losers:1": 5},
    }
    assert made["options"] | wanted == made["options"]
    assert (made["settings"]["points_to_win"], made["settings"]["dice"]) == (2, "table")
    assert [one["name"] for one in api.get("/v1/tournaments?mine=true")["tournaments"]].count(
        made["name"]
    ) == 1

    tab(page, "Setup")
    page.get_by_label("Who may watch").select_option("unlisted")
    press(page, "Save the setup")
    expect(page.locator("#toasts")).to_contain_text("saved")
    assert api.get(path) == made | {"visibility": "unlisted", "version": 2}


def test_every_games_form_gives_its_default_settings(visit, api):
    page = visit.desk()
    for game in api.get("/v1/games")["games"]:
        names = [f"Seat {seat}" for seat in range(game["min_seats"])]
        page.goto("/desk#new=match")
        page.get_by_label("Game", exact=True).select_option(game["id"])
        expect(page.locator(f"form a[href='/rules/{game['id']}']")).to_be_visible()
        page.get_by_label("Players", exact=True).fill("\n".join(names))
        page.get_by_label("Move limit").press("Enter")
        made = api.get(f"/v1/matches/{shown_id(page, 'match')}")
        expect(page.locator(".link-card h3")).to_have_text(names)
        usual = api.get(api.new_match(game["id"], names, ready=False)[0])["settings"]
        as_written = {"as_written": True} if "as_written" in usual else {}
        assert made["settings"] == usual | as_written


def test_an_uploaded_card_set_is_previewed_and_chosen(visit, api):
    [starter] = [one for one in api.get("/v1/card-sets?game=jokemon")["card_sets"] if one["starter"]]
    cards = api.get(f"/v1/card-sets/{starter['id']}")
    content = json.dumps({"name": MARKUP, "cards": cards["cards"], "decks": cards["decks"]}).encode()
    page = visit.desk("/desk#new=match")
    page.get_by_label("Game", exact=True).select_option("jokemon")
    press(page, "Upload a card set")
    page.get_by_label("File").set_input_files({"name": "a.json", "mimeType": "", "buffer": content})
    press(page, "Check the file")
    expect(page.get_by_label("Preview")).to_contain_text(MARKUP)
    press(page, f"Upload {len(cards['cards'])} cards")
    closed(page)
    page.get_by_label("Players", exact=True).fill("Ada\nBo")
    press(page, "Create match")
    chosen = api.get(f"/v1/matches/{shown_id(page, 'match')}")["settings"]["card_set"]
    assert api.get(f"/v1/card-sets/{chosen}")["name"] == MARKUP


def test_entrants_are_previewed_seeded_checked_in_and_started(visit, api):
    cup = Cup(api, 0, start=False, options={"check_in": True})
    page = visit.desk(f"/desk#t={cup.id}&tab=entrants")
    page.get_by_label("Names").fill("Ada\nada")
    press(page, "Preview")
    expect(page.locator("form .refusal")).to_contain_text("line 2", ignore_case=True)
    page.get_by_label("Names").fill(f"Ada\n{MARKUP}")
    press(page, "Preview")
    expect(page.get_by_label("Preview")).to_contain_text(MARKUP)
    assert cup.get()["entrants"] == []
    press(page, "Add 2 entrants")
    expect(page.get_by_label("Names")).to_be_empty()

    sheet = "Name;Club\r\nZoë;North\r\nRenée;South\r\n".encode("cp1252")
    page.get_by_label("Or a file").set_input_files({"name": "a.csv", "mimeType": "text/csv", "buffer": sheet})
    press(page, "Preview")
    press(page, "Add 2 entrants")
    press(page, "More: Zoë")
    press(page, "Change the seed")
    page.get_by_role("dialog").get_by_label("Seed", exact=True).fill("1")
    page.keyboard.press("Enter")
    closed(page)
    for name in ("Zoë", "Ada", MARKUP):
        press(page, f"Check in: {name}")
        expect(page.get_by_role("button", name=f"Undo: {name}")).to_be_focused()

    tab(page, "Run")
    press(page, "Preview the start")
    expect(page.get_by_role("dialog")).to_contain_text("left out: Renée")
    press(page, "Start the tournament")
    expect(page.locator(".call .who")).to_have_text(f"Ada v {MARKUP}")

    tab(page, "Entrants")
    press(page, "Enter late: Renée")
    expect(page.get_by_role("button", name="Enter late: Renée")).to_have_count(0)
    assert [one["name"] for one in cup.get()["entrants"]] == ["Zoë", "Ada", MARKUP, "Renée"]
    assert len(cup.live()) == 2


def test_a_correction_shows_its_cascade_before_it_is_made(visit, api):
    cup = Cup(api, 4)
    page = visit.desk(f"/desk#t={cup.id}")
    page.get_by_role("button", name="Enter result").first.press("Enter")
    page.keyboard.press("Space")
    page.get_by_label("Score of Player 1").fill("1")
    page.get_by_label("Score of Player 4").fill("3")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog").locator(".refusal")).to_contain_text("contradict")
    page.get_by_label("Score of Player 1").fill("5")
    page.keyboard.press("Enter")
    closed(page)
    assert cup.between(1, 4)["scores"] == [5, 3]
    cup.enter_all()

    tab(page, "Bracket")
    expect(page.locator(".side.won")).to_have_count(3)
    page.locator("button.series", has_text="Player 4").click()
    page.get_by_label("Player 4 won").check()
    page.get_by_label("Score of Player 4").fill("6")
    page.get_by_label("Reason for the correction").fill("The slip was misread.")
    press(page, "Preview the correction")
    expect(page.get_by_label("Preview").locator(".danger li")).to_have_text("Final: Player 1 v Player 2")
    assert cup.get()["status"] == "finished"
    page.get_by_label("Score of Player 4").fill("7")
    expect(page.get_by_label("Preview")).to_be_hidden()
    press(page, "Preview the correction")
    press(page, "Correct, and void those series")
    closed(page)
    assert [cup.pair(series) for series in cup.live()] == [(2, 4)]

    tab(page, "Records")
    with page.expect_download() as download:
        press(page, "Signed export")
    assert api.server.cli("verify", download.value.path()).returncode == 0
    with page.expect_download() as download:
        press(page, "Results (CSV)")
    assert download.value.path().read_bytes() == api.send("GET", f"{cup.path}/results.csv").content
    press(page, "Erase the reason")
    press(page, "Erase")
    expect(page.get_by_text("The slip was misread.")).to_have_count(0)


def test_a_swiss_is_swapped_paired_by_hand_and_unpaired(visit, api):
    cup = Cup(api, 5, "swiss", options={"pairing": "manual"})
    page = visit.desk(f"/desk#t={cup.id}&tab=entrants")
    press(page, "More: Player 1")
    press(page, "Swap places")
    page.get_by_label("With").select_option(cup.ids[2])
    page.get_by_role("dialog").get_by_role("button", name="Preview").click()
    press(page, "Swap Player 1")
    closed(page)
    assert sorted(map(cup.pair, cup.live())) == [(1, 4), (2, 3)]
    cup.enter_all()

    tab(page, "Run")
    press(page, "Pair round 2…")
    page.get_by_text("Excuse entrants").click()
    page.get_by_label("4. Player 4").select_option("half_point_byes")
    page.get_by_text("Pair by hand").click()
    page.get_by_label("Pairs of seeds").fill("1 2\n3 5")
    press(page, "Preview the pairings")
    press(page, "Pair round 2")
    closed(page)
    assert sorted(map(cup.pair, cup.live())) == [(1, 2), (3, 5)]
    assert cup.standings()[4]["points"] == 0.5
    press(page, "Unpair round 2…")
    press(page, "Unpair")
    closed(page)
    assert cup.live() == []


def test_a_referee_has_a_referees_powers(visit, api):
    cup = Cup(api, 4)
    desk = visit.desk(f"/desk#t={cup.id}&tab=staff")
    desk.get_by_label("Names, or how many").fill("2")
    press(desk, "Add stations")
    expect(desk.locator(".lines li").first).to_contain_text("Table 1Semifinal: Player 1 v Player 4")
    desk.get_by_label("Referee’s name").fill("Rae")
    press(desk, "Add referee")
    expect(desk.get_by_role("img", name="QR code for Rae")).to_be_visible()
    desk.keyboard.press("Escape")

    page = visit.phone(f"/desk#key={cup.get('/tokens')['referees'][0]['token']}")
    expect(page.locator(".tabs a")).to_have_text(["Run", "Entrants", "Bracket", "Records"])
    tab(page, "Entrants")
    press(page, "More: Player 4")
    expect(page.locator("dialog .choices button")).to_have_text(["Withdraw", "Disqualify"])
    press(page, "Withdraw")
    press(page, "Preview")
    press(page, "Withdraw Player 4")
    closed(page)
    assert cup.between(1, 4)["outcome"] == "forfeit"
    tab(page, "Run")
    press(page, "Pause")
    press(page, "Pause the tournament")
    expect(desk.locator("header .badge")).to_have_text("Paused")
    press(page, "Resume")
    expect(desk.locator("header .badge")).to_have_text("Running")

    press(desk, "Remove Rae")
    press(desk, "Remove")
    closed(desk)
    page.reload()
    expect(page.get_by_role("heading", name="Sign in")).to_be_visible()


def test_names_are_corrected_and_erased(visit, api):
    cup = Cup(api, 2)
    page = visit.desk(f"/desk#t={cup.id}&tab=entrants")
    press(page, "More: Player 1")
    press(page, "Correct or erase the name")
    page.get_by_label("Name", exact=True).fill("Ada")
    page.keyboard.press("Enter")
    press(page, "More: Ada")
    press(page, "Correct or erase the name")
    page.get_by_text("Erase the name", exact=True).click()
    press(page, "Erase for good")
    expect(page.locator(".lines")).not_to_contain_text("Ada")
    assert len(cup.get("/audit")["erased"]) == 1
