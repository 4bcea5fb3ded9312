"""Each voided match opens another, and that has a limit too."""

from tests.support.tournaments import Cup


def test_a_series_is_replayed_by_rulings_only_so_often_and_can_still_be_won(api):
    cup = Cup(api, 2, game="pebble_poking")
    void = {"type": "void", "reason": "Again."}
    for _ in range(100):
        api.post(f"{cup.match(1, 2)}/rulings", void)
    problem = api.refused(409, "POST", f"{cup.match(1, 2)}/rulings", void)
    assert (problem["code"], problem["limit"]) == ("limit_reached", 100)
    api.post(f"{cup.match(1, 2)}/rulings", {"type": "forfeit", "seats": [0], "reason": "Enough."})
    assert cup.get()["status"] == "finished"
