"""Stages and heats as spectators and players see them."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import MARKUP, overflows, press
from tests.support.client import Client
from tests.support.tournaments import Cup
from tests.web.test_finding import answer_for
from tests.web.test_paper_and_projector import LONG_NAME, SMALLEST_TYPE, SPILLING

SMALL_PHONE = {"width": 375, "height": 553}
SWISS = {
    "format": "swiss",
    "advance": 4,
    "options": {
        "rounds": 2,
        "points": {"win": 3, "draw": 1, "loss": 0},
        "tiebreaks": ["median_buchholz", "wins"],
    },
}
API_WORDS = re.compile(r"[a-z]_[a-z]|undefined|null|NaN|\[object")


def live_heats(cup):
    return [heat for heat in cup.get("/bracket")["heats"] if heat["status"] != "finished"]


def rank_by_seed(cup, heat):
    seeds = [cup.seeds[id] for id in heat["entrants"]]
    cup.post(f"/heats/{heat['id']}/result", {"ranks": [sorted(seeds).index(seed) + 1 for seed in seeds]})


def play_round(cup):
    for series in cup.live():
        cup.post(f"/series/{series['id']}/result", {"winner": cup.ids[cup.pair(series)[0]]})


def test_a_swiss_leads_into_its_cut_on_the_page_and_on_the_players_phones(visit, api):
    cup = Cup(api, 8, "stages", stages=[SWISS, {"format": "single_elimination"}])
    page = visit.phone(f"/t/{cup.id}", viewport=SMALL_PHONE)
    best, worst = (visit.phone(f"/play#token={cup.tokens[seed]}", viewport=SMALL_PHONE) for seed in (1, 8))
    expect(page.locator(".stage-list li")).to_have_text(["Swiss8 entrants · The best 4 go on", "Top 4"])
    expect(page.locator(".scoring")).to_contain_text(
        "A win scores 3, a draw 1 and a loss 0. Ties are broken by Median Buchholz (opponents’ points, "
        "without the highest and the lowest), then number of wins."
    )
    expect(best.locator(".whereabouts dt")).to_have_text("Swiss · Round 1")
    play_round(cup)
    expect(page.locator("tr.through bdi")).to_have_text([f"Player {seed}" for seed in (1, 2, 3, 4)])
    play_round(cup)

    through = cup.get()["stages"][0]["qualifiers"]
    names = [f"Player {cup.seeds[id]}" for id in through]
    expect(page.locator(".stage-section > h2")).to_have_text(["Top 4", "Swiss"])
    expect(page.locator(".qualifiers bdi")).to_have_text(names)
    expect(page.locator(".tree .round").first.locator(".seed")).to_have_text(["1", "4", "2", "3"])
    expect(best.locator(".went-on")).to_have_text("You went on to Top 4.")
    expect(best.locator(".went-on")).to_be_in_viewport(ratio=1)
    expect(worst.locator(".whereabouts h2")).to_have_text("You missed the cut")
    expect(answer_for(page, "Player 8")).to_contain_text("Player 8 did not go on from Swiss:")

    page.get_by_role("link", name="Standings").click()
    expect(page.locator("td.reached")).to_have_text(["Top 4"] * 4 + ["Swiss"] * 4)
    press(page, "Swiss")
    expect(page.locator("td.points")).to_have_text(["6", "6", "3", "3", "3", "3", "0", "0"])
    expect(page.locator("tr:has(.badge.good) bdi")).to_have_text(names)
    assert not overflows(page) and not API_WORDS.search(page.locator("main").inner_text())


def test_heats_show_seats_places_and_points_and_lead_to_a_final_table(visit, api):
    stages = [{"format": "heats", "advance": 4, "options": {"rounds": 1}}, {"format": "heats"}]
    cup = Cup(api, 7, "stages", start=False, stages=stages)
    cup.post("/stations", {"stations": [{"name": MARKUP}]})
    cup.post("/start")
    first, second = live_heats(cup)
    seed, *others = (cup.seeds[id] for id in first["entrants"])
    page = visit.phone(f"/t/{cup.id}", viewport=SMALL_PHONE)
    player = visit.phone(f"/play#token={cup.tokens[seed]}", viewport=SMALL_PHONE)
    *rest, last = names = [f"Player {other}" for other in others]
    expect(answer_for(page, f"Player {seed}")).to_have_text(
        f"Player {seed} plays {', '.join(rest)} and {last} now, at {MARKUP}, in seat 1."
    )
    expect(player.locator(".whereabouts dd")).to_have_text([MARKUP, "1", f"v {', '.join(names)}"])
    expect(player.locator(".whereabouts dl")).to_be_in_viewport(ratio=1)
    page.keyboard.press("Enter")
    expect(page.locator(".heat.is-sought .name")).to_have_text([f"Player {seed}", *names])

    four, three = sorted((first, second), key=lambda heat: -len(heat["entrants"]))
    cup.post(f"/heats/{four['id']}/result", {"ranks": [2, 1, 2, 4]})
    card = page.locator(f".heat[data-key='{four['id']}']")
    expect(card.locator(".score")).to_have_text(["=2nd", "1st", "=2nd", "4th"])
    expect(card.locator(".earned")).to_have_text(["1.5 pts", "3 pts", "1.5 pts", "0 pts"])
    rank_by_seed(cup, three)
    expect(page.locator(".stage-section > h2")).to_have_text(["Final table", "Heats"])
    [final] = live_heats(cup)
    rank_by_seed(cup, final)
    expect(page.locator(".champion strong")).to_have_text(
        f"Player {min(map(cup.seeds.get, final['entrants']))}"
    )
    assert not overflows(page) and not API_WORDS.search(page.locator("main").inner_text())


def test_a_refereed_heat_opens_its_match_which_leads_back_and_notes_a_correction(visit, api):
    cup = Cup(api, 3, "heats", game="yazy_yeights")
    [heat] = live_heats(cup)
    player = visit.phone(f"/play#token={cup.tokens[1]}", viewport=SMALL_PHONE)
    expect(player.get_by_role("button", name="ready")).to_be_in_viewport()
    page = visit.laptop(f"/t/{cup.id}")
    page.locator("a.heat").click()
    expect(page.locator(".series-links")).to_have_text(heat["title"])
    api.post(f"/v1/matches/{heat['matches'][0]}/ready")
    ranks = [4 - cup.seeds[id] for id in heat["entrants"]]
    cup.post(f"/heats/{heat['id']}/result", {"ranks": ranks, "reason": "Played with real cards."})
    expect(page.locator(".correction")).to_contain_text(re.compile("Player 3. 1st, .Player 2. 2nd"))
    expect(player.locator(".whereabouts h2")).to_have_text("You finished 3rd")
    page.get_by_role("link", name="Tournament", exact=True).click()
    expect(page.locator(".champion strong")).to_have_text("Player 3")


@pytest.fixture(scope="module")
def long_event(server):
    """Groups, a Swiss and then heats, which are under way, before a final table."""
    stages = [
        {"format": "round_robin", "advance": 2, "options": {"groups": 8}},
        {"format": "swiss", "advance": 12, "options": {"rounds": 1}},
        {"format": "heats", "advance": 4, "options": {"table_size": 6, "rounds": 2}},
        {"format": "heats"},
    ]
    cup = Cup(Client(server), 0, "stages", start=False, stages=stages, name="Winter Championship")
    entrants = [
        {"name": f"{LONG_NAME if seed % 4 == 0 else 'Hiroshi Rasmussen'} {seed}"} for seed in range(24)
    ]
    cup.ids = {one["seed"]: one["id"] for one in cup.post("/entrants", {"entrants": entrants})["entrants"]}
    cup.seeds = {id: seed for seed, id in cup.ids.items()}
    cup.post("/stations", {"stations": [{"name": "Table 1"}, {"name": "Table 2"}]})
    cup.post("/start")
    cup.enter_all()
    for heat in live_heats(cup):
        rank_by_seed(cup, heat)
    return cup


def test_every_stage_is_printed_on_sheets_that_a4_and_letter_hold(visit, long_event):
    page = visit.laptop(f"/t/{long_event.id}/print")
    expect(page.locator(".heat")).to_have_count(4)
    expect(page.locator(".series:not(.heat)")).to_have_count(len(long_event.series()))
    titles = set(page.locator(".sheet h2").all_text_contents())
    assert {
        "Group 8",
        "Swiss · Standings",
        "Heats · Round 2",
        "Standings of the whole event",
    } < titles
    page.emulate_media(media="print")
    assert page.locator(".sheet-body").evaluate_all(SPILLING) == 0
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == page.locator(".sheet").count()


@pytest.mark.parametrize(("width", "height"), [(1024, 768), (1280, 720)])
def test_a_small_projector_shows_every_seat_of_the_heats(visit, long_event, width, height):
    page = visit.laptop(f"/t/{long_event.id}/screen", viewport={"width": width, "height": height})
    press(page, "Hold")
    seated = set()
    for _ in range(8):
        assert page.locator(".fitted").evaluate_all(SPILLING) == 0
        assert page.locator(".floor").evaluate(SMALLEST_TYPE) >= 14
        seated.update(page.locator(".heat bdi").all_text_contents())
        page.keyboard.press("ArrowRight")
    assert len(seated) == 12
