import pytest

from domain.refusal import Code, Refusal
from domain.stream import Actor
from domain.tournament import commands as c
from tests.support.brackets import Event, pairs


def order(event):
    return [entrant.id for entrant in event.state.in_order_of_seed()]


def enter(event, *newcomers):
    return event.do(c.AddEntrants(tuple(c.Newcomer(*new) for new in newcomers)))


def test_given_seeds_keep_their_place_and_the_rest_follow_rating_then_entry():
    event = Event("swiss", 2, start=False)
    enter(event, ("3", 2), ("4", None, 1500), ("5", None, 1900), ("6", 40))
    assert order(event) == ["5", "3", "4", "1", "2", "6"]
    with pytest.raises(Refusal, match="Seed 2 is given to more than one"):
        enter(event, ("7", 2))
    event.do(c.Seed("rating"))
    assert order(event) == ["5", "4", "3", "1", "2", "6"]
    event.do(c.Seed("hand", ("6", "1")))
    event.do(c.Swap(("6", "2")))
    event.do(c.Start())
    assert event.state.seeds() == {"2": 1, "1": 2, "5": 3, "4": 4, "3": 5, "6": 6}


def test_a_draw_follows_from_its_logged_secret_and_spares_the_protected_seeds():
    def draw(secret):
        event = Event("swiss", 12, start=False)
        (seeded,) = event.do(c.Seed("draw", ("7",)), secret=secret)
        assert seeded.secret == secret
        return order(event)

    assert draw("11" * 32) == draw("11" * 32) != draw("22" * 32)
    assert draw("11" * 32)[0] == "7"


def test_the_start_drops_the_absent_before_seeding_and_they_stay_in_the_standings():
    event = Event("single_elimination", 5, start=False, check_in=True)
    for id in "245":
        event.do(c.CheckIn(id), Actor("player", id))
    event.do(c.Start())
    assert event.state.seeds() == {"1": None, "2": 1, "3": None, "4": 2, "5": 3}
    assert event.state.entrants["1"].status == "absent"

    event.do(c.CheckIn("1"))
    assert pairs(event.live()) == [(1, 2), (4, 5)]
    assert event.play_out().ranks() == {1: 1, 4: 2, 2: 3, 5: 3, 3: 5}


@pytest.mark.parametrize("format", ["single_elimination", "double_elimination"])
def test_late_entrants_take_the_byes_whose_holders_have_not_started(format):
    event = Event(format, 5)
    event.beat(4, 5)
    event.beat(2, 3)
    enter(event, ("6",))
    assert (1, 6) in pairs(event.live())
    with pytest.raises(Refusal, match="none is left"):
        enter(event, ("7",))
    assert event.play_out().state.status == "finished"


def test_late_entrants_end_up_where_they_would_have_been_seeded():
    event = Event("double_elimination", 5)
    enter(event, ("6",), ("7",))
    assert [s.seats for s in event.state.all_series()] == [
        s.seats for s in Event("double_elimination", 7).state.all_series()
    ]


def test_a_late_entrant_joins_a_swiss_in_the_next_round_without_points():
    event = Event("swiss", 5)
    enter(event, ("6",))
    assert event.points()[6] == 0
    event.play_round()
    assert sorted(id for pair in pairs(event.live()) for id in pair) == [1, 2, 3, 4, 5, 6]


def test_late_entrants_may_bring_seeds_that_nobody_holds():
    event = Event("swiss", 5)
    with pytest.raises(Refusal, match="Seed 5 is given to more than one"):
        enter(event, ("6", 5))
    enter(event, ("8", None), ("7", 20), ("6", 6))
    assert [event.state.entrants[id].seed for id in "678"] == [6, 7, 8]


def test_nobody_joins_a_round_robin_late():
    with pytest.raises(Refusal, match="fixed at the start"):
        enter(Event("round_robin", 3), ("4",))


@pytest.mark.parametrize(
    "format", ["single_elimination", "double_elimination", "round_robin", "swiss", "groups"]
)
def test_reinstating_at_once_undoes_a_disqualification(format):
    def picture(event):
        return [(series.seats, series.result) for series in event.state.all_series()]

    event = Event(format, 8)
    event.do(c.EnterResult(event.live()[1].id, event.live()[1].seats[0]))
    before = picture(event)
    event.do(c.Disqualify("8"))
    assert picture(event) != before
    event.do(c.Reinstate("8"))
    assert picture(event) == before


def test_a_forfeit_stands_once_later_play_rests_on_it():
    event = Event("double_elimination", 4)
    event.do(c.Withdraw("4"))
    event.beat(2, 3)
    event.beat(1, 2)
    event.do(c.Reinstate("4"))
    assert event.between(1, 4).result.outcome == "forfeit"
    assert pairs(event.live()) == [(3, 4)]


@pytest.mark.parametrize(
    ("actor", "command"),
    [
        (Actor("organizer", "another"), c.Start()),
        (Actor("referee", "ref"), c.Start()),
        (Actor("referee", "stranger"), c.Disqualify("1")),
        (Actor("player", "1"), c.Withdraw("2")),
        (Actor("player", "1"), c.Reinstate("1")),
    ],
)
def test_commands_need_authority(actor, command):
    event = Event("swiss", 4, start=False)
    event.do(c.AddReferee("ref"))
    with pytest.raises(Refusal) as refused:
        event.do(command, actor)
    assert refused.value.code == Code.FORBIDDEN


@pytest.mark.parametrize("format", ["round_robin", "swiss", "groups"])
def test_disqualifying_one_who_had_withdrawn_does_not_rewrite_a_finished_table(format):
    event = Event(format, 6)
    if format == "swiss":
        event.play_round()
        event.play_round()
    else:
        for other in (4, 5, 6):
            event.beat(1, other)
    event.do(c.Withdraw("1"))
    ranks = event.play_out().ranks()
    event.do(c.Disqualify("1"))
    assert event.ranks() == ranks and ranks[1] < 6


def test_one_who_has_left_a_double_elimination_is_not_level_with_those_who_can_still_win():
    event = Event("double_elimination", 3)
    event.do(c.Disqualify("1"))
    assert event.ranks() == {2: 1, 3: 1, 1: 3}
