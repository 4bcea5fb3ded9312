"""Stages, heats, byes and the calendar in the CSV files and the drawing."""

from xml.etree import ElementTree

from tests.api.tournaments.test_files import names, sheet, upload
from tests.support.client import eventually
from tests.support.tournaments import Cup

WEEKLY = {"first_round_at": "2041-01-07T20:00:00+01:00", "round_seconds": 7 * 24 * 3600}


def drawn(cup):
    root = ElementTree.fromstring(cup.api.send("GET", f"{cup.path}/bracket.svg").text)
    return [element.text for element in root.iter("{http://www.w3.org/2000/svg}text")]


def cells(rows, *headings):
    return [tuple(row[heading] for heading in headings) for row in rows]


def test_a_swiss_into_a_final_table(api):
    stages = [{"format": "swiss", "advance": 3, "options": {"rounds": 1}}, {"format": "heats"}]
    cup = Cup(api, 6, "stages", stages=stages)
    cup.enter_all()
    [heat] = cup.get("/bracket")["heats"]
    cup.post(f"/heats/{heat['id']}/result", {"ranks": [2, 1, 2]})
    seated = [f"Player {cup.seeds[id]}" for id in heat["entrants"]]

    content, rows = sheet(cup, "results")
    assert cells(rows[:3], "Stage", "Stage title", "Seat") == [("1", "Swiss", "")] * 3
    assert cells(rows[3:], "Entrant 1", "Seat", "Place", "Points", "Winner") == [
        (seated[0], "1", "2", "0.5", seated[1]),
        (seated[1], "2", "1", "2", seated[1]),
        (seated[2], "3", "2", "0.5", seated[1]),
    ]
    assert len(names(upload(Cup(api, 0, start=False), content))) == 6
    assert cells(sheet(cup, "standings")[1], "Stage title") == [("Final table",)] * 3 + [("Swiss",)] * 3
    assert (
        cells(sheet(cup, "standings", stage=1)[1], "Points", "Goes on")
        == [("1", "yes")] * 3 + [("0", "")] * 3
    )
    cup.refused(404, "/standings.csv?stage=3", method="GET")

    texts = drawn(cup)
    assert texts.index("Swiss") < texts.index("The best 3 go on") < texts.index("Final table")
    assert texts.count("Yes") == 3
    assert texts[-8:] == [seated[1], "2", "1", "2", seated[2], "3", "2", "0.5"]


def test_byes_and_windows(api):
    about = {"description": "Tea & <b>cake</b>\nat eight\uffff", "starts_at": WEEKLY["first_round_at"]}
    cup = Cup(api, 7, "swiss", start=False, options={"schedule": WEEKLY}, **about)
    for seed, kind in ((1, "half"), (2, "zero")):
        cup.post(f"/entrants/{cup.ids[seed]}/byes", {"round": 1, "kind": kind})
    cup.post("/start")
    late = cup.series(outcome=None)[1]
    window = {"opens_at": "2020-01-01T00:00:00Z", "closes_at": "2020-01-02T00:00:00Z"}
    cup.post(f"/series/{late['id']}/schedule", window)
    eventually(lambda: cup.series(overdue=True))

    rows = sheet(cup, "results")[1]
    byes = {row["Entrant 1"]: row["Bye"] for row in rows if row["Bye"]}
    assert byes == {"Player 1": "half", "Player 2": "zero", "Player 7": "full"}
    assert cells([row for row in rows if not row["Bye"]], "Opens", "Closes", "Overdue") == [
        ("2041-01-07T19:00:00Z", "2041-01-14T19:00:00Z", ""),
        (*window.values(), "yes"),
    ]
    assert {
        "Tea & <b>cake</b>",
        "Start: 2041-01-07 19:00 UTC",
        "Round 1: 2041-01-07 19:00 UTC to 2041-01-14 19:00 UTC",
        f"Round 1, series {late['number']}: 2020-01-01 00:00 UTC to 2020-01-02 00:00 UTC",
        f"{late['number']} · overdue",
        *("Bye", "Half-point bye", "Zero-point bye"),
    } < set(drawn(cup))


def test_the_drawing_has_room_for_the_name_of_someone_who_left(api):
    cup = Cup(api, 2, "round_robin", start=False)
    [entrant] = cup.post("/entrants", {"entrants": [{"name": "María José de la Cruz"}]})["entrants"]
    cup.post("/start")
    cup.post(f"/entrants/{entrant['id']}/disqualify")
    assert "María José de la Cruz (disqualified)" in drawn(cup)
