"""What the desk, the match page and the audit report show after a restore and over damage."""

import re
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.support.browser import MARKUP, overflows, press
from tests.support.client import Client
from tests.support.damage import alter, id_in
from tests.support.server import SECRET_KEY, Server, cairn
from tests.support.tournaments import Cup


@pytest.fixture(scope="module")
def scene(databases, tmp_path_factory):
    source, file = Server(databases.create()).start(), tmp_path_factory.mktemp("mishaps") / "cup.backup"
    api = Client(source)
    cards, _ = api.new_match("yo_fish", names=("Ada", MARKUP))
    cup = Cup(api, 4, game="pebble_poking")
    broken = cup.match(1, 4)
    api.post(f"{broken}/rulings", {"type": "pause", "reason": "Lunch."})
    api.post(f"{broken}/rulings", {"type": "resume", "reason": "Back."})
    alter(source.database_url, id_in(broken), 3)
    assert source.cli("backup", file).returncode == 0
    source.stop()
    url = databases.create(migrated=False)
    assert cairn("restore", file, "--database-url", url, env={"CAIRN_SECRET_KEY": SECRET_KEY}).returncode == 0
    server = Server(url).start()
    yield SimpleNamespace(server=server, cards=id_in(cards), cup=cup.id)
    server.stop()


def test_an_official_is_warned_and_restarts_a_match(visit, scene):
    page = visit.desk(server=scene.server)
    alerts = page.get_by_role("region", name="Matches that need an official")
    expect(alerts).to_contain_text(f"Ada v {MARKUP}: its secrets may be known")
    alerts.get_by_role("link", name="Open the bracket").click()
    expect(page.get_by_role("heading", name="Cup", exact=True)).to_be_visible()
    expect(alerts).to_contain_text("Player 1 v Player 4: its record is damaged")
    expect(alerts).not_to_contain_text("Ada")

    page.goto(f"/m/{scene.cards}")
    press(page, "Restart the match")
    press(page, "Restart with a new secret")
    expect(alerts).to_be_hidden()
    (ruling,) = Client(scene.server).get(f"/v1/matches/{scene.cards}/audit")["rulings"]
    assert (ruling["type"], ruling["ruling"]["to_version"]) == ("rewind", 1)


def test_audit_reports_name_the_restore_and_the_gap(visit, scene):
    page = visit.phone(f"/audit/{scene.cup}", server=scene.server)
    main = page.locator("main")
    for words in ("does not verify", "The operator claims a restore on", "A gap in the record", "Lunch."):
        expect(main).to_contain_text(words)
    assert not overflows(page)
    page.get_by_role("link", name="one of its matches").click()
    for words in ("that can still be read", "does not verify", "The operator claims a restore on", "Lunch."):
        expect(main).to_contain_text(words)
    expect(main).not_to_contain_text("Back.")


def test_an_entrants_page_outlasts_their_damaged_match(visit, scene):
    cup = Cup(Client(scene.server), 4, game="pebble_poking")
    cup.win(2, 3)
    match = cup.match(1, 4)
    cup.api.post(f"{match}/ready")
    watching = visit.phone(f"/play#token={cup.tokens[1]}", server=scene.server)
    expect(watching.get_by_role("button", name="Resign")).to_be_visible()
    alter(scene.server.database_url, id_in(match), 2)
    cup.api.refused(409, "GET", f"{match}/log")
    arriving = visit.phone(f"/play#token={cup.tokens[1]}", server=scene.server)
    expect(arriving.locator("main")).to_contain_text("An official decides its result")

    cup.enter(1, 4, cascade=True, reason="Its record is damaged.")
    for page in (watching, arriving):
        expect(page.locator("main")).to_contain_text("Player 2")
        expect(page.get_by_role("button", name=re.compile("ready", re.IGNORECASE))).to_be_visible()


def test_an_open_page_tells_of_damage_and_goes_on_after_the_repair(visit, scene):
    cup, url = Cup(Client(scene.server), 2, game="pebble_poking"), scene.server.database_url
    match = cup.match(1, 2)
    cup.api.post(f"{match}/ready")
    page = visit.phone(f"/play#token={cup.tokens[1]}", server=scene.server)
    for path, place in ((match, "main"), (cup.path, "#connection")):
        expect(page.get_by_role("button", name="Resign")).to_be_visible()
        alter(url, id_in(path), 2)
        cup.api.refused(409, "GET", f"{path}/log")
        expect(page.locator(place)).to_contain_text("is damaged")
        alter(url, id_in(path), 2, '"salt":"0', '"salt":"')
        expect(page.locator(place)).not_to_contain_text("is damaged")
    cup.api.post(f"{match}/rulings", {"type": "forfeit", "seats": [0], "reason": "Late."})
    expect(page.get_by_role("button", name="Resign")).to_be_hidden()


def test_the_desk_says_why_a_dispute_in_a_damaged_match_is_not_listed(visit, scene):
    cup = Cup(Client(scene.server), 4, game="pebble_poking")
    match = cup.match(1, 4)
    cup.api.post(f"{match}/ready")
    cup.api.post(f"{match}/disputes", {"version": 2, "claim": "Too early."}, token=cup.tokens[1])
    page = visit.desk(f"/desk#t={cup.id}&tab=disputes", server=scene.server)
    main = page.locator("main")
    expect(main).to_contain_text("Too early.")
    alter(scene.server.database_url, id_in(match), 2)
    cup.api.refused(409, "GET", f"{match}/log")
    cup.win(2, 3)
    expect(main).to_contain_text("its dispute cannot be shown or ruled on")
    expect(main).not_to_contain_text("No dispute is open.")

    cup.enter(1, 4, cascade=True, reason="Its record is damaged.")
    expect(main).to_contain_text("No dispute is open.")
    expect(main).not_to_contain_text("cannot be shown")
