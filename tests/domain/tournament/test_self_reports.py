"""Entrants' own reports: agreeing, differing, and standing unanswered."""

from datetime import timedelta

import pytest

from domain.refusal import Refusal
from domain.stream import SYSTEM
from domain.tournament import commands as c
from domain.tournament.calendar import next_change
from domain.tournament.rounds import pairs_itself_now
from tests.support.brackets import NOW, REASON
from tests.support.whole_events import REFEREES, WholeEvent, entrant

MINUTE = timedelta(minutes=1)


def reporting(format="single_elimination", size=4, **options):
    return WholeEvent(format, size, self_report=True, **options)


def at(event, time, up_since=NOW - MINUTE):
    event.now = time
    event.do(c.CheckCalendar(up_since), SYSTEM)


@pytest.mark.parametrize(
    ("first", "second", "scores"),
    [((2, 1), (2, 1.0), (2, 1)), ((2, 1), None, (2, 1)), (None, (2, 1), (2, 1))],
)
def test_reports_agree_unless_both_give_scores_that_differ(first, second, scores):
    event = reporting()
    event.say(1, 1, 4, first)
    event.say(4, 1, 4, second)
    result = event.between(1, 4).result
    assert (result.winner, result.scores, result.by) == ("1", scores, "reports")


def test_the_same_winner_by_other_scores_is_a_dispute_and_dismissing_it_asks_both_again():
    event = reporting()
    event.say(1, 1, 4, (3, 0))
    event.say(4, 1, 4, (3, 2))
    (dispute,) = event.state.open_disputes()
    with pytest.raises(Refusal, match="an official decides"):
        event.say(4, 1, 4, (3, 0))
    event.dismiss(dispute.id)
    assert (event.between(1, 4).reports, event.between(1, 4).is_disputed, len(event.state.held)) == (
        (),
        False,
        0,
    )
    event.say(4, 1, 4, (3, 2))
    event.say(1, 1, 4, (3, 2))
    assert event.between(1, 4).result.scores == (3, 2)


@pytest.mark.parametrize("reopens", [False, True])
def test_an_officials_act_on_the_series_answers_differing_reports_without_naming_them(reopens):
    event = reporting()
    event.say(1, 1, 4)
    event.say(4, 4, 1)
    id = event.between(1, 4).id
    event.do(c.ReopenSeries(id, REASON) if reopens else c.EnterResult(id, "4"), REFEREES[0])
    assert (event.state.open_disputes(), event.between(1, 4).reports) == ([], ())


def test_a_draw_can_be_reported_in_a_table_and_a_swiss_waits_for_a_dispute_about_it():
    event = reporting("swiss", 4, rounds=2)
    first, second = event.live()
    for id in first.entrants:
        event.do(c.ReportResult(series=first.id, entrant=id, winner=None, dispute="d"), entrant(id))
    dispute = event.dispute(first.entrants[0])
    event.do(c.EnterResult(second.id, second.entrants[0]))
    assert (event.state.series[first.id].result.outcome, pairs_itself_now(event.state)) == ("draw", False)
    event.dismiss(dispute)
    assert pairs_itself_now(event.state)


def test_a_lone_report_stands_after_its_time_which_a_changed_report_starts_again():
    event = reporting(confirm_seconds=120)
    event.say(1, 1, 4)
    event.now = NOW + MINUTE
    assert event.say(1, 1, 4) == ()
    event.say(1, 4, 1)
    at(event, NOW + 2 * MINUTE)
    assert (event.between(1, 4).result, next_change(event.state)) == (None, NOW + 3 * MINUTE)
    at(event, NOW + 3 * MINUTE)
    assert (event.between(1, 4).result.winner, next_change(event.state)) == ("4", None)
    event.dispute(1)
    assert event.verify().open_disputes()[0].appeal is False


def test_the_time_to_answer_counts_no_pause_no_hold_and_no_outage():
    event = reporting(confirm_seconds=60)
    event.beat(1, 4)
    event.beat(2, 3)
    event.say(1, 1, 2)
    event.do(c.Pause())
    at(event, NOW + 5 * MINUTE)
    event.do(c.Resume())
    assert next_change(event.state) == NOW + 6 * MINUTE
    dispute = event.dispute(3, contest=event.between(2, 3).id)
    at(event, NOW + 10 * MINUTE)
    with pytest.raises(Refusal, match="open dispute"):
        event.say(2, 1, 2)
    event.dismiss(dispute)
    at(event, NOW + 20 * MINUTE, up_since=NOW + 20 * MINUTE)
    assert (event.between(1, 2).result, next_change(event.state)) == (None, NOW + 21 * MINUTE)
    at(event, NOW + 21 * MINUTE, up_since=NOW + 20 * MINUTE)
    assert event.verify().status == "finished"


def test_a_correction_that_would_lose_a_reported_series_needs_cascade():
    event = reporting(confirm_seconds=60)
    event.beat(1, 4)
    event.beat(2, 3)
    event.say(1, 1, 2)
    with pytest.raises(Refusal, match="Send `cascade`"):
        event.correct(3, 2)
    event.correct(3, 2, cascade=True)
    assert (event.between(1, 3).reports, next_change(event.state)) == ((), None)


def test_an_entrant_can_change_a_report_only_so_often_and_the_opponent_can_still_answer():
    event = reporting()
    for points in range(1, 21):
        event.say(1, 1, 4, (points, 0))
    with pytest.raises(Refusal, match="20 reports"):
        event.say(1, 1, 4, (21, 0))
    event.say(4, 1, 4)
    assert event.between(1, 4).result.scores == (20, 0)
