import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from domain.refusal import Refusal
from service.usecases.entrant_files.reading import read_entrants
from service.usecases.entrant_files.shapes import Hints

NAMES = ["Renée Roy", "Ivo", "D'Arcy"]
TABLE = "Name,Seed\nRenée Roy,1\nIvo,2\nD'Arcy,3\n"


def read(content, **hints):
    return read_entrants(content.encode() if isinstance(content, str) else content, Hints(**hints))[0]


def names(content, **hints):
    return [entrant.name for entrant in read(content, **hints)]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize(("separator", "end"), [(",", "\n"), (";", "\r\n"), ("\t", "\r"), ("|", "\r\r\n")])
def test_encodings_separators_and_line_ends(encoding, separator, end):
    content = TABLE.replace(",", separator).replace("\n", end).encode(encoding)
    assert [(each.name, each.seed) for each in read(content)] == list(zip(NAMES, (1, 2, 3), strict=True))


@pytest.mark.parametrize(
    "shape",
    [
        "{}\n\n  {} \n{}",
        "{}, {}, {}",
        "{},\n{},\n{}",
        '"{}"\n"{}"\n"{}"',
        "1. {}\n2) {}\n3 - {}\n4.",
        "1 {}\n2 {}\n3 {}",
        "Friday pebbles\n• {}\n•\t{}\n• {}",
        "Friday pebbles\n1.\t{}\n2.\t{}\n3.\t{}",
        "- [x] {}\n- [ ] {}\n- {}",
        "Who is coming:\n{}\n{}\n{}\n\nTotal: 3",
        "Spring Cup\n\n{}\n{}\n{}",
        "Spring Cup 2030\n{}\n{}\n{}",
        "Spring Cup entrants\n{}\n{}\n{}",
        "Pebbles at Mo's, back room\nNAME\n{}\n{}\n{}",
        "Pebbles\nPlayer\n{}\n{}\n{}",
        "Players (3)\n-------\n{}\n{}\n{}",
        "# from the door\n{}\n{}\n# late\n{}",
        "```text\n{}\n{}\n{}\n```",
        "{} <r@example.org>\n{} - i@example.org\n{} (d@example.org)",
        "{} <r@example.org>; {} <i@example.org>; {} <d@example.org>",
        "{}\n{},i@example.org\n{},d@example.org",
        "{},n/a\n{},1500\n{},1400",
        "{}\n{}\n{},1500",
        "r@example.org;{};+47 555 0100\ni@example.org;{};\nd@example.org;{};555-0101",
        "{},r@example.org,Player\n{},i@example.org,Player\n{},d@example.org,Player",
        "Spring Cup\n{},1\n{},2\n{},3",
        "sep=;\nName;Club\n{};a,b,c\n{};d,e,f\n{};",
        "Tournament name:,Spring Cup\nDate:,2030-01-01\n\n,Player,Club\n,{},A\n,{},B\n,{},B",
        "Name,Spring Cup\nPlace,Oslo\n\nName,Club,Paid\n{},A,yes\n{},B,no\n{},B,no",
        "Nr.;Spieler;Verein\n1;{};A\n2;{};B\n3;{};C\n4;;\n5;;\nSumme;;3",
        "序号,姓名,队伍\n1,{},甲\n2,{},乙\n3,{},丙",
        "Kuka,Pisteet\n{},3\n{},1\n{},0",
        "| # | Name |\n|---|:---|\n| 1 | {} |\n| 2 | {} |\n| 3 | {} |",
        "Seed  Name       Club\n1     {}  A\n2     {}        B\n3     {}     C",
        "Name,Club\n{},A\nName,Club\n{},B\n{},C",
        "ID,Email,Name,What is your name?,Your Discord name\n1,anonymous,,{},r\n2,anonymous,,{},i\n3,anonymous,,{},d",
        "Timestamp,Username,Name (as shown in the bracket) *\n1/2/30,r@x.org,{}\n1/2/30,i@x.org,{}\n1/2/30,d@x.org,{}",
        "id,display_name,challonge_username,misc\n7,{},r,\n8,{},i,\n9,{},d,",
        "Participant Name,Challonge Username,Final Rank\n{},r,1\n{},,2\n{},d,2",
        "Name,First Name,Last Name,GamerTag\nA B,A,B,{}\nC D,C,D,{}\nE F,E,F,{}",
        "Team,Player\nRed,{}\nRed,{}\nBlue,{}",
        "Team Name,Player Name\nRed,{}\nRed,{}\nBlue,{}",
        "Team,Captain name\n{},A\n{},B\n{},C",
        'Name,Notes\n{},"one\nName,two"\n{},"5"" tall"\n{},"late" maybe',
    ],
)
def test_shapes_of_lists(shape):
    assert names(shape.format(*NAMES)) == NAMES


@pytest.mark.parametrize(
    "lines",
    [
        ["Nick", "Ada"],
        ["Ada", "Nick", "Player", "Tag"],
        ["Player 1", "Player 2", "Player 3"],
        ["No Name", "Team Rocket"],
        ["Open Sesame", "Ada", "Total"],
        ["Ada", "", "Bo", "Cy"],
        ["1. FC Köln", "2 Fast", "#1 Fan", "-dash-", "Ada"],
        ["Ada", "Sam Lee, Jr.", "Bo"],
        ["RED | Ada", "BLU | Bo"],
        ['"Ace" Adler', "=1+1", "007", "@bo", "Nan", "None", "X"],
        ["101", "102"],
        ["Tournament Kings", "Justice League"],
        ["Ada", "Bo", "Name", "Cy"],
    ],
)
def test_pasted_names_that_look_like_something_else(lines):
    assert names("\n".join(lines)) == [line for line in lines if line]


@pytest.mark.parametrize(
    ("content", "hints", "expected"),
    [
        ("Last name,First name\nRoy,Renée\n,Ivo", {}, ["Renée Roy", "Ivo"]),
        ("First name,Last name,Team name\nAda,Roy,Red\nBo,Lund,Red", {}, ["Ada Roy", "Bo Lund"]),
        ("Name;Vorname\nRoy;Renée", {}, ["Renée Roy"]),
        ("Nombre;Apellidos\nRenée;Roy", {}, ["Renée Roy"]),
        ("Name,First name\nRenée Roy,Renée", {}, ["Renée Roy"]),
        ("Name\nRoy, Renée\nLund, Ivo", {}, ["Roy, Renée", "Lund, Ivo"]),
        ('"Roy, Renée"\n"Lund, Ivo"', {}, ["Roy, Renée", "Lund, Ivo"]),
        ("Roy, Renée\nLund, Ivo", {"name_column": "2,1"}, ["Renée Roy", "Ivo Lund"]),
        ("Roy, Renée\nLund, Ivo", {"separator": "none"}, ["Roy, Renée", "Lund, Ivo"]),
        ("Cup\nWho,Where\nIvo,Oslo", {"name_column": "who"}, ["Ivo"]),
        ('Name\r\n"Renée\nRoy"\r\n"Ivo\n"\r\n"Ace', {}, ["Renée Roy", "Ivo", '"Ace']),
        ("Александра\nВладимир".encode("utf-16-le"), {}, ["Александра", "Владимир"]),
        ("Name,Alias\nIvo,Rook", {"name_column": "Alias"}, ["Rook"]),
        ("Name,Seed\nIvo,top", {"seed_column": "none"}, ["Ivo"]),
        ("Иван".encode("cp1251"), {"encoding": "windows-1251"}, ["Иван"]),
        ("Renée\n".encode() + "Þórður Conceição’s".encode("cp1252"), {}, ["Renée", "Þórður Conceição’s"]),
    ],
)
def test_names_in_parts_and_hints(content, hints, expected):
    assert names(content, **hints) == expected


@pytest.mark.parametrize(
    ("cells", "ratings"),
    [
        (["1500,5", "", "987"], [1500.5, None, 987]),
        (["1.500", "987"], [1500, 987]),
        (["1,500", "987"], [1500, 987]),
        (["3.125", "4.5"], [3.125, 4.5]),
        (["1.234,5", "2 100", "1800?", "unrated"], [1234.5, 2100, 1800, None]),
    ],
)
def test_ratings(cells, ratings):
    content = "Name;Elo\n" + "\n".join(f"P{at};{cell}" for at, cell in enumerate(cells))
    assert [each.rating for each in read(content)] == ratings


def test_numbers_without_a_heading_are_seeds_only_when_they_can_be_nothing_else():
    assert [each.seed for each in read("Ada,2\nBo,3\nCy,1")] == [2, 3, 1]
    assert [(each.seed, each.rating) for each in read("Ada,31\nBo,27")] == [(None, None)] * 2


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        ("Roy, Renée\nLund, Ivo", 1, "name_column"),
        ("Cup;\nName;Player\nAda;Bo\nCy;Di", 2, "name_column"),
        ("Email,Club\na@example.org,Oslo", 1, "name_column"),
        ("Timestamp,Anything else?\n1/2/30,hi\n1/2/30,no thanks", 1, "name_column"),
        ("First name,Last name,Team name\nAda,Roy,Red\nBo,Lund,Blue", 1, "name_column"),
        ("Ada\nBo\n\nWaiting list:\nCy", 4, "waiting list"),
        ("Seed\n1\n2", 1, "name_column"),
        ("Ada\n\n" + "x" * 101, 3, "at most 100 characters"),
        ("Ada\nbo@example.org", 2, "e-mail address"),
        ("Name,Email\nAda,a@example.org\n,b@example.org", 3, "no name"),
        ('Name,Notes\nAda,"two\nlines"\n#REF!,', 4, "spreadsheet error"),
        ("Name,Seed\nAda,1.5", 2, "whole number"),
        ("Name,Rating\nAda,1e999", 2, "not a number"),
        ("Name,Email\nRoy, Renée,r@example.org", 2, "3 cells"),
        ('Name,Notes\nAda,"late\nBo,\nCy,', 2, "not closed"),
        ("Ada Lovelace\nBo\x1bb", 2, "control characters"),
        ("Ada Lovelace\nBo\0b Lindqvist\n", 2, "control characters"),
        ("Ada\n陈伟".encode("gbk"), 2, "set encoding"),
        ("Ada\nИван".encode("cp1251"), 2, "set encoding"),
        ("Ada\nJosé".encode("mac_roman"), 2, "set encoding"),
        ("Ada\nMichał".encode("cp1250"), 2, "set encoding"),
    ],
)
def test_a_refusal_gives_the_line_and_the_cause(content, line, cause):
    with pytest.raises(Refusal, match=cause) as refused:
        read(content)
    assert refused.value.facts["line"] == line and f"line {line}" in refused.value.detail


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (" \n;;\n", "no entrants"),
        ("Name,Seed\n", "no entrants"),
        (b"%PDF-1.7", "PDF"),
        (b"\xd0\xcf\x11\xe0\xa1", "old Excel"),
        ("<html><table>", "web page"),
        ("\r" * 2_000_000, "lines"),
    ],
    ids=range(6),
)
def test_what_is_no_list(content, cause):
    with pytest.raises(Refusal, match=cause):
        read(content)


PIECES = [
    *",;\t|\"\n\n\r \0='@#-",
    "Name",
    "Seed",
    "Elo",
    "Vorname",
    "Team",
    "sep=",
    "Ada",
    "1",
    "2.",
    "²",
    "a@b.org",
]
FILES = st.one_of(
    st.tuples(st.sampled_from([b"", b"\xff\xfe", b"PK\x03\x04"]), st.binary()).map(b"".join),
    st.lists(st.sampled_from(PIECES), max_size=40).map(lambda pieces: "".join(pieces).encode()),
)


@settings(max_examples=500, derandomize=True, deadline=None, database=None)
@given(FILES, st.sampled_from([None, None, "1", "2,1", "Name", ","]))
def test_any_bytes_give_entrants_or_a_refusal(content, name_column):
    try:
        entrants, reading = read_entrants(content, Hints(name_column))
    except Refusal as refusal:
        assert refusal.code in ("invalid", "too_large") and refusal.detail.encode()
        return
    assert len(entrants) == len(reading.lines) > 0
    for entrant in entrants:
        assert 0 < len(entrant.name) <= 100 and "a@b.org" not in entrant.name
