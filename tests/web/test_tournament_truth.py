"""What a tournament's pages and files say of results that are out of the ordinary."""

import csv
import re

from playwright.sync_api import expect

from tests.support.tournaments import Cup


def test_every_match_of_a_series_is_reached_and_a_correction_is_noted(visit, api):
    cup = Cup(api, 2, game="pebble_poking", options={"matches_per_series": 3})
    matches = [cup.win(1, 2), cup.win(2, 1), cup.win(1, 2)]
    cup.enter(2, 1, reason="A marked pebble.")
    page = visit.phone(f"/t/{cup.id}")
    expect(page.locator(".series .note")).to_contain_text("By an official")
    page.locator(".series").click()
    dialog = page.get_by_role("dialog")
    expect(dialog.locator(".notice")).to_contain_text("An official entered this result: Player 2 won.")
    expect(dialog.locator("li span")).to_have_text(
        [f"Player {seed} won by resignation" for seed in (1, 2, 1)]
    )
    dialog.get_by_role("link", name="Match 1").click()
    page.wait_for_url(f"**/m/{matches[0].split('/')[-1]}*")


def test_a_win_by_resignation_has_no_score_on_the_page_or_in_the_files(visit, api):
    cup = Cup(api, 2, "round_robin", game="pebble_poking")
    cup.win(2, 1)
    page = visit.phone(f"/t/{cup.id}")
    expect(page.locator(".side .score")).to_have_text(["", "✓ won"])
    [row] = csv.DictReader(api.send("GET", f"{cup.path}/results.csv").text.splitlines())
    assert (row["Score 1"], row["Score 2"], row["Winner"]) == ("", "", "Player 2")
    texts = re.findall(r">([^<]+)</text>", api.send("GET", f"{cup.path}/bracket.svg").text)
    assert "0–0" not in texts
    assert (texts.count("W"), texts.count("L")) == (2, 2)


def test_a_table_that_ends_level_says_why_it_has_no_champion(visit, api):
    cup = Cup(api, 3, "round_robin")
    for winner, loser in ((1, 2), (2, 3), (3, 1)):
        cup.enter(winner, loser)
    why = (
        "Player 1, Player 2 and Player 3 share first place: they ended level on points and on every tiebreak."
    )
    page = visit.desk(f"/desk#t={cup.id}")
    expect(page.locator(".no-champion")).to_have_text(f"No champion. {why}")
    for view in ("", "/screen", "/print"):
        page.goto(f"/t/{cup.id}{view}")
        expect(page.locator(".no-champion")).to_have_text(f"No champion. {why}")
    page.goto(f"/play#token={cup.tokens[2]}")
    expect(page.locator(".whereabouts")).to_contain_text(
        "You share first placeThere is no champion. Player 1,"
    )
    assert "No champion. Player 1, Player 2 and" in api.send("GET", f"{cup.path}/bracket.svg").text


def test_a_group_marks_who_really_goes_on(visit, api):
    cup = Cup(api, 8, "groups")
    cup.enter(1, 4)
    cup.enter(1, 5)
    cup.post(f"/entrants/{cup.ids[1]}/withdraw")
    page = visit.phone(f"/t/{cup.id}")
    group = page.locator(".standings-card").first
    expect(group.locator("tbody th").first).to_have_text("Player 1 Withdrawn")
    expect(group.locator(".through bdi")).to_have_text(["Player 8", "Player 4"])
    expect(group).to_contain_text("Whoever leaves before the groups end cannot go on.")
    for winner, loser in ((4, 5), (8, 4), (5, 8)):
        cup.enter(winner, loser)
    expect(group.locator(".through th")).to_have_text(["Player 8 Goes on", "Player 4 Goes on"])
    cup.enter_all()
    playoff = {cup.seeds[id] for series in cup.series(bracket="winners") for id in series["entrants"]}
    assert playoff & {1, 4, 5, 8} == {4, 8}

    named = [cup.ids[seed] for seed in (8, 2, 4, 5)]
    cup.post("/qualifiers", {"stage": 1, "entrants": named, "reason": "An alternate.", "cascade": True})
    for card in page.locator(".standings-card").all():
        expect(card).to_contain_text("An official’s decision sets who goes on")
