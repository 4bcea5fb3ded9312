"""Leagues: windows on the calendar, and what happens when one closes."""

from datetime import timedelta

import pytest

from domain.messages import Clocks, Readiness, Report
from domain.proof.stream_check import Unsound
from domain.refusal import Refusal
from domain.stream import SYSTEM
from domain.tournament import commands as c
from domain.tournament.calendar import next_change
from domain.tournament.directions import directions_for
from domain.tournament.options import Schedule
from tests.support.brackets import NOW, Event, pairs, stage

WEEK, HOUR = timedelta(weeks=1), timedelta(hours=1)
WEEKLY = Schedule(NOW, 7 * 24 * 3600)


def league(format="round_robin", size=4, game="pebble_poking", **options):
    return Event(format, size, game, schedule=WEEKLY, **options)


def reach(event, time, up_since=NOW):
    event.now = time
    return event.do(c.CheckCalendar(up_since), SYSTEM)


def say_ready(event, series, *entrants, paused=False, disputed=False):
    (match,) = event.state.series[series.id].open_matches
    readiness = Readiness(tuple(match.entrants.index(str(id)) for id in entrants), paused)
    report = Report("m", match.slot, event.state.version + 1, False, disputed, None, readiness)
    event.do(c.TakeReport(report), SYSTEM)


def weeks(contests):
    return [(each.window.opens_at - NOW) // WEEK + 1 for each in contests]


def test_playing_early_does_not_shorten_the_next_week():
    event = league(ready_seconds=3600, turn_seconds=60)
    assert pairs(event.live()) == [(1, 4), (2, 3)]
    event.win_match(1, 4)
    event.win_match(2, 3)
    assert [(each.status, each.matches) for each in event.where(round=2)] == [("pending", ())] * 2
    assert (reach(event, NOW + WEEK - HOUR), next_change(event.state)) == ((), NOW + WEEK)

    reach(event, NOW + WEEK)
    assert [each.status for each in event.where(round=2)] == ["ready"] * 2
    directions = directions_for(event.state, event.between(1, 2).matches[0].slot)
    assert (directions.called, directions.clocks) == (True, Clocks(60, None))
    assert next_change(event.state) == NOW + 2 * WEEK


def test_who_alone_said_ready_wins_the_whole_series_and_the_rest_is_overdue():
    event = league(size=8, matches_per_series=3)
    say_ready(event, event.between(1, 8), 8)
    say_ready(event, event.between(2, 7), 2, 7)
    event.report(event.between(3, 6).matches[0])
    reach(event, NOW + WEEK)
    won = event.between(1, 8)
    assert (won.result.outcome, won.result.winner, won.matches, won.is_overdue) == ("forfeit", "8", (), False)
    assert pairs(event.where(is_overdue=True)) == [(2, 7), (3, 6), (4, 5)]
    # What is overdue holds up no later round, and can still be played.
    assert all(directions_for(event.state, each.matches[0].slot).called for each in event.live())
    for _ in range(2):
        event.win_match(5, 4)
    assert pairs(event.where(is_overdue=True)) == [(2, 7), (3, 6)]
    event.verify()


def pause(event, series):
    event.do(c.Pause())


def pause_and_resume(event, series):
    event.do(c.Pause())
    event.do(c.Resume())


def pause_the_match(event, series):
    say_ready(event, series, 2, paused=True)


def resume_the_match(event, series):
    pause_the_match(event, series)
    say_ready(event, series, 2)


def dispute(event, series):
    say_ready(event, series, 2, disputed=True)


def dismiss_a_dispute(event, series):
    dispute(event, series)
    say_ready(event, series, 2)


def wait_for_a_station(event, series):
    event.do(c.AddStations(("table",)))


def close_in_the_past(event, series):
    event.do(c.MoveWindow(series.id, closes_at=event.now - HOUR))


@pytest.mark.parametrize(
    "mishap",
    [
        pause,
        pause_and_resume,
        pause_the_match,
        resume_the_match,
        dispute,
        dismiss_a_dispute,
        wait_for_a_station,
        close_in_the_past,
    ],
)
def test_nobody_forfeits_who_was_kept_from_saying_ready_at_the_end(mishap):
    event = league()
    series = event.between(2, 3)
    say_ready(event, series, 2)
    event.now = NOW + WEEK - HOUR
    mishap(event, series)
    reach(event, NOW + WEEK)
    assert (event.between(2, 3).result, event.between(2, 3).is_overdue) == (None, True)


@pytest.mark.parametrize(("back_since", "is_forfeited"), [(HOUR, False), (-HOUR / 60, False), (-HOUR, True)])
def test_an_outage_at_the_close_forfeits_nobody(back_since, is_forfeited):
    event = league(size=2)
    say_ready(event, event.between(1, 2), 2)
    reach(event, NOW + WEEK + HOUR, up_since=NOW + WEEK + back_since)
    assert (event.state.status == "finished") == is_forfeited


@pytest.mark.parametrize(("left", "is_forfeited"), [(HOUR, False), (WEEK / 2, True)])
def test_a_series_that_got_its_entrants_at_the_last_moment_is_only_overdue(left, is_forfeited):
    event = league("single_elimination")
    event.beat(1, 4)
    reach(event, NOW + 2 * WEEK - left)
    event.beat(2, 3)
    say_ready(event, event.between(1, 2), 1)
    reach(event, NOW + 2 * WEEK)
    assert event.between(1, 2).is_overdue != is_forfeited


def test_nobody_forfeits_a_match_that_is_damaged():
    event = league(size=2)
    say_ready(event, event.between(1, 2), 2)
    event.now = NOW + WEEK
    event.do(c.CheckCalendar(NOW, damaged=(event.between(1, 2).id,)), SYSTEM)
    assert event.between(1, 2).is_overdue


@pytest.mark.parametrize(
    ("honest", "forged"), [(b'"at":"2030-01-08', b'"at":"2030-01-07'), (b'"winner":"2"', b'"winner":"1"')]
)
def test_a_forfeit_that_is_early_or_the_wrong_entrants_does_not_verify(honest, forged):
    event = league(size=2)
    say_ready(event, event.between(1, 2), 2)
    reach(event, NOW + WEEK)
    with pytest.raises(Unsound, match="Entry 5"):
        event.verify([*event.bodies[:-1], event.bodies[-1].replace(honest, forged)])


def test_a_moved_window_opens_and_closes_by_itself():
    event = league()
    series = event.between(1, 4)
    event.do(c.MoveWindow(series.id, NOW + 5 * WEEK, NOW + 6 * WEEK))
    assert (event.between(1, 4).status, series.matches[0].slot in event.state.voided) == ("pending", True)
    reach(event, NOW + 5 * WEEK)
    assert (event.between(1, 4).status, event.between(2, 3).is_overdue) == ("ready", True)
    event.do(c.MoveWindow(event.between(2, 3).id, closes_at=NOW + 6 * WEEK))
    assert not event.between(2, 3).is_overdue
    say_ready(event, series, 4)
    say_ready(event, event.between(2, 3), 3)
    reach(event, NOW + 6 * WEEK)
    assert [each.result.winner for each in event.where(round=1)] == ["4", "3"]
    event.verify()


def test_windows_that_make_no_sense_are_refused():
    event = league()
    playing, done = event.between(1, 4), event.between(2, 3)
    event.report(playing.matches[0])
    event.beat(2, 3)
    for command, cause in [
        (c.MoveWindow(playing.id), "Give `opens_at`"),
        (c.MoveWindow(playing.id, closes_at=NOW), "must open before it closes"),
        (c.MoveWindow(playing.id, opens_at=NOW + 2 * WEEK), "must open before it closes"),
        (c.MoveWindow(playing.id, opens_at=NOW + HOUR), "has started"),
        (c.MoveWindow(playing.id, closes_at=NOW.replace(year=9999)), "year 9999"),
        (c.MoveWindow(done.id, closes_at=NOW + HOUR), "has its result"),
    ]:
        with pytest.raises(Refusal, match=cause):
            event.do(command)
    with pytest.raises(Refusal, match=r"Stage 2 .* later than that of stage 1"):
        Event([stage("swiss", 2, schedule=WEEKLY), stage("single_elimination", schedule=WEEKLY)], 4)


def test_each_series_of_a_bracket_comes_a_round_after_those_that_feed_it():
    assert weeks(league("double_elimination").state.all_series()) == [1, 1, 2, 2, 3, 4, 4]
    assert weeks(league("single_elimination", third_place=True).state.all_series()) == [1, 1, 2, 2]
    assert weeks(league("groups", 8).where(stage=2)) == [4, 4, 5]


def test_a_swiss_is_paired_at_once_and_waits_for_its_week():
    event = league("swiss", game="reported")
    event.play_round()
    assert (event.live(), weeks(event.where(status="pending"))) == ([], [2, 2])
    reach(event, NOW + 2 * WEEK)
    assert len(event.where(is_overdue=True)) == 2
    event.play_round()
    assert (event.state.status, next_change(event.state)) == ("finished", None)


def test_heats_wait_for_their_window_and_a_station_and_are_never_forfeited():
    event = Event("heats", 8, "orbs", stations=1, schedule=Schedule(NOW + WEEK, 3600))
    assert [(heat.status, heat.station, heat.matches) for heat in event.state.all_heats()] == [
        ("pending", None, ())
    ] * 2
    reach(event, NOW + WEEK)
    assert [(heat.status, heat.station) for heat in event.state.all_heats()] == [
        ("ready", "table1"),
        ("ready", None),
    ]
    reach(event, NOW + WEEK + HOUR)
    assert [heat.is_overdue for heat in event.state.all_heats()] == [True, True]
    event.verify()
