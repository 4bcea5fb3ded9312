"""The organizer's one feed, as a list and live."""

from datetime import UTC, datetime, timedelta

from tests.support.client import eventually
from tests.support.feed import Organizer
from tests.support.postgres import sql
from tests.support.tournaments import Cup


def test_a_read_only_key_hears_a_whole_tournament_in_order_and_no_other_organizers(org, server):
    reader = org.post("/v1/keys", {"name": "Bot", "scope": "read"})["token"]
    Cup(Organizer(server), 2)
    cup = Cup(org, 3, start=False)
    cup.post("/stations", {"stations": [{"name": "Table 1"}]})
    cup.post("/start")
    cup.enter(3, 2, scores=[1, 2])
    cup.enter(1, 3)
    cup.enter(3, 1, reason="Mixed up.")
    assert [(event["type"], event["text"]) for event in org.events()] == [
        ("tournament.started", "Cup starts with 3 entrants."),
        ("series.called", "Cup, Semifinal: Player 2 and Player 3, it is your time to play at Table 1."),
        ("series.finished", "Cup, Semifinal: Player 3 beats Player 2 2–1."),
        ("series.called", "Cup, Final: Player 1 and Player 3, it is your time to play at Table 1."),
        ("series.finished", "Cup, Final: Player 1 beats Player 3."),
        ("tournament.finished", "Player 1 wins Cup."),
        ("series.corrected", "Cup, Final: the result is corrected. Player 3 beats Player 1."),
        ("tournament.finished", "After a correction, Player 3 wins Cup."),
    ]
    page = org.get("/v1/events?limit=5", token=reader)
    rest = org.get(f"/v1/events?after={page['next']}", token=reader)
    events = page["events"] + rest["events"]
    assert (events, rest["next"]) == (org.events(), None)
    assert [event["id"] for event in events] == [f"1-{number}" for number in range(1, 9)]
    final, corrected = cup.between(1, 3), events[6]
    assert (corrected["tournament"], corrected["url"]) == (cup.id, f"{server.url}/t/{cup.id}")
    assert corrected["at"] == cup.get("/log")["entries"][-1]["at"]
    assert corrected["data"] == {
        "tournament_name": "Cup",
        "version": cup.get()["version"],
        "series": final["id"],
        "title": "Final",
        "stage": 1,
        "round": 2,
        "revision": final["revision"],
        "entrants": [
            {"id": cup.ids[seed], "name": f"Player {seed}", "external_id": None, "player": None}
            for seed in (1, 3)
        ],
        "outcome": "played",
        "winner": cup.ids[3],
        "decided_by": "hand",
        "previous": {"outcome": "played", "winner": cup.ids[1], "decided_by": "hand"},
    }


def test_the_live_feed_resumes_where_it_was_left(org):
    cup = Cup(org, 4)
    first = org.events()
    with org.feed("/v1/events/live") as whole, org.feed("/v1/events/live?after=now") as new:
        assert [next(whole) for _ in first] == [(event["id"], event) for event in first]
        cup.enter(1, 4)
        assert next(whole) == next(new) == ("1-4", org.events()[3])
    cup.enter(2, 3)
    with org.feed("/v1/events/live?after=now", headers={"Last-Event-ID": "1-4"}) as resumed:
        assert [next(resumed)[1]["type"] for _ in range(2)] == ["series.finished", "series.called"]
    for cursor in ("1-7", "2-1", "seven"):
        org.refused(400, "GET", f"/v1/events?after={cursor}")
        org.refused(400, "GET", "/v1/events/live", headers={"Last-Event-ID": cursor})


def test_a_match_tells_of_disputes_and_rulings_and_not_of_moves(org):
    path, tokens = org.new_match()
    org.play(path, moves=3)
    assert org.events() == []
    dispute = org.post(f"{path}/disputes", {"version": 4, "claim": "Cocked die."}, token=tokens[1])[
        "dispute"
    ]["id"]
    org.post(f"{path}/rulings", {"type": "dismiss", "dispute": dispute, "reason": "It lay flat."})
    raised, ruled = org.events()
    assert raised["text"] == "The match of Ada and Bo: Bo disputes entry 4: “Cocked die.”"
    assert ruled["text"] == "The match of Ada and Bo: Organizer Olga dismisses the dispute: “It lay flat.”"
    assert (raised["type"], ruled["type"], ruled["tournament"]) == ("dispute.raised", "ruling.made", None)
    assert raised["data"]["dispute"] == ruled["data"]["dispute"] == dispute
    assert ruled["url"].endswith(path.replace("/v1/matches", "/m"))
    org.post(f"{path}/erase", {"version": raised["data"]["version"]})
    assert "Cocked" not in str(org.events())


def test_a_forfeit_on_time_is_a_ruling_and_then_a_result(org):
    cup = Cup(org, 2, game="pebble_poking", options={"ready_seconds": 1})
    match = cup.match(1, 2)
    org.post(f"{match}/ready", token=cup.tokens[1])
    eventually(lambda: cup.get()["status"] == "finished")
    assert sorted(org.texts()[2:]) == [
        "Cup, Final: Player 1 beats Player 2 by forfeit.",
        "Cup, match of Player 1 and Player 2: Time runs out for Player 2.",
        "Player 1 wins Cup.",
    ]
    assert match.endswith(org.events()[1]["data"]["match"])


def test_external_ids_are_given_until_their_entrant_is_erased(org):
    cup = Cup(org, 0, start=False, options={"sign_up": "open"})
    ana = org.post("/v1/players", {"name": "Ana Secret", "external_id": "ana-77"})
    entrant = cup.post("/sign-ups", token=ana["token"])["entrant"]
    (bo,) = cup.post("/entrants", {"entrants": [{"name": "Bo Secret", "external_id": "bo-88"}]})["entrants"]
    cup.post("/start")
    signed_up, _, called = org.events()
    assert (signed_up["type"], signed_up["text"]) == ("sign_up.received", "Cup: Ana Secret signs up.")
    assert {one["name"]: (one["external_id"], one["player"]) for one in called["data"]["entrants"]} == {
        "Ana Secret": ("ana-77", ana["id"]),
        "Bo Secret": ("bo-88", None),
    }
    for id in (entrant, bo["id"]):
        cup.post(f"/entrants/{id}/name", {"name": None})
    stored = sql(org.server.database_url, "SELECT * FROM notices WHERE organizer = $1", org.id)
    assert len(stored) == 3
    for secret in ("Secret", "ana-77", "bo-88", ana["id"]):
        assert secret not in str(org.events()) + str([tuple(row) for row in stored])


def test_a_calendar_calls_a_round_as_it_opens_and_says_when_it_is_overdue(org):
    tomorrow = datetime.now(UTC) + timedelta(days=1)
    schedule = {"first_round_at": tomorrow.isoformat(), "round_seconds": 86_400}
    cup = Cup(org, 4, "round_robin", options={"schedule": schedule})
    assert len(org.events()) == 1
    opens = datetime.now(UTC) + timedelta(seconds=0.3)
    window = {"opens_at": opens.isoformat(), "closes_at": (opens + timedelta(seconds=0.3)).isoformat()}
    cup.post(f"/series/{cup.between(1, 4)['id']}/schedule", window)
    eventually(lambda: cup.between(1, 4)["overdue"])
    _, called, overdue = org.events()
    assert (called["type"], overdue["type"]) == ("series.called", "series.overdue")
    assert datetime.fromisoformat(called["at"]) >= opens
    assert called["data"]["closes_at"] == cup.between(1, 4)["closes_at"]
    assert overdue["text"].startswith(
        "Cup, Round 1: Player 1 and Player 4 are overdue. They were to play by 2"
    )


def test_heats_are_called_and_ranked(org):
    cup = Cup(org, 3, "heats", options={"table_size": 3, "rounds": 1})
    (heat,) = cup.heats()
    cup.rank(heat)
    _, called, finished, _ = org.events()
    assert (called["type"], called["data"]["heat"], len(called["data"]["entrants"])) == (
        "heat.called",
        heat["id"],
        3,
    )
    assert finished["text"] == "Cup, Round 1: 1. Player 1, 2. Player 2, 3. Player 3."
    assert (finished["type"], finished["data"]["ranks"]) == ("heat.finished", cup.heats()[0]["ranks"])


def test_a_tournaments_own_disputes_and_rulings_are_told(org):
    cup = Cup(org, 4, options={"self_report": True})
    cup.post(f"/entrants/{cup.ids[4]}/name", {"name": "{0}"})
    series, start = cup.between(1, 4)["id"], org.events()[-1]["id"]
    for seed in (1, 4):
        answer = cup.post(f"/series/{series}/reports", {"winner": cup.ids[seed]}, token=cup.tokens[seed])
    cup.enter(1, 4, reason="The slip says so.")
    cup.post(f"/entrants/{cup.ids[3]}/disqualify", {"reason": "Loaded dice."})
    appeal = {"version": cup.get()["version"], "claim": "Not mine."}
    appeal = cup.post("/disputes", appeal, token=cup.tokens[3])["dispute"]["id"]
    cup.post("/rulings", {"type": "dismiss", "dispute": appeal, "reason": "They were."})
    events = org.events(start)
    assert [(event["type"], event["text"]) for event in events] == [
        (
            "dispute.raised",
            "Cup: The reports of Series 1 (Semifinal) differ: "
            "Player 1 reports that Player 1 won, and {0} reports that {0} won.",
        ),
        (
            "ruling.made",
            "Cup: Organizer Olga rules. Series 1 (Semifinal): entered by hand, Player 1 beats {0}. “The slip says so.”",
        ),
        ("series.finished", "Cup, Semifinal: Player 1 beats {0}."),
        ("ruling.made", "Cup: Organizer Olga rules. Player 3 is disqualified. “Loaded dice.”"),
        ("series.finished", "Cup, Semifinal: Player 2 beats Player 3 by forfeit."),
        ("series.called", "Cup, Final: Player 1 and Player 2, it is your time to play."),
        (
            "dispute.raised",
            "Cup: Player 3 appeals against entry 8, about the place of Player 3 in the tournament. “Not mine.”",
        ),
        (
            "ruling.made",
            "Cup: Organizer Olga rules. The dispute about the place of Player 3 in the tournament is dismissed. "
            "“They were.”",
        ),
        # The appeal held it.
        ("series.called", "Cup, Final: Player 1 and Player 2, it is your time to play."),
    ]
    assert [
        event["data"].get("dispute") for event in events if event["url"].endswith(f"/audit/{cup.id}")
    ] == [
        *[answer["dispute"]["id"]] * 2,
        None,
        *[appeal] * 2,
    ]
    assert (events[1]["data"]["series"], events[1]["data"]["official"]) == (series, "Olga")
    cup.post("/erase", {"version": events[1]["data"]["version"]})
    assert "The slip" not in str(org.events())
