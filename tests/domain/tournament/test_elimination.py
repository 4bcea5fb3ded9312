import pytest

from domain.refusal import Refusal
from domain.tournament import commands as c
from domain.tournament.standings import champion
from domain.tournament.titles import round_title
from tests.support.brackets import Event, pairs, played

# What brackets-manager 1.11.1 gives when the better seed always wins, round by round and without byes.
REFERENCE = {
    3: "2-3 / 1-2",
    4: "1-4 2-3 / 1-2",
    5: "4-5 / 1-4 2-3 / 1-2",
    6: "4-5 3-6 / 1-4 2-3 / 1-2",
    7: "4-5 2-7 3-6 / 1-4 2-3 / 1-2",
    8: "1-8 4-5 2-7 3-6 / 1-4 2-3 / 1-2",
    9: "8-9 / 1-8 4-5 2-7 3-6 / 1-4 2-3 / 1-2",
    10: "8-9 7-10 / 1-8 4-5 2-7 3-6 / 1-4 2-3 / 1-2",
    11: "8-9 7-10 6-11 / 1-8 4-5 2-7 3-6 / 1-4 2-3 / 1-2",
    12: "8-9 5-12 7-10 6-11 / 1-8 4-5 2-7 3-6 / 1-4 2-3 / 1-2",
    13: "8-9 4-13 5-12 7-10 6-11 / 1-8 4-5 2-7 3-6 / 1-4 2-3 / 1-2",
    14: "8-9 4-13 5-12 7-10 3-14 6-11 / 1-8 4-5 2-7 3-6 / 1-4 2-3 / 1-2",
    15: "8-9 4-13 5-12 2-15 7-10 3-14 6-11 / 1-8 4-5 2-7 3-6 / 1-4 2-3 / 1-2",
    16: "1-16 8-9 4-13 5-12 2-15 7-10 3-14 6-11 / 1-8 4-5 2-7 3-6 / 1-4 2-3 / 1-2",
}


@pytest.mark.parametrize("size", REFERENCE)
def test_single_elimination_pairs_like_the_reference(size):
    event = Event("single_elimination", size).play_out()
    rounds = {}
    for series in played(event):
        rounds.setdefault(series.round, []).append("{}-{}".format(*pairs([series])[0]))
    assert " / ".join(" ".join(round) for round in rounds.values()) == REFERENCE[size]
    assert champion(event.state) == "1"


def test_ranks_are_shared_by_those_who_went_out_together():
    assert list(Event("single_elimination", 8).play_out().ranks().values()) == [1, 2, 3, 3, 5, 5, 5, 5]
    assert list(Event("double_elimination", 8).play_out().ranks().values()) == [1, 2, 3, 4, 5, 5, 7, 7]


def test_third_place_parts_the_semifinal_losers_and_is_played_before_the_final():
    event = Event("single_elimination", 4, third_place=True)
    event.play_round()
    assert pairs(event.live()) == [(3, 4), (1, 2)]
    event.beat(1, 2)
    assert event.state.status == "running"
    event.beat(4, 3)
    assert event.ranks() == {1: 1, 2: 2, 4: 3, 3: 4}
    assert event.state.status == "finished"


def test_a_bye_opens_no_match_however_long_the_series():
    event = Event("single_elimination", 3, game="pebble_poking", matches_per_series=5)
    bye, semifinal, final = event.state.all_series()
    assert (bye.result.outcome, bye.result.winner, bye.matches) == ("bye", "1", ())
    assert final.seats == ("1", None)
    assert len(semifinal.matches) == 1


def test_the_loser_of_three_reaches_the_losers_final_without_waiting_on_a_bye():
    event = Event("double_elimination", 3)
    event.beat(2, 3)
    assert event.where(bracket="losers")[-1].seats == (None, "3")


@pytest.mark.parametrize("size", range(2, 17))
def test_double_elimination_has_the_reference_counts_and_no_more_rematches(size):
    event = Event("double_elimination", size).play_out()
    met = pairs(played(event))
    assert len(met) == 2 * size - 2
    assert len(met) - len(set(met)) <= 2
    assert event.where(is_reset=True)[0].result.outcome == "not_needed"
    assert champion(event.state) == "1"


@pytest.mark.parametrize("size", range(2, 17))
@pytest.mark.parametrize("reset", [True, False])
def test_the_reset_is_played_when_the_losers_champion_wins_the_first_final(size, reset):
    event = Event("double_elimination", size, reset=reset)
    while event.live()[0].bracket != "final":
        event.play_round()
    event.beat(2, 1)
    event.play_out()
    assert len(played(event)) == 2 * size - 2 + reset
    assert champion(event.state) == ("1" if reset else "2")


def test_losers_are_placed_away_from_those_they_have_met():
    event = Event("double_elimination", 8).play_out()
    assert sorted(pairs(event.where(bracket="losers", round=2))) == [(3, 5), (4, 6)]
    before_losers_final = pairs(played(event))[:-2]
    assert len(set(before_losers_final)) == len(before_losers_final)


def test_one_disqualification_forfeits_in_both_brackets():
    event = Event("double_elimination", 4)
    event.beat(2, 3)
    event.do(c.Disqualify("4"))
    forfeits = [(s.bracket, s.result.outcome, s.result.winner) for s in event.state.series_of("4")]
    assert forfeits == [("winners", "forfeit", "1"), ("losers", "forfeit", "3")]


def test_a_double_no_show_gives_the_next_opponent_a_walkover():
    event = Event("single_elimination", 4, third_place=True)
    event.do(c.EnterResult(event.between(1, 4).id, None, forfeit=True))
    event.beat(3, 2)
    assert (event.state.status, champion(event.state)) == ("finished", "3")
    assert event.ranks() == {3: 1, 2: 2, 1: 3, 4: 3}


def test_a_double_no_show_costs_each_side_one_of_two_lives():
    event = Event("double_elimination", 8)
    event.do(c.EnterResult(event.between(1, 8).id, None, forfeit=True))
    event.play_out()
    assert [s.bracket for s in event.state.series_of("8")][:2] == ["winners", "losers"]
    assert [s.bracket for s in event.state.series_of("1")][:2] == ["winners", "losers"]
    assert event.where(bracket="winners", round=2)[0].result.outcome == "bye"
    assert champion(event.state) == "1"


def test_nobody_is_champion_of_a_final_that_nobody_came_to():
    event = Event("single_elimination", 2)
    event.do(c.EnterResult(event.between(1, 2).id, None, forfeit=True))
    assert (event.state.status, champion(event.state)) == ("finished", None)


def test_an_elimination_takes_no_draw():
    event = Event("single_elimination", 2)
    with pytest.raises(Refusal, match="needs a winner"):
        event.do(c.EnterResult(event.between(1, 2).id, None))


def test_rounds_have_their_own_lengths_and_titles():
    lengths = {"1": 3, "losers:2": 7, "final": 5, "semifinal": 9, "third_place": 11}

    def rounds(event):
        return {round_title(event.state, series): series.best_of for series in event.state.all_series()}

    assert rounds(Event("single_elimination", 16, third_place=True, matches_by_round=lengths)) == {
        "Round of 16": 3,
        "Quarterfinal": 1,
        "Semifinal": 9,
        "Third place": 11,
        "Final": 5,
    }
    assert rounds(Event("double_elimination", 4, matches_by_round=lengths)) == {
        "Winners semifinal": 3,
        "Losers semifinal": 1,
        "Winners final": 1,
        "Losers final": 7,
        "Grand final": 5,
        "Grand final reset": 5,
    }
