"""The front page, the rule pages and the API reference."""

import re

import pytest
import yaml
from playwright.sync_api import expect

from domain.games.common_rules import rules_of
from domain.games.registry import GAMES
from service.api.routes import OPERATIONS
from tests.support.browser import overflows
from tests.support.server import ROOT
from tests.support.tournaments import Cup


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_a_rule_page_anchors_every_rule_and_marks_every_ruling(api, game):
    page, rules = api.send("GET", f"/rules/{game.id}").text, rules_of(game)
    assert re.findall(r'<article id="([^"]+)"', page) == list(rules)
    assert page.count('class="ruling"') == sum(bool(rule.ruling) for rule in rules.values())


def test_the_reference_has_every_route_and_no_dead_link(api):
    page = api.send("GET", "/reference").text
    assert [one.path for one in OPERATIONS if f'id="{one.handler.__name__}"' not in page] == []
    for link in set(re.findall(r'href="(/[^"]*)"', page)):
        assert api.send("GET", link).status_code == 200, link


def test_the_served_description_is_the_committed_one(api):
    committed = (ROOT / "openapi.yaml").read_text("utf-8")
    assert api.send("GET", "/openapi.yaml").text == committed
    assert api.get("/openapi.json") == yaml.load(committed, getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def test_the_front_page_lists_only_public_tournaments_and_every_page_fits_a_phone(visit, api):
    hidden, public = Cup(api, 2), Cup(api, 2, visibility="public")
    page = visit.phone("/")
    expect(page.locator(f"a[href='/t/{public.id}']")).to_be_visible()
    assert hidden.id not in page.content()
    for path in (
        "/",
        "/rules",
        "/rules/jailers",
        "/reference#create_match",
        "/reference/MatchView",
        "/nowhere",
    ):
        page.goto(path)
        expect(page.locator("h1")).to_be_visible()
        assert not overflows(page), path
