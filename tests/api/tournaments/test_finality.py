"""What no referee may undo, and what a dispute holds, across a tournament and its matches."""

import pytest

from tests.support.client import eventually
from tests.support.tournaments import Cup

WHY = {"reason": "Because."}


@pytest.fixture
def cup(api):
    cup = Cup(api, 4, game="pebble_poking")
    cup.referee = cup.post("/referees", {"name": "Ref"})["token"]
    return cup


def set_result(cup, match, winner):
    seats = [seat["entrant"] for seat in cup.api.get(match)["seats"]]
    return {"type": "set_result", "winners": [seats.index(cup.ids[winner])], **WHY}


def dispute(cup, match, by):
    return cup.api.post(f"{match}/disputes", {"version": 1, "claim": "No."}, token=cup.tokens[by])["dispute"][
        "id"
    ]


def test_no_referee_undoes_the_organizers_ruling_in_a_match_from_the_bracket(api, cup):
    match, semi = cup.match(1, 4), f"/series/{cup.between(1, 4)['id']}"
    api.post(f"{match}/rulings", set_result(cup, match, 1))
    assert cup.get(semi)["final"]
    other = {"winner": cup.ids[4], **WHY}
    for route, body in [("/result", other), ("/result?dry_run=true", other), ("/reopen", WHY)]:
        assert cup.refused(403, semi + route, body, token=cup.referee)["rule"] == "ALL-6"
    cup.refused(403, f"{semi}/result", {"winner": cup.ids[4]}, token=cup.referee)
    assert cup.get(semi)["winner"] == cup.ids[1]
    assert cup.post(f"{semi}/result", other)["series"]["winner"] == cup.ids[4]
    assert cup.get("/audit")["verified"]


def test_no_referee_undoes_a_final_result_from_its_match_or_from_one_that_feeds_it(api, cup):
    first, second = cup.win(1, 4), cup.win(2, 3)
    cup.enter(3, 2, final=True, **WHY)
    api.refused(403, "POST", f"{second}/rulings", set_result(cup, second, 2), token=cup.referee)
    cup.enter(3, 1, final=True)
    upset = set_result(cup, first, 4) | {"cascade": True}
    api.refused(403, "POST", f"{first}/rulings", upset, token=cup.referee)
    api.post(
        f"{first}/rulings",
        {"type": "foul", "seat": 0, "offence": "noise", "penalty": "warning", **WHY},
        token=cup.referee,
    )
    assert cup.get()["champion"] == cup.ids[3]
    assert len(api.post(f"{first}/rulings", upset)["affected"]) == 1
    assert cup.get("/audit")["verified"]


def test_final_is_the_organizers_alone(cup):
    route = f"/entrants/{cup.ids[4]}"
    assert "`final`" in cup.refused(403, f"{route}/disqualify", {"final": True}, token=cup.referee)["detail"]
    assert "no `final`" in cup.refused(400, f"{route}/withdraw", {"final": True})["detail"]
    assert "no `dispute`" in cup.refused(400, f"{route}/disqualify", {"dispute": "d_1"})["detail"]
    cup.post(f"{route}/disqualify", {"final": True})
    cup.refused(403, f"{route}/reinstate", token=cup.referee)
    assert cup.post(f"{route}/reinstate")["entrant"]["status"] == "registered"


def test_a_dispute_in_a_voided_match_marks_its_series_and_holds_the_final(api, cup):
    match = cup.match(1, 4)
    cup.win(2, 3)
    cup.post(f"/series/{cup.between(1, 4)['id']}/result", {"winner": cup.ids[1]}, token=cup.referee)
    eventually(lambda: api.get(match)["status"] == "void")
    final, id = cup.match(1, 2), dispute(cup, match, by=4)
    assert (cup.between(1, 4)["disputed"], cup.between(1, 2)["held"]) == (True, True)
    assert api.get(final)["status"] == "paused"
    body = {"winner": cup.ids[4], "dispute": id, **WHY}
    assert "in that match" in cup.refused(400, f"/series/{cup.between(1, 4)['id']}/result", body)["detail"]

    # It is an appeal against the result that was entered, and climbs the same ladder.
    dismissal, correction = {"type": "dismiss", "dispute": id, **WHY}, {"winner": cup.ids[4], **WHY}
    result = f"/series/{cup.between(1, 4)['id']}/result"
    assert "is yours" in api.refused(403, "POST", f"{match}/rulings", dismissal, token=cup.referee)["detail"]
    assert "is yours" in cup.refused(403, result, correction, token=cup.referee)["detail"]
    other = cup.post("/referees", {"name": "Other"})["token"]
    api.post(f"{match}/rulings?dry_run=true", dismissal, token=other)
    cup.post(f"{result}?dry_run=true", correction, token=other)

    api.post(f"{match}/rulings", dismissal)
    assert (cup.between(1, 4)["disputed"], cup.between(1, 2)["held"]) == (False, False)
    assert api.get(final)["status"] == "waiting"
    assert "it is final" in cup.refused(403, result, correction, token=other)["detail"]
    assert cup.get("/audit")["verified"]


def test_a_referee_who_was_appealed_against_in_a_match_cannot_get_their_way_from_the_bracket(api, cup):
    match, semi = cup.match(1, 4), f"/series/{cup.between(1, 4)['id']}"
    other = cup.post("/referees", {"name": "Other"})["token"]

    def is_barred():
        for route, body in [("/result", {"winner": cup.ids[4], **WHY}), ("/reopen", WHY)]:
            assert cup.refused(403, semi + route, body, token=cup.referee)["rule"] == "ALL-6"
            cup.post(f"{semi}{route}?dry_run=true", body, token=other)

    ruled = api.post(f"{match}/rulings", set_result(cup, match, 4), token=cup.referee)["receipt"]["version"]
    cup.post(f"{semi}/reopen?dry_run=true", WHY, token=cup.referee)
    appeal = api.post(f"{match}/disputes", {"version": ruled, "claim": "No."}, token=cup.tokens[1])["dispute"]
    is_barred()
    api.post(f"{match}/rulings", set_result(cup, match, 1) | {"dispute": appeal["id"]}, token=other)
    is_barred()


def test_a_heat_plays_on_through_the_dispute_of_an_entrant_who_was_disqualified(api):
    cup = Cup(api, 4, "heats", "yazy_yeights", options={"table_size": 4, "rounds": 1})
    match = f"/v1/matches/{cup.heats()[0]['matches'][0]}"
    eventually(lambda: api.send("POST", f"{match}/ready").is_success)
    cup.post(f"/entrants/{cup.ids[4]}/disqualify", WHY)
    dispute(cup, match, by=4)
    assert (api.get(match)["status"], cup.heats()[0]["disputed"]) == ("playing", True)
    view = api.get(match)
    mover = cup.tokens[cup.seeds[view["seats"][view["waiting_on"][0]]["entrant"]]]
    api.post(f"{match}/moves", api.get(match, token=mover)["legal_moves"][0], token=mover)
    dispute(cup, match, by=3)
    assert api.get(match)["status"] == "paused"
    assert cup.get("/audit")["verified"]


def test_a_disqualified_entrants_dispute_holds_only_if_an_official_says_so_or_it_is_their_appeal(api, cup):
    def queue():
        return [(one["id"], one["holds"]) for one in api.get("/v1/disputes", token=cup.referee)["disputes"]]

    match = cup.win(1, 4)
    cup.win(2, 3)
    version = cup.post(f"/entrants/{cup.ids[4]}/disqualify", WHY)["version"]
    id = dispute(cup, match, by=4)
    assert (cup.between(1, 4)["disputed"], cup.between(1, 2)["held"], queue()) == (True, False, [(id, False)])
    appeal = cup.post("/disputes", {"version": version, "claim": "No."}, token=cup.tokens[4])["dispute"]["id"]
    assert cup.between(1, 2)["held"]
    cup.post("/rulings", {"type": "dismiss", "dispute": appeal, **WHY})
    assert not cup.between(1, 2)["held"]
    cup.post("/rulings", {"type": "hold", "dispute": id, **WHY}, token=cup.referee)
    assert (cup.between(1, 2)["held"], queue()) == (True, [(id, True)])
    assert api.get(cup.match(1, 2))["status"] == "paused"
    api.post(f"{match}/rulings", {"type": "dismiss", "dispute": id, **WHY})
    assert (cup.between(1, 2)["held"], queue()) == (False, [])
    assert cup.get("/audit")["verified"]


def test_an_appeal_of_a_disqualification_holds_and_is_upheld_by_reinstating(api, cup):
    cup.win(2, 3)
    route = f"/entrants/{cup.ids[4]}"
    version = cup.post(f"{route}/disqualify", WHY, token=cup.referee)["version"]
    id = cup.post("/disputes", {"version": version, "claim": "Not me."}, token=cup.tokens[4])["dispute"]["id"]
    assert cup.between(1, 2)["held"]
    cup.refused(403, f"{route}/reinstate", {"dispute": id, **WHY}, token=cup.referee)
    cup.post(f"{route}/reinstate", {"dispute": id, **WHY})
    assert (cup.between(1, 4)["status"], cup.series(held=True)) == ("ready", [])
    for again in ("disqualify", "withdraw"):
        cup.refused(403, f"{route}/{again}", WHY, token=cup.referee)
    assert cup.get("/audit")["verified"]


def test_the_queue_has_the_cases_of_every_event_oldest_first(api, cup):
    lone, tokens = api.new_match()
    other = Cup(api, 2)
    series = other.enter(1, 2)["series"]["id"]
    ids = [
        dispute(cup, cup.match(1, 4), by=4),
        other.post("/disputes", {"series": series, "claim": "No."}, token=other.tokens[2])["dispute"]["id"],
        api.post(f"{lone}/disputes", {"version": 1, "claim": "No."}, token=tokens[0])["dispute"]["id"],
    ]
    queue = api.get("/v1/disputes?limit=1000")["disputes"]
    assert [(one["id"], one["tournament"]) for one in queue[-3:]] == list(
        zip(ids, (cup.id, other.id, None), strict=True)
    )
    page = api.get(f"/v1/disputes?limit={len(queue) - 1}")
    assert [one["id"] for one in api.get(f"/v1/disputes?after={page['next']}")["disputes"]] == ids[2:]
    assert [one["id"] for one in api.get("/v1/disputes", token=cup.referee)["disputes"]] == ids[:1]
    api.refused(403, "GET", "/v1/disputes", token=cup.tokens[4])
    api.refused(400, "GET", "/v1/disputes?after=nonsense")
