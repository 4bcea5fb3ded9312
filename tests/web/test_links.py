"""The sheet of QR codes."""

import re

import segno
from playwright.sync_api import expect

from tests.support.browser import ROOM_HOST, press
from tests.support.tournaments import Cup

ADDRESS = "?address=http://192.168.1.20:8000"


def test_a_code_draws_its_link(api):
    cup = Cup(api, 2)
    [link] = api.get(f"/desk/links/{cup.id}{ADDRESS}&only={cup.ids[2]}")["links"]
    assert link["url"] == f"http://192.168.1.20:8000/play#token={cup.tokens[2]}"
    drawn = [[0] * link["size"] for _ in range(link["size"])]
    for x, y, length in (map(int, run) for run in re.findall(r"M(\d+) (\d+)\.5h(\d+)", link["path"])):
        drawn[y][x : x + length] = [1] * length
    assert drawn == [list(row) for row in segno.make_qr(link["url"], error="m").matrix_iter(border=4)]


def test_only_the_organizer_gets_links_and_the_sheet_holds_no_referees(api):
    cup = Cup(api, 2)
    referee = cup.post("/referees", {"name": "Rae"})["token"]
    path = f"/desk/links/{cup.id}{ADDRESS}"
    assert [link["name"] for link in api.get(path)["links"]] == ["Player 1", "Player 2"]
    for status, token in ((401, None), (403, referee), (403, cup.tokens[1])):
        api.refused(status, "GET", path, token=token)
    api.refused(400, "GET", f"/desk/links/{cup.id}?address=javascript:alert(1)")


def test_the_sheet_warns_until_its_address_is_one_that_phones_reach(visit, api):
    cup = Cup(api, 2)
    page = visit.desk(f"/desk#t={cup.id}&tab=links")
    expect(page.get_by_role("alert")).to_contain_text("cairn serve --host 0.0.0.0")
    room = f"http://{ROOM_HOST}:{api.server.port}"
    page.get_by_text("Use another address").click()
    page.get_by_label("Address that phones use").fill(room)
    press(page, "Use this address")
    expect(page.get_by_role("alert")).to_have_count(0)
    expect(page.get_by_role("link", name="Open").first).to_have_attribute(
        "href", f"{room}/play#token={cup.tokens[1]}"
    )

    page.emulate_media(media="print")
    expect(page.get_by_role("img", name="QR code")).to_have_count(2)
    expect(page.get_by_role("button")).to_have_count(0)
    assert cup.tokens[1] not in api.server.output and api.server.organizer_key not in page.url
