"""Series whose matches are played here: tallies, rulings, disputes, stations and clocks."""

import pytest

from domain.link import Report
from domain.refusal import Refusal
from domain.stream import SYSTEM
from domain.tournament import commands as c
from domain.tournament import events as e
from domain.tournament.directions import directions_for, redirected
from domain.tournament.draft import voided_series
from domain.tournament.sentences import tell
from tests.support.brackets import Event, pairs

GAME = "pebble_poking"


def wanted(event, one, other):
    return directions_for(event.state, event.between(one, other).matches[-1].slot)


def test_one_match_gives_its_points_and_a_longer_series_counts_matches():
    event = Event("single_elimination", 2, GAME)
    event.win_match(2, 1)
    assert event.between(1, 2).result.scores == (1, 3)

    event = Event("single_elimination", 2, GAME, matches_per_series=5)
    for winner, loser in [(1, 2), (2, 1), (1, 2), (1, 2)]:
        event.win_match(winner, loser)
    series = event.between(1, 2)
    assert (series.result.winner, series.result.scores) == ("1", (3, 1))
    assert [match.entrants[0] for match in series.matches] == ["1", "2", "1", "2"]


def test_a_drawn_match_is_played_again_in_an_elimination_and_stands_in_a_table():
    event = Event("single_elimination", 2, GAME)
    event.report(event.between(1, 2).matches[0], outcome="draw")
    event.win_match(1, 2)
    series = event.between(1, 2)
    assert (series.matches[1].entrants, series.result.scores) == (("2", "1"), (3, 1))

    event = Event("round_robin", 2, GAME, matches_per_series=2)
    event.win_match(1, 2)
    event.win_match(2, 1)
    assert event.points() == {1: 0.5, 2: 0.5}


def test_an_older_or_repeated_report_is_ignored():
    event = Event("single_elimination", 2, GAME)
    match = event.between(1, 2).matches[0]
    (reported, *_) = event.report(match, 1)
    assert event.do(c.TakeReport(reported.report), SYSTEM) == ()
    assert event.do(c.TakeReport(Report("m", match.slot, 2, True, False, None)), SYSTEM) == ()


def test_a_result_by_hand_voids_the_open_match_for_good():
    event = Event("single_elimination", 2, GAME)
    match = event.between(1, 2).matches[0]
    event.report(match)
    event.beat(2, 1)
    assert event.report(match, 1) == ()
    assert (event.between(1, 2).matches, event.between(1, 2).result.winner) == ((), "2")
    assert directions_for(event.state, match.slot).void


def test_a_match_voided_by_a_ruling_is_replaced_until_that_is_overturned():
    event = Event("single_elimination", 2, GAME)
    first = event.between(1, 2).matches[0]
    event.report(first, outcome="void")
    (second,) = event.between(1, 2).standing_matches
    event.report(second, 2)
    assert voided_series(event.report(first)) == [first.slot.series]
    assert [match.slot for match in event.between(1, 2).standing_matches] == [first.slot]


def test_a_ruling_on_an_early_match_keeps_the_later_ones_that_still_count():
    event = Event("single_elimination", 2, GAME, matches_per_series=3)
    for winner, loser in [(1, 2), (2, 1), (2, 1)]:
        event.win_match(winner, loser)
    first = event.between(1, 2).matches[0]
    assert voided_series(event.report(first)) == []
    assert event.state.status == "running"
    event.report(first, 2)
    assert event.between(1, 2).result.scores == (0, 2)
    assert len(event.between(1, 2).matches) == 2


def test_a_ruling_wins_its_race_with_the_next_first_move_and_the_log_says_so():
    event = Event("single_elimination", 4, GAME)
    event.win_match(1, 4)
    event.win_match(2, 3)
    final = event.between(1, 2).matches[0]
    event.report(event.between(1, 4).matches[0], 4)
    assert event.report(final) == (e.VoidedMatchHadStarted(final.slot),)
    assert event.report(final) == ()
    assert event.between(4, 2).status == "ready"


def test_a_dispute_holds_the_dependent_series_that_have_not_started():
    event = Event("double_elimination", 4, GAME)
    event.win_match(1, 4)
    event.win_match(2, 3)
    event.report(event.between(3, 4).matches[0])
    disputed = event.between(1, 4).matches[0]
    event.report(disputed, 1, disputed=True)
    assert (wanted(event, 1, 2).held, wanted(event, 3, 4).held) == (True, False)
    with pytest.raises(Refusal, match="open dispute"):
        event.beat(1, 2)
    event.report(disputed, 1)
    assert not wanted(event, 1, 2).held


def test_a_dispute_holds_the_next_match_of_its_series_and_the_next_swiss_round():
    event = Event("swiss", 4, GAME, matches_per_series=3)
    event.win_match(1, 3)
    first = event.between(1, 3).matches[0]
    event.report(first, 1, disputed=True)
    assert wanted(event, 1, 3).held
    event.beat(1, 3)
    event.beat(2, 4)
    assert event.live() == []
    event.report(first, 1)
    assert pairs(event.live()) == [(1, 2), (3, 4)]


def test_a_pause_reaches_every_open_match_and_a_cancellation_voids_them():
    event = Event("single_elimination", 4, GAME)
    slots = [series.matches[0].slot for series in event.live()]
    for command, held, void in [
        (c.Pause(), True, False),
        (c.Resume(), False, False),
        (c.Cancel(), False, True),
    ]:
        before = event.state
        event.do(command)
        assert redirected(before, event.state) == slots
        assert {(d.held, d.void) for d in (directions_for(event.state, s) for s in slots)} == {(held, void)}


def test_one_station_calls_both_semifinals_before_the_final():
    event = Event("single_elimination", 4, GAME, stations=1)
    called = []
    while at_table := event.where(station="table1"):
        called += pairs(at_table)
        assert [wanted(event, *pair).called for pair in pairs(event.live())].count(True) == 1
        event.win_match(*called[-1])
    assert called == [(1, 4), (2, 3), (1, 2)]


def test_nobody_is_called_to_two_stations_and_a_closed_one_sends_its_series_back():
    event = Event("round_robin", 4, stations=3)
    assert pairs(series for series in event.live() if series.station) == [(1, 4), (2, 3)]
    event.do(c.RemoveStation("table1"))
    assert event.between(1, 4).station == "table3"


def test_without_stations_a_round_robins_ready_clocks_run_only_for_the_next_series():
    event = Event("round_robin", 4, GAME)
    assert [pair for pair in pairs(event.live()) if wanted(event, *pair).called] == [(1, 4), (2, 3)]


@pytest.mark.parametrize("winner", [1, 2])
@pytest.mark.parametrize(("scores", "told"), [((0, 2), "0–2"), ((1_234_567, 0.5), "1234567–0.5")])
def test_the_log_gives_the_score_of_the_winner_first_and_in_full(winner, scores, told):
    event = Event("single_elimination", 2, game="pebble_poking")
    before = event.state
    events = event.report(event.between(1, 2).open_matches[0], winner, scores=scores)
    assert f"{winner} beats {3 - winner} {told}." in tell(before, event.state, events, str)
