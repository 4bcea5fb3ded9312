"""The printed audit, the casebook, precedents at the desk, and officials' records."""

import re
import shlex
from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.support.browser import MARKUP, overflows, press
from tests.support.client import Client
from tests.support.damage import id_in
from tests.support.seasons import Season
from tests.support.server import cairn
from tests.support.stories import cup_with_two_finals, dispute, rule


@pytest.fixture(scope="module")
def cup(server):
    return cup_with_two_finals(Client(server))


def test_the_printout_tells_it_all_and_its_command_checks_the_export(visit, cup, tmp_path):
    page = visit.phone(f"/audit/{cup.id}", timezone_id="Asia/Tokyo")
    with page.expect_download() as saved:
        press(page, "Save the signed export")
    assert not overflows(page)
    page.emulate_media(media="print")
    paper = " ".join(page.locator("main").inner_text().split())

    told = [
        "Ada is champion.",
        "Referee Rae rules a forfeit against Ada.",
        "Di was champion.",
        "I was on time.",
        "The sheet agrees.",
        "Voided after play had started: Final (series 3): Di beat Bo 3–1.",
        "Final (series 3) was played again: Ada beat Bo.",
    ]
    assert [paper.count(words) for words in told] == [1] * len(told)
    assert sorted(told, key=paper.index) == told
    assert re.findall(r"\b[a-z]_\w{8}", paper) == []
    assert set(re.findall(r"\d:\d\d(?: [AP]M)? (\S+)", paper)) == {"GMT+9"}
    assert set(re.findall(r"(\w+) entry \d", paper)) == {"match", "tournament"}

    program, *arguments = shlex.split(page.locator(".command").inner_text())
    assert (program, arguments[1]) == ("cairn", saved.value.suggested_filename)
    saved.value.save_as(file := tmp_path / arguments[1])
    checked = cairn(arguments[0], file, *arguments[2:])
    assert checked.returncode == 0 and "The key was pinned" in checked.stdout

    page.emulate_media(media="screen")
    page.locator(".voided").get_by_role("link").click()
    expect(page.locator("main")).to_contain_text(
        "The tournament voided this match in Final (series 3). Until then: Di beat Bo 3–1."
    )
    expect(page.locator("main")).to_contain_text("Overturned in entry 4 of that match")


def test_a_seasons_audit_leads_to_the_casebook_and_on_to_the_replay(visit, cup):
    season = Season(cup.api)
    season.add(cup)
    page = visit.phone(f"/s/{season.id}#tab=audit")
    record = page.locator(".official-record").filter(has_text="Rae")
    expect(record).to_contain_text("2 rulings, of which 1 appealed and 1 overturned.")
    expect(record.get_by_role("row", name="Di").get_by_role("cell")).to_have_text(["2", "0"])

    record.get_by_role("link").click()
    rulings = page.locator(".filed-ruling")
    expect(rulings).to_have_count(2)
    assert not overflows(page)
    page.get_by_label("Official").select_option("")
    expect(rulings).to_have_count(3)
    page.get_by_label("Player").select_option(label="Ada (Cup)")
    expect(rulings).to_have_count(2)
    page.get_by_label("Rule", exact=True).select_option("ALL-3")
    expect(rulings).to_have_count(1)
    expect(rulings).to_contain_text("Overturned")
    rulings.get_by_role("link", name="See it in the replay").click()
    expect(page.locator(".step-caption")).to_contain_text("Ada came late.")

    page.goto(f"/m/{id_in(cup.second_final)}#v=2")
    expect(page.locator(".step-caption")).to_contain_text("gave no nonce.")


def test_the_desk_shows_how_the_same_rule_was_ruled_before(visit, api):
    (earlier, _), reason = api.new_match(), f"{MARKUP} {uuid4()}"
    rule(api, earlier, "foul", reason, seat=0, offence="magic", penalty="warning")
    path, tokens = api.new_match()
    api.play(path, 1)
    dispute(api, path, tokens[1], 3, rule="PP-5")
    page = visit.desk(f"/desk#match={id_in(path)}")
    precedents = page.get_by_role("region", name="Earlier rulings")
    expect(precedents.locator("li").first).to_contain_text(reason)
    expect(page.locator(".is-open .entries")).to_contain_text("An official sent this move.")

    page.get_by_label("Rule", exact=True).select_option("")
    expect(precedents).to_be_hidden()
    page.get_by_label("Ruling", exact=True).select_option("foul")
    page.get_by_label("Offence").fill("Magic")
    page.get_by_label("Offence").blur()
    expect(precedents).to_contain_text(reason)
