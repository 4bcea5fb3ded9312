"""Stages over HTTP, with what is given in vain."""

import pytest

from tests.support.client import eventually
from tests.support.exports import verified
from tests.support.tournaments import Cup

SWISS_THEN_FOUR = [
    {"format": "swiss", "options": {"rounds": 3}, "advance": 4},
    {"format": "single_elimination", "options": {"matches_by_round": {"final": 3}}},
]


def table(cup, stage):
    return cup.standings(params={"stage": stage})


def enter_round(cup):
    for series in cup.live():
        cup.post(f"/series/{series['id']}/result", {"winner": cup.ids[cup.pair(series)[0]]})


def test_a_swiss_goes_into_a_cut_by_itself(api):
    cup = Cup(api, 8, "stages", stages=SWISS_THEN_FOUR, start=False)
    planned = [(each["name"], each["status"], each["size"], each["advance"]) for each in cup.get()["stages"]]
    assert planned == [("Swiss", "pending", 8, 4), ("Top 4", "pending", 4, None)]
    cup.post("/start")
    assert table(cup, 2) == {}
    assert "has 2" in cup.refused(404, "/standings?stage=3", method="GET")["detail"]
    for _ in range(3):
        enter_round(cup)

    view, swiss = cup.get(), table(cup, 1)
    best = [row["entrant"] for row in swiss.values() if row["goes_on"]]
    assert best == [row["entrant"] for row in swiss.values()][:4]
    assert (view["stage"], view["round"], [each["status"] for each in view["stages"]]) == (
        2,
        None,
        ["finished", "running"],
    )
    assert view["stages"][0]["qualifiers"] == view["stages"][1]["entrants"] == best
    assert [(each["title"], each["best_of"]) for each in cup.series(stage=2)] == [
        ("Semifinal", 1),
        ("Semifinal", 1),
        ("Final", 3),
    ]
    me = api.get("/v1/me", token=cup.tokens[1])
    assert (me["stage"], me["stage_name"], me["opponents"]) == (2, "Top 4", [me["opponent"]])

    cup.enter_all()
    assert cup.get()["champion"] == cup.ids[1]
    assert [row["stage"] for row in cup.standings().values()] == [2] * 4 + [1] * 4
    assert table(cup, 1) == swiss
    assert [row["wins"] for row in table(cup, 2).values()] == [2, 1, 0, 0]
    assert "Stage 2 starts with Player 1," in " ".join(entry["text"] for entry in cup.get("/log")["entries"])
    verified(cup.get("/export"))


def test_a_ruling_in_one_stage_reaches_the_next_and_verifies(api):
    stages = [{"format": "swiss", "options": {"rounds": 1}, "advance": 2}, {"format": "round_robin"}]
    cup = Cup(api, 4, "stages", "pebble_poking", stages=stages)
    match = cup.win(1, 3)
    cup.win(2, 4)
    final, lost = cup.between(1, 2), cup.win(1, 2)
    assert cup.get()["champion"] == cup.ids[1]

    seat = [each["entrant"] for each in api.get(match)["seats"]].index(cup.ids[1])
    ruling = {"type": "forfeit", "seats": [seat], "reason": "Loaded dice."}
    assert api.refused(409, "POST", f"{match}/rulings", ruling)["affected"] == [final["id"]]
    api.post(f"{match}/rulings", {"type": "void", "reason": "Loaded dice.", "cascade": True})
    eventually(lambda: api.get(lost)["status"] == "void" and not cup.series(stage=2))
    cup.win(3, 1)
    cup.win(3, 2)
    assert cup.get()["champion"] == cup.ids[3]
    verified(cup.get("/export"))
    assert cup.get("/audit")["verified"]


def test_a_dry_run_shows_the_stage_that_would_be_taken_back(api):
    cup = Cup(api, 4, "stages", stages=[{"format": "swiss", "advance": 2}, {"format": "single_elimination"}])
    cup.enter_all()
    last, final = cup.series(stage=1)[-1], cup.series(stage=2)[0]
    look = cup.post(f"/series/{last['id']}/reopen?dry_run=true", {"reason": "Misheard."})
    assert (look["undone_stage"], look["affected"]) == (2, [final["id"]])
    assert [(each["series"], each["after"] is None) for each in look["changed"]] == [
        (last["id"], False),
        (final["id"], True),
    ]
    assert cup.get()["status"] == "finished"


def test_a_level_table_says_why_it_has_no_champion(api):
    cup = Cup(api, 2, "round_robin", options={"points": {"win": 3, "draw": 1, "loss": 0}})
    cup.post(f"/series/{cup.between(1, 2)['id']}/result", {"winner": None})
    assert cup.get()["no_champion"] == "Player 1 and Player 2 are level on points and on every tiebreak."
    assert [row["points"] for row in cup.standings().values()] == [1, 1]


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        (
            {"format": "swiss", "options": {"advance": 8}},
            ["`advance` is ignored: the swiss format has no cut"],
        ),
        ({"format": "swiss", "options": {"advance": 2}}, ["`advance` is ignored"]),
        ({"format": "round_robin", "options": {"groups": 2, "rounds": 3}}, ["`rounds`", "`groups`"]),
        ({"format": "groups", "options": {"groups": 2, "advance": 3, "third_place": True}}, []),
        ({"format": "swiss", "options": {"rounds": None, "third_place": False, "check_in": True}}, []),
        ({"format": "stages", "stages": SWISS_THEN_FOUR, "options": {"check_in": True}}, []),
        ({"format": "stages", "stages": SWISS_THEN_FOUR, "options": {"rounds": 5}}, ["give it in a stage"]),
        (
            {
                "format": "stages",
                "stages": [{"format": "heats", "options": {"check_in": True}, "advance": 4}],
            },
            ["concerns the whole event", "no stage follows it"],
        ),
    ],
)
def test_what_is_given_and_ignored_gets_a_warning(api, fields, expected):
    warnings = api.post("/v1/tournaments", {"name": "Cup", "game": "reported", **fields})["warnings"]
    assert len(warnings) == len(expected)
    assert all(part in warning for part, warning in zip(expected, warnings, strict=True))


def test_stages_can_be_given_and_taken_away_until_the_start(api):
    cup = Cup(api, 8, "swiss", options={"rounds": 3}, start=False)

    def change(**body):
        return api.send("PATCH", cup.path, body).json()

    assert "needs a list of `stages`" in change(format="stages")["detail"]
    assert "no other format takes one" in change(stages=SWISS_THEN_FOUR)["detail"]
    staged = change(format="stages", stages=SWISS_THEN_FOUR)
    assert (len(staged["stages"]), ["`rounds`" in each for each in staged["warnings"]]) == (2, [True])
    assert len(change(visibility="public")["stages"]) == 2
    plain = change(format="swiss")
    assert ([each["format"] for each in plain["stages"]], plain["warnings"]) == (["swiss"], [])


def test_scores_that_a_best_of_three_cannot_have_get_a_warning(api):
    cup = Cup(api, 4, options={"matches_per_series": 3})
    assert cup.enter(1, 4, scores=[2, 1])["warnings"] == []
    odd = cup.enter(2, 3, scores=[3, 2])
    assert odd["series"]["scores"] == [3, 2]
    assert ["a best of 3 cannot end 3–2" in each for each in odd["warnings"]] == [True]


def test_entering_warns_of_what_it_left_out(api):
    cup = Cup(api, 4, "swiss")
    assert cup.post("/entrants", {"entrants": [{"name": "Ada"}]})["warnings"] == []
    (late,) = cup.post("/entrants", {"entrants": [{"name": "Bo", "seed": 40}]})["warnings"]
    assert "last seeds" in late

    sheet = "Name,Club,Rating\nCy,Rooks,1500\n# Paid at the door\nDi,Rooks,1600\n"
    sent = api.send("POST", f"{cup.path}/entrants", content=sheet, headers={"Content-Type": "text/csv"})
    assert sent.json()["warnings"] == [
        'The column "Club" is not used.',
        "Line 3 is left out: it reads as a comment.",
    ]


def test_a_series_length_for_a_round_that_the_format_lacks_earns_a_warning(api):
    def ignored(format, **fields):
        new = {"name": "Cup", "game": "reported", "format": format, **fields}
        return [warning.split("`")[1] for warning in api.post("/v1/tournaments", new)["warnings"]]

    options = {"matches_by_round": {"1": 3, "playoff:1": 3, "losers:1": 3, "semifinal": 3, "final": 5}}
    assert ignored("groups", options=options) == ["losers:1"]
    assert ignored("double_elimination", options=options) == ["playoff:1", "semifinal"]
    stages = [{"format": "swiss", "options": {"matches_by_round": {"final": 3}}, "advance": 2}]
    assert ignored("stages", stages=[*stages, {"format": "single_elimination"}]) == ["final"]


def test_a_rulings_dry_run_shows_the_bracket_only_once_nothing_is_hidden(api):
    cup = Cup(api, 2, game="yo_fish")
    match = cup.match(1, 2)
    api.post(f"{match}/ready")
    ruling = {"type": "set_result", "winners": [1], "reason": "Misheard."}
    assert "bracket" not in api.post(f"{match}/rulings?dry_run=true", ruling)
    cup.win(1, 2)
    assert api.post(f"{match}/rulings?dry_run=true", ruling)["bracket"]["champion"] == cup.ids[2]
    assert cup.get()["champion"] == cup.ids[1]
