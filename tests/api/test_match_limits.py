"""A limit as a caller meets it."""


def test_one_more_than_the_limit_is_refused_with_its_number_and_changes_nothing(api):
    path, _ = api.new_match()
    token = [api.post(f"{path}/seats/0/token")["token"] for _ in range(100)][-1]
    problem = api.refused(409, "POST", f"{path}/seats/0/token")
    assert (problem["code"], problem["limit"]) == ("limit_reached", 100)
    assert api.post(f"{path}/moves", {"type": "resign"}, token=token)["match"]["status"] == "finished"
    assert api.get(f"{path}/audit")["verified"]
