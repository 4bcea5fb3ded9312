"""Joining from a phone, a player's home, and the desk's sign-ups and roster."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import MARKUP, overflows, press
from tests.support.client import eventually
from tests.support.playing import button
from tests.support.server import Server
from tests.support.tournaments import Cup

SMALL = {"viewport": {"width": 375, "height": 553}}


@pytest.fixture(scope="module")
def server(databases):
    """A roster spans all of an organizer's events, so these tests keep other modules' players out of it."""
    server = Server(databases.create()).start()
    yield server
    server.stop()


def open_cup(api, size=0, sign_up="open", capacity=None, **fields):
    return Cup(api, size, start=False, options={"sign_up": sign_up, "capacity": capacity}, **fields)


def sign_up(cup, name):
    return cup.post("/sign-ups", {"name": name}, token=None)


def signed_up(cup):
    return [(each["name"], each["status"]) for each in cup.get("/sign-ups")["sign_ups"]]


def join(phone, name, label="Join"):
    phone.get_by_label("Your name").fill(name)
    press(phone, label)


def tap_on_the_first_screen(control):
    expect(control).to_be_in_viewport(ratio=1)
    control.tap()


def news(phone):
    return phone.locator(".whereabouts")


def test_two_events_of_a_season_from_join_on_two_phones(api, visit):
    rules = {"name": "Winter", "points_by_rank": [10, 6], "visibility": "public"}
    season = api.post("/v1/seasons", rules)["id"]
    desk = visit.desk("/desk#new=tournament")
    desk.get_by_label("Name", exact=True).fill("January")
    desk.get_by_label("Sign-up").select_option("open")
    press(desk, "Create tournament")
    expect(desk.get_by_role("link", name="Sign-ups")).to_be_visible()
    january = re.search(r"#t=([^&]+)", desk.url)[1]
    api.post(f"/v1/seasons/{season}/tournaments", {"tournament": january})

    ada, bo = phones = [visit.phone(f"/t/{january}", **SMALL) for _ in range(2)]
    assert not ada.evaluate("isSecureContext")
    for phone, name in ((ada, "Ada"), (bo, "Bo")):
        phone.get_by_label("Your name").fill(name)
        tap_on_the_first_screen(button(phone, "Join", exact=True))
        expect(news(phone)).to_contain_text("You are entered")
    tap_on_the_first_screen(button(ada, "Save it"))
    assert "/play#token=cp.p_" in ada.get_by_role("textbox", name="Your link").input_value()
    press(ada, "Copy the link")
    press(ada, "Close")
    expect(ada.locator(".saving")).to_have_count(0)

    def start():
        desk.get_by_role("link", name="Run", exact=True).click()
        press(desk, "Preview the start")
        press(desk, "Start the tournament")

    def play(loser, winner):
        for phone in phones:
            button(phone, "I'm ready").tap()
        press(loser, "Resign")
        loser.get_by_role("dialog").get_by_role("button", name="Resign").click()
        expect(news(winner)).to_contain_text("You are the champion")

    start()
    play(loser=ada, winner=bo)

    # Ada finds February on her home. Bo scans its code, and so is its second seed.
    ada.goto("/")
    tap_on_the_first_screen(ada.get_by_role("link", name="Your events"))
    expect(ada.locator(".record")).to_have_text("0 wins, 0 draws, 1 loss")
    expect(ada.locator(".seasons li")).to_contain_text("2ndWinter6 points")
    february = open_cup(api, game="pebble_poking", name="February", visibility="public")
    api.post(f"/v1/seasons/{season}/tournaments", {"tournament": february.id})
    tap_on_the_first_screen(button(ada, "Join: \u2068February"))
    expect(news(ada)).to_contain_text("You are entered")
    bo.goto(f"/t/{february.id}")
    expect(bo.get_by_role("link", name="Winter")).to_have_attribute("href", f"/s/{season}")
    tap_on_the_first_screen(button(bo, "Join as \u2068Bo"))
    expect(news(bo)).to_contain_text("You are entered")
    ada.get_by_role("link", name="All your events").click()
    expect(ada.locator("a.next")).to_contain_text("You are entered")

    assert [each["name"] for each in february.get()["entrants"]] == ["Ada", "Bo"]
    desk.goto(f"/desk#t={february.id}&tab=entrants")
    press(desk, "Seed by a season")
    press(desk, "Seed by this table")
    eventually(lambda: [each["name"] for each in february.get()["entrants"]] == ["Bo", "Ada"])
    # Ada's home goes to the match by itself.
    start()
    play(loser=ada, winner=bo)

    def table():
        return [
            (row["name"], row["points"]) for row in api.get(f"/v1/seasons/{season}/standings")["standings"]
        ]

    eventually(lambda: table() == [("Bo", 20), ("Ada", 12)])
    bo.get_by_role("link", name="All your events").click()
    bo.get_by_label("Head to head against").select_option(label="Ada")
    expect(bo.locator(".record")).to_have_text("2 wins, 0 draws, 0 losses")


def test_a_lost_answer_makes_one_player_and_a_shared_phone_joins_as_another(api, visit):
    cup = open_cup(api)
    phone = visit.phone(f"/t/{cup.id}", **SMALL)

    def lose_the_answer(route):
        key = route.request.headers["idempotency-key"]
        cup.post("/sign-ups", route.request.post_data_json, token=None, headers={"Idempotency-Key": key})
        route.abort()

    phone.route("**/sign-ups", lose_the_answer)
    with phone.expect_event("requestfailed", lambda request: request.method == "POST"):
        join(phone, MARKUP)
    phone.goto("about:blank")
    phone.unroute("**/sign-ups")
    phone.goto(f"/t/{cup.id}")
    tap_on_the_first_screen(button(phone, "Send it again"))
    expect(phone.get_by_role("heading", name=MARKUP)).to_be_visible()
    assert signed_up(cup) == [(MARKUP, "entered")]

    phone.goto(f"/t/{cup.id}")
    press(phone, "Join as someone else")
    join(phone, MARKUP.upper())
    expect(phone.get_by_role("alert")).to_contain_text("Add an initial")
    assert not overflows(phone)
    join(phone, "Cy")
    expect(phone.get_by_role("heading", name="Cy")).to_be_visible()
    phone.get_by_role("link", name="All your events").click()
    phone.get_by_role("link", name="Play as").click()
    expect(phone.get_by_role("heading", name=MARKUP)).to_be_visible()

    # A returning player whose name is taken stays the same player under another.
    other = open_cup(api)
    namesake = sign_up(other, "Cy")
    phone.goto(f"/t/{other.id}")
    button(phone, "Join as \u2068Cy").tap()
    phone.get_by_label("Your name in this event").fill("Cy R")
    press(phone, "Join under this name")
    expect(phone.get_by_role("heading", name="Cy R")).to_be_visible()
    players = [each["player"] for each in other.get()["entrants"]]
    assert players == [namesake["player"], cup.get()["entrants"][1]["player"]]

    # Neither link is offered to another organizer.
    key = api.server.cli("keys", "make", "Other club").stdout.strip()
    event = {"name": "Elsewhere", "game": "reported", "format": "swiss", "options": {"sign_up": "open"}}
    phone.goto(f"/t/{api.post('/v1/tournaments', event, token=key)['id']}")
    expect(phone.get_by_label("Your name")).to_be_visible()
    expect(button(phone, "Join as")).to_have_count(0)


def test_approval_the_waiting_list_and_leaving(api, visit):
    cup = open_cup(api, 2, sign_up="approval", capacity=2)
    screen = visit.phone(f"/t/{cup.id}/screen", viewport={"width": 1024, "height": 768})
    expect(screen.get_by_alt_text("QR code for joining")).to_be_in_viewport(ratio=1)
    screen.close()
    first = sign_up(cup, "Di")
    phone = visit.phone(f"/t/{cup.id}", **SMALL)
    join(phone, "Ed", "Join the waiting list")
    expect(news(phone)).to_contain_text("Waiting for approval")
    desk = visit.desk(f"/desk#t={cup.id}&tab=sign-ups")
    press(desk, "Approve these 2")
    expect(news(phone)).to_contain_text("You are 2nd on the waiting list")

    # Di gets a place while the desk is about to refuse someone who only waits.
    press(desk, "Refuse: Di")
    expect(desk.get_by_role("dialog")).to_contain_text("is on the waiting list")
    cup.post(f"/entrants/{cup.ids[1]}/withdraw")
    expect(news(phone)).to_contain_text("You are 1st on the waiting list")
    press(phone, "Leave this event")
    expect(phone.get_by_role("dialog")).to_contain_text("You are on the waiting list")
    press(desk, "Refuse")
    expect(desk.get_by_role("dialog")).to_contain_text(
        re.compile("is entered.*first in line.*nothing was done")
    )
    assert api.get("/v1/me", token=first["token"])["events"][0]["sign_up"] == "entered"
    press(desk, "Refuse")

    expect(news(phone)).to_contain_text("You are entered")
    press(phone, "Leave")
    expect(phone.get_by_role("dialog")).to_contain_text(re.compile("frees your place.*nothing was done"))
    press(phone, "Leave")
    expect(news(phone)).to_contain_text("You are not in this event")
    assert cup.get()["places_left"] == 1
    tap_on_the_first_screen(phone.get_by_role("link", name="Go to the event’s page"))
    expect(button(phone, "Join as \u2068Ed")).to_be_visible()


def test_clearing_junk_spares_the_unticked_and_those_who_came_since(api, visit):
    cup = open_cup(api)
    for name in ("Fay", "spam 1", "Gus", "spam 2"):
        sign_up(cup, name)
    desk = visit.desk(f"/desk#t={cup.id}&tab=sign-ups")
    press(desk, "Clear junk…")
    desk.get_by_label("Tick everyone from").select_option("1")
    desk.get_by_role("checkbox", name="Gus").uncheck()
    press(desk, "Preview")
    sign_up(cup, "Hal")
    press(desk, "Clear 2 sign-ups")
    expect(desk.get_by_role("heading", name="Entered: 3")).to_be_visible()
    assert [name for name, _ in signed_up(cup)] == ["Fay", "Gus", "Hal"]


def test_the_roster(api, visit):
    desk = visit.desk("/desk#players")
    desk.get_by_label("Name", exact=True).fill("Player 1")
    press(desk, "Add the player")
    expect(button(desk, "More: Player 1")).to_be_visible()
    old = Cup(api, 2, name="Old cup")
    old.enter(1, 2)
    desk.get_by_role("link", name="Link old events").click()
    press(desk, "Link entrants: Old cup")
    expect(desk.get_by_role("dialog")).to_contain_text(
        "Players you have already: 1Player 1New players: 1Player 2"
    )
    press(desk, "Link them")
    expect(desk.get_by_text("Linked 2 entrants.")).to_be_visible()

    # Player 1 has lost their link, and signs up again.
    again = sign_up(open_cup(api), "player 1")
    path = f"/v1/players/{again['player']}"
    desk.get_by_role("link", name="Everyone").click()
    press(desk, "Merge: player 1")
    desk.get_by_role("radio", name="player 1", exact=True).check()
    press(desk, "Merge for good")
    expect(button(desk, "More: Player 1", exact=True)).to_have_count(0)
    assert [each["rank"] for each in api.get("/v1/me", token=again["token"])["events"]] == [None, 1]

    press(desk, "More: player 1")
    press(desk, "Show or replace their link")
    desk.get_by_text("Lost, or seen by someone else?").click()
    press(desk, "Replace the link")
    expect(desk.get_by_text("The old link has stopped working.")).to_be_visible()
    api.refused(401, "GET", "/v1/me", token=again["token"])
    link = desk.get_by_role("link", name="Open").get_attribute("href")
    assert link.endswith(f"/play#token={api.get(f'{path}/token')['token']}")
    press(desk, "Close")

    press(desk, "More: player 1")
    press(desk, "Erase everywhere")
    api.post(f"{path}/name", {"name": "Ivy"})
    press(desk, "Erase for good")
    expect(desk.get_by_role("dialog")).to_contain_text(re.compile("Ivy.*nothing was done"))
    press(desk, "Erase for good")
    expect(desk.get_by_role("dialog")).to_have_count(0)
    assert not {each["name"] for each in old.get()["entrants"]} & {"Player 1", "player 1", "Ivy"}
    told = " ".join(entry["text"] for entry in old.get("/log")["entries"])
    assert "is linked to a player" in told and "is merged into another" in told and "p_" not in told


def test_an_imported_list_is_linked_and_its_sheet_has_lasting_links(api, visit):
    known = api.post("/v1/players", {"name": "Jo Marsh"})
    cup = Cup(api, 0, start=False)
    desk = visit.desk(f"/desk#t={cup.id}&tab=entrants")
    desk.get_by_label("Names").fill("Jo Marsh\nKit Vale")
    desk.get_by_label("Link them to your players").check()
    press(desk, "Preview")
    expect(desk.locator(".preview tbody td:last-child")).to_have_text(["Known", "New"])
    press(desk, "Add 2 entrants")
    press(desk, "More: Jo Marsh")
    press(desk, "Remove from the list")
    expect(desk.get_by_role("dialog")).to_contain_text("still plays their other events")
    for label in ("Close", "More: Jo Marsh", "Unlink from their player", "Unlink"):
        press(desk, label)
    expect(desk.get_by_role("dialog")).to_have_count(0)
    for label in ("More: Jo Marsh", "Link to a player"):
        press(desk, label)
    desk.get_by_role("radio", name="Jo Marsh").check()
    press(desk, "Link")
    expect(desk.get_by_role("dialog")).to_have_count(0)

    query = {"params": {"address": "http://club.test"}}
    first, _ = api.get(f"/desk/links/{cup.id}", **query)["links"]
    assert first["url"] == f"http://club.test/play/{cup.id}#token={known['token']}"
    api.refused(403, "GET", "/desk/links/players", token=known["token"], **query)
