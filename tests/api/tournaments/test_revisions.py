"""An official who acts on an old view of a series is told so, and changes nothing."""

from tests.support.tournaments import Cup


def test_a_result_meant_for_an_open_series_does_not_replace_another(api):
    cup = Cup(api, 4)
    seen = cup.between(1, 4)
    entered = cup.enter(1, 4, revision=seen["revision"])["series"]
    assert entered["revision"] > seen["revision"]

    late = {"reason": "From the other desk", "revision": seen["revision"]}
    for route, body in (("result", {"winner": cup.ids[4], **late}), ("reopen", late)):
        for query in ("", "?dry_run=true"):
            problem = cup.refused(409, f"/series/{seen['id']}/{route}{query}", body)
            assert (problem["code"], problem["revision"]) == ("stale_view", entered["revision"])
    assert cup.between(1, 4) == entered

    reopened = cup.post(f"/series/{seen['id']}/reopen", late | {"revision": entered["revision"]})
    assert reopened["series"]["revision"] > entered["revision"]


def test_new_entrants_make_a_view_stale_and_a_call_to_a_station_does_not(api):
    cup = Cup(api, 4)
    cup.enter(1, 4)
    cup.enter(2, 3)
    final = cup.between(1, 2)
    cup.post("/stations", {"stations": [{"name": "Stage"}]})
    assert (cup.between(1, 2)["station"], cup.between(1, 2)["revision"]) == ("Stage", final["revision"])

    cup.enter(3, 2, reason="The sheet was misread")
    body = {"winner": cup.ids[1], "revision": final["revision"]}
    assert cup.refused(409, f"/series/{final['id']}/result", body)["code"] == "stale_view"
