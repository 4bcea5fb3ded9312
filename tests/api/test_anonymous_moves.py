from tests.support.client import ORGANIZER


def test_a_disputed_redraw_is_shown_to_the_official_and_not_to_a_rival(api):
    path, tokens = api.new_match("orbs", ["Ada", "Bo", "Cy"])
    version = api.post(f"{path}/moves", {"type": "redraw"}, token=tokens[2])["match"]["version"]
    api.post(f"{path}/disputes", {"version": version, "claim": "Whose was that?"}, token=tokens[0])

    (rivals,) = api.get(f"{path}/audit", token=tokens[0])["disputes"]
    assert rivals["entry"]["actor"] == {"role": "player", "id": None, "for_seat": None}
    assert rivals["entry"]["events"] == [{"type": "hand_redrawn", "seat": None, "cards": None}]
    assert rivals["after"] == rivals["before"] | {"version": version}

    (officials,) = api.get(f"{path}/audit", token=ORGANIZER)["disputes"]
    assert officials["entry"]["text"].startswith("Cy buys a new hand: ")
    assert officials["after"]["scores"] == [15, 15, 10]
