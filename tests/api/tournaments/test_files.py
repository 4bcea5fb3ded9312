import csv
from codecs import BOM_UTF8

import pytest

from tests.support.tournaments import Cup

LIST = "Spring Cup;;\r\n\r\nName;E-Mail;Elo\r\nRenée;r@example.org;1500,5\r\nIvo;i@example.org;1720\r\n"


def upload(cup, content, media_type="text/csv", token=None, headers=None, **query):
    options = {"token": token} if token else {}
    content = content.encode() if isinstance(content, str) else content
    headers = {"Content-Type": media_type, **(headers or {})}
    return cup.api.send(
        "POST", f"{cup.path}/entrants", content=content, headers=headers, params=query, **options
    )


def names(answer):
    assert answer.is_success, answer.text
    return [entrant["name"] for entrant in answer.json()["entrants"]]


@pytest.fixture
def cup(api):
    return Cup(api, 0, start=False)


def test_a_dry_run_shows_what_was_understood_and_stores_nothing(cup):
    answer = upload(cup, LIST, dry_run="true")
    assert answer.status_code == 200 and names(answer) == ["Renée", "Ivo"]
    file = answer.json()["file"]
    assert (file["encoding"], file["separator"], file["lines"]) == ("utf-8", "semicolon", [4, 5])
    assert [column["taken_as"] for column in file["columns"]] == ["name", None, "rating"]
    assert [(each["line"], each["reason"]) for each in file["passed_over"]] == [(1, "title"), (3, "header")]
    assert cup.get()["entrants"] == []


def test_an_import_keeps_names_and_ratings_alone_and_can_be_repeated(cup):
    first, again = (upload(cup, LIST, headers={"Idempotency-Key": "list"}) for _ in range(2))
    assert first.status_code == 201 and first.json() == again.json()
    assert [(each["name"], each["rating"]) for each in cup.get()["entrants"]] == [
        ("Ivo", 1720),
        ("Renée", 1500.5),
    ]
    assert "example.org" not in str([cup.get(), cup.get("/log"), cup.get("/tokens")])


@pytest.mark.parametrize(
    ("media_type", "encoding"),
    [
        ("application/vnd.ms-excel", "utf-8"),
        ("application/x-www-form-urlencoded", "utf-16"),
        ('text/plain; charset="Windows-1251"', "cp1251"),
        ("text/plain; charset=ISO-8859-1", "utf-8"),
    ],
)
def test_media_types(cup, media_type, encoding):
    assert names(upload(cup, "Иван\nОльга".encode(encoding), media_type)) == ["Иван", "Ольга"]


def test_a_form_holds_the_file_alone(cup):
    files = {"file": ("list.csv", LIST.encode("utf-16"))}
    cup.refused(400, "/entrants", files=files, data={"dry_run": "true"})
    assert names(cup.api.send("POST", f"{cup.path}/entrants", files=files)) == ["Renée", "Ivo"]


@pytest.mark.parametrize(
    ("content", "status", "cause"),
    [
        ("Ada\nBo\n\nada", 400, '"ada": line 4 repeats line 1'),
        ("Name,Seed\nAda,1\nBo,1", 400, 'seed "1": line 3 repeats line 2'),
        ("Ada,Oslo\nBo,Rome", 400, "name_column"),
        ('{"entrants": [{"name": "Ada"}]}', 415, "application/json"),
    ],
)
def test_a_refused_file_enters_nobody(cup, content, status, cause):
    answer = upload(cup, content)
    assert answer.status_code == status and cause in answer.json()["detail"]
    assert cup.get()["entrants"] == []


def test_name_column_settles_an_unclear_file(cup):
    assert [each["example"] for each in upload(cup, "Ada,Oslo\nBo,Rome").json()["columns"]] == ["Ada", "Oslo"]
    assert names(upload(cup, "Ada,Oslo\nBo,Rome", name_column=1)) == ["Ada", "Bo"]


def test_an_entrants_file_is_not_even_read(api):
    cup = Cup(api, 2, start=False)
    assert upload(cup, b"%PDF-1.7", token=cup.tokens[1]).status_code == 403


AWKWARD = [
    "=1+1",
    "'=2",
    "@Bo",
    "-Cy",
    "+Di",
    "007",
    "1-2",
    'Roy, "Ace"; Jr.',
    "李娜",
    "'Tis",
    "Name",
    "1. FC Ulm",
]


def sheet(cup, name, separator="comma", **query):
    answer = cup.api.send(
        "GET", f"{cup.path}/{name}.csv", params={"separator": separator, **query}, token=None
    )
    assert answer.headers["content-type"] == "text/csv; charset=utf-8" and answer.content.startswith(BOM_UTF8)
    lines = answer.content.decode("utf-8-sig").splitlines()
    return answer.content, list(csv.DictReader(lines, delimiter="," if separator == "comma" else ";"))


@pytest.mark.parametrize("name", ["standings", "results"])
@pytest.mark.parametrize("separator", ["comma", "semicolon"])
def test_exported_names_stay_text_and_read_back(api, cup, name, separator):
    cup.post("/entrants", {"entrants": [{"name": each} for each in AWKWARD]})
    cup.post("/start")
    content, rows = sheet(cup, name, separator)
    cells = {cell for row in rows for cell in row.values()}
    assert {"'=1+1", "'007", "'1-2", "'Tis"} <= cells and not any(
        cell.startswith(tuple("=+-@")) for cell in cells
    )
    assert sorted(names(upload(Cup(api, 0, start=False), content))) == sorted(AWKWARD)


def test_sheets_hold_the_figures_now_and_at_an_earlier_version(api):
    cup = Cup(api, 2, "round_robin", options={"legs": 2})
    before = cup.get()["version"]
    first, second = cup.series()
    cup.post(f"/series/{first['id']}/result", {"winner": cup.ids[1], "scores": [3, 1]})
    cup.post(f"/series/{second['id']}/result", {"winner": None})
    rows = sheet(cup, "standings", "semicolon")[1]
    shown = [(row["Rank"], row["Name"], row["Points"], row["Score difference"]) for row in rows]
    assert shown == [("1", "Player 1", "1,5", "2"), ("2", "Player 2", "0,5", "-2")]
    shown = [
        (row["Score 1"], row["Score 2"], row["Winner"], row["Outcome"]) for row in sheet(cup, "results")[1]
    ]
    assert shown == [("3", "1", "Player 1", "played"), ("", "", "", "draw")]
    assert [row["Points"] for row in sheet(cup, "standings", at=before)[1]] == ["0", "0"]


@pytest.mark.parametrize("file", ["standings.csv", "results.csv", "bracket.svg"])
def test_a_private_tournaments_files_are_private(api, file):
    cup = Cup(api, 2, visibility="private", name='Cup "冬"; a/b')
    cup.refused(404, f"/{file}", method="GET", token=None)
    assert api.send("GET", f"{cup.path}/{file}").status_code == 200


def test_without_a_media_type_the_body_shows_whether_it_is_json(cup):
    for body, name in ((b"[RED] Ada", "[RED] Ada"), (b' {"entrants": [{"name": "Bo"}]}', "Bo")):
        assert names(cup.api.send("POST", f"{cup.path}/entrants", content=body)) == [name]


def test_external_ids_are_kept_and_all_duplicates_are_named_at_once(cup):
    refusal = upload(cup, "Name,Member no\nMo,a1\nLi,b2\nmo,c3\nJo,b2").json()
    assert refusal["detail"] == (
        'Duplicate name "mo": line 4 repeats line 2. Duplicate external id "b2": line 5 repeats line 3.'
    )
    answer = upload(cup, "Name,Member no,Status\nMo,a1,Paid\nLi,b2,Refunded").json()
    assert [(each["name"], each["external_id"]) for each in cup.get()["entrants"]] == [("Mo", "a1")]
    assert answer["warnings"] == ['Line 3 is left out: it says that they are not coming, "Li, Refunded".']


def test_standings_seed_the_next_event_by_rank(api, cup):
    last = Cup(api, 4)
    for winner, loser in ((4, 1), (3, 2), (4, 3)):
        last.enter(winner, loser)
    upload(cup, api.send("GET", f"{last.path}/standings.csv").content)
    assert [each["name"][-1] for each in cup.get()["entrants"]] == ["4", "3", "1", "2"]
