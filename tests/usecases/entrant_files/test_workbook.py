import io
from datetime import date
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from domain.refusal import Refusal
from service.usecases.entrant_files.reading import read_entrants
from service.usecases.entrant_files.shapes import Hints

SHEET = "xl/worksheets/sheet1.xml"


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title == "hidden" else "visible"
        for row in rows:
            sheet.append(row)
    book.save(out := io.BytesIO())
    return out.getvalue()


def altered(change, part=SHEET):
    with ZipFile(io.BytesIO(workbook(list=[["Name"], ["Ada"], ["Bo"]]))) as source:
        with ZipFile(out := io.BytesIO(), "w", ZIP_DEFLATED) as target:
            for name in source.namelist():
                target.writestr(name, change(source.read(name)) if name == part else source.read(name))
        return out.getvalue()


def test_the_list_is_found_among_the_sheets():
    content = workbook(
        about=[["Doors open at six"]],
        hidden=[["Name"], ["Last year's winner"]],
        list=[
            ["Cup"],
            [],
            [None, "Seed", "Name", "Elo", "Born"],
            [None, 2.0, "李娜", 1500.5, date(2001, 2, 3)],
            [None, 1, 42],
        ],
    )
    entrants, reading = read_entrants(content, Hints())
    assert [(each.name, each.seed, each.rating) for each in entrants] == [
        ("李娜", 2, 1500.5),
        ("42", 1, None),
    ]
    assert (reading.sheet, reading.lines) == ("list", [4, 5])
    assert read_entrants(content, Hints(sheet="Hidden"))[0][0].name == "Last year's winner"


def test_a_wrongly_stated_size_loses_nobody():
    content = altered(lambda xml: xml.replace(b'ref="A1:A3"', b'ref="A1:A2"'))
    assert [each.name for each in read_entrants(content, Hints())[0]] == ["Ada", "Bo"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda xml: xml + b" " * 25 * 2**20, "too large"),
        (lambda xml: xml.replace(b"</sheetData>", b"<row/>" * 1_000_001 + b"</sheetData>"), "too large"),
        (lambda xml: xml.replace(b'<row r="3"', b'<row r="4000000000"'), "lines"),
        (
            lambda xml: b'<!DOCTYPE worksheet [<!ENTITY a "Eve">]>' + xml[xml.index(b"<worksheet") :],
            "damaged",
        ),
        (lambda xml: xml[:-40], "damaged"),
    ],
)
def test_crafted_workbooks_are_refused(change, cause):
    with pytest.raises(Refusal, match=cause):
        read_entrants(altered(change), Hints())
