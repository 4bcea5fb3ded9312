"""Importing from Challonge at the desk."""

import json

from playwright.sync_api import expect

from tests.support.browser import MARKUP, press
from tests.support.challonge import double
from tests.support.feed import Organizer
from tests.support.seasons import Season


def choose(page, event, length=None):
    file = {
        "name": "cup.json",
        "mimeType": "application/json",
        "buffer": json.dumps(event.file).encode()[:length],
    }
    page.get_by_label("The tournament’s file").set_input_files(file)
    press(page, "Preview")


def test_a_file_is_previewed_imported_into_a_season_and_marked_in_the_report(visit, server):
    olga = Organizer(server)
    season = Season(olga)
    season.player("P1")
    page = visit.desk(server=olga.server)
    page.get_by_role("link", name="Import from Challonge").click()
    choose(page, double(3), length=100)
    expect(page.locator(".refusal")).to_contain_text("not valid JSON")
    choose(page, double(3, group_stages_enabled=True))
    expect(page.locator(".refusal")).to_contain_text("group stages")

    event = double(3)
    event.participants[2] |= {"name": MARKUP, "final_rank": 2}
    page.get_by_label("Season", exact=True).select_option(label="League")
    choose(page, event)
    preview = page.get_by_role("region", name="Preview")
    expect(preview.locator("tbody tr")).to_have_text(["1P11Known", "2P22New", f"3{MARKUP}2New"])
    expect(preview).to_contain_text("ranks differ")
    assert olga.get("/v1/tournaments?mine=true")["tournaments"] == []

    season.player("P2")
    press(page, "Import")
    expect(preview.locator("tbody tr").nth(1)).to_have_text("2P22Known")
    expect(page.locator(".refusal")).to_be_visible()
    press(page, "Import")
    expect(page.get_by_role("heading", name="Harbour Open", level=1)).to_be_visible()
    assert season.table() == [(1, "P1", 10), (2, "P2", 6), (3, MARKUP, 3)]
    (made,) = olga.get("/v1/tournaments?mine=true")["tournaments"]
    page.goto(f"/audit/{made['id']}")
    expect(page.get_by_text("4 results were imported from Challonge")).to_be_visible()
