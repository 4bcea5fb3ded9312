import pytest

from domain.refusal import Refusal
from tests.support.client import eventually
from tests.support.exports import verified
from tests.support.matches import Bench

JAILER, OTHER_JAILER, RED, RED_MATE, BLUE = [0, 0], [0, 1], [1, 0], [1, 1], [2, 0]
PLACES = {"spot": "the old oak", "jail": "Kim's porch", "bases": ["the slide"]}


def field(**settings):
    return Bench("jailers", 3, {"rosters": [2, 2, 1], **settings})


def enter(bench, type, person, at_ms=None, **fields):
    bench.move(None, type, person=person, at_ms=at_ms, **fields)
    return bench.view()["state"]


def refused(bench, *move, **fields):
    with pytest.raises(Refusal) as caught:
        enter(bench, *move, **fields)
    return caught.value.rule


def carrying(**settings):
    bench = field(**settings)
    enter(bench, "pick_up", RED, 1000)
    return bench


def trip(bench, person, at_ms):
    for type in ("pick_up", "reach_base", "return_item"):
        enter(bench, type, person, at_ms)
    return bench.view()


def test_ju1_three_round_trips_win():
    bench = field()
    views = [trip(bench, BLUE, at_ms) for at_ms in (0, 10_000, 20_000)]
    assert [view["scores"] for view in views] == [[0, 0, 1], [0, 0, 2], [0, 0, 3]]
    assert [view["result"] for view in views] == [
        None,
        None,
        {"winners": [2], "ranks": [3, 2, 1], "reason": "points"},
    ]


def test_ju1_a_trip_has_its_order_and_one_carrier():
    bench = field()
    assert refused(bench, "pick_up", JAILER) == refused(bench, "reach_base", RED) == "JU-1"
    enter(bench, "pick_up", RED)
    assert refused(bench, "return_item", RED) == refused(bench, "pick_up", BLUE, 60_000) == "JU-1"
    assert refused(bench, "reach_base", RED_MATE) == "JU-1"
    enter(bench, "reach_base", RED)
    assert refused(bench, "reach_base", RED) == refused(bench, "return_item", RED_MATE) == "JU-1"


def test_ju2_only_the_carriers_arrest_costs_a_point():
    bench = carrying()
    state = enter(bench, "tag", JAILER, target=RED_MATE)
    assert (state["jailed"], state["holder"], state["points"]) == ([RED_MATE], RED, [0, 0, 0])
    assert refused(bench, "tag", JAILER, target=RED_MATE) == "JU-2"
    assert refused(bench, "tag", JAILER, target=OTHER_JAILER) == "JU-2"
    state = enter(bench, "tag", JAILER, target=RED)
    assert (state["jailed"], state["holder"], state["points"]) == ([RED_MATE, RED], None, [0, -1, 0])


@pytest.mark.parametrize(("taker", "base_reached"), [(RED_MATE, True), (BLUE, False)])
def test_ju3_a_teammate_carries_on_and_a_rival_starts_anew(taker, base_reached):
    bench = carrying()
    enter(bench, "reach_base", RED)
    state = enter(bench, "tag", taker, 5000, target=RED)
    assert (state["holder"], state["base_reached"], state["jailed"]) == (taker, base_reached, [])


def test_ju3_a_tag_on_anyone_else_is_refused():
    bench = carrying()
    for person, target in [(BLUE, RED_MATE), (BLUE, JAILER), (RED, BLUE), (RED, RED)]:
        assert refused(bench, "tag", person, 9000, target=target) == "JU-3"


@pytest.mark.parametrize("late", [0, 1])
def test_ju4_each_new_carrier_has_3000_ms(late):
    bench = carrying()
    enter(bench, "reach_base", RED, 2000)
    assert (
        refused(bench, "tag", BLUE, 3999, target=RED)
        == refused(bench, "tag", RED_MATE, 3999, target=RED)
        == "JU-4"
    )
    enter(bench, "tag", BLUE, 4000 + late, target=RED)
    assert refused(bench, "tag", RED, 6999 + late, target=BLUE) == "JU-4"
    assert enter(bench, "tag", RED, 7000 + late, target=BLUE)["holder"] == RED


def test_ju4_jailers_need_not_wait():
    assert enter(carrying(), "tag", JAILER, 1000, target=RED)["jailed"] == [RED]


@pytest.mark.parametrize("late", [0, 1])
@pytest.mark.parametrize("way_back", ["scored", "arrested", "left"])
def test_ju5_every_return_starts_a_wait_of_10000_ms(way_back, late):
    bench = carrying()
    bench.wait(seconds=2)
    if way_back == "scored":
        enter(bench, "reach_base", RED)
        enter(bench, "return_item", RED)
    elif way_back == "arrested":
        enter(bench, "tag", JAILER, target=RED)
    else:
        bench.move(1, "resign")
    assert refused(bench, "pick_up", BLUE, 11_999) == "JU-5"
    bench.wait(milliseconds=9999)
    assert refused(bench, "pick_up", BLUE) == "JU-5"
    bench.wait(milliseconds=1 + late)
    assert enter(bench, "pick_up", BLUE)["holder"] == BLUE


def test_ju6_a_jailbreak_frees_every_team():
    bench = field()
    assert refused(bench, "jailbreak", RED) == "JU-6"
    enter(bench, "tag", JAILER, target=RED)
    enter(bench, "tag", JAILER, target=BLUE)
    assert refused(bench, "jailbreak", JAILER) == "JU-6"
    for type in ("jailbreak", "pick_up", "reach_base", "return_item"):
        assert refused(bench, type, RED) == "JU-6"
    enter(bench, "pick_up", RED_MATE)
    assert refused(bench, "tag", BLUE, 5000, target=RED_MATE) == "JU-6"
    assert enter(bench, "jailbreak", RED_MATE)["jailed"] == []


def test_ju7_the_jailers_win_with_everyone_in_jail():
    bench = field()
    trip(bench, BLUE, 0)
    for target in (BLUE, RED, RED_MATE):
        assert bench.view()["result"] is None
        enter(bench, "tag", JAILER, target=target)
    assert bench.view()["result"] == {"winners": [0], "ranks": [1, 3, 2], "reason": "all_jailed"}


def test_ju7_the_jailers_win_when_the_last_free_team_leaves():
    bench = field()
    enter(bench, "tag", JAILER, target=BLUE)
    bench.move(1, "resign")
    assert bench.view()["result"] == {"winners": [0], "ranks": [1, 3, 2], "reason": "all_jailed"}


def test_ju7_the_jailers_zero_does_not_beat_a_teams_debt():
    bench = Bench("jailers", 2, {"move_limit": 2})
    enter(bench, "pick_up", RED)
    enter(bench, "tag", JAILER, target=RED)
    assert (bench.view()["scores"], bench.view()["result"]["winners"]) == ([0, -1], [1])


def test_ju7_the_teams_play_on_without_the_jailers():
    bench = field()
    bench.move(0, "resign")
    assert refused(bench, "tag", JAILER, target=RED) == "ALL-3"
    assert trip(bench, RED, 0)["scores"] == [0, 1, 0]


def test_ju7_jailers_who_have_left_cannot_win():
    bench = Bench("jailers", 4, {"rosters": [1, 1, 1, 1]})
    trip(bench, BLUE, 0)
    enter(bench, "tag", JAILER, target=RED)
    enter(bench, "tag", JAILER, target=BLUE)
    bench.move(0, "resign")
    bench.move(3, "resign")
    assert bench.view()["result"] == {"winners": [2], "ranks": [4, 2, 1, 3], "reason": "all_jailed"}


def test_ju8_a_base_keeps_its_distance():
    assert field(base_distances_m=[10, 10.5]).view()["settings"]["base_distances_m"] == [10, 10.5]
    assert field(base_distances_m=[2, 3], min_base_distance_m=2).view()["status"] == "playing"
    with pytest.raises(Refusal, match=r"team 2 is 9\.99 m") as caught:
        field(base_distances_m=[10, 9.99])
    assert caught.value.rule == "JU-8"
    with pytest.raises(Refusal, match=r"is 9\.9999999 m from the spot, and must be at least 10 m"):
        field(base_distances_m=[10, 9.9999999])


def test_ju9_the_clock_never_goes_back_and_people_must_exist():
    bench = carrying()
    assert refused(bench, "reach_base", RED, 999) == "JU-9"
    for nobody in ([1, 2], [3, 0], [-1, 0], [1, -1]):
        assert refused(bench, "pick_up", nobody) == refused(bench, "tag", JAILER, target=nobody) == "JU-9"
    assert enter(bench, "reach_base", RED)["clock_ms"] == 1000


@pytest.mark.parametrize("at_ms", [-1, 1_800_000_000_000, 10**40])
def test_ju9_a_time_that_is_not_on_the_match_clock_is_refused(at_ms):
    assert refused(field(), "pick_up", RED, at_ms) == "JU-9"


def test_a_listed_move_is_good_after_a_year_of_play():
    bench = field()
    bench.wait(days=400)
    enter(bench, "pick_up", RED)
    bench.move(None, bench.view(official=True)["legal_moves"][-1])
    assert bench.view()["state"]["holder"] == BLUE


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"rosters": []}, "each of the 3 seats"),
        ({"rosters": [2, 2]}, "each of the 3 seats"),
        ({"rosters": [2, 0, 1]}, "Team 1 must have"),
        ({"rosters": [101, 1, 1]}, "The Jailers must have"),
        ({"base_distances_m": [20]}, "one value for each team"),
        ({"places": PLACES}, "one value for each team"),
    ],
)
def test_settings_that_make_no_game_are_refused(settings, cause):
    with pytest.raises(Refusal, match=cause):
        field(**settings)


def test_all7_only_a_team_can_be_given_a_point():
    bench = Bench("jailers")
    bench.rule("foul", seat=0, offence="shoving", penalty="point")
    assert bench.view()["scores"] == [0, 1]
    with pytest.raises(Refusal) as caught:
        bench.rule("foul", seat=1, offence="shoving", penalty="point")
    assert caught.value.rule == "ALL-7"


def test_only_an_official_enters_what_happens(api):
    path, tokens = api.new_match("jailers", turn_seconds=5)
    move = {"type": "pick_up", "person": RED}
    api.refused(403, "POST", f"{path}/moves", move, token=tokens[1])
    api.refused(400, "POST", f"{path}/moves", {**move, "seat": 1})
    assert api.post(f"{path}/moves", move)["match"]["deadline"] is None


def test_listed_moves_are_good_at_once_despite_the_timers(api):
    path, _ = api.new_match("jailers", settings={"rosters": [1, 1]})
    view = api.get(path)
    while view["legal_moves"]:
        view = api.post(f"{path}/moves", view["legal_moves"][-1])["match"]
    assert view["scores"] == [0, 3]


def check_places(api, path):
    assert api.get(path, token=None)["settings"]["places"] == PLACES
    api.post(f"{path}/moves", {"type": "pick_up", "person": RED})
    assert api.get(f"{path}/log")["entries"][-1]["text"].endswith(
        "#1 takes the item from the spot (the old oak)."
    )
    assert api.play(path)[-1]["match"]["result"]["winners"] == [0]
    export = api.get(f"{path}/export")
    verified(export)
    assert "porch" in str(export["texts"]) and "porch" not in str(export["entries"])


def test_places_are_shown_and_stay_out_of_the_log(api):
    check_places(api, api.new_match("jailers", settings={"places": PLACES})[0])


def test_a_tournament_of_jailers_keeps_its_places_and_takes_the_jailers_win(api):
    cup = {"name": "Yard", "game": "jailers", "format": "single_elimination", "settings": {"places": PLACES}}
    path = f"/v1/tournaments/{api.post('/v1/tournaments', cup)['id']}"
    api.post(f"{path}/entrants", {"entrants": [{"name": "Ada"}, {"name": "Bo"}]})
    api.post(f"{path}/start")
    (match,) = eventually(lambda: api.get(f"{path}/bracket")["series"][0]["matches"])
    jailers = api.post(f"/v1/matches/{match}/ready")["match"]["seats"][0]["entrant"]
    check_places(api, f"/v1/matches/{match}")
    assert eventually(lambda: api.get(f"{path}/bracket")["series"][0]["winner"]) == jailers
    export = api.get(f"{path}/export")
    verified(export)
    assert "porch" not in str(export["entries"])
