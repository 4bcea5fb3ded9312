"""A league's calendar and its byes, as spectators and players see them."""

import re
from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.support.browser import MARKUP, overflows
from tests.support.tournaments import Cup
from tests.web.test_finding import answer_for
from tests.web.test_paper_and_projector import SPILLING
from tests.web.test_stages_shown import SMALL_PHONE

WEEKLY = {"first_round_at": "2041-01-07T19:00:00Z", "round_seconds": 7 * 24 * 3600}
IN_TOKYO = {"timezone_id": "Asia/Tokyo", "locale": "en-GB", "viewport": SMALL_PHONE}
PAST = {"opens_at": "2020-01-01T00:00:00Z"}


def at(day):
    """19:00 UTC on the day before, as it reads in Tokyo."""
    return rf"\w+,? {day} Jan 2041,? 0?4:00"


def move(cup, one, other, **window):
    cup.post(f"/series/{cup.between(one, other)['id']}/schedule", window)


def close(cup, one, other):
    move(cup, one, other, closes_at=datetime.now(UTC).isoformat())


def test_windows_are_in_the_readers_zone_and_the_pages_follow_them(visit, api):
    about = {"description": f"Bring a pebble.\n{MARKUP}", "starts_at": WEEKLY["first_round_at"]}
    cup = Cup(api, 4, "round_robin", "pebble_poking", options={"schedule": WEEKLY}, **about)
    page = visit.phone(f"/t/{cup.id}", **IN_TOKYO)
    player = visit.phone(f"/play#token={cup.tokens[1]}", **IN_TOKYO)
    expect(page.locator(".description")).to_have_text(about["description"])
    expect(page.locator("header p.muted")).to_contain_text(re.compile(f"From {at(8)}"))
    windows = [re.compile(f"Opens {at(day)} Closes {at(day + 7)}") for day in (8, 15, 22)]
    expect(page.locator(".table-stage .window")).to_have_text(windows)
    expect(page.locator(".zone")).to_have_text("Times are in the Asia/Tokyo time zone.")
    expect(answer_for(page, "Player 1")).to_have_text(
        re.compile(f"Player 1 plays Player 4 next, from {at(8)} until {at(15)}")
    )
    expect(player.locator(".window")).to_have_text(windows[0])
    expect(player.locator(".window")).to_be_in_viewport(ratio=1)

    move(cup, 1, 4, **PAST)
    expect(player.get_by_role("button", name="ready")).to_be_in_viewport(ratio=1)
    expect(player.locator(".window")).to_have_text(re.compile(rf"^Closes {at(15)}"))
    expect(page.locator(".answer")).to_have_text(re.compile(f"Player 1 plays Player 4 by {at(15)}"))
    close(cup, 1, 4)
    expect(player.locator(".whereabouts")).to_contain_text("Overdue")
    expect(page.locator(".series.is-overdue .note")).to_contain_text("Overdue")
    expect(page.locator(".series .window")).to_have_count(1)
    assert not overflows(page) and not overflows(player)

    # The overdue series does not stand in the way of the next.
    move(cup, 1, 3, **PAST)
    expect(player.locator(".whereabouts dd")).to_have_text("v Player 3")
    expect(page.locator(".answer")).to_contain_text("Player 1 plays Player 3 by")
    expect(page.locator(".answer")).to_contain_text("Overdue: against Player 4.")
    expect(player.locator(".also-overdue")).to_contain_text("Player 4")
    expect(player.get_by_role("button", name="ready")).to_be_in_viewport(ratio=1)

    move(cup, 1, 2, **PAST)
    cup.enter(3, 1, forfeit=True)
    expect(player.locator(".last-match")).to_contain_text("An official set the result of this series")

    page.goto(f"/t/{cup.id}/print")
    expect(page.locator(".sheet .zone").first).to_contain_text("Asia/Tokyo")
    assert page.locator(".sheet .zone").count() == page.locator(".sheet").count()
    assert page.locator(".sheet-body").evaluate_all(SPILLING) == 0


def test_each_kind_of_bye_is_named(visit, api):
    cup = Cup(api, 5, "swiss", start=False, options={"rounds": 3, "schedule": WEEKLY})
    for seed, round, kind in ((1, 1, "half"), (2, 1, "zero"), (1, 3, "zero")):
        cup.post(f"/entrants/{cup.ids[seed]}/byes", {"round": round, "kind": kind})
    player = visit.phone(f"/play#token={cup.tokens[1]}", **IN_TOKYO)
    expect(player.locator(".booked")).to_have_text(
        "You have a half-point bye in round 1 and a zero-point bye in round 3."
    )
    cup.post("/start")
    expect(player.locator(".whereabouts h2")).to_have_text("You have a half-point bye in round 1")
    expect(player.locator(".window")).to_have_text(
        re.compile(f"Round 2 is played from {at(15)} until {at(22)}")
    )
    page = visit.phone(f"/t/{cup.id}")
    expect(answer_for(page, "Player 2")).to_contain_text("Player 2 has a zero-point bye, and waits")
    assert sorted(page.locator(".side.open .name").all_text_contents()) == [
        "Bye",
        "Half-point bye",
        "Zero-point bye",
    ]
    expect(page.locator(".byes")).to_have_text(["+ 1 bye", "+ 1 half-point bye", "+ 1 zero-point bye"])
