"""An evening in a club room, with nothing but the pages: the desk, two phones, a dispute, a ruling, the replay."""

import re
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.support.client import eventually
from tests.support.playing import button, key_press, keyed
from tests.support.server import cairn
from tests.support.tournaments import Cup

NAMES = ["Ada", "Bo", "Cy", "Di <b>"]


def create(desk):
    desk.get_by_role("link", name="New tournament").click()
    desk.get_by_label("Name", exact=True).fill("Friday Pebbles")
    desk.get_by_label("Points to win").fill("1")
    desk.get_by_label("Dice").select_option(label="Table")
    desk.get_by_label("Perks", exact=True).fill("0")
    desk.get_by_label("Require check-in").check()
    button(desk, "Create tournament").click()
    desk.get_by_label("Names").fill("\n".join(NAMES))
    button(desk, "Preview", exact=True).click()
    button(desk, "Add 4 entrants").click()
    expect(desk.get_by_text("Added 4 entrants.")).to_be_visible()
    return f"/v1/tournaments/{re.search(r'#t=([^&]+)', desk.url)[1]}"


def token_on_the_sheet(desk, name):
    link = desk.locator(".link-card").filter(has=desk.get_by_role("heading", name=name)).get_by_role("link")
    return urlsplit(link.get_attribute("href")).fragment.removeprefix("token=")


def roll(phone, step, value):
    expect(phone.locator(".live-board:not([aria-busy])")).to_contain_text(f"Roll your D20 for {step}")
    key_press(keyed(phone, f"face-{value}"))
    with phone.expect_response("**/moves"):
        key_press(keyed(phone, "confirm"))


def saved(page, label, path):
    with page.expect_download() as download:
        key_press(button(page, label))
    download.value.save_as(path)
    return path


def test_four_players_from_creation_to_the_replay(api, visit, tmp_path):
    desk = visit.desk()
    path = create(desk)
    desk.get_by_role("link", name="Player links").click()
    tokens = {name: token_on_the_sheet(desk, name) for name in NAMES}
    ada, bo = (visit.phone(f"/play#token={tokens[name]}") for name in ("Ada", "Bo"))
    assert ada.evaluate("[isSecureContext, typeof crypto.subtle]") == [False, "undefined"]
    for phone in (ada, bo):
        button(phone, "Check in").tap()
        expect(phone.get_by_text("You are checked in")).to_be_visible()
    for name in NAMES[2:]:
        entrant = api.get("/v1/me", token=tokens[name])["entrant"]
        api.post(f"{path}/entrants/{entrant}/check-in", token=tokens[name])
    desk.get_by_role("link", name="Run", exact=True).click()
    button(desk, "Preview the start").click()
    button(desk, "Start the tournament").click()

    # The semi-finals. The other two players have no phones, and resign.
    for phone, opponent in ((ada, NAMES[3]), (bo, NAMES[2])):
        expect(phone.locator(".whereabouts")).to_contain_text(f"v {opponent}")
        key_press(button(phone, "I'm ready"))
        match = f"/v1/matches/{api.get('/v1/me', token=tokens[opponent])['match']}"
        api.post(f"{match}/ready", token=tokens[opponent])
        expect(phone.get_by_text("Your move")).to_be_visible()
        api.post(f"{match}/moves", {"type": "resign"}, token=tokens[opponent])
        expect(phone.get_by_text("You win!")).to_be_visible()

    # The final comes up by itself.
    for phone in (ada, bo):
        key_press(button(phone, "I'm ready"))
    final = api.get("/v1/me", token=tokens["Ada"])["match"]
    roll(ada, "agility", 3)
    roll(bo, "agility", 18)
    roll(bo, "strength", 20)

    expect(ada.locator(".latest")).to_have_text("Bo rolls 20 for strength.")
    key_press(button(ada, "Raise a dispute"))
    ada.get_by_label("What went wrong?").fill("The die fell off the table.")
    ada.get_by_label("Rule", exact=True).select_option("PP-3")
    key_press(button(ada, "Send to the officials"))
    expect(bo.get_by_text("Paused for a dispute")).to_be_visible()

    desk.get_by_role("link", name="Disputes").click()
    desk.get_by_role("link", name="Ada disputes entry 6").click()
    desk.get_by_label("Ruling", exact=True).select_option("rewind")
    desk.get_by_label("Reason").fill("Roll it again.")
    button(desk, "Preview the ruling").click()
    button(desk, "Make the ruling").click()

    for phone in (ada, bo):
        expect(phone.locator(".notice.ruling")).to_contain_text("Roll it again.")
        key_press(button(phone, "I'm ready"))
    roll(bo, "strength", 11)
    roll(ada, "defense", 10)
    expect(bo.get_by_text("You are the champion!")).to_be_visible()
    expect(ada.get_by_text("You finished 2nd")).to_be_visible()

    entries = api.get(f"/v1/matches/{final}/log")["entries"]
    nonces = [
        event["nonce"] for entry in entries for event in entry["events"] if event["type"] == "seat_ready"
    ]
    assert len(set(nonces)) == 4 and all(re.fullmatch("[0-9a-f]{32}", nonce) for nonce in nonces)

    # A check-in; a ready and the last entry of the semi-final; two readies, two rolls and a dispute in the final.
    ada.reload()
    receipts = saved(ada, "Download receipts (8)", tmp_path / "receipts.json")
    for label in ("Export the match", "Export the tournament"):
        verified = cairn("verify", saved(ada, label, tmp_path / "export.json"), "--receipts", receipts)
        assert verified.returncode == 0, verified.stdout + verified.stderr

    desk.goto(f"/m/{final}#v=6")
    expect(desk.locator(".sentence s")).to_have_text("Bo rolls 20 for strength.")
    button(desk, "ruling at step 8").click()
    expect(desk.locator(".sentence")).to_contain_text("Roll it again.")


def test_a_player_sees_their_table_resigns_and_appeals_from_an_earlier_match(api, visit):
    cup = Cup(api, 4, "round_robin", "utensils", start=False)
    cup.post("/stations", {"stations": [{"name": "Window table"}, {"name": "Bar table"}]})
    cup.post("/start")
    me = eventually(lambda: (me := api.get("/v1/me", token=cup.tokens[1]))["called"] and me)
    path = f"/v1/matches/{me['match']}"
    page = visit.phone(f"/play#token={cup.tokens[1]}")
    expect(page.locator(".whereabouts")).to_contain_text(me["station"])
    api.post(f"{path}/ready")
    api.post(
        f"{path}/rulings",
        {"type": "foul", "seat": me["seat"], "offence": "rude", "penalty": "warning", "reason": "Tut"},
    )
    key_press(button(page, "Resign"))
    key_press(button(page.get_by_role("dialog"), "Resign"))
    assert eventually(lambda: api.get(path)["result"])["reason"] == "resigned"

    key_press(button(page, f"v {me['opponent']['name']}"))
    key_press(button(page, "Appeal"))
    page.get_by_label("What went wrong?").fill("It was a sneeze.")
    key_press(button(page, "Send to the officials"))
    (dispute,) = eventually(lambda: api.get(path)["open_disputes"])
    assert dispute["appeal"] and dispute["seat"] == me["seat"]
