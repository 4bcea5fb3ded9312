"""Joint dice on a phone, with an honest server. Phones here are on plain HTTP."""

import re

from playwright.sync_api import expect

from tests.support.browser import overflows
from tests.support.joint import Phones
from tests.support.joint_pages import SMALL_PHONE, JointTable, alert, another_tab, get_ready
from tests.support.players import cup_of, make_players
from tests.support.playing import as_official, button, key_press, keyed, match_page, seated, shows
from tests.support.tournaments import Cup

HIDE = """() => {
  Object.defineProperty(document, "hidden", { value: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
# More than a megabyte. The first match has two hashes for one entry.
A_SEASONS_RECEIPTS = """() => {
  for (let match = 0; match < 60; match++) {
    const receipt = (version) => ({ stream: `m_${match}`, version, hash: "h".repeat(300) });
    const receipts = Array.from({ length: 60 }, (_, index) => receipt(match || index ? index + 1 : 2));
    localStorage.setItem(`cairn.receipts.t_old.e_old.m_${match}`, JSON.stringify(receipts));
  }
  localStorage.setItem(`cairn.own.m_1.${Date.now()}.0`, '{"sent": [], "shown": [], "boards": []}');
}"""
VERSIONS_KEPT = """(match) =>
  JSON.parse(localStorage.getItem(`cairn.receipts.t_old.e_old.m_${match}`)).map(({ version }) => version)"""


def events_of(api, path, type):
    entries = api.get(f"{path}/log")["entries"]
    return [event for entry in entries for event in entry["events"] if event["type"] == type]


def test_two_phones_play_with_one_tap_a_roll_and_check_the_match_by_themselves(api, visit):
    phones = Phones.of_new_match(api, ready=False, settings={"points_to_win": 1})
    pages = [seated(visit, token, viewport=SMALL_PHONE) for token in phones.tokens]
    assert pages[0].evaluate("crypto.subtle") is None
    expect(pages[0].locator(".joint-dice")).to_contain_text("both phones take part in every roll")
    for page in pages:
        get_ready(page)
    version, rolls, asked = 5, 0, []
    pages[0].on("request", lambda request: asked.append(request.url))
    while True:
        for page in pages:
            shows(page, version)
        if (view := phones.view())["result"]:
            break
        seat = view["waiting_on"][0]
        is_roll = phones.view(seat)["legal_moves"][0]["type"] == "roll"
        key_press(keyed(pages[seat], "pebble" if is_roll else "keep"))
        version, rolls = version + (3 if is_roll else 1), rolls + is_roll

    assert len(events_of(api, phones.path, "rolled")) == rolls >= 4
    assert len([url for url in asked if "receipt?at=" in url]) < rolls, "receipts come on the feed"
    for page in pages:
        expect(page.locator(".joint-dice")).to_have_text(re.compile("^✓ The record agrees"))
        expect(page.locator(".story")).not_to_contain_text("gives link")
        assert not overflows(page)


def test_links_come_after_a_reload_from_two_tabs_and_from_a_hidden_one(api, visit):
    table = JointTable(api, visit).start()
    table.page.reload()
    shows(table.page, 5)
    table.page.evaluate(HIDE)
    table.bo_rolls()
    table.bo_links()

    tab = another_tab(table.page)
    table.poke()
    table.waits_for_bo()
    table.bo_links()
    shows(tab, table.view()["version"])
    for page in (tab, table.page):
        expect(alert(page)).to_have_count(0)
    assert len(set(table.links)) == 3


def test_a_tap_during_the_other_die_is_held_and_a_second_tap_on_ones_own_is_not(api, visit):
    table = JointTable(api, visit).start()

    def pause_first(route):
        api.post(f"{table.path}/rulings", {"type": "pause", "reason": "Lunch."})
        route.continue_()

    table.page.route("**/moves", pause_first, times=1)
    table.poke()
    expect(table.page.locator(".refusal")).to_contain_text("paused")
    shows(table.page, 6)
    api.post(f"{table.path}/rulings", {"type": "resume", "reason": "Fed."})
    table.bo_rolls()
    expect(table.page.locator(".refusal")).to_have_count(0)
    expect(table.page.get_by_role("img", name="agility: rolling")).to_be_visible()
    table.poke()
    expect(table.page.locator(".prompt")).to_have_text("Next comes your roll for agility")
    table.bo.link(1)
    table.until_owed([1])
    assert table.view()["pending_draw"]["seat"] == 0

    table.page.locator('[data-key="pebble"]').press("Enter")
    table.bo_links()
    assert [event["seat"] for event in events_of(api, table.path, "draw_pending")] == [None, 1, 0]


def test_when_both_tap_at_once_the_later_tap_is_played_next(api, visit):
    table = JointTable(api, visit).start()

    def let_bo_be_first(route):
        table.bo.link(1, table.bo.post(1, "moves", {"type": "roll"})["match"])
        route.continue_()

    table.page.route("**/moves", let_bo_be_first, times=1)
    table.poke()
    table.until_owed([1])
    assert table.view()["pending_draw"]["seat"] == 0
    expect(table.page.locator(".refusal")).to_have_count(0)


def test_a_link_waits_out_a_pause_and_a_lost_answer_sends_the_same_link(api, visit):
    table = JointTable(api, visit).start()
    table.page.goto("about:blank")
    table.bo.post(1, "moves", {"type": "roll"})
    paused = api.post(f"{table.path}/rulings", {"type": "pause", "reason": "Lunch."})
    table.page.goto("/play")
    shows(table.page, paused["match"]["version"])
    table.page.route("**/links", lambda route: route.abort(), times=1)
    api.post(f"{table.path}/rulings", {"type": "resume", "reason": "Fed."})
    table.waits_for_bo()
    assert table.links[1:] == [events_of(api, table.path, "link_given")[-1]["link"]] * 2


def test_a_lost_phone_says_so_and_a_restart_warns_whoever_had_sent_a_link(api, visit):
    table = JointTable(api, visit)
    page = table.page
    table.bo.ready()
    expect(alert(page)).to_contain_text(re.compile("does not have your part of the dice.*restart the dice"))
    table.bo.post(1, "moves", {"type": "roll"})
    expect(page.locator(".standing")).to_contain_text("Rolling")
    key_press(button(page, "Call an official"))
    expect(page.get_by_role("dialog", name="Raise a dispute")).to_be_visible()
    page.keyboard.press("Escape")

    table.restart_dice()
    table.start()
    expect(alert(page)).to_have_count(0)

    table.bo_rolls()
    version = table.restart_dice()["version"]
    expect(alert(page)).to_contain_text(re.compile(f"thrown away.*had sent its part.*entry {version}"))
    table.start()
    expect(alert(page)).to_have_count(0)
    assert table.view()["status"] == "playing"


def test_a_chain_that_has_run_out_is_handled_like_a_lost_phone(api, visit):
    table = JointTable(api, visit)
    # The page sizes its chain by the move limit.
    short = table.view() | {"settings": table.view()["settings"] | {"move_limit": 0}}
    table.page.goto("about:blank")
    table.page.route(f"**{table.path}", lambda route: route.fulfill(json=short), times=1)
    table.page.goto("/play")
    get_ready(table.page)
    table.bo.anchor(1)
    table.waits_for_bo()
    table.bo_links()
    table.bo.post(1, "moves", {"type": "roll"})
    expect(alert(table.page)).to_contain_text(re.compile("has run out.*restart the dice"))
    assert len(table.links) == 1


def test_storage_that_cannot_be_written_is_said_before_getting_ready(api, visit):
    phones = Phones.of_new_match(api, ready=False)
    page = visit.phone()
    page.add_init_script(
        "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); }"
    )
    page.goto(f"/play#token={phones.tokens[0]}")
    expect(alert(page)).to_contain_text("cannot store its part of the dice")
    expect(button(page, "I'm ready")).to_be_hidden()


def test_a_game_with_secrets_takes_one_link_and_then_any_browser(api, visit):
    table = JointTable(api, visit, "yazy_yeights").start()
    assert (table.view()["status"], len(table.links)) == ("playing", 1)
    table.restart_dice()
    table.bo.anchor(0)
    expect(alert(table.page)).to_contain_text("does not have your part of the dice")
    table.bo.ready()
    expect(alert(table.page)).to_have_count(0)


def test_an_entrants_link_and_a_players_own_play_a_series_with_a_chain_for_each_match(api, visit):
    players = make_players(api, "Ada of the joint dice", "Bo of the joint dice")
    options = {"joint_dice": True, "matches_per_series": 3}
    cup = cup_of(api, players, game="yo_fish", options=options)
    pages = [seated(visit, cup.tokens[1]), visit.phone(f"/play/{cup.id}#token={players[1]['token']}")]
    anchors = set()
    for _ in range(2):
        for page in pages:
            get_ready(page)
        for page in pages:
            shows(page, 5)
        path = cup.match(1, 2)
        view = api.get(path)
        assert view["status"] == "playing"
        anchors |= set(view["anchors"])
        if len(anchors) == 2:
            api.post(f"{path}/moves", {"type": "resign"}, token=cup.tokens[1])
    assert len(anchors) == 4


def test_in_a_league_a_phone_serves_the_match_off_its_screen_and_makes_room_for_receipts(api, visit):
    cup = Cup(api, 3, "round_robin", game="pebble_poking", options={"joint_dice": True})
    page = seated(visit, cup.tokens[1], viewport=SMALL_PHONE)
    page.evaluate(A_SEASONS_RECEIPTS)
    path = "/v1/matches/" + api.get("/v1/me", token=cup.tokens[1])["match"]
    first, second = (2, 3) if path == cup.match(1, 2) else (3, 2)
    rival = Phones(api, path, [cup.tokens[first]])
    get_ready(page)
    key_press(button(page, f"v Player {second}"))
    expect(button(page, "Go to your next match")).to_be_visible()
    rival.anchor(0)
    rival.link(0)
    waiting = page.locator(".other-matches")
    expect(waiting).to_contain_text(f"against Player {first} waits for you")
    rival.post(0, "moves", {"type": "roll"})
    expect(waiting).to_be_hidden()
    rival.link(0)
    expect(waiting).to_be_visible()
    assert len(events_of(api, path, "rolled")) == 1
    assert not overflows(page)

    key_press(button(waiting, "Go to it"))
    shows(page, rival.view()["version"])
    expect(waiting).to_be_hidden()
    expect(alert(page)).to_have_count(0)
    assert [len(page.evaluate(VERSIONS_KEPT, match)) for match in (0, 1)] == [60, 60]
    assert page.evaluate(VERSIONS_KEPT, 2) == [60]


def test_onlookers_see_whose_phone_is_awaited_and_no_official_may_ready_a_seat(api, visit):
    phones = Phones.of_new_match(api, ready=False, visibility="public")
    official, spectator = as_official(visit, phones.path), visit.phone(match_page(phones.path))
    expect(official.locator(".standing")).to_contain_text("to get ready")
    expect(button(official, "Ready everyone")).to_be_hidden()
    phones.ready()
    phones.link(0, phones.post(0, "moves", {"type": "roll"})["match"])
    for page in (official, spectator):
        expect(page.locator(".standing")).to_have_text(re.compile("Rolling… Waiting for .Bo.'s phone"))
        expect(page.get_by_role("img", name="agility: rolling")).to_be_visible()


def test_the_desk_offers_joint_dice_where_they_apply_and_says_what_they_cost(api, visit):
    page = visit.desk("/desk#new=match")
    game, joint = page.get_by_label("Game", exact=True), page.get_by_label("Let every phone take part")
    game.select_option("utensils")
    expect(page.get_by_role("link", name="Rules", exact=True).last).to_have_attribute(
        "href", "/rules/utensils"
    )
    expect(joint).to_be_hidden()
    game.select_option("yazy_yeights")
    joint.check()
    expect(page.get_by_text("foresees later draws")).to_be_visible()
    game.select_option("janken_kadodo")
    page.get_by_label("Play as the author wrote it").check()
    expect(page.get_by_text("no deal is protected")).to_be_visible()
    game.select_option("pebble_poking")
    expect(page.get_by_text("Both phones must be there")).to_be_visible()
    page.get_by_label("Dice", exact=True).select_option(label="Table")
    expect(joint).to_be_hidden()
    page.get_by_label("Dice", exact=True).select_option(label="Server")
    page.get_by_label("Players").fill("Ada\nBo")
    button(page, "Create match").click()
    page.wait_for_url(re.compile("match=m_"))
    assert api.get("/v1/matches/" + re.search(r"match=(\w+)", page.url)[1])["joint_dice"]

    page.goto("/desk#new=tournament")
    page.get_by_label("Name", exact=True).fill("Joint Cup")
    game.select_option("pebble_poking")
    joint.check()
    button(page, "Create tournament").click()
    page.wait_for_url(re.compile("t=t_"))
    id = re.search(r"t=(t_\w+)", page.url)[1]
    assert api.get(f"/v1/tournaments/{id}")["options"]["joint_dice"]
    page.goto(f"/desk#t={id}&tab=setup")
    expect(joint).to_be_checked()
