"""The tournament where nobody can scroll: on paper and on a wall."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import press
from tests.support.client import Client
from tests.support.tournaments import Cup

NAME = "Northern Counties Winter Championship"
LONG_NAME = "Maria de los Angeles Featherstonehaugh"

SPILLING = (
    "boxes => boxes.filter(b => b.scrollHeight > b.clientHeight || b.scrollWidth > b.clientWidth).length"
)
SMALLEST_TYPE = """floor => Math.min(...[...floor.querySelectorAll("*")]
    .filter(one => [...one.childNodes].some(node => node.nodeType === Node.TEXT_NODE && node.data.trim()))
    .map(one => parseFloat(getComputedStyle(one).fontSize)))"""


def event(api, size, format):
    cup = Cup(api, 0, format, start=False, name=NAME)
    names = [f"{LONG_NAME} {seed}" if seed % 4 == 0 else f"Hiroshi Rasmussen {seed}" for seed in range(size)]
    cup.post("/entrants", {"entrants": [{"name": name} for name in names]})
    cup.post("/stations", {"stations": [{"name": f"Table {number}"} for number in range(1, 7)]})
    cup.post("/start")
    for series in cup.live()[:3]:
        cup.post(f"/series/{series['id']}/result", {"winner": series["entrants"][0], "scores": [3, 1]})
    cup.names = set(names)
    return cup


@pytest.fixture(scope="module")
def events(server):
    sizes = {"double_elimination": 64, "swiss": 64, "groups": 16}
    return {format: event(Client(server), size, format) for format, size in sizes.items()}


def test_each_sheet_is_one_page_of_a4_or_letter_and_names_the_event(visit, events):
    page = visit.laptop()
    for cup in events.values():
        page.goto(f"/t/{cup.id}/print")
        expect(page.locator(".series")).to_have_count(len(cup.series()))
        sheets = page.locator(".sheet").count()
        expect(page.locator(".sheet h1")).to_have_text([NAME] * sheets)
        assert page.locator(".sheet").first.locator(".series").count() > 0
        page.emulate_media(media="print")
        assert page.locator(".sheet-body").evaluate_all(SPILLING) == 0
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == sheets
        page.emulate_media(media="screen")

    page.goto(f"/t/{events['double_elimination'].id}/print")
    expect(page.locator("tbody td:first-child")).to_have_text(["Still in"] * 64)


@pytest.mark.parametrize(("width", "height"), [(1024, 768), (1280, 720)])
def test_a_small_projector_shows_everyone_whole_and_in_type_that_can_be_read(visit, events, width, height):
    page = visit.laptop(viewport={"width": width, "height": height})
    for cup in events.values():
        page.goto(f"/t/{cup.id}/screen")
        press(page, "Hold")
        seen = set()
        for _ in range(30):
            assert page.locator(".fitted").evaluate_all(SPILLING) == 0
            assert page.locator(".floor").evaluate(SMALLEST_TYPE) >= 14
            seen.update(page.locator(".floor section bdi").all_text_contents())
            if seen >= cup.names:
                break
            page.keyboard.press("ArrowRight")
        assert seen >= cup.names
