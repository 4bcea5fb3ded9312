"""Joint dice against a server that cheats. Routes in the browser play that server."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.joint import make_chain
from tests.support.joint_pages import JointTable, Liar, alert, get_ready
from tests.support.playing import button, key_press, shows

OTHER_COMMITMENT = "c" * 64
ROLLED = {"type": "rolled", "seat": 1, "step": "agility", "value": 20}
WAS_SENT_HERE = 'async (given) => (await import("/static/js/dice/spending.js")).wasSentHere(...given)'
FIRST_IRREGULAR = """async (entries) => {
  const { DiceLog } = await import("/static/js/dice/dice_log.js");
  return new DiceLog({ seats: 2, hides: false }).read(entries).irregularIn;
}"""


def test_another_commitment_after_link_1_gets_no_link_and_a_warning(api, visit):
    table = JointTable(api, visit).open()
    liar = Liar(table).cut_to(3)
    (committed,) = (event for event in liar.entries[0]["events"] if event["type"] == "secret_committed")
    committed["commitment"] = liar.view["commitment"] = OTHER_COMMITMENT
    (opening,) = (event for event in liar.entries[2]["events"] if event["type"] == "draw_pending")
    liar.view |= {"pending_draw": opening | {"version": 3}, "links_owed": [0, 1]}
    page = liar.serve(table.page)
    expect(alert(page)).to_contain_text(re.compile("changed this match's record.*another commitment"))

    # Nor does it pass for a match in which nobody is ready yet, or for one with server dice.
    page.goto("about:blank")
    liar.cut_to(1).view |= {"anchors": [], "waiting_on": [0, 1], "joint_dice": False}
    page.goto("/play")
    expect(alert(page)).to_contain_text("another commitment")
    expect(button(page, "Play on anyway")).to_be_visible()
    expect(button(page, "I'm ready")).to_have_count(0)
    assert len(table.links) == 1


def test_a_faked_pending_move_takes_the_link_for_good(api, visit):
    table = JointTable(api, visit).start()
    page = Liar(table).pend(2, seat=1).serve(table.page)
    expect(alert(page)).to_contain_text(re.compile("has not taken this phone's part.*too late"))

    # The server has seen that die, and tries again with the true log.
    page.goto("about:blank")
    page.unroute_all()
    sent = len(table.links)
    page.goto("/play")
    expect(alert(page)).to_contain_text(re.compile("changed this match's record.*has lost entry 6"))
    pending = table.bo.post(1, "moves", {"type": "roll"})["match"]
    shows(page, pending["version"])
    expect(alert(page)).to_contain_text("shows another entry 6")
    assert (len(table.links), len(set(table.links)), table.view()["links_owed"]) == (sent, 2, [0, 1])

    # The receipt for the faked entry is what the player can show.
    api.post(f"{table.path}/moves", {"type": "resign"}, token=table.bo.tokens[1])
    expect(page.get_by_role("dialog")).to_contain_text(re.compile("Something is wrong.*receipt"))


@pytest.mark.parametrize("later", [False, True], ids=["at one version", "at two"])
def test_of_two_tabs_that_are_shown_different_moves_one_gives_the_link(api, visit, later):
    table = JointTable(api, visit).start()
    liars = [Liar(table), Liar(table)]
    tabs = [liars[0].serve(table.page), liars[1].serve(table.page.context.new_page())]
    senders = set()
    for tab in tabs:
        tab.on("request", lambda one, tab=tab: one.url.endswith("/links") and senders.add(tab))
    liars[0].pend(2, seat=1)
    (liars[1].add() if later else liars[1]).pend(2, seat=1, move="substitute")
    for tab in tabs:
        expect(alert(tab)).to_contain_text("changed this match's record")
    assert (len(senders), len(set(table.links))) == (1, 2)


def test_no_further_link_is_given_after_a_die_that_was_not_made_jointly(api, visit):
    table = JointTable(api, visit).start()
    table.bo_rolls()
    true_link = {"type": "link_given", "seat": 1, "number": 2, "link": table.bo.chains[1][2]}
    liars = {
        "honest": Liar(table).add(true_link, ROLLED).pend(3, seat=1),
        "a link skipped": Liar(table).add(true_link, ROLLED).pend(4, seat=1),
        "the next link before the die": Liar(table).pend(3, seat=1),
        "a die before its links": Liar(table).add(ROLLED).pend(3, seat=1),
        "another anchor": Liar(table).add({"type": "seat_ready", "seat": 1, "anchor": "a" * 64}),
        "a false link": Liar(table).add(true_link | {"link": "f" * 64}, ROLLED).pend(3, seat=1),
    }
    found = [table.page.evaluate(FIRST_IRREGULAR, liar.entries) for liar in liars.values()]
    assert found == [None, 9, 8, 8, 8, 8]

    page = liars["a false link"].serve(table.page)
    expect(alert(page)).to_contain_text(re.compile("broke the rules of joint dice.*Entry 8"))
    assert len(table.links) == 2


def test_no_link_is_given_without_a_receipt_or_for_a_move_that_only_the_view_has(api, visit):
    table = JointTable(api, visit).start()
    liar = Liar(table).pend(2, seat=1)
    liar.signs = False
    page = liar.serve(table.page)
    expect(alert(page)).to_contain_text("will not sign")

    page.goto("about:blank")
    del liar.entries[5:]
    liar.view["version"] = 5
    page.goto("/play")
    expect(alert(page)).to_contain_text("contradicts itself")
    assert len(table.links) == 1


def test_a_move_in_the_players_name_is_served_only_once_they_agree(api, visit):
    table = JointTable(api, visit).start()
    table.bo.post(0, "moves", {"type": "roll"})
    expect(alert(table.page)).to_contain_text("Do you want to roll")
    expect(button(table.page, "No, call an official")).to_be_visible()
    assert len(table.links) == 1
    key_press(button(table.page, "Yes, go on"))
    table.waits_for_bo()
    expect(alert(table.page)).to_have_count(0)
    table.bo_links()

    # Nor does one tap vouch for a second move like it.
    sent = [{"route": "moves", "seat": 0, "after": 5, "body": {"type": "roll"}}]
    entries = Liar(table).pend(3, seat=0).entries
    asked = [{"version": version, "seat": 0, "move": {"type": "roll", "seat": 0}} for version in (6, 9)]
    swapped = asked[0] | {"move": {"type": "substitute", "seat": 0}}
    vouched = [table.page.evaluate(WAS_SENT_HERE, [one, sent, entries]) for one in (*asked, swapped)]
    assert vouched == [True, False, False]


def test_an_anchor_that_is_not_the_phones_own_gets_no_link(api, visit):
    table = JointTable(api, visit)
    swapped = {"anchor": make_chain(length=0)[0]}
    table.page.route("**/ready", lambda route: route.continue_(post_data=swapped))
    table.bo.anchor(1)
    get_ready(table.page)
    expect(alert(table.page)).to_contain_text("does not have the anchor that this browser sent")
    assert table.links == []
