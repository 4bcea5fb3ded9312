"""Lists from ticket shops, chess programs and earlier events."""

import io

import pytest
from openpyxl import Workbook

from domain.refusal import Refusal
from service.usecases.entrant_files.reading import read_entrants
from service.usecases.entrant_files.shapes import Hints


def read(content, field="name", **hints):
    entrants, reading = read_entrants(
        content if isinstance(content, bytes) else content.encode(), Hints(**hints)
    )
    return [getattr(entrant, field) for entrant in entrants], reading.warnings


@pytest.mark.parametrize("heading", ["Attendee #", "Player", "Name", "Participant No.", "Gamertag"])
def test_numbers_are_not_the_names_beside_words(heading):
    assert read(f"{heading},First name,Surname\n731,Mo,Diaz\n732,Li,Wen")[0] == ["Mo Diaz", "Li Wen"]


def test_numbers_are_names_where_there_is_nothing_else_and_ticket_codes_never_are():
    assert read("Player,Paid\n731,yes\n732,no")[0] == ["731", "732"]
    assert read("Attendee #,Nickname\nTK-A,Mo\nTK-B,Li")[0] == ["Mo", "Li"]


@pytest.mark.parametrize(
    ("heading", "coming", "not_coming"),
    [
        ("Attendee Status", "Checked In", "Not Attending"),
        ("Order status", "Completed", "REFUNDED"),
        ("Status", "", "Cancelled (ill)"),
        ("Status", "no", "Wait-listed"),
        ("RSVP", "No response", "No"),
        ("Are you coming?", "Maybe", "No sorry"),
        ("Dropped", "FALSE", "TRUE"),
    ],
)
def test_whoever_is_not_coming_is_left_out_with_a_warning(heading, coming, not_coming):
    content = f"Name,{heading}\nMo,{coming}\nLi,{not_coming}\nJo,{coming}"
    warning = f'Line 3 is left out: it says that they are not coming, "Li, {not_coming}".'
    assert read(content) == (["Mo", "Jo"], [warning])
    assert read(content, status_column="none")[0] == ["Mo", "Li", "Jo"]


@pytest.mark.parametrize("heading", ["Paid", "Attending the dinner?", "Checked in"])
def test_a_no_to_another_question_leaves_nobody_out(heading):
    assert read(f"Name,{heading}\nMo,yes\nLi,no")[0] == ["Mo", "Li"]


def test_more_than_a_hundred_lines_left_out_are_counted():
    rows = "".join(f"P{at},Cancelled\n" for at in range(130))
    assert read(f"Name,Status\nMo,Paid\n{rows}")[1][-1] == "Further lines that are left out: 30."


@pytest.mark.parametrize(
    ("content", "lines"),
    [
        ("Name,Elo\nMo,1410\nLi,1720\n\nPay at the door please\nDoors open at 6", [5, 6]),
        ("Name,Elo\nMo,1410\nLi,1720\n,\nPay at the door, in cash, please\n\nNote: parking", [5, 7]),
        ("Name,Elo\nMo,1410\nLi,1720\nPay at the door please", [4]),
        ("Mo\nLi\n\nPay at the door please", [4]),
        ("Name,Elo\nMo,1410\nLi,1720\nTotal,2\n\nPay at the door please", [4, 6]),
    ],
)
def test_notes_under_the_list_are_left_out_by_line(content, lines):
    names, warnings = read(content)
    assert names == ["Mo", "Li"]
    assert [each.split(":")[0] for each in warnings] == [f"Line {line} is left out" for line in lines]


@pytest.mark.parametrize(
    ("content", "last", "is_doubted"),
    [
        ("Name,Elo\nMo,1410\nLi,1720\n\nFree Parking", "Free Parking", True),
        ("Mo\nLi\nWe came for snacks", "We came for snacks", True),
        ("Name,Elo\nMo,1410\nLi,1720\nJan van der Berg", "Jan van der Berg", False),
        ("Mo\nLi\n\nJan van der Berg", "Jan van der Berg", False),
        ("Out of our depth\nLi\n\nWe came for snacks", "We came for snacks", False),
    ],
)
def test_what_only_may_be_a_note_is_entered(content, last, is_doubted):
    names, warnings = read(content)
    assert (names[2:], any("may be a note" in each for each in warnings)) == ([last], is_doubted)


@pytest.mark.parametrize(
    ("content", "ratings"),
    [
        ("Name,RtgI\nMo,1410\nLi,1720", [1410, 1720]),
        ("No.;Name;RtgN;RtgI;Rtg+/-\n1;Mo;0;1410;3,2\n2;Li;1650;1720;-1", [1410, 1720]),
        ("Name,Rating\nMo,1.410\nLi,1.720", [1410, 1720]),
        ("Name;Rating\nMo;1,410\nLi;1,720", [1410, 1720]),
        ("Name,DUPR\nMo,3.125\nLi,2.750", [3.125, 2.75]),
        ("Name,Rating\nMo,4.125\nLi,2.750", [4.125, 2.75]),
        ("Mo\tunrated\nLi\t1720\nJo\t1410", [None, 1720, 1410]),
        ("Mo,4.5\nLi,unrated", [4.5, None]),
        ("Mo, 1410\nLi, new\nJo, 1720", [1410, None, 1720]),
        ("Mo,1988\nLi,2004", [None, None]),
        ("Mo,1001\nLi,1002", [None, None]),
    ],
)
def test_ratings(content, ratings):
    assert read(content, "rating")[0] == ratings


def test_thousands_typed_as_text_in_a_workbook_are_read_so_with_a_warning():
    book, file = Workbook(), io.BytesIO()
    for row in (("Name", "Rating"), ("Mo", "1.410"), ("Li", "2.035")):
        book.active.append(row)
    book.save(file)
    warning = 'The rating "1.410" is read as 1410, and the others likewise.'
    assert read(file.getvalue(), "rating") == ([1410, 2035], [warning])


def test_standings_seed_by_rank_and_leave_nobody_out():
    content = "Rank,Name,Points,Seed,Status\n3,Jo,0,1,withdrawn\n1,Mo,2,3,registered\n1,Li,2,2,registered"
    assert read(content, "seed")[0] == [3, 1, 2]
    assert read(content, "seed", seed_column="Seed")[0] == [1, 3, 2]
    season = f"Rank,Name,Points,Player\n1,Mo,9,p_{'a' * 24}\n2,Li,6,p_{'b' * 24}"
    assert (read(season)[0], read(season, "seed")[0]) == (["Mo", "Li"], [1, 2])


@pytest.mark.parametrize(
    ("content", "ids"),
    [
        ("Name,external_id\nMo,007\nLi,", ["007", None]),
        ("Name,FideID,External ID\nMo,5,a\nLi,6,b", ["a", "b"]),
        ("Name,Fide-ID\nMo,4100018\nLi,0", ["4100018", None]),
        ("Member #,Name\n1,Mo\n2,Li", ["1", "2"]),
        ("ID,Name\nu-81,Mo\nu-17,Li", ["u-81", "u-17"]),
        ("ID,Name\n1,Mo\n3,Li", [None, None]),
        ("User ID,Name\nm@example.org,Mo\nl@example.org,Li", [None, None]),
    ],
)
def test_external_ids(content, ids):
    assert read(content, "external_id")[0] == ids


def test_an_id_that_a_spreadsheet_has_rounded_is_refused():
    with pytest.raises(Refusal, match=r"line 2.*Format that column as text"):
        read("Name,Player ID\nMo,8.03E+17")


@pytest.mark.parametrize("text", ["Mo 1500\nLi unrated\nJo 980", "Mo (1500)\nLi (2100)\nJo"])
def test_ratings_that_stay_in_the_names_are_warned_of(text):
    names, (warning,) = read(text)
    assert names == text.splitlines() and "comma or a tab before each rating" in warning
    assert read("Table 101\nTable 102")[1] == read("Mo 1500\nLi\nJo")[1] == []
