"""Players' own reports, and disputes about the tournament's own acts, on the phone and at the desk."""

import re
from uuid import uuid4

from playwright.sync_api import expect

from tests.support.browser import MARKUP, overflows, press
from tests.support.players import cup_of, make_players
from tests.support.stories import dispute, rule
from tests.support.tournaments import Cup

SMALL = {"viewport": {"width": 375, "height": 553}}


def phone_of(visit, token):
    return visit.phone(f"/play#token={token}", **SMALL)


def named(*names):
    """A pattern for these words, whatever marks isolate the names among them."""
    return re.compile(r"\W*".join(map(re.escape, " ".join(names).split())))


def send_report(phone, outcome, own=None, theirs=None):
    phone.get_by_label(named(outcome)).check()
    if own is not None:
        phone.get_by_label("Your score").fill(str(own))
        phone.get_by_label("Their score").fill(str(theirs))
    expect(phone.get_by_role("button", name="Send the report")).to_be_in_viewport(ratio=1)
    press(phone, "Send the report")


def send_claim(phone, label, claim):
    press(phone, label)
    phone.get_by_label("What went wrong?").fill(claim)
    press(phone, "Send to the officials")
    expect(phone.get_by_text(claim)).to_be_visible()
    expect(phone.get_by_role("dialog")).to_have_count(0)


def rule_for(desk, opener, winner, reason):
    press(desk, opener)
    desk.get_by_label(f"{winner} won").check()
    for score in desk.get_by_label("Score of").all():
        score.fill("")
    desk.get_by_label("Reason for the ruling").fill(reason)
    press(desk, "Preview the ruling")
    expect(desk.get_by_role("button", name="Make the ruling")).to_be_visible()
    press(desk, "Make the ruling")
    expect(desk.get_by_text("No dispute is open.")).to_be_visible()


def test_a_contested_report_goes_through_a_ruling_an_appeal_and_the_casebook(api, visit):
    cup = Cup(api, 4, name=f"Cup {uuid4().hex[:6]}", options={"self_report": True, "confirm_seconds": 3600})
    name, referee = cup.get()["name"], cup.post("/referees", {"name": "Rae"})
    cup.enter(2, 3)
    first, fourth = (phone_of(visit, cup.tokens[seed]) for seed in (1, 4))
    public = visit.laptop(f"/t/{cup.id}")
    card = public.locator(f".series[data-key='{cup.between(1, 4)['id']}']")

    expect(first.get_by_role("button", name="Report the result")).to_be_in_viewport(ratio=1)
    press(first, "Report the result")
    send_report(first, "I won", 3, 1)
    expect(first.get_by_text("You reported: you won 3–1.")).to_be_visible()
    expect(card).to_contain_text("Reported")
    expect(fourth.get_by_text(named("Player 1 reports: Player 1 won 3–1"))).to_be_visible()
    expect(fourth.get_by_text("It stands from")).to_be_visible()
    expect(fourth.get_by_role("button", name="Contest")).to_be_in_viewport(ratio=1)
    press(fourth, "Contest")
    send_report(fourth, "I won", 2, 1)
    expect(first.get_by_text(named("Player 4 reported: Player 4 won 2–1"))).to_be_visible()
    expect(card).to_contain_text("Disputed")
    expect(public.locator(".series.is-held")).to_contain_text("On hold")

    rae = visit.laptop(f"/desk#key={referee['token']}")
    expect(rae.get_by_role("link", name="Rule on the dispute")).to_be_visible()
    rae.get_by_role("link", name="Rule on the dispute").click()
    expect(rae.get_by_role("button", name="Decide the result…")).to_be_visible()
    rule_for(rae, "Decide the result…", "Player 1", "The score sheet has 3 to 1.")
    expect(fourth.get_by_text("The score sheet has 3 to 1.")).to_be_visible()
    send_claim(fourth, "Appeal", f"That sheet is another table's. {MARKUP}")
    expect(rae.get_by_text("is yours: another referee or the organizer must decide")).to_be_visible()
    expect(rae.get_by_role("button", name="Dismiss…")).to_have_count(0)

    before, precedent = Cup(api, 2), f"As in {uuid4().hex[:6]}."
    before.enter(1, 2)
    claim = before.post(
        "/disputes", {"series": before.between(1, 2)["id"], "claim": "No."}, token=before.tokens[2]
    )
    before.enter(2, 1, reason=precedent, dispute=claim["dispute"]["id"])
    desk = visit.desk()
    queued = desk.get_by_role("region", name="Open disputes").get_by_role("link").filter(has_text=name)
    expect(queued).to_contain_text(MARKUP)
    queued.click()
    press(desk, "Change the result…")
    earlier = desk.get_by_role("region", name="Earlier rulings")
    expect(earlier).to_contain_text(precedent)
    expect(earlier).not_to_contain_text(name)
    press(desk, "Close")
    rule_for(desk, "Change the result…", "Player 4", "It was table two's sheet.")
    expect(desk.locator(".case").first).to_contain_text(re.compile("By referee Rae.*By the organizer"))
    expect(first.get_by_text("It was table two's sheet.")).to_be_visible()
    expect(first.get_by_role("button", name="Appeal")).to_have_count(0)
    expect(fourth.get_by_text(named("v Player 2"))).to_be_visible()
    assert not any(map(overflows, (first, fourth)))
    semifinal = cup.between(1, 4)
    assert (semifinal["winner"], semifinal["final"]) == (cup.ids[4], True)

    cup.enter(4, 2)
    cup.enter(3, 2, reason="Mistyped.", cascade=True)
    desk.goto("/casebook")
    desk.get_by_label("Tournament").select_option(cup.id)
    rulings = desk.get_by_role("list", name="Rulings").get_by_role("listitem")
    expect(rulings).to_have_count(2)
    expect(rulings.first).to_contain_text(re.compile(f"{re.escape(MARKUP)}.*It was table two's sheet"))
    expect(rulings.last).to_contain_text(re.compile("Appealed.*Overturned.*The score sheet has 3 to 1"))
    rulings.last.get_by_role("link", name="See it in the audit").click()
    for words in (
        "The score sheet has 3 to 1.",
        "That sheet is another table's.",
        "It was table two's sheet.",
        "each result is a player’s or an official’s word",
        "Player 4 wins the tournament. Entered by hand. Undone in tournament entry",
    ):
        expect(desk.locator("main")).to_contain_text(words)


def test_a_report_is_confirmed_only_as_it_was_shown_and_from_the_home_too(api, visit):
    players = make_players(api, *(f"{name} {uuid4().hex[:6]}" for name in ("Ann", "Ben", "Cat")))
    cup = cup_of(api, players, "round_robin", options={"self_report": True})
    home = phone_of(visit, players[0]["token"])
    later = api.get(f"{cup.path}/me", token=players[0]["token"])["reportable"][1]
    route, opponent = f"/series/{later['series']}/reports", later["opponent"]["id"]
    theirs = {"token": cup.tokens[cup.seeds[opponent]]}

    cup.post(route, {"winner": cup.ids[1]}, **theirs)
    expect(home.get_by_text("reports: you won.")).to_be_visible()
    stale = api.get("/v1/me", token=players[0]["token"])
    home.route("**/v1/me", lambda route: route.fulfill(json=stale))
    cup.post(route, {"winner": None}, **theirs)
    press(home, "Confirm")
    expect(home.get_by_role("alert")).to_contain_text("nothing was done")
    assert len(cup.get(f"/series/{later['series']}")["reports"]) == 1

    home.unroute("**/v1/me")
    expect(home.get_by_text("reports: a draw.")).to_be_visible()
    press(home, "Confirm")
    expect(home.get_by_text("The result stands.")).to_be_visible()
    assert cup.get(f"/series/{later['series']}")["outcome"] == "draw"

    press(home, "Report the result")
    following = api.get(f"{cup.path}/me", token=players[0]["token"])
    rival = following["opponent"]["id"]
    cup.post(f"/series/{following['series']}/reports", {"winner": rival}, token=cup.tokens[cup.seeds[rival]])
    send_report(home, "I won")
    expect(home.get_by_role("dialog")).to_contain_text(re.compile("reports:.*won.*nothing was done"))
    assert cup.get()["disputes"] == []
    press(home, "Send the report")
    expect(home.get_by_text("A dispute that concerns you awaits a ruling.")).to_be_visible()


def test_a_disqualified_entrant_is_heard_and_reinstated_by_a_desk_whose_word_is_final(api, visit):
    cup = Cup(api, 8)
    cup.enter(1, 8)
    cup.enter(4, 5)
    desk, phone = visit.desk(f"/desk#t={cup.id}&tab=entrants"), phone_of(visit, cup.tokens[8])
    press(desk, "More: Player 8")
    press(desk, "Disqualify")
    desk.get_by_label("Reason (optional)").fill("Marked cards.")
    press(desk.get_by_role("dialog"), "Preview")
    press(desk, "Disqualify Player 8")
    expect(phone.get_by_text("Marked cards.")).to_be_visible()
    referee = cup.post("/referees", {"name": "Rae"})["token"]
    cup.refused(403, f"/entrants/{cup.ids[8]}/reinstate", token=referee)

    send_claim(phone, "Dispute", "I won that one.")
    desk.get_by_role("link", name="Disputes").click()
    press(desk, "Hold what rests on it…")
    assert not cup.between(1, 4)["held"]
    desk.get_by_label("Reason").fill("It may be true.")
    press(desk, "Hold what rests on it")
    expect(desk.get_by_role("dialog")).to_have_count(0)
    assert cup.between(1, 4)["held"]
    press(desk, "Dismiss…")
    desk.get_by_label("Reason").fill("It was not.")
    press(desk, "Dismiss the dispute")
    expect(phone.get_by_text("It was not.")).to_be_visible()

    press(desk, "Record a dispute")
    desk.get_by_label("For", exact=True).select_option(cup.ids[8])
    desk.get_by_label("About").select_option(label="Player 8 is disqualified.")
    desk.get_by_label("Their claim").fill("They came like that.")
    press(desk, "Record the dispute")
    expect(phone.get_by_text("They came like that.")).to_be_visible()
    press(desk, "Reinstate…")
    desk.get_by_label("Reason for the ruling").fill("A misprint.")
    press(desk.get_by_role("dialog"), "Preview")
    press(desk, "Reinstate Player 8")
    expect(phone.get_by_text("A misprint.")).to_be_visible()
    assert [one["status"] for one in cup.get("/disputes")["tournament_disputes"]] == ["closed"] * 2


def test_a_missed_window_is_disputed_and_given_more_time(api, visit):
    cup = Cup(api, 2)
    series = cup.between(1, 2)["id"]
    cup.post(
        f"/series/{series}/schedule",
        {"opens_at": "2020-01-01T12:00:00Z", "closes_at": "2020-01-02T12:00:00Z"},
    )
    phone, desk = phone_of(visit, cup.tokens[2]), visit.desk(f"/desk#t={cup.id}&tab=disputes")
    send_claim(phone, "Dispute", "The hall was shut.")
    press(desk, "Give more time…")
    desk.get_by_label("Closes").fill("2999-01-01T12:00")
    desk.get_by_label("Reason for the ruling").fill("So it was.")
    press(desk, "Move the window")
    expect(phone.get_by_text("So it was.")).to_be_visible()
    assert not cup.get(f"/series/{series}")["overdue"]


def test_qualifiers_are_disputed_from_the_phone_and_named_anew_at_the_desk(api, visit):
    cup = Cup(api, 4, "groups", options={"groups": 2, "advance": 1})
    cup.enter(1, 4)
    cup.enter(2, 3)
    cup.post("/qualifiers", {"stage": 1, "entrants": [cup.ids[4], cup.ids[2]], "reason": "A tie-off."})
    phone, desk = phone_of(visit, cup.tokens[1]), visit.desk(f"/desk#t={cup.id}&tab=disputes")
    phone.locator(".notice", has_text="A tie-off.").get_by_role("button", name="Dispute").click()
    phone.get_by_label("What went wrong?").fill("There was no tie.")
    press(phone, "Send to the officials")
    press(desk, "Name other qualifiers…")
    desk.get_by_label("Seed 1").select_option(cup.ids[1])
    desk.get_by_label("Reason").fill("Nor was there.")
    press(desk.get_by_role("dialog"), "Preview")
    press(desk, "Name these qualifiers")
    expect(phone.get_by_text("Nor was there.")).to_be_visible()
    expect(phone.get_by_text(named("v Player 2"))).to_be_visible()


def test_an_official_is_not_offered_what_would_be_refused(api, visit):
    players = make_players(api, *(f"Person {seed} {uuid4().hex[:6]}" for seed in range(1, 9)))
    cup = cup_of(api, players, game="pebble_poking")
    referee = cup.post("/referees", {"player": players[0]["id"]})["token"]
    cup.enter(3, 6, final=True)
    desk = visit.laptop(f"/desk#key={referee}")

    def offers(one, other):
        card = desk.locator(f"[data-key='call-{cup.between(one, other)['id']}']")
        expect(card).to_be_visible()
        return card.get_by_role("button", name="Enter result")

    expect(offers(1, 8)).to_have_count(0)
    expect(offers(4, 5)).to_be_visible()
    own = cup.match(1, 8).split("/")[-1]
    cup.enter(1, 8)
    expect(offers(4, 5)).to_have_count(0)
    expect(offers(2, 7)).to_be_visible()

    desk.get_by_role("link", name="Bracket").click()
    desk.locator(f".series[data-key='{cup.between(3, 6)['id']}']").click()
    expect(desk.get_by_role("dialog")).to_contain_text("no referee may change it")
    press(desk, "Close")
    desk.get_by_role("link", name="Entrants").click()
    press(desk, f"More: {players[3]['name']}")
    expect(desk.get_by_role("dialog")).to_contain_text("Another official must do it")
    expect(desk.get_by_role("button", name="Disqualify")).to_have_count(0)
    press(desk, "Close")

    desk.goto(f"/desk#match={own}")
    expect(desk.get_by_text("so another official decides it")).to_be_visible()
    expect(desk.get_by_role("button", name="Preview the ruling")).to_be_hidden()
    other = cup.match(2, 7)
    forfeit = rule(api, other, "forfeit", token=referee, seats=[1])
    desk.goto(f"/desk#match={other.split('/')[-1]}")
    kinds = desk.get_by_label("Ruling", exact=True).locator("option")
    expect(kinds).to_contain_text(["Set the result", "Overturn a ruling"])
    dispute(api, other, cup.tokens[7], forfeit)
    expect(desk.locator(".is-open")).to_contain_text("another referee or the organizer must decide")
    expect(kinds).to_have_text(["Choose…", "Call a foul"])
    cup.post(f"/entrants/{cup.ids[7]}/name", {"name": None})
    expect(desk).to_have_title(re.compile(r"\[erased\]"))

    desk.goto(f"/m/{cup.match(4, 5).split('/')[-1]}")
    expect(desk.get_by_role("link", name="Audit")).to_be_visible()
    expect(desk.get_by_role("button", name="Ready everyone")).to_be_hidden()


def test_the_desk_sets_up_reports(api, visit):
    cup = Cup(api, 2, start=False)
    desk = visit.desk(f"/desk#t={cup.id}&tab=setup")
    desk.get_by_label("Players report their results").check()
    desk.get_by_label("Minutes to answer a report").fill("90")
    press(desk, "Save the setup")
    expect(desk.get_by_text("The setup is saved.")).to_be_visible()
    assert (cup.get()["options"]["self_report"], cup.get()["options"]["confirm_seconds"]) == (True, 5400)
