"""The desk sets up and runs stages, heats and leagues, and confirms only what it showed."""

from playwright.sync_api import expect

from tests.support.browser import MARKUP, overflows, press
from tests.support.tournaments import Cup
from tests.web.test_desk import closed, shown_id, tab
from tests.web.test_desk_forms import api_words_on
from tests.web.test_desk_stale import in_dialog, preview_for, refused_as_changed

PHONE = {"viewport": {"width": 360, "height": 740}}
WEEK = 7 * 24 * 3600
SWISS_THEN_FINAL = [
    {"format": "swiss", "options": {"rounds": 3, "pairing": "manual"}, "advance": 2},
    {"format": "single_elimination"},
]


def stalled_desk(visit, cup, name="run", **options):
    """It hears of no change by itself."""
    page = visit.desk(**options)
    page.context.route("**/v1/**/live*", lambda route: route.abort())
    page.goto(f"/desk#t={cup.id}&tab={name}")
    return page


def stage(page, number):
    return page.get_by_role("group", name=f"Stage {number}", exact=True)


def give_places(page, cup, heat, places):
    for id, place in zip(heat["entrants"], places, strict=True):
        page.get_by_label(f"Place of Player {cup.seeds[id]}").select_option(str(place))


def test_a_named_setup_becomes_any_list_of_stages(visit, api):
    page = visit.desk("/desk#new=tournament", **PHONE)
    page.get_by_label("Name", exact=True).fill("Open")
    expect(page.get_by_label("Heats, then a final table")).to_have_count(0)
    page.get_by_label("Swiss, then top 8").check()
    stage(page, 1).get_by_label("Rounds", exact=True).fill("5")
    stage(page, 2).get_by_label("Matches in a series").fill("3")
    press(page, "Create tournament")
    path = f"/v1/tournaments/{shown_id(page, 't')}"
    swiss, top = api.get(path)["stages"]
    assert (swiss["options"]["rounds"], top["name"], top["options"]["matches_per_series"]) == (5, "Top 8", 3)

    tab(page, "Setup")
    expect(page.get_by_label("Swiss, then top 8")).to_be_checked()
    press(page, "Add a stage")
    expect(page.get_by_label("Your own stages")).to_be_checked()
    press(page, "Move up: stage 2")
    groups = stage(page, 1)
    groups.get_by_label("Played as").select_option("single_elimination")
    expect(groups).to_contain_text("must be the last stage")
    groups.get_by_label("Played as").select_option("round_robin")
    groups.get_by_label("Groups", exact=True).fill("4")
    groups.get_by_label("How many go on").fill("1")
    groups.get_by_label("Choose the points").check()
    groups.get_by_label("Points for a win").fill("3")
    groups.get_by_label("Points for a draw").fill("1")
    groups.get_by_label("Choose the tiebreaks").check()
    groups.get_by_label("Tiebreak 1").select_option("wins")
    press(page, "Save the setup")
    expect(page.locator(".refusal")).to_contain_text("Stage 2 (swiss): 4 entrants can play 3 Swiss rounds")
    assert api_words_on(page) == []
    assert not overflows(page)
    groups.get_by_label("How many go on").fill("3")
    press(page, "Save the setup")
    expect(page.locator("#toasts")).to_contain_text("saved")
    expect(page.locator(".notice.warning")).to_have_count(0)
    first, *later = api.get(path)["stages"]
    assert (first["name"], first["advance"], first["tiebreaks"]) == ("Groups", 3, ["wins"])
    assert first["options"]["points"] == {"win": 3, "draw": 1, "loss": 0, "bye": None}
    assert [one["options"] for one in later] == [swiss["options"], top["options"]]


def test_heats_and_a_league_are_set_up_by_name_in_the_organizers_zone(visit, api):
    page = visit.desk("/desk#new=tournament", timezone_id="America/New_York")
    page.get_by_label("Name", exact=True).fill("Fish")
    page.get_by_label("Game", exact=True).select_option("jailers")
    expect(page.get_by_label("Heats, then a final table")).to_be_visible()
    page.get_by_label("Game", exact=True).select_option("yo_fish")
    expect(page.locator("form a[href='/rules/yo_fish']")).to_be_visible()
    page.get_by_label("Heats, then a final table").check()
    stage(page, 1).get_by_label("Points by place").fill("5, 3, 1.5, 0")
    page.get_by_label("Description").fill(f"Bring snacks.\n{MARKUP}")
    page.get_by_label("Start time").fill("2041-07-01T19:30")
    press(page, "Create tournament")
    path = f"/v1/tournaments/{shown_id(page, 't')}"
    made = api.get(path)
    assert [one["name"] for one in made["stages"]] == ["Heats", "Final table"]
    assert made["stages"][0]["options"]["points_by_rank"] == [5, 3, 1.5, 0]
    assert (made["description"], made["starts_at"]) == (f"Bring snacks.\n{MARKUP}", "2041-07-01T23:30:00Z")

    tab(page, "Setup")
    expect(page.get_by_label("Start time")).to_have_value("2041-07-01T19:30")
    page.get_by_label("Weekly league").check()
    opens = page.get_by_label("Round 1 opens")
    opens.fill("2041-03-10T02:30")
    assert "the clocks go forward" in opens.evaluate("input => input.validationMessage")
    opens.fill("2041-01-07T19:00")
    press(page, "Save the setup")
    expect(page.locator("#toasts")).to_contain_text("saved")
    league = api.get(path)
    assert league["format"] == "round_robin"
    assert league["options"]["schedule"] == {"first_round_at": "2041-01-08T00:00:00Z", "round_seconds": WEEK}

    press(page, "Copy the tournament")
    page.get_by_label("Name of the copy").fill("Fish again")
    page.get_by_label("With the same entrants").check()
    api.post(f"{path}/entrants", {"entrants": [{"name": "Ada"}]})
    press(page, "Make the copy")
    refused_as_changed(page)
    press(page, "Make the copy")
    expect(page.locator("h1")).to_have_text("Fish again")
    expect(page.locator(".notice.warning")).to_contain_text("The start time is not copied.")
    assert [one["name"] for one in api.get(f"/v1/tournaments/{shown_id(page, 't')}")["entrants"]] == ["Ada"]


def test_heats_are_started_ranked_seated_and_corrected_on_a_phone(visit, api):
    stages = [
        {"format": "heats", "options": {"rounds": 2, "pairing": "manual"}, "advance": 3},
        {"format": "heats"},
    ]
    cup = Cup(api, 8, "stages", stages=stages, start=False)
    page = stalled_desk(visit, cup, **PHONE)
    press(page, "Preview the start")
    expect(page.get_by_role("dialog").locator(".heat")).to_have_count(2)
    cup.post("/entrants/" + cup.ids[8] + "/byes", {"round": 1, "kind": "zero"})
    press(page, "Start the tournament")
    refused_as_changed(page)
    expect(page.get_by_role("dialog").locator(".heat .side")).to_have_count(7)
    press(page, "Start the tournament")
    closed(page)

    small, large = sorted(cup.heats(), key=lambda heat: len(heat["entrants"]))
    page.locator(f"[data-key='result-{large['id']}']").click()
    give_places(page, cup, large, [1, 3, 3, 4])
    press(page, "Save the result")
    expect(page.locator(".refusal")).to_have_text("Somebody is 3rd, but nobody is 2nd. Check the places.")
    give_places(page, cup, large, [1, 2, 2, 3])
    cup.rank(small)
    cup.rank(large)
    press(page, "Save the result")
    expect(page.locator(".refusal")).to_contain_text("It now has this result: Player")
    page.get_by_label("Reason for the correction").fill("They tied.")
    press(page, "Preview the correction")
    press(page, "Confirm the correction")
    closed(page)
    assert cup.heats(id=large["id"])[0]["ranks"] == [1, 2, 2, 4]

    press(page, "Seat round 2…")
    page.get_by_text("Seat by hand").click()
    page.get_by_label("Tables of seeds").fill("1 2 3 4\n5 6 7 7")
    press(page, "Preview the tables")
    expect(page.locator(".refusal")).to_have_text(
        "Listed more than once: Player 7 (seed 7). Neither listed nor excused: Player 8 (seed 8)."
    )
    page.get_by_label("Tables of seeds").fill("1 2 3 4\n5 6 7 8")
    press(page, "Preview the tables")
    in_dialog(page, "Seat round 2")
    closed(page)
    assert list(map(cup.pair, cup.heats(round=2))) == [(1, 2, 3, 4), (5, 6, 7, 8)]
    tab(page, "Entrants")
    preview_for(page, "Player 2", "Disqualify")
    expect(page.get_by_role("dialog")).to_contain_text(
        "They rank last in their table. They cannot go on from Heats."
    )
    expect(page.get_by_label("Preview").locator("li")).to_contain_text("Round 2, heat 1")
    in_dialog(page, "Disqualify Player 2")
    closed(page)
    tab(page, "Run")
    one, other = cup.heats(round=2)
    page.locator(f"[data-key='result-{one['id']}']").click()
    expect(page.get_by_role("dialog")).to_contain_text("Left, and so last with no points: Player 2.")
    for place, seed in enumerate((4, 1, 3), start=1):
        page.get_by_label(f"Place of Player {seed}").select_option(str(place))
    press(page, "Save the result")
    closed(page)
    assert cup.heats(id=one["id"])[0]["ranks"] == [2, 4, 3, 1]

    cup.rank(other)
    cup.rank(*cup.heats(stage=2))
    page.reload()
    tab(page, "Bracket")
    page.locator(f"[data-key='{one['id']}']").click()
    page.get_by_label("Not played yet").check()
    page.get_by_label("Reason for the correction").fill("Wrong slip.")
    press(page, "Preview the correction")
    preview = page.get_by_label("Preview")
    expect(preview).to_contain_text("This voids 1 heat that had started")
    expect(preview).to_contain_text("Final table is taken back")
    assert api_words_on(page) == []
    assert not overflows(page)
    press(page, "Correct, and void those heats")
    closed(page)
    assert (cup.get()["stage"], cup.heats(stage=2)) == (1, [])


def test_byes_rounds_clocks_and_qualifiers_change_on_the_day(visit, api):
    cup = Cup(api, 6, "stages", game="pebble_poking", stages=SWISS_THEN_FINAL)
    page = stalled_desk(visit, cup, "entrants")
    for seed, kind in ((5, "Half-point bye"), (6, "Zero-point bye"), (4, "Full bye")):
        press(page, f"More: Player {seed}")
        in_dialog(page, "Book a bye")
        page.get_by_label(kind).check()
        in_dialog(page, "Book the bye")
        expect(page.locator("li", has_text=f"Player {seed}")).to_contain_text(f"{kind} in round 2")
    press(page, "More: Player 4")
    in_dialog(page, "Cancel the bye in round 2")
    in_dialog(page, "Cancel the bye")
    closed(page)

    tab(page, "Run")
    press(page, "Clocks…")
    page.get_by_label("Seconds for a turn").fill("900")
    api.send("PATCH", cup.path, {"options": {"ready_seconds": 1200}})
    press(page, "Set the clocks")
    refused_as_changed(page)
    press(page, "Set the clocks")
    closed(page)
    assert [cup.get()["options"][clock] for clock in ("turn_seconds", "ready_seconds")] == [900, 1200]

    press(page, "Rounds…")
    page.get_by_label("Rounds in all").fill("2")
    cup.enter_all()
    press(page, "Set the rounds")
    refused_as_changed(page)
    press(page, "Set the rounds")
    closed(page)
    press(page, "Pair round 2…")
    press(page, "Preview the pairings")
    expect(page.get_by_label("Preview")).to_contain_text("Half-point bye")
    in_dialog(page, "Pair round 2")
    closed(page)
    assert {cup.pair(one): one["bye_kind"] for one in cup.series(outcome="bye")} == {
        (5,): "half",
        (6,): "zero",
    }

    for series in cup.live():
        cup.enter(*cup.pair(series))
    winner, second = (cup.seeds[id] for id in cup.get()["stages"][0]["qualifiers"])
    page.reload()
    press(page, "Qualifiers from Swiss…")
    page.get_by_label("Seed 2").select_option(cup.ids[5])
    page.get_by_label("Reason").fill("Won the tie-off.")
    in_dialog(page, "Preview")
    expect(page.get_by_label("Preview")).to_contain_text(f"In: Player 5Out: Player {second}")
    cup.enter(winner, second)
    press(page, "Name these qualifiers")
    refused_as_changed(page)
    expect(page.get_by_label("Preview")).to_contain_text(f"Final: Player {winner} v Player 5")
    assert api_words_on(page) == []
    press(page, "Name them, and void that play")
    closed(page)
    assert list(map(cup.pair, cup.live())) == [(winner, 5)]
    tab(page, "Entrants")
    preview_for(page, "Player 6", "Disqualify")
    expect(page.get_by_role("dialog")).to_contain_text("so this only marks them")


def test_an_overdue_series_comes_first_and_its_window_can_be_moved(visit, api):
    schedule = {"first_round_at": "2001-01-01T00:00:00Z", "round_seconds": WEEK}
    cup = Cup(api, 2, "round_robin", options={"schedule": schedule}, start=False)
    page = visit.desk(f"/desk#t={cup.id}", timezone_id="Asia/Tokyo", **PHONE)
    press(page, "Preview the start")
    expect(page.get_by_role("dialog")).to_contain_text("windows that have closed already")
    press(page, "Start the tournament")
    expect(page.get_by_role("link", name="Run 1 overdue")).to_be_visible()
    expect(page.get_by_role("heading", name="Overdue")).to_be_visible()
    assert not overflows(page)

    press(page, "Move the window…")
    closes = page.get_by_label("Closes")
    expect(closes).to_have_value("2001-01-08T09:00")
    closes.fill("2000-01-08T09:00")
    in_dialog(page, "Move the window")
    expect(page.locator(".refusal")).to_have_text("A window must open before it closes.")
    closes.fill("2041-01-08T21:00")
    cup.post(f"/series/{cup.series()[0]['id']}/schedule", {"opens_at": "2001-01-02T00:00:00Z"})
    in_dialog(page, "Move the window")
    refused_as_changed(page)
    in_dialog(page, "Move the window")
    closed(page)
    expect(page.get_by_role("heading", name="Overdue")).to_have_count(0)
    (series,) = cup.series()
    assert (series["opens_at"], series["closes_at"]) == ("2001-01-02T00:00:00Z", "2041-01-08T12:00:00Z")

    press(page, "Description…")
    page.get_by_label("Description (optional)").fill("Mondays.")
    in_dialog(page, "Save")
    closed(page)
    assert cup.get()["description"] == "Mondays."
