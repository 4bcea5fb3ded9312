"""An audit tells each case once, from what stood before it to how it ended."""

import json
import re

import pytest

from tests.support.client import Client
from tests.support.damage import id_in
from tests.support.server import cairn
from tests.support.stories import cup_with_two_finals, dispute, lines_of, named_cup, rule


@pytest.fixture(scope="module")
def cup(server):
    return cup_with_two_finals(Client(server))


def cases_of(audit):
    return {case["title"]: lines_of(case) for case in audit["story"]["cases"]}


def texts(lines):
    return [line["text"] for line in lines]


def test_a_final_that_was_played_twice_is_told_once(cup):
    audit = cup.get("/audit", token=None)
    story = audit["story"]
    assert cases_of(audit)["Semifinal (series 1): Ada v Di"] == [
        "before: The match: not started.",
        "Referee Rae rules a forfeit against Ada.",
        "The match: Di beat Ada by forfeit.",
        "In the bracket, Final (series 3): Di waits for an opponent.",
        "before: The tournament had been played to its end, and Di was champion.",
        "Ada appeals against the ruling of referee Rae in match entry 2.",
        "The organizer overturns the ruling of referee Rae in match entry 2. "
        "That decides the appeal of Ada in match entry 3.",
        "The match goes back to how it had stood: not started.",
        "In the bracket, Final (series 3): Bo waits for an opponent.",
        "Di loses the title.",
        "voided: Final (series 3): Di beat Bo 3–1.",
        "end: In the bracket: Ada beat Di.",
        "end: Final (series 3) was played again: Ada beat Bo.",
    ]
    semifinal, first_final = story["cases"]
    assert "was undone through the case “Semifinal (series 1): Ada v Di”" in first_final["ending"][0]["text"]
    assert semifinal["steps"][-1]["voided"][0]["matches"] == [id_in(cup.first_final)]
    assert semifinal["ending"][-1]["matches"] == [id_in(cup.second_final)]
    assert texts(story["ending"]) == ["Ada is champion.", "Di had been champion earlier, and lost the title."]
    for words in ("Ada came late.", "I was on time.", "The sheet agrees.", "Di loses the title."):
        assert json.dumps(story).count(words) == 1
    assert not re.search(r"\b[a-z]_\w{8}", str(cases_of(audit)))


def test_a_voided_match_gives_its_cause(cup):
    story = cup.api.get(f"{cup.first_final}/audit", token=None)["story"]
    voided, cause = story["ending"]
    assert (
        voided["text"] == "The tournament voided this match in Final (series 3). Until then: Di beat Bo 3–1."
    )
    assert cause["text"] == "The cause was a ruling in the case “Semifinal (series 1): Ada v Di”."
    assert cause["matches"] == [id_in(cup.semifinal)]
    overturn = story["cases"][0]["steps"][-1]
    assert (overturn["words"], overturn["place"]) == ("The sheet agrees.", "entry 4 of that match")
    assert overturn["text"].startswith("The organizer overturns the ruling of referee Rae in entry 2 of that")


def test_a_pairing_that_was_undone_names_the_case_that_undid_it(api):
    cup = named_cup(api, "reported")
    cup.enter_all()
    cup.enter(2, 1, reason="The wrong way round.")
    cup.enter(4, 1, reason="So was this.", cascade=True)
    cup.enter(2, 4)
    cup.enter(3, 2, reason="And this.", cascade=True)
    api.send("PATCH", cup.path, {"name": "Spring Cup"})
    audit = cup.get("/audit")
    assert audit["acts"][-1]["text"] == "The organizer renames the tournament."
    cases = cases_of(audit)
    assert "“Semifinal (series 1): Ada v Di”" in cases["Final (series 3): Ada v Bo"][-1]
    assert cases["Semifinal (series 2): Bo v Cy"][-1] == (
        "end: Final (series 3) has yet to be decided again: Di v Cy, with no result."
    )


def test_where_match_and_bracket_differ_it_says_who_decided_so(api):
    cup, key = named_cup(api), api.post("/v1/keys", {"name": "Kim", "scope": "cohost"})["token"]
    played, unplayed = cup.win(1, 4), cup.match(2, 3)
    assert cup.get("/audit")["story"]["differences"] == []
    result = f"/series/{cup.between(1, 4)['id']}/result"
    version = cup.post(result, {"winner": cup.ids[4], "reason": "Wrong phone."}, token=key)["version"]
    cup.enter(3, 2, reason="Played on paper.")

    for path in (cup.path, played):
        story = api.get(f"{path}/audit")["story"]
        (difference,) = story["differences"]
        assert (difference["by"]["name"], difference["by"]["cohost"]) == ("Kim", True)
        assert texts(story["cases"][0]["ending"]) == [
            "Match and bracket differ. As played: Ada beat Di. What counts in the bracket: Di beat Ada. "
            f"That was decided by co-host Kim in tournament entry {version}."
        ]
    story = api.get(f"{unplayed}/audit")["story"]
    assert story["ending"][1]["text"].startswith("The cause was an official's decision")
    assert story["cases"][0]["steps"][0]["text"] == "The organizer enters the result by hand."
    assert story["cases"][0]["steps"][0]["words"] == "Played on paper."


def test_contested_reports_a_ruling_and_its_appeal_are_one_case(api):
    cup = named_cup(api, "reported", options={"self_report": True})
    series, referee = cup.between(1, 4)["id"], cup.referee["token"]
    for seed in (1, 4):
        cup.post(f"/series/{series}/reports", {"winner": cup.ids[seed]}, token=cup.tokens[seed])
    ruled = cup.post(f"/series/{series}/result", {"winner": cup.ids[4], "reason": "A photo."}, token=referee)
    appeal = cup.post("/disputes", {"series": series, "claim": "An old photo."}, token=cup.tokens[1])
    assert cup.get("/audit")["story"]["cases"][0]["steps"][-1]["is_open"]
    cup.enter(1, 4, reason="Its date shows.", dispute=appeal["dispute"]["id"], final=True)

    audit, first = cup.get("/audit"), ruled["version"]
    assert cases_of(audit) == {
        "Semifinal (series 1): Ada v Di": [
            "before: In the bracket: Ada v Di, with no result.",
            "The players' own reports differ: Ada reports that Ada won, and Di reports that Di won.",
            "Referee Rae enters the result by hand. "
            f"That decides the differing reports in tournament entry {first - 1}.",
            "In the bracket, Semifinal (series 1): Di beat Ada.",
            "In the bracket, Final (series 3): Di waits for an opponent.",
            f"Ada appeals against the decision of referee Rae in tournament entry {first}.",
            "The organizer changes the result by hand, and marks that as final. "
            f"That decides the appeal of Ada in tournament entry {first + 1}.",
            "In the bracket, Semifinal (series 1): Ada beat Di.",
            "In the bracket, Final (series 3): Ada waits for an opponent.",
            "end: In the bracket: Ada beat Di.",
        ]
    }
    assert audit["story"]["cases"][0]["steps"][1]["overturned_in"] == first + 2
    assert [one["claim"] for one in audit["tournament_disputes"]] == [None, "An old photo."]
    assert [one["reason"] for one in audit["tournament_rulings"]] == ["A photo.", "Its date shows."]
    assert audit["disputes"] == audit["rulings"] == []


def test_reports_that_are_set_aside_and_made_again_overturn_nothing(api):
    cup = named_cup(api, "reported", options={"self_report": True})
    series = f"/series/{cup.between(1, 4)['id']}"
    for seed in (1, 4):
        cup.post(f"{series}/reports", {"winner": cup.ids[seed]}, token=cup.tokens[seed])
    cup.post(f"{series}/reopen", {"reason": "Play it again."}, token=cup.referee["token"])
    for seed in (1, 4):
        cup.post(f"{series}/reports", {"winner": cup.ids[4]}, token=cup.tokens[seed])
    audit = cup.get("/audit")
    _, ruling, result = audit["story"]["cases"][0]["steps"]
    assert ruling["text"].startswith("Referee Rae sets the reports aside.")
    assert result["text"].endswith("Di beats Ada, as reported. Both players reported it.")
    assert ruling["overturned_in"] is audit["tournament_rulings"][0]["overturned_in"] is None


def test_it_says_who_goes_on_in_whose_place(api):
    stages = [{"format": "round_robin", "advance": 2}, {"format": "single_elimination"}]
    cup = named_cup(api, "reported", format="stages", stages=stages)
    cup.enter_all()
    cup.enter(3, 2, reason="The wrong way round.", cascade=True)
    (lines,) = cases_of(cup.get("/audit")).values()
    assert [line for line in lines if "Going on" in line] == ["Going on from stage 1: Cy in place of Bo."]


def test_a_disqualification_its_appeal_and_an_erased_claim(api):
    cup = named_cup(api, "reported")
    act = cup.post(f"/entrants/{cup.ids[4]}/disqualify", {"reason": "Rude."}, token=cup.referee["token"])
    appeal = cup.post("/disputes", {"version": act["version"], "claim": "It was Bo."}, token=cup.tokens[4])
    cup.post("/rulings", {"type": "dismiss", "dispute": appeal["dispute"]["id"], "reason": "Three heard it."})
    cup.post("/erase", {"version": appeal["version"]})
    (case,) = cup.get("/audit")["story"]["cases"]
    assert case["title"] == "The place of Di in the tournament"
    assert [(step["kind"], step["words"]) for step in case["steps"]] == [
        ("act", "Rude."),
        ("appeal", "[erased]"),
        ("ruling", "Three heard it."),
    ]
    assert "In the bracket, Semifinal (series 1): Ada beat Di by forfeit." in case["steps"][0]["effects"]
    assert texts(case["ending"]) == ["Di is disqualified."]


def test_a_look_at_hidden_cards_is_a_step_and_the_story_shows_none(api):
    path, tokens = api.new_match("yo_fish")
    claim = dispute(api, path, tokens[1], 2)
    api.get(f"{path}/audit")
    rule(api, path, "dismiss", dispute=claim)
    (case,) = api.get(f"{path}/audit", token=None)["story"]["cases"]
    assert [step["kind"] for step in case["steps"]] == ["claim", "look", "ruling"]
    assert case["steps"][1]["text"] == "The organizer is shown the players' hidden cards and moves."


def test_moves_that_an_official_sent_and_missing_nonces_are_told_everywhere(api, tmp_path):
    cup = named_cup(api)
    path, referee = cup.match(1, 4), cup.referee["token"]
    api.post(f"{path}/ready", {"nonce": "mine"}, token=cup.tokens[1])
    # A nonce that an official chose is not the seat's own.
    api.post(f"{path}/ready", {"seat": 1, "nonce": "theirs"}, token=referee)
    for by_referee in (False, True, True):
        move = api.get(path)["legal_moves"][0]
        api.post(f"{path}/moves", move, token=referee if by_referee else cup.tokens[(1, 4)[move["seat"]]])
    api.post(f"{path}/moves", {"type": "resign"}, token=cup.tokens[4])

    audit = api.get(f"{path}/audit")
    assert (audit["moves_by_officials"], audit["official_moves"], audit["seats_without_nonce"]) == (
        2,
        [5, 6],
        [1],
    )
    told = r"Referee Rae sent 2 moves for (Ada|Di|Ada and Di), in match entries 5–6\. Di gave no nonce\."
    whole = cup.get("/audit")
    assert whole["moves_by_officials"] == 2
    for story in (audit["story"], whole["story"]):
        assert re.fullmatch(told, story["stand_ins"][0]["text"])

    notes = {step["version"]: step["note"] for step in api.get(f"{path}/replay")["steps"] if step["note"]}
    assert list(notes) == [3, 5, 6] and notes[3] == "This seat gave no nonce."
    assert notes[5] == "An official sent this move."

    file = tmp_path / "export.json"
    for exported in (path, cup.path):
        file.write_text(json.dumps(api.get(f"{exported}/export")))
        checked = cairn("verify", file)
        assert checked.returncode == 0 and re.search(told, checked.stdout), checked.stdout
    assert cairn("replay", file).stdout.count("An official sent this move") == 2
