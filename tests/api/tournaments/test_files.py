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
