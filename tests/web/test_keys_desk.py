"""Co-hosts, read-only keys and referees who play, at the desk."""

from copy import copy

import pytest
from playwright.sync_api import expect

from tests.api.test_keys import make_key, revoke
from tests.support.browser import press
from tests.support.client import Client
from tests.support.players import cup_of, make_players, works
from tests.support.tournaments import Cup
from tests.web.test_desk import tab
from tests.web.test_desk_stale import in_dialog, refused_as_changed


@pytest.fixture(scope="module")
def api(server):
    """Of an organizer whom no other file shares, since all their links get replaced."""
    own = copy(server)
    own.organizer_key = server.cli("keys", "make", "Olga").stdout.strip()
    return Client(own)


def choose_player(page, name):
    page.get_by_label("They are one of your players").check()
    page.get_by_label("Find a player").fill(name)
    page.get_by_role("radio", name=name).check()


def test_a_cohost_is_named_acts_under_that_name_and_is_revoked_with_all_links(visit, api):
    cup, desk = Cup(api, 2), visit.desk(server=api.server)
    (player,) = make_players(api, "Kim Aho")
    desk.get_by_role("link", name="Co-hosts and keys").click()
    desk.get_by_label("Whose key it is").fill("<b>Kim</b>")
    desk.get_by_label("Co-host", exact=True).check()
    choose_player(desk, "Kim Aho")
    press(desk, "Make the key")
    token = desk.get_by_label("Their link to the desk").input_value().partition("#key=")[2]
    in_dialog(desk, "Close")
    assert api.get("/v1/me", token=token)["player"] == player["id"]

    kim = visit.laptop("/desk#keys")
    kim.get_by_label("Organizer’s key").fill(token)
    press(kim, "Sign in")
    expect(kim.get_by_role("link", name="New tournament")).to_be_visible()
    expect(kim.locator(".desk-bar")).to_contain_text("Co-host: <b>Kim</b>")
    expect(kim.get_by_text("Co-hosts and keys")).to_have_count(0)
    kim.goto(f"/desk#t={cup.id}")
    press(kim, "Pause")
    in_dialog(kim, "Pause the tournament")
    tab(kim, "Records")
    expect(kim.locator("ol.lines li").first).to_contain_text("By <b>Kim</b>.")

    press(desk, "Revoke: <b>Kim</b>")
    in_dialog(desk, "Revoke")
    expect(desk.get_by_role("dialog")).to_contain_text("could print the links of 1 player and 1 tournament")
    assert not works(api, token) and works(api, cup.tokens[1])
    in_dialog(desk, "Replace all links")
    expect(desk.get_by_role("dialog")).to_contain_text("are replaced")
    assert not works(api, cup.tokens[1]) and not works(api, player["token"])

    in_dialog(desk, "Close")
    sam = make_key(api, "Sam")
    desk.reload()
    press(desk, "Revoke: Sam")
    revoke(api, sam)
    in_dialog(desk, "Revoke")
    refused_as_changed(desk)


def test_a_read_only_key_is_offered_nothing_that_it_cannot_do(visit, api):
    cup = Cup(api, 4, game="pebble_poking", visibility="private", options={"sign_up": "open"})
    match, (player,) = cup.match(1, 4), make_players(api, "Ira Berg")
    api.post(f"{match}/ready")
    api.post(f"{match}/disputes", {"version": 2, "claim": "Too soon."}, token=cup.tokens[1])
    season = api.post("/v1/seasons", {"name": "Spring", "points_by_rank": [3]})["id"]
    api.post(f"/v1/seasons/{season}/tournaments", {"tournament": cup.id})
    key, page = make_key(api, "Ira", "read"), visit.laptop()
    page.clock.install()
    page.goto(f"/desk#key={key['token']}")
    places = {
        "new=tournament": "Your events",
        "players": player["name"],
        f"season={season}": "Table",
        f"t={cup.id}&tab=links": "Player 2",
        f"t={cup.id}&tab=entrants": "4 entrants",
        f"t={cup.id}&tab=sign-ups": "Nobody has signed up yet.",
        f"t={cup.id}&tab=bracket": "Standings",
        f"t={cup.id}&tab=disputes": "Too soon.",
        f"t={cup.id}&tab=records": "Take it with you",
        f"match={match.rpartition('/')[2]}": "The match now",
    }
    offered = set()
    for place, words in places.items():
        page.goto(f"/desk#{place}")
        expect(page.locator("main").get_by_text(words).first).to_be_visible()
        controls = page.locator("main :is(button, a.button, textarea, select):visible")
        offered |= set(controls.all_inner_texts())
    looking = {
        "Sign out",
        "Players",
        "Public page",
        "Projector",
        "Audit report",
        "Print the bracket",
        "Match page",
    }
    saving = {"Standings (CSV)", "Results (CSV)", "Bracket (SVG)", "Signed export"}
    saving |= {"Table for a spreadsheet", "Export to verify"}
    looking |= {"Back to the tournament", "Before entry 2", "After it", "Now", "Claims and rulings"}
    # These two show while their lists load.
    assert offered - {"Show more", "Show earlier entries"} == looking | saving
    page.goto(f"/m/{match.rpartition('/')[2]}#v=2")
    expect(page.get_by_text("By Olga.")).to_be_visible()
    expect(page.get_by_text("Rule on the dispute")).to_have_count(0)

    # The roster follows no feed that the server could end.
    page.goto("/desk#players")
    expect(page.get_by_text(player["name"])).to_be_visible()
    revoke(api, key)
    page.clock.fast_forward(10_000)
    expect(page.get_by_role("heading", name="Sign in to the desk")).to_be_visible()


def test_a_referee_from_the_roster_is_kept_from_their_own_series(visit, api):
    cup = cup_of(api, make_players(api, "Rae Voss", "Tom Ek"))
    desk = visit.desk(f"/desk#t={cup.id}&tab=staff", server=api.server)
    choose_player(desk, "Rae Voss")
    press(desk, "Add referee")
    expect(desk.get_by_role("dialog")).to_contain_text("Rae Voss")

    rae = visit.laptop(f"/desk#key={cup.get('/tokens')['referees'][0]['token']}")
    expect(rae.get_by_text("You play in this tournament.")).to_be_visible()
    expect(rae.locator(".call", has_text="Rae Voss")).to_contain_text("so another official decides it")
    expect(rae.get_by_role("button", name="Enter result")).to_have_count(0)


def test_the_preview_of_a_list_says_what_is_left_out(visit, api):
    desk = visit.desk(f"/desk#t={Cup(api, 0, start=False).id}&tab=entrants", server=api.server)
    desk.get_by_label("Names", exact=True).fill("Name,Member no,Status\nMo,A17,Paid\nLi,B22,Cancelled")
    press(desk, "Preview")
    preview = desk.get_by_role("region", name="Preview")
    expect(preview.locator(".warning")).to_have_text(
        'Line 3 is left out: it says that they are not coming, "Li, Cancelled".'
    )
    expect(preview.get_by_role("row").last).to_contain_text("A17")
    desk.get_by_text("How to read it").click()
    desk.get_by_label("Status column").select_option("none")
    press(desk, "Preview")
    press(desk, "Add 2 entrants")
    expect(desk.get_by_role("heading", name="2 entrants")).to_be_visible()
