import re
from itertools import combinations
from xml.etree import ElementTree

import pytest

from service.usecases.tournaments.svg.boxes import HEIGHT
from service.usecases.tournaments.svg.page import draw_tournament
from tests.support.brackets import Event, played

FORMATS = ["single_elimination", "double_elimination", "round_robin", "swiss", "groups"]
SVG = "{http://www.w3.org/2000/svg}"


def draw(event, **names):
    words = {f"name:{id}": f"Player {id}" for id in event.state.entrants} | {
        "name:t": names.get("title", "Cup")
    }
    words["name:1"] = names.get("first", "Player 1")
    return ElementTree.fromstring(draw_tournament(event.state, words))


def texts(element):
    return [text.text for text in element.iter(f"{SVG}text")]


def boxes(element, x=0, y=0):
    """Each series' number, corner and width."""
    moved = re.findall(r"[\d.]+", element.get("transform", "0 0"))
    x, y = x + float(moved[0]), y + float(moved[1])
    if [child.tag for child in element[:2]] == [f"{SVG}text", f"{SVG}rect"] and element[0].text[0].isdigit():
        yield int(element[0].text.split()[0]), x, y, float(element[1].get("width"))
    for child in element.findall(f"{SVG}g"):
        yield from boxes(child, x, y)


@pytest.mark.parametrize(
    ("format", "size"),
    [(format, size) for format in FORMATS for size in (4, 11)]
    + [("double_elimination", 2), ("single_elimination", 70), ("double_elimination", 128), ("swiss", 35)],
)
def test_every_series_has_one_box_of_its_own_on_the_page(format, size):
    event = Event(format, size, third_place=format == "single_elimination")
    assert {f"Player {id}" for id in event.state.entrants} <= set(texts(draw(event)))
    drawing = draw(event.play_out())
    found = list(boxes(drawing))
    numbers = [number for number, *_ in found]
    assert len(set(numbers)) == len(numbers) and {each.number for each in played(event)} <= set(numbers)
    for _, x, y, width in found:
        assert x + width < int(drawing.get("width")) and y + HEIGHT < int(drawing.get("height"))
    for (_, x, y, width), (_, other_x, other_y, _) in combinations(found, 2):
        assert abs(x - other_x) >= width or abs(y - other_y) >= HEIGHT
    assert "Champion: Player 1" in texts(drawing)


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("start", [False, True])
def test_names_stay_text_and_no_style_is_inline(format, start):
    name = '</text><a b="&">'
    drawing = draw(Event(format, 4, start=start), first=name, title=name)
    assert texts(drawing).count(name) >= 2
    assert {each.tag.removeprefix(SVG) for each in drawing.iter()} <= {
        "svg",
        "title",
        "style",
        "g",
        "rect",
        "path",
        "text",
    }
    assert not any("style" in each.attrib for each in drawing.iter())


def test_a_long_name_keeps_both_ends_and_shows_whole_on_hover():
    name = "東" + "京" * 60 + "都"
    drawing = draw(Event("single_elimination", 2), first=name)
    assert any(re.fullmatch("東京{5,13}…京{1,5}都", text) for text in texts(drawing))
    assert name in [title.text for title in drawing.iter(f"{SVG}title")]


def test_a_crosstable_gives_each_result_from_both_sides():
    event = Event("round_robin", 3)
    event.beat(3, 1, (5, 2))
    shown = texts(draw(event))
    assert shown[shown.index("v 3") + 1] == "2–5" and shown[shown.index("v 1") + 1] == "5–2"
