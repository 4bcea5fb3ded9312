"""Seeded acts of every role over HTTP. Where match and bracket differ, the audit says who decided so."""

import os
import random

import pytest

from tests.support.tournaments import Cup

WHY = {"reason": "Because.", "cascade": True}


@pytest.mark.parametrize("seed", range(int(os.environ.get("CAIRN_RUNS", "2"))))
def test_where_match_and_bracket_differ_the_audit_names_who_decided_so(api, seed):
    dice, cup = (
        random.Random(seed),
        Cup(api, 4, ["single_elimination", "round_robin"][seed % 2], "pebble_poking"),
    )
    officials = {name: cup.post("/referees", {"name": name})["token"] for name in ("Rae", "Rex")}
    officials["organizer"] = api.server.organizer_key
    # By series: who last entered its result, as the test saw it.
    entered_by, differences = {}, 0

    for _ in range(25):
        name, token = dice.choice(sorted(officials.items()))
        series = dice.choice([one for one in cup.series() if all(one["entrants"])])
        route, seat = f"{cup.path}/series/{series['id']}", dice.randrange(2)
        player, match = (
            cup.tokens[cup.seeds[series["entrants"][seat]]],
            f"/v1/matches/{[None, *series['matches']][-1]}",
        )
        final = name == "organizer" and dice.random() < 0.3
        acts = [
            (f"{match}/rulings", {"type": "set_result", "winners": [seat], **WHY}, token),
            (f"{route}/result", {"winner": series["entrants"][seat], "final": final, **WHY}, token),
            (f"{route}/reopen", WHY, token),
            (f"{match}/disputes", {"version": 1, "claim": "No."}, player),
            (f"{cup.path}/disputes", {"series": series["id"], "claim": "No."}, player),
        ]
        weights = [4, 4 * (series["status"] == "finished") + 0.5, 0.5, 0.5, 1]
        for one in api.get("/v1/disputes", token=officials["Rae"])["disputes"]:
            where = f"/v1/matches/{one['match']}" if one["match"] else cup.path
            acts.append(
                (f"{where}/rulings", {"type": "dismiss", "dispute": one["id"], "reason": "No."}, token)
            )
            weights.append(3)
        ((path, body, sender),) = dice.choices(acts, weights)
        status = api.send("POST", path, body, token=sender).status_code
        assert status in (200, 201, 403, 404, 409), (path, body)
        if status == 200 and path.endswith("/result"):
            entered_by[series["id"]] = name

        if differing := [one["id"] for one in cup.series() if _differs_from_its_match(api, one)]:
            audit = cup.get("/audit")
            by = {one["series"]: one["by"] for one in audit["story"]["differences"]}
            told = {id: "organizer" if by[id]["role"] == "organizer" else by[id]["name"] for id in differing}
            assert (told, audit["verified"]) == ({id: entered_by[id] for id in differing}, True)
            differences += 1
    assert differences or seed > 1


def _differs_from_its_match(api, series):
    if not (series["matches"] and series["winner"]):
        return False
    match = api.get(f"/v1/matches/{series['matches'][-1]}")
    return [match["seats"][seat]["entrant"] for seat in match["result"]["winners"]] != [series["winner"]]
